"""What every pass is told about a frame, and the uniform block that tells every shader."""

import math
from typing import NamedTuple, Protocol

from tidegrid.render.color import rgb
from tidegrid.render.gl.buffers import UniformBlock
from tidegrid.render.gl.context import Gpu
from tidegrid.render.gl.targets import RenderTarget
from tidegrid.render.scene.camera import Projection
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.environment import Environment

# In GLSL, `#include <frame>` declares these as members of `frame`.
FRAME_FIELDS = {
    "view_projection": "mat4",
    "eye": "vec3",
    "time": "float",
    "right": "vec3",
    "pixels_per_unit": "float",  # at a distance of one unit
    "up": "vec3",
    "fog_density": "float",  # 1, or 0 for no fog
    "focus": "vec3",  # on the ground
    "fog_from": "vec2",  # x and z; fog is measured from the line between here and the focus
    "resolution": "vec2",  # of the target that the world is drawn into
    "fog_range": "vec2",  # its start and end, from the focus
    "fog_color": "vec3",
    "sky_light": "vec3",
    "ground_light": "vec3",
    "sun_light": "vec3",
    "to_sun": "vec3",  # unit length
    "static_shadow_bounds": "vec4",  # centre x and z, 1 / width, and a texel's width
    "dynamic_shadow_bounds": "vec4",
    "shadow_heights": "vec2",  # the top of the casters' range, and 1 / its depth
}


class Frame(NamedTuple):
    """The arguments of every pass."""

    scene: SceneContents
    projection: Projection
    focus: complex
    fog_from: complex
    world: RenderTarget  # the output itself, unless the world is scaled or multisampled
    output: RenderTarget


class Pass(Protocol):
    """One step of a frame. The profiler reports its time under its name.

    One that reads the world's color or depth also has `samples_world = True`.
    """

    name: str

    def draw(self, frame: Frame) -> None: ...


class FrameUniforms(UniformBlock):
    """The uniform block of the camera, the environment and the shadow maps."""

    def __init__(self, gpu: Gpu) -> None:
        super().__init__(gpu.context, "Frame", FRAME_FIELDS)
        view = "view_projection", "eye", "time", "right", "pixels_per_unit", "up"
        self._set_view = self.setter(*view, "fog_density", "focus", "fog_from", "resolution")
        colors = "fog_color", "sky_light", "ground_light", "sun_light"
        self._set_light = self.setter("fog_range", *colors, "to_sun")
        self._environment: Environment | None = None

    def set_frame(self, frame: Frame) -> None:
        scene, view, focus, fog_from, world, _ = frame
        axes = *view.eye, scene.time, *view.right, view.pixels_per_unit, *view.up
        density = 0 if scene.focus is None and view.camera.width else 1
        fog = density, focus.real, 0, focus.imag, fog_from.real, fog_from.imag
        self._set_view(*view.view_projection, *axes, *fog, *world.size)
        if scene.environment is not self._environment:
            self._set_environment(scene.environment)

    def _set_environment(self, environment: Environment) -> None:
        fog, sky, ground, sun, (x, y, z), start, end = environment
        if not y > 0:
            raise ValueError(f"to_sun must point up, not {environment.to_sun}")
        if not start < end:
            raise ValueError(f"fog_start must be less than fog_end, not {start} and {end}")
        self.fog_color, length = rgb(fog), math.hypot(x, y, z)
        colors = *self.fog_color, *rgb(sky), *rgb(ground), *rgb(sun)
        self._set_light(start, end, *colors, x / length, y / length, z / length)
        self._environment = environment
