"""Poseidon's vessels. They face −z, with the waterline at height 0."""

from collections.abc import Callable
from dataclasses import replace

from tidegrid.games.aeolus.view.models.paints import (
    ABYSS,
    BASALT,
    CORAL,
    DARK_CORAL,
    GLOW,
    SHELL,
    SLATE,
)
from tidegrid.games.aeolus.view.models.shapes import SIDES, ball, fan, gem, horn
from tidegrid.render import MeshBuilder, Paint, Point, Sway


def _hull(builder: MeshBuilder, length: float, beam: float, height: float, deck: Paint) -> None:
    def outline(y: float, swell: float, rise: float) -> list[Point]:
        x, z = beam / 2 * swell, length / 2 * (0.6 + 0.4 * swell)
        half = [(-x, y, -z * 0.35), (-x, y, z * 0.5)]
        return [(0, y + rise, -z), *half, (0, y + rise, z), *((-a, b, c) for a, b, c in half[::-1])]

    builder.wall(outline(-0.06, 0.7, 0), outline(height, 1, 0.05), ABYSS)
    builder.face(outline(height, 1, 0.05), deck)


def _fin_sail(builder: MeshBuilder, z: float, width: float, top: float, *paints: Paint) -> None:
    """Ribbed, like a fish's, and raked so that it shows from above and from the side."""
    points = ((-0.9, 0.5), (-0.62, 0.88), (0, 1.05))
    rim = [*points, *((-x, y) for x, y in points[-2::-1])]
    fan(
        builder,
        (0, 0.16, z - 0.16),
        [(x * width, y * top, z + y * 0.24 - abs(x) * 0.2) for x, y in rim],
        *paints,
    )


def _nautilus(builder: MeshBuilder, z: float, size: float) -> None:
    whorl = ((0.5, -0.5), (1.1, 0.1), (0.9, 0.8), (0.2, 0.9))
    path = [(0, 0.14 + y * size, z + along * size) for y, along in whorl]
    radii = [size * each for each in (0.6, 0.62, 0.5, 0.3)]
    horn(builder, path, radii, SHELL, DARK_CORAL, sides=5)
    ball(builder, path[0], size * 0.3, GLOW, sides=4)


def _trader(builder: MeshBuilder) -> None:
    _hull(builder, 0.82, 0.36, 0.13, ABYSS)
    _nautilus(builder, 0.02, 0.26)


def _great_trader(builder: MeshBuilder) -> None:
    _hull(builder, 1.06, 0.42, 0.15, ABYSS)
    _nautilus(builder, 0.16, 0.3)
    _nautilus(builder, -0.24, 0.19)


def _priest(builder: MeshBuilder) -> None:
    """He rides a scallop."""
    _hull(builder, 0.6, 0.42, 0.07, SHELL)
    _fin_sail(builder, 0.2, 0.3, 0.5, SHELL, BASALT)
    builder.lathe((0, 0.08, -0.05), ((0.15, 0), (0.07, 0.36), (0.1, 0.44), (0, 0.62)), 5, ABYSS)
    builder.rod((0.18, 0.08, -0.12), (0.18, 0.7, -0.12), 0.022, SLATE)
    gem(builder, (0.18, 0.66, -0.12), 0.06, 0.18, GLOW)


def _shark(builder: MeshBuilder) -> None:
    """The skiff is a shark's back and fin."""
    hide, coral = (
        replace(paint, sway=lambda p: Sway((0.3 * max(p[2], 0), 0, 0), 8.0))
        for paint in (ABYSS, DARK_CORAL)
    )
    builder.lathe((0, 0.09, 0), ((0, -0.46), (0.25, 0.1), (0, 0.46)), 4, hide, lying=True)
    for side in SIDES:
        builder.face([(0, 0.2, -0.2), (0.08 * side, 0.18, 0.2), (0, 0.56, 0.2)][::-side], coral)
    gem(builder, (0, 0.18, -0.26), 0.05, 0.1, GLOW)


def _trireme(builder: MeshBuilder) -> None:
    _hull(builder, 1.1, 0.46, 0.18, ABYSS)
    _fin_sail(builder, 0, 0.27, 0.62, DARK_CORAL, ABYSS)
    gem(builder, (0, 0.2, -0.38), 0.06, 0.14, GLOW)


def _crab(builder: MeshBuilder) -> None:
    """The barge is an armoured crab, with a mortar on its back."""
    builder.lathe((0, 0, 0.08), ((0.36, -0.05), (0.45, 0.16), (0.26, 0.38)), 6, ABYSS, BASALT)
    mortar = [(0, 0.3, 0.14), (0, 0.6, 0.02), (0, 0.78, -0.12), (0, 0.74, -0.09)]
    horn(builder, mortar[:3], (0.27, 0.15, 0.21), BASALT, ABYSS, sides=6)
    ball(builder, mortar[3], 0.1, GLOW, sides=4)
    snapping = replace(CORAL, sway=lambda p: Sway((0.2 * p[0] * (p[2] + 0.2), 0, 0), 4.0))
    for side in SIDES:
        arm = [(0.28 * side, 0.14, -0.15), (0.3 * side, 0.2, -0.36), (0.12 * side, 0.18, -0.56)]
        horn(builder, arm, (0.06, 0.15, 0), DARK_CORAL, snapping)


MAKERS: dict[str, Callable[[MeshBuilder], None]] = {
    "hauler": _trader,
    "refitted": _great_trader,
    "priest": _priest,
    "skiff": _shark,
    "trireme": _trireme,
    "barge": _crab,
}
