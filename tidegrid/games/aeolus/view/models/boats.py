"""Poseidon's vessels. They face −z, with the waterline at height 0."""

from collections.abc import Callable
from dataclasses import replace

from tidegrid.games.aeolus.view.models.paints import (
    ABYSS,
    BASALT,
    BONE,
    CORAL,
    DARK_CORAL,
    GLOW,
    SHELL,
    SLATE,
    SURF,
)
from tidegrid.games.aeolus.view.models.shapes import SIDES, ball, fan, gem, horn, spike
from tidegrid.render import MeshBuilder, Paint, Point, Sway


def _wash(builder: MeshBuilder, length: float, beam: float) -> None:
    """White water round a hull, which would otherwise be lost on a dark lane."""
    surf = replace(SURF, sway=lambda p: Sway((0.1 * p[0], 0, 0), 5.0, p[2] * 9))
    x, z = beam / 2 + 0.16, length / 2 + 0.12
    half = [
        (-0.8 * x, -0.55 * z),
        (-0.95 * x, 0.15 * z),
        (-1.1 * x, 1.15 * z),
        (-0.4 * x, 0.88 * z),
    ]
    outline = [(0, -1.08 * z), *half, *((-east, south) for east, south in half[::-1])]
    shades = [0.94 - 0.14 * south / z for _, south in outline]  # it fades astern
    builder.face([(east, 0.03, south) for east, south in outline], surf, shades)


def _hull(builder: MeshBuilder, length: float, beam: float, height: float, deck: Paint) -> None:
    def outline(y: float, swell: float, rise: float) -> list[Point]:
        x, z = beam / 2 * swell, length / 2 * (0.6 + 0.4 * swell)
        half = [(-x, y, -z * 0.35), (-x, y, z * 0.5)]
        return [(0, y + rise, -z), *half, (0, y + rise, z), *((-a, b, c) for a, b, c in half[::-1])]

    _wash(builder, length, beam)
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
    ball(builder, path[0], size * 0.5, GLOW, sides=4)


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
    builder.rod((0.18, 0.08, -0.12), (0.18, 0.7, -0.12), 0.022, BONE)
    gem(builder, (0.18, 0.66, -0.12), 0.09, 0.24, GLOW)


def _shark(builder: MeshBuilder) -> None:
    """The skiff is all fin and snout."""
    hide, coral = (
        replace(paint, sway=lambda p: Sway((0.3 * max(p[2], 0), 0, 0), 8.0))
        for paint in (ABYSS, DARK_CORAL)
    )
    _wash(builder, 0.78, 0.3)
    builder.lathe((0, 0.09, 0), ((0, -0.44), (0.22, 0.08), (0, 0.46)), 4, hide, lying=True)
    builder.sheet([(0, 0.14, 0.34), (0, 0.46, 0.56), (0, 0.08, 0.5)], coral)
    for side in SIDES:
        builder.face([(0, 0.2, -0.22), (0.06 * side, 0.18, 0.14), (0, 0.66, 0.22)][::-side], coral)
        builder.face(
            [(0.1 * side, 0.12, -0.2), (0.27 * side, 0.08, 0.1), (0.1 * side, 0.12, 0.04)][::-side],
            hide,
        )
        builder.face(
            [(0.03 * side, 0.19, -0.36), (0.12 * side, 0.17, -0.2), (0.04 * side, 0.23, -0.22)][
                ::-side
            ],
            GLOW,
        )


def _trireme(builder: MeshBuilder) -> None:
    _hull(builder, 0.96, 0.38, 0.16, ABYSS)
    spike(builder, (0, 0.1, -0.4), (0, 0.12, -0.66), 0.09, SLATE)
    horn(
        builder,
        [(0, 0.16, 0.4), (0, 0.42, 0.58), (0, 0.66, 0.42)],
        (0.09, 0.06, 0),
        ABYSS,
        GLOW,
        sides=3,
    )
    _fin_sail(builder, 0, 0.32, 0.72, DARK_CORAL, ABYSS)
    for side in SIDES:
        builder.face(
            [(0.02 * side, 0.23, -0.44), (0.13 * side, 0.22, -0.24), (0.03 * side, 0.23, -0.27)][
                ::-side
            ],
            GLOW,
        )


def _crab(builder: MeshBuilder) -> None:
    """The barge is an armoured crab, with a mortar on its back."""
    _wash(builder, 1.0, 0.76)
    builder.lathe((0, 0, 0.08), ((0.36, -0.05), (0.45, 0.16), (0.26, 0.38)), 6, ABYSS, BASALT)
    mortar = [(0, 0.3, 0.14), (0, 0.6, 0.02), (0, 0.78, -0.12), (0, 0.74, -0.09)]
    horn(builder, mortar[:3], (0.27, 0.15, 0.21), BASALT, ABYSS, sides=6)
    ball(builder, mortar[3], 0.16, GLOW, sides=4)
    snapping = replace(CORAL, sway=lambda p: Sway((0.2 * p[0] * (p[2] + 0.2), 0, 0), 4.0))
    for side in SIDES:
        arm = [(0.28 * side, 0.14, -0.15), (0.36 * side, 0.2, -0.42), (0.12 * side, 0.18, -0.66)]
        horn(builder, arm, (0.06, 0.15, 0), DARK_CORAL, snapping)


MAKERS: dict[str, Callable[[MeshBuilder], None]] = {
    "hauler": _trader,
    "refitted": _great_trader,
    "priest": _priest,
    "skiff": _shark,
    "trireme": _trireme,
    "barge": _crab,
}
