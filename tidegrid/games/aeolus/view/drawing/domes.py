"""Swirling domes, of wind or of water: a Wall, a ward, or a Pylon's shield."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from tidegrid.games.aeolus.view.palette import GLOWS, TILE, Guise
from tidegrid.render import Drawable, Layer, Material, Mesh
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.water import grid_mesh

DOME = np.dtype(
    [("centre", "f4", 3), ("radius", "f4"), ("color", "f4", 4), ("of_water", "f4"), ("flare", "f4")]
)
_pack = packer(DOME)


class Dome(NamedTuple):
    """Lengths are in tiles."""

    place: complex
    radius: float
    guise: Guise
    opacity: float = 1.0
    foot: float = 0.05
    flare: float = 0.0  # 1 as it is hit


class Domes(Drawable):
    """Any number of domes, in one draw call."""

    __slots__ = ()

    def __init__(self, segments: int, rings: int) -> None:
        material = Material("aeolus/effects/dome.frag", layer=Layer.TRANSPARENT)
        super().__init__(_hemisphere(segments, rings), material, DOME)

    def show(self, domes: Iterable[Dome | tuple[complex, float, Guise]]) -> None:
        self.set(b"".join(_record(Dome(*each)) for each in domes))


def _record(dome: Dome) -> bytes:
    centre = dome.place.real * TILE, dome.foot * TILE, dome.place.imag * TILE
    return _pack(
        *centre,
        dome.radius * TILE,
        *GLOWS[dome.guise][:3],
        dome.opacity,
        dome.guise == "sea",
        dome.flare,
    )


@cache
def _hemisphere(segments: int, rings: int) -> Mesh:
    """A corner's `place` is the fraction of a turn round it, and of the way up."""
    return grid_mesh(np.linspace(0, 1, segments + 1), np.linspace(0, 1, rings + 1))
