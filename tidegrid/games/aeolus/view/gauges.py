"""Bars of health and progress, as particles that face the camera."""

from collections.abc import Iterable, Iterator

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.particles import lifted, particles
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.palette import ALARM, COLORS, LAND, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render.camera import Camera
from tidegrid.render.color import Rgba, rgba
from tidegrid.ui.style import GOOD

Gauge = tuple[complex, float, float, Rgba]  # place, height, share and ink
TRACK = rgba("#0a1420", 0.85)
BAR_HEIGHTS = {"great temple": 2.1, "mast": 1.9}


def health_color(role: int) -> Rgba:
    return GOOD if role == AEOLUS else ALARM


def still_gauges(view_state: ViewState, standing: Iterable[Standing]) -> Iterator[Gauge]:
    """Of structures and raw ends."""
    match, seen = view_state.match, view_state.knowledge.seen
    for each in standing:
        at, height = match.tilemap.points[each.tile], LAND + BAR_HEIGHTS.get(each.kind, 1.4)
        if each.health < 1:
            yield at, height, each.health, health_color(each.role)
        if each.progress < 1 and each.in_sight:
            yield at, height + 0.22, each.progress, COLORS[view_state.guises[each.role]]
    for side in match.sides:
        for tile in match.networks[side.role].ends:
            if (fraction := side.roads[tile].health / match.rules.end_health) < 1 and seen[tile]:
                yield match.tilemap.points[tile], 0.9, fraction, health_color(side.role)


def as_particles(gauges: list[Gauge], camera: Camera) -> Records:
    if not gauges:
        return particles(0)
    at, height, fraction, color = map(np.array, zip(*gauges, strict=True))
    width, origin = 0.8 * TILE, lifted(at, height) * TILE
    made = particles(2 * len(gauges), life=1e9, color=TRACK, first_size=(width + 0.5, 1.3))
    tracks, fills = made[: len(gauges)], made[len(gauges) :]
    tracks["origin"], fills["color"] = origin, color
    fills["origin"] = origin + np.outer((fraction - 1) * width / 2, camera.right)
    fills["first_size"] = np.column_stack([fraction.clip(0) * width, np.full(len(gauges), 0.8)])
    made["last_size"] = made["first_size"]
    return made
