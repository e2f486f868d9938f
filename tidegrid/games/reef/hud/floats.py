"""Labels that float over the field and take no input."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from tidegrid.games.reef.hud.readouts import is_roomy
from tidegrid.games.reef.hud.words import why_it_broke
from tidegrid.games.reef.sim.army.muster import COURT
from tidegrid.games.reef.sim.battle import Edge, Formation, Happening
from tidegrid.games.reef.sim.ground.field import Ground
from tidegrid.games.reef.sim.march import CHARGING_PACE
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.view.marks import current_mark
from tidegrid.games.reef.view.palette import EDGE_WORDS, SHOUTS, SIDE_COLORS, WAVERING
from tidegrid.games.reef.view.state import ViewState
from tidegrid.render import rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import heading, plate, tag
from tidegrid.ui.style import BANNER, FIGURE, MUTED, SMALL, TITLE, Skin
from tidegrid.ui.widgets import CENTRE, END, START, Box, Panel, Space, Text, Widget

BOX = Skin(rgba("#ffffff", 0.08), rgba("#ffffff", 0.9), radius=1, shadow=0)
RISE_POINTS_A_SECOND = 14
NEWS_AWAY = 3.0  # metres
NEWS_SIZE, PALE_GOLD, INK = 27, rgba("#fff6c8"), rgba("#06142c")
UNDER_THE_BAR, UNDER_THE_HINT = 106, 146  # points from the top
UNDER_THE_SHOUT, NEWS_ROOM = 92, 210 + 34j  # in points


def over(
    view_state: ViewState,
    area: LayoutArea,
    point: complex,
    widget: Widget,
    lift: float,
) -> Iterator[Panel]:
    at = view_state.terrain.pixel_of(view_state.orbit.projection(area.screen), point)
    if at is not None:
        anchor = CENTRE, END if lift >= 0 else START
        yield Panel("", anchor, widget, at=at - lift * area.scale * 1j)


def ground_labels(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    """What a generated field's features do: one label for each kind."""
    if ground := view_state.battle.field.generated:
        shelves = [shelf for shelf in ground.shelves if _is_bare(ground, shelf.at)]
        kinds = (
            (ground.kelp, "Kelp: slows, and stops a charge"),
            (ground.outcrops, "Outcrop: guards a flank"),
            (shelves or ground.shelves[:1], "Shelf: strike harder from above"),
        )
        places = [(min(p, key=lambda each: abs(each.at)).at, words) for p, words in kinds if p]
        at = current_mark(view_state.battle.field)
        bars_charges = 1 - abs(ground.current) < CHARGING_PACE
        words = f"Current: {abs(ground.current):.0%} faster this way"
        places.append((at, words + ", and no charging against it" * bars_charges))
        for at, words in places:
            yield from over(view_state, area, at, tag(words, MUTED, SMALL), -6)


def _is_bare(ground: Ground, at: complex) -> bool:
    """Whether it is clear of obstacles, and of where the armies stand."""
    obstacles = (*ground.outcrops, *ground.kelp)
    return -20 < at.imag < 30 and all(patch.gap_to(at) > 8 for patch in obstacles)


def announcements(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    """A word that would lie on the shout, the top bar or another word goes under it."""
    formations, projection = view_state.battle.formations, view_state.orbit.projection(area.screen)
    taken: list[complex] = []
    highest = UNDER_THE_HINT * area.scale
    if shout := view_state.shout:
        broken = formations[shout.event.whom]
        yield _shout(broken.side, why_it_broke(broken, shout.edge, shout.event.lost), area)
        highest = _shout_place(area).imag + UNDER_THE_SHOUT * area.scale
    room = NEWS_ROOM * area.scale
    for event, born in view_state.floats:
        rise = 0 if view_state.reduced_motion else (view_state.now - born) * RISE_POINTS_A_SECOND
        whom = formations[event.whom]
        # On its far side from the blow, which is so left in view.
        away = unit(whom.anchor - formations[event.by].anchor) * (event.what is not Happening.RALLY)
        if (
            at := view_state.terrain.pixel_of(projection, whom.anchor + away * NEWS_AWAY)
        ) is not None:
            x = min(max(at.real, room.real / 2), area.screen[0] - room.real / 2)
            y = max(at.imag - rise * area.scale, highest)
            for other in sorted(taken, key=lambda place: place.imag):
                if abs(other.real - x) < room.real and abs(other.imag - y) < room.imag:
                    y = other.imag + room.imag
            taken.append(complex(x, y))
            yield Panel("", (CENTRE, END), _news(event.what, whom.side), at=taken[-1])


def _news(what: Happening, side: int) -> Text:
    if what is Happening.RALLY:
        return Text("RALLIED", FIGURE, SIDE_COLORS[side], "Semibold", 1, outline=INK)
    edge = Edge[what.name]
    color = WAVERING if side == COURT else PALE_GOLD
    return Text(EDGE_WORDS[edge], NEWS_SIZE, color, "Semibold", 1, outline=INK)


@lru_cache(maxsize=4)
def _shout(side: int, detail: str, area: LayoutArea) -> Panel:
    (words, color), roomy = SHOUTS[side], is_roomy(area)
    headline = replace(heading(words, BANNER if roomy else TITLE, color), weight="Semibold")
    box = Box((replace(headline, outline=INK), plate(Text(detail, align=CENTRE))), align=CENTRE)
    return Panel("", (CENTRE, CENTRE), box, at=_shout_place(area), on_top=not roomy)


def _shout_place(area: LayoutArea) -> complex:
    return complex(area.screen[0] / 2, max(area.screen[1] * 0.22, UNDER_THE_BAR * area.scale))


def who_is(formation: Formation) -> Box:
    sheet = formation.sheet
    return tag(f"{sheet.name} • {sheet.kind.value}", SIDE_COLORS[formation.side], SMALL)


def selection_box(start: complex, end: complex, area: LayoutArea) -> Panel:
    size = abs(end.real - start.real) / area.scale, abs(end.imag - start.imag) / area.scale
    box = Box((Space(),), min_size=size, skin=BOX)
    return Panel("", (CENTRE, CENTRE), box, at=(start + end) / 2)
