"""Particles with shapes, and the one way of throwing them. Lengths are in tiles."""

import cmath
import math
from random import Random
from typing import Literal, NamedTuple, TypeAlias, get_args

from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.render import Rgba
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.effects.particles import PARTICLE

# In the order drawn. A light, ring, trail or shell has its own shader; the rest share sprite.frag.
Shape: TypeAlias = Literal[
    "light", "ring", "smoke", "spray", "plume", "puff", "chip", "flame", "streak",
    "spout", "swirl", "burst", "trail", "shell", "star",
]  # fmt: skip
FINE_ONLY: tuple[Shape, ...] = "light", "plume"  # a plume is smoke that `fast` has no time for
SHAPES: tuple[Shape, ...] = get_args(Shape)
MOST = 500  # of one shape
_pack = packer(PARTICLE)


class Sprite(NamedTuple):
    """One kind of particle. With `many`, that many are thrown outwards, no two alike."""

    shape: Shape
    size: tuple[float, float]  # its width at first and at last
    life: float
    many: int = 0
    speed: float = 0
    rise: float = 0
    gravity: float = 0
    tall: float = 1  # its height over its width
    hot: bool = False  # smoke is then firelit, a streak white-hot, a shell wind, a chip a coin


class Sprites:
    """The live particles of each shape. They come a few at a time, where numpy would be slow."""

    def __init__(self) -> None:
        self.now, self.random = 0.0, Random(0)
        self.emitted = dict.fromkeys(SHAPES, 0)
        self._live: dict[Shape, list[tuple[float, bytes]]] = {shape: [] for shape in SHAPES}

    def clear(self) -> None:
        for shape, live in self._live.items():
            live.clear()
            self.emitted[shape] += 1

    def records(self, shape: Shape) -> bytes:
        live = self._live[shape] = [each for each in self._live[shape] if each[0] > self.now]
        return b"".join(record for _, record in live)

    def emit(
        self,
        sprite: Sprite,
        at: complex,
        height: float,
        color: Rgba,
        scale: float = 1,
        delay: float = 0,
        velocity: complex = 0j,
    ) -> None:
        """`scale` multiplies its size and its speed."""
        shape, (first, last), life, many, speed, rise, gravity, tall, hot = sprite
        live, born, random = self._live[shape], self.now + delay, self.random.random
        turn = random()
        for n in range(many or 1):
            way, size, span, lift = velocity, scale * TILE, life, rise
            if many:
                way += cmath.rect(
                    speed * scale * (0.4 + 0.6 * random()), math.tau * (n / many + turn)
                )
                size *= 0.75 + 0.45 * random()
                span, lift = life * (0.7 + 0.5 * random()), rise * (0.5 + random())
            record = _pack(
                *(at.real * TILE, height * TILE, at.imag * TILE),
                *(way.real * TILE, lift * TILE, way.imag * TILE),
                *(born, span, *color),
                *(first * size, first * size * tall, last * size, last * size * tall),
                *(turn * (shape in ("star", "burst")), gravity * TILE, 0, 0, hot, random()),
            )
            live.append((born + span, record))
        del live[:-MOST]
        self.emitted[shape] += 1
