"""A game's panels laid out on one display. It needs no GL: `painter.py` draws it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tidegrid.ui.display import Display, LayoutArea, Rect
from tidegrid.ui.dock import Request, dock
from tidegrid.ui.layout import Block, Layout
from tidegrid.ui.style import FOCUS_RING
from tidegrid.ui.widgets import CENTRE, Box, Button, Panel, Space, Widget

MARGIN, GAP, RING_GAP = 14, 10, 3  # points

Placed = tuple[Panel, Block, Rect]


class Prompt(NamedTuple):
    """The buttons of the panels that stray input must not work, and their places."""

    buttons: Mapping[str, Rect] = {}  # by action
    destructive: frozenset[str] = frozenset()
    sudden: bool = False


class Hud:
    def __init__(self, display: Display) -> None:
        self.layout = Layout(display.scale())
        self.revision = 0
        self._placed: list[Placed] = []
        self._floating: list[Placed] = []
        self._pointing: list[Placed] = []
        self._live = self._placed  # those that take input
        self.prompt = Prompt()
        self.dialog_buttons: list[Button] = []
        self._fit(display)

    def resize(self, display: Display) -> None:
        if display != self.display:
            if display.scale() != self.layout.scale:
                self.layout = Layout(display.scale())
            self._fit(display)

    def _fit(self, display: Display) -> None:
        self.display = display
        margin = self.layout.pixels(MARGIN)
        self._bounds = display.safe_area().grown(-margin, -margin)
        scale = self.layout.scale
        self.area = LayoutArea(
            self._bounds.width / scale, self._bounds.height / scale, display.size, scale
        )
        self._shown: object = None
        self._docked: object = None

    def set_panels(
        self, panels: Sequence[Panel], modal: Sequence[Panel] = (), focus: str = ""
    ) -> None:
        """Modal panels dim the others, hide those that they would cover, and take all input.

        The button whose action is `focus` gets a ring.
        """
        if (panels, modal, focus) == self._shown:
            return
        if self.layout.atlas.is_full:
            self.layout = Layout(self.layout.scale)
            self._fit(self.display)
        self._shown = panels, modal, focus
        self.revision += 1
        self._dock(panels, modal)
        floats = [p for p in panels if not (modal or p.popup)]
        self._floating = [self._float(p, p.at) for p in floats if p.at is not None and not p.over]
        self._pointing = [
            self._float(panel, complex(face.x + face.width * 0.85, face.y + face.height * 0.6))
            for panel in floats
            if panel.over
            for button, face in self._live_buttons()
            if button.action == panel.over
        ]
        if focus:
            faces = [face for button, face in self._live_buttons() if button.action == focus]
            self._pointing += map(self._ring, faces)

    def _ring(self, face: Rect) -> Placed:
        width, height = (side / self.layout.scale + 2 * RING_GAP for side in face[2:])
        ring = Panel("focus", (CENTRE, CENTRE), Box((Space(width, height),), skin=FOCUS_RING))
        return self._float(ring, complex(face.x + face.width / 2, face.y + face.height / 2))

    def _dock(self, panels: Sequence[Panel], modal: Sequence[Panel]) -> None:
        docked = [panel for panel in panels if panel.at is None]
        popups = [panel for panel in panels if panel.popup and not modal]
        if self._docked == (docked, popups, modal):
            return
        self._docked = docked, popups, modal
        self._placed = self._place(docked)
        for popup in popups:
            self._cover([self._pop_up(popup)])
        self._live = self._placed
        if modal:
            self._live = self._place(modal)
            self._cover(self._live)
        self._find_prompt()

    def _find_prompt(self) -> None:
        guarded: list[tuple[Button, Rect]] = []
        self.dialog_buttons = []
        for panel, block, rect in self._live:
            buttons = [piece.button[0] for piece in block.pieces if piece.button]
            if panel.sudden or any(button.destructive for button in buttons):
                guarded += _buttons(block, rect)
            if panel.dialog:
                self.dialog_buttons += buttons
        self.prompt = Prompt(
            {button.action: face for button, face in guarded},
            frozenset(button.action for button, _ in guarded if button.destructive),
            any(panel.sudden for panel, _, _ in self._live),
        )

    def _cover(self, front: list[Placed]) -> None:
        gap = self.layout.pixels(GAP)
        covered = [rect.grown(gap, gap) for _, _, rect in front]
        behind = [each for each in self._placed if not any(map(each[2].overlaps, covered))]
        self._placed = behind + front

    def _pop_up(self, panel: Panel) -> Placed:
        _, block, (x, y, width, height) = self._float(panel, panel.at or 0j)
        bounds = self._bounds
        x = max(min(x, bounds.x + bounds.width - width), bounds.x)
        y = max(min(y, bounds.y + bounds.height - height), bounds.y)
        return panel, block, Rect(x, y, width, height)

    def _float(self, panel: Panel, at: complex) -> Placed:
        width, height, _ = block = self.layout.block(panel.content, self._bounds.width)
        x, y = at.real - width * panel.anchor[0], at.imag - height * panel.anchor[1]
        return panel, block, Rect(round(x), round(y), width, height)

    def _place(self, panels: Sequence[Panel]) -> list[Placed]:
        layout = self.layout
        blocks = [
            layout.block(panel.content, min(layout.pixels(panel.max_width), self._bounds.width))
            for panel in panels
        ]
        requests = tuple(
            Request(block.width, block.height, panel.anchor, panel.slides)
            for panel, block in zip(panels, blocks, strict=True)
        )
        return list(
            zip(panels, blocks, dock(requests, self._bounds, layout.pixels(GAP)), strict=True)
        )

    def height_of(self, widget: Widget, width: float) -> float:
        """In points, as is the width."""
        return self.layout.block(widget, self.layout.pixels(width)).height / self.layout.scale

    def blocks(self) -> list[tuple[Block, Rect]]:
        """From the back to the front."""
        layers = self._floating + self._placed + self._pointing
        return [each[1:] for each in sorted(layers, key=lambda each: each[0].on_top)]

    @property
    def modal_count(self) -> int:
        """So many of the front ones have a veil behind them."""
        return 0 if self._live is self._placed else len(self._live)

    def covers(self, x: float, y: float) -> bool:
        return any(rect.contains(x, y) for _, _, rect in self._placed)

    def actions_at(self, x: float, y: float) -> dict[str, complex]:
        """The actions of the buttons at a point, and how far across and down each it is."""
        return {
            button.action: complex(
                _fraction(x - face.x, face.width), _fraction(y - face.y, face.height)
            )
            for button, face in self._live_buttons()
            if face.grown(*map(self.layout.pixels, button.reach)).contains(x, y)
        }

    def waits_for_release(self) -> set[str]:
        return {button.action for button, _ in self._live_buttons() if button.on_release}

    def _live_buttons(self) -> list[tuple[Button, Rect]]:
        return [each for _, block, rect in self._live for each in _buttons(block, rect)]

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
        labels = [
            piece.text for _, block, _ in self._floating for piece in block.pieces if piece.text
        ]
        marks = {p.name: list(rect) for p, _, rect in self._floating + self._pointing if p.name}
        extras = {name: each for name, each in (("labels", labels), ("marks", marks)) if each}
        return {"size": list(self.display.size), "panels": panels, **extras}


def _fraction(part: float, whole: int) -> float:
    return min(max(part / max(whole, 1), 0), 1)


def _buttons(block: Block, rect: Rect) -> list[tuple[Button, Rect]]:
    return [
        (piece.button[0], piece.button[1].moved(rect.x + piece.x, rect.y + piece.y))
        for piece in block.pieces
        if piece.button
    ]
