"""The landmarks of the volcanic sea."""

import cmath
import math

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import Site, around
from tidegrid.games.sail.view.models.scenery import Shape
from tidegrid.render import Paint, Point, rgb

TUFF, MOUNTAIN = paints.stone("#b3a7a2"), paints.stone("#62535b")


def great_volcano(site: Site, other: Site) -> None:
    """One mountain on two islands, with a cave between them that a boat can sail through."""
    roof, rocks = 11.3, (MOUNTAIN, paints.ASH, paints.stone("#715a5c"))  # in the world's units
    for each in (site, other):
        each.shore(1.8, paints.BASALT)
        top = (roof + 1) / each.scale
        each.slab(0j, 8, 8, top, MOUNTAIN)
        for index, corner in enumerate(around(4, 4.3, math.pi / 4)):
            size = 3.6, top * each.between(0.3, 0.9), 3.6
            each.body.box(corner, 1.8, size, rocks[index % 3])
        for index, side in enumerate(around(4, 4)):
            width = 1.4 - index % 2 * 0.7
            each.body.box(side, 1.8, (0.5, top - 1.8, width), paints.LAVA, cmath.phase(side))
            each.trim.box(side * 1.13, 0, (1.1, 1.95, width + 0.6), paints.LAVA, cmath.phase(side))
        each.light(0j, 3, 24, paints.LAVA_LIGHT, 0.35)
    span, unit = site.from_world(other.centre), 1 / site.scale
    turn, length = cmath.phase(span), abs(span) * site.scale

    def put(along: float, aside: float, foot: float, size: Point, paint: Paint) -> None:
        at, (x, y, z) = span * complex(along, aside / length), size
        shape = Shape.CONE if paint is props.CONE else Shape.BLOCK
        site.body.box(at, foot * unit, (x * unit, y * unit, z * unit), paint, turn, shape=shape)

    for index in range(9):  # the cave's vault, in ragged courses
        along = index / 8 * 1.14 - 0.07
        rise = max(math.sin(along * math.pi), 0)
        foot, top = roof + 4.2 * rise**3, roof + 2.6 + 4 * rise + site.between(0, 1.5)
        depth = 9.5 + 7.5 * rise + site.between(-1, 1)
        put(
            along,
            site.between(-0.7, 0.7),
            foot,
            (length / 6.4, top - foot, depth),
            rocks[index % 3],
        )
    put(0.5, 0, roof + 4.6, (length + 2, 15, 17.5), props.CONE)
    put(0.05, 0.5, roof + 2, (11, 9, 10.5), props.CONE)
    put(0.97, -0.5, roof + 2, (10, 6.5, 10), props.CONE)
    for out in around(5, 1.4 * unit):  # a fountain in the crater
        size = unit, site.between(1.5, 4) * unit, unit
        site.trim.box(span / 2 + out, (roof + 19) * unit, size, paints.LAVA, sway=(0, 0.35))
    site.smoke(span / 2, (roof + 20) * unit, 8.5 * unit, heat=1.4)
    site.smoke(span * 0.05, (roof + 11) * unit, 3 * unit, heat=1)


def watcher(site: Site) -> None:
    """A head with a face on each side, and a fire on its crown."""
    site.face(1j)
    site.shore(1.8, paints.BASALT)
    site.slab(0j, 8.8, 8.8, 3.2, paints.CINDER)
    body, trim = site.body, site.trim
    body.box(0j, 3.2, (5.4, 2, 4.6), paints.ASH)
    body.box(0j, 5.2, (7.4, 13, 5), TUFF)
    for ahead in (1j, -1j):
        body.box(ahead * 3.2, 5.4, (6.2, 2.2, 2.6), TUFF)  # chin
        trim.box(ahead * 3, 7.6, (4.2, 0.7, 1.9), paints.CINDER)  # mouth
        body.box(ahead * 3, 8.3, (5, 0.7, 2), TUFF)
        body.rod((ahead * 3.7, 10.3), (ahead * 2.2, 15.6), 2, TUFF, 1.9)  # nose
        trim.box(ahead * 2.6, 16.2, (7.6, 0.9, 0.7), paints.ASH)  # brow
        for side in (-2.3, 2.3):
            body.box(side + ahead * 2.7, 13, (1.9, 1.6, 1.1), paints.LAVA)
    for side in (-4.1, 4.1):
        body.box(side, 9, (0.9, 6.6, 1.7), paints.ASH)  # ear
    body.drum(0j, 18.2, 5, 1.8, paints.stone("#b9563a"))
    body.box(0j, 20, (2.4, 0.8, 2.4), paints.LAVA, 0.4)
    trim.box(0j, 20.8, (1.2, 1.6, 1.2), paints.LAVA, 1.0, sway=(0, 0.3))
    trim.box(-2.8 - 1.2j, 18.2, (1.9, 0.3, 2.6), paints.MOSS)
    site.smoke(0j, 21.5, 3.4, heat=1)
    site.light(0j, 1, 20, paints.LAVA_LIGHT, 0.35)


def crystals(site: Site) -> None:
    site.shore(1.8, paints.BASALT)
    site.slab(0j, 8, 7.6, 3.2, paints.CINDER)
    gems = [
        Paint(rgb(code), emissive=0.3, night_emissive=0.85, base_shade=0.45)
        for code in ("#b877ff", "#ff7ad9", "#8f8cff")
    ]
    spires = [(0j, 0.8 + 0.4j, 25.0, 3.3)]
    spires += [
        (way * 1.7, way * 3.7, site.between(11, 19), 2.1) for way in around(4, 1, math.pi / 4)
    ]
    spires += [(way * 2.8, way * 3.9, site.between(5, 7.5), 1.3) for way in around(4, 1)]
    for index, (root, top, height, width) in enumerate(spires):
        gem, onward = gems[index % 3], width * 1.4 / (height - 2)
        site.body.rod((root, 2), (top, height), width, gem)
        point = Paint(gem.color, emissive=0.5, night_emissive=1.1)
        tip = top + (top - root) * onward, height + width * 1.4
        site.body.rod((top, height), tip, width, point, shape=Shape.SPIKE)
        site.claim(root, width * 0.6)
    for _ in range(12 if site.fine else 4):
        if spot := site.spot(0.5):
            site.trim.spike(*spot, 0.7, site.between(1, 2.4), site.pick(gems), site.angle())
    site.light(0j, 5, 28, (1.0, 0.6, 1.4), 0.25)


def organ(site: Site) -> None:
    """Ranks of pipes, which fall away from the tallest in a spiral."""
    site.shore(1.6, paints.BASALT)
    rocks, sulphur = (TUFF, paints.stone("#8d8299"), paints.ASH), paints.sand("#f2cf45")
    pipes = [0j, *around(6, 2.35), *around(4, 5, math.pi / 4)]
    for index, at in enumerate(pipes):
        height = 25 * 0.86**index + site.between(-0.5, 0.5)
        site.body.drum(at, 1.6, 3, height, rocks[index % 3])
        top = paints.LAVA if index % 2 == 0 else sulphur
        site.trim.box(at, 1.4 + height, (1.6, 0.5, 1.6), top, index)
        if index in (0, 2, 4):
            site.smoke(at, 1.9 + height, 3)
    site.light(0j, 7, 22, paints.LAVA_LIGHT, 0.35)
