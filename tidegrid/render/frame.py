"""What every pass is told about a frame, and the uniform block that tells every shader."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tidegrid.render.color import rgb
from tidegrid.render.gl.buffers import UniformBlock
from tidegrid.render.gl.context import Gpu
from tidegrid.render.gl.targets import RenderTarget
from tidegrid.render.scene.cameras.camera import Projection
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.sky.lighting import Lighting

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
    "haze_depth": "float",  # how far below the horizon the sky's glow reaches, as a sine
    "fog_range": "vec2",  # its start and end, from the focus
    "fog_color": "vec3",  # this and the sky's colors are in display space
    "zenith_color": "vec3",
    "glow_color": "vec3",
    "cloud_color": "vec3",
    "cloud_shade": "vec3",
    "sky_light": "vec3",  # these three are linear
    "ground_light": "vec3",
    "sun_light": "vec3",
    "to_sun": "vec3",  # unit length; at night it is the moon's light
    "glow_position": "vec3",
    "sun_position": "vec3",
    "moon_position": "vec3",
    "stars": "float",
    "lamps": "float",
    "clouds": "float",
    "mist": "float",
    "rain": "float",
    "static_shadow_bounds": "vec4",  # centre x and z, 1 / width, and a texel's width
    "next_shadow_bounds": "vec4",
    "shadow_runs": "vec4",  # for each of those maps, how far a shadow falls for a unit of height
    "shadow_heights": "vec2",  # the top of the casters' range, and 1 / its depth
    "shadow_blend": "float",  # from the static map to the next
    "dynamic_shadow_bounds": "vec4",
    "occlusion_bounds": "vec4",
    "light_map_bounds": "vec4",
    "refraction_depth": "vec3",  # what turns its depth buffer back into heights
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

    One that reads the world's color or depth also has `samples_world = True`. One that sets
    uniforms in the frame's block does so in `prepare(frame)`, which is called before any draws.
    """

    name: str

    def draw(self, frame: Frame) -> None: ...


class FrameUniforms(UniformBlock):
    """The uniform block of the camera, the environment and the shadow maps."""

    def __init__(self, gpu: Gpu) -> None:
        super().__init__(gpu.context, "Frame", FRAME_FIELDS)
        view = "view_projection", "eye", "time", "right", "pixels_per_unit", "up"
        self._set_view = self.setter(
            *view, "fog_density", "focus", "fog_from", "resolution", "haze_depth"
        )
        self._set_eye = self.setter("view_projection", "eye")
        names = list(FRAME_FIELDS)
        self._set_light = self.setter(*names[names.index("fog_range") : names.index("rain") + 1])
        self._lighting: Lighting | None = None

    def set_frame(self, frame: Frame) -> None:
        scene, view, focus, fog_from, world, _ = frame
        if (lighting := scene.environment.lighting) is not self._lighting:
            self._set_lighting(lighting)
        axes = *view.eye, scene.time, *view.right, view.pixels_per_unit, *view.up
        density = scene.fog and not (scene.focus is None and view.camera.width)
        fog = density, focus.real, 0, focus.imag, fog_from.real, fog_from.imag
        # A little further below the horizon than the ground where the fog closes.
        self.haze_depth = min(max(1.3 * abs(view.eye[1]) / lighting.fog_end, 0.02), 0.3)
        self._set_view(*view.view_projection, *axes, *fog, *world.size, self.haze_depth)

    def look_from(self, view_projection: Sequence[float], eye: Sequence[float]) -> None:
        """Changes the camera for the draw calls that follow."""
        self._set_eye(*view_projection, *eye)
        self.upload()

    def _set_lighting(self, lighting: Lighting) -> None:
        fog, sky, ground, sun, (x, y, z), start, end, zenith, glow, cloud, shade = lighting[:11]
        if not y > 0:
            raise ValueError(f"to_sun must point up, not {lighting.to_sun}")
        if not max(start, 0) < end:
            raise ValueError(f"fog_end must be more than 0 and fog_start, not {end} and {start}")
        self.fog_color, length = rgb(fog), math.hypot(x, y, z)
        colors = *self.fog_color, *rgb(zenith), *rgb(glow), *rgb(cloud), *rgb(shade)
        lights = [channel * channel for channel in (*rgb(sky), *rgb(ground), *rgb(sun))]
        to_sun = x / length, y / length, z / length
        positions = *lighting.glow_position, *lighting.sun_position, *lighting.moon_position
        fractions = lighting.stars, lighting.lamps, lighting.clouds, lighting.mist, lighting.rain
        self._set_light(start, end, *colors, *lights, *to_sun, *positions, *fractions)
        self._lighting = lighting
