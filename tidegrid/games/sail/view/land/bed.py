"""What grows and lies on the sea bed. It all stays under the troughs of the swell."""

import cmath
from collections.abc import Callable

from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import HALF, Site, around
from tidegrid.games.sail.view.sea.bed import BED_DEPTHS, SHELF_SLOPE, SHORE_DEPTH
from tidegrid.render import Paint, rgb

CEILING = -0.55
KELPS = tuple(paints.cloth(code) for code in ("#8fc23c", "#d0c045", "#4fb05a"))
SEAGRASSES = tuple(paints.cloth(code) for code in ("#74d65c", "#b0e05c", "#45c078"))
VIOLET = paints.coral("#a97bff", 1.0)


def coral_cluster(site: Site) -> None:
    """Just under the surface, on every reef tile that has no island."""
    at, color, turn = site.scatter(4.5), site.pick(range(4)), site.angle()
    for index, offset in enumerate((0j, 1.7 + 0.5j, 0.2 - 1.6j)):
        width, top = site.between(1.6, 2.1) * (1 - index * 0.18), CEILING - index * 0.2 - 0.05
        foot = -BED_DEPTHS[Biome.CORAL] if site.fine else top - 0.9
        paint = (paints.POLYPS if index == 2 else paints.CORALS)[(color + index) % 4]
        site.bed.box(
            at + offset * cmath.rect(1, turn), foot, (width, top - foot, width), paint, turn
        )
    if site.fine:
        _coral_garden(site, at, BED_DEPTHS[Biome.CORAL])


def dress_bed(site: Site) -> None:
    """For `fine`: a skirt round an island, or else perhaps a clump."""
    biome = site.world.biomes.item(site.tile)
    if site.world.has_island.item(site.tile):
        _skirt(site, biome)
    elif clump := site.pick(CLUMPS[biome]):
        clump(site, site.scatter(4.5), BED_DEPTHS[biome])


def _skirt(site: Site, biome: int) -> None:
    """On the shelf that slopes away from an island's sides."""
    ceiling = CEILING / site.scale - 0.05
    for side in around(4, 1):
        along = site.between(-3.5, 3.5)
        for _ in range(site.pick((0, 3, 5))):
            out = site.between(1.8, 4.4)
            at = side * complex(HALF + out, along + site.between(-1.8, 1.8))
            floor = -(SHORE_DEPTH / site.scale + SHELF_SLOPE * out) - 0.9
            room = ceiling - floor
            if biome == Biome.CORAL:
                props.coral_head(site, site.bed, at, floor, room / 1.6, site.pick(range(4)))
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


def _coral_garden(site: Site, centre: complex, depth: float) -> None:
    """A bank that is mostly of one color: broad plates and domes, with fingers at its edge."""
    if not (count := site.pick((0, 0, 10, 16, 24))):
        return
    color, room = site.pick(range(4)), depth + CEILING - 0.05
    for at, size in _spiral(site, centre, count, 1.4)[2:]:
        shade, turn = (color + site.pick((0, 0, 0, 0, 1, 3))) % 4, site.angle()
        if site.chance(0.12):
            _blades(site, at, -depth, room, (VIOLET,))
        elif site.chance(size - 0.2):
            width, height = (
                3.3 * size * site.between(0.75, 1),
                room * size * site.between(0.7, 0.85),
            )
            site.bed.box(at, -depth, (width, height, width), paints.CORALS[shade], turn)
            cap = width * 0.55, 0.35, width * 0.55
            site.bed.box(at + site.scatter(0.3), height - depth, cap, paints.POLYPS[shade], turn)
        else:
            props.coral_head(site, site.bed, at, -depth, room / 1.6, shade)
    red, green, blue = rgb(paints.CORAL_COLORS[color])
    site.light(centre, -1, 13, (red * 0.7, green * 0.7, blue * 0.7), 0.4)


def _seagrass(site: Site, centre: complex, depth: float) -> None:
    for at, size in _spiral(site, centre, site.pick((12, 20, 28)), 0.85):
        _blades(site, at, -depth, (depth + CEILING) * size, SEAGRASSES)


def _kelp(site: Site, centre: complex, depth: float) -> None:
    for at, size in _spiral(site, centre, site.pick((8, 13)), 1.2):
        paint, step = site.pick(KELPS), (depth + CEILING - 0.8) * size**0.25 / 5
        for joint in range(5):
            foot, sway = joint * step - depth, (joint**2 * 0.04, (joint + 1) ** 2 * 0.04)
            site.bed.box(at, foot, (0.28, step, 0.28), paint, sway=sway)
            if joint > 1:
                leaf, turn = (0.12, site.between(1.6, 2.4), 1.0), site.angle()
                site.bed.box(
                    at, foot + step - 0.3, leaf, paint, turn, 1.2, sway=(sway[1], sway[1] + 0.3)
                )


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
    for at, size in _spiral(site, centre, site.pick((7, 12)), 0.95):
        height = (depth + CEILING - 0.1) * size * site.between(0.75, 1)
        site.bed.box(at, -depth, (1.45, height, 1.45), site.pick((paints.ASH, paints.STONE)), turn)


def _hot_vent(site: Site, centre: complex, depth: float) -> None:
    for at, size in _spiral(site, centre, site.pick((2, 4)), 2):
        height, turn = (depth + CEILING - 0.5) * size * 0.85, site.angle()
        site.bed.box(at, -depth, (2.6 * size, height * 0.5, 2.6 * size), paints.CINDER, turn)
        site.bed.box(at, -depth, (1.5 * size, height, 1.5 * size), paints.RUST, turn + 0.4)
        site.bed.box(at, height - depth, (0.9 * size, 0.25, 0.9 * size), paints.LAVA, turn + 0.4)
    site.light(centre, -1.5, 11, paints.LAVA_LIGHT, 0.4)


Clump = Callable[[Site, complex, float], None]
# By biome. The gaps leave clear sand. Reefs have their gardens round their clusters.
CLUMPS: tuple[tuple[Clump | None, ...], ...] = (
    (_kelp, _kelp, _boulders, *[None] * 12),
    (_seagrass, *[None] * 6),
    (_seagrass, _seagrass, _seagrass, _sunken_log, _boulders, None, None, None),
    (_columns, _columns, _hot_vent, _hot_vent, None, None, None),
)
