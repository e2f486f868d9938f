"""The menu of a tile, and the Yard's dialog."""

from collections.abc import Iterator

from tidegrid.games.aeolus.control.offers import COLUMNS, PATHWAYS, YARD, Offer
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import DIMMED, FOCUSED, amount, balances
from tidegrid.games.aeolus.sim.commands import Lay
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import about_tile
from tidegrid.render.color import Rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import icon_button, row
from tidegrid.ui.style import (
    BODY,
    CAPTION,
    CELL,
    DANGER,
    DIM,
    GOLD,
    LARGE,
    MUTED,
    ON_GILT,
    SMALL,
    SOLID,
    TEXT_COLOR,
    WARNING,
    Skin,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Panel, Space, Text, Widget

WIDEST, INSET, GAP = 362, 8, 3
TALLEST = 330  # of the menu, in points
MOST_USES = 5  # lines on a low screen: the buildings come first, then the powers
STATUS = 84  # points at the top, where the balances and the wave chip stay on show if they can
CLEAR = 26  # points between the pointer and the menu


def _price(offer: Offer, color: Rgba | None = None) -> Widget:
    supply, favor = offer.price
    if not (price := supply or favor):
        return Space(height=14)
    color = DIM if offer.unfit else DANGER if offer.unaffordable else color
    return amount(f"{price:g}" if price > 0 else f"+{int(-price)}", bool(favor), CAPTION, color)


def _heading(text: str) -> Text:
    return Text(text, CAPTION, MUTED, "Semibold")


class Menu:
    def __init__(
        self, view_state: ViewState, planner: Planner, area: LayoutArea, keys: bool, pulse: Skin
    ) -> None:
        self._match, self._words = view_state.match, view_state.words
        self._planner, self._area, self._keys, self._pulse = planner, area, keys, pulse
        self._width = min(area.width, WIDEST) - 2 * INSET - 1

    def panel(self) -> Panel:
        """Above the pointer if there is room, then below, then beside."""
        planner, area, offers = self._planner, self._area, self._planner.offers
        at, clear = planner.opened_at, CLEAR * area.scale
        above, below = at.imag / area.scale - STATUS, (area.screen[1] - at.imag) / area.scale
        side = at.real > area.screen[0] / 2
        if area.width > 2.1 * WIDEST and max(above, below) < TALLEST + 2 * CLEAR:
            foot = max(at.imag + 2 * clear, (STATUS + TALLEST) * area.scale)
            anchor = (END if side else START, END)
            at = complex(at.real + clear * (-1 if side else 1), foot)
        elif above >= min(TALLEST + CLEAR, below):
            anchor, at = (CENTRE, END), at - clear * 1j
        else:
            anchor, at = (CENTRE, START), at + clear * 1j
        if is_yard := offers[0].column == YARD:
            body: list[Widget] = [self._long_cell(offer) for offer in offers]
        else:
            body = [self._columns(), *self._uses()]
            body.insert(0 if anchor[1] == START else len(body), self._pathways())
        box = Box((self._header(), *body), gap=5, padding=(INSET, INSET), skin=SOLID)
        return Panel("yard" if is_yard else "orders", anchor, box, at=at, popup=True)

    def _header(self) -> Box:
        """A refusal takes the place of the title, so that no button moves."""
        planner, match = self._planner, self._match
        note = (
            planner.complaint or "Tap the piece to discard." * planner.discarding or planner.advice
        )
        title = Text(
            note or about_tile(match, self._words, planner.spot),
            SMALL,
            WARNING if note else TEXT_COLOR,
        )
        wide = self._width - 112 - 32
        return row(
            Box(balances(match.sides[AEOLUS], LARGE), True, 8, CENTRE, min_size=(106, 32)),
            Box((title,), min_size=(wide - 6, 32), max_width=wide - 6),
            icon_button("Close", "cancel", sigils.CROSS, side=32),
        )

    def _button(
        self,
        offer: Offer,
        parts: tuple[Widget, ...],
        size: tuple[float, float],
        lying: bool = False,
    ) -> Button:
        planner = self._planner
        lit = planner.focus == offer.action or (
            planner.discarding and offer.action.startswith(("piece", "discard"))
        )
        lit |= offer.label == "Temple" and not (offer.reason or planner.focus or planner.cue)
        skin = FOCUSED if lit else DIMMED if offer.unfit else CELL
        skin = self._pulse if offer.action == planner.cue else skin
        return Button(
            offer.label,
            offer.action,
            Box(parts, lying, 8 * lying, CENTRE, min_size=size, skin=skin),
            (1, 1),
            on_release=True,
        )

    def _color(self, offer: Offer, usual: Rgba) -> Rgba:
        return ON_GILT if offer.action == self._planner.cue else DIM if offer.unfit else usual

    def _tag(self, offer: Offer) -> Widget:
        return _price(offer, ON_GILT if offer.action == self._planner.cue else None)

    def _icon(self, offer: Offer, size: float) -> Icon:
        name = self._words.icons.get(offer.action, offer.action)
        return Icon(sigils.SIGILS.get(name, sigils.CROSS), size, self._color(offer, GOLD))

    def _cell(self, offer: Offer, width: float, height: float = 52) -> Button:
        icon = self._icon(offer, 19)
        parts = icon, Text(offer.label, CAPTION, self._color(offer, TEXT_COLOR)), self._tag(offer)
        return self._button(offer, parts, (width, height))

    def _long_cell(self, offer: Offer) -> Button:
        wide = self._width - 96
        texts = (
            Text(offer.label, BODY, self._color(offer, TEXT_COLOR), "Semibold"),
            Text(offer.use, CAPTION, self._color(offer, MUTED)),
        )
        icon = self._icon(offer, 24)
        parts = (
            icon,
            Box(texts, min_size=(wide, 0), max_width=wide),
            Box((self._tag(offer),), min_size=(34, 0)),
        )
        return self._button(offer, parts, (self._width, 52), lying=True)

    def _columns(self) -> Box:
        width = (self._width - GAP * (len(COLUMNS) - 1)) // len(COLUMNS)
        columns = [
            Box(
                (
                    _heading(name),
                    *(self._cell(o, width) for o in self._planner.offers if o.column == name),
                ),
                gap=GAP,
                align=CENTRE,
            )
            for name in COLUMNS
        ]
        return Box(tuple(columns), row=True, gap=GAP)

    def _uses(self) -> Iterator[Box]:
        lines = [
            row(
                Box((Text(offer.label, CAPTION, GOLD, "Semibold"),), min_size=(44, 0)),
                Text(offer.use, CAPTION, MUTED, elide="end"),
                gap=3,
            )
            for offer in self._planner.offers
            if offer.use and not offer.unfit
        ]
        if lines:
            yield Box(
                tuple(lines if self._area.height > 420 else lines[:MOST_USES]),
                max_width=self._width,
            )

    def _pathways(self) -> Box:
        hand, cells = self._match.sides[AEOLUS].hand, []
        small = (self._width - 5 * GAP) // len(COLUMNS)
        for offer in (each for each in self._planner.offers if each.column == PATHWAYS):
            if isinstance(lay := offer.command, Lay):
                icon = Icon(sigils.piece(hand[lay.slot]), 42, self._color(offer, GOLD))
                key = Text(f"{lay.slot + 1}" * self._keys, CAPTION, self._color(offer, MUTED))
                width = (self._width - 2 * small - 4 * GAP) // len(hand)
                cells.append(self._button(offer, (row(icon, key, gap=2),), (width, 54)))
            else:
                cells.append(self._cell(offer, small, 54))
        price = amount(f"{self._match.rules.piece_price} each", True, CAPTION)
        return Box((row(_heading(PATHWAYS), price), row(*cells, gap=GAP)), gap=GAP)
