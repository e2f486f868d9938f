"""The popup menu of what can be done at a tile."""

from tidegrid.games.aeolus.control.framing import besieged_from, outline
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.control.offers import ROADWORK, Offer, Offers
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.popups.buttons import CELL_HEIGHT, OfferButtons
from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import about_tile
from tidegrid.ui import CENTRE, END, START, Box, LayoutArea, Panel, Text, Widget, row, style
from tidegrid.ui.parts import icon_button

CELL, COLUMNS, GAP, INSET = 50, 6, 3, 7
NARROWEST = 262
FEW = 3  # offers, which each have room for their own explanation
STATUS = 76  # points at the top, where the balances and the wave chip stay on show if they can
CLEAR = 26  # points between the pointer and the menu


class Menu:
    """The builder of the open menu's panel. It reads the same way wherever it opens."""

    def __init__(
        self, view_state: ViewState, planner: Planner, area: LayoutArea, buttons: OfferButtons
    ) -> None:
        self._view_state, self._match, self._words = view_state, view_state.match, view_state.words
        self._planner, self._area, self._buttons = planner, area, buttons
        roadwork = [offer for offer in planner.offers if offer.action in ROADWORK]
        rest = [offer for offer in planner.offers if offer.action not in ROADWORK]
        columns = COLUMNS + (len(rest) == COLUMNS + 1)  # rather than a row of one
        self._rows = [r for r in (roadwork, rest[:columns], rest[columns:]) if r]
        widest = max(map(len, self._rows), default=0) * (CELL + GAP) - GAP
        self._width = min(max(widest, NARROWEST), area.width - 2 * INSET - 1)

    def panel(self, explained: str) -> Panel:
        """`explained` is the action under the pointer."""
        planner, width = self._planner, self._width
        if len(planner.offers) <= FEW and not any(o.action in ROADWORK for o in planner.offers):
            body: list[Widget] = [self._long_cell(offer) for offer in planner.offers]
        else:
            cell = min(CELL, (width + GAP) // max(map(len, self._rows)) - GAP)
            body = [row(*(self._buttons.cell(o, cell) for o in r), gap=GAP) for r in self._rows]
            body.append(self._explanation(explained))
        box = Box((self._header(), *body), gap=GAP, padding=(INSET, INSET), skin=style.SOLID)
        own = self._match.sides[AEOLUS].structures.get(planner.spot)
        anchor, at = self._place(height=40 + len(body) * (CELL_HEIGHT + GAP))
        name = "yard" if own and own.kind == "yard" else "orders"
        return Panel(name, anchor, box, at=at, popup=True)

    def _place(self, height: float) -> tuple[tuple[float, float], complex]:
        """Above the pointer if there is room, else below it, else beside it.

        In a siege it keeps off his temple, if it can.
        """
        area, at = self._area, self._planner.opened_at
        above, below = at.imag / area.scale - STATUS, (area.screen[1] - at.imag) / area.scale
        clear, leftward = CLEAR * area.scale, at.real > area.screen[0] / 2
        if max(above, below) < height + CLEAR and area.width > 2 * self._width:
            return (END if leftward else START, CENTRE), at - clear if leftward else at + clear
        if (temple := besieged_from(self._match, self._planner.spot)) is not None:
            box = outline(self._view_state, area.screen, temple)
            under, over = max(at.imag, box.y + box.height), min(at.imag, box.y)
            room = (height + CLEAR) * area.scale
            places = [((CENTRE, END), over - clear)] * (over - STATUS * area.scale >= room)
            places += [((CENTRE, START), under + clear)] * (area.screen[1] - under >= room)
            if places:
                anchor, y = min(places, key=lambda place: abs(place[1] - at.imag))
                return anchor, complex(at.real, y)
        if above >= min(height + CLEAR, below):
            return (CENTRE, END), at - clear * 1j
        return (CENTRE, START), at + clear * 1j

    def _header(self) -> Box:
        """The title and close button. A refusal replaces the title, so nothing moves."""
        planner, width = self._planner, self._width - 38
        if planner.complaint.text:
            lines = [Text(planner.complaint.text, style.SMALL, style.WARNING)]
        else:
            about = about_tile(self._match, self._words, planner.spot)
            lines = [Text(about, style.SMALL, weight="Semibold")]
            hints = filter(None, (self._why_no_temple(), planner.no_loop))
            lines += [Text(hint, style.CAPTION, style.MUTED) for hint in hints]
        title = Box(tuple(lines), min_size=(width, 32), max_width=width)
        return row(title, icon_button("Close", "cancel", sigils.CROSS, side=32))

    def _why_no_temple(self) -> str:
        match, spot = self._match, self._planner.spot
        island, network = match.tilemap.ground[spot], match.networks[AEOLUS]
        if island == WATER or island not in self._view_state.knowledge.islands:
            return ""
        if island not in network.touched:
            return self._words.fill("No {road} of yours lands here.")
        if island in network.claimed:
            return ""
        return self._words.translate(Offers(match, self._words, spot).priest().unfit)

    def _long_cell(self, offer: Offer) -> Widget:
        name, use = self._words.refit if offer.action == "refit" else offer.label, offer.use
        if offer.action == "hauler" and not offer.unfit:
            gain = 60 * (income(self._match, more_haulers=1).supply - income(self._match).supply)
            if gain >= 0.5:
                use += f" One more: +{gain:.0f}/min."
            elif self._match.rules.mining:
                use += " Another quarry would help more."
            else:
                use += " There is no ore to fetch."
        return self._buttons.long_cell(offer, self._width, name, use)

    def _explanation(self, explained: str) -> Widget:
        planner = self._planner
        offers = {offer.action: offer for offer in planner.offers}
        chosen = (offers.get(action) for action in (planner.cue, explained, planner.focus))
        offer = next(filter(None, chosen), planner.offers[0])
        text = Text(f"{offer.label}: {offer.use}", style.CAPTION, style.MUTED)
        return Box((text,), min_size=(0, 29), max_width=self._width)
