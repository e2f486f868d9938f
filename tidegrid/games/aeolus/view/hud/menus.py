"""What opens at the pointer: the menu, the Yard's dialog, a ghost's buttons and a vessel's card."""

from collections.abc import Iterator, Mapping

from tidegrid.games.aeolus.sim import wind
from tidegrid.games.aeolus.sim.chart import NONE
from tidegrid.games.aeolus.sim.commands import Lay, shortfall
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.ghost import Ghost
from tidegrid.games.aeolus.view.hud import sigils, words
from tidegrid.games.aeolus.view.hud.parts import (
    DIM_INK,
    DIMMED,
    FOCUSED,
    GILT_INK,
    PULSES,
    amount,
    balances,
    icon_button,
    plate,
    row,
)
from tidegrid.games.aeolus.view.offers import COLUMNS, PATHWAYS, YARD, Offer
from tidegrid.games.aeolus.view.palette import GOLD, GOOD
from tidegrid.games.aeolus.view.planner import Planner
from tidegrid.games.aeolus.view.spectacle import Spectacle
from tidegrid.render.color import Rgba
from tidegrid.ui.display import Room
from tidegrid.ui.widgets import (
    CELL,
    CENTRE,
    DANGER,
    END,
    INK,
    MUTED_INK,
    SOLID,
    START,
    WARNING,
    Box,
    Button,
    Icon,
    Panel,
    Skin,
    Space,
    Text,
    Widget,
)

WIDEST, PADDING, GAP = 362, 8, 3
TALLEST = 330  # of the menu, in points
MOST_USES = 5  # lines: every building that can stand on a tile, then the powers
CLEAR = 26  # points between the pointer and the menu
WIND_INKS = {"TAILWIND": GOOD, "FAIR WIND": INK, "HEADWIND": WARNING}


def _price(offer: Offer, ink: Rgba | None = None) -> Widget:
    supply, favor = offer.price
    if not (price := supply or favor):
        return Space(height=14)
    ink = DIM_INK if offer.unfit else DANGER if offer.unaffordable else ink
    return amount(f"{price:g}" if price > 0 else f"+{int(-price)}", bool(favor), 11, ink)


def _heading(text: str) -> Text:
    return Text(text, 10, MUTED_INK, "Semibold")


class Menu:
    def __init__(self, match: Match, planner: Planner, room: Room, keys: bool, pulse: Skin) -> None:
        self._pulse = pulse
        self._match, self._planner, self._room, self._keys = match, planner, room, keys
        self._width = min(room.width, WIDEST) - 2 * PADDING - 1

    def panel(self) -> Panel:
        """Above the pointer if there is room, then below, then beside."""
        planner, room, offers = self._planner, self._room, self._planner.offers
        at, clear = planner.opened_at, CLEAR * room.scale
        above, below = at.imag / room.scale, (room.screen[1] - at.imag) / room.scale
        side = at.real > room.screen[0] / 2
        if room.width > 2.1 * WIDEST and max(above, below) < TALLEST + 2 * CLEAR:
            anchor, at = (
                (END if side else START, END),
                at + clear * (-1 if side else 1) + 2j * clear,
            )
        elif above >= min(TALLEST + CLEAR, below):
            anchor, at = (CENTRE, END), at - clear * 1j
        else:
            anchor, at = (CENTRE, START), at + clear * 1j
        if is_yard := offers[0].column == YARD:
            body: list[Widget] = [self._long_cell(offer) for offer in offers]
        else:
            body = [self._columns(), *self._uses()]
            body.insert(0 if anchor[1] == START else len(body), self._pathways())
        box = Box((self._header(), *body), gap=5, padding=(PADDING, PADDING), skin=SOLID)
        return Panel("yard" if is_yard else "orders", anchor, box, at=at, popup=True)

    def _header(self) -> Box:
        """A refusal takes the place of the title, so that no button moves."""
        planner, match = self._planner, self._match
        note = (
            planner.complaint or "Tap the piece to discard." * planner.discarding or planner.advice
        )
        title = Text(note or words.about_tile(match, planner.spot), 12, WARNING if note else INK)
        wide = self._width - 112 - 32
        return row(
            Box(balances(match.sides[AEOLUS], 15), True, 8, CENTRE, min_size=(106, 32)),
            Box((title,), min_size=(wide - 6, 32), max_width=wide - 6),
            icon_button("Close", "cancel", sigils.CROSS, 32),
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

    def _ink(self, offer: Offer, usual: Rgba) -> Rgba:
        return GILT_INK if offer.action == self._planner.cue else DIM_INK if offer.unfit else usual

    def _tag(self, offer: Offer) -> Widget:
        return _price(offer, GILT_INK if offer.action == self._planner.cue else None)

    def _cell(self, offer: Offer, width: float, height: float = 52) -> Button:
        icon = Icon(sigils.SIGILS.get(offer.action, sigils.CROSS), 19, self._ink(offer, GOLD))
        parts = icon, Text(offer.label, 11, self._ink(offer, INK)), self._tag(offer)
        return self._button(offer, parts, (width, height))

    def _long_cell(self, offer: Offer) -> Button:
        wide = self._width - 96
        texts = (
            Text(offer.label, 14, self._ink(offer, INK), "Semibold"),
            Text(offer.use, 11, self._ink(offer, MUTED_INK)),
        )
        icon = Icon(sigils.SIGILS[offer.action], 24, self._ink(offer, GOLD))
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
                Box((Text(offer.label, 11, GOLD, "Semibold"),), min_size=(44, 0)),
                Text(offer.use, 11, MUTED_INK, elide="end"),
                gap=3,
            )
            for offer in self._planner.offers
            if offer.use and not offer.unfit
        ]
        if lines:
            yield Box(tuple(lines[:MOST_USES]), max_width=self._width)

    def _pathways(self) -> Box:
        hand, cells = self._match.sides[AEOLUS].hand, []
        small = (self._width - 5 * GAP) // len(COLUMNS)
        for offer in (each for each in self._planner.offers if each.column == PATHWAYS):
            if isinstance(lay := offer.command, Lay):
                icon = Icon(sigils.piece(hand[lay.slot]), 42, self._ink(offer, GOLD))
                key = Text(f"{lay.slot + 1}" * self._keys, 11, self._ink(offer, MUTED_INK))
                width = (self._width - 2 * small - 4 * GAP) // len(hand)
                cells.append(self._button(offer, (row(icon, key, gap=2),), (width, 54)))
            else:
                cells.append(self._cell(offer, small, 54))
        price = amount(f"{self._match.rules.piece_price} each", True, 10)
        return Box((row(_heading(PATHWAYS), price), row(*cells, gap=GAP)), gap=GAP)


def ghost_bar(
    spectacle: Spectacle, ghost: Ghost, complaint: str, room: Room, lit: Mapping[str, Skin]
) -> Panel:
    """It keeps still as the ghost turns, so that TURN can be pressed again and again."""
    match, command = spectacle.match, ghost.command
    (name, use), (supply, favor) = ghost.words(), command.price(match)
    title, confirm = Text(name, 14, INK, "Semibold"), "CONFIRM"
    if isinstance(command, Lay):
        label = wind.label(match.rules, multiplier := round(ghost.wind(), 2))
        title, confirm = Text(label, 14, WIND_INKS[label], "Semibold"), f"CONFIRM ×{multiplier:.2f}"
        use = use or "Tap where it should point, or TURN it." * ghost.can_turn
    complaint = complaint or shortfall(match.sides[AEOLUS], supply, favor)
    price = [
        amount(f"{supply or favor}", bool(favor), 14, None if "turn" in lit else GILT_INK)
    ] * bool(supply or favor)
    buttons = (
        *[
            plate(
                "TURN",
                "turn",
                84,
                False,
                "",
                Icon(sigils.TURN, 15, GILT_INK if "turn" in lit else INK),
                skin=lit.get("turn"),
            )
        ]
        * ghost.can_turn,
        plate(
            "CONFIRM",
            "confirm",
            166 if ghost.can_turn else 256,
            "turn" not in lit,
            confirm,
            *price,
            skin=lit.get("confirm"),
        ),
        icon_button("Cancel", "cancel", sigils.CROSS),
    )
    note = Text(complaint or use, 12, WARNING if complaint else MUTED_INK, elide="end")
    box = Box(
        (title, note, Space(height=4), row(*buttons)), padding=(8, 7), skin=SOLID, max_width=322
    )
    at = spectacle.pixel_of(room.screen, ghost.at)
    tile = abs(spectacle.pixel_of(room.screen, ghost.at + 1) - at)
    clear = max(tile * (2.9 if ghost.can_turn else 1.6), 44 * room.scale)
    if at.imag + clear + 115 * room.scale < room.screen[1]:
        return Panel("ghost", (CENTRE, START), box, at=at + clear * 1j, popup=True)
    if at.imag - clear - 115 * room.scale > 0 or room.width < 2 * WIDEST:
        return Panel("ghost", (CENTRE, END), box, at=at - clear * 1j, popup=True)
    left = at.real > room.screen[0] / 2
    return Panel(
        "ghost",
        (END if left else START, CENTRE),
        box,
        at=at + clear * (-1.2 if left else 1.2),
        popup=True,
    )


def vessel_card(spectacle: Spectacle, number: int, room: Room) -> Panel:
    role, vessel, _, _, pose, _ = spectacle.fleet[number]
    name, state = words.about_vessel(spectacle.match, role, vessel)
    box = Box(
        (Text(name, 14, INK, "Semibold"), Text(state, 12, MUTED_INK)), padding=(10, 7), skin=SOLID
    )
    at = spectacle.pixel_of(room.screen, pose.at, pose.height + 1.5)
    return Panel("vessel", (CENTRE, END), box, at=at, popup=True)


def popups(
    spectacle: Spectacle, planner: Planner, room: Room, keys: bool, beat: int
) -> list[Panel]:
    """`beat` counts the pulses of a button that is pointed out."""
    pulse = PULSES[beat % len(PULSES)]
    if planner.ghost:
        return [
            ghost_bar(
                spectacle,
                planner.ghost,
                planner.complaint or planner.advice,
                room,
                {planner.cue: pulse},
            )
        ]
    if planner.spot != NONE:
        return [Menu(spectacle.match, planner, room, keys, pulse).panel()]
    return [vessel_card(spectacle, planner.vessel, room)] if planner.vessel != NONE else []
