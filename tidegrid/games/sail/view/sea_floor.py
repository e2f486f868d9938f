"""The dark cylinder under the map, seen only past the rim."""

import math

import moderngl

from tidegrid.core.grid import Grid
from tidegrid.games.sail.view.water import BLOCK_DEPTH
from tidegrid.render.color import rgb
from tidegrid.render.gpu import Gpu, Stream
from tidegrid.render.mesh import Mesh, MeshBuilder, Paint, ring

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


class SeaFloor:
    def __init__(self, gpu: Gpu, grid: Grid, noise: moderngl.Texture) -> None:
        self._gpu, self._noise = gpu, noise
        mesh = sea_floor_mesh(grid)
        self._cylinder = gpu.vertex_array(
            gpu.program("sail/sea_floor"),
            vertices=Stream.of(gpu, mesh.vertices),
            indices=gpu.context.buffer(mesh.indices),
            samplers=("u_noise",),
        )

    def draw(self) -> None:
        self._gpu.bind(u_noise=self._noise)
        self._cylinder.render()
