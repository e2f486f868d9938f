"""The permanent HUD panels: balances, the Great Temple's health, the wave chip and the ticker."""

from collections.abc import Iterator

from msgspec.structs import replace

from tidegrid.app.hud.pace import GameSpeed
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
from tidegrid.render import Rgba
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import heading, minutes, plate, reading, row, tag, tray
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Meter, Panel, Text

NARROW = 560  # points
RISE_POINTS_A_SECOND = 22


def _framed(box: Box) -> Box:
    return replace(box, padding=style.PADDING, skin=style.PANEL)


def _resources(match: Match, area: LayoutArea) -> Panel:
    side, narrow = match.sides[AEOLUS], area.width < NARROW
    health, size = temple_health(match, side), style.LARGE if narrow else style.FIGURE
    meter = Meter(round(health, 2), 76, style.GOOD if health > 0.35 else style.DANGER, 4)
    supply, favor = balances(side, size)
    if narrow:
        icon = Icon(sigils.SIGILS["temple"], 14)
        temple = row(icon, replace(meter, width=50), Text(f"{health:.0%}", style.SMALL), gap=4)
        box = Box((row(supply, favor, gap=10), temple), gap=2, min_size=(128, 0))
    else:
        temple = Box((Text(f"{health:.0%}", style.LARGE), meter), gap=1, align=CENTRE)
        readings = reading("Supply", supply, 66), reading("Favor", favor, 66)
        box = row(*readings, reading("Great Temple", temple, 82))
    return Panel("purse", (START, START), Button("Home", "home", _framed(box)))


def _wave_status(match: Match) -> tuple[str, Rgba]:
    tide, waves = match.tide, len(match.rules.waves)
    if tide.lesson:
        return "The waves wait", style.TEXT_COLOR
    craft = [vessel for vessel in match.sides[POSEIDON].vessels if vessel.kind in CRAFT]
    left = tide.next_at - match.now
    if craft and left > steps(match.rules.warning_seconds):
        many = len(craft) > 1
        if any(vessel.ready_at for vessel in craft):
            return f"{len(craft)} craft {'attack' if many else 'attacks'}", style.DANGER
        return f"{len(craft)} craft {'approach' if many else 'approaches'}", style.WARNING
    name = f"Wave {tide.launched + 1}" if tide.launched < waves else "Wrath"
    color = style.WARNING if left <= steps(10) else style.TEXT_COLOR
    return f"{name} in {minutes(left * STEP_SECONDS + 0.8)}", color


def _wave_chip(match: Match, enemy: str, area: LayoutArea) -> Panel:
    text, color = _wave_status(match)
    left, temper = minutes(seconds_left(match) + 0.8), match.tide.temper.name.upper()
    if area.width < NARROW:
        mood, deadline = temper, f"{left} left"
        big, small, gap, width = style.LARGE, style.CAPTION, 2, 138
    else:
        mood, deadline = f"{enemy} is {temper}", f"Zeus rules in {left}"
        big, small, gap, width = style.FIGURE, style.SMALL, 0, 240
    zeus = Text("Zeus defied" if match.defied else deadline, small, style.MUTED)
    lines = Text(text, big, color), row(Text(mood, small, FOAM, "Semibold"), zeus)
    box = Box(lines, gap=gap, align=CENTRE, min_size=(width, 0))
    return Panel("wave", (CENTRE, START), Button("Find the craft", FIND, _framed(box)), slides=True)


def _ticker(view_state: ViewState) -> Iterator[Panel]:
    lines = [
        Button(line.text, f"{LOOK} {n}", plate(Text(line.text, style.BODY, line.color)))
        for n, line in enumerate(view_state.ticker.showing(view_state.now))
    ]
    if lines:
        yield Panel("ticker", (START, START), Box(tuple(lines), gap=3), max_width=290)


def _wave_warning(match: Match, words: Vocabulary, area: LayoutArea) -> Iterator[Panel]:
    if match.tide.next_at - match.now <= steps(match.rules.warning_seconds):
        line = words.translate(wave_numbered(match, match.tide.launched + 1).line)
        speaker = heading(words.enemy, style.CAPTION, style.MUTED)
        box = _framed(Box((speaker, Text(f"“{line}”", style.FIGURE, FOAM)), align=CENTRE))
        yield Panel("omen", (CENTRE, START), box if area.height > 400 else tag(f"“{line}”", FOAM))


def status(view_state: ViewState, area: LayoutArea) -> list[Panel]:
    match, words = view_state.match, view_state.words
    always = _resources(match, area), _wave_chip(match, words.enemy, area)
    warning = _wave_warning(match, words, area)
    return [*always, *warning, *_ticker(view_state), *_gains(view_state, area)]


def pace(pace: GameSpeed, area: LayoutArea, key: str) -> Iterator[Panel]:
    yield Panel("pace", (END, END), tray(pace.buttons(upright=area.width < NARROW)))
    if pace.paused:
        text = "PAUSED • you can still build"
        if key and area.width >= NARROW:
            text += f" • {key} resumes"
        yield Panel("paused", (CENTRE, END), tag(text, style.WARNING))


def _gains(view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    """The rising "+12" labels where Supply or Favor was just earned."""
    speed = 0 if view_state.reduced_motion else RISE_POINTS_A_SECOND
    for event, born in view_state.gains:
        rise = (view_state.now - born) * speed * area.scale
        height = 2.4 if event.happening == "delivery" else 1.2
        at = view_state.pixel_of(area.screen, event.at, height)
        gain = plate(amount(f"+{event.amount:.0f}", event.happening == "bounty", style.BODY))
        yield Panel("", (CENTRE, END), gain, at=at - rise * 1j)
