"""Bars of health and progress."""

from collections.abc import Iterable, Iterator

from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.palette import ALARM, COLORS, LAND, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import GaugeStyle, Rgba, rgba
from tidegrid.ui.style import GOOD

Gauge = tuple[bytes, bytes]  # the billboards of its track and its fill
STYLE = GaugeStyle((-0.4 * TILE, -0.4, 0.8 * TILE, 0.8), 0.25, rgba("#0a1420", 0.85))
BAR_HEIGHTS = {"great temple": 2.1, "mast": 1.9}


def health_color(role: int) -> Rgba:
    return GOOD if role == AEOLUS else ALARM


def gauge(at: complex, height: float, fraction: float, color: Rgba) -> Gauge:
    return STYLE.pack((at.real * TILE, height * TILE, at.imag * TILE), fraction, color)


def static_gauges(view_state: ViewState, standing: Iterable[Standing]) -> Iterator[Gauge]:
    """Those of structures and raw ends."""
    match, seen = view_state.match, view_state.knowledge.seen
    for each in standing:
        at, height = match.tilemap.points[each.tile], LAND + BAR_HEIGHTS.get(each.kind, 1.4)
        if each.health < 1:
            yield gauge(at, height, each.health, health_color(each.role))
        if each.progress < 1 and each.in_sight:
            yield gauge(at, height + 0.22, each.progress, COLORS[view_state.guises[each.role]])
    for side in match.sides:
        for tile in match.networks[side.role].ends:
            if (fraction := side.roads[tile].health / match.rules.end_health) < 1 and seen[tile]:
                yield gauge(match.tilemap.points[tile], 0.9, fraction, health_color(side.role))
