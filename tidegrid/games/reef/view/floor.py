"""Draws the sea floor and what grows on it."""

import struct

import moderngl
import numpy as np

from tidegrid.games.reef.view.floor_textures import caustic_moments, floor_picture
from tidegrid.games.reef.view.models.garden import plant
from tidegrid.games.reef.view.terrain import COLUMNS, ROWS, Terrain
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu, Stream
from tidegrid.render.instances import INSTANCE
from tidegrid.render.quality import Quality

# Where the mesh's lines lie, in shares of the picture from its middle. They are few where the floor
# is level, since triangles are dear.
ACROSS = (0, *np.linspace(0.07, 0.31, 11), 0.36, 0.39, 0.425, 0.46)
DOWN = (0.03, 0.055, *np.linspace(0.08, 0.36, 10), 0.39, 0.44)
SURROUND = 7  # times as far: plain water round the mesh, for the shafts of light
MOMENTS_A_SECOND = 4.5
VERTEX = np.dtype([("position", "f4", 3)])


class Floor:
    def __init__(self, gpu: Gpu, quality: Quality, terrain: Terrain) -> None:
        self._gpu, garden = gpu, plant(terrain)
        self._picture = gpu.pixel_texture(floor_picture(terrain, garden))
        self._picture.repeat_x = self._picture.repeat_y = False
        self._caustics = [gpu.pixel_texture(moment) for moment in caustic_moments()]
        for caustics in self._caustics if quality.fine else ():
            caustics.filter = moderngl.LINEAR, moderngl.LINEAR

        program = gpu.program("reef/floor")
        width, length = COLUMNS * terrain.texel, ROWS * terrain.texel
        self._extent = struct.pack("4f", 1 / width, 1 / length, COLUMNS, ROWS)
        across, down = (np.union1d(lines, np.negative(lines)) for lines in (ACROSS, DOWN))
        corners = terrain.on_floor(np.add.outer(-1j * down * length, across * width).ravel())
        numbers = np.arange(len(corners)).reshape(len(down), -1)
        cells = numbers[:-1, :-1].reshape(-1, 1) + np.array([0, len(across), len(across) + 1, 1])
        inner, outer = numbers[[0, -1, -1, 0], [0, 0, -1, -1]], len(corners) + np.arange(4)
        corners = np.concatenate(
            [corners, corners[inner] * np.array([SURROUND, 1, SURROUND], "f4")]
        )
        surround = np.column_stack([outer, np.roll(outer, -1), np.roll(inner, -1), inner])
        triangles = np.concatenate([surround, cells])[:, [0, 1, 3, 3, 1, 2]].ravel()
        self._ground = gpu.vertex_array(
            program,
            vertices=Stream.of(gpu, corners.view(VERTEX).ravel()),
            indices=gpu.context.buffer(triangles.astype(np.int32)),
            samplers=("u_floor", "u_caustics"),
        )
        self._uniforms = [gpu.uniform(program, name) for name in ("u_extent", "u_frame")]
        self._beds = [
            Batch(gpu, gpu.program("reef/plant"), INSTANCE, bed.mesh, ("u_materials",))
            for bed in garden
        ]
        for batch, bed in zip(self._beds, garden, strict=True):
            batch.show(bed.placed)

    def draw_ground(self, time: float, size: tuple[int, int]) -> None:
        """Without depth: nothing is ever behind it, and that saves much time."""
        moment, blend = divmod(time * MOMENTS_A_SECOND, 1)
        self._gpu.bind(
            u_floor=self._picture, u_caustics=self._caustics[int(moment) % len(self._caustics)]
        )
        self._uniforms[0].write(self._extent)
        self._uniforms[1].write(struct.pack("4f", 1 / size[0], 1 / size[1], blend, time))
        self._gpu.context.enable_only(moderngl.CULL_FACE)
        self._ground.render()

    def draw_garden(self) -> None:
        for bed in self._beds:
            bed.draw()
