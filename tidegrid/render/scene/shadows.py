"""Which part of a scene its two shadow maps cover, and what casts into them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tidegrid.core.arrays import Floats, Records
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.instances import INSTANCE, Instances
from tidegrid.render.scene.mesh import Mesh

FURTHEST = 1e5  # from the focus, for a scene with no fog
Caster = tuple[Mesh, Records]  # a mesh, and its instance records


@dataclass(eq=False)
class StaticShadows:
    """A shadow map that is kept between frames. It covers a square of ground, `width` across.

    `casters` gives what stands round a centre. Raise `revision` when its answer changes.

    To follow a camera over a large world, move `centre`, and allow the map to lag by `slack`.
    The next map is then drawn a little each frame. Each is centred on a multiple of `step`, which
    should be whole texels, so that swapping them changes no pixel.
    """

    width: float
    casters: Callable[[complex], Iterable[Caster]]
    centre: complex = 0j
    slack: float = 0.0
    step: float = 0.0
    filtered: bool = True
    heights: tuple[float, float] = (-8.0, 24.0)  # between which the casters of both maps stand
    revision: int = 0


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

    def fit(
        self, drawables: Iterable[Drawable], runs: Sequence[complex], focus: complex, sight: float
    ) -> None:
        """Covers the casters, but not those out of `sight`, which would only coarsen the map."""
        shown = [each for each in drawables if isinstance(each, Instances) and each.visible]
        packed = [(each.mesh, each.packed()) for each in shown if each.casts_shadow]
        sight = _power_of_two(min(sight, FURTHEST) * 1.125)
        around = np.round(np.array([focus.real, focus.imag]) / (sight / 8)) * (sight / 8)
        if self._fitted_to == (key := (packed, runs, sight, *around)):
            return
        self._fitted_to, self.revision = key, self.revision + 1
        casters = [(mesh, _finite(np.frombuffer(data, INSTANCE))) for mesh, data in packed]
        self._casters = [(mesh, records) for mesh, records in casters if len(records)]
        if not self._casters:
            return
        boxes = np.array([_bounds(*caster) for caster in self._casters])
        low, high = boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)
        # Down the sunbeams to y = 0, and straight down for contact shading.
        falls = np.outer((float(low[1]), float(high[1])), (*runs, 0j)).view(float).reshape(-1, 2)
        first = np.maximum(low[::2] + falls.min(axis=0), around - sight)
        last = np.minimum(high[::2] + falls.max(axis=0), around + sight)
        self.centre, self.heights = complex(*(first + last) / 2), (low[1] - 1, high[1] + 1)
        # In steps, so that what stands still keeps its texels as other things move. The edge
        # stays clear, and so lights all that is past it.
        self.width = _power_of_two(max(last - first) * 1.05)
        self.step = self.width / 64


def _power_of_two(least: float) -> float:
    return 2.0 ** math.ceil(math.log2(max(least, 1)))


def _finite(records: Records) -> Records:
    floats = records.view(np.float32).reshape(-1, INSTANCE.itemsize // 4)
    return records[np.isfinite(floats).all(axis=1)]


def _bounds(mesh: Mesh, records: Records) -> tuple[Floats, Floats]:
    reach = mesh.radius * abs(records["scale"]).max()
    return records["translation"].min(axis=0) - reach, records["translation"].max(axis=0) + reach
