"""The fallen: a wreck keels over and sinks, and a Great Temple comes down piece by piece."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from tidegrid.games.aeolus.view.drawing.stock import AT_SEA, STRUCTURES, Stock
from tidegrid.games.aeolus.view.effects.emitters import CRASH_SECONDS, FALL_SECONDS
from tidegrid.games.aeolus.view.effects.gunfire import LANDING_SECONDS, SINKING_SECONDS, Wreck
from tidegrid.games.aeolus.view.models.catalog import TIER, model, pieces
from tidegrid.games.aeolus.view.palette import TILE, Guise
from tidegrid.render import Instances, Mesh
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.instances import INSTANCE

GRAVITY = 3.2  # tiles a second squared: slow, since it is large
_pack = packer(INSTANCE)


class Wrecks:
    """Sets the instances of whatever is falling, in each frame."""

    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._shown: dict[Instances, bytes] = {}

    def animate(self, wrecks: Iterable[Wreck], now: float) -> None:
        shown: dict[Instances, bytes] = defaultdict(bytes)
        for wreck in wrecks:
            fall = self._crumbling if wreck.name == "great temple" else self._sinking
            for instances, record in fall(wreck, now - wreck.since):
                shown[instances] += record
        for instances in self._shown.keys() | shown.keys():
            instances.set(shown.get(instances, b""))
        self._shown = shown

    def _sinking(self, wreck: Wreck, age: float) -> Iterator[tuple[Instances, bytes]]:
        gone = min(max(age - LANDING_SECONDS, 0) / SINKING_SECONDS, 1)
        drop = (wreck.height + 0.35) * wreck.at_sea * gone**2
        tint = 1 - 0.25 * gone
        instances = self._stock.of(("wreck", *wreck[:2]), partial(model, *wreck[:2]), AT_SEA)
        lean = cmath.rect(1.3 * gone, wreck.since * 7)
        yield instances, _record(wreck.at, wreck.height - drop, 1 - gone**3, wreck.turn, lean, tint)

    def _crumbling(self, wreck: Wreck, age: float) -> Iterator[tuple[Instances, bytes]]:
        """Its crest topples eastwards in one piece, while what is under it bursts apart."""
        for n, (_, (x, y, z)) in enumerate(pieces(wreck.stage, wreck.guise)):
            shudder = cmath.rect(0.03 * (age < CRASH_SECONDS), age * 47 + y)
            if y > 2 * TIER:
                part = min(age / CRASH_SECONDS, 1) ** 2
                lean = 1.45 * part + 0j
                arm = complex(x, y - 2 * TIER) * cmath.rect(1, -lean.real)
                at, height = complex(arm.real + 0.4 * part, z), arm.imag + 2 * TIER - 0.95 * part**2
                size = min((FALL_SECONDS - age) * 2.5, 1)
            else:
                falling = max(age - CRASH_SECONDS * (0.8 - 0.3 * y) - 0.1 * (n % 4), 0)
                outward = cmath.rect(1, cmath.phase(complex(x, z) + 0.02) + 0.5 * math.sin(n))
                at = complex(x, z) + outward * falling * (0.6 + 0.5 * y)
                height, lean = y + 1.1 * falling - GRAVITY * falling**2 / 2, outward * falling * 1.3
                size = min(1 + (height - min(y, 0.1)) * 1.6, 1)  # it breaks up on the ground
            if size > 0.05:
                mesh = partial(_piece, wreck.stage, wreck.guise, n)
                instances = self._stock.of((n, wreck.stage, wreck.guise), mesh, STRUCTURES)
                at += wreck.at + shudder
                yield instances, _record(at, wreck.height + height, size, 0, lean, 1)


def _piece(name: str, guise: Guise, number: int) -> Mesh:
    return pieces(name, guise)[number][0]


def _record(
    at: complex, height: float, size: float, turn: float, lean: complex, tint: float
) -> bytes:
    """`lean` is the way that its top tips, and as long as the angle."""
    axis = lean * -1j / (abs(lean) or 1) * math.sin(abs(lean) / 2)
    x, z, w = axis.real, axis.imag, math.cos(abs(lean) / 2)
    sine, cosine = -math.sin(turn / 2), math.cos(turn / 2)
    rotation = x * cosine - z * sine, w * sine, z * cosine + x * sine, w * cosine
    place = at.real * TILE, height * TILE, at.imag * TILE
    return _pack(*place, *[max(size, 0.01) * TILE] * 3, *rotation, tint, tint, tint, 0, 0)
