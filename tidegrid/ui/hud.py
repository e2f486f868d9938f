"""A game's panels laid out on one display. It needs no GL: `painter.py` draws it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.ui.display import Display, Rect
from tidegrid.ui.dock import Request, dock
from tidegrid.ui.layout import QUAD, Block, Layout
from tidegrid.ui.widgets import Button, Panel

MARGIN, GAP = 14, 10  # points


class Hud:
    def __init__(self, display: Display) -> None:
        self.layout = Layout(display.scale())
        self.revision = 0
        self._placed: list[tuple[Panel, Block, Rect]] = []
        self._flattened: dict[Rect, tuple[Block, bytes]] = {}
        self._fit(display)

    def resize(self, display: Display) -> None:
        if display != self.display:
            if display.scale() != self.layout.scale:
                self.layout = Layout(display.scale())
            self._fit(display)

    def _fit(self, display: Display) -> None:
        self.display = display
        margin = self.layout.pixels(MARGIN)
        self._area = display.safe_area().grown(-margin, -margin)
        self.room = (self._area.width / self.layout.scale, self._area.height / self.layout.scale)
        self._panels: Sequence[Panel] | None = None

    def show(self, panels: Sequence[Panel]) -> None:
        if panels == self._panels:
            return
        layout = self.layout
        blocks = [
            layout.block(panel.content, min(layout.pixels(panel.max_width), self._area.width))
            for panel in panels
        ]
        requests = tuple(
            Request(block.width, block.height, panel.anchor, panel.slides)
            for panel, block in zip(panels, blocks, strict=True)
        )
        rects = dock(requests, self._area, layout.pixels(GAP))
        self._panels, self._placed = panels, list(zip(panels, blocks, rects, strict=True))
        self.revision += 1

    def quads(self) -> Records:
        """Only the panels that changed are put together again."""
        before, self._flattened = self._flattened, {}
        for _, block, rect in self._placed:
            known, quads = before.get(rect, (None, b""))
            self._flattened[rect] = block, quads if known is block else block.flattened(*rect[:2])
        return np.frombuffer(b"".join(quads for _, quads in self._flattened.values()), QUAD)

    def actions_at(self, x: float, y: float) -> set[str]:
        return {
            button.action
            for _, block, rect in self._placed
            for button, face in _buttons(block, rect)
            if face.grown(*map(self.layout.pixels, button.reach)).contains(x, y)
        }

    def describe(self) -> dict[str, Any]:
        panels = [
            {
                "name": panel.name,
                "rect": list(rect),
                "text": [piece.text for piece in block.pieces if piece.text is not None],
                "buttons": [
                    {"label": button.label, "rect": list(face)}
                    for button, face in _buttons(block, rect)
                ],
            }
            for panel, block, rect in self._placed
        ]
        return {"size": list(self.display.size), "panels": panels}


def _buttons(block: Block, rect: Rect) -> list[tuple[Button, Rect]]:
    return [
        (piece.button[0], piece.button[1].moved(rect.x + piece.x, rect.y + piece.y))
        for piece in block.pieces
        if piece.button
    ]
