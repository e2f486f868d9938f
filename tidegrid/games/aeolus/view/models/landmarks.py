"""Each island's headland, and what stands on it. Their middle tones belong to neither god."""

from dataclasses import replace

from tidegrid.games.aeolus.view.models.layout import Layout
from tidegrid.games.aeolus.view.models.paints import DARK_WOOD
from tidegrid.games.aeolus.view.models.shapes import around, horn
from tidegrid.render import Detail, MeshBuilder, Paint, Point, rgb

STONE = Paint(rgb("#b9a488"), Detail.ROCK, base_shade=0.7)
TILES = Paint(rgb("#a8503a"))
BEACON = Paint(rgb("#ffcf7a"), emissive=0.6, night_emissive=1.6)
CANOPY = Paint(rgb("#3d7c42"), Detail.LEAF)


def _lighthouse(builder: MeshBuilder, foot: Point) -> None:
    builder.lathe(foot, ((0.14, 0), (0.09, 0.42)), 5, STONE)
    builder.lathe(foot, ((0.08, 0.42), (0.08, 0.56)), 5, BEACON)
    builder.lathe(foot, ((0.14, 0.56), (0, 0.7)), 5, TILES)


def _dolmen(builder: MeshBuilder, foot: Point) -> None:
    x, y, z = foot
    for east in (-0.14, 0.14):
        builder.box((x + east, y, z), (0.11, 0.36, 0.13), STONE, taper=0.8)
    builder.box((x, y + 0.36, z), (0.48, 0.09, 0.18), STONE)


def _great_pine(builder: MeshBuilder, foot: Point) -> None:
    x, y, z = foot
    horn(builder, (foot, (x + 0.12, y + 0.5, z)), (0.06, 0.035), DARK_WOOD, sides=3)
    builder.lathe((x + 0.12, y + 0.45, z), ((0.36, 0), (0.24, 0.14), (0, 0.2)), 6, CANOPY)


LANDMARKS = (_lighthouse, _great_pine, _dolmen, None, _lighthouse)


def headland(builder: MeshBuilder, plan: Layout, rock: Paint, turf: Paint, island: int) -> None:
    """A hill on the north coast, where it hides no plot, and between tiles, clear of any road."""
    corners = [node for node in plan.shores if node.real % 2 and node.imag % 2]
    node = min(corners, key=lambda each: each.imag + 0.3 * each.real * (-1) ** island)
    at = plan.nodes[node] + plan.shores[node].outward * 0.12
    landmark, top = LANDMARKS[island % len(LANDMARKS)], 1.1 + 0.12 * (island % 3)
    tiers = ((0.5, -0.13), (0.43, 0.66 * top), (0.33, 0.7 * top), (0.25, top))
    rings = [
        [
            (at.real + x * (1 + 0.16 * (n * 5 % 3 - 1)), y, at.imag + z * 0.85)
            for n, (x, z) in enumerate(around(7, radius, island * 0.37))
        ]
        for radius, y in tiers
    ]
    cliff = replace(rock, base_shade=0.55)
    for lower, upper, paint in zip(rings, rings[1:], (cliff, turf, cliff), strict=False):
        builder.wall(lower, upper, paint)
    builder.face(rings[-1], turf)
    if landmark:
        landmark(builder, (at.real, top, at.imag))
    else:
        builder.lathe((at.real, top, at.imag), ((0.23, 0), (0.12, 0.34), (0, 0.5)), 5, cliff)
