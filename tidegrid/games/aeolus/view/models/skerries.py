"""The rocks that mark the map's rim, on which the surf breaks."""

from functools import lru_cache

import numpy as np

from tidegrid.core.arrays import Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, rgb, ring

BEYOND = 1.1  # tiles past the last tile's middle
RADIUS = 0.2


@lru_cache(maxsize=4)
def skerries(tilemap: TileMap) -> tuple[Points, Floats]:
    """Their places, in clumps with gaps between, and their sizes."""
    random, corner = stream(tilemap.seed, "skerries"), tilemap.frame.corner + BEYOND * (1 + 1j)
    corners = [corner, corner.conjugate(), -corner, -corner.conjugate()]
    sides = zip(corners, np.roll(corners, 1), strict=True)
    line = np.concatenate([np.linspace(a, b, int(abs(b - a) / 0.6), False) for a, b in sides])
    clumps = np.sin(np.cumsum(random.uniform(0.5, 1.5, len(line))))
    places = line + random.uniform(-0.35, 0.35, (len(line), 2)).view(complex).ravel()
    sizes = (0.45 + clumps) * random.uniform(0.6, 1.2, len(line))
    return places[clumps > 0.15], sizes[clumps > 0.15]


def skerry_mesh() -> Mesh:
    builder = MeshBuilder()
    rock = Paint(rgb("#9a9284"), Detail.ROCK)
    foot = ring(-0.08, [RADIUS * each for each in (1.35, 0.9, 1.2, 1.0, 0.85)])
    for n in range(len(foot)):
        builder.face([foot[n - 1], foot[n], (0.06, 0.36, 0.03)], rock, (0.7, 0.7, 1.05))
    return builder.build()
