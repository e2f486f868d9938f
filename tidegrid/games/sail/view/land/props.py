"""The plants and small things that islands and landmarks share."""

import cmath
from collections.abc import Sequence

from tidegrid.games.sail.view.land import paints
from tidegrid.games.sail.view.land.site import Pen, Site, around, on_square
from tidegrid.games.sail.view.models.scenery import Shape
from tidegrid.render import Paint

# These two shapes have colors of their own.
CONE, FRONDS = Paint((1.0, 1.0, 1.0)), Paint((1.0, 1.0, 1.0), translucency=0.3)


def dark_shore(site: Site, height: float) -> None:
    """Volcanic rock, on a thin pale ledge that parts it from the dark water."""
    site.shore(0.7, paints.PUMICE)
    site.slab(0j, 9.4, 9.4, height, paints.LAVA_ROCK)


def palm(site: Site, at: complex, height: float, spread: float) -> None:
    foot = site.height_at(at)
    lean = on_square(at + cmath.rect(height * site.between(0.12, 0.3), site.angle()), 1.8) - at
    joints = [(at + lean * up**2, foot + height * up - 0.15) for up in (0, 0.4, 0.72, 1)]
    for index in range(3):
        site.body.rod(joints[index], joints[index + 1], 1.0 - 0.12 * index, paints.BARK)
    crown, top = joints[-1]
    site.trim.box(crown, top - 0.7, (1.3, 0.95, 1.3), paints.TAR, site.angle())
    site.body.box(crown, top + 0.2, spread, FRONDS, site.angle(), shape=Shape.FRONDS)
    site.claim(at, 0.7)


def mangrove(site: Site, at: complex, height: float, width: float) -> tuple[complex, float]:
    """Gives a point under the outer edge of its canopy."""
    foot, kind, turn = site.height_at(at), site.pick((0, 1, 2)), site.between(-0.2, 0.2)
    crown, top = on_square(at * 1.15, width * 0.58), foot + height
    site.body.rod((at, foot + 1.0), (crown, top + 0.2), 0.8, paints.DARK_BARK)
    for root in around(3 if site.fine else 2, 1.3, site.angle()):
        end = on_square(at + root, 0.5)
        site.trim.rod((end, site.height_at(end) - 0.3), (at, foot + 1.9), 0.45, paints.DARK_BARK)
    depth = width * site.between(0.45, 0.65)
    site.body.box(crown, top, (width, depth, width), paints.CANOPIES[kind], turn, sway=(0.04, 0.12))
    tuft, size = crown + site.scatter(width * 0.16), (width * 0.6, width * 0.26, width * 0.55)
    site.body.box(tuft, top + depth, size, paints.NEW_LEAVES[kind], turn, sway=(0.12, 0.17))
    site.claim(at, 1.0)
    return on_square(crown + crown / abs(crown) * width * 0.5, 0.5), top


def coral_head(
    site: Site, pen: Pen, at: complex, foot: float, size: float, of: tuple[Paint, Paint]
) -> None:
    """One of four growths, about `size` across and no more than 1.6 times that high."""
    (paint, tips), turn = of, site.angle()
    aside, growth = cmath.rect(size, turn), site.pick(("brain", "fork", "table", "pipes"))

    def put(out: complex, up: float, width: float, height: float, depth: float, of: Paint) -> None:
        sides = width * size, height * size, depth * size
        pen.box(at + aside * out, foot + up * size, sides, of, turn)

    if growth == "brain":
        put(0, 0, 0.85, 0.6, 0.85, paint)
        put(0.04, 0.6, 0.55, 0.22, 0.55, tips)
    elif growth == "fork":
        put(0, 0, 0.34, 1.55, 0.34, paint)
        put(0, 0.45, 1.1, 0.26, 0.28, paint)
        put(0.42, 0.7, 0.26, 0.55, 0.28, tips)
        put(-0.42, 0.7, 0.26, 0.32, 0.28, tips)
    elif growth == "table":
        put(0, 0, 0.36, 0.7, 0.36, paint)
        put(0, 0.7, 0.9, 0.2, 0.9, paint)
        put(0.1 + 0.1j, 0.9, 0.45, 0.2, 0.45, tips)
    else:
        put(-0.2, 0, 0.38, 1.35, 0.38, paint)
        put(0.2 + 0.18j, 0, 0.36, 0.9, 0.36, paint)
        put(0.18 - 0.22j, 0, 0.32, 0.55, 0.32, tips)


def house(site: Site, at: complex, foot: float, width: float, wall: Paint, roof: Paint) -> None:
    """Its eaves are 1.3 times as wide. One bar through each pair of walls makes four windows."""
    height = width * 0.75
    site.body.box(at, foot, (width, height, width), wall)
    site.body.spike(at, foot + height, width * 1.3, width * 0.6, roof)
    pane, through = width * 0.3, width + 0.12
    site.trim.box(at, foot + height * 0.3, (through, pane, pane), paints.LANTERN)
    site.trim.box(at, foot + height * 0.3, (pane, pane, through), paints.LANTERN)
    site.light(at, foot + height * 0.6, 2 + width * 1.4, paints.LAMPLIGHT)


def hut(site: Site, wall: Paint, roof: Paint) -> bool:
    """Whether there was room for one."""
    if spot := site.spot(1.75):
        house(site, *spot, 2.6, wall, roof)
    return bool(spot)


def lantern(site: Site) -> None:
    if spot := site.spot(0.55):
        at, foot = spot
        site.trim.box(at, foot, (0.28, 2.1, 0.28), paints.TAR)
        site.trim.box(at, foot + 2.1, 0.8, paints.LANTERN)
        if site.fine:
            site.trim.spike(at, foot + 2.9, 1.1, 0.45, paints.TAR)
        site.light(at, foot + 2.4, 5.5, paints.LAMPLIGHT)


def campfire(site: Site) -> None:
    if spot := site.spot(0.9):
        at, foot = spot
        site.trim.box(at, foot, (1.3, 0.3, 1.3), paints.CINDER, site.angle())
        site.trim.box(at, foot + 0.3, (0.6, 0.7, 0.6), paints.LAVA, site.angle(), sway=(0, 0.15))
        site.light(at, foot + 1, 5.5, paints.LAVA_LIGHT, 0.4)
        site.smoke(at, foot + 1, 1.5)


def lumps(site: Site, count: int, size: float, choices: Sequence[Paint]) -> None:
    """Boulders or shrubs. In `fine`, a smaller one leans on each."""
    for _ in range(count):
        width = size * site.between(0.7, 1.25)
        if spot := site.spot(width * 0.72):
            (at, foot), paint, turn = spot, site.pick(choices), site.angle()
            site.trim.box(at, foot, (width, width * site.between(0.55, 0.95), width), paint, turn)
            if site.fine:
                beside = on_square(at + cmath.rect(width * 0.55, turn + 0.5), width * 0.4)
                site.trim.box(beside, foot, width * 0.5, paint, turn + 0.4)


def driftwood(site: Site) -> None:
    if spot := site.spot(1.1):
        site.trim.box(*spot, (2.2, 0.42, 0.45), paints.DRIFTWOOD, site.angle())


def flowers(site: Site, count: int) -> None:
    """A bush in bloom."""
    if spot := site.spot(0.85):
        (at, foot), paint = spot, site.pick(paints.FLOWERS)
        site.trim.box(at, foot, (1.3, 0.7, 1.3), paints.SHRUB, turn := site.angle())
        for out in around(count * 2 if site.fine else count, 0.5, turn):
            site.trim.box(at + out, foot + 0.55 + out.real * 0.25, 0.42, paint, turn)


def tufts(site: Site, count: int, height: float, paint: Paint) -> None:
    """Clumps of grass or reeds."""
    for _ in range(count):
        if spot := site.spot(0.5):
            for out in around(3, 0.24, site.angle()):
                size = 0.2, height * site.between(0.6, 1.2), 0.2
                site.trim.box(spot[0] + out, spot[1], size, paint, sway=(0, 0.12 * height))


def hanging_lantern(site: Site, at: complex, height: float, glass: Paint) -> None:
    """It hangs down from that height."""
    site.trim.box(at, height - 1.9, (0.9, 1.1, 0.9), glass, sway=(0.16, 0.1))
    site.trim.box(at, height - 0.8, (0.14, 1, 0.14), paints.TAR, sway=(0.1, 0.04))
