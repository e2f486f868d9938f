"""The camera, light and fog of a frame, which every program reads from one uniform block."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import moderngl

from tidegrid.render.camera import Camera
from tidegrid.render.color import Rgb
from tidegrid.render.gpu import FRAME_BINDING, Gpu
from tidegrid.render.materials import material_textures
from tidegrid.render.mesh import Point
from tidegrid.render.shadows import ShadowMap

FRAME_BLOCK = struct.Struct("60f")  # as in shaders/frame.glsl


class Lighting(NamedTuple):
    fog_color: Rgb
    sky_light: Rgb
    ground_light: Rgb
    sun_light: Rgb
    to_sun: Point  # unit length
    fog_start: float  # along the ground, from the focus
    fog_end: float


class Stage:
    def __init__(self, gpu: Gpu, half_extent: float) -> None:
        self._gpu, self._half_extent = gpu, half_extent
        self._block = gpu.context.buffer(reserve=FRAME_BLOCK.size, dynamic=True)
        self._materials = gpu.pixel_layers(material_textures())
        self._background: Rgb = (0, 0, 0)

    def set(
        self,
        camera: Camera,
        focus: complex,
        time: float,
        lighting: Lighting,
        shadows: tuple[ShadowMap, ShadowMap] | None = None,
    ) -> None:
        """The shadow maps are those of what stands still and of what moves."""
        values = (
            *camera.view_projection,
            *(*camera.eye, time),
            *(*camera.right, camera.pixels_per_unit),
            *(*camera.up, lighting.fog_start),
            *(focus.real, 0, focus.imag, lighting.fog_end),
            *(*lighting.fog_color, self._half_extent),
            *(*lighting.sky_light, 0),
            *(*lighting.ground_light, 0),
            *(*lighting.sun_light, 0),
            *(*lighting.to_sun, 0),
            *(shadows[0].window + shadows[1].window if shadows else (0,) * 8),
        )
        self._block.orphan()
        self._block.write(FRAME_BLOCK.pack(*values))
        self._block.bind_to_uniform_block(FRAME_BINDING)
        if shadows:
            self._gpu.bind(u_still_shadows=shadows[0].texture, u_moving_shadows=shadows[1].texture)
        self._gpu.bind(u_materials=self._materials)
        self._background = lighting.fog_color

    def open(self, surface: moderngl.Framebuffer) -> None:
        """Clears the surface to the fog's colour, ready for solid things."""
        surface.use()
        surface.clear(*self._background, 1.0)
        self._gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)

    @contextmanager
    def overlaid(self, surface: moderngl.Framebuffer) -> Iterator[None]:
        """For what is see-through: solid things hide it, and it hides nothing."""
        surface.depth_mask = False
        self._gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        yield
        surface.depth_mask = True
