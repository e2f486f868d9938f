"""What grows and lies on the sea bed. It all stays under the troughs of the swell."""

import cmath
from collections.abc import Callable
from itertools import pairwise

from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.view.land import paints
from tidegrid.games.sail.view.land.site import HALF, Site, around
from tidegrid.games.sail.view.sea.bed import BED_DEPTHS, SHELF_SLOPE, SHORE_DEPTH
from tidegrid.render import Paint

CEILING = -0.55
KELPS = tuple(paints.leaf(code) for code in ("#24704a", "#387a40", "#1c6654"))
SEAGRASSES = tuple(paints.cloth(code) for code in ("#3f9450", "#5a9c48", "#2f8660"))
CURRENT = cmath.rect(1, -0.6)  # all kelp trails this way


def coral_cluster(site: Site) -> None:
    """On every reef tile that has no island. In `fine`, a few of them grow into a bank."""
    centre, first = site.scatter(3.5), site.pick(range(len(paints.REEFS)))
    is_bank = site.fine and site.chance(0.26)
    count, gap, width = (site.pick((7, 9)), 1.65, 2.5) if is_bank else (3, 1.15, 1.8)
    for index, (at, size) in enumerate(_spiral(site, centre, count, gap)):
        paint = paints.REEFS[(first + (index + 1) // 2) % len(paints.REEFS)]
        _reef_head(site, at, width * size, paint, has_lobes=is_bank or (site.fine and not index))


def _reef_head(site: Site, at: complex, width: float, paint: Paint, has_lobes: bool) -> None:
    """It comes as near to the surface as it may, where the water takes least of its color."""
    top, turn = CEILING / site.scale - site.between(0.06, 0.2), site.angle()
    height = 1.3 * width if site.fine else 0.9
    site.bed.box(at, top - height, (width, height, width), paint, turn)
    for out in around(3, width * 0.55, turn) if has_lobes else ():
        side = width * site.between(0.45, 0.65)
        foot = top - height - site.between(0.15, 0.5)
        site.bed.box(at + out, foot, (side, height, side), paint, turn)


def dress_bed(site: Site) -> None:
    """For `fine`: a skirt round an island, or else perhaps a clump."""
    biome = site.world.biomes.item(site.tile)
    if site.world.has_island.item(site.tile):
        _skirt(site, biome)
    elif clump := site.pick(CLUMPS[biome]):
        clump(site, site.scatter(4.5), BED_DEPTHS[biome])


def _skirt(site: Site, biome: int) -> None:
    """On the shelf that slopes away from an island's sides."""
    ceiling, coral = CEILING / site.scale - 0.05, site.pick(paints.REEFS)
    for side in around(4, 1):
        along = site.between(-3.5, 3.5)
        for _ in range(site.pick((0, 0, 3))):
            out = site.between(1.8, 4.4)
            at = side * complex(HALF + out, along + site.between(-1.8, 1.8))
            floor = -(SHORE_DEPTH / site.scale + SHELF_SLOPE * out) - 0.9
            room = ceiling - floor
            if biome == Biome.CORAL:
                _reef_head(site, at, site.between(1, 1.5), coral, has_lobes=True)
            elif biome == Biome.MANGROVE:
                knee = at - side * out * 0.45, ceiling - 0.3
                site.bed.rod((at - side * (out + 0.2), ceiling - 0.25), knee, 0.4, paints.DARK_BARK)
                site.bed.rod((at, floor), knee, 0.4, paints.DARK_BARK)
                _blades(site, at, floor, room, SEAGRASSES)
            elif biome == Biome.OCEAN and site.chance(0.5):
                _blades(site, at, floor, room, SEAGRASSES)
            else:
                rock = paints.STONE if biome == Biome.OCEAN else paints.BASALT
                size = site.between(0.9, 1.9), room * site.between(0.5, 1), site.between(0.9, 1.7)
                site.bed.box(at, floor, size, rock, site.angle())


def _spiral(site: Site, centre: complex, count: int, gap: float) -> list[tuple[complex, float]]:
    """The places of a clump, each with its size: 1 in the middle, and less towards the edge."""
    turn = site.angle()
    return [
        (
            centre + cmath.rect(gap * index**0.5, turn + index * 2.4) + site.scatter(gap * 0.25),
            1 - 0.55 * index / count,
        )
        for index in range(count)
    ]


def _blades(site: Site, at: complex, floor: float, height: float, of: tuple[Paint, ...]) -> None:
    paint = site.pick(of)
    for out in around(3, 0.4, site.angle()):
        tall = height * site.between(0.6, 0.9)
        site.bed.box(at + out, floor, (0.2, tall, 0.6), paint, cmath.phase(out), 0.3, sway=(0, 0.4))


def _seagrass(site: Site, centre: complex, depth: float) -> None:
    for at, size in _spiral(site, centre, site.pick((7, 10, 14)), 0.85):
        _blades(site, at, -depth, (depth + CEILING) * size, SEAGRASSES)


def _kelp(site: Site, centre: complex, depth: float) -> None:
    """Ribbons that rise, and then trail in the current well under the surface."""
    for root, size in _spiral(site, centre, site.pick((4, 6)), 1.7):
        paint, height = site.pick(KELPS), (depth - 1.6) * size**0.2
        bend = site.between(-0.5, 0.5)
        path = (0, 0), (0.7, 0.6), (2 + bend * 1j, 0.87), (3.8 - bend * 1j, 0.97), (5.6, 1)
        joints = [(root + CURRENT * out * size, height * up - depth) for out, up in path]
        for index, (start, end) in enumerate(pairwise(joints)):
            sway, width = (index**2 * 0.05, (index + 1) ** 2 * 0.05), (0.25, 0.45, 0.55, 0.3)[index]
            site.bed.rod(start, end, 0.08, paint, width, sway=sway)


def _boulders(site: Site, centre: complex, depth: float) -> None:
    for at, size in _spiral(site, centre, site.pick((3, 5)), 1.9):
        width, height = 3.2 * size**2, (depth + CEILING - 0.3) * size * site.between(0.5, 0.75)
        turn = site.angle()
        site.bed.box(at, -depth, (width, height, width * 0.85), paints.STONE, turn)
        site.bed.box(at, height - depth, (width * 0.7, 0.2, width * 0.6), paints.MOSS, turn)


def _sunken_log(site: Site, centre: complex, depth: float) -> None:
    way = cmath.rect(1, site.angle())
    site.bed.rod((centre - way * 3, 0.2 - depth), (centre + way * 3, 1 - depth), 1, paints.BARK)
    site.bed.rod((centre, 0.6 - depth), (centre + way * (1.5 + 2j), 1.6 - depth), 0.5, paints.BARK)
    for at, size in _spiral(site, centre - way * 2, 5, 1.1):
        _blades(site, at, -depth, (depth + CEILING) * size, SEAGRASSES)


def _columns(site: Site, centre: complex, depth: float) -> None:
    turn = site.angle()
    for at, size in _spiral(site, centre, site.pick((4, 7)), 0.95):
        height = (depth + CEILING - 0.1) * size * site.between(0.75, 1)
        site.bed.box(
            at, -depth, (1.45, height, 1.45), site.pick((paints.BASALT, paints.CINDER)), turn
        )


def _hot_vent(site: Site, centre: complex, depth: float) -> None:
    for at, size in _spiral(site, centre, site.pick((2, 4)), 2):
        height, turn = (depth + CEILING - 0.5) * size * 0.85, site.angle()
        site.bed.box(at, -depth, (2.6 * size, height * 0.5, 2.6 * size), paints.CINDER, turn)
        site.bed.box(at, -depth, (1.5 * size, height, 1.5 * size), paints.RUST, turn + 0.4)
        site.bed.box(at, height - depth, (0.9 * size, 0.25, 0.9 * size), paints.LAVA, turn + 0.4)
    site.light(centre, -1.5, 8, paints.LAVA_LIGHT, 0.4)


Clump = Callable[[Site, complex, float], None]
# By biome. The gaps leave clear sand. Reefs have their clusters.
CLUMPS: tuple[tuple[Clump | None, ...], ...] = (
    (_kelp, _kelp, _boulders, *[None] * 12),
    (None,),
    (_seagrass, _seagrass, _seagrass, _sunken_log, _boulders, None, None, None),
    (_columns, _columns, _hot_vent, _hot_vent, None, None, None),
)
