"""The landmarks of the ocean. Whatever overhangs its island is above 15.5, and so clears a mast."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.ordinary import crag
from tidegrid.games.sail.view.land.site import Site, around
from tidegrid.render import Detail, Paint, rgb

BEACON = Paint(rgb("#ffe9a0"), emissive=0.7, night_emissive=2.2)
SLATE = paints.stone("#44546a")
SANDSTONES = paints.stone("#d9a273"), paints.stone("#c4875e"), paints.stone("#e6bd8c")
OLD_SAIL = Paint(rgb("#fff3d8"), Detail.CLOTH, translucency=0.9, base_shade=0.85)


def _meadow(site: Site) -> None:
    props.lumps(site, 2, 1.2, (paints.STONE, paints.SHRUB))
    props.flowers(site, 2)
    if site.fine:
        props.flowers(site, 2)
        props.tufts(site, 6, 0.9, paints.NEW_LEAVES[2])


def lighthouse(site: Site) -> None:
    site.face(1j)
    site.shore(1.7, paints.SAND)
    at, foot, width = 1.1 - 1.2j, 4.2, 6.4
    crag(site, at, 7.2, 7, foot, paints.CLIFF, paints.GRASS)
    for band in range(5):
        site.body.drum(at, foot, width, 3.5, (paints.PLASTER, paints.RED)[band % 2])
        if band % 2 == 0:
            pane = (0.8, 1.9 if band == 0 else 1.1, width * 0.9)
            site.trim.box(at, foot + (1.2 if band else 0), pane, paints.LANTERN)
        foot, width = foot + 3.5, width * 0.9
    site.body.drum(at, foot, 6, 0.6, SLATE)
    site.body.drum(at, foot + 0.6, 3.3, 2.8, BEACON)
    for post in around(4, 1.6, math.pi / 4):
        site.trim.box(at + post, foot + 0.6, (0.3, 2.8, 0.3), SLATE)
    site.body.spike(at, foot + 3.4, 3.9, 2.4, paints.RED)
    site.trim.box(at, foot + 5.4, (0.3, 1.5, 0.3), paints.GOLD)
    site.built.beams.append(site.to_world(at, foot + 2))
    site.light(at + 3j, 1, 13, (0.95, 0.72, 0.42), 0)
    site.claim(at, 3.2)
    props.house(site, -2.9 + 3j, 1.7, 3, paints.PLASTER, paints.BLUE)
    site.claim(-2.9 + 3j, 2)
    for step in range(3):
        site.trim.box(
            complex(1.1, 2.8 + step * 0.7), 1.7, (1.7, 1.9 - step * 0.62, 0.7), paints.CHALK
        )
    site.claim(1.1 + 3.5j, 1.2)
    if site.fine:
        for post, after in pairwise([*(rail := around(8, 2.5, math.pi / 8)), rail[0]]):
            site.trim.box(at + post, foot + 0.6, (0.16, 1, 0.16), paints.PLASTER)
            site.trim.rod((at + post, foot + 1.6), (at + after, foot + 1.6), 0.16, paints.PLASTER)
    _meadow(site)


def _stack(site: Site, top: float, widths: Sequence[float]) -> None:
    """Banded sandstone, on a beach."""
    site.shore(1.6, paints.SAND)
    for layer, width in enumerate(widths):
        height = 1.6 + (top - 1.6) * (layer + 1) / len(widths)
        site.slab(site.scatter(0.5), width, width - 0.5, height, SANDSTONES[layer % 3])


def arch(site: Site, other: Site) -> None:
    springing = 12.0  # in the world's units, which the two islands share
    for each in (site, other):
        _stack(each, (springing + 2) / each.scale, (8.6, 7.3, 6.4, 7.4))
    span, unit = site.from_world(other.centre), 1 / site.scale
    turn, blocks = cmath.phase(span), 9
    for index in range(blocks):
        along = index / (blocks - 1)
        rise = math.sin(along * math.pi)
        at = span * along + site.scatter(0.3)
        foot, top = springing + 6 * rise**1.5, springing + 5.5 + 5 * rise + site.between(0, 0.9)
        length, width = abs(span) / (blocks - 1) + 0.8, (6.4 - 1.8 * rise) * unit
        middle = (foot + top) / 2
        for low, high, paint, wider in (
            (foot, middle, SANDSTONES[1], 0),
            (middle, top, SANDSTONES[0], 0.5),
            (top, top + 0.6, paints.GRASS, 0.9),
        ):
            size = length + wider, (high - low) * unit, width + wider
            site.body.box(at, low * unit, size, paint, turn)
        bush = site.pick((paints.SHRUB, paints.CANOPIES[1], paints.FLOWERS[0]))
        site.trim.box(at + site.scatter(1.2), (top + 0.6) * unit, site.between(0.8, 1.5), bush)
        if index in (2, 4, 6):
            props.hanging_lantern(site, at, foot * unit, paints.LANTERN)
    site.light(span / 2, 5, 13, paints.LAMPLIGHT)


def wreck(site: Site) -> None:
    """A galleon with a broken back, on top of a stack."""
    site.face(1j)
    keel, pitch = 12.6 / site.scale, cmath.rect(1, 0.1)
    _stack(site, keel + 1, (7.6, 6, 4.8, 6))
    body, trim = site.body, site.trim

    def at(along: float, up: float, aside: float = 0.0) -> tuple[complex, float]:
        side_view = complex(along, up) * pitch
        return complex(side_view.real, aside), keel + side_view.imag

    body.rod(at(-9, 1.2), at(7, 1.2), 2.2, paints.TAR, 3.8)
    body.rod(at(-10, 3.1), at(-2, 3.1), 1.8, paints.PLANK, 6)
    body.rod(at(2, 3.1), at(8, 3.1), 1.8, paints.PLANK, 6)
    body.rod(at(8, 3.3), at(10.4, 3.5), 3, paints.BARK, 4.2)
    body.rod(at(10.4, 3.9), at(12, 4.2), 2.4, paints.DARK_BARK, 2)
    body.rod(at(11, 4.8), at(15.5, 6.4), 0.55, paints.BARK)
    body.rod(at(-10.6, 5.4), at(-6, 5.4), 2.8, paints.RED, 5.6)
    body.rod(at(-11, 7), at(-5.6, 7), 0.5, paints.PLANK, 6.4)
    ghost = paints.lamp("#8dffd0")
    for along in (-9.6, -7.8):
        trim.rod(at(along, 5.5), at(along + 1, 5.5), 1.1, ghost, 5.75)
    trim.box(*at(-10.4, 7.2), 1.1, ghost)
    for aside in (-3.1, 3.1):
        for start, end in ((-10, -2.6), (2.4 + aside * 0.3, 8.4)):
            body.rod(at(start, 3.6, aside), at(end, 3.6, aside), 2.4, paints.DARK_BARK, 0.5)
        for rib in (-1.3, 0, 1.3):
            trim.rod(at(rib, 1.8, aside * 0.6), at(rib, 5, aside), 0.45, paints.DRIFTWOOD)
    trim.rod(at(-1.6, 2.5), at(1.6, 2.5), 0.7, paints.LANTERN, 2.6)  # gold in her hold
    for along, height, lean, reach in ((-3.4, 18.0, -1.0, 5.0), (5.4, 13.5, 2.5, 3.8)):
        body.rod(at(along, 4), at(along + lean, height), 0.75, paints.DARK_BARK)
        along, yard = along + lean * 0.8 + 0.6, height - 2.4
        (mast, top), swung = at(along, yard), cmath.rect(1, 0.8)
        arm = swung * reach * 1j
        body.rod((mast - arm, top), (mast + arm, top), 0.5, paints.BARK)
        for strip, share in enumerate((0.9, 0.5, 1, 0.7)):
            hung, drop = mast + arm * (strip - 1.5) * 0.48, reach * 1.3 * share
            hem = hung + swung * drop * 0.6, top - drop
            body.rod(hem, (hung, top), 0.15, OLD_SAIL, reach * 0.45, sway=(0.5, 0))
    body.box(*at(-3.1, 16.6), (2.6, 1.4, 0.15), paints.CINDER, sway=(0.25, 0.25))
    site.light(0j, keel + 3, 12, (0.4, 0.95, 0.75), 0.4)
    trim.drum(4.1 + 4.1j, 1.6, 1.4, 1.6, paints.PLANK)


def windmill(site: Site) -> None:
    site.face(1j)
    site.shore(1.6, paints.SAND)
    crag(site, -0.4j, 8.8, 8.4, 3.4, paints.CLIFF, paints.GRASS)
    at = -0.7j
    site.body.drum(at, 3.4, 7, 3.4, paints.STONE)
    site.body.drum(at, 6.8, 6.2, 8, paints.PLASTER)
    site.body.drum(at, 14.8, 5.45, 7, paints.PLASTER)
    site.body.drum(at, 9.5, 8.2, 0.5, paints.PLANK)
    site.body.box(at, 21.8, (4.9, 2.2, 5.2), paints.DARK_BARK)
    site.body.spike(at, 24, 6, 3, paints.BLUE)
    for height, through in ((3.4, 6.5), (11, 5.6), (17, 5)):
        site.trim.box(at, height, (0.9, 1.6, through), paints.LANTERN)
        site.trim.box(at, height + 1.2, (through, 1.1, 0.9), paints.LANTERN)
    hub = at + 3.6j
    site.body.box(hub - 0.4j, 23.1, (1.2, 1.2, 2), paints.RED)
    for quarter in range(4):
        tilt = quarter * math.pi / 2 + 0.5
        site.body.box(hub + 0.2j, 23.7, (0.45, 8.2, 0.4), paints.DARK_BARK, 0, tilt, spin=0.7)
        blade = (paints.PLASTER, paints.RED)[quarter % 2]
        site.body.box(
            hub - quarter * 0.04j, 23.7, (2.1, 7.8, 0.14), blade, 0, tilt + 0.08, spin=0.7
        )
    site.light(at, 6, 10, paints.LAMPLIGHT)
    site.claim(at, 3.4)
    _meadow(site)


def balloon(site: Site) -> None:
    site.shore(1.5, paints.SAND)
    crag(site, -0.8 - 0.8j, 7.4, 7, 2.8, paints.CLIFF, paints.GRASS)
    props.house(site, -2.2 - 2.2j, 2.8, 3, paints.PLASTER, paints.RED)
    site.claim(-2.2 - 2.2j, 2.1)
    at, drift = 1.5 + 1.5j, (0.7, 0.7)
    site.trim.box(at, 2.8, 1, paints.TAR)
    site.body.box(at, 2.8, (0.2, 12, 0.2), paints.DRIFTWOOD, sway=(0, 0.7))
    site.body.box(at, 14.6, (2.3, 1.6, 2.3), paints.PLANK, sway=drift)
    site.body.box(at, 17.2, 0.9, paints.LAVA, sway=drift)
    for corner in around(4, 1.4, math.pi / 4):
        site.trim.rod((at + corner, 16), (at + corner * 1.3, 19), 0.16, paints.TAR, sway=drift)
    silks = [paints.cloth(code, 0.85) for code in ("#f0503f", "#fff3d6", "#ffc23d", "#fff3d6")]
    foot = 18.6
    for layer, (width, height) in enumerate(
        (
            (3.4, 1.3),
            (6, 1.5),
            (8.6, 1.7),
            (10.6, 2),
            (11.4, 2.4),
            (10.2, 1.7),
            (7.8, 1.2),
            (4.4, 0.8),
        )
    ):
        for size in ((width, height, width * 0.62), (width * 0.62, height, width)):
            site.body.box(at, foot, size, silks[layer % 4], sway=drift)
        site.body.box(at, foot, (width * 0.83, height, width * 0.83), silks[layer % 4], sway=drift)
        foot += height
    site.claim(at, 0.8)
    _meadow(site)
