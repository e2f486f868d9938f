"""Direction arrows: to the enemy's Great Temple, and to an alarm that is off the screen."""

import cmath
from collections.abc import Iterator
from functools import cache

from tidegrid.games.aeolus.control.actions import HIS_TEMPLE, LOOK
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.view.palette import COLORS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgba
from tidegrid.ui import CENTRE, Box, Button, Glyph, Icon, LayoutArea, Panel, tag
from tidegrid.ui.style import DANGER, SMALL

INSET = 58 + 70j  # points
ARROW = (0.95, -0.7 + 0.68j, -0.3, -0.7 - 0.68j)  # pointing right
TURNS = 16  # directions in which it can point


@cache
def _sign(text: str, color: Rgba, turn: int | None) -> Box:
    way = cmath.rect(1, (turn or 0) * cmath.tau / TURNS)
    arrow = Icon(Glyph((tuple(z * way for z in ARROW),)), 15, color)
    return tag(text, color, SMALL, None if turn is None else arrow)


def _towards(
    view_state: ViewState, area: LayoutArea, point: complex, text: str, color: Rgba, action: str
) -> Panel | None:
    """A button at the screen's edge with an arrow to a point, unless the point is in view."""
    middle = complex(*area.screen) / 2
    half, here = middle - INSET * area.scale, view_state.point_at(area.screen, middle)
    way = view_state.pixel_of(area.screen, point) - middle
    if abs(way.real) < middle.real and abs(way.imag) < middle.imag:
        return None
    way = view_state.pixel_of(area.screen, here + (point - here) / abs(point - here)) - middle
    at = middle + way / max(abs(way.real) / max(half.real, 1), abs(way.imag) / max(half.imag, 1))
    sign = Button(
        text, action, _sign(text, color, round(cmath.phase(way) / cmath.tau * TURNS)), (4, 8), True
    )
    return Panel(
        text, (CENTRE, CENTRE), sign, at=complex(round(at.real), round(at.imag)), dodges=True
    )


def bearings(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    match, name = view_state.match, "His temple"
    temple, color = match.tilemap.centres[POSEIDON], COLORS[view_state.guises[POSEIDON]]
    point = match.tilemap.points[temple]
    if arrow := _towards(view_state, area, point, name, color, HIS_TEMPLE):
        yield arrow
    elif temple not in match.sides[AEOLUS].seen_structures:
        at = view_state.pixel_of(area.screen, point)
        yield Panel(name, (CENTRE, CENTRE), _sign(name, color, None), at=at, dodges=True)
    for rank, line in enumerate(view_state.ticker.lines):
        if line.alarm and line.at is not None:
            if arrow := _towards(view_state, area, line.at, "Trouble", DANGER, f"{LOOK} {rank}"):
                yield arrow
            return
