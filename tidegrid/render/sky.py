"""A band of pixel clouds that rises out of the fog, for cameras that see the horizon."""

import moderngl
import numpy as np

from tidegrid.core.arrays import Bytes
from tidegrid.core.streams import stream
from tidegrid.render.gpu import Gpu, Stream
from tidegrid.render.pixel_art import smooth_noise, to_bytes

SEGMENTS = 32
ROWS, COLUMNS = 64, 672  # half a turn, in square texels
CLOUDS = 15


class Sky:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._texture = gpu.pixel_texture(sky_texture())
        self._texture.repeat_y = False
        corners = [((n / SEGMENTS, height),) for n in range(SEGMENTS + 1) for height in (3, 0)]
        vertices = Stream.of(gpu, np.array(corners, [("corner", "f4", 2)]))
        self._count = vertices.count
        self._band = gpu.vertex_array(gpu.program("sky"), vertices=vertices, samplers=("u_sky",))

    def draw(self) -> None:
        self._gpu.bind(u_sky=self._texture)
        self._band.render(moderngl.TRIANGLE_STRIP, vertices=self._count)


def sky_texture() -> Bytes:
    random = stream("", "sky")
    rows, columns = np.indices((ROWS, COLUMNS))
    depth = np.floor((rows / ROWS) ** 0.9 * 20 + (rows + columns) % 2 * 0.3) / 16
    cloud = np.zeros((ROWS, COLUMNS))
    puffs = smooth_noise(random, (1, COLUMNS), (1, 6))[0]
    for index in range(CLOUDS):
        base = int(random.uniform(2, 11 if index % 3 else 40))
        width = int(random.uniform(18, 34) + base / 2)
        across = (int((index + random.random()) / CLOUDS * COLUMNS) + np.arange(width)) % COLUMNS
        arch = np.sin(np.linspace(0.1, np.pi - 0.1, width)) ** 0.8
        tops = base + arch * width * (0.13 + 0.17 * puffs[across])
        inside = (rows[:, :width] >= base) & (rows[:, :width] < tops)
        tone = np.where(rows[:, :width] < base + 1 + puffs[across] * 2, 0.55, 0.9)
        cloud[:, across] = np.maximum(cloud[:, across], inside * tone * min(0.5 + base / 24, 1))
    return to_bytes(np.dstack([depth, cloud]))
