"""Procedural textures: the waves, the cloud over unexplored sea, and each map's coasts."""

from functools import cache

import numpy as np

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.models.islands import outline
from tidegrid.render import rgb
from tidegrid.render.pixel_art import smooth_noise, to_bytes

BORDER = 3  # tiles of sea beyond the rim
COAST_TEXELS = 6  # along a tile
CLOUD_TONES = [*map(rgb, ("#8493c6", "#97a5d4", "#adb7e0", "#c4c9ea", "#dbd9f0", "#f1eaf0"))]
FOAM_REACH, SHALLOWS = 1.5, 1.15  # tiles


def _slopes(height: Floats) -> list[Floats]:
    return [np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (1, 0)]


def _blurred(values: Floats, times: int) -> Floats:
    for axis in (0, 1) * times:
        values = (np.roll(values, 1, axis) + values + np.roll(values, -1, axis)) / 3
    return values


@cache
def waves() -> Bytes:
    random, shape = stream("", "waves"), (256, 256)
    ridges = 1 - abs(2 * smooth_noise(random, shape, (13, 26)) - 1)
    height = 0.4 * ridges**2 + 0.45 * smooth_noise(random, shape, (16, 21))
    height += 0.15 * smooth_noise(random, shape, (5, 9))
    east, south = (0.5 + slope * 3.1 for slope in _slopes(height))
    return to_bytes(np.dstack([east, south, smooth_noise(random, shape, (7, 7)), height]))


@cache
def billows() -> Bytes:
    """The cloud texture: heaps of spheres, lit from the sun's side, in a few flat tones."""
    random, side = stream("", "billows"), 512
    height: Floats = np.zeros((side, side))
    crown = np.zeros((side, side))  # how near to the top of its own puff each texel is
    banks = smooth_noise(random, (side, side), (85, 128))
    for radius in (*random.uniform(30, 48, 150), *random.uniform(13, 24, 300)):
        row, column = (random.random(2) * side).astype(int)
        reach = np.arange(-int(radius), int(radius) + 1)
        patch = np.ix_((row + reach) % side, (column + reach) % side)
        dome = np.sqrt(np.maximum(radius**2 - reach[:, None] ** 2 - reach**2, 0))
        puff = (30 + banks[row, column] * 22 - radius * 0.62 + dome * 0.8) * (dome > 0)
        crown[patch] = np.where(puff > height[patch], (dome / radius) ** 2, crown[patch])
        height[patch] = np.maximum(height[patch], puff)
    east, south = _slopes(_blurred(height, 6))
    level = (height - height.mean()) / height.std()
    light = 0.6 + 0.2 * np.tanh(0.7 * east - 0.9 * south) + 0.15 * level
    tone = (light * len(CLOUD_TONES)).astype(int).clip(0, len(CLOUD_TONES) - 1)
    return to_bytes(np.dstack([np.array(CLOUD_TONES)[tone], _blurred(crown, 5) * 1.5 - 0.6]))


def coasts(tilemap: TileMap) -> Bytes:
    frame = tilemap.frame
    x, y = (
        (np.arange((side + 2 * BORDER) * COAST_TEXELS) + 0.5) / COAST_TEXELS - side / 2 - BORDER
        for side in (frame.width, frame.height)
    )
    points = x + 1j * y[:, None]
    shore = np.full(points.shape, 9.0)
    for island in range(len(tilemap.islands)):
        shape = outline(tilemap, island)
        near = np.ix_(abs(y - shape.middle.imag) < 5.5, abs(x - shape.middle.real) < 5.5)
        shore[near] = np.minimum(shore[near], shape.distance(points[near]))
    past = np.maximum(abs(x) - frame.width / 2, abs(y[:, None]) - frame.height / 2) - 0.25
    surf = np.minimum(shore, abs(past) * 0.45 + 0.135) / FOAM_REACH
    shallow = np.clip(1 - shore / SHALLOWS, 0, 1) ** 1.3
    return to_bytes(np.dstack([surf, shallow, past * 1.5, np.ones_like(surf)]))
