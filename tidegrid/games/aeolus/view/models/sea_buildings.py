"""Poseidon's structures: basalt, coral and shell, spiked and alive. A Battery faces −z."""

from collections.abc import Callable
from dataclasses import replace

from tidegrid.games.aeolus.view.models.paints import (
    ABYSS,
    BASALT,
    CORAL,
    DARK_CORAL,
    DIM_GLOW,
    EMBERS,
    GLOW,
    SCALES,
    SHELL,
    SLATE,
)
from tidegrid.games.aeolus.view.models.shapes import (
    SIDES,
    around,
    ball,
    bobbing,
    coals,
    fallen_blocks,
    fan,
    gem,
    horn,
    pennant,
    prism,
    rubble,
    spike,
)
from tidegrid.games.aeolus.view.palette import LAND
from tidegrid.render import MeshBuilder, Paint, Point, Sway, rgb

STACK = Paint(rgb("#485888"), base_shade=0.85, night_emissive=0.3)
VERDIGRIS = Paint(rgb("#10948c"), emissive=0.35, night_emissive=0.4)
WEATHERED = Paint(rgb("#44506e"), night_emissive=0.3)  # so that a house is not taken for a craft


def _claw(builder: MeshBuilder, x: float, z: float, height: float, girth: float) -> None:
    """It bows outwards, and curls back in to a coral tip."""
    path = [
        (x * out, height * up, z * out)
        for out, up in ((1, -0.1), (1.3, 0.4), (1.2, 0.75), (0.75, 1))
    ]
    horn(builder, path, (girth, girth * 0.8, girth * 0.5, 0), BASALT, BASALT, CORAL)


def _mount(builder: MeshBuilder) -> None:
    for radius, foot, height in ((0.92, -0.26, 0.52), (0.66, 0.33, 0.36), (0.42, 0.76, 0.4)):
        prism(builder, (0, foot, 0), radius, height, BASALT, SLATE)
        builder.lathe(
            (0, foot + height, 0), ((radius * 0.8, 0), (radius * 0.68, 0.07)), 6, DIM_GLOW
        )


def _trident(builder: MeshBuilder, lean: float) -> None:
    """It stands until the end, so that there is something to topple."""

    def leant(*path: tuple[float, float]) -> list[Point]:
        return [(x + lean * (y - 1), y, 0) for x, y in path]

    shaft = leant((0, 0.3), (0, 1.1), (0, 1.8), (0, 2.0), (0, 2.5), (0, 3.1))
    horn(
        builder, shaft, (0.26, 0.17, 0.1, 0.15, 0.12, 0), BASALT, VERDIGRIS, CORAL, VERDIGRIS, GLOW
    )
    for side in SIDES:
        prong = leant((0, 1.86), (0.38 * side, 1.96), (0.48 * side, 2.36), (0.44 * side, 2.85))
        horn(builder, prong, (0.11, 0.11, 0.11, 0), VERDIGRIS, VERDIGRIS, GLOW)


def _broken_temple(builder: MeshBuilder) -> None:
    """Its trident is askew, and one claw is left."""
    _mount(builder)
    for n, (x, z) in enumerate(around(6, 0.74, 0.5)):
        if n == 3:
            _claw(builder, x, z, 1.55, 0.17)
        else:
            tall = 0.4 + 0.17 * (n % 3)
            stump = [(x, -0.1, z), (1.25 * x, tall, 1.25 * z), (1.4 * x, tall + 0.1, 1.2 * z)]
            horn(builder, stump, (0.17, 0.15, 0), BASALT, CORAL)
    _trident(builder, -0.06)
    fallen_blocks(builder, 5, BASALT, SLATE)


def _gutted_temple(builder: MeshBuilder) -> None:
    """Its mount has split, and burns within."""
    prism(builder, (0, -0.26, 0), 0.92, 0.52, BASALT, SLATE)
    coals(builder, 0.27, EMBERS, ABYSS)
    for n, (x, z) in enumerate(around(7, 0.56, 0.2)):
        tall = 0.55 + 0.6 * (n * 0.618 % 1) - 0.35 * z
        shard = [
            (x, 0.2, z),
            (1.25 * x, tall * 0.75, 1.25 * z),
            (1.3 * x + 0.1, tall + 0.2, 1.4 * z),
        ]
        horn(builder, shard, (0.24, 0.2, 0), BASALT, SLATE)
    _trident(builder, 0.1)
    fallen_blocks(builder, 13, BASALT, SLATE, DARK_CORAL)


def _great_temple(builder: MeshBuilder) -> None:
    """A stepped mount of basalt, lit from within, under his trident."""
    _mount(builder)
    for n, (x, z) in enumerate(around(6, 0.74, 0.5)):
        _claw(builder, x, z, 1.0 + 0.55 * (z < 0.1) + 0.1 * (n % 2), 0.17)
    _trident(builder, 0)


def _temple(builder: MeshBuilder) -> None:
    """Five claws, closing on a pearl."""
    prism(builder, (0, -0.14, 0), 0.48, 0.28, BASALT, SLATE)
    builder.lathe((0, 0.14, 0), ((0.26, 0), (0.1, 0.34)), 5, ABYSS)
    for x, z in around(5, 0.33, 0.5):
        _claw(builder, x, z, 1.15, 0.11)
    ball(builder, (0, 0.68, 0), 0.11, bobbing(GLOW, 0.04))


def _yard(builder: MeshBuilder) -> None:
    """A slip under the ribs of a whale."""
    builder.box((0, 0, 0.03), (0.92, 0.06, 0.96), SLATE)
    builder.box((0, 0.06, -0.1), (0.56, 0.4, 0.6), ABYSS, taper=0.45)
    builder.box((0, 0.06, 0.16), (0.26, 0.22, 0.1), DIM_GLOW, taper=0.3)
    for z, height in ((0.2, 0.8), (-0.1, 0.72), (-0.38, 0.56)):
        for side in SIDES:
            rib = [(0.38 * side, 0, z), (0.36 * side, height * 0.55, z), (-0.06 * side, height, z)]
            horn(builder, rib, (0.075, 0.06, 0), BASALT, SHELL, sides=3)
    builder.rod((0.42, 0, 0.3), (0.42, 1.25, 0.3), 0.035, ABYSS)
    pennant(builder, (0.42, 1.25, 0.3), 0.42, CORAL)


def _vane(builder: MeshBuilder) -> None:
    """An urchin, which throws its spines. The whole model turns."""
    builder.lathe(
        (0, 0, 0), ((0.24, 0), (0.37, 0.26), (0.29, 0.54), (0.12, 0.64)), 6, BASALT, SLATE
    )
    for x, z in around(5, 0.54):
        spike(builder, (x * 0.45, 0.36, z * 0.45), (x, 0.64, z), 0.11, CORAL)
    gem(builder, (0, 0.56, 0), 0.08, 0.26, GLOW)


def _battery(builder: MeshBuilder) -> None:
    """A sea serpent, reared to spit."""

    def alive(paint: Paint) -> Paint:
        return replace(paint, sway=lambda p: Sway((0.035 * p[1], 0, 0.02 * p[1]), 1.8))

    hide, belly, coral, glow = map(alive, (SCALES, BASALT, CORAL, GLOW))
    builder.lathe((0, 0, 0.08), ((0.3, 0), (0.37, 0.1), (0.2, 0.22)), 6, ABYSS, SCALES)
    neck = [(0, 0.05, 0.1), (0, 0.28, 0.24), (0, 0.48, 0.18), (0, 0.54, 0)]
    horn(builder, neck, (0.2, 0.18, 0.17, 0.2), hide, belly, sides=5)
    horn(builder, [(0, 0.55, 0.02), (0, 0.58, -0.2), (0, 0.54, -0.42)], (0.21, 0.18, 0.04), hide)
    horn(builder, [(0, 0.44, 0.02), (0, 0.26, -0.38)], (0.15, 0), hide)
    ball(builder, (0, 0.42, -0.24), 0.08, glow, sides=4)
    for side in SIDES:
        frill = ((0, 0.84, 0.3), (0.34 * side, 0.72, 0.28), (0.42 * side, 0.42, 0.22))
        fan(builder, (0, 0.5, 0.04), frill, coral, alive(DARK_CORAL))
        spike(builder, (0.11 * side, 0.65, -0.18), (0.18 * side, 0.74, -0.02), 0.05, glow)


def _pylon(builder: MeshBuilder) -> None:
    """A crystal in a clutch of basalt, with a scallop to either side."""
    for (x, z), height in zip(around(3, 0.16), (0.4, 0.85, 0.65), strict=True):
        prism(builder, (x, 0, z), 0.17, height, BASALT, SLATE)
    for side in SIDES:
        ribs = ((0.42, 0.2), (0.36, 0.55), (0.14, 0.74), (-0.14, 0.74), (-0.36, 0.55), (-0.42, 0.2))
        rim = [(side * (0.5 - abs(z) * 0.3), y, z) for z, y in ribs]
        fan(builder, (0.24 * side, 0, 0), rim, SHELL, ABYSS)
    gem(builder, (0, 0.8, 0), 0.09, 0.42, bobbing(GLOW, 0.03, 2.5))


def _mast(builder: MeshBuilder) -> None:
    """An angler's lure."""
    stalk = [(0, 0, 0), (-0.1, 0.8, 0), (-0.05, 1.5, 0), (0.2, 1.8, 0), (0.38, 1.6, 0)]
    horn(builder, stalk, (0.2, 0.09, 0.06, 0.045, 0.02), BASALT, ABYSS)
    for x, y, z in ((0.3, 0.7, 0.1), (-0.38, 1.05, 0)):
        spike(builder, (-0.06, y - 0.3, 0), (x, y, z), 0.06, CORAL)
    ball(builder, (0.38, 1.48, 0), 0.1, bobbing(GLOW, 0.03, 2.5), sides=5)


def _ruin(builder: MeshBuilder) -> None:
    rubble(builder, ABYSS, BASALT, SLATE, DARK_CORAL)
    for n, (x, z) in enumerate(around(5, 0.55, 0.3)):
        prism(builder, (x, 0.1, z), 0.17, 0.12 + 0.17 * (n % 3), BASALT, SLATE)
    horn(
        builder,
        [(-0.3, 0.1, 0.2), (0.3, 0.5, 0), (0.75, 0.8, -0.1)],
        (0.07, 0.09, 0),
        ABYSS,
        SCALES,
    )
    spike(builder, (-0.2, 0.1, 0.5), (-1, 0.2, 0.7), 0.14, DARK_CORAL)


def _plinth(builder: MeshBuilder) -> None:
    """The base of a tower at sea: rock of a middle tone, which parts one from the next."""
    prism(builder, (0, -LAND - 0.1, 0), 0.27, LAND + 0.1, STACK, STACK)


def _gate(builder: MeshBuilder) -> None:
    """The two tusks where a lane lands."""
    for side in SIDES:
        tusk = [(0.38 * side, -0.7, 0), (0.44 * side, -0.12, 0), (0.3 * side, 0.2, 0)]
        horn(builder, tusk, (0.11, 0.07, 0), BASALT, DIM_GLOW, sides=3)


def _lamp(builder: MeshBuilder) -> None:
    builder.lathe((0, 0.05, 0), ((0.09, 0), (0, 0.14)), 5, GLOW)


def _cottage(builder: MeshBuilder) -> None:
    """A barnacle, with a light inside."""
    builder.lathe((0, -0.1, 0), ((0.17, 0), (0.06, 0.24)), 5, WEATHERED)
    builder.lathe((0, 0.14, 0), ((0.06, 0), (0, -0.02)), 5, GLOW)


def _tower_house(builder: MeshBuilder) -> None:
    """A whelk."""
    whorls = [(0, -0.1, 0), (0, 0.12, 0), (0.01, 0.17, 0), (0.02, 0.24, 0), (0.06, 0.38, 0)]
    horn(builder, whorls, (0.14, 0.15, 0.11, 0.08, 0), WEATHERED, sides=5)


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
