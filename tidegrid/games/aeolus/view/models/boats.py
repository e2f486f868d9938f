"""Poseidon's vessels. They face −z, with the waterline at height 0."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, product

from tidegrid.games.aeolus.view.models.paints import (
    ABYSS,
    BASALT,
    CORAL,
    DARK_CORAL,
    GLOW,
    SHELL,
    SLATE,
)
from tidegrid.games.aeolus.view.models.shapes import SIDES, ball, fan, gem, horn, spike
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


def _oars(builder: MeshBuilder, beam: float, reach: float, places: Sequence[float]) -> None:
    """They are only ever seen from above, so each is one triangle."""
    rowing = replace(ABYSS, sway=lambda p: Sway((0, 0, 0.4 * (abs(p[0]) - beam / 2)), 5.0))
    for z, side in product(places, SIDES):
        tip = side * (beam / 2 + reach)
        blade = [(side * beam * 0.3, 0.15, z), (tip, 0.04, z + 0.15), (tip, 0.04, z + 0.06)]
        builder.face(blade[::side], rowing)


def _square_sail(builder: MeshBuilder, z: float, width: float, top: float) -> None:
    """Striped, and bellied and raked so that it shows from above and from the side."""
    for n, (left, right) in enumerate(pairwise((-0.5, -0.17, 0.17, 0.5))):
        corners = ((left * 0.8, 0.3), (right * 0.8, 0.3), (right, top), (left, top))
        cloth = [(x * width, y, z + abs(x) * 0.36 - (top - y) * 0.5) for x, y in corners]
        builder.sheet(cloth, (CORAL, ABYSS)[n % 2])


def _skiff(builder: MeshBuilder) -> None:
    """A dart under one three-cornered sail."""
    _hull(builder, 0.96, 0.26, 0.12, ABYSS)
    spike(builder, (0, 0.08, -0.34), (0, 0.06, -0.66), 0.08, CORAL)
    for side in SIDES:
        sail = [(0, 0.2, -0.3), (0.2 * side, 0.2, 0.26), (0, 0.74, 0.2)]
        builder.face(sail[::-side], DARK_CORAL)
    builder.face([(-0.2, 0.2, 0.26), (0.2, 0.2, 0.26), (0, 0.74, 0.2)], ABYSS)
    _oars(builder, 0.26, 0.16, (-0.2, -0.04, 0.12))


def _trireme(builder: MeshBuilder) -> None:
    """Long, with a bank of oars, a square sail and a stern like a scorpion's tail."""
    _hull(builder, 1.16, 0.32, 0.16, BASALT)
    spike(builder, (0, 0.09, -0.42), (0, 0.06, -0.8), 0.1, CORAL)
    tail = [(0, 0.14, 0.46), (0, 0.42, 0.64), (0, 0.6, 0.46)]
    horn(builder, tail, (0.1, 0.07, 0), ABYSS, CORAL, sides=3)
    _square_sail(builder, -0.04, 0.8, 0.92)
    _oars(builder, 0.32, 0.3, (-0.28, -0.11, 0.06, 0.23))


def _barge(builder: MeshBuilder) -> None:
    """A broad ironclad with two rams, and a mortar in place of a sail."""
    builder.box((0, -0.04, 0.08), (0.74, 0.26, 0.98), ABYSS, taper=0.86)
    builder.box((0, 0.22, 0.12), (0.56, 0.14, 0.68), SHELL, taper=0.7)
    mortar = [(0, 0.32, 0.14), (0, 0.6, 0), (0, 0.76, -0.14)]
    horn(builder, mortar, (0.22, 0.16, 0.22), ABYSS, DARK_CORAL, sides=5)
    gem(builder, (0, 0.6, -0.11), 0.12, 0.24, GLOW)
    for side in SIDES:
        spike(builder, (0.23 * side, 0.1, -0.34), (0.27 * side, 0.1, -0.76), 0.14, CORAL)
        fin = [(0.24 * side, 0.22, 0.2), (0.24 * side, 0.22, 0.5), (0.42 * side, 0.66, 0.58)]
        builder.sheet(fin, DARK_CORAL)
    _oars(builder, 0.7, 0.22, (-0.22, 0, 0.22))


MAKERS: dict[str, Callable[[MeshBuilder], None]] = {
    "hauler": _trader,
    "refitted": _great_trader,
    "priest": _priest,
    "skiff": _skiff,
    "trireme": _trireme,
    "barge": _barge,
}
