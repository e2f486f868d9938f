"""The dark cylinder under the map, seen only past the rim."""

import math

from tidegrid.core.grid import Grid
from tidegrid.render import Mesh, MeshBuilder, Paint, rgb, ring

BLOCK_DEPTH = 6.0  # of the water on it
SIDES = 48
HEIGHT = 30.0
MARGIN = 85.0  # past the map's corners; the mist closes before this
FLOOR = Paint(rgb("#0f2b4d"))


def sea_floor_mesh(grid: Grid) -> Mesh:
    """Its top has a square hole where the water covers it, which spares a screenful of pixels."""
    radius = grid.half_extent * math.sqrt(2) + MARGIN
    angles = [math.tau * side / SIDES for side in range(SIDES)]
    hole = [(grid.half_extent - 1) / max(abs(math.sin(a)), abs(math.cos(a))) for a in angles]
    builder = MeshBuilder()
    top = ring(-BLOCK_DEPTH, [radius] * SIDES)
    builder.wall(ring(-BLOCK_DEPTH - HEIGHT, [radius] * SIDES), top, FLOOR)
    builder.wall(top, ring(-BLOCK_DEPTH, hole), FLOOR)
    return builder.build()
