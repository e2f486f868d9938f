"""The landmarks of the swamp."""

import cmath
import math
from itertools import pairwise

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import Site, around
from tidegrid.render import Detail, Paint, rgb

TILES, LACQUER = paints.wood("#2f8f8a"), paints.wood("#ea5538")
STALK = Paint(rgb("#fff0d2"), Detail.CLOTH, translucency=0.7, base_shade=0.8, night_emissive=0.2)


def _bank(site: Site) -> None:
    site.shore(1.4, paints.SAND)
    site.slab(0j, 8.8, 8.6, 1.9, paints.MOSS)


def _undergrowth(site: Site) -> None:
    props.lumps(site, 3, 1.2, paints.CANOPIES)
    if site.fine:
        props.tufts(site, 8, 1.7, paints.REED)
        props.flowers(site, 2)


def stilt_village(site: Site, other: Site) -> None:
    deck = 13.5  # in the world's units, which the two islands share
    for each, roofs in ((site, (paints.THATCH, paints.RED)), (other, (TILES, paints.THATCH))):
        _bank(each)
        top = deck / each.scale
        for leg in around(4, 4.6, math.pi / 4):
            each.body.box(leg, 1.4, (0.65, top - 1.4, 0.65), paints.DARK_BARK)
            each.claim(leg, 0.5)
        each.trim.rod((-3.2 + 3.3j, 6), (3.2 + 3.3j, top), 0.35, paints.BARK)
        each.trim.rod((3.3 + 3.2j, 2), (3.3 - 3.2j, 5.4), 0.35, paints.BARK)
        each.body.box(0j, 5.4, (9.4, 0.45, 9.4), paints.PLANK)
        props.house(each, 2 + 2j, 5.85, 3.8, paints.BARK, roofs[1])
        props.house(each, -2.4 - 1.8j, 5.85, 3.2, paints.PLASTER, roofs[0])
        each.body.box(0j, top, (8.2, 0.5, 8.2), paints.PLANK)
        props.house(each, 0j, top + 0.5, 4.4, paints.BARK, roofs[0])
        for corner in around(4, 5.4, math.pi / 4):
            each.trim.box(corner, top + 0.5, (0.8, 1, 0.8), paints.PAPER_LANTERN)
        _undergrowth(each)
    lookout = deck / site.scale + 5
    site.body.box(0j, lookout, (1.4, 3.4, 1.4), paints.DARK_BARK)
    props.house(site, 0j, lookout + 3.4, 2.6, paints.PLASTER, paints.RED)
    other.smoke(0j, deck / other.scale + 6.4, 2.2)
    span = site.from_world(other.centre)
    path = [
        (
            span * (0.13 + 0.74 * step / 6),
            (deck + 0.3 - 1.2 * math.sin(step * math.pi / 6)) / site.scale,
        )
        for step in range(7)
    ]
    for index, (start, end) in enumerate(pairwise(path)):
        site.body.rod(start, end, 0.3, (paints.PLANK, paints.BARK)[index % 2], 2.3)
        for side in (1.1j, -1.1j):
            out = span / abs(span) * side
            site.trim.rod(
                (start[0] + out, start[1] + 1.3),
                (end[0] + out, end[1] + 1.3),
                0.16,
                paints.DRIFTWOOD,
            )
            if index and (index + (side == 1.1j)) % 2:
                site.trim.box(start[0] + out, start[1] + 0.9, 0.8, paints.PAPER_LANTERN)
    site.light(span / 2, 6, 12, paints.LAMPLIGHT)


def elder_tree(site: Site) -> None:
    _bank(site)
    site.body.box(0j, 4, (4.2, 8, 4.2), paints.DARK_BARK, 0.3)
    site.body.box(0j, 12, (3.4, 11, 3.4), paints.DARK_BARK, 0.8)
    for root in around(7, 4.1, 0.3):
        site.body.rod((root, 1.2), (root * 0.3, site.between(6, 9)), 1.2, paints.BARK)
        site.claim(root, 0.7)
    site.trim.box(0j, 9, (0.9, 1.4, 4.35), paints.LANTERN, 0.3)
    blossom = paints.cloth("#ffb3d0", 0.5)
    boughs = [(way, site.between(18.5, 21.5), site.between(5.6, 7)) for way in around(5, 6.3, 1)]
    for index, (at, foot, width) in enumerate([*boughs, (0j, 23.0, 8.6)]):
        turn, kind = site.between(-0.3, 0.3), index % 3
        if at:
            site.body.rod((at * 0.15, 14.5), (at, foot + 0.5), 1.2, paints.DARK_BARK)
            props.hanging_lantern(site, at * 1.38, foot, paints.LANTERN)
        site.body.box(at, foot, (width, 3, width), paints.CANOPIES[kind], turn, sway=(0.08, 0.16))
        tuft = width * 0.62, 1.4, width * 0.62
        site.body.box(at * 1.05, foot + 3, tuft, paints.NEW_LEAVES[kind], turn, sway=(0.16, 0.2))
        for out in around(6 if site.fine else 2, width * 0.45, index):
            site.trim.box(at + out, foot + 2.7, 0.85, blossom, turn, sway=(0.16, 0.16))
            if site.fine:
                length = site.between(1.5, 2.9)
                site.trim.box(
                    at + out, foot - length, (0.35, length, 0.35), paints.REED, sway=(0.4, 0.08)
                )
    site.light(0j, 8, 15, paints.LAMPLIGHT)
    _undergrowth(site)


def pagoda(site: Site) -> None:
    site.shore(1.5, paints.SAND)
    site.slab(0j, 9, 9, 2.4, paints.MOSS)
    site.slab(0j, 7.6, 7.6, 3.4, paints.STONE)
    foot = 3.4
    for storey in range(4):
        width, eaves = 5.6 - storey * 0.8, 9.8 - storey * 1.6
        site.body.box(0j, foot, (width, 5.2, width), paints.PLASTER)
        for size in ((width + 0.12, 1.5, width * 0.5), (width * 0.5, 1.5, width + 0.12)):
            site.trim.box(0j, foot + 1.6, size, paints.LANTERN)
        site.trim.box(0j, foot + 3.5, (eaves - 0.5, 0.35, eaves - 0.5), paints.TAR)
        site.body.spike(0j, foot + 3.85, eaves, eaves * 0.36, LACQUER)
        for corner in around(4, eaves * 0.66, math.pi / 4):
            site.trim.box(corner, foot + 3.8, (0.6, 0.9, 0.6), paints.GOLD)
            if site.fine:
                site.trim.box(corner, foot + 2.6, 0.6, paints.PAPER_LANTERN, sway=(0.1, 0.03))
        foot += 5.2
    site.body.spike(0j, foot, 0.9, 5.5, paints.GOLD)
    site.trim.box(0j, foot + 2, (1.3, 0.35, 1.3), paints.GOLD)
    site.light(0j, 6, 14, paints.LAMPLIGHT)


def glowcaps(site: Site) -> None:
    _bank(site)
    spot = paints.lamp("#e9fff4")
    for root, at, height, width, code in (
        (-1.2 - 1.2j, -2.6 - 2j, 22.0, 13.0, "#8f62e8"),
        (2 + 0.4j, 4.2 + 1.6j, 16.0, 9.0, "#35c9d6"),
        (-2 + 2.4j, -2 + 2.2j, 8.5, 5.6, "#f068b8"),
        (2.8 - 2.8j, 3 - 3j, 5.0, 3.8, "#35c9d6"),
        (2.2 + 3.3j, 2.4 + 3.4j, 3.6, 2.8, "#8f62e8"),
    ):
        cap, bend = paints.coral(code, 0.95), ((root * 2 + at) / 3, height * 0.65)
        site.body.rod((root, 1.5), bend, width * 0.19, STALK)
        site.body.rod((bend[0], bend[1] - 0.3), (at, height + 0.2), width * 0.16, STALK)
        site.body.drum(at, height, width, width * 0.15, cap)
        site.body.drum(at, height + width * 0.15, width * 0.62, width * 0.1, cap)
        for out in around(5 if width > 5 or site.fine else 0, width * 0.36, height):
            size = width * 0.1, 0.25, width * 0.1
            site.trim.box(at + out, height + width * 0.15, size, spot, cmath.phase(out))
        site.trim.box(
            at + width * 0.06, height + width * 0.25, (width * 0.14, 0.2, width * 0.14), spot
        )
        site.claim(root, width * 0.12)
    site.light(0j, 5, 16, (0.55, 0.6, 1.15), 0.3)
    _undergrowth(site)
