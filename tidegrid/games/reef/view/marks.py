"""What is marked on the sea floor: outlines, facing arcs, paths, slots and the lesson's arrow."""

import cmath
from functools import lru_cache
from itertools import pairwise

import numpy as np

from tidegrid.games.reef.sim import placing
from tidegrid.games.reef.sim.battle import Battle, Edge, Formation, State
from tidegrid.games.reef.sim.ground.field import Field, Patch
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.sim.ranks import slot_offsets
from tidegrid.games.reef.view.lines import Line, Pen
from tidegrid.games.reef.view.palette import EDGE_COLORS
from tidegrid.render import rgba
from tidegrid.ui.style import GOLD

MOST_SLOT_DOTS = 1500
ROUNDING, BOW = 2.6, 0.36  # metres from each corner, and how far a struck edge curves
ARC = tuple(cmath.rect(1, n * cmath.pi / 12) for n in range(-3, 4))
RING = tuple(cmath.rect(1, n * cmath.pi / 10) for n in range(21))


OUTLINE, FACING = Pen(rgba("#fff4dc", 0.9), 3), Pen(rgba("#fff4dc", 0.6), 4)
PATH, ASSAULT = Pen(rgba("#eafcff", 0.7), 2.6, 12), Pen(rgba("#ffb09c", 0.85), 2.8, 12)
GHOST, SLOT = Pen(rgba("#eafcff", 0.45), 2), Pen(rgba("#ffffff", 0.9), 5)
ARROW, BOUNDARY = Pen(GOLD, 7), Pen(rgba("#ffe6b8", 0.9), 3)


def _corners(formation: Formation, at: complex, facing: complex) -> list[complex]:
    """From the front left, clockwise, and back to it."""
    deep, wide = formation.half_depth + 0.7, formation.half_width + 0.7
    return [
        at + facing * complex(x * deep, y * wide)
        for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1))
    ]


def _arc(formation: Formation, at: complex, facing: complex) -> list[complex]:
    bow, wide = min(formation.half_width, 12) * 1.1, formation.half_width / ARC[-1].imag
    return [
        at
        + facing * complex(formation.half_depth + 1.6 + (z.real - ARC[0].real) * bow, z.imag * wide)
        for z in ARC
    ]


def _rounded(corners: list[complex]) -> list[complex]:
    """A closed outline, with a curve of five points in place of each corner."""
    points: list[complex] = []
    for before, corner, after in zip([corners[-2], *corners], corners, corners[1:], strict=False):
        one, other = (
            unit(end - corner) * min(ROUNDING, abs(end - corner) / 2) for end in (before, after)
        )
        points += [corner + one * (1 - n / 4) ** 2 + other * (n / 4) ** 2 for n in range(5)]
    return [*points, points[0]]


def selected(battle: Battle, formation: Formation) -> list[Line]:
    at, facing, velocity = formation.anchor, formation.facing, formation.velocity
    outline = _rounded(_corners(formation, at, facing))
    if formation.foes:  # only round its back, which leaves the fight in view
        lines = [Line(outline[10:20], OUTLINE, velocity)]
    else:
        arc = _arc(formation, at, facing)
        lines = [Line(outline, OUTLINE, velocity), Line(arc, FACING, velocity)]
    path = [at, *(formation.route or ())]
    for leg in formation.legs:
        if leg.target is None:
            lines.append(Line([*path, leg.to], PATH))
            lines.append(Line(_corners(formation, leg.to, leg.facing or facing), GHOST))
            path = [leg.to]
        elif leg.target not in formation.foes:
            lines.append(Line([*path, battle.formations[leg.target].anchor], ASSAULT))
            path = [battle.formations[leg.target].anchor]
    return lines


def previewed(group: list[Formation], stands: list[tuple[complex, complex]]) -> list[Line]:
    lines = []
    for formation, (at, facing) in zip(group, stands, strict=True):
        lines += [
            Line(_corners(formation, at, facing), OUTLINE),
            Line(_arc(formation, at, facing), FACING),
        ]
        if sum(each.count for each in group) <= MOST_SLOT_DOTS:
            stats = formation.sheet.stats
            offsets = (
                slot_offsets(stats, np.arange(formation.count))
                + formation.half_depth
                - stats.spacing / 2
            )
            lines.append(Line((at + facing * offsets).tolist(), SLOT, dotted=True))
    return lines


def struck_edge(formation: Formation, edge: Edge, striker: complex) -> Line:
    corners = _corners(formation, formation.anchor, formation.facing)
    on_left = ((striker - formation.anchor) / formation.facing).imag > 0
    first = {Edge.FRONT: 0, Edge.FLANK: 3 if on_left else 1, Edge.REAR: 2}[edge]
    start, end = corners[first : first + 2]
    bow = [start + (end - start) * complex(n / 6, BOW * n / 6 * (1 - n / 6)) for n in range(7)]
    return Line(bow, Pen(EDGE_COLORS[edge], 6), formation.velocity)


def hovered(formation: Formation) -> Line:
    return Line(_corners(formation, formation.anchor, formation.facing), GHOST, formation.velocity)


def under_attack(battle: Battle) -> list[Line]:
    """A curve along each flank or back that is being struck."""
    return [
        struck_edge(formation, blows.edge, blows.at)
        for formation in battle.formations
        if formation.worst_edge and formation.state is State.STANDING
        for blows in formation.blows.values()
        if blows.solid and blows.edge
    ]


def own_ground(field: Field) -> Line:
    low, high = placing.own_ground(field)
    corners = (low, complex(low.real, high.imag), high, complex(high.real, low.imag), low)
    points = [a + (b - a) * n / 24 for a, b in pairwise(corners) for n in range(24)]
    return Line([*points, low], BOUNDARY)


@lru_cache(maxsize=2)
def current_mark(field: Field) -> complex:
    """The clearest place for it, near the middle."""
    places = (complex(x, y) * field.scale for x in range(-48, 49, 8) for y in (-18, -9, 0, 9))
    ground = field.ground
    labelled = [*ground.outcrops, *ground.kelp, *(Patch(shelf.at, 14) for shelf in ground.shelves)]
    return max(places, key=lambda at: min((patch.gap_to(at) for patch in labelled), default=0))


def current(field: Field) -> list[Line]:
    """Chevrons that point the way that it runs."""
    way = unit(field.ground.current) * 3 * field.scale
    tips = (current_mark(field) + 4j * field.scale + way * n for n in (-1, 0, 1, 2))
    return [Line([tip - way * (0.7 + 0.7j), tip, tip - way * (0.7 - 0.7j)], FACING) for tip in tips]


def arrow(start: complex, end: complex, ring: float, level: float) -> list[Line]:
    """It bows to the right, and stops at a ring round its end."""
    way = end - start
    lines = [Line([end + z * ring for z in RING], Pen(GOLD, 4))]
    if abs(way) > ring + 16:
        tip = end - unit(way * (1 + 0.5j)) * (ring + 2)
        tail = start + unit(way * (1 - 0.5j)) * 9
        shaft = [
            tail + (tip - tail) * complex(n / 16, -0.5 * n / 16 * (1 - n / 16)) for n in range(17)
        ]
        back = unit(shaft[-2] - tip) * 5
        lines += [
            Line(shaft, ARROW),
            Line([tip + back * 1j**0.4, tip, tip + back / 1j**0.4], ARROW),
        ]
    return [line._replace(level=level) for line in lines]
