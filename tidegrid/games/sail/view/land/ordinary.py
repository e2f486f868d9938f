"""Ordinary islands: one of four forms of ground, with its biome's growth and some dressing."""

from collections.abc import Callable

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import HALF, Site, around, on_square
from tidegrid.games.sail.view.models.scenery import Shape
from tidegrid.render import Paint, rgb

# Each form takes the paints of the shore, the rock and the turf, and gives its highest point.
Form = Callable[[Site, Paint, Paint, Paint], complex]


def crag(
    site: Site, at: complex, width: float, depth: float, top: float, rock: Paint, turf: Paint
) -> None:
    """Rock, under a cap of turf that overhangs it a little."""
    site.slab(at, width, depth, top - 0.5, rock)
    site.slab(at, width + 0.3, depth + 0.3, top, turf)


def _cay(site: Site, shore: Paint, rock: Paint, turf: Paint) -> complex:
    site.shore(height := site.between(1.3, 1.7), shore)
    at = site.scatter(1.1)
    site.slab(at, site.between(4.5, 7), site.between(4, 6), height + 0.4, turf)
    return at


def _terraces(site: Site, shore: Paint, rock: Paint, turf: Paint) -> complex:
    site.shore(height := site.between(1.5, 2.1), shore)
    width, depth = site.between(7, 8.6), site.between(5.6, 7)
    height += site.between(1.1, 1.6)
    crag(site, complex(width, depth) / 2 - 4.6 - 4.6j, width, depth, height, rock, turf)
    at = complex(site.between(-2.1, -1.2), -2.3)
    crag(site, at, site.between(3.6, 4.4), 3.6, height + site.between(1.2, 2), rock, turf)
    return at


def _cliff(site: Site, shore: Paint, rock: Paint, turf: Paint) -> complex:
    site.shore(site.between(1.3, 1.8), shore)
    width, depth, top = site.between(6, 7.6), site.between(5, 6.2), site.between(5, 7)
    at = complex(width, depth) / 2 - 4.75 - 4.75j
    site.slab(at + complex(1.6, 1.3), width - 0.6, depth - 0.4, top * 0.55, rock)
    site.slab(at, width, depth, top - 0.6, rock, 1.0)
    site.slab(at, width + 0.35, depth + 0.35, top, turf)
    return at


def _stacks(site: Site, shore: Paint, rock: Paint, turf: Paint) -> complex:
    site.shore(site.between(1.3, 1.7), shore)
    at, top = -1.9 - 1.9j + site.scatter(0.3), site.between(6.5, 8.3)
    site.slab(at, 5.2, 4.9, top * 0.45, rock)
    crag(site, at + site.scatter(0.3), 4, 3.8, top, rock, turf)
    crag(
        site, complex(3.1, site.between(-3, 0)), 2.2, 2.4, top * site.between(0.5, 0.7), rock, turf
    )
    return at


def palm_isle(site: Site) -> None:
    form: Form = site.pick((_cay, _terraces, _cliff, _stacks))
    summit = form(site, paints.SAND, paints.CLIFF, paints.GRASS)
    height = site.between(6.5, 9) - site.height_at(summit) * 0.3
    props.palm(site, summit + site.scatter(0.6), height, site.between(4.4, 5.4))
    roof = site.pick((paints.RED, paints.THATCH, paints.BLUE))
    if not (site.chance(0.8) and props.hut(site, paints.PLASTER, roof)):
        site.pick((props.campfire, props.lantern, props.lantern))(site)
    props.lumps(site, 2, 1.4, (paints.STONE, paints.SHRUB))
    props.flowers(site, 2)
    props.driftwood(site)
    if site.fine:
        props.flowers(site, 2)
        props.tufts(site, 5, 0.9, paints.NEW_LEAVES[2])
        props.lumps(site, 5, 0.5, (paints.STONE, paints.CHALK, paints.CORALS[3]))


def coral_cay(site: Site) -> None:
    form: Form = site.pick((_cay, _terraces, _cliff, _stacks))
    summit = form(site, paints.SAND, paints.CHALK, paints.WHITE_SAND)
    color, others = site.pick(range(4)), (2.9 + 2.9j, -2.6 + 3.1j, 3.1 - 1.8j)
    places = [(summit - 0.4 - 0.4j, site.between(4, 4.8) - site.height_at(summit) * 0.12)]
    places += [(at + site.scatter(0.4), site.between(2.3, 3.1)) for at in others]
    for index, (at, size) in enumerate(places):
        at = on_square(at, size * 0.64)
        props.coral_head(
            site,
            site.body,
            at,
            site.height_at(at),
            size,
            paints.GROWTHS[(color + index // 2 * 3) % 4],
        )
        site.claim(at, size * 0.45)
    red, green, blue = rgb(paints.CORAL_COLORS[color])
    site.light(0j, site.height_at(0j) + 1, 6, (red * 0.7, green * 0.7, blue * 0.7), 0.3)
    props.lumps(site, 2, 1.0, paints.CORALS)
    if site.fine:
        for _ in range(4):
            if spot := site.spot(0.7):
                props.coral_head(site, site.trim, *spot, 1.05, paints.GROWTHS[color])
        props.tufts(site, 3, 0.8, paints.POLYPS[color])


def grove(site: Site) -> None:
    form: Form = site.pick((_cay, _cay, _cay, _terraces, _terraces, _cliff))
    form(site, paints.SAND, paints.MUD, paints.MOSS)
    growth, boughs = site.between(0.8, 1.3), []
    for at, size in zip(around(3, 2.9, site.between(3.5, 4.3)), (1.15, 0.95, 0.78), strict=True):
        height = site.between(4.2, 5.4) * size * growth - site.height_at(at) * 0.15
        boughs.append(props.mangrove(site, at, height, site.between(3.5, 4.2) * size))
    if site.chance(0.7):
        bough, height = site.pick(boughs)
        props.hanging_lantern(
            site, bough, height, site.pick((paints.LANTERN, paints.PAPER_LANTERN))
        )
        site.light(bough, height - 2, 6, paints.LAMPLIGHT)
    else:
        props.lumps(site, 2, 1.3, (paints.SHRUB, paints.REED))
    if site.fine:
        props.flowers(site, 2)
        props.tufts(site, 7, 1.7, paints.REED)
        props.driftwood(site)
        props.lumps(site, 3, 0.9, paints.CANOPIES)


def volcano(site: Site) -> None:
    props.dark_shore(site, height := site.between(1.4, 2.4))
    at, width = -0.9 - 0.9j, 7.8
    for _ in range(site.pick((1, 1, 2, 3))):
        height += site.between(0.7, 1.7)
        site.slab(
            at, width, width - 0.4, height, site.pick((paints.CINDER, paints.RUST, paints.BASALT))
        )
        _lava_fall(site, at + width / 2, height)
        width -= 0.9
    stream = HALF + 0.08 - 3
    site.trim.box(3 + stream / 2 - 0.9j, 0, (stream, site.height_at(4) + 0.07, 1.1), paints.LAVA)
    site.claim(4 - 0.9j, 1.0)
    tall, width = site.between(4.5, 8.5), width + 0.9
    site.body.box(at, height, (width, tall, width), props.CONE, site.angle(), shape=Shape.CONE)
    site.claim(at, width * 0.45)
    site.smoke(at, height + tall, site.between(3, 4.2), heat=1)
    site.light(at, height + tall * 0.45, 12, paints.LAVA_LIGHT, 0.35)
    tallest = site.between(2, 5)
    for index in range(site.pick((2, 3, 4))):  # basalt columns
        column = complex(3.9 - index * 1.45, 3.95 - index % 2 * 0.3)
        size = 1.4, tallest * site.between(0.8, 1) * 0.75**index, 1.4
        site.body.box(column, site.height_at(column), size, (paints.ASH, paints.BASALT)[index % 2])
        site.claim(column, 0.9)
    props.lumps(site, 1, 1.1, (paints.CINDER, paints.RUST))
    if site.fine:
        props.lumps(site, 6, 0.6, (paints.ASH, paints.CINDER, paints.LAVA))
        for _ in range(5):
            if spot := site.spot(0.5):
                site.trim.spike(*spot, 0.7, site.between(1, 2), paints.CINDER, site.angle())


def _lava_fall(site: Site, brink: complex, height: float) -> None:
    """Over a ledge that faces +x."""
    below = site.height_at(brink + 0.2)
    site.trim.box(brink - 0.5, below, (1.2, height - below + 0.06, 0.8), paints.LAVA)


ISLANDS = (palm_isle, coral_cay, grove, volcano)  # by biome
