"""What is always on show: balances, the Great Temple, the wave chip and the ticker."""

from collections.abc import Iterator

from msgspec.structs import replace

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, STEP_SECONDS, steps
from tidegrid.games.aeolus.sim.verdict import seconds_left, temple_health
from tidegrid.games.aeolus.sim.waves import wave_numbered
from tidegrid.games.aeolus.view.actions import FIND, LOOK
from tidegrid.games.aeolus.view.hud import sigils
from tidegrid.games.aeolus.view.hud.parts import amount, balances
from tidegrid.games.aeolus.view.palette import FOAM
from tidegrid.games.aeolus.view.spectacle import Spectacle
from tidegrid.render.color import Rgba
from tidegrid.shell.pace import Pace
from tidegrid.ui.display import Room
from tidegrid.ui.parts import heading, minutes, plate, reading, row, tag, tray
from tidegrid.ui.style import (
    BODY,
    CAPTION,
    DANGER,
    FIGURE,
    GOOD,
    INK,
    LARGE,
    MUTED_INK,
    PADDING,
    PANEL,
    SMALL,
    WARNING,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Meter, Panel, Text

NARROW = 560  # points
RISE_POINTS_A_SECOND = 22


def _purse(match: Match, room: Room) -> Panel:
    side, narrow = match.sides[AEOLUS], room.width < NARROW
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
        return "The waves wait", INK
    craft = [vessel for vessel in match.sides[POSEIDON].vessels if vessel.kind in CRAFT]
    left = tide.next_at - match.now
    if craft and left > steps(match.rules.warning_seconds):
        many = len(craft) > 1
        if any(vessel.ready_at for vessel in craft):
            return f"{len(craft)} craft attack{'s' * (not many)}", DANGER
        return f"{len(craft)} craft approach{'es' * (not many)}", WARNING
    name = f"Wave {tide.launched + 1}" if tide.launched < waves else "Wrath"
    return f"{name} in {minutes(left * STEP_SECONDS + 0.8)}", WARNING if left <= steps(10) else INK


def _wave_chip(match: Match, room: Room) -> Panel:
    (text, ink), narrow = _tide(match), room.width < NARROW
    left = seconds_left(match) + 0.8
    zeus = (
        "Zeus defied"
        if match.defied
        else f"{minutes(left)} left"
        if narrow
        else f"Zeus rules in {minutes(left)}"
    )
    mood = f"{'' if narrow else 'Poseidon is '}{match.tide.temper.name.upper()}"
    small = CAPTION if narrow else SMALL
    lines = (
        Text(text, LARGE if narrow else FIGURE, ink),
        row(Text(mood, small, FOAM, "Semibold"), Text(zeus, small, MUTED_INK)),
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


def _ticker(spectacle: Spectacle) -> Iterator[Panel]:
    lines = [
        Button(line.text, f"{LOOK} {n}", plate(Text(line.text, BODY, line.ink)))
        for n, line in enumerate(spectacle.ticker.showing(spectacle.now))
    ]
    if lines:
        yield Panel("ticker", (START, START), Box(tuple(lines), gap=3), max_width=290)


def _omen(match: Match, room: Room) -> Iterator[Panel]:
    if match.tide.next_at - match.now <= steps(match.rules.warning_seconds):
        line = wave_numbered(match, match.tide.launched + 1).line
        words = (
            heading("Poseidon", CAPTION, MUTED_INK),
            Text(f"“{line}”", FIGURE, FOAM),
        )
        box = Box(words, align=CENTRE, padding=PADDING, skin=PANEL)
        yield Panel("omen", (CENTRE, START), box if room.height > 400 else tag(f"“{line}”", FOAM))


def status(spectacle: Spectacle, room: Room) -> list[Panel]:
    match = spectacle.match
    always = _purse(match, room), _wave_chip(match, room)
    return [*always, *_omen(match, room), *_ticker(spectacle), *_gains(spectacle, room)]


def pace(pace: Pace, room: Room, key: str) -> Iterator[Panel]:
    buttons = pace.buttons(upright=room.width < NARROW)
    yield Panel("pace", (END, END), tray(buttons))
    if pace.paused:
        resumes = f" • {key} resumes" * bool(key and room.width >= NARROW)
        text = "PAUSED • you can still build" + resumes
        yield Panel("paused", (CENTRE, END), tag(text, WARNING))


def _gains(spectacle: Spectacle, room: Room) -> Iterator[Panel]:
    for event, born in spectacle.gains:
        rise = (spectacle.now - born) * RISE_POINTS_A_SECOND * room.scale * (not spectacle.calm)
        at = spectacle.pixel_of(
            room.screen, event.at, 2.4 if event.happening == "delivery" else 1.2
        )
        gain = plate(amount(f"+{event.amount:.0f}", event.happening == "bounty", BODY))
        yield Panel("", (CENTRE, END), gain, at=at - rise * 1j)
