"""Particle effects: shots, explosions, fires and coins."""

import cmath
import math

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import lifted
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.palette import COLORS, FAVOR_COLOR, LAND, ROAD_HEIGHTS, TILE, Guises
from tidegrid.render import ParticlePool, Rgba, particles, rgba

FLARE, EMBER, FIRE = rgba("#fff2b8"), rgba("#ff8a2a"), rgba("#ff7a1f", 0.9)
SMOKE, COIN, WHITE = rgba("#26232b", 0.7), rgba("#ffd53d"), rgba("#ffffff", 0.9)
FLAME, FUME = rgba("#ffd24a"), rgba("#3a3540", 0.5)
GUN_HEIGHT = 0.8


class Effects:
    """A particle pool, and an emitter for each effect. Lengths are in tiles."""

    def __init__(self, guises: Guises) -> None:
        self._guises = guises
        self.pool = ParticlePool(1500)
        self.now = 0.0
        self.random = stream("", "effects")

    def burst(
        self,
        at: complex,
        height: float,
        count: int,
        color: Rgba,
        size: tuple[float, float],
        life: float,
        speed: float = 0,
        rise: float = 0,
        **rest: ArrayLike,
    ) -> None:
        turn, fraction, lift, span = self.random.random((4, count))
        outward = np.exp(1j * math.tau * turn) * speed * (0.35 + 0.65 * fraction)
        self._emit(
            count,
            origin=(at.real * TILE, height * TILE, at.imag * TILE),
            velocity=lifted(outward, rise * (0.5 + lift)) * TILE,
            life=life * (0.7 + 0.5 * span),
            color=color,
            first_size=size[0] * TILE,
            last_size=size[1] * TILE,
            **rest,
        )

    def _emit(self, count: int, **fields: ArrayLike) -> None:
        self.pool.emit(particles(count, born=self.now, **fields))

    def spawn(self, event: Event) -> None:
        at, guise = event.at, self._guises[event.role]
        color, road = COLORS[guise], ROAD_HEIGHTS[guise] + 0.1
        match event.happening:
            case "shot":
                self._shot(event, color)
            case "wrecked":
                self._explode(at, 3.0 if event.what == "great temple" else 1.1)
            case "sunk":
                self._explode(at, 0.7)
            case "unbound" | "broken" | "salvaged":
                self.burst(at, road, 14, color, (0.16, 0.04), 1.1, 1.2, 0.9, turn=0.8)
            case "delivery":
                self._coins(at, 2.0, COIN, 6 + int(event.amount) // 2)
            case "bounty":
                self._coins(at, 0.8, FAVOR_COLOR, 7)
            case "spoils":
                self._coins(at, 0.8, COIN, 7)
            case "consecrated" | "power":
                self.burst(
                    at, LAND + 0.1, 1, color, (1, 7), 1.0, lies_flat=1, softness=1, additive=1
                )
                self.burst(at, 0.8, 30, color, (0.18, 0.03), 1.6, 1.6, 1.4, turn=0.8, additive=0.5)
            case "built" | "born" | "rescued" | "reconnected" | "laid":
                self.burst(at, 0.7, 9, WHITE, (0.14, 0.02), 0.7, 1.1, 0.6, turn=0.8)

    def _shot(self, event: Event, color: Rgba) -> None:
        way = event.to - event.at
        heavy = 2 if event.what in ("battery", "barge", "great temple") else 1
        muzzle = event.at + way / (abs(way) or 1) * 0.55
        self.burst(muzzle, GUN_HEIGHT, 1, FLARE, (0.6 * heavy, 0.3), 0.25, softness=1, additive=0.7)
        middle, length = (muzzle + event.to) / 2, abs(event.to - muzzle) * TILE
        self._emit(
            2,
            origin=(middle.real * TILE, GUN_HEIGHT * TILE, middle.imag * TILE),
            life=0.3,
            color=[color, WHITE],
            first_size=[(length, 0.55 * heavy), (length, 0.2 * heavy)],
            last_size=(length, 0.05),
            turn=cmath.phase(way),
            lies_flat=1,
        )
        self.burst(event.to, GUN_HEIGHT, 3 * heavy, EMBER, (0.13, 0.03), 0.4, 1.8, 1.2, gravity=30)

    def _explode(self, at: complex, size: float) -> None:
        self.burst(at, 0.7, 5, SMOKE, (0.8 * size, 1.5 * size), 1.7, 0.5 * size, 0.6, softness=1)
        self.burst(
            at, 0.7, 5, FIRE, (1.3 * size, 0.5), 0.6, 0.8 * size, 0.6, softness=1, additive=0.4
        )
        self.burst(at, 0.8, 1, FLARE, (1.9 * size, 0.6), 0.3, softness=1, additive=1)
        embers = int(22 * size)
        self.burst(at, 0.7, embers, EMBER, (0.15, 0.04), 1.2, 2 * size, 2.4, gravity=32, turn=0.6)

    def _coins(self, at: complex, height: float, color: Rgba, count: int) -> None:
        self.burst(at, height, count, color, (0.2, 0.16), 0.95, 1.0, 2.2, gravity=42, softness=0.55)

    def burn(self, at: complex, fierceness: float, size: float, wind: complex) -> None:
        """Emits one step's flames and smoke."""
        for color, fraction in ((FIRE, 1), (FIRE, 0.8), (FLAME, 0.6)):
            spot = at + complex(*self.random.uniform(-0.25, 0.25, 2)) * size
            width = (0.16 + 0.16 * fierceness) * fraction * size**0.7
            self.burst(spot, LAND + 0.75 * size, 1, color, (width, 0.06), 0.8, 0.1, 0.8, turn=0.8)
        self.burst(spot + wind * 0.2, LAND + 1.2 * size, 1, FUME, (0.18, 0.45), 1.6, 0.2, 0.7)

    def whirl(self, at: complex, radius: float, color: Rgba) -> None:
        """Emits one step's particles of a Wall."""
        turns = np.exp(1j * math.tau * (np.arange(14) + self.random.random(14)) / 14)
        self._emit(
            len(turns),
            origin=lifted(at + turns * radius, LAND + self.random.random(len(turns)) * 0.5) * TILE,
            velocity=lifted(turns * (2.2j - 0.5), 1.1) * TILE,
            life=0.7,
            color=[(*color[:3], 0.8), WHITE] * (len(turns) // 2),
            first_size=(0.8 * TILE, 0.16 * TILE),
            last_size=(0.5 * TILE, 0.05 * TILE),
            turn=np.angle(turns * 1j),
            lies_flat=1,
            softness=0.8,
        )

    def sparkle(self, at: complex, height: float, color: Rgba = WHITE) -> None:
        at += complex(*self.random.uniform(-0.25, 0.25, 2))
        self.burst(at, height, 2, color, (0, 0), 0.6, rise=0.2, additive=0.6, turn=(0, math.pi / 2))
        newest = np.arange(self.pool.emitted - 2, self.pool.emitted) % len(self.pool.records)
        self.pool.records["first_size"][newest] = 0.36 * TILE, 0.05 * TILE
