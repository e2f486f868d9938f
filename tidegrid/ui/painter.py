"""Draws a HUD as textured quads, in one call."""

import moderngl

from tidegrid.core.changes import Changes
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.ui.hud import Hud
from tidegrid.ui.layout import QUAD


class HudPainter:
    def __init__(self, gpu: Gpu, hud: Hud) -> None:
        self._gpu, self._hud = gpu, hud
        self._quads = Batch(gpu, gpu.program("hud"), QUAD, samplers=("u_atlas",))
        self._changed = Changes()

    def draw(self) -> None:
        hud, atlas = self._hud, self._hud.layout.atlas
        if self._changed("quads", hud.revision):
            self._quads.show(hud.quads())
        if self._changed("atlas", atlas, atlas.revision):
            self._texture = self._gpu.pixel_texture(atlas.pixels)
        self._gpu.context.enable_only(moderngl.BLEND)
        self._gpu.bind(u_atlas=self._texture)
        self._quads.draw(u_screen=hud.display.size)
