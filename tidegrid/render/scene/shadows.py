"""Which part of a scene its two shadow maps cover, and what casts into them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tidegrid.core.arrays import Records
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import Bounds, Instances
from tidegrid.render.scene.mesh import Mesh

FULL_CONTACT_REACH = 10.0  # the size of caster that contact shading is tuned for
FURTHEST = 1e5  # from the focus, for a scene with no fog
Caster = tuple[Mesh, Records]  # a mesh, and its instance records


@dataclass(eq=False)
class StaticShadows:
    """A shadow map that is kept between frames. It covers a square of ground, `width` across.

    `casters` gives what stands round a centre. Raise `revision` when its answer changes.

    To follow a camera over a large world, move `centre`, and allow the map to lag by `slack`.
    The next map is then drawn a little each frame. Each is centred on a multiple of `step`, which
    should be whole texels, so that swapping them changes no pixel.

    `filtered` softens its edges, and the casters of both maps stand between the `heights`. A
    `contact_scale` under 1 narrows contact shading, to suit small casters.
    """

    width: float
    casters: Callable[[complex], Iterable[Caster]]
    centre: complex = 0j
    slack: float = 0.0
    step: float = 0.0
    filtered: bool = True
    heights: tuple[float, float] = (-8.0, 24.0)
    revision: int = 0
    contact_scale: float = 1.0


@dataclass(eq=False)
class DynamicShadows:
    """A small shadow map that is redrawn in each frame, for a few things that move or sway."""

    width: float
    casters: Sequence[Instances]
    centre: complex = 0j
    filtered: bool = True


class FittedShadows(StaticShadows):
    """A static map that fits itself round all the `Instances` that cast a shadow."""

    def __init__(self) -> None:
        super().__init__(1.0, lambda centre: self._casters)
        self._casters: list[Caster] = []
        self._fitted_to: object = None
        self.bounds: dict[Instances, Bounds] = {}  # the casters', in this frame

    def fit(
        self, drawables: Iterable[Drawable], runs: Sequence[complex], focus: complex, sight: float
    ) -> None:
        """Covers the casters, but not those out of `sight`, which would only coarsen the map."""
        shown = [each for each in drawables if isinstance(each, Instances) and each.visible]
        # Bounds stay the same object until their instances change.
        self.bounds = {each: each.bounds() for each in shown if each.casts_shadow}
        found = [(each.mesh, box) for each, box in self.bounds.items()]
        sight = _power_of_two(min(sight, FURTHEST) * 1.125)
        x, z = (round(each / (sight / 8)) * (sight / 8) for each in (focus.real, focus.imag))
        if self._fitted_to == (key := (found, runs, sight, x, z)):
            return
        self._fitted_to, self.revision = key, self.revision + 1
        found = [(mesh, box) for mesh, box in found if len(box.records)]
        self._casters = [(mesh, box.records) for mesh, box in found]
        if not self._casters:
            return
        # In plain floats, since numpy is slow for so few.
        lows = [[each - box.reach for each in box.low] for _, box in found]
        highs = [[each + box.reach for each in box.high] for _, box in found]
        west, bottom, north = map(min, zip(*lows, strict=True))
        east, top, south = map(max, zip(*highs, strict=True))
        # Down the sunbeams to y = 0, and straight down for contact shading.
        falls = [height * run for height in (bottom, top) for run in (*runs, 0j)]
        west = max(west + min(fall.real for fall in falls), x - sight)
        east = min(east + max(fall.real for fall in falls), x + sight)
        north = max(north + min(fall.imag for fall in falls), z - sight)
        south = min(south + max(fall.imag for fall in falls), z + sight)
        self.centre, self.heights = complex(west + east, north + south) / 2, (bottom - 1, top + 1)
        # In steps, so that what stands still keeps its texels as other things move. The edge
        # stays clear, and so lights all that is past it.
        self.width = _power_of_two(max(east - west, south - north) * 1.05)
        self.step = self.width / 64
        self.contact_scale = min(max(box.reach for _, box in found) / FULL_CONTACT_REACH, 1)


def _power_of_two(least: float) -> float:
    return 2.0 ** math.ceil(math.log2(max(least, 1)))
