"""An island's two meshes: its ground, and what grows and stands on it. They lie at its place."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from numpy.random import Generator

from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.view.models.landmarks import headland
from tidegrid.games.aeolus.view.models.layout import OCTAGON, Layout, Site, layout
from tidegrid.games.aeolus.view.models.paints import DARK_WOOD, WOOD
from tidegrid.games.aeolus.view.models.shapes import around, horn, prism, spike
from tidegrid.games.aeolus.view.palette import LAND
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, Point, Sway, rgb

SAND = Paint(rgb("#c4ac74"), Detail.SAND)
DRY_STONE = Paint(rgb("#a89e86"), Detail.ROCK)
PIT = Paint(rgb("#86705c"), Detail.ROCK)
STORM_LIGHT = 0.45  # fields keep some, or Poseidon's dark towers would be lost on them
KEEL = -0.13  # below any trough of the swell


class Country(NamedTuple):
    """The colors of one kind of island. All are middle tones, between the two gods'."""

    rock: str
    grass: str
    crop: str
    leaves: tuple[str, str]


COUNTRIES = (
    Country("#ac9e7e", "#84bc50", "#c0b450", ("#3f8848", "#5f9e4c")),  # limestone and barley
    Country("#c98a5a", "#a8b450", "#d0ac50", ("#4f8646", "#7c9a58")),  # ochre and olives
    Country("#92959e", "#6cbc6c", "#a89cdc", ("#35804e", "#c87a9c")),  # granite and lavender
    Country("#b8745c", "#94bc5c", "#68a850", ("#468842", "#9cb040")),  # red rock and vines
)
REEF = Country("#3c4878", "#7484b8", "#6c78b4", ("#d8608c", "#e08888"))  # basalt and coral


@lru_cache(maxsize=512)
def country_of(tilemap: TileMap, island: int, is_the_seas: bool) -> Country:
    first = int(stream(tilemap.seed, "countries").integers(len(COUNTRIES)))
    return REEF if is_the_seas else COUNTRIES[(island + first * (island > 0)) % len(COUNTRIES)]


def _at(point: complex, height: float) -> Point:
    return point.real, height, point.imag


def ground_mesh(tilemap: TileMap, island: int, country: Country) -> Mesh:
    builder, plan = MeshBuilder(), layout(tilemap, island)
    random, nodes = stream(tilemap.seed, f"fields {island}"), plan.nodes
    is_reef = country is REEF
    grass, crop = (
        Paint(rgb(country.grass), Detail.SAND, night_emissive=STORM_LIGHT),
        Paint(
            rgb(country.crop), Detail.ROCK if is_reef else Detail.WOOD, night_emissive=STORM_LIGHT
        ),
    )
    rock = Paint(rgb(country.rock), Detail.ROCK)
    for cell, tile in plan.cells.items():
        level, corners = plan.levels[cell], [nodes[cell + corner] for corner in OCTAGON]
        paint = crop if cell and random.random() < 0.2 else grass
        paint = rock if tile == tilemap.islands[island].quarry or not cell else paint
        # Fields alternate a little, so that each plot can be told from the next.
        shade = 1 + 0.06 * ((cell.real + cell.imag) % 4 == 0) + 0.7 * (level - LAND)
        shade *= 0.82 if paint is rock else 1.04
        builder.face([_at(corner, level) for corner in corners], paint, [shade] * len(corners))
        for n in range(len(OCTAGON)):
            if (below := plan.levels.get(plan.across(cell, n), level)) < level:
                first, last = corners[n - 1], corners[n]
                wall = [_at(first, below), _at(last, below), _at(last, level), _at(first, level)]
                builder.face(wall, rock if is_reef else DRY_STONE, (0.7, 0.7, 1.1, 1.1))
    _coast(builder, plan, rock, rock if is_reef else SAND, random)
    return builder.build()


def _coast(builder: MeshBuilder, plan: Layout, rock: Paint, sand: Paint, random: Generator) -> None:
    for *ends, cell in plan.coast:
        level, shade = plan.levels[cell], random.uniform(0.76, 1.08)
        shores = [plan.shores[node] for node in ends]
        is_beach = all(shore.is_beach for shore in shores)
        rings = [
            [_at(plan.nodes[node], level) for node in ends],
            [_at(plan.nodes[n], s.ledge_height + 0.03) for n, s in zip(ends, shores, strict=True)],
            [_at(shore.ledge, shore.ledge_height) for shore in shores],
            [_at(shore.foot, KEEL / (1 + shore.is_beach)) for shore in shores],
        ]
        paints = (rock, sand, sand) if is_beach else (rock, rock, rock)
        tones = ((0.95, 0.6), (0.85, 0.9), (1, 0.85) if is_beach else (0.6, 0.25))
        for upper, lower, paint, (top, foot) in zip(rings, rings[1:], paints, tones, strict=False):
            top, foot = (top, foot) if paint is SAND else (top * shade, foot * shade)
            builder.face([*lower, *upper[::-1]], paint, (foot, foot, top, top))


def props_mesh(tilemap: TileMap, island: int, country: Country) -> Mesh:
    builder, plan = MeshBuilder(), layout(tilemap, island)
    random = stream(tilemap.seed, f"props {island}")
    rock = Paint(rgb(country.rock), Detail.ROCK)
    for site in plan.groves:
        (_coral if country is REEF else _tree)(builder, site, country, random)
    turf = Paint(rgb(country.grass))
    if country is REEF:
        _columns(builder, plan, rock, turf, random)
    else:
        _crags(builder, plan, rock, turf, random)
        headland(builder, plan, rock, turf, island)
    _jetty(builder, plan)
    if (quarry := tilemap.islands[island].quarry) != NONE:
        _quarry(builder, tilemap.points[quarry], rock)
    return builder.build()


def _tree(builder: MeshBuilder, site: Site, country: Country, random: Generator) -> None:
    def swaying(color: str) -> Paint:
        shade = random.uniform(0.88, 1.12)
        red, green, blue = (channel * shade for channel in rgb(color))
        return Paint(
            (red, green, blue),
            Detail.LEAF,
            sway=lambda p: Sway((0.05 * (p[1] - site.height), 0, 0), 2.0, site.luck * 9),
        )

    size, foot = random.uniform(0.7, 1.25), _at(site.at, site.height - 0.03)
    if random.random() < 0.35:
        cypress = ((0.125 * size, 0), (0, 0.74 * size))
        builder.lathe(foot, cypress, 5, swaying(country.leaves[0]))
    else:
        crown = ((0.17 * size, 0), (0.17 * size, 0.2 * size), (0, 0.34 * size))
        builder.lathe(foot, crown, 5, swaying(country.leaves[1]))


def _coral(builder: MeshBuilder, site: Site, country: Country, random: Generator) -> None:
    paint = Paint(rgb(country.leaves[random.random() < 0.3]), emissive=0.2, night_emissive=0.4)
    for x, z in around(4, 0.17, site.luck * 9):
        tip = _at(site.at + complex(x, z), site.height + random.uniform(0.2, 0.46))
        spike(builder, _at(site.at + complex(x, z) * 0.2, site.height - 0.03), tip, 0.075, paint)


def _columns(
    builder: MeshBuilder, plan: Layout, rock: Paint, top: Paint, random: Generator
) -> None:
    """Basalt, at the corners of tiles. It is tall only in the north, where it hides no plot."""
    for node, shore in plan.shores.items():
        is_corner, is_north = node.real % 2 and node.imag % 2, shore.outward.imag < -0.4
        if is_corner and not shore.is_beach and (is_north or random.random() < 0.5):
            height = random.uniform(0.85, 1.5) if is_north else random.uniform(0.3, 0.55)
            for offset, part in ((0, 1), (0.2 + 0.14j, 0.6))[: 1 + is_north]:
                foot = _at(shore.ledge + shore.outward * offset, KEEL)
                prism(builder, foot, 0.19, height * part, replace(rock, base_shade=0.4), top)


def _crags(builder: MeshBuilder, plan: Layout, rock: Paint, turf: Paint, random: Generator) -> None:
    """Tall in the north, where they hide no plot, and mere boulders elsewhere."""
    for node, shore in plan.shores.items():
        is_corner, is_north = node.real % 2 and node.imag % 2, shore.outward.imag < -0.4
        if is_corner and not shore.is_beach and random.random() < (0.4 if is_north else 0.2):
            height = random.uniform(0.7, 1.1) if is_north else random.uniform(0.16, 0.38)
            width = random.uniform(0.13, 0.17) + 0.13 * height
            at = shore.ledge if is_north else shore.foot + shore.outward * 0.06
            foot, stone = _at(at, KEEL), replace(rock, base_shade=0.5)
            lower, upper = (
                [_at(at + 1j ** (-0.8 * n + height * 9) * width * part, y) for n in range(5)]
                for part, y in ((1.15, foot[1]), (0.6, height))
            )
            builder.wall(lower, upper, stone)
            builder.face(upper, turf if is_north else rock)


def _jetty(builder: MeshBuilder, plan: Layout) -> None:
    shore = plan.shores[plan.harbour]
    root, out = plan.nodes[plan.harbour], shore.outward
    for start, end, half in ((0.05, 0.62, 0.075), (0.62, 0.76, 0.22)):
        corners = [
            root + out * complex(along, aside)
            for along, aside in ((start, half), (end, half), (end, -half), (start, -half))
        ]
        builder.solid(
            [_at(each, 0.08) for each in corners], [_at(each, 0.14) for each in corners], WOOD
        )
    for aside in (-0.22, 0.22):
        post = root + out * complex(0.76, aside)
        builder.rod(_at(post, KEEL), _at(post, 0.26), 0.035, DARK_WOOD)
    skiff = [
        _at(root + out * complex(along, 0.3 + along * 0.2), 0.06) for along in (0.1, 0.26, 0.46)
    ]
    horn(builder, skiff, (0, 0.075, 0), Paint(rgb("#c8583c")))


def _quarry(builder: MeshBuilder, at: complex, rock: Paint) -> None:
    x, z = at.real, at.imag
    builder.lathe((x, LAND, z), ((0.5, 0), (0.42, 0.09)), 7, rock)
    builder.lathe((x, LAND, z), ((0.42, 0.09), (0, 0.005)), 7, PIT)
    top = (x + 0.1, LAND + 0.82, z - 0.2)
    for east, south in ((-0.3, -0.36), (0.42, -0.3), (0.38, 0.16)):
        builder.rod((x + east, LAND, z + south), top, 0.04, WOOD)
    builder.lathe(top, ((0, -0.03), (0.17, 0), (0, 0.03)), 5, WOOD, DARK_WOOD, lying=True)
