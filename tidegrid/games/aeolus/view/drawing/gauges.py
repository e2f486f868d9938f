"""Bars of health and progress. Each has its god's value and shape."""

from collections.abc import Iterable, Iterator

import numpy as np

from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.models.catalog import stature
from tidegrid.games.aeolus.view.models.layout import ground_height
from tidegrid.games.aeolus.view.palette import COLORS, ROAD_HEIGHTS, TILE, Guise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import QUAD, Drawable, Layer, Material, Rgba, rgba
from tidegrid.render.scene.drawable import packer

GAUGE = np.dtype(
    [
        *(("anchor", "f4", 3), ("size", "f4", 2)),
        *(("fraction", "f4"), ("color", "f4", 3), ("of_sea", "f4")),
    ]
)
_pack = packer(GAUGE)
Size = tuple[float, float]
SMALL, USUAL, GREAT = ((w * TILE, h * TILE) for w, h in ((0.44, 0.11), (0.5, 0.12), (1.4, 0.2)))
SOUND, WORN, FAILING = rgba("#22b854"), rgba("#f08c14"), rgba("#ff3020")
HIS: dict[Guise, Rgba] = {"air": rgba("#c8900a"), "sea": COLORS["sea"]}  # his hue in the HUD
PROGRESS = rgba("#5a8cff")
LEAST_FILL = 0.1  # so that the color shows, however little is left


def gauges() -> Drawable:
    return Drawable(QUAD, Material("aeolus/gauge.frag", layer=Layer.OVERLAY), GAUGE)


def health_color(role: int, guise: Guise, fraction: float) -> Rgba:
    """The player's lines go from green to red. His keep one color."""
    if role != AEOLUS:
        return HIS[guise]
    return SOUND if fraction > 0.6 else WORN if fraction > 0.3 else FAILING


def gauge(at: complex, top: float, size: Size, guise: Guise, fraction: float, color: Rgba) -> bytes:
    anchor = at.real * TILE, top * TILE, at.imag * TILE
    return _pack(*anchor, *size, max(fraction, LEAST_FILL), *color[:3], guise == "sea")


def static_gauges(view_state: ViewState, standing: Iterable[Standing]) -> Iterator[bytes]:
    """Those of structures and raw ends."""
    match, seen = view_state.match, view_state.knowledge.seen
    for each in standing:
        is_rising = each.progress < 1 and each.in_sight
        if each.health >= 1 and not is_rising:
            continue
        at, guise = match.tilemap.points[each.tile], view_state.guises[each.role]
        top = ground_height(match.tilemap, each.tile)
        if each.kind == "great temple":
            top += stature(view_state.gunfire.model_of(each), guise) + 0.1
        else:  # at its foot, clear of its gun and of the blows that it takes
            top -= 0.56
        if is_rising:
            yield gauge(at, top, USUAL, guise, each.progress, PROGRESS)
        if each.health < 1:
            size = GREAT if each.kind == "great temple" else USUAL
            color = health_color(each.role, guise, each.health)
            yield gauge(at, top - 0.2 * is_rising, size, guise, each.health, color)
    for side, guise in zip(match.sides, view_state.guises, strict=True):
        for tile in match.networks[side.role].ends:
            if (fraction := side.roads[tile].health / match.rules.end_health) < 1 and seen[tile]:
                at, color = match.tilemap.points[tile], health_color(side.role, guise, fraction)
                yield gauge(at, ROAD_HEIGHTS[guise], SMALL, guise, fraction, color)
