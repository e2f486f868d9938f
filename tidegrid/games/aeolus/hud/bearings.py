"""Direction arrows: to the enemy's Great Temple, and to an alarm that is off the screen."""

import cmath
from collections.abc import Iterator
from functools import cache

from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.view.palette import COLORS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgba
from tidegrid.ui import CENTRE, Box, Glyph, Icon, LayoutArea, Panel, tag
from tidegrid.ui.style import DANGER, SMALL

INSET = 58 + 96j  # points, which keeps them clear of the panels
SIGN = 44 + 14j  # half the size of a sign, in points
ARROW = (0.95, -0.7 + 0.68j, -0.3, -0.7 - 0.68j)  # pointing right
TURNS = 16  # directions in which it can point


@cache
def _sign(text: str, color: Rgba, turn: int | None) -> Box:
    way = cmath.rect(1, (turn or 0) * cmath.tau / TURNS)
    arrow = Icon(Glyph((tuple(z * way for z in ARROW),)), 15, color)
    return tag(text, color, SMALL, None if turn is None else arrow)


def _towards(
    view_state: ViewState, area: LayoutArea, point: complex, text: str, color: Rgba, on_screen: bool
) -> Iterator[Panel]:
    """An arrow at the screen's edge. A point in view gets a label if `on_screen`, else nothing."""
    middle = complex(*area.screen) / 2
    half, here = middle - INSET * area.scale, view_state.point_at(area.screen, middle)
    way = view_state.pixel_of(area.screen, point) - middle
    clear = middle - (SIGN * area.scale if on_screen else 0)
    if abs(way.real) < clear.real and abs(way.imag) < clear.imag:
        if on_screen:
            yield Panel("", (CENTRE, CENTRE), _sign(text, color, None), at=middle + way)
        return
    way = view_state.pixel_of(area.screen, here + (point - here) / abs(point - here)) - middle
    at = middle + way / max(abs(way.real) / max(half.real, 1), abs(way.imag) / max(half.imag, 1))
    sign = _sign(text, color, round(cmath.phase(way) / cmath.tau * TURNS))
    yield Panel("", (CENTRE, CENTRE), sign, at=complex(round(at.real), round(at.imag)))


def bearings(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    match = view_state.match
    temple, color = match.tilemap.centres[POSEIDON], COLORS[view_state.guises[POSEIDON]]
    if temple not in match.sides[AEOLUS].seen_structures:
        at = match.tilemap.points[temple]
        yield from _towards(view_state, area, at, "His temple", color, True)
    alarms = [line.at for line in view_state.ticker.lines if line.alarm and line.at is not None]
    if alarms:
        yield from _towards(view_state, area, alarms[-1], "Trouble", DANGER, False)
