"""The HUD's layout and hit testing. It needs no OpenGL: `painter.py` draws it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tidegrid.ui.display import Display, LayoutArea, Rect
from tidegrid.ui.dock import Request, dock, nearest_free
from tidegrid.ui.layout import Block, Layout
from tidegrid.ui.style import FOCUS_RING
from tidegrid.ui.widgets import CENTRE, Box, Button, Panel, Space, Widget

MARGIN, GAP, RING_GAP = 14, 10, 3  # points


class Placed(NamedTuple):
    """A panel, its laid-out content, and its rectangle on screen."""

    panel: Panel
    block: Block
    rect: Rect

    def buttons(self) -> list[tuple[Button, Rect]]:
        return [
            (piece.button[0], piece.button[1].moved(self.rect.x + piece.x, self.rect.y + piece.y))
            for piece in self.block.pieces
            if piece.button
        ]


class Prompt(NamedTuple):
    """The on-screen buttons that must be guarded against stray input, and their rectangles."""

    buttons: Mapping[str, Rect] = {}  # by action
    destructive: frozenset[str] = frozenset()
    unprompted: bool = False


class Hud:
    """A game's panels laid out on one display, with hit testing for their buttons."""

    def __init__(self, display: Display) -> None:
        self.layout = Layout(display.scale())
        self.revision = 0
        self._placed: list[Placed] = []
        self._floating: list[Placed] = []
        self._markers: list[Placed] = []  # drawn over buttons: pointers and the focus ring
        self._interactive = self._placed  # the panels that take input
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
        margin, scale = self.layout.pixels(MARGIN), self.layout.scale
        self._bounds = bounds = display.safe_area().grown(-margin, -margin)
        self.area = LayoutArea(bounds.width / scale, bounds.height / scale, display.size, scale)
        self._shown: object = None
        self._docked: object = None

    def set_panels(
        self, panels: Sequence[Panel], modal: Sequence[Panel] = (), focus: str = ""
    ) -> None:
        """Lays out this frame's panels, unless they are unchanged.

        Modal panels hide those that they would cover, take all input, and dim the rest unless the
        first has `dims` off. The button whose action is `focus` gets a ring.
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
        self._floating = []
        for panel in floats:
            if panel.at is not None and not panel.over:
                place = self._dodge(panel) if panel.dodges else self._float(panel, panel.at)
                self._floating.append(place)
        self._markers = [
            self._float(panel, complex(face.x + face.width * 0.85, face.y + face.height * 0.6))
            for panel in floats
            if panel.over
            for button, face in self._buttons()
            if button.action == panel.over
        ]
        if focus:
            faces = [face for button, face in self._buttons() if button.action == focus]
            self._markers += map(self._ring, faces)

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
            self._put_in_front([self._pop_up(popup)])
        self._interactive = self._placed
        if modal:
            self._interactive = self._place(modal)
            self._put_in_front(self._interactive)
        self._find_prompt()

    def _find_prompt(self) -> None:
        guarded: list[tuple[Button, Rect]] = []
        self.dialog_buttons = []
        for placed in self._interactive:
            buttons = [piece.button[0] for piece in placed.block.pieces if piece.button]
            if placed.panel.unprompted or any(button.destructive for button in buttons):
                guarded += placed.buttons()
            if placed.panel.dialog:
                self.dialog_buttons += buttons
        self.prompt = Prompt(
            {button.action: face for button, face in guarded},
            frozenset(button.action for button, _ in guarded if button.destructive),
            any(panel.unprompted for panel, _, _ in self._interactive),
        )

    def _put_in_front(self, front: list[Placed]) -> None:
        gap = self.layout.pixels(GAP)
        covered = [rect.grown(gap, gap) for _, _, rect in front]
        behind = [each for each in self._placed if not any(map(each.rect.overlaps, covered))]
        self._placed = behind + front

    def _pop_up(self, panel: Panel) -> Placed:
        _, block, (x, y, width, height) = self._float(panel, panel.at or 0j)
        bounds = self._bounds
        x = max(min(x, bounds.x + bounds.width - width), bounds.x)
        y = max(min(y, bounds.y + bounds.height - height), bounds.y)
        return Placed(panel, block, Rect(x, y, width, height))

    def _dodge(self, panel: Panel) -> Placed:
        _, block, wanted = self._pop_up(panel)
        gap, others = self.layout.pixels(GAP) // 2, [p for p in self._floating if p.panel.dodges]
        taken = [each.rect.grown(gap, gap) for each in (*self._placed, *others)]
        return Placed(panel, block, nearest_free(wanted, taken, self._bounds, slide_cost=1))

    def _float(self, panel: Panel, at: complex) -> Placed:
        width, height, _ = block = self.layout.block(panel.content, self._bounds.width)
        x, y = at.real - width * panel.anchor[0], at.imag - height * panel.anchor[1]
        return Placed(panel, block, Rect(round(x), round(y), width, height))

    def _place(self, panels: Sequence[Panel]) -> list[Placed]:
        layout = self.layout
        blocks = [
            layout.block(panel.content, min(layout.pixels(panel.max_width), self._bounds.width))
            for panel in panels
        ]
        requests = tuple(
            Request(block.width, block.height, panel.anchor, panel.slides, panel.optional)
            for panel, block in zip(panels, blocks, strict=True)
        )
        rects = dock(requests, self._bounds, layout.pixels(GAP))
        places = zip(panels, blocks, rects, strict=True)
        return [Placed(panel, block, rect) for panel, block, rect in places if rect]

    def height_of(self, widget: Widget, width: float) -> float:
        """A widget's height when laid out in a given width, both in points."""
        return self.layout.block(widget, self.layout.pixels(width)).height / self.layout.scale

    def blocks(self) -> list[tuple[Block, Rect]]:
        """Every panel's block and rectangle, from back to front."""
        layers = self._floating + self._placed + self._markers
        return [(block, rect) for _, block, rect in sorted(layers, key=lambda p: p.panel.on_top)]

    @property
    def above_veil(self) -> int:
        """How many of the front blocks have the veil drawn behind them. With none, it is absent."""
        front = self._interactive
        return len(front) if front is not self._placed and front[0].panel.dims else 0

    def covers(self, x: float, y: float) -> bool:
        return any(
            each.rect.contains(x, y) and not each.panel.lets_through for each in self._placed
        )

    def actions_at(self, x: float, y: float) -> dict[str, complex]:
        """The actions of the buttons at a point, each with the point's fractional place on it."""
        return {
            button.action: _position_in(face, x, y)
            for button, face in self._buttons()
            if face.grown(*map(self.layout.pixels, button.reach)).contains(x, y)
        }

    def waits_for_release(self) -> set[str]:
        return {button.action for button, _ in self._buttons() if button.on_release}

    def _buttons(self) -> list[tuple[Button, Rect]]:
        dodging = [placed for placed in self._floating if placed.panel.dodges]
        return [each for placed in (*self._interactive, *dodging) for each in placed.buttons()]

    def describe(self) -> dict[str, Any]:
        """The layout as plain data, for the control pipe and tests."""
        panels = [
            {
                "name": placed.panel.name,
                "rect": list(placed.rect),
                "text": [piece.text for piece in placed.block.pieces if piece.text is not None],
                "buttons": [{"label": b.label, "rect": list(face)} for b, face in placed.buttons()],
            }
            for placed in self._placed
        ]
        labels = [piece.text for p in self._floating for piece in p.block.pieces if piece.text]
        marks = {p.name: list(rect) for p, _, rect in self._floating + self._markers if p.name}
        extras = {name: each for name, each in (("labels", labels), ("marks", marks)) if each}
        return {"size": list(self.display.size), "panels": panels, **extras}


def _position_in(rect: Rect, x: float, y: float) -> complex:
    """A point as fractions of the way across and down a rectangle, clamped to it."""
    across, down = (x - rect.x) / max(rect.width, 1), (y - rect.y) / max(rect.height, 1)
    return complex(min(max(across, 0), 1), min(max(down, 0), 1))
