"""Local lights, such as lanterns and lava. Any number of them cost a shader one lookup."""

import numpy as np
from numpy.typing import ArrayLike

from tidegrid.core.arrays import Floats, Records
from tidegrid.render.color import rgb
from tidegrid.render.scene.drawable import QUAD, Drawable
from tidegrid.render.scene.instances import checked_positions
from tidegrid.render.scene.material import Layer, Material

LIGHT = np.dtype(
    [
        ("position", "f4", 3),
        ("radius", "f4"),  # at which its light has fallen to nothing
        ("color", "f4", 3),  # may be over 1
        ("flicker", "f4"),  # the fraction of its light that comes and goes
    ]
)


def light_records(
    positions: ArrayLike, radius: ArrayLike, color: ArrayLike, flicker: ArrayLike = 0.0
) -> Records:
    """One record for each row of `positions`."""
    rows = np.reshape(positions, (-1, 3))
    records = np.zeros(len(rows), LIGHT)
    records["position"], records["radius"], records["flicker"] = rows, radius, flicker
    records["color"] = rgb(color) if isinstance(color, str) else color
    return records


class Lights(Drawable):
    """Point lights that cast no shadows. Under an `Environment`, they come on at dusk."""

    __slots__ = ()

    def __init__(
        self,
        positions: ArrayLike = (),
        radius: ArrayLike = 16.0,
        color: ArrayLike = "#ffc878",
        flicker: ArrayLike = 0.0,
    ) -> None:
        super().__init__(QUAD, Material("engine/light.frag", layer=Layer.LIGHTS), LIGHT)
        records = light_records(checked_positions(positions), radius, color, flicker)
        for field, most in (("radius", 1e6), ("color", 1e3), ("flicker", 1)):
            if not ((records[field] >= 0) & (records[field] <= most)).all():
                raise ValueError(f"a light's {field} must be from 0 to {most:,.0f}")
        self.set(records)

    @property
    def positions(self) -> Floats:
        """Change it in place, or assign as many to it."""
        return self.records["position"]

    @positions.setter
    def positions(self, positions: ArrayLike) -> None:
        self.records["position"] = checked_positions(positions)
