"""The landmarks of the volcanic sea."""

import cmath
import math

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import Site, around
from tidegrid.games.sail.view.models.scenery import Shape
from tidegrid.render import Paint, rgb

TUFF = paints.stone("#9a8d8c")


def great_volcano(site: Site) -> None:
    site.shore(2.2, paints.BASALT)
    foot, rocks = 2.2, (paints.CINDER, paints.RUST, paints.BASALT)
    for layer, (width, height) in enumerate(((9.6, 2.6), (9.0, 2.2))):
        site.slab(0j, width, width, foot + height, rocks[layer])
        for index, side in enumerate(around(4, width / 2 - 0.6)):
            at = side * complex(1, 0.3 - index % 2 * 0.55)
            site.body.box(
                at,
                0,
                (2.1 - layer * 0.6, foot + height + 0.08, 1.3),
                paints.LAVA,
                cmath.phase(side),
            )
        foot += height
    site.body.box(0j, foot - 1, (10.2, 20, 10.2), props.UNPAINTED, shape=Shape.CONE)
    for index, at in enumerate(around(4, 3.9, math.pi / 4)):
        tall = (9, 5.5, 11.5, 7)[index]
        site.body.box(at, foot, (4.2, tall, 4.2), props.UNPAINTED, index * 2, shape=Shape.CONE)
    for index, tooth in enumerate(around(5, 2)):
        site.trim.spike(tooth, foot + 18.2, 1.1, 2 + index % 3 * 0.6, paints.CINDER, index)
    site.body.box(0j, foot + 18, (1.5, 2.6, 1.5), paints.LAVA, 0.5, sway=(0, 0.3))
    site.smoke(0j, foot + 19.5, 9.5, heat=1.6)
    for side in around(2, 5, 0.3):
        site.smoke(side, 0.3, 2.6)
    site.light(0j, 6, 36, (1.7, 0.8, 0.3), 0.35)


def watcher(site: Site) -> None:
    site.face(1j)
    site.shore(1.8, paints.BASALT)
    site.slab(-0.5j, 8.8, 7.8, 3.2, paints.CINDER)
    body, trim = site.body, site.trim
    body.box(-1j, 3.2, (7.8, 4.4, 5.2), TUFF)
    body.box(-0.8j, 7.6, (5.8, 13, 5.2), TUFF)
    body.box(1.9j, 8.2, (5.2, 2.3, 1.8), TUFF)  # chin
    body.box(2j, 11.1, (3.8, 0.6, 1.5), paints.ASH)  # lip
    body.rod((2.7j, 12.6), (1.7j, 17.8), 1.7, TUFF, 1.7)  # nose
    body.box(1.9j, 17.7, (6.1, 1.2, 1.1), paints.ASH)  # brow
    for side in (-1, 1):
        body.box(1.8 * side + 1.9j, 15.6, (1.5, 1.3, 0.6), paints.LAVA)
        body.box(3.2 * side - 0.8j, 11.5, (0.8, 6.4, 1.5), paints.ASH)
        trim.box(2.1 * side + 1.8j, 12.4, (0.35, 3.2, 0.2), paints.LAVA)
        brazier = 3.8 * side + 4j
        trim.box(brazier, 1.8, (1.4, 2, 1.4), paints.ASH)
        trim.box(brazier, 3.8, (0.9, 1.1, 0.9), paints.LAVA, 0.6, sway=(0, 0.2))
        site.smoke(brazier, 4.8, 1.7, heat=1)
    body.drum(-0.8j, 20.6, 6.8, 2.8, paints.stone("#b9563a"))
    body.drum(-0.8j, 23.4, 3.6, 1.2, paints.RUST)
    trim.box(-2.6 - 1.8j, 7.6, (2.5, 0.3, 3), paints.MOSS)
    site.light(4j, 8, 24, paints.LAVA_LIGHT, 0.35)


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
    site.face(1j)
    site.shore(1.6, paints.BASALT)
    sulphur = paints.stone("#e3c04a")
    for row in range(4):
        for column in range(4 - row % 2):
            at = complex((column - 1.5 + row % 2 / 2) * 2.4, row * 2.3 - 3.45)
            height = (27 - row * 7) * (1 - abs(at.real) * 0.09) * site.between(0.85, 1.1)
            site.body.drum(at, 1.6, 2.8, height, (paints.BASALT, paints.ASH)[(row + column) % 2])
            is_lit = (row + column * 2) % 3 != 1
            site.trim.box(at, 1.6 + height, (1.4, 0.15, 1.4), paints.LAVA if is_lit else sulphur)
            site.trim.box(at + 1.1j, height - 1.4, (0.6, 1.4, 0.3), paints.LAVA)
            if row == 0 and column in (1, 2):
                site.smoke(at, 1.6 + height, 3.2)
    site.light(3j, 7, 24, paints.LAVA_LIGHT, 0.35)
