"""The map generator. It rolls maps from a seed until one passes every invariant."""

import cmath
import itertools
import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from tidegrid.core.arrays import Floats, Ints, Points
from tidegrid.core.noise_field import noise_field
from tidegrid.core.streams import stream
from tidegrid.games.aeolus import DEFAULT_SEED, SCREENS
from tidegrid.games.aeolus.sim.map.invariants import broken, gaps
from tidegrid.games.aeolus.sim.map.tilemap import BEYOND, WATER, Frame, Island, TileMap
from tidegrid.games.aeolus.sim.rules import MAP_RULES as MAP

TRIES = 30  # to find room for one island
CANDIDATES = 5  # for a zone; the one furthest from other islands is taken


@lru_cache(maxsize=32)
def generate_map(seed: str, screens: int = SCREENS) -> TileMap:
    """The map for a seed. After too many failed rolls, the default seed's map, under that seed."""
    frame = Frame(screens)
    return _first_sound(seed, frame, range(MAP.rolls)) or _golden(frame)


def _golden(frame: Frame) -> TileMap:
    tilemap = _first_sound(DEFAULT_SEED, frame, itertools.count())
    assert tilemap
    return tilemap


def _first_sound(seed: str, frame: Frame, rolls: Iterable[int]) -> TileMap | None:
    gusts = [_gusts(seed, frame, purpose) for purpose in ("veer", "strength")]
    for roll in rolls:
        draft = Draft(frame, stream(seed, f"map {roll}"))
        if draft.scatter():
            wind = draft.wind(*gusts).astype(np.complex64)
            tilemap = TileMap(seed, frame, draft.land, draft.islands, wind)
            if not next(broken(tilemap), None):
                return tilemap
    return None


def _gusts(seed: str, frame: Frame, purpose: str) -> Floats:
    values = np.zeros(frame.size)
    frame.as_rows(values)[:] = noise_field(seed, purpose, frame.height, 22)[:, : frame.width]
    return values


class Draft:
    """One attempt at a map. Islands go in pairs, opposite about the middle, to keep it fair."""

    def __init__(self, frame: Frame, random: Generator) -> None:
        self._frame, self._random = frame, random
        self.land: Ints = np.full(frame.size, BEYOND, np.int16)
        self.land[frame.inside] = WATER
        self.islands: list[Island] = []
        self._room = np.zeros(frame.size, bool)
        edge = MAP.clearance
        frame.as_rows(self._room)[edge:-edge, edge:-edge] = True
        self._halo = frame.disc(math.hypot(edge, edge))

    def scatter(self) -> bool:
        frame, random = self._frame, self._random
        east = 1 if random.random() < 0.5 else -1  # which way the south home faces
        inward = complex(3.9, 3.9) * frame.screens / SCREENS
        slide = random.uniform(0, MAP.home_slide) * (1 if random.random() < 0.5 else 1j)
        corner = frame.corner - inward - slide * frame.screens / SCREENS
        home = complex(-east * corner.real, corner.imag)
        supplies = [complex(east * way.real, -way.imag) for way in self._supply_ways()]
        ores = [self._ore(), self._ore()]
        if not all(self._add(home * sign, 0.9, MAP.across[1]) for sign in (1, -1)):
            return False
        for own, sign in zip(self.islands[:2], (1, -1), strict=True):
            for way, ore in zip(supplies, ores, strict=True):
                zone = frame.points[own.centre] + way * sign
                if not self._add(zone, 0.9, self._across(4), self._about(ore)):
                    return False
        count = round(MAP.islands_a_screen * frame.screens**2)
        for _ in range(count):
            zone, ore = self._open_zone(), self._ore()
            for sign in (1, -1)[: count - len(self.islands)]:
                self._add(zone * sign, 2, self._across(MAP.across[1]), self._about(ore))
            if len(self.islands) == count:
                self._add_skerries()
                return True
        return False

    def wind(self, veer: Floats, gust: Floats) -> Points:
        frame, random = self._frame, self._random
        flow = np.exp(1j * (random.uniform(0, math.tau) + 0.9 * veer))
        strength = (gust + 1) / 2
        for home in (0, 1):
            near = self.islands[2 * home + 2 + int(random.random() * 2)]
            eye = (frame.points[self.islands[home].centre] + frame.points[near.centre]) / 2
            away = frame.places - eye + 1e-3
            pull = np.exp(-((abs(away) / MAP.eddy_radius) ** 4))
            spin = 1j if random.random() < 0.5 else -1j
            flow = flow * (1 - pull) + spin * away / abs(away) * pull
            strength = np.maximum(strength, 0.8 * pull)
        low, high = MAP.wind_strength
        return (flow / abs(flow) * (low + (high - low) * strength)).round(5)

    def _supply_ways(self) -> list[complex]:
        """From a home to its two quarries, in the quadrant that faces the sea."""
        random, least = self._random, MAP.supply_angle
        apart = least + (math.pi / 2 - least) * random.random() ** 2
        first = random.uniform(0, math.pi / 2 - apart + 0.2) - 0.1
        return [cmath.rect(random.uniform(*MAP.supply_away), way) for way in (first + apart, first)]

    def _ore(self) -> float:
        return self._random.uniform(*MAP.ore)

    def _about(self, ore: float) -> int:
        low, high = MAP.ore
        return 10 * round(min(max(ore * self._random.uniform(0.88, 1.12), low), high) / 10)

    def _across(self, most: int) -> int:
        return int(self._random.uniform(MAP.across[0], most + 1))

    def _open_zone(self) -> complex:
        frame = self._frame
        free = np.flatnonzero(self._room)
        picks = frame.places[free[(self._random.random(CANDIDATES) * len(free)).astype(int)]]
        reach = frame.corner - complex(3.5, 3.5)
        x, y = picks.real.clip(-reach.real, reach.real), picks.imag.clip(-reach.imag, reach.imag)
        picks = x + 1j * y
        taken = frame.places[[island.centre for island in self.islands]]
        room = np.minimum(abs(picks[:, None] - taken).min(axis=1), 2 * abs(picks))
        return complex(picks[room.argmax()])

    def _add(self, zone: complex, jitter: float, across: int, ore: float = 0) -> bool:
        frame, random = self._frame, self._random
        for attempt in range(TRIES):
            shift = complex(*random.uniform(-1, 1, 2)) * jitter * (1 + attempt / TRIES)
            centre = frame.tile_at(zone + shift)
            tiles = centre + self._outline(across)
            if self._room[tiles].all():
                self.land[tiles] = len(self.islands)
                self._room[tiles[:, None] + self._halo] = False
                beside = [centre + way for way in frame.ways if centre + way in tiles]
                quarry = beside[int(random.random() * len(beside))]
                self.islands.append(Island(centre, quarry, int(ore)) if ore else Island(centre))
                return True
        return False

    def _outline(self, across: int) -> Ints:
        """Offsets from the centre: a square, less some of its corners."""
        random = self._random
        shifts = (random.random(2) < 0.5) * (1 - across % 2)
        rows, columns = np.indices((across, across))
        out = np.hypot(rows - (across - 1) / 2, columns - (across - 1) / 2)
        reach = {2: (1, 1), 3: (1.3, 1.65), 4: (1.6, 2.25), 5: (2.1, 2.7)}[across]
        kept = out <= random.uniform(*reach, out.shape)
        first = (across - 1) // 2 + shifts
        return ((rows - first[0]) * self._frame.stride + columns - first[1])[kept]

    def _add_skerries(self) -> None:
        """Adds small islands wherever an island's nearest way to the rest is longer than a hop."""
        places = self._frame.places
        gap = gaps(self._frame, self.land, len(self.islands))
        centres = places[[island.centre for island in self.islands]]
        joined = np.arange(len(centres)) == 0
        while not joined.all():
            ahead = np.where(joined[:, None] & ~joined, gap, np.inf)
            start, end = divmod(int(ahead.argmin()), len(centres))
            parts = math.ceil((gap[start, end] + 2) / (MAP.hop + 2))
            for part in range(1, parts):
                between = centres[start] + (centres[end] - centres[start]) * part / parts
                self._add(between, 1.2, 2)
            joined[end] = True
