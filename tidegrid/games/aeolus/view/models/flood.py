"""The water that rises through an island whose Great Temple the sea has felled."""

import cmath
import math

from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.models.layout import Layout, layout
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, rgb

FOAM = Paint(rgb("#cfe8f0"), Detail.SAND, emissive=0.15)
WATER = Paint(rgb("#3380ac"), Detail.ROCK, emissive=0.15)
SPOKES = 16


def _draped(plan: Layout, at: complex, level: float, lift: float) -> Point:
    """On the ground, so that a pool spills down a terrace or a cliff."""
    offset = at - plan.centre
    below = plan.levels.get(2 * complex(round(offset.real), round(offset.imag)), 0.0)
    return at.real, min(below, level) + lift, at.imag


def flood_mesh(tilemap: TileMap, island: int) -> Mesh:
    """Pools that run together, in a ring of foam. They are domed, so they spread as they rise."""
    builder, plan, random = MeshBuilder(), layout(tilemap, island), stream(tilemap.seed, "flood")
    for cell, level in plan.levels.items():
        if abs(cell) > 2.5 and cell.imag < 0:  # the north lies higher
            continue
        middle, phase = plan.centre + cell / 2, random.uniform(0, math.tau)
        turns = [-math.tau * n / SPOKES for n in range(SPOKES)]
        radii = [
            0.78 + 0.11 * math.sin(3 * turn + phase) + random.uniform(0, 0.08) for turn in turns
        ]
        for paint, inset, lift in ((FOAM, 0.0, 0.015), (WATER, 0.07, 0.04)):
            top = middle.real, level + lift + 0.03, middle.imag
            ways = [cmath.rect(1, turn) for turn in turns]
            lip = [_draped(plan, middle + way * 0.49, level, lift) for way in ways]
            spots = (middle + way * (r - inset) for way, r in zip(ways, radii, strict=True))
            rim = [_draped(plan, spot, level, lift) for spot in spots]
            for n in range(SPOKES):
                builder.face([lip[n - 1], lip[n], top], paint)
            builder.wall(rim, lip, paint)
    return builder.build()
