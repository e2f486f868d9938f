"""The popup menu of a tile's offers, and the Yard's dialog."""

from collections.abc import Iterator

from msgspec.structs import replace

from tidegrid.games.aeolus.control.offers import COLUMNS, PATHWAYS, YARD, Offer
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import DIMMED, FOCUSED, amount, balances
from tidegrid.games.aeolus.sim.commands import Lay
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import about_tile
from tidegrid.render import Rgba
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import icon_button, row
from tidegrid.ui.style import Skin
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Panel, Space, Text, Widget

WIDEST, INSET, GAP = 362, 8, 3
TALLEST = 330  # of the menu, in points
MOST_USES = 5  # lines on a low screen: the buildings come first, then the powers
STATUS = 84  # points at the top, where the balances and the wave chip stay on show if they can
CLEAR = 26  # points between the pointer and the menu


def _heading(text: str) -> Text:
    return Text(text, style.CAPTION, style.MUTED, "Semibold")


class Menu:
    """The builder of the open menu's panel. `pulse` is the skin of a button that is pointed out."""

    def __init__(
        self, view_state: ViewState, planner: Planner, area: LayoutArea, keys: bool, pulse: Skin
    ) -> None:
        self._match, self._words = view_state.match, view_state.words
        self._planner, self._area, self._keys, self._pulse = planner, area, keys, pulse
        self._width = min(area.width, WIDEST) - 2 * INSET - 1
        self._cell_width = (self._width - GAP * (len(COLUMNS) - 1)) // len(COLUMNS)

    def panel(self) -> Panel:
        """The menu, placed above the pointer if there is room, else below it, else beside it."""
        planner, area, offers = self._planner, self._area, self._planner.offers
        at, clear = planner.opened_at, CLEAR * area.scale
        above, below = at.imag / area.scale - STATUS, (area.screen[1] - at.imag) / area.scale
        leftward = at.real > area.screen[0] / 2
        if area.width > 2.1 * WIDEST and max(above, below) < TALLEST + 2 * CLEAR:
            foot = max(at.imag + 2 * clear, (STATUS + TALLEST) * area.scale)
            anchor = (END if leftward else START, END)
            at = complex(at.real - clear if leftward else at.real + clear, foot)
        elif above >= min(TALLEST + CLEAR, below):
            anchor, at = (CENTRE, END), at - clear * 1j
        else:
            anchor, at = (CENTRE, START), at + clear * 1j
        if is_yard := offers[0].column == YARD:
            body: list[Widget] = [self._long_cell(offer) for offer in offers]
        else:
            body = [Box(tuple(map(self._column, COLUMNS)), row=True, gap=GAP), *self._uses()]
            body.insert(0 if anchor[1] == START else len(body), self._pathways())
        box = Box((self._header(), *body), gap=5, padding=(INSET, INSET), skin=style.SOLID)
        return Panel("yard" if is_yard else "orders", anchor, box, at=at, popup=True)

    def _header(self) -> Box:
        """The balances, title and close button. A refusal replaces the title, so nothing moves."""
        planner, match = self._planner, self._match
        prompt = "Tap the piece to discard." if planner.discarding else planner.advice
        if note := planner.complaint or prompt:
            title = Text(note, style.SMALL, style.WARNING)
        else:
            title = Text(about_tile(match, self._words, planner.spot), style.SMALL)
        width = self._width - 150  # what the balances, the button and the gaps leave
        return row(
            Box(balances(match.sides[AEOLUS], style.LARGE), True, 8, CENTRE, min_size=(106, 32)),
            Box((title,), min_size=(width, 32), max_width=width),
            icon_button("Close", "cancel", sigils.CROSS, side=32),
        )

    def _button(self, offer: Offer, face: Box) -> Button:
        planner = self._planner
        lit = planner.focus == offer.action
        lit |= planner.discarding and offer.action.startswith(("piece", "discard"))
        lit |= offer.label == "Temple" and not (offer.reason or planner.focus or planner.cue)
        skin = FOCUSED if lit else DIMMED if offer.unfit else style.CELL
        skin = self._pulse if offer.action == planner.cue else skin
        face = replace(face, align=CENTRE, skin=skin)
        return Button(offer.label, offer.action, face, (1, 1), on_release=True)

    def _color(self, offer: Offer, usual: Rgba) -> Rgba:
        if offer.action == self._planner.cue:
            return style.ON_PRIMARY
        return style.DIM if offer.unfit else usual

    def _price(self, offer: Offer) -> Widget:
        supply, favor = offer.price
        if not (price := supply or favor):
            return Space(height=14)
        color = style.ON_PRIMARY if offer.action == self._planner.cue else None
        color = style.DIM if offer.unfit else style.DANGER if offer.unaffordable else color
        text = f"{price:g}" if price > 0 else f"+{int(-price)}"
        return amount(text, bool(favor), style.CAPTION, color)

    def _icon(self, offer: Offer, size: float) -> Icon:
        name = self._words.icons.get(offer.action, offer.action)
        return Icon(sigils.SIGILS.get(name, sigils.CROSS), size, self._color(offer, style.GOLD))

    def _cell(self, offer: Offer, height: float = 52) -> Button:
        label = Text(offer.label, style.CAPTION, self._color(offer, style.TEXT_COLOR))
        parts = self._icon(offer, 19), label, self._price(offer)
        return self._button(offer, Box(parts, min_size=(self._cell_width, height)))

    def _long_cell(self, offer: Offer) -> Button:
        label = Text(offer.label, style.BODY, self._color(offer, style.TEXT_COLOR), "Semibold")
        use = Text(offer.use, style.CAPTION, self._color(offer, style.MUTED))
        width = self._width - 96
        texts = Box((label, use), min_size=(width, 0), max_width=width)
        parts = self._icon(offer, 24), texts, Box((self._price(offer),), min_size=(34, 0))
        return self._button(offer, Box(parts, row=True, gap=8, min_size=(self._width, 52)))

    def _column(self, name: str) -> Box:
        cells = (self._cell(offer) for offer in self._planner.offers if offer.column == name)
        return Box((_heading(name), *cells), gap=GAP, align=CENTRE)

    def _uses(self) -> Iterator[Box]:
        lines = []
        for offer in self._planner.offers:
            if offer.use and not offer.unfit:
                label = Text(offer.label, style.CAPTION, style.GOLD, "Semibold")
                use = Text(offer.use, style.CAPTION, style.MUTED, elide="end")
                lines.append(row(Box((label,), min_size=(44, 0)), use, gap=3))
        if shown := lines if self._area.height > 420 else lines[:MOST_USES]:
            yield Box(tuple(shown), max_width=self._width)

    def _pathways(self) -> Box:
        hand, cells = self._match.sides[AEOLUS].hand, []
        width = (self._width - 2 * self._cell_width - 4 * GAP) // len(hand)
        for offer in (each for each in self._planner.offers if each.column == PATHWAYS):
            if isinstance(lay := offer.command, Lay):
                icon = Icon(sigils.piece(hand[lay.slot]), 42, self._color(offer, style.GOLD))
                key = f"{lay.slot + 1}" if self._keys else ""
                face = row(icon, Text(key, style.CAPTION, self._color(offer, style.MUTED)), gap=2)
                cells.append(self._button(offer, Box((face,), min_size=(width, 54))))
            else:
                cells.append(self._cell(offer, 54))
        price = amount(f"{self._match.rules.piece_price} each", True, style.CAPTION)
        return Box((row(_heading(PATHWAYS), price), row(*cells, gap=GAP)), gap=GAP)
