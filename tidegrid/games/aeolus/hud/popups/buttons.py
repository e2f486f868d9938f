"""An offer as a button: its icon, name and price."""

from msgspec.structs import replace

from tidegrid.games.aeolus.control.offers import Offer
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import DIMMED, FOCUSED, amount
from tidegrid.games.aeolus.hud.powers import timer, timer_text
from tidegrid.games.aeolus.sim.commands import Cast, Lay
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgba
from tidegrid.ui import CENTRE, Box, Button, Icon, Space, Text, Widget, style
from tidegrid.ui.style import Skin

CELL_HEIGHT = 50


class OfferButtons:
    """The maker of a planner's buttons. `pulse` is the skin of one that is pointed out."""

    def __init__(self, view_state: ViewState, planner: Planner, pulse: Skin) -> None:
        self._match, self._words = view_state.match, view_state.words
        self._planner, self.pulse = planner, pulse

    def cell(self, offer: Offer, width: float) -> Button:
        if isinstance(lay := offer.command, Lay):
            shape = self._match.sides[AEOLUS].hand[lay.slot]
            icon = Icon(sigils.piece(shape), 32, self._color(offer, style.GOLD))
            parts: tuple[Widget, ...] = icon, self._price(offer)
        else:
            label = Text(offer.label, style.CAPTION, self._color(offer, style.TEXT_COLOR))
            parts = self._icon(offer, 18), label, self._price(offer)
        return self._button(offer, Box(parts, min_size=(width, CELL_HEIGHT)))

    def long_cell(self, offer: Offer, width: float, name: str, use: str) -> Button:
        label = Text(name, style.BODY, self._color(offer, style.TEXT_COLOR), "Semibold")
        about = Text(use, style.CAPTION, self._color(offer, style.MUTED))
        texts = Box((label, about), min_size=(width - 90, 0), max_width=width - 90)
        parts = self._icon(offer, 24), texts, Box((self._price(offer),), min_size=(34, 0))
        return self._button(offer, Box(parts, row=True, gap=8, min_size=(width, CELL_HEIGHT)))

    def _button(self, offer: Offer, face: Box) -> Button:
        planner = self._planner
        lit = offer.action in (planner.focus, planner.held_action)
        lit |= offer.label == "Temple" and not (offer.reason or planner.focus or planner.cue)
        skin = FOCUSED if lit else DIMMED if offer.unfit else style.CELL
        skin = self.pulse if offer.action == planner.cue else skin
        face = replace(face, align=CENTRE, skin=skin)
        return Button(offer.label, offer.action, face, (1, 1), on_release=True)

    def _color(self, offer: Offer, usual: Rgba) -> Rgba:
        if offer.action == self._planner.cue:
            return style.ON_PRIMARY
        return style.DIM if offer.unfit else usual

    def _price(self, offer: Offer) -> Widget:
        if (
            isinstance(cast := offer.command, Cast)
            and (time := timer(self._match, cast.power)).recharges
        ):
            return timer_text(time)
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
