"""The light, sky and fog of one moment, as the shaders are given them."""

from typing import NamedTuple

from tidegrid.render.color import Color
from tidegrid.render.scene.mesh import Point


class Lighting(NamedTuple):
    """Light and fog that are set by hand. An `Environment` works one out from the hour.

    Colors are as a display shows them. The renderer converts them to linear light.
    """

    fog_color: Color = "#a5d8fa"  # also the background, and the sky at the horizon
    sky_light: Color = (0.66, 0.68, 0.72)  # ambient, on faces that point up
    ground_light: Color = (0.56, 0.56, 0.6)  # and on those that point down
    sun_light: Color = (0.92, 0.84, 0.68)
    to_sun: Point = (-0.6, 0.64, 0.48)  # of any length, and above the horizon
    fog_start: float = 150.0  # along the ground, from the scene's focus
    fog_end: float = 400.0
    zenith_color: Color = "#4a94ec"
    glow_color: Color = (0.0, 0.0, 0.0)  # added to the sky and the fog round the sun or moon
    cloud_color: Color = "#fffdf5"
    cloud_shade: Color = "#bcd6f5"
    glow_position: Point = (0.0, -1.0, 0.0)  # these three are unit vectors
    sun_position: Point = (0.0, -1.0, 0.0)  # of its disc
    moon_position: Point = (0.0, -1.0, 0.0)
    stars: float = 0.0  # this and the rest run from 0 to 1
    lamps: float = 1.0  # the brightness of `Lights` and of a paint's `night_emissive`
    clouds: float = 0.3
    mist: float = 0.0
    rain: float = 0.0
    has_sky: bool = True  # without one, as under water, the background is the fog's color
    gale: bool = False  # it drives the rain aslant, in thin streaks that suit a long lens

    @property
    def lighting(self) -> "Lighting":
        """Itself, so that it can stand in for an `Environment`."""
        return self


def shadow_run(to_sun: Point) -> complex:
    """How far along the ground, as x + zj, a shadow falls for each unit of height."""
    return -complex(to_sun[0], to_sun[2]) / to_sun[1]
