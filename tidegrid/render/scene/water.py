"""Water, and the swell on it. Its level is y = 0."""

import cmath
import math

from tidegrid.render.gl.source import Define
from tidegrid.render.scene.drawable import Drawable

# Each wave's length, the bearing that it runs towards in degrees, its height, and its speed.
WAVES = ((47.0, 160.0, 0.24, 7.5), (29.0, 205.0, 0.13, 5.6), (71.0, 110.0, 0.14, 9.0))
STORM = 0.7  # how much higher they run in rain
_TERMS = [
    (cmath.rect(math.tau / length, math.radians(bearing - 90)), height, math.tau * speed / length)
    for length, bearing, height, speed in WAVES
]
SWELL_DEFINES: dict[str, Define] = {
    "SWELL_STORM": STORM,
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
