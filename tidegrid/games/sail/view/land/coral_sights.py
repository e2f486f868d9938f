"""The landmarks of the reefs."""

import cmath
import math
from itertools import product

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import Site, around
from tidegrid.render import Paint, rgb

PEARL = Paint(rgb("#fff6fb"), emissive=0.55, night_emissive=1.4, translucency=0.4)
WET_SAND = paints.sand("#e8ac62")
SHELLS = paints.coral("#b99cf0", 0.25), paints.coral("#e6d4ff", 0.25)
MARBLE, OLD_MARBLE = paints.coral("#b4dcd4", 0.3), paints.stone("#5f8896")


def _heads(site: Site, size: float) -> None:
    """One on each corner of the shore."""
    for color, at in enumerate(around(4, (4.95 - size * 0.62) * 2**0.5, math.pi / 4)):
        props.coral_head(site, site.trim, at, site.height_at(at), size, paints.GROWTHS[color % 4])


def coral_tree(site: Site) -> None:
    site.shore(1.6, paints.SAND)
    site.slab(0j, 6, 6, 3, paints.CHALK)
    _heads(site, 2.3)
    pink = paints.CORALS[0]
    site.body.box(0j, 3, (3.8, 5, 3.8), pink)
    site.body.box(0j, 8, (2.9, 11, 2.9), pink, 0.3)
    site.body.box(0j, 19, (1.9, 9, 1.9), pink)
    site.body.box(0j, 28, 2.5, paints.POLYPS[0])
    for index in range(7):
        turn, color = index * 2.4, (0, 3, 0, 1, 3, 2, 1)[index]
        way, height = cmath.rect(1, turn), 15.6 + index * 1.35
        reach, paint = 8.2 - index * 0.65, paints.CORALS[color]
        site.body.box(way * reach / 2, height, (reach, 1.4, 1.5), paint, turn)
        for out, tall in ((reach, site.between(3, 4.6)), (reach * 0.58, site.between(2, 2.8))):
            site.body.box(way * out, height, (1.4, tall, 1.4), paint, turn)
            pen = site.body if out == reach else site.trim
            pen.box(way * out, height + tall, (1.9, 1.3, 1.9), paints.POLYPS[color], turn)
        if site.fine:
            twig = way * reach * 0.8
            site.trim.box(twig, height + 0.3, (0.8, 0.8, 4.4), paint, turn)
            for side in (2j, -2j):
                site.trim.box(
                    twig + way * side, height + 0.3, (0.9, 2, 0.9), paints.POLYPS[color], turn
                )
    for index, way in enumerate(around(3, 1.9)):
        site.trim.box(way, 6 + index * 2.6, (3.2, 0.6, 3.2), paints.CORALS[index + 1], index)
    site.light(0j, 6, 16, (1.0, 0.5, 0.8), 0.25)


def sand_castle(site: Site) -> None:
    site.face(1j)
    site.shore(1.5, paints.SAND)
    site.body.box(0j, 1.5, (7.4, 4.5, 7.4), paints.DRY_SAND)
    site.trim.box(3.6j, 1.5, (1.8, 2.8, 0.4), paints.LANTERN)
    for index, at in enumerate(around(4, 4.7, math.pi / 4)):
        top = (8.5, 8.5, 11.5, 13.5)[index]
        site.body.drum(at, 1.5, 3.3, top - 1.5, WET_SAND)
        site.body.spike(at, top, 3.1, 3.2, paints.CORALS[index])
        site.trim.box(at, top - 2, (0.6, 1, 2.9), paints.LANTERN)
    for side in around(4, 3.4):
        for along in (-0.28j, 0.28j):
            site.trim.box(side * (1 + along), 6, 0.85, paints.DRY_SAND)
    foot = 6.0
    for width, height in ((4.6, 7), (3.5, 6.5)):
        site.body.box(0j, foot, (width, height, width), paints.DRY_SAND)
        foot += height
        site.body.box(0j, foot - 0.8, (width + 0.8, 0.9, width + 0.8), paints.WHITE_SAND)
        site.trim.box(0j, foot - 3.4, (0.8, 1.5, width + 0.1), paints.LANTERN)
        site.trim.box(0j, foot - 3.4, (width + 0.1, 1.5, 0.8), paints.LANTERN)
        for corner in around(4, width * 0.7, math.pi / 4):
            site.trim.box(corner, foot, 0.8, paints.WHITE_SAND)
    site.body.drum(0j, foot, 2.7, 3, WET_SAND)
    site.body.spike(0j, foot + 3, 3.1, 4, paints.CORALS[0])
    site.body.box(0j, foot + 6, (0.2, 3.4, 0.2), paints.TAR)
    site.body.box(1.2, foot + 8, (2.3, 1.3, 0.14), paints.CORALS[1], sway=(0.15, 0.15))
    site.light(2j, 5, 12, paints.LAMPLIGHT)


def giant_clam(site: Site) -> None:
    site.face(1j)
    site.shore(1.5, paints.SAND)
    site.slab(0j, 6.4, 6, 6, paints.CHALK)
    site.slab(-0.4j, 4.6, 4.4, 12, paints.CHALK)
    site.slab(0j, 6.2, 6.6, 15.6, paints.CHALK)
    _heads(site, 2.4)
    hinge = -4j, 16.3
    for rib in range(-3, 4):
        spread, length = rib * 0.3, 11 - rib * rib * 0.3
        aside, ahead, paint = length * math.sin(spread), length * math.cos(spread), SHELLS[rib % 2]
        for lift, cup in ((0.1, 0.13), (1.3, -0.04)):
            tip = hinge[0] + complex(aside, ahead * math.cos(lift))
            height = hinge[1] + ahead * math.sin(lift) + rib * rib * cup
            site.body.rod(
                hinge, (tip, height), 0.8 if lift < 1 else 1.9, paint, 2.5 if lift < 1 else 1.9
            )
            site.trim.box(tip, height - 0.6, (1.9, 1.3, 1.4), paints.POLYPS[0], -spread)
    site.body.box(0.8j, 17, (6.4, 0.9, 5.4), paints.CORALS[0])
    for size in ((3.8, 2.6, 2.6), (2.6, 3.8, 2.6), (2.6, 2.6, 3.8), (3.3, 3.3, 3.3)):
        site.body.box(1.2j, 19.7 - size[1] / 2, size, PEARL)
    site.light(1j, 12, 15, (0.95, 0.85, 1.25), 0.1)


def sunken_temple(site: Site) -> None:
    """All of it is under the surface, where the boat can sail over it."""
    site.facing = cmath.rect(1, site.between(-0.5, 0.5))
    bed = site.bed
    for column, row in product(range(-2, 3), range(-1, 2)):  # its paving has broken up, and sunk
        if abs(column) + abs(row) < 2 or site.chance(0.72):
            at, size = complex(column * 4.1, row * 4.6), (3.8, site.between(0.6, 1.3), 4.2)
            bed.box(at, -3.6, size, OLD_MARBLE, site.between(-0.14, 0.14))
    for column in range(6):
        for side in (-5j, 5j):
            at, is_whole = column * 3.2 - 8 + side, site.chance(0.75)
            bed.box(at, -2.3, (1.3, 1.2 if is_whole else 0.6, 1.3), MARBLE)
            if is_whole:
                bed.box(at, -1.1, (1.9, 0.35, 1.9), MARBLE)
            else:
                bed.box(at * 0.8, -2.3, (3.2, 1, 1), MARBLE, site.angle())
    bed.box(-8, -1.0, (1.7, 0.4, 11.6), MARBLE)
    bed.box(-4.8 - 5j, -0.95, (7.6, 0.37, 1.5), MARBLE)
    sun = paints.coral("#ffd23d", 1.5)
    bed.box(1, -2.3, (4.6, 0.5, 4.6), MARBLE, math.pi / 4)
    bed.box(1, -1.8, (2.2, 0.9, 2.2), sun)
    for ray in around(8, 3.2):
        bed.box(1 + ray, -2.3, (1.5, 0.7, 0.6), sun, cmath.phase(ray))
    for color, at in enumerate((-10 + 7j, 9.6 - 7j, 10 + 4j)):
        props.coral_head(site, bed, at, -3.4, 1.7, (paints.REEFS[color % 2],) * 2)
    site.light(1, 0, 13, (1.1, 1.0, 0.55), 0.25)
