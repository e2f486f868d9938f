"""Draws a HUD as textured quads, in one call."""

import struct

import moderngl

from tidegrid.render.gpu import Gpu, Stream
from tidegrid.ui.hud import Hud
from tidegrid.ui.layout import QUAD


class HudPainter:
    def __init__(self, gpu: Gpu, hud: Hud) -> None:
        self._gpu, self._hud = gpu, hud
        self._stream = Stream(gpu, QUAD)
        program = gpu.program("hud")
        self._quads = gpu.vertex_array(program, instances=self._stream, samplers=("u_atlas",))
        self._screen = gpu.uniform(program, "u_screen")
        self._hud_revision = -1
        self._atlas_revision: object = None

    def draw(self) -> None:
        hud, atlas = self._hud, self._hud.layout.atlas
        if self._hud_revision != hud.revision:
            self._stream.write(hud.quads())
            self._hud_revision = hud.revision
        if self._atlas_revision != (atlas, atlas.revision):
            self._texture = self._gpu.pixel_texture(atlas.pixels)
            self._atlas_revision = atlas, atlas.revision
        self._gpu.context.enable_only(moderngl.BLEND)
        self._gpu.bind(u_atlas=self._texture)
        self._screen.write(struct.pack("2f", *hud.display.size))
        self._quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=self._stream.count)
