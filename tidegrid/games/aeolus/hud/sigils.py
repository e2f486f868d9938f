"""The HUD's icons."""

import cmath
from functools import cache
from itertools import pairwise

from tidegrid.games.aeolus.sim.map.pieces import CELLS, Shape
from tidegrid.ui import Glyph
from tidegrid.ui.icons import Shape as Outline
from tidegrid.ui.icons import mirrored, star, stroke


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)


def _oval(centre: complex, wide: float, tall: float) -> Outline:
    return tuple(centre + complex(z.real * wide, z.imag * tall) for z in star(0j, 1))


def _curl(start: float, end: float) -> tuple[Outline, ...]:
    """An arrow that runs clockwise round the middle."""
    turns = [cmath.rect(1, start + (end - start) * n / 16) for n in range(17)]
    tip = turns[-1]
    band = (*(z * 0.76 for z in turns), *(z * 0.52 for z in turns[::-1]))
    return band, (tip * 0.98, tip * (0.62 + 0.5j), tip * 0.28)


SUPPLY = Glyph((star(0j, 0.92),), ((-0.5j, 0.36, 0.5j, -0.36),))
FAVOR = Glyph((star(0j, 1, 0.36, points=4),))
CROSS = Glyph((stroke(-0.7 - 0.7j, 0.7 + 0.7j, 0.26), stroke(-0.7 + 0.7j, 0.7 - 0.7j, 0.26)))
TURN = Glyph(_curl(0.6, 5.3))
TICK = Glyph((stroke(-0.75, -0.15 + 0.62j, 0.3), stroke(-0.3 + 0.62j, 0.8 - 0.6j, 0.3)))
MAP = Glyph(
    (
        (-0.95 - 0.55j, -0.4 - 0.8j, -0.4 + 0.55j, -0.95 + 0.8j),
        (-0.27 - 0.8j, 0.27 - 0.55j, 0.27 + 0.8j, -0.27 + 0.55j),
        (0.4 - 0.55j, 0.95 - 0.8j, 0.95 + 0.55j, 0.4 + 0.8j),
    )
)
SIGILS = {
    "temple": Glyph(
        (
            mirrored(-0.9j, 0.95 - 0.35j),
            *(_box(x - 0.11, -0.24, x + 0.11, 0.56) for x in (-0.66, -0.22, 0.22, 0.66)),
            _box(-0.95, 0.66, 0.95, 0.88),
        )
    ),
    "yard": Glyph(
        (
            (-0.9 + 0.85j, -0.9, -0.2 - 0.5j, 0.5, 0.5 + 0.85j),
            _box(0.66, -0.95, 0.8, 0.85),
            (0.66 - 0.95j, 0.66 - 0.5j, 0.1 - 0.75j),
        ),
        (_box(-0.58, 0.15, 0.18, 0.9),),
    ),
    "vane": Glyph(
        (
            _box(-0.5, -0.5, 0.5, 0.45),
            _box(-1, -0.15, 1, 0.1),
            mirrored(0.12 + 0.4j, 0.45 + 0.9j),
            mirrored(-0.95j, 0.15 - 0.5j),
        )
    ),
    "battery": Glyph(
        (
            _box(-0.75, 0.15, 0.45, 0.9),
            _oval(-0.15 + 0.05j, 0.48, 0.48),
            stroke(-0.15 - 0.05j, 0.92 - 0.68j, 0.32),
        )
    ),
    "pylon": Glyph((mirrored(-0.95j, 0.78 - 0.65j, 0.7 + 0.25j, 0.95j),), (star(-0.1j, 0.24),)),
    "mast": Glyph(
        (
            _box(-0.08, -1, 0.08, 0.5),
            mirrored(0.42 - 0.62j, 0.2 - 0.28j),
            stroke(0.2j, -0.5 + 0.95j, 0.14),
            stroke(0.2j, 0.5 + 0.95j, 0.14),
        )
    ),
    "hauler": Glyph(
        (star(-0.36j, 0.6), mirrored(0.5 - 0.05j, 0.16 + 0.46j), _box(-0.2, 0.62, 0.2, 0.95))
    ),
    "refit": Glyph(
        (_oval(-0.1j, 0.85, 0.42), (0.6 - 0.1j, 1 - 0.5j, 1 + 0.3j), _box(-0.3, 0.42, 0.25, 0.68))
    ),
    "boat": Glyph((mirrored(0.95 + 0.35j, 0.6 + 0.8j), mirrored(0.5 - 0.8j, 0.6 + 0.18j))),
    "tailwind": Glyph(
        tuple(stroke(x + y * 1j, x + 0.6, 0.24) for x in (-0.75, 0.05) for y in (-0.7, 0.7))
    ),
    "wall": Glyph((star(0j, 0.95),), (star(0j, 0.72),)),
    "bless": Glyph(
        (_oval(-0.62j, 0.72, 0.3), mirrored(-0.15j, 0.16 + 0.26j, 0.6 + 0.42j, 0.16 + 0.58j, 1j)),
        (_oval(-0.62j, 0.48, 0.13),),
    ),
    "offering": Glyph(
        (
            mirrored(0.85 + 0.1j, 0.5 + 0.55j, 0.15 + 0.6j, 0.45 + 0.95j),
            mirrored(-1j, 0.34 - 0.35j, 0j),
        )
    ),
    "repair": Glyph((_box(-0.85, -0.26, 0.85, 0.26), _box(-0.26, -0.85, 0.26, 0.85))),
    "aim": Glyph(((-0.85, *(-0.85 + cmath.rect(1.6, n / 10) for n in range(-6, 7))),)),
    "salvage": Glyph(
        (stroke(-0.7 + 0.8j, 0.35 - 0.35j, 0.22), stroke(-0.1 - 0.8j, 0.8 + 0.05j, 0.5))
    ),
    "unbind": Glyph(
        (_box(-1, -0.2, -0.1, 0.2), _box(0.1, -0.2, 0.42, 0.2), _box(0.62, -0.2, 0.8, 0.2))
    ),
    "draw": Glyph(
        (
            star(-0.62 + 0.62j, 0.34),
            *(stroke(a, b, 0.2) for a, b in pairwise((-0.5 + 0.4j, -0.3 - 0.2j, 0.2, 0.6 - 0.55j))),
            (0.9 - 0.95j, 0.85 - 0.2j, 0.2 - 0.7j),
        ),
        (star(-0.62 + 0.62j, 0.16),),
    ),
    "loop": Glyph((*_curl(0.9, 5.6), star(0j, 0.24))),
    "reroll": Glyph((*_curl(0.3, 2.4), *_curl(3.44, 5.54))),
}


@cache
def piece(shape: Shape) -> Glyph:
    """A road piece's icon: pointing up, with a hole in the tile that goes on the socket."""
    cells = [complex(cell) * -1j for cell in CELLS[shape]]
    xs, ys = [cell.real for cell in cells], [cell.imag for cell in cells]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    places = [(cell - middle) / 2 for cell in cells]
    squares = (_box(z.real - 0.22, z.imag - 0.22, z.real + 0.22, z.imag + 0.22) for z in places)
    return Glyph(tuple(squares), (star(places[0], 0.11),))


@cache
def scales(tilt: float) -> Glyph:
    """A pair of scales, with the left pan lower by `tilt` radians."""
    ends = [-0.55j + sign * cmath.rect(0.66, -tilt) for sign in (-1, 1)]
    parts = [
        stroke(ends[0], ends[1], 0.07),
        _box(-0.04, -0.6, 0.04, 0.8),
        mirrored(0.1 + 0.74j, 0.4 + 0.9j),
        star(-0.6j, 0.11),
    ]
    for end in ends:
        parts += [stroke(end, end + 0.62j + x, 0.025) for x in (-0.27, 0.27)]
        parts.append(tuple(end + 0.62j + z for z in mirrored(0.32, 0.24 + 0.13j, 0.1 + 0.19j)))
    return Glyph(tuple(parts))


def _hand(margin: float) -> Glyph:
    """A hand that points up, with its fingertip at the top edge."""
    bones = [(-0.28 - 0.8j, -0.28 + 0.3j), (0.02 - 0.16j, 0.02 + 0.3j), (0.3 - 0.08j, 0.3 + 0.3j)]
    bones += [(0.56 + 0.02j, 0.54 + 0.4j), (-0.72 + 0.12j, -0.3 + 0.6j)]
    radius = 0.125 + margin
    fingers = [(stroke(a, b, 2 * radius), star(a, radius), star(b, radius)) for a, b in bones]
    palm = _oval(0.12 + 0.46j, 0.54 + margin, 0.44 + margin)
    return Glyph((palm, *(part for finger in fingers for part in finger)))


HAND, HAND_EDGE = _hand(0), _hand(0.07)
