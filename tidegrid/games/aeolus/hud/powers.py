"""The powers' buttons, which show how long each lasts and recharges, and the clock on a Wall."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tidegrid.games.aeolus.control.actions import POWERS
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import DIMMED, FOCUSED, amount
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEPS_A_SECOND, Power
from tidegrid.games.aeolus.sim.state import Casting
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.input.controls import Controls
from tidegrid.ui import CENTRE, END, Box, Button, Icon, LayoutArea, Panel, Text, Widget, row, style
from tidegrid.ui.parts import BUTTON_HEIGHT, tag, tray

WIDTH = 62
LAST_SECONDS = 3
DOME_HEIGHT = 2.6  # tiles


class Timer(NamedTuple):
    """The whole seconds until a power ends, and until it can be cast again."""

    lasts: int
    recharges: int


def timer(match: Match, power: Power) -> Timer:
    casting = match.sides[AEOLUS].powers.get(power, Casting())
    waits = (max(step - match.now, 0) for step in (casting.until, casting.ready_at))
    return Timer(*(-(-wait // STEPS_A_SECOND) for wait in waits))


def timer_text(time: Timer) -> Text:
    if time.lasts:
        return Text(f"{time.lasts} s left", style.CAPTION, style.GOOD, "Semibold")
    return Text(f"in {time.recharges} s", style.CAPTION, style.MUTED)


def powers_tray(view_state: ViewState, controls: Controls, beside: Button) -> Panel:
    return _tray(*_buttons(view_state, controls), beside)


@lru_cache(maxsize=4)
def _tray(*buttons: Button) -> Panel:
    return Panel("powers", (END, END), tray(row(*buttons, gap=4)), optional=True)


def _buttons(view_state: ViewState, controls: Controls) -> Iterator[Button]:
    match, words = view_state.match, view_state.words
    for power in POWERS:
        name, price = "Wall" if power == "wall" else words.tailwind, match.rules.power_prices[power]
        keys = () if controls.touch else controls.legend.names(power)
        is_dear = match.sides[AEOLUS].favor < price
        yield _button(power, name, "".join(keys[:1]), timer(match, power), price, is_dear)


@lru_cache(maxsize=16)
def _button(power: Power, name: str, key: str, time: Timer, price: int, is_dear: bool) -> Button:
    is_ready = not time.recharges
    icon = Icon(sigils.SIGILS[power], 14, style.GOLD if is_ready or time.lasts else style.DIM)
    cost = amount(f"{price}", True, style.CAPTION, style.DANGER if is_dear else None)
    foot: Widget = row(icon, cost, gap=5) if is_ready else timer_text(time)
    cap = [Text(f"({key})", style.CAPTION, style.GOLD)] if key else []
    skin = style.CELL if is_ready else FOCUSED if time.lasts else DIMMED
    parts = row(Text(name, style.CAPTION), *cap, gap=3), foot
    face = Box(parts, align=CENTRE, padding=(4, 0), min_size=(WIDTH, BUTTON_HEIGHT), skin=skin)
    return Button(f"Cast {name}", power, face, (2, 3), on_release=True)


def wall_clock(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    if seconds := timer(view_state.match, "wall").lasts:
        wall = view_state.match.sides[AEOLUS].powers["wall"]
        color = style.WARNING if seconds <= LAST_SECONDS else style.GOLD
        at = view_state.pixel_of(area.screen, wall.at, DOME_HEIGHT)
        yield Panel(
            "wall clock", (CENTRE, END), tag(f"Wall: {seconds} s", color, style.SMALL), at=at
        )
