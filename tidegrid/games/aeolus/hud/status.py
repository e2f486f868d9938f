"""What is always on show: balances, the Great Temple, the wave chip and the ticker."""

from collections.abc import Iterator

from msgspec.structs import replace

from tidegrid.app.hud.pace import Pace
from tidegrid.games.aeolus.control.actions import FIND, LOOK
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import amount, balances
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, STEP_SECONDS, steps
from tidegrid.games.aeolus.sim.systems.verdict import seconds_left, temple_health
from tidegrid.games.aeolus.sim.systems.waves import wave_numbered
from tidegrid.games.aeolus.view.palette import FOAM
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import Vocabulary
from tidegrid.render.color import Rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import heading, minutes, plate, reading, row, tag, tray
from tidegrid.ui.style import (
    BODY,
    CAPTION,
    DANGER,
    FIGURE,
    GOOD,
    LARGE,
    MUTED,
    PADDING,
    PANEL,
    SMALL,
    TEXT_COLOR,
    WARNING,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Meter, Panel, Text

NARROW = 560  # points
RISE_POINTS_A_SECOND = 22


def _purse(match: Match, area: LayoutArea) -> Panel:
    side, narrow = match.sides[AEOLUS], area.width < NARROW
    health, size = temple_health(match, side), LARGE if narrow else FIGURE
    meter = Meter(round(health, 2), 76, GOOD if health > 0.35 else DANGER, 4)
    supply, favor = balances(side, size)
    if narrow:
        temple = row(
            Icon(sigils.SIGILS["temple"], 14),
            replace(meter, width=50),
            Text(f"{health:.0%}", SMALL),
            gap=4,
        )
        box = Box((row(supply, favor, gap=10), temple), gap=2, min_size=(128, 0))
    else:
        temple = Box((Text(f"{health:.0%}", LARGE), meter), gap=1, align=CENTRE)
        box = row(
            reading("Supply", supply, 66),
            reading("Favor", favor, 66),
            reading("Great Temple", temple, 82),
        )
    return Panel(
        "purse", (START, START), Button("Home", "home", replace(box, padding=PADDING, skin=PANEL))
    )


def _tide(match: Match) -> tuple[str, Rgba]:
    tide, waves = match.tide, len(match.rules.waves)
    if tide.lesson:
        return "The waves wait", TEXT_COLOR
    craft = [vessel for vessel in match.sides[POSEIDON].vessels if vessel.kind in CRAFT]
    left = tide.next_at - match.now
    if craft and left > steps(match.rules.warning_seconds):
        many = len(craft) > 1
        if any(vessel.ready_at for vessel in craft):
            return f"{len(craft)} craft attack{'s' * (not many)}", DANGER
        return f"{len(craft)} craft approach{'es' * (not many)}", WARNING
    name = f"Wave {tide.launched + 1}" if tide.launched < waves else "Wrath"
    return f"{name} in {minutes(left * STEP_SECONDS + 0.8)}", WARNING if left <= steps(
        10
    ) else TEXT_COLOR


def _wave_chip(match: Match, enemy: str, area: LayoutArea) -> Panel:
    (text, color), narrow = _tide(match), area.width < NARROW
    left = seconds_left(match) + 0.8
    zeus = (
        "Zeus defied"
        if match.defied
        else f"{minutes(left)} left"
        if narrow
        else f"Zeus rules in {minutes(left)}"
    )
    temper = match.tide.temper.name.upper()
    mood = temper if narrow else f"{enemy} is {temper}"
    small = CAPTION if narrow else SMALL
    lines = (
        Text(text, LARGE if narrow else FIGURE, color),
        row(Text(mood, small, FOAM, "Semibold"), Text(zeus, small, MUTED)),
    )
    box = Box(
        lines,
        gap=2 * narrow,
        align=CENTRE,
        padding=PADDING,
        min_size=(138 if narrow else 240, 0),
        skin=PANEL,
    )
    return Panel("wave", (CENTRE, START), Button("Find the craft", FIND, box), slides=True)


def _ticker(view_state: ViewState) -> Iterator[Panel]:
    lines = [
        Button(line.text, f"{LOOK} {n}", plate(Text(line.text, BODY, line.color)))
        for n, line in enumerate(view_state.ticker.showing(view_state.now))
    ]
    if lines:
        yield Panel("ticker", (START, START), Box(tuple(lines), gap=3), max_width=290)


def _omen(match: Match, words: Vocabulary, area: LayoutArea) -> Iterator[Panel]:
    if match.tide.next_at - match.now <= steps(match.rules.warning_seconds):
        line = words.translate(wave_numbered(match, match.tide.launched + 1).line)
        texts = heading(words.enemy, CAPTION, MUTED), Text(f"“{line}”", FIGURE, FOAM)
        box = Box(texts, align=CENTRE, padding=PADDING, skin=PANEL)
        yield Panel("omen", (CENTRE, START), box if area.height > 400 else tag(f"“{line}”", FOAM))


def status(view_state: ViewState, area: LayoutArea) -> list[Panel]:
    match, words = view_state.match, view_state.words
    always = _purse(match, area), _wave_chip(match, words.enemy, area)
    return [*always, *_omen(match, words, area), *_ticker(view_state), *_gains(view_state, area)]


def pace(pace: Pace, area: LayoutArea, key: str) -> Iterator[Panel]:
    buttons = pace.buttons(upright=area.width < NARROW)
    yield Panel("pace", (END, END), tray(buttons))
    if pace.paused:
        resumes = f" • {key} resumes" * bool(key and area.width >= NARROW)
        text = "PAUSED • you can still build" + resumes
        yield Panel("paused", (CENTRE, END), tag(text, WARNING))


def _gains(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    for event, born in view_state.gains:
        rise = (
            (view_state.now - born)
            * RISE_POINTS_A_SECOND
            * area.scale
            * (not view_state.reduced_motion)
        )
        at = view_state.pixel_of(
            area.screen, event.at, 2.4 if event.happening == "delivery" else 1.2
        )
        gain = plate(amount(f"+{event.amount:.0f}", event.happening == "bounty", BODY))
        yield Panel("", (CENTRE, END), gain, at=at - rise * 1j)
