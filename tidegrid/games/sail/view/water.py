"""Draws the sea as instanced tile blocks, grouped by the shadows that can reach them."""

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints
from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.chart import TILE_TEXELS, Chart
from tidegrid.render.gpu import Gpu, Stream
from tidegrid.render.mesh import MeshBuilder, Paint
from tidegrid.render.models import SHADOW_SAMPLERS
from tidegrid.render.quality import Quality

BLOCK_DEPTH = 6.0
TILE = np.dtype([("centre", "f4", 2), ("mean_color", "f4", 3), ("explored_at", "f4")])
GROUPS = ((), ("STILL_SHADOWS",), ("STILL_SHADOWS", "MOVING_SHADOWS"))


class Water:
    def __init__(self, gpu: Gpu, quality: Quality, world: World, shadowed: Bools) -> None:
        self._gpu, self._grid, self._shadowed = gpu, world.grid, shadowed
        self.chart = Chart(gpu, world)
        self._tiles = np.zeros(len(shadowed), TILE)
        self._tiles["centre"] = world.grid.centres.view(float).reshape(-1, 2)
        self._tiles["mean_color"] = self.chart.mean_colors

        builder = MeshBuilder()
        builder.box((0, -BLOCK_DEPTH, 0), (TILE_SIZE, BLOCK_DEPTH, TILE_SIZE), Paint((1, 1, 1)))
        block = builder.build()
        vertices, indices = Stream.of(gpu, block.vertices), gpu.context.buffer(block.indices)
        self._streams = [Stream(gpu, TILE) for _ in GROUPS]
        self._blocks = [
            gpu.vertex_array(
                gpu.program("sail/water", *quality.defines, *shadows),
                vertices=vertices,
                instances=stream,
                indices=indices,
                samplers=("u_chart", *SHADOW_SAMPLERS),
            )
            for shadows, stream in zip(GROUPS, self._streams, strict=True)
        ]

    def show(self, tiles: Ints, explored_at: Floats, under_boat: tuple[int, ...]) -> None:
        """`under_boat` holds the tiles that the boat's shadow may touch."""
        self.chart.paint(tiles)
        records = self._tiles.take(tiles)
        records["explored_at"] = explored_at[tiles]
        groups = self._shadowed[tiles].astype(np.uint8)
        groups[(tiles[:, None] == under_boat).any(axis=1)] = 2
        for group, stream in enumerate(self._streams):
            stream.write(records.compress(groups == group))

    def draw(self) -> None:
        self._gpu.bind(u_chart=self.chart.texture)
        for blocks, stream in zip(self._blocks, self._streams, strict=True):
            if stream.count:
                # Programs are shared with other worlds, so these are set for each draw.
                blocks.program["u_half_extent"] = self._grid.half_extent
                blocks.program["u_map_texels"] = self._grid.tiles * TILE_TEXELS
                blocks.render(instances=stream.count)
