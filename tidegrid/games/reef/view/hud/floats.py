"""Words and signs that float over the field and take no input."""

from collections.abc import Iterator
from functools import lru_cache

from tidegrid.games.reef.sim.battle import Formation
from tidegrid.games.reef.view.hud.readouts import is_roomy
from tidegrid.games.reef.view.palette import EDGE_INKS, EDGE_WORDS, SHOUTS, SIDE_INKS
from tidegrid.games.reef.view.spectacle import Spectacle
from tidegrid.render.color import rgba
from tidegrid.ui.display import Room
from tidegrid.ui.parts import dialog, heading, tag
from tidegrid.ui.style import BANNER, LARGE, SMALL, TITLE, Skin
from tidegrid.ui.widgets import CENTRE, END, START, Box, Panel, Space, Text, Widget

BOX = Skin(rgba("#ffffff", 0.08), rgba("#ffffff", 0.9), radius=1, shadow=0)
RISE_POINTS_A_SECOND = 12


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
    for number, edge, born in spectacle.floats:
        rise = 0 if spectacle.calm else (spectacle.now - born) * RISE_POINTS_A_SECOND
        victim = spectacle.battle.formations[number].anchor
        yield from over(
            spectacle, room, victim, tag(EDGE_WORDS[edge], EDGE_INKS[edge], LARGE), 56 + rise
        )
    if spectacle.shout:
        event = spectacle.shout.event
        broken = spectacle.battle.formations[event.whom]
        yield _shout(
            broken.side,
            f"{broken.sheet.name} flee, {event.lost} of {broken.sheet.stats.bodies} lost",
            room,
        )


@lru_cache(maxsize=4)
def _shout(side: int, detail: str, room: Room) -> Panel:
    words, ink = SHOUTS[side]
    box = dialog(heading(words, BANNER if room.width > 400 else TITLE, ink), Text(detail, LARGE))
    at = complex(room.screen[0] / 2, room.screen[1] * 0.25)
    return Panel("", (CENTRE, CENTRE), box, at=at, on_top=True)


def who_is(formation: Formation) -> Box:
    return tag(
        f"{formation.sheet.name} • {formation.sheet.kind.value}", SIDE_INKS[formation.side], SMALL
    )


def selection_box(start: complex, end: complex, room: Room) -> Panel:
    size = abs(end.real - start.real) / room.scale, abs(end.imag - start.imag) / room.scale
    return Panel(
        "", (CENTRE, CENTRE), Box((Space(),), min_size=size, skin=BOX), at=(start + end) / 2
    )
