"""Draws the sea as instanced tile blocks, looking for the boat's shadow only near the boat."""

import numpy as np

from tidegrid.core.arrays import Floats, Ints
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.chart import Chart
from tidegrid.games.sail.view.effects import NEVER
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.render.mesh import MeshBuilder, Paint
from tidegrid.render.models import SHADOW_SAMPLERS
from tidegrid.render.quality import Quality

BLOCK_DEPTH = 6.0
TILE = np.dtype([("centre", "f4", 2), ("mean_color", "f4", 3), ("explored_at", "f4")])


class Water:
    def __init__(self, gpu: Gpu, quality: Quality, world: World) -> None:
        self._gpu = gpu
        self.chart = Chart(gpu, quality, world)
        self._tiles = np.zeros(len(world.biomes), TILE)
        self._tiles["centre"] = world.grid.centres.view(float).reshape(-1, 2)
        self._tiles["mean_color"] = self.chart.mean_colors

        builder = MeshBuilder()
        builder.box((0, -BLOCK_DEPTH, 0), (TILE_SIZE, BLOCK_DEPTH, TILE_SIZE), Paint((1, 1, 1)))
        block = builder.build()
        defines = (*quality.defines, "STILL_SHADOWS") if quality.fine else ()
        samplers = ("u_chart", *SHADOW_SAMPLERS)
        self._far, self._near = (
            Batch(gpu, gpu.program("sail/water", *defines, *shadows), TILE, block, samplers)
            for shadows in ((), ("MOVING_SHADOWS",))
        )

    def show(self, tiles: Ints, explored_at: Floats, under_boat: tuple[int, ...]) -> None:
        """`under_boat` holds the tiles that the boat's shadow may touch."""
        records = self._tiles.take(tiles)
        records["explored_at"] = explored_at
        self.chart.show(tiles, records["explored_at"] != NEVER)
        near = (tiles[:, None] == under_boat).any(axis=1)
        self._far.show(records.compress(~near))
        self._near.show(records.compress(near))

    def draw(self) -> None:
        self._gpu.bind(u_chart=self.chart.rippled)
        self._far.draw()
        self._near.draw()
