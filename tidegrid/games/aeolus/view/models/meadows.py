"""The small things that `fine` adds to an island: shrubs along its edges, and drifts of flowers."""

from numpy.random import Generator

from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.models.islands import REEF, Country
from tidegrid.games.aeolus.view.models.layout import OCTAGON, layout
from tidegrid.render import Detail, Mesh, MeshBuilder, Paint, rgb

BLOSSOMS = ("#f0584c", "#f49ac0", "#b890f0")  # neither white nor gold, which are Aeolus's


def meadow_mesh(tilemap: TileMap, island: int, country: Country) -> Mesh:
    """They keep to the edges of plots, whose middles are for structures."""
    builder, plan = MeshBuilder(), layout(tilemap, island)
    random = stream(tilemap.seed, f"meadow {island}")
    for cell, tile in plan.cells.items():
        if country is REEF or not cell or tile == tilemap.islands[island].quarry:
            continue
        level, middle = plan.levels[cell], tilemap.points[tile]
        for n, corner in enumerate(OCTAGON):
            at = middle + (plan.nodes[cell + corner] - middle) * 0.8
            is_brink = plan.levels.get(plan.across(cell, n), 0) != level
            if (luck := random.random()) < 0.3 * is_brink:
                _shrubs(builder, at, level, country.leaves[luck < 0.1], random)
            elif luck > 0.88:
                _flowers(builder, at, level, BLOSSOMS[(island + (luck > 0.96)) % 3], random)
    harbour = plan.nodes[plan.harbour]  # it always has one, so that the mesh is never empty
    _shrubs(builder, harbour, plan.shores[plan.harbour].ledge_height, country.leaves[0], random)
    return builder.build()


def _shrubs(builder: MeshBuilder, at: complex, level: float, color: str, random: Generator) -> None:
    for size in (0.11, 0.07):
        spot, size = at + complex(*random.uniform(-0.09, 0.09, 2)), size * random.uniform(0.8, 1.2)
        profile = (size, 0), (size * 0.85, size), (0, size * 1.5)
        builder.lathe(
            (spot.real, level - 0.01, spot.imag), profile, 5, Paint(rgb(color), Detail.LEAF)
        )


def _flowers(
    builder: MeshBuilder, at: complex, level: float, color: str, random: Generator
) -> None:
    petals = Paint(rgb(color), translucency=0.6)
    for x, z in random.normal(0, 0.055, (5, 2)).tolist():
        builder.lathe((at.real + x, level + 0.02, at.imag + z), ((0.036, 0), (0, 0.03)), 4, petals)
