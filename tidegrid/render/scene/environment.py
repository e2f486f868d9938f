"""The light and fog of a scene."""

from typing import NamedTuple

from tidegrid.render.color import Color
from tidegrid.render.scene.mesh import Point


class Environment(NamedTuple):
    """The sun, the hemisphere ambient light and the fog. The default is a clear day."""

    fog_color: Color = "#a5d8fa"  # also the background, and the sky at the horizon
    sky_light: Color = (0.66, 0.68, 0.72)  # ambient, on faces that point up
    ground_light: Color = (0.56, 0.56, 0.6)  # and on those that point down
    sun_light: Color = (0.5, 0.42, 0.3)
    to_sun: Point = (-0.6, 0.64, 0.48)  # of any length, and above the horizon
    fog_start: float = 150.0  # along the ground, from the scene's focus
    fog_end: float = 400.0
