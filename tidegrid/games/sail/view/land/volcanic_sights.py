"""The landmarks of the volcanic sea."""

import cmath
import math
from dataclasses import replace

from tidegrid.games.sail.view.land import paints, props
from tidegrid.games.sail.view.land.site import Site, around
from tidegrid.render import Detail, Paint, rgb

TUFF, MOUNTAIN = paints.stone("#b3a7a2"), paints.stone("#6c5c66")


def great_volcano(site: Site) -> None:
    """A steep mountain of stepped courses, with a river of lava down each side."""
    props.dark_shore(site, foot := 1.6)
    rocks, body = (MOUNTAIN, paints.stone("#86666a"), MOUNTAIN, paints.ASH), site.body
    rivers = [0.0] * 4
    for course, width in enumerate((9.6, 8.7, 7.7, 6.7, 5.7, 4.8, 4.0)):
        height, rock = 2.3 + course * 0.12, rocks[course % 4]
        # Two slabs make a cross, and the shoulders in its corners round it off.
        body.box(0j, foot, (width, height, width * 0.62), rock)
        body.box(0j, foot, (width * 0.62, height, width), rock)
        body.box(0j, foot, (width * 0.84, height * site.between(0.45, 0.75), width * 0.84), rock)
        for index, side in enumerate(around(4, 1)):
            if course >= index % 2 * 3:  # two of them run dry half way down
                rivers[index] = rivers[index] * 0.5 + site.between(-0.55, 0.55)
                size = 0.8, height + 0.12, 0.55 + course * 0.1
                at = side * complex(width / 2 - 0.28, rivers[index])
                body.box(at, foot, size, paints.LAVA, cmath.phase(side))
        foot += height
    body.box(0j, foot, (3.1, 0.7, 3.1), paints.LAVA)
    for corner in around(4, 1.85, math.pi / 4):  # the crater's horns
        body.box(corner, foot - 2, (1.1, site.between(2.6, 3.5), 1.1), paints.RUST)
    for out in around(5, 0.8):  # a fountain
        size = 0.6, site.between(2.5, 5.5), 0.6
        site.trim.box(out, foot, size, paints.LAVA, sway=(0, 0.35))
    site.smoke(0j, foot + 2, 8.5, heat=1.4)
    site.light(0j, 6, 13, paints.LAVA_LIGHT, 0.35)


def watcher(site: Site) -> None:
    """A head with a face on each side, and a fire on its crown."""
    site.face(1j)
    props.dark_shore(site, 1.8)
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
    site.light(0j, 1, 12, paints.LAVA_LIGHT, 0.35)


def crystals(site: Site) -> None:
    props.dark_shore(site, 1.8)
    site.slab(0j, 8, 7.6, 3.2, paints.CINDER)
    gems = [
        Paint(rgb(code), Detail.ROCK, emissive=0.25, night_emissive=0.75, base_shade=0.72)
        for code in ("#b877ff", "#ff7ad9", "#8f8cff")
    ]
    spires = [(0j, 0.8 + 0.4j, 25.0, 3.3)]
    spires += [
        (way * 1.7, way * 3.5, site.between(11, 19), 2.1) for way in around(4, 1, math.pi / 4)
    ]
    spires += [(way * 2.8, way * 3.7, site.between(5, 7.5), 1.3) for way in around(4, 1)]
    for index, (root, top, height, width) in enumerate(spires):
        gem = gems[index % 3]
        point = replace(gem, color=rgb(("#dcbcff", "#ffc0ee", "#c8c8ff")[index % 3]), emissive=0.5)
        steps = (0, 0.38, 0.66, 0.86, 0.96, 1.04)
        joints = [(root + (top - root) * up, 2 + height * up) for up in steps]
        for step, girth in enumerate((0.86, 1.08, 0.86, 0.58, 0.28)):
            pen = site.trim if step > 2 and height < 10 else site.body
            pen.rod(joints[step], joints[step + 1], width * girth, point if step > 2 else gem)
        site.claim(root, width * 0.6)
    for _ in range(12 if site.fine else 4):
        if spot := site.spot(0.5):
            site.trim.box(*spot, (0.6, site.between(1, 2.4), 0.6), site.pick(gems), site.angle())
    site.light(0j, 5, 16, (1.0, 0.6, 1.4), 0.25)


def organ(site: Site) -> None:
    """Ranks of pipes, which fall away from the tallest in a spiral."""
    props.dark_shore(site, 1.6)
    rocks, sulphur = (TUFF, paints.stone("#8d8299"), paints.ASH), paints.sand("#f2cf45")
    pipes = [0j, *around(6, 2.35), *around(4, 5, math.pi / 4)]
    for index, at in enumerate(pipes):
        height = 25 * 0.86**index + site.between(-0.5, 0.5)
        site.body.drum(at, 1.6, 3, height, rocks[index % 3])
        top = paints.LAVA if index % 2 == 0 else sulphur
        site.trim.box(at, 1.4 + height, (1.6, 0.5, 1.6), top, index)
        if index in (0, 2, 4):
            site.smoke(at, 1.9 + height, 3)
    site.light(0j, 7, 13, paints.LAVA_LIGHT, 0.35)
