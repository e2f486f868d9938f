"""Icons: one for each type of creature, the white flag, and the right mouse button."""

from itertools import pairwise

from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.ui import Glyph
from tidegrid.ui.icons import mirrored, star, stroke

_SHIELD = mirrored(-0.9j, 0.75 - 0.65j, 0.72 + 0.15j, 0.45 + 0.62j, 0.95j)
_SWORD = mirrored(
    -0.6j, 0.14 - 0.35j, 0.14 + 0.1j, 0.38 + 0.1j, 0.38 + 0.3j, 0.1 + 0.3j, 0.1 + 0.58j
)
_RAY = mirrored(-0.75j, 0.3 - 0.6j, 1 + 0.1j, 0.3 + 0.18j, 0.09 + 0.42j, 0.04 + 1j)
_FLUKE = mirrored(-0.25j, 0.4 - 0.62j, 1 - 0.8j, 0.85 - 0.2j, 0.24 + 0.2j, 0.22 + 0.5j, 0.42 + 0.9j)
_SPIRAL = tuple(0.1 - 0.05j + (0.04 + 0.047 * n) * 1j ** (0.42 * n + 0.4) for n in range(15))

SIGILS = {
    Kind.GUARD: Glyph((_SHIELD,), (_SWORD,)),
    Kind.URCHINS: Glyph((star(0j, 1, 0.42, points=10),), (star(0j, 0.17),)),
    Kind.RAYS: Glyph((_RAY,)),
    Kind.NAUTILI: Glyph(
        (star(0.08 - 0.05j, 0.86), (-0.3 + 0.3j, -1 + 0.35j, -0.95 + 0.85j, 0.1 + 0.8j)),
        tuple(stroke(a, b + (b - a) * 0.1, 0.17) for a, b in pairwise(_SPIRAL)),
    ),
    Kind.LEVIATHANS: Glyph((_FLUKE,)),
    Kind.DROWNED: Glyph(
        (star(-0.18j, 0.74), mirrored(0.45, 0.42 + 0.9j)),
        (
            *(star(x - 0.1j, 0.23) for x in (-0.32, 0.32)),
            *(stroke(x + 0.55j, x + 0.95j, 0.11) for x in (-0.16, 0.16)),
        ),
    ),
}
WHITE_FLAG = Glyph(
    (
        stroke(-0.6 - 0.9j, -0.6 + 0.95j, 0.2),
        (-0.5 - 0.85j, 0.9 - 0.7j, 0.55 - 0.3j, 0.9 + 0.15j, -0.5 + 0.05j),
    )
)
RIGHT_CLICK = Glyph(
    (star(-0.32j, 0.66), star(0.32j, 0.66), mirrored(0.66 - 0.32j, 0.66 + 0.32j)),
    (
        (-0.07 - 0.84j, -0.07 - 0.08j, -0.52 - 0.08j, -0.52 - 0.4j, -0.36 - 0.7j),
        mirrored(0.52 + 0.06j, 0.52 + 0.4j, 0.36 + 0.7j, 0.84j),
    ),
)
