"""The pictures that the mist is made of: single billows for its edge, and a deck that tiles.

They hold only a tone, from the deepest shade at 0 to full sun at 1. The weather colors it.
"""

import cmath
from functools import cache

import numpy as np
from numpy.random import Generator

from tidegrid.core.arrays import Bytes, Floats
from tidegrid.core.streams import stream
from tidegrid.render import Texture
from tidegrid.render.pixel_art import smooth_noise, to_bytes

KINDS, WIDTH, ASPECT = 8, 192, 0.62  # of the billows. ASPECT is the height over the width
DECK_TEXELS = 1024
SUNWARD = np.array([-0.62, 0.58, 0.53], np.float32)  # right, up, and towards the eye
FLOOR = 0.25  # the tone of the deck between its banks
Lobe = tuple[complex, float, float]  # its middle, how near it is, and its radius, in half widths


def _lobes(random: Generator) -> list[Lobe]:
    """A crown and two shoulders, with smaller lobes along their tops and at their feet."""
    lean, uniform = random.uniform(-0.16, 0.16), random.uniform
    large = [(complex(lean, uniform(0.02, 0.14)), 0.0, uniform(0.42, 0.48))]
    large += [
        (complex(side * uniform(0.38, 0.48), uniform(-0.24, -0.08)), 0.08, uniform(0.27, 0.36))
        for side in (-1, 1)
    ]
    small = [
        (at + cmath.rect(radius * 0.7, turn), near + 0.06, radius * uniform(0.5, 0.62))
        for at, near, radius in large
        for turn in [1.5 + uniform(-0.7, 0.7) - 2.2 * at.real]
    ]
    feet = [
        (complex(x + uniform(-0.1, 0.1), uniform(-0.38, -0.3)), 0.3, uniform(0.22, 0.3))
        for x in (-0.22, 0.24)
    ]
    return large + small + feet


def _facets(random: Generator) -> Floats:
    """The normals of a lobe's faces: a ring of four in front, and one of nine round its rim."""
    tilts = np.repeat([0.6, 1.25], [4, 9]) + random.uniform(-0.14, 0.14, 13)
    turns = np.r_[np.arange(4) / 4, np.arange(9) / 9] + random.uniform(0, 0.04, 13)
    ways = np.sin(tilts) * np.exp(2j * np.pi * (turns + random.random()))
    return np.column_stack([ways.real, ways.imag, np.cos(tilts)]).astype(np.float32)


def _billow(random: Generator, width: int) -> tuple[Floats, Floats]:
    """Its tone, flat on each facet, and how many texels inside its outline each is."""
    half, rows = width / 2, round(width * ASPECT)
    points = (np.arange(width) + 0.5) / half - 1 + 1j * (ASPECT - np.arange(rows)[:, None] / half)
    points = (points.real + 1.22j * points.imag).astype(np.complex64)  # they are squat
    inside, nearness = np.full((2, rows, width), -9, np.float32)
    tone = np.zeros((rows, width), np.float32)
    for at, near, radius in _lobes(random):
        # Only round the lobe, and as far beyond it as the distance field reaches.
        reach = radius * 1.2 + 9 / half
        box = np.ix_(
            abs(points[:, 0].imag - at.imag) < reach, abs(points[0].real - at.real) < reach
        )
        offset, normals = (points[box] - at) / radius, _facets(random)
        x, y, z = normals.T[..., None, None]
        within_each = 0.97 - x * offset.real - y * offset.imag
        heights, within = within_each / z, within_each.min(axis=0) * radius * half
        facing = normals @ SUNWARD
        tones = 0.53 + 0.17 * ((facing - 0.5) * 4).clip(-0.5, 0.5) + 0.07 * facing
        own = tones[heights.argmin(axis=0)] + 0.3 * at.imag - 0.06 * at.real
        height = np.where(within > 0, near + heights.min(axis=0) * radius, within / half - 1)
        tone[box] += (own - tone[box]) * ((height - nearness[box]) * half + 0.5).clip(0, 1)
        inside[box] = np.maximum(inside[box], within)
        nearness[box] = np.maximum(nearness[box], height)
    return tone, inside


@cache
def billows() -> Texture:
    """KINDS of them, one above another: the tone, and a distance field that is 0.5 at the edge."""
    random = stream("", "billows")
    pictures = (_billow(random, WIDTH) for _ in range(KINDS))
    sheet = np.concatenate([np.dstack([tone, 0.5 + inside / 16]) for tone, inside in pictures])
    return Texture(to_bytes(sheet), repeat=False, smooth=True)


@cache
def deck() -> Bytes:
    """Banks of billows, large behind and small in front, whose feet melt into a level floor."""
    random, side = stream("", "deck"), DECK_TEXELS
    floor = FLOOR + 0.1 * (smooth_noise(random, (side, side), (90, 250)).astype(np.float32) - 0.5)
    sizes = [[_billow(random, width) for _ in range(3)] for width in (250, 170, 110, 70)]
    placed = []
    for bank in range(22):
        row, column = bank * side / 22, (bank * 0.382 + random.uniform(0, 0.12)) * side
        for size, spread in ((0, 0), (1, 130), (1, -130), (2, 210), (2, -70), (3, -220), (3, 60)):
            south = row + size * 22 + random.uniform(-14, 14) - spread * 0.14
            placed.append((south, column + spread * random.uniform(0.7, 1.1), size))
    picture = floor.copy()
    # What crosses its top or bottom is drawn at both, so that the nearer is always on top.
    wrapped = [(int(y) + lap * side, int(x), size) for y, x, size in placed for lap in (-1, 0, 1)]
    for foot, middle, size in sorted(wrapped):
        tone, inside = sizes[size][middle % 3]
        rows, columns = np.arange(foot - len(tone), foot), np.arange(tone.shape[1])
        kept = (rows >= 0) & (rows < side)
        area = np.ix_(rows[kept], (columns + middle - len(columns) // 2) % side)
        risen = np.linspace(2.1, -0.35, len(rows), dtype=np.float32).clip(0, 1)[kept, None]
        lit = floor[area] + (tone[kept] * 0.56 + 0.12 - floor[area]) * risen
        opacity = (inside[kept] + 0.5).clip(0, 1) * (risen * 3).clip(0, 1)
        picture[area] += (lit - picture[area]) * opacity
    return to_bytes(picture[..., None])
