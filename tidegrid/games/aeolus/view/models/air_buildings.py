"""Aeolus's structures: marble, gold and sailcloth, round and upright. A Battery faces −z."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from tidegrid.games.aeolus.view.models.paints import (
    AMBER,
    BRONZE,
    DARK,
    EMBERS,
    GOLD,
    MARBLE,
    PINE,
    SAILCLOTH,
    SCARLET,
    SKY,
    SUNFIRE,
)
from tidegrid.games.aeolus.view.models.shapes import (
    SIDES,
    around,
    ball,
    bobbing,
    coals,
    fallen_blocks,
    fan,
    gable,
    gem,
    horn,
    pennant,
    rubble,
)
from tidegrid.render import MeshBuilder, Paint, Point, Sway, rgb

SHADE = Paint(rgb("#8884a4"), base_shade=0.7, night_emissive=0.3)
WINDOW = Paint(rgb("#c98432"), night_emissive=2.0)
FEATHER = Paint(rgb("#b8dcff"), emissive=0.45, night_emissive=0.3)
GUNMETAL = Paint(rgb("#b07c3c"), emissive=0.15, night_emissive=0.3)
SOOT = Paint(rgb("#544c52"), base_shade=0.6)


def _wings(builder: MeshBuilder, root: Point, span: float, paint: Paint) -> None:
    x, y, z = root
    for side in SIDES:
        feathers = ((0.9, 0.95), (0.72, 0.55), (1, 0.52), (0.62, 0.22), (0.8, 0.12), (0.3, -0.05))
        rim = [(x + side * out * span, y + up * span, z - up * span * 0.4) for out, up in feathers]
        fan(builder, root, rim, paint)


def _hall(builder: MeshBuilder) -> None:
    builder.box((0, -0.26, 0), (1.5, 0.32, 1.5), MARBLE)
    builder.box((0, 0.06, 0), (1.56, 0.06, 1.56), MARBLE)
    builder.box((0, 0.12, 0), (1.4, 0.07, 1.4), MARBLE)
    builder.box((0, 0.19, 0), (0.92, 0.86, 0.92), SHADE)
    door = ((-0.11, 0.19), (0.11, 0.19), (0.11, 0.69), (-0.11, 0.69))
    builder.face([(x, y, 0.47) for x, y in door], SUNFIRE)
    spaced = (-0.57, -0.2, 0.2, 0.57)
    for x, z in ((x, z) for x in spaced for z in spaced if 0.57 in (abs(x), abs(z))):
        builder.lathe((x, 0.19, z), ((0.095, 0), (0.07, 0.86)), 5, MARBLE)
    builder.box((0, 1.05, 0), (1.3, 0.08, 1.3), SKY)
    builder.box((0, 1.13, 0), (1.44, 0.06, 1.36), MARBLE)


def _broken_temple(builder: MeshBuilder) -> None:
    """Its lantern and wings are down, and half of its roof is gone."""
    _hall(builder)
    gable(builder, (0, 1.19, -0.42), (1.44, 0.36, 0.46), GOLD, MARBLE)
    builder.lathe((0.1, 1.19, 0.2), ((0.42, 0), (0.2, 0.08), (0, 0.02)), 5, SOOT)
    for x, z, tall in ((-0.25, 0.1, 0.55), (0.3, -0.05, 0.35), (0.4, 0.45, 0.2)):
        stump = [(x, 1.19, z), (x, 1.19 + tall, z), (x + 0.08, 1.3 + tall, z)]
        horn(builder, stump, (0.12, 0.1, 0), MARBLE)
    _wings(builder, (0.75, 0.1, 0.85), 0.45, SAILCLOTH)
    fallen_blocks(builder, 5, MARBLE)


def _gutted_temple(builder: MeshBuilder) -> None:
    """Its roof is down among stumps of columns, and burns."""
    builder.box((0, -0.26, 0), (1.56, 0.42, 1.56), MARBLE)
    coals(builder, 0.17, EMBERS, SOOT)
    for n, (x, z) in enumerate(around(9, 0.64, 0.5)):
        tall = 0.95 if z < -0.2 else 0.35 + 0.45 * (n * 0.618 % 1)
        horn(
            builder,
            [(x, 0.16, z), (x, tall, z), (x + 0.05, tall + 0.1, z)],
            (0.11, 0.09, 0),
            MARBLE,
        )
    gable(builder, (0, 1.0, -0.52), (1.3, 0.34, 0.3), GOLD, MARBLE)
    fallen_blocks(builder, 13, MARBLE, AMBER, MARBLE)


def _great_temple(builder: MeshBuilder) -> None:
    _hall(builder)
    gable(builder, (0, 1.19, 0), (1.44, 0.36, 1.3), GOLD, MARBLE)
    for z, side in ((z, side) for z in (-0.39, 0.13) for side in SIDES):  # courses of gilt tiles
        eave, ridge = (0.72 * side, 1.2), (0, 1.56)
        corners = [(*eave, z + 0.26), (*eave, z), (*ridge, z), (*ridge, z + 0.26)]
        builder.face(corners[::side], AMBER)
    builder.lathe((0, 1.4, 0), ((0.3, 0), (0.27, 0.38), (0.34, 0.4), (0.34, 0.45)), 8, MARBLE)
    builder.lathe((0, 1.85, 0), ((0.34, 0), (0.22, 0.17), (0, 0.24)), 8, SAILCLOTH)
    _wings(builder, (0, 2.15, 0), 0.66, bobbing(SAILCLOTH))
    ball(builder, (0, 2.26, 0.03), 0.16, bobbing(SUNFIRE))


def _temple(builder: MeshBuilder) -> None:
    """A round temple, so that it is never taken for the Great Temple."""
    builder.lathe((0, 0, 0), ((0.46, -0.14), (0.44, 0.06)), 8, MARBLE)
    builder.lathe((0, 0.06, 0), ((0.48, 0), (0.46, 0.06), (0, 0.06)), 8, MARBLE)
    for x, z in around(6, 0.33, 0.5):
        builder.lathe((x, 0.12, z), ((0.07, 0), (0.055, 0.66)), 4, MARBLE)
    gem(builder, (0, 0.12, 0), 0.14, 0.42, SUNFIRE)
    builder.lathe((0, 0.76, 0), ((0.43, 0), (0.43, 0.09), (0.35, 0.1)), 8, MARBLE)
    builder.lathe((0, 0.86, 0), ((0.35, 0), (0.27, 0.18), (0, 0.33)), 8, GOLD, AMBER)
    _wings(builder, (0, 1.2, 0), 0.27, SAILCLOTH)


def _yard(builder: MeshBuilder) -> None:
    """An open hangar of sailcloth on a wooden stage."""
    builder.box((0, 0.04, 0.03), (0.9, 0.02, 0.94), PINE)
    arch = [(-0.38, 0.06), (-0.36, 0.38), (-0.17, 0.62), (0.17, 0.62), (0.36, 0.38), (0.38, 0.06)]
    for n in range(5):
        near, far = 0.22 - 0.13 * n, 0.09 - 0.13 * n
        for (x, y), (east, up) in pairwise(arch):
            corners = [(x, y, far), (x, y, near), (east, up, near), (east, up, far)]
            builder.face(corners, (SAILCLOTH, SKY)[n % 2])
    builder.face([(x, y, 0.2) for x, y in arch[::-1]], SHADE)
    builder.face([(x, y, -0.43) for x, y in arch], SAILCLOTH)
    builder.rod((0.42, 0, 0.3), (0.42, 1.25, 0.3), 0.035, PINE)
    pennant(builder, (0.42, 1.25, 0.3), 0.42, GOLD)


def _vane(builder: MeshBuilder) -> None:
    """A short tower under a wheel of four broad sails. The whole model turns."""
    builder.lathe((0, 0, 0), ((0.26, 0), (0.16, 0.5)), 6, MARBLE)
    builder.lathe((0, 0.6, 0), ((0.12, 0), (0, 0.24)), 5, GOLD)
    sails = zip(around(4, 0.54), around(4, 0.4, 0.5), around(4, 0.2, 1), strict=True)
    rim = [(x, 0.56, z) for sail in sails for x, z in sail]
    for n, corner in enumerate(rim):
        builder.face([(0, 0.68, 0), rim[n - 1], corner], GOLD if n % 3 == 2 else SAILCLOTH)


def _battery(builder: MeshBuilder) -> None:
    """A stout cannon on a wheeled carriage. It is short, so that a row of them never joins up."""
    builder.lathe((0, 0, 0), ((0.31, 0), (0.28, 0.07), (0, 0.07)), 8, MARBLE)
    for side in SIDES:
        hub = [(x * side, 0.19, 0.06) for x in (0.15, 0.151, 0.21, 0.25)]
        horn(builder, hub, (0, 0.15, 0.15, 0), GOLD, GOLD, SAILCLOTH, sides=6)
    along = (0, 0.1, 0.46, 0.47, 0.55, 0.551, 0.5511)
    radii = (0, 0.135, 0.085, 0.12, 0.12, 0.09, 0)
    way = [(0, 0.19 + 0.17 * each, 0.2 - each) for each in along]
    paints = GUNMETAL, GUNMETAL, GUNMETAL, BRONZE, GOLD, DARK
    horn(builder, way, radii, *paints, sides=6)


def _pylon(builder: MeshBuilder) -> None:
    """An obelisk with a gilt cap, on a square step."""
    builder.lathe((0, 0, 0), ((0.38, 0), (0.36, 0.1), (0.24, 0.12), (0.16, 0.8)), 4, MARBLE)
    builder.lathe((0, 0.8, 0), ((0.16, 0), (0, 0.28)), 4, GOLD)


def _mast(builder: MeshBuilder) -> None:
    for x, z in around(3, 0.28):
        builder.rod((x, 0, z), (0, 0.8, 0), 0.035, MARBLE)
    builder.rod((0, 0, 0), (0, 1.8, 0), 0.05, SAILCLOTH)
    builder.lathe((0, 1.1, 0), ((0.08, 0), (0.21, 0.17), (0, 0.12)), 6, GOLD)
    builder.sheet([(0, 1.05, 0), (0, 0.35, 0), (0.42, 0.42, 0.12)], SAILCLOTH)
    pennant(builder, (0, 1.8, 0), 0.5, SKY)


def _ruin(builder: MeshBuilder) -> None:
    rubble(builder, SOOT, MARBLE, SHADE, AMBER, MARBLE, SOOT)
    for x, z, height, lean in (
        (-0.6, 0.5, 0.7, -0.2),
        (0.6, -0.5, 1.15, 0.12),
        (0.25, -0.6, 0.9, 0),
    ):
        path = [(x, 0, z), (x + lean, height, z), (x + lean + 0.05, height + 0.08, z)]
        horn(builder, path, (0.1, 0.08, 0), MARBLE, sides=5)
    _wings(builder, (0.15, 0.42, 0.35), 0.55, SAILCLOTH)


def _plinth(builder: MeshBuilder) -> None:
    """What bears a tower over the sea: a gilt keel between two beating wings."""
    builder.lathe((0, 0, 0), ((0, -0.2), (0.33, -0.02), (0, 0)), 6, GOLD)
    white, blue = (
        replace(paint, sway=lambda at: Sway((0, 0.3 * at[0] ** 2, 0), 3.6))
        for paint in (replace(SAILCLOTH, emissive=0.5), FEATHER)
    )
    tips = ((0.46, -0.25), (0.48, -0.07), (0.43, 0.11))
    for side in SIDES:
        for n, (x, z) in enumerate(tips):
            feather = ((0.14, 0.14), (x - 0.08, z + 0.13), (x, z), (x - 0.22, z - 0.03))
            corners = [(a * side, 0.5 * (a - 0.2) - 0.012 * n, b) for a, b in feather]
            builder.face(corners[::side], blue if n % 2 else white)


def _gate(builder: MeshBuilder) -> None:
    """The two posts where a road lands."""
    for x in (-0.31, 0.31):
        builder.lathe((x, -0.7, 0), ((0.08, 0), (0.055, 0.93)), 4, MARBLE)
        builder.lathe((x, 0.23, 0), ((0.09, 0), (0, 0.14)), 4, GOLD)


def _lamp(builder: MeshBuilder) -> None:
    builder.lathe((0, 0.05, 0), ((0.09, 0), (0, 0.14)), 5, SUNFIRE)


def _cottage(builder: MeshBuilder) -> None:
    builder.box((0, -0.1, 0), (0.22, 0.26, 0.26), MARBLE)
    gable(builder, (0, 0.16, 0), (0.27, 0.1, 0.3), SCARLET, MARBLE)
    builder.face(
        [(-0.035, 0, 0.135), (0.035, 0, 0.135), (0.035, 0.11, 0.135), (-0.035, 0.11, 0.135)],
        WINDOW,
    )


def _tower_house(builder: MeshBuilder) -> None:
    builder.box((0, -0.1, 0), (0.22, 0.36, 0.22), MARBLE)
    builder.lathe((0, 0.26, 0), ((0.11, 0), (0.08, 0.07), (0, 0.12)), 5, Paint(rgb("#2f86e0")))
    builder.box((0.13, -0.1, 0.06), (0.14, 0.22, 0.16), MARBLE)


MAKERS: dict[str, Callable[[MeshBuilder], None]] = {
    "great temple": _great_temple,
    "broken temple": _broken_temple,
    "gutted temple": _gutted_temple,
    "temple": _temple,
    "yard": _yard,
    "vane": _vane,
    "battery": _battery,
    "pylon": _pylon,
    "mast": _mast,
    "ruin": _ruin,
    "plinth": _plinth,
    "gate": _gate,
    "lamp": _lamp,
    "cottage": _cottage,
    "tower house": _tower_house,
}
