"""Draws a HUD as textured quads.

A panel's many small quads go onto a sheet when it changes. Each frame then needs one quad a panel.
"""

import struct
from collections.abc import Sequence

import moderngl

from tidegrid.core.dirty import DirtyTracker
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.ui.display import Rect
from tidegrid.ui.hud import Hud
from tidegrid.ui.layout import QUAD, WHITE, Block
from tidegrid.ui.style import PANEL, VEIL

RECORD = struct.Struct("12f")  # a QUAD
SHEET_STEP = 256  # pixels


class HudPainter:
    def __init__(self, gpu: Gpu, hud: Hud) -> None:
        self._gpu, self._hud, self._changed = gpu, hud, DirtyTracker()
        self._pieces, self._panels = (
            Batch(gpu, gpu.program("hud"), QUAD, samplers=("u_atlas",)) for _ in range(2)
        )
        self._size = (0, 0)
        self._on_sheet: dict[Rect, Block] = {}

    def prepare(self) -> None:
        """Before the scene, since it changes the framebuffer."""
        hud = self._hud
        if not self._changed("hud", hud.revision):
            return
        blocks, margin = hud.blocks(), hud.layout.pixels(PANEL.shadow)
        slots = _shelve([block for block, _ in blocks], margin, hud.display.size[0])
        self._fit_sheet(slots)
        self._paint(dict(zip(slots, (block for block, _ in blocks), strict=True)), margin)
        # The sheet's rows run upwards.
        quads = [
            RECORD.pack(*rect.grown(margin, margin), x, self._size[1] - y, wide, -tall, *WHITE)
            for (_, rect), (x, y, wide, tall) in zip(blocks, slots, strict=True)
        ]
        if hud.modal_count:
            veil = RECORD.pack(0, 0, *hud.display.size, 0, 0, 1, 1, *VEIL)
            quads.insert(-hud.modal_count, veil)
        self._panels.show(b"".join(quads))

    def draw(self) -> None:
        self._gpu.context.enable_only(moderngl.BLEND)
        self._gpu.bind(u_atlas=self._sheet)
        self._panels.draw(u_screen=self._hud.display.size)

    def _fit_sheet(self, slots: Sequence[Rect]) -> None:
        width = max((slot.x + slot.width for slot in slots), default=0)
        height = max((slot.y + slot.height for slot in slots), default=0)
        if width > self._size[0] or height >= self._size[1]:
            wide, tall = map(max, self._size, (width, height))
            self._size = (
                (wide // SHEET_STEP + 1) * SHEET_STEP,
                (tall // SHEET_STEP + 1) * SHEET_STEP,
            )
            self._sheet = self._gpu.context.texture(self._size, 4)
            self._sheet.write(b"\xff" * 4, viewport=(0, 0, 1, 1))  # for the veil
            self._surface, self._on_sheet = self._gpu.context.framebuffer(self._sheet), {}

    def _paint(self, wanted: dict[Rect, Block], margin: int) -> None:
        stale = [slot for slot, block in wanted.items() if self._on_sheet.get(slot) is not block]
        self._on_sheet, atlas = wanted, self._hud.layout.atlas
        if not stale:
            return
        if self._changed("atlas", atlas, atlas.revision):
            self._atlas = self._gpu.pixel_texture(atlas.pixels)
        self._surface.use()
        for x, y, wide, tall in stale:
            self._surface.clear(viewport=(x, self._size[1] - y - tall, wide, tall))
        self._pieces.show(b"".join(wanted[s].flattened(s.x + margin, s.y + margin) for s in stale))
        self._gpu.context.enable_only(moderngl.BLEND)
        self._gpu.bind(u_atlas=self._atlas)
        self._pieces.draw(u_screen=self._size)


def _shelve(blocks: Sequence[Block], margin: int, width: int) -> list[Rect]:
    """In rows. The last goes first, since the panels that come and go are the earliest."""
    slots, x, y, tallest = [], 0, 0, 0
    for block in reversed(blocks):
        wide, tall = block.width + 2 * margin, block.height + 2 * margin
        if x + wide > width:
            x, y, tallest = 0, y + tallest, 0
        slots.append(Rect(x, y, wide, tall))
        x, tallest = x + wide, max(tallest, tall)
    return slots[::-1]
