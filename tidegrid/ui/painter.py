"""Turns a laid-out HUD into textured quads for the renderer.

A panel's many small quads go onto a sheet when it changes. Each frame then needs one quad a panel.
"""

from collections.abc import Sequence

from tidegrid.core.dirty import DirtyTracker
from tidegrid.render import QUAD, Drawable, Layer, Material, RenderState, RenderTexture, Texture
from tidegrid.render.scene.contents import SceneContents
from tidegrid.render.scene.drawable import packer
from tidegrid.ui.display import Rect
from tidegrid.ui.hud import Hud
from tidegrid.ui.layout import HUD_QUAD, WHITE, Block
from tidegrid.ui.style import PANEL, SCRIM

LEAST_SHEET = 256  # pixels
CLEAR = (0.0, 0.0, 0.0, 0.0)
_pack = packer(HUD_QUAD)


class HudPainter:
    """Keeps the HUD layer of a scene graph up to date with a `Hud`."""

    def __init__(self, scene: SceneContents, hud: Hud) -> None:
        self._scene, self._hud, self._changed = scene, hud, DirtyTracker()
        pieces = Material("engine/hud.frag", state=RenderState(blend="alpha"))
        self._pieces = Drawable(QUAD, pieces, HUD_QUAD)
        self._panels = scene.add(
            Drawable(QUAD, Material("engine/hud.frag", layer=Layer.HUD), HUD_QUAD)
        )
        self._sheet = RenderTexture((1, 1))
        self._on_sheet: dict[Rect, Block] = {}

    def update(self) -> None:
        hud = self._hud
        if not self._changed("hud", hud.revision, hud.display.size):
            return
        blocks, margin = hud.blocks(), hud.layout.pixels(PANEL.shadow)
        slots = _shelve([block for block, _ in blocks], margin, hud.display.size[0])
        self._fit_sheet(slots)
        self._paint(dict(zip(slots, (block for block, _ in blocks), strict=True)), margin)
        top = self._sheet.size[1]  # the sheet's rows run upwards
        quads = [
            _pack(*rect.grown(margin, margin), x, top - y, wide, -tall, *WHITE)
            for (_, rect), (x, y, wide, tall) in zip(blocks, slots, strict=True)
        ]
        if hud.above_veil:
            quads.insert(-hud.above_veil, _pack(0, 0, *hud.display.size, 0, 0, 1, 1, *SCRIM))
        self._panels.set(b"".join(quads))
        self._panels.material.set(u_atlas=self._sheet, u_screen=hud.display.size)

    def _fit_sheet(self, slots: Sequence[Rect]) -> None:
        width = max((slot.x + slot.width for slot in slots), default=0)
        height = max((slot.y + slot.height for slot in slots), default=0)
        if width > self._sheet.size[0] or height >= self._sheet.size[1]:
            # Powers of two: llvmpipe compiles a shader again for a texture of another kind of size.
            sides = map(max, self._sheet.size, (width, height + 1), (LEAST_SHEET, LEAST_SHEET))
            wide, tall = (1 << (side - 1).bit_length() for side in sides)
            self._sheet, self._on_sheet = RenderTexture((wide, tall)), {}
            veil = (0, 0, 1, 1), WHITE
            self._scene.draw_into(self._sheet, self._pieces, b"", [veil])

    def _paint(self, wanted: dict[Rect, Block], margin: int) -> None:
        stale = [slot for slot, block in wanted.items() if self._on_sheet.get(slot) is not block]
        self._on_sheet, atlas, sheet = wanted, self._hud.layout.atlas, self._sheet
        if not stale:
            return
        if self._changed("atlas", atlas, atlas.revision):
            self._pieces.material.set(u_atlas=Texture(atlas.pixels))
        self._pieces.material.set(u_screen=sheet.size)
        clears = [((x, sheet.size[1] - y - tall, wide, tall), CLEAR) for x, y, wide, tall in stale]
        pieces = b"".join(wanted[s].flattened(s.x + margin, s.y + margin) for s in stale)
        self._scene.draw_into(sheet, self._pieces, pieces, clears)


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
