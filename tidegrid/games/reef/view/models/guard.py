"""The Reef Guard's mesh, for a spacing of 1. It faces −z."""

import math
from dataclasses import replace

import numpy as np

from tidegrid.games.reef.sim.army.muster import TIDE
from tidegrid.games.reef.view.models import livery
from tidegrid.games.reef.view.models.livery import (
    BLACK,
    BRASS,
    DARK,
    GLOW,
    JET,
    MAIN,
    NACRE,
    ORNAMENT,
    TRIM,
)
from tidegrid.games.reef.view.models.sculpt import Coat, Lod, Sculptor
from tidegrid.render import Mesh, Paint, Point, Sway, rgb

TRIDENT, RIGHT_ARM, LEFT_ARM, SHIELD = 1, 2, 3, 4  # as in shaders/reef/bodies/rig.glsl
SCALES = replace(MAIN, color=(1.0, 0.8, 0.82), emissive=0.5)
LACQUER = Paint(rgb("#c8341c"), livery.METAL, emissive=0.6)
RAY = replace(MAIN, color=(0.62, 0.22, 0.45), emissive=0.5)
FRINGE = replace(ORNAMENT, color=(1.0, 0.72, 0.5), emissive=0.85)
WEB = replace(ORNAMENT, color=(1.0, 0.55, 0.85), emissive=0.4)
TAIL = (
    (0, 0.54, 0, 0.066, 0.056),
    (0, 0.36, -0.03, 0.1, 0.09),
    (0, 0.15, 0.03, 0.08, 0.075),
    (0, 0.02, 0.19, 0.044, 0.044),
    (0, 0.02, 0.38, 0.014, 0.016),
)
CUIRASS = (
    (0, 0.48, 0, 0.078, 0.066),
    (0, 0.69, -0.03, 0.148, 0.108),
    (0, 0.79, -0.02, 0.04, 0.04),
)
PHOTOPHORES = (
    *((0.1, 0.68, 0.048), (0.084, 0.61, 0.05), (0.094, 0.33, -0.02), (0.088, 0.24, -0.005)),
    *((0.076, 0.15, 0.03), (0.06, 0.075, 0.1), (0.042, 0.02, 0.19), (0.028, 0.01, 0.28)),
)
FAULDS = ((0.4, 0.116, 0.106), (0.45, 0.108, 0.096), (0.5, 0.106, 0.092))  # plates at the waist
HELMET = (
    (0, 0.77, -0.055, 0.088, 0.112),
    (0, 0.86, -0.05, 0.078, 0.092),
    (0, 0.94, -0.04, 0.066, 0.08),
    (0, 0.985, -0.03, 0.0, 0.0),
)


def _beat(point: Point) -> Sway:
    return Sway(
        (0.26 * max(0.36 - point[1], 0) + 0.14 * max(point[2], 0), 0, 0), 3.4, -point[2] * 5
    )


def _part(paint: Paint, part: int) -> Paint:
    """A rate below 0 tells the shader that the phase is a part of the rig."""
    return livery.swaying(paint, lambda _: Sway((0, 0, 0), -1, part))


def _webbing(root: Paint, edge: Paint, builder: Sculptor, ribs: int = 8) -> Coat:
    """A fin with dark rays, which is brightest between them at its edge."""

    def coat(along: float, across: float) -> Paint:
        is_ray = round(ribs * across) % 2 == 0 if builder.is_portrait else across == 0.5
        return replace(edge if along and not is_ray else root, sway=_beat, translucency=1)

    return coat


def guard(lod: Lod, side: int) -> Mesh:
    """A swimmer with a trident and a shield, and a crest or, for the Tide, an angler's lure."""
    builder, is_tide = Sculptor(lod), side == TIDE
    armour, plates = (JET, NACRE) if is_tide else (LACQUER, BRASS)
    _body(builder, armour, plates, is_tide)
    for x in (-1, 1):
        _arm(builder, x, armour, plates)
    _shield(builder, armour, plates, is_tide)
    _trident(builder, JET if is_tide else plates, GLOW if is_tide else BRASS)
    (_lure if is_tide else _crest)(builder)
    return builder.build()


def _body(builder: Sculptor, armour: Paint, plates: Paint, is_tide: bool) -> None:
    fins = _webbing(*((TRIM, WEB) if is_tide else (RAY, FRINGE)), builder)
    builder.limb(TAIL, livery.swaying(SCALES, _beat), 5)
    builder.limb(CUIRASS, armour, 5)
    builder.limb(HELMET, armour if is_tide else plates, 6)
    fluke = [
        (0.14, 0.27, 0.6),
        (0, 0.03, 0.49),
        (-0.12, -0.17, 0.6),
    ]  # aslant, so it shows from above
    builder.fin([(0, 0.04, 0.33), (0, 0.02, 0.36), (0, 0, 0.33)], fluke, fins)
    for x in (-1, 1):
        eye = [(0.018, 0.856, -0.152), (0.064, 0.88, -0.122), (0.054, 0.856, -0.132)]
        if not is_tide:
            builder.face(eye if x > 0 else livery.flipped(eye), GLOW)
        if builder.is_portrait:
            for y in 0.7, 0.645, 0.59:  # ribs, which meet at the breastbone
                out = 0.75 + 3.2 * (y - 0.59)
                rib = (0, -0.03, -0.125), (0.085, 0, -0.1), (0.135, 0.03, -0.03)
                knots = [(x * a * out**0.9, y + b, c * out**0.8, 0.012, 0.019) for a, b, c in rib]
                builder.limb(knots, plates, 2, (x * 0.6, 0, -0.8))
            hip = [(x * 0.09, 0.44, -0.01), (x * 0.09, 0.28, 0)]
            builder.fin(hip, [(x * 0.2, 0.3, 0.16), (x * 0.13, 0.2, 0.1)], fins)
    if builder.is_portrait:
        builder.limb([(0, 0.76, -0.03, 0.06, 0.06), (0, 0.8, -0.04, 0.05, 0.05)], BLACK)
        for y, wide, deep in FAULDS:
            hem, top = (0, y, -0.014, wide, deep), (0, y + 0.07, -0.008, wide - 0.02, deep - 0.02)
            builder.limb([hem, top], lambda along, _: _worn(armour) if along else plates, 5)
        spine = [(0, 0.74, 0.05), (0, 0.5, 0.06), (0, 0.24, 0.08)]
        builder.fin(spine, [(0, 0.76, 0.2), (0, 0.52, 0.19), (0, 0.24, 0.14)], fins)
        for x in () if is_tide else (-1, 1):  # a frowning brim
            brim = (0, 0.872, -0.152), (x * 0.058, 0.9, -0.122), (x * 0.088, 0.925, -0.03)
            builder.limb([(*at, 0.011, 0.011) for at in brim], plates, 2, (0, 1, 0))
    (_angler_face if is_tide else _visor)(builder)


def _arm(builder: Sculptor, x: int, armour: Paint, plates: Paint) -> None:
    """It turns as one at the shoulder, under a flared plate."""
    skin, armour, plates = (
        _part(each, RIGHT_ARM if x > 0 else LEFT_ARM) for each in (SCALES, armour, plates)
    )
    hand, elbow = (0.27, 0.6, -0.17) if x > 0 else (-0.17, 0.54, -0.2), (x * 0.235, 0.57, 0.0)
    shoulder = x * 0.15, 0.72, -0.02
    if not builder.is_portrait:
        builder.ball((x * 0.16, 0.725, -0.025), (0.082, 0.056, 0.082), plates)
        arm = (*shoulder, 0.05, 0.05), (*elbow, 0.034, 0.034), (*hand, 0.024, 0.024)
        builder.limb(arm, skin, 3)
        return

    def bone(start: Point, end: Point, *rings: tuple[float, float]) -> list[tuple[float, ...]]:
        """Each ring is how far along it is, and its radius."""
        return [(*np.add(start, np.subtract(end, start) * t), r, r) for t, r in rings]

    builder.limb(bone(shoulder, elbow, (0, 0.04), (0.55, 0.046), (1.05, 0.028)), skin)
    builder.limb(bone(shoulder, elbow, (-0.36, 0), (-0.16, 0.056), (0.3, 0.074)), plates, 5)
    builder.limb(bone(shoulder, elbow, (0.1, 0.056), (0.52, 0.06)), armour, 5)
    spike = (x * 0.18, 0.73, -0.01, 0.022, 0.022), (x * 0.27, 0.77, 0.06, 0, 0)
    builder.limb(spike, plates, 3, (0, 0, 1))
    builder.limb(bone(elbow, hand, (-0.3, 0), (0.08, 0.04), (0.45, 0.036), (0.8, 0.024)), plates)
    palm = np.add(hand, (x * 0.012, 0, 0.016))
    builder.ball(tuple(palm), (0.02, 0.034, 0.028), skin, 2)
    for finger in range(4):  # curled round a grip that leans as the trident does
        at = np.add(hand, np.multiply((0, 0.015, -0.007), finger - 1.5))
        curl = (x * 0.02, 0.004, 0.006), (x * 0.012, -0.008, -0.022), (-x * 0.018, -0.004, -0.014)
        builder.limb([(*(at + each), 0.009, 0.009) for each in curl], skin, 2, (0, 1, 0))


def _worn(metal: Paint) -> Paint:
    """Darker, where another plate overlaps it."""
    red, green, blue = rgb(metal.color)
    return replace(metal, color=(0.55 * red, 0.42 * green, 0.45 * blue))


def _visor(builder: Sculptor) -> None:
    """A slit across the helmet, which in a portrait is a T."""
    turns = np.array([1.15, 0.7, 0.3, 0.18, 0, -0.18, -0.3, -0.7, -1.15])
    if not builder.is_portrait:
        turns = np.array([1.15, 0.45, -0.45, -1.15])
    out = np.array([np.where(abs(turns) < 0.2, 0.118, 0.098), 0 * turns + 0.096])
    low = np.where(abs(turns) < 0.2, 0.772, 0.828 + 0.036 * abs(turns))
    heights = np.array([low, 0.872 + 0.02 * abs(turns)])
    grid = np.dstack([0.86 * out * np.sin(turns), heights, -0.05 - out * np.cos(turns)])
    builder.surface(grid, BLACK)


def _angler_face(builder: Sculptor) -> None:
    """Great lit eyes under bony brows, and a jutting jaw of fangs."""
    for x in (-1, 1):
        builder.ball((x * 0.052, 0.893, -0.112), (0.031, 0.027, 0.034), GLOW)
    if not builder.is_portrait:
        return
    for x in (-1, 1):
        builder.ball((x * 0.064, 0.891, -0.137), (0.008, 0.017, 0.008), BLACK)
        brow = (x * 0.01, 0.895, -0.15, 0.005), (x * 0.062, 0.925, -0.115, 0.017)
        builder.limb(
            [(*at, r, r) for *at, r in (*brow, (x * 0.1, 0.97, -0.03, 0))], JET, 2, (0, 1, 0)
        )
    builder.ball((0, 0.82, -0.115), (0.074, 0.04, 0.066), BLACK)
    turns = np.linspace(-1.45, 1.45, 9).tolist()
    rim = [
        (0.085 * math.sin(t), 0.8 - 0.035 * math.cos(t), -0.085 - 0.115 * math.cos(t))
        for t in turns
    ]
    builder.limb([(*at, 0.013, 0.013) for at in rim[::2]], JET, 2, (0, 1, 0))
    for number, (aside, y, z) in enumerate(rim):
        tip = 0.96 * aside, y + 0.04 + 0.025 * (number % 2), z + 0.004
        builder.limb(
            [(aside, y, z, 0.008, 0.008), (*tip, 0, 0)], replace(livery.STEEL, emissive=0.9), 2
        )


def _shield(builder: Sculptor, armour: Paint, rim: Paint, jagged: bool) -> None:
    """A domed scallop, with a fluted edge or else a spiked one."""
    ribs, rings = (20, (0, 0.22, 0.3, 0.6, 0.86, 0.9, 1)) if builder.is_portrait else (8, (0, 1))
    turns, out = np.linspace(0, math.tau, ribs, endpoint=False), np.array(rings)[:, None]
    flute = np.arange(ribs) % 2 * out * builder.is_portrait
    radius = 0.2 * out * (1 - (0.24 * out**4 if jagged else 0.03) * flute)
    x, y = radius * np.cos(turns), 1.15 * radius * np.sin(turns)
    grid = np.dstack([x - 0.17, y + 0.54, 0.07 * out**2 + 0.008 * flute - 0.45 * x - 0.28])

    def coat(along: float, around: float) -> Paint:
        if not builder.is_portrait:
            return (rim if along else armour) if jagged else TRIM
        if jagged:
            is_groove = round(around * ribs) % 2 or 0.1 < along < 0.2
            return GLOW if not along else armour if is_groove and along < 0.8 else rim
        return TRIM if 0.2 < along < 0.8 else rim

    builder.surface(grid, lambda *at: _part(coat(*at), SHIELD), closed=True)
    back = grid[:, ::-1] + (0, 0, 0.012)
    builder.surface(back, lambda *at: _part(armour if at[0] < 0.8 else rim, SHIELD), closed=True)


def _trident(builder: Sculptor, metal: Paint, points: Paint) -> None:
    def on_head(aside: float, along: float) -> Point:
        """The head is set aslant, so that its tines show from the side as well as from before."""
        return 0.27 + 0.55 * aside, 1.1 + along + 0.36 * aside, -0.4 - 0.47 * along + 0.76 * aside

    def coat(along: float, _: float) -> Paint:
        return _part(
            points if along > 0.45 or (along and not builder.is_portrait) else metal, TRIDENT
        )

    shaft = (0.27, 0.2, 0.02, 0.014, 0.014), (*on_head(0, 0), 0.014, 0.014)
    builder.limb(shaft, _part(DARK, TRIDENT), 3)
    thick = 0.016 if builder.is_portrait else 0.026  # so that it shows from above
    for aside, length in ((-0.075, 0.2), (0, 0.3), (0.075, 0.2)):
        tine = ((0, -0.03, thick), (aside, 0.05, thick), (aside, length, 0.0))
        builder.limb([(*on_head(x, y), r, r) for x, y, r in tine], coat, 3, (0.55, 0.36, 0.76))


def _crest(builder: Sculptor) -> None:
    """A plume that sweeps back from the brow."""
    plume = (
        (0, 0.93, -0.13, 0.004, 0.01),
        (0, 0.995, -0.04, 0.024, 0.045),
        (0, 0.95, 0.07, 0.022, 0.045),
        (0, 0.86, 0.2, 0.0, 0.0),
    )
    paint = replace(MAIN, color=(0.8, 0.3, 0.45), emissive=0.5, translucency=0.6)
    builder.limb(plume, paint)
    if builder.is_portrait:
        edge = [(0, 1.04, -0.13), (0, 1.11, 0.01), (0, 1.04, 0.19), (0, 0.86, 0.31)]
        builder.fin([knot[:3] for knot in plume], edge, _webbing(paint, FRINGE, builder, 12))


def _lure(builder: Sculptor) -> None:
    def bob(point: Point) -> Sway:
        return Sway((0.25 * max(point[1] - 1, 0), 0, 0), 2.3)

    stalk = ((0.96, -0.04, 0.016), (1.15, -0.08, 0.008), (1.15, -0.22, 0.005))
    builder.limb([(0, y, z, r, r) for y, z, r in stalk], livery.swaying(TRIM, bob), 3)
    size = 0.022 if builder.is_portrait else 0.036
    builder.ball((0, 1.125, -0.235), (size, size, size), livery.swaying(GLOW, bob))
    for x in (-1, 1):
        root = [(x * 0.06, 0.93, -0.03), (x * 0.07, 0.87, -0.03), (x * 0.07, 0.81, -0.03)]
        frill = [(x * 0.1, 1.06, 0.05), (x * 0.13, 0.98, 0.09), (x * 0.11, 0.87, 0.06)]
        builder.fin(root, frill, _webbing(TRIM, WEB, builder))
        for aside, y, z in PHOTOPHORES if builder.is_portrait else ():
            builder.ball((x * aside, y, z), (0.011, 0.011, 0.011), livery.swaying(GLOW, _beat), 1)
