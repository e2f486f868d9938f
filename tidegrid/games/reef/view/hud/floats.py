"""Words and signs that float over the field and take no input."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from tidegrid.games.reef.sim.battle import Edge, Formation, Happening
from tidegrid.games.reef.sim.muster import COURT
from tidegrid.games.reef.view.hud.readouts import is_roomy
from tidegrid.games.reef.view.hud.words import why_it_broke
from tidegrid.games.reef.view.palette import EDGE_INKS, EDGE_WORDS, SHOUTS, SIDE_INKS, WAVERING
from tidegrid.games.reef.view.spectacle import Spectacle
from tidegrid.render.color import rgba
from tidegrid.ui.display import Room
from tidegrid.ui.parts import heading, plate, tag
from tidegrid.ui.style import BANNER, LARGE, SMALL, TITLE, Skin
from tidegrid.ui.widgets import CENTRE, END, START, Box, Panel, Space, Text, Widget

BOX = Skin(rgba("#ffffff", 0.08), rgba("#ffffff", 0.9), radius=1, shadow=0)
RISE_POINTS_A_SECOND = 12
UNDER_THE_BAR = 106  # points from the top


def over(
    spectacle: Spectacle, room: Room, point: complex, widget: Widget, lift: float
) -> Iterator[Panel]:
    at = spectacle.terrain.pixel_of(spectacle.orbit.camera(room.screen), point)
    if at is not None:
        yield Panel(
            "", (CENTRE, END if lift >= 0 else START), widget, at=at - lift * room.scale * 1j
        )


def beside(
    spectacle: Spectacle, room: Room, point: complex, metres: float, widget: Widget
) -> Iterator[Panel]:
    at = spectacle.terrain.pixel_of(spectacle.orbit.camera(room.screen), point)
    if at is not None:
        aside = (metres / spectacle.metres_a_point(room.screen) + 4) * room.scale
        if at.real + aside + (150 + 200 * is_roomy(room)) * room.scale < room.screen[0]:
            yield Panel("", (START, CENTRE), widget, at=at + aside)
        else:
            yield Panel("", (CENTRE, END), widget, at=at - aside * 0.75j)


def announcements(spectacle: Spectacle, room: Room) -> Iterator[Panel]:
    formations = spectacle.battle.formations
    if shout := spectacle.shout:
        broken = formations[shout.event.whom]
        yield _shout(broken.side, why_it_broke(broken, shout.edge, shout.event.lost), room)
    for event, born in spectacle.floats:
        rise = 0 if spectacle.calm else (spectacle.now - born) * RISE_POINTS_A_SECOND
        whom = formations[event.whom]
        yield from over(spectacle, room, whom.anchor, _news(event.what, whom.side), 20 + rise)


def _news(what: Happening, side: int) -> Box:
    if what is Happening.RALLY:
        return tag("RALLIED", SIDE_INKS[side], LARGE)
    edge = Edge[what.name]
    return tag(EDGE_WORDS[edge], WAVERING if side == COURT else EDGE_INKS[edge], LARGE)


@lru_cache(maxsize=4)
def _shout(side: int, detail: str, room: Room) -> Panel:
    (words, ink), roomy = SHOUTS[side], is_roomy(room)
    headline = replace(heading(words, BANNER if roomy else TITLE, ink), weight="Semibold")
    box = plate(Box((headline, Text(detail, align=CENTRE)), align=CENTRE, padding=(8, 3)))
    at = complex(room.screen[0] / 2, max(room.screen[1] * 0.22, UNDER_THE_BAR * room.scale))
    return Panel("", (CENTRE, CENTRE), box, at=at, on_top=not roomy)


def who_is(formation: Formation) -> Box:
    return tag(
        f"{formation.sheet.name} • {formation.sheet.kind.value}", SIDE_INKS[formation.side], SMALL
    )


def selection_box(start: complex, end: complex, room: Room) -> Panel:
    size = abs(end.real - start.real) / room.scale, abs(end.imag - start.imag) / room.scale
    return Panel(
        "", (CENTRE, CENTRE), Box((Space(),), min_size=size, skin=BOX), at=(start + end) / 2
    )
