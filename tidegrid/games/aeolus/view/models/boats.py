"""Poseidon's vessels. They face −z, with the waterline at height 0."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from tidegrid.games.aeolus.view.models.paints import (
    ABYSS,
    BASALT,
    CORAL,
    DARK_CORAL,
    GLOW,
    SHELL,
    SLATE,
)
from tidegrid.games.aeolus.view.models.shapes import SIDES, gem, horn, spike
from tidegrid.render import MeshBuilder, Paint, Point, Sway, rgb

SAIL = 0.5  # the translucency by which `rig.glsl` knows what turns about the mast
DECK = Paint(rgb("#30262a"), night_emissive=0.45)
RAIL = Paint(rgb("#18a09c"), emissive=0.6, night_emissive=1.0)
VIOLET = Paint(rgb("#34185c"), emissive=0.2, night_emissive=0.4)
FOAM = Paint(rgb("#3c9cbc"), emissive=0.5)  # paler, and it would be taken for a wing


def _hull(builder: MeshBuilder, length: float, beam: float, height: float, x: float = 0) -> None:
    """Dark, with a bright rail."""

    def outline(y: float, inset: float) -> list[Point]:
        out, z = beam / 2 - inset, length / 2 - 2 * inset
        port = [(-out, y, -z * 0.35), (-out, y, z * 0.5), (-out * 0.55, y, z)]
        both = [(0, y, -z), *port, *((-a, b, c) for a, b, c in port[::-1])]
        return [(x + a, b, c) for a, b, c in both]

    builder.wall(outline(-0.04, 0.04), outline(height, 0), ABYSS)
    builder.face(outline(height, 0), RAIL)
    builder.face(outline(height + 0.012, 0.035), DECK)


def _rigged(paint: Paint) -> Paint:
    return replace(paint, translucency=SAIL, night_emissive=0.7)


def _square_sail(builder: MeshBuilder, width: float, top: float, *paints: Paint) -> None:
    """Bellied, and raked so that it faces a high camera. It bears his trident."""

    def cloth(across: float, up: float, proud: float = 0) -> Point:
        belly = 0.16 * (1 - abs(across)) + 0.1 * min(up, 1 - up)
        foot = 0.34 + 0.08 * (1 - abs(across))
        x, y = across * width * (0.42 + 0.16 * min(up, 0.5)), foot + (top - foot) * up
        return x, y + proud, 0.24 * up - 0.04 - belly - proud

    for n, (left, right) in enumerate(pairwise((-1, -0.6, 0, 0.6, 1))):
        for low, high in ((0, 0.5), (0.5, 1)):
            corners = [cloth(right, low), cloth(left, low), cloth(left, high), cloth(right, high)]
            builder.face(corners, _rigged(paints[n in (0, 3)]))
    for side in SIDES:
        yard = [(0, 0.94), (0, 1.06), (1.14 * side, 1.04), (1.14 * side, 0.97)]
        prong = [(0, 0.36), (0.3 * side, 0.5), (0.4 * side, 0.84), (0.44 * side, 0.38)]
        shaft = [(0, 0.1), (0, 0.9), (0.1 * side, 0.5)]
        for shape, paint in ((yard, DECK), (prong, RAIL), (shaft, RAIL)):
            corners = [cloth(*each, 0.025) for each in shape]
            corners = corners[1:] + corners[:1]  # a prong is convex only from its inner corner
            builder.face(corners[::side], _rigged(paint))
    spike(builder, (0, 0.1, 0), (0, top + 0.22, 0.2), 0.045, _rigged(ABYSS))


def _lateen(builder: MeshBuilder) -> None:
    """A three-cornered sail under a slanting yard."""
    tack, peak, clew = (0.34, 0.36, -0.06), (-0.24, 0.96, 0.2), (-0.34, 0.3, -0.04)
    belly = -0.14, 0.52, -0.1
    for one, other, paint in ((tack, clew, DARK_CORAL), (clew, peak, CORAL), (peak, tack, CORAL)):
        builder.face([one, other, belly], _rigged(paint))
    yard = [(0.42, 0.27, -0.12), (-0.3, 0.99, 0.19), (-0.3, 1.05, 0.22), (0.42, 0.35, -0.09)]
    builder.face(yard, _rigged(RAIL))
    spike(builder, (0, 0.1, 0.02), (0, 0.9, 0.24), 0.04, _rigged(ABYSS))


def _trader(builder: MeshBuilder, length: float = 0.92) -> None:
    _hull(builder, length, 0.46, 0.13)
    for z in (-0.24, 0.3):
        builder.box((0, 0.14, z * length), (0.2, 0.12, 0.16), SHELL, taper=0.8)
    _square_sail(builder, 0.56 * length, 0.78 * length, VIOLET, ABYSS)


def _great_trader(builder: MeshBuilder) -> None:
    _trader(builder, 1.14)


def _priest(builder: MeshBuilder) -> None:
    _hull(builder, 0.7, 0.44, 0.08)
    robe = ((0.16, 0), (0.07, 0.36), (0.1, 0.44), (0, 0.62))
    builder.lathe((0, 0.08, 0), robe, 5, SHELL, BASALT)
    builder.rod((0.18, 0.08, -0.12), (0.18, 0.7, -0.12), 0.022, SLATE)
    gem(builder, (0.18, 0.66, -0.12), 0.07, 0.22, GLOW)


def _skiff(builder: MeshBuilder) -> None:
    """A dart under one three-cornered sail."""
    _hull(builder, 0.92, 0.32, 0.11)
    spike(builder, (0, 0.08, -0.34), (0, 0.06, -0.62), 0.07, CORAL)
    _lateen(builder)


def _trireme(builder: MeshBuilder) -> None:
    """Long, with a ram, a square sail and a stern that curls forward."""
    _hull(builder, 1.24, 0.42, 0.17)
    spike(builder, (0, 0.1, -0.48), (0, 0.08, -0.8), 0.09, CORAL)
    tail = [(0, 0.14, 0.54), (0, 0.36, 0.68), (0, 0.5, 0.54)]
    horn(builder, tail, (0.09, 0.07, 0), ABYSS, CORAL, sides=3)
    _square_sail(builder, 0.92, 1.0, CORAL, DARK_CORAL)


def _barge(builder: MeshBuilder) -> None:
    """Two hulls under a black sail, with a mortar between their bows."""
    for side in SIDES:
        _hull(builder, 1.3, 0.36, 0.17, 0.25 * side)
    builder.box((0, 0.12, 0.04), (0.5, 0.12, 0.8), BASALT, taper=0.85)
    mortar = [(0, 0.2, -0.24), (0, 0.36, -0.4), (0, 0.44, -0.52)]
    horn(builder, mortar, (0.17, 0.13, 0.18), ABYSS, CORAL, sides=5)
    gem(builder, (0, 0.34, -0.5), 0.1, 0.2, GLOW)
    _square_sail(builder, 1.08, 1.12, BASALT, CORAL)


def _wake(builder: MeshBuilder) -> None:
    """Foam that parts at a bow, which is at the origin, and breaks up astern."""
    foam = replace(FOAM, sway=lambda at: Sway((0.09 * at[0], 0, 0.02), 5.0, at[2] * 9))
    for side in SIDES:
        for shape in (
            ((0, -0.06), (0, 0.3), (0.26, 0.5), (0.4, 0.52), (0.23, 0.14)),
            ((0.24, 0.42), (0.3, 0.7), (0.5, 0.88)),
            ((0.36, 0.82), (0.42, 1.0), (0.58, 1.12)),
        ):
            builder.face([(x * side, 0, z) for x, z in shape][::side], foam)


MAKERS: dict[str, Callable[[MeshBuilder], None]] = {
    "hauler": _trader,
    "refitted": _great_trader,
    "priest": _priest,
    "skiff": _skiff,
    "trireme": _trireme,
    "barge": _barge,
    "wake": _wake,
}
