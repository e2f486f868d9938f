"""Bars of health and progress."""

from collections.abc import Iterable, Iterator

from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.palette import LAND, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import GaugeStyle, Rgba, rgba

Gauge = tuple[bytes, bytes]  # the billboards of its track and its fill
TRACK = rgba("#0a1420", 0.8)
SMALL, USUAL, GREAT = (
    GaugeStyle((-width * TILE / 2, -height / 2, width * TILE, height), 0.17, TRACK)
    for width, height in ((0.4, 0.4), (0.54, 0.46), (1.5, 0.85))
)
BAR_HEIGHTS = {"great temple": 3.2, "mast": 2.0, "pylon": 1.7, "vane": 1.25}
SOUND, WORN, FAILING = rgba("#6fec8a"), rgba("#ffc43a"), rgba("#ff4030")
HIS, PROGRESS = rgba("#f07dff"), rgba("#e6f6ff")
LEAST_FILL = 0.07  # so that the color shows, however little is left


def health_color(role: int, fraction: float) -> Rgba:
    """The player's bars go from green to red. His keep one color, which is none of those."""
    if role != AEOLUS:
        return HIS
    return SOUND if fraction > 0.6 else WORN if fraction > 0.3 else FAILING


def gauge(at: complex, height: float, fraction: float, color: Rgba, style: GaugeStyle) -> Gauge:
    anchor = at.real * TILE, height * TILE, at.imag * TILE
    return style.pack(anchor, max(fraction, LEAST_FILL), color)


def static_gauges(view_state: ViewState, standing: Iterable[Standing]) -> Iterator[Gauge]:
    """Those of structures and raw ends."""
    match, seen = view_state.match, view_state.knowledge.seen
    for each in standing:
        at, height = match.tilemap.points[each.tile], LAND + BAR_HEIGHTS.get(each.kind, 1.5)
        if each.health < 1:
            style = GREAT if each.kind == "great temple" else USUAL
            yield gauge(at, height, each.health, health_color(each.role, each.health), style)
        if each.progress < 1 and each.in_sight:
            yield gauge(at, height - 0.18, each.progress, PROGRESS, USUAL)
    for side in match.sides:
        for tile in match.networks[side.role].ends:
            if (fraction := side.roads[tile].health / match.rules.end_health) < 1 and seen[tile]:
                color = health_color(side.role, fraction)
                yield gauge(match.tilemap.points[tile], 0.9, fraction, color, SMALL)
