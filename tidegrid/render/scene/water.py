"""Water, and the swell on it. Its level is y = 0."""

import cmath
import math
from functools import cache

import numpy as np

from tidegrid.core.arrays import Floats
from tidegrid.core.checks import finite_number
from tidegrid.render.color import Color, rgb
from tidegrid.render.gl.context import RenderState
from tidegrid.render.gl.source import Define
from tidegrid.render.scene.drawable import Drawable
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.mesh import Mesh

# Each wave's length, the bearing that it runs towards in degrees, its height, and its speed.
WAVES = ((47.0, 160.0, 0.24, 7.5), (29.0, 205.0, 0.13, 5.6), (71.0, 110.0, 0.14, 9.0))
GRID_STEP = 5.0  # between the vertices of `Water`
STORM = 0.7  # how much higher they run in rain
_TERMS = [
    (cmath.rect(math.tau / length, math.radians(bearing - 90)), height, math.tau * speed / length)
    for length, bearing, height, speed in WAVES
]
SWELL_DEFINES: dict[str, Define] = {
    "SWELL_STORM": STORM,
    "SWELL_GRID": GRID_STEP,
    **{f"SWELL_{n}": (k.real, k.imag, height, rate) for n, (k, height, rate) in enumerate(_TERMS)},
}


def swell_at(point: complex, time: float, rain: float = 0.0) -> tuple[float, complex]:
    """The water's height at x + zj, and its slope. It is `swell` in `lib/swell.glsl`."""
    height, slope, gain = 0.0, 0j, 1 + STORM * rain
    for wave_vector, amplitude, rate in _TERMS:
        phase = wave_vector.real * point.real + wave_vector.imag * point.imag - rate * time
        height += amplitude * math.sin(phase)
        slope += amplitude * math.cos(phase) * wave_vector
    return height * gain, slope * gain


class WaterSurface(Drawable):
    """A drawable whose shader reads the reflection and the refraction. `fine` draws them for it."""

    __slots__ = ()
    refracts = True


class MirrorSurface(WaterSurface):
    """One that reads only the reflection, which spares `fine` a pass."""

    __slots__ = ()
    refracts = False


class Water(WaterSurface):
    """An endless sea, with a swell, reflections, and foam round whatever stands in it.

    `color` is that of deep water, and things can be made out to about `clarity` units down.
    """

    __slots__ = ()

    def __init__(self, color: Color = "#1460bc", clarity: float = 9.0) -> None:
        material = Material(
            "engine/water.frag",
            layer=Layer.WATER,
            state=RenderState("write", "alpha", cull=False),
            u_color=rgb(color),
            u_clarity=finite_number("clarity", clarity, 0.01, 1e4),
        )
        super().__init__(sea_mesh(), material)


def grid_mesh(axis: Floats, rows: Floats | None = None) -> Mesh:
    """A level grid of quads, whose corners have only a `place` in x and z."""
    count, rows = len(axis), axis if rows is None else rows
    places = np.stack(np.meshgrid(axis, rows), axis=-1).astype(np.float32)
    firsts = np.arange(len(rows) * count).reshape(-1, count)[:-1, :-1].reshape(-1, 1)
    corners = (0, count, 1, 1, count, count + 1)
    return Mesh(places.view(np.dtype([("place", "f4", 2)])).ravel(), firsts + corners)


@cache
def sea_mesh() -> Mesh:
    """Fine enough for the swell in the middle, and then in ever larger steps."""
    half = np.concatenate([np.arange(1, 21) * GRID_STEP, 20 * GRID_STEP * 1.5 ** np.arange(1, 13)])
    return grid_mesh(np.concatenate([-half[::-1], [0], half]))
