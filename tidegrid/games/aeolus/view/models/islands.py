"""Each island's rounded outline, and the model that is built on it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tidegrid.core.arrays import Floats, Points
from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.view.models.buildings import DARK, DARK_WOOD, IRON, WOOD
from tidegrid.games.aeolus.view.palette import LAND
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb

SPOKES = 30
BEARINGS: Points = np.exp(-1j * math.tau * np.arange(SPOKES) / SPOKES)  # anticlockwise from above
BEACH = 0.17  # tiles of sand beyond the cliff
GRASS = Paint(rgb("#86b552"), Detail.SAND)
DRY_GRASS = Paint(rgb("#a9bd5e"), Detail.SAND)
BARE = Paint(rgb("#aaa596"), Detail.ROCK)
CLIFF = Paint(rgb("#dcc9a4"), Detail.ROCK, base_shade=0.72)
SAND = Paint(rgb("#f6e6b4"), Detail.SAND, base_shade=0.9)
PIT = Paint(rgb("#7a6250"), Detail.ROCK)
OLIVE = Paint(rgb("#5f9455"), Detail.LEAF)
CYPRESS = Paint(
    rgb("#2f7444"), Detail.LEAF, sway=lambda p: Sway((0.04 * (p[1] - LAND), 0, 0), 2.0, p[0] * 3)
)
CORNERS = (-0.5 - 0.5j, -0.5 + 0.5j, 0.5 - 0.5j, 0.5 + 0.5j)  # of a tile


class Outline(NamedTuple):
    """An island's edge, in polar form."""

    middle: complex
    radii: Floats  # along each of the bearings

    def distance(self, points: Points) -> Floats:
        """The signed distance from the waterline, negative on land."""
        way = points - self.middle
        spoke = -np.angle(way) / math.tau * SPOKES
        return abs(way) - np.interp(spoke, range(SPOKES), self.radii, period=SPOKES) - BEACH


@lru_cache(maxsize=512)
def outline(tilemap: TileMap, island: int) -> Outline:
    places = tilemap.frame.places[tilemap.tiles[island]]
    middle, reaches = complex(places.mean()), np.arange(0, 4, 0.05)
    probes = (middle + BEARINGS[:, None] * reaches)[..., None] - places
    on_land = (np.maximum(abs(probes.real), abs(probes.imag)) <= 0.5).any(axis=2)
    radii = (on_land * reaches).max(axis=1)
    radii = (2 * radii + np.roll(radii, 1) + np.roll(radii, -1)) / 4
    jitter = stream(tilemap.seed, f"coast {island}").uniform(-0.03, 0.07, SPOKES)
    return Outline(middle, radii + jitter)


def island_mesh(tilemap: TileMap, island: int) -> Mesh:
    """An island's mesh, in tiles, at its place on the map."""
    builder, random = MeshBuilder(), stream(tilemap.seed, f"island {island}")
    middle, radii = outline(tilemap, island)

    def rim(fraction: float, beyond: float, height: float) -> list[Point]:
        points = middle + BEARINGS * (radii * fraction + beyond)
        return [(point.real, height, point.imag) for point in points.tolist()]

    skerry = len(tilemap.tiles[island]) <= 4
    builder.wall(rim(1, BEACH + 0.03, -0.01), rim(1, 0, 0.07), SAND)
    builder.wall(rim(1, 0.02, 0.05), rim(1, -0.04, LAND - 0.05), CLIFF)
    builder.wall(rim(1, -0.02, LAND - 0.06), rim(1, -0.12, LAND), BARE if skerry else DRY_GRASS)
    edge = rim(1, -0.12, LAND)
    for spoke in range(SPOKES):
        corners = [(middle.real, LAND, middle.imag), edge[spoke - 1], edge[spoke]]
        builder.face(corners, BARE if skerry else GRASS, (1.1, 0.92, 0.92))
    if (quarry := tilemap.islands[island].quarry) != NONE:
        _quarry(builder, tilemap.points[quarry])
    _plant(builder, random, tilemap, island, skerry)
    return builder.build()


def _quarry(builder: MeshBuilder, at: complex) -> None:
    x, z = at.real, at.imag
    builder.lathe((x, LAND, z), ((0.52, 0), (0.42, 0.09)), 8, CLIFF)
    builder.lathe((x, LAND, z), ((0.42, 0.09), (0.3, 0.015)), 8, PIT)
    builder.lathe((x, LAND, z), ((0.3, 0.015), (0, 0.015)), 8, DARK)
    top = (x + 0.1, LAND + 0.82, z - 0.2)
    for east, south in ((-0.3, -0.36), (0.42, -0.3), (0.38, 0.16)):
        builder.rod((x + east, LAND, z + south), top, 0.04, WOOD)
    wheel = ((0, -0.03), (0.17, -0.03), (0.17, 0.03), (0, 0.03))
    builder.lathe(top, wheel, 8, IRON, DARK_WOOD, lying=True)


def _plant(
    builder: MeshBuilder, random: Generator, tilemap: TileMap, island: int, skerry: bool
) -> None:
    """Adds trees and rocks on the corners of tiles, out of the way of what is built."""
    shape, facts = outline(tilemap, island), tilemap.islands[island]
    corners = {tilemap.points[t] + corner for t in tilemap.tiles[island] for corner in CORNERS}
    busy = [tilemap.points[tile] for tile in (facts.centre, facts.quarry) if tile != NONE]
    for corner in sorted(corners, key=lambda z: (z.real, z.imag)):
        outside = float(shape.distance(np.array([corner]))[0]) + BEACH
        inward = shape.middle - corner
        corner += inward / (abs(inward) or 1) * max(outside + 0.22, 0)
        if min(abs(corner - at) for at in busy) < 0.9 or random.random() < 0.45:
            continue
        foot, size = (corner.real, LAND, corner.imag), random.uniform(0.75, 1.15)
        if skerry or random.random() < 0.15:
            builder.lathe(foot, ((0.15 * size, 0), (0.1 * size, 0.13), (0, 0.17)), 5, CLIFF)
        elif random.random() < 0.55:
            builder.lathe(foot, ((0.05, 0), (0.115 * size, 0.17), (0, 0.66 * size)), 5, CYPRESS)
        else:
            crown = ((0.08, 0), (0.18 * size, 0.12), (0.13 * size, 0.24), (0, 0.29))
            builder.lathe(foot, crown, 5, OLIVE)
