"""Aeolus's vessels. They face −z, with the keel or the basket's foot at height 0."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from tidegrid.games.aeolus.view.models.paints import (
    AMBER,
    BRONZE,
    CLOUD,
    DARK,
    GOLD,
    MARBLE,
    PINE,
    POPPY,
    SAILCLOTH,
    SCARLET,
    SKY,
    SUNFIRE,
    WOOD,
)
from tidegrid.games.aeolus.view.models.shapes import SIDES, around, ball, fan, gem, spike
from tidegrid.render import MeshBuilder, Paint, Point, Sway, rgb


def _wings(builder: MeshBuilder, root: Point, span: float, rate: float, *paints: Paint) -> None:
    """Swept forward and feathered, as a hawk's are when it stoops."""
    beating = [replace(p, sway=lambda at: Sway((0, 0.35 * at[0] ** 2, 0), rate)) for p in paints]
    feathers = (
        (0.35, -0.5),
        (1, -0.3),
        (0.66, 0),
        (0.85, 0.25),
        (0.45, 0.22),
        (0.42, 0.5),
        (0, 0.3),
    )
    for side in SIDES:
        rim = [(side * x * span, root[1] + 0.14 * x, root[2] + z * span) for x, z in feathers]
        fan(builder, root, rim, *beating)


def _cargo(builder: MeshBuilder, foot: Point) -> None:
    x, y, z = foot
    for east, south, color in (
        (-0.06, 0.06, "#ff5fb0"),
        (0.07, 0, "#b583ff"),
        (0, -0.08, "#ffd94a"),
    ):
        crystal = Paint(rgb(color), emissive=1.0)
        builder.lathe((x + east, y, z + south), ((0.085, 0), (0, 0.19)), 3, crystal)


def _balloon(builder: MeshBuilder, laden: bool = False) -> None:
    """Its basket hangs low, or the envelope would hide it from above."""
    builder.box((0, 0, 0), (0.21, 0.16, 0.21), WOOD, taper=1.3)
    for x, z in around(3, 0.12, 0.5):
        builder.sheet([(x, 0.15, z), (x * 1.2, 0.68, z * 1.2), (x * 0.8, 0.68, z * 0.8)], MARBLE)
    builder.lathe((0, 0.28, 0), ((0.075, 0), (0, 0.26)), 3, SUNFIRE)
    foot = 0, 0.6, 0
    builder.lathe(foot, ((0.1, 0), (0.34, 0.32)), 12, AMBER, SAILCLOTH, SAILCLOTH)
    builder.lathe(foot, ((0.34, 0.32), (0.36, 0.58), (0.2, 0.79)), 12, POPPY, SAILCLOTH, SAILCLOTH)
    builder.lathe(foot, ((0.2, 0.79), (0, 0.86)), 12, GOLD)
    if laden:
        _cargo(builder, (0, 0.13, 0))


def _hydrogen_ship(builder: MeshBuilder, laden: bool = False) -> None:
    """A banded envelope with a scoop at its bow, over a boat."""
    keel = ((0, -0.26), (0.13, -0.14), (0.13, 0.1), (0, 0.32))
    builder.lathe((0, 0.1, 0), keel, 4, WOOD, lying=True)
    for z in (-0.13, 0.15):
        builder.sheet([(0, 0.2, z), (0, 0.52, z * 2), (0, 0.52, z * 1.4)], MARBLE)
    axis = 0, 0.7, 0
    rings = (0, -0.6), (0.2, -0.3), (0.245, -0.14), (0.255, 0.08), (0.235, 0.22), (0.13, 0.44)
    for paint, band in zip((SAILCLOTH, POPPY) * 3, pairwise(rings), strict=False):
        builder.lathe(axis, band, 7, paint, lying=True)
    builder.lathe(axis, ((0.13, 0.44), (0, 0.56)), 7, AMBER, lying=True)
    for x, y in ((0.3, 0), (-0.3, 0), (0, 0.32)):
        fin = [(0, 0.7, 0.22), (x, 0.7 + y, 0.46), (x, 0.7 + y, 0.62), (0, 0.7, 0.55)]
        builder.sheet(fin, AMBER)
    if laden:
        _cargo(builder, (0, 0.18, 0))


def _priest(builder: MeshBuilder) -> None:
    builder.lathe((0, 0.05, 0), ((0.1, -0.06), (0.26, 0.02), (0, 0.12)), 6, CLOUD)
    builder.lathe((0, 0.12, 0), ((0.15, 0), (0.06, 0.38)), 5, MARBLE, MARBLE, GOLD)
    ball(builder, (0, 0.56, 0), 0.09, Paint(rgb("#f0bc94"), emissive=0.3), sides=5)
    builder.rod((0.17, 0.12, -0.08), (0.17, 0.74, -0.08), 0.022, GOLD)
    gem(builder, (0.17, 0.72, -0.08), 0.08, 0.2, SUNFIRE)
    _wings(builder, (0, 0.38, 0.1), 0.45, 5.0, SAILCLOTH)


def _hawk(builder: MeshBuilder) -> None:
    _wings(builder, (0, 0.3, 0), 0.52, 7.0, GOLD, SAILCLOTH, SAILCLOTH)
    builder.lathe((0, 0.32, 0), ((0, -0.42), (0.09, 0.05), (0.06, 0.24)), 4, MARBLE, lying=True)
    spike(builder, (0, 0.32, -0.22), (0, 0.28, -0.56), 0.07, SCARLET)


def _war_airship(builder: MeshBuilder) -> None:
    builder.box((0, 0.02, 0), (0.14, 0.16, 0.6), PINE, taper=1.35)
    envelope = ((0, -0.55), (0.17, -0.28), (0.2, 0.1), (0.12, 0.36))
    builder.lathe((0, 0.42, 0), envelope, 6, SAILCLOTH, lying=True)
    builder.lathe((0, 0.42, 0), ((0.13, 0.34), (0, 0.82)), 4, GOLD, lying=True)  # the ram
    _wings(builder, (0, 0.38, 0.1), 0.5, 3.0, GOLD, SAILCLOTH)
    for z in (-0.2, 0.02, 0.24):
        builder.sheet([(0, 0.55, z - 0.1), (0, 0.84, z + 0.2), (0, 0.52, z + 0.14)], SCARLET)


def _siege_balloon(builder: MeshBuilder) -> None:
    builder.box((0, 0, 0), (0.4, 0.22, 0.85), MARBLE, taper=1.15)
    builder.lathe(
        (0, 0.3, 0), ((0, -0.1), (0.15, 0), (0.11, 0.6), (0.17, 0.72)), 6, AMBER, lying=True
    )
    builder.lathe((0, 0.3, 0), ((0.17, 0.72), (0, 0.64)), 6, DARK, lying=True)
    for side in SIDES:
        x = 0.27 * side
        builder.rod((0.15 * side, 0.2, 0.1), (x, 0.55, 0.1), 0.04, BRONZE)
        envelope = ((0, -0.55), (0.19, -0.3), (0.19, 0.12), (0.1, 0.3))
        builder.lathe((x, 0.68, 0), envelope, 6, SAILCLOTH, SKY, SAILCLOTH, lying=True)
        spike(builder, (x, 0.68, -0.28), (x, 0.68, -0.62), 0.12, GOLD)
        builder.sheet([(x, 0.8, 0.1), (x * 1.5, 1.12, 0.55), (x, 0.72, 0.5)], SCARLET)


MAKERS: dict[str, Callable[[MeshBuilder], None]] = {
    "hauler": _balloon,
    "refitted": _hydrogen_ship,
    "laden hauler": partial(_balloon, laden=True),
    "laden refitted": partial(_hydrogen_ship, laden=True),
    "priest": _priest,
    "skiff": _hawk,
    "trireme": _war_airship,
    "barge": _siege_balloon,
}
