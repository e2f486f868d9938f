"""What is always on show: balances, the Great Temple, the wave chip and the ticker."""

from collections.abc import Iterator

from msgspec.structs import replace

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, STEP_SECONDS, steps
from tidegrid.games.aeolus.sim.verdict import seconds_left, temple_health
from tidegrid.games.aeolus.sim.waves import wave_numbered
from tidegrid.games.aeolus.view.actions import FIND, LOOK, SPEED
from tidegrid.games.aeolus.view.hud import sigils
from tidegrid.games.aeolus.view.hud.parts import amount, balances, icon_button, row
from tidegrid.games.aeolus.view.palette import FOAM, GOOD
from tidegrid.games.aeolus.view.spectacle import Spectacle
from tidegrid.render.color import Rgba
from tidegrid.ui.display import Room
from tidegrid.ui.parts import minutes, slot
from tidegrid.ui.widgets import (
    CENTRE,
    DANGER,
    END,
    INK,
    MUTED_INK,
    PANEL,
    SOLID,
    START,
    TAG,
    WARNING,
    Box,
    Button,
    Icon,
    Meter,
    Panel,
    Text,
)

LINE = replace(TAG, fill=SOLID.fill)
NARROW = 560  # points
RISE_POINTS_A_SECOND = 22


def _purse(match: Match, room: Room) -> Panel:
    side, narrow = match.sides[AEOLUS], room.width < NARROW
    health, width = temple_health(match, side), 108 if narrow else 190
    supply, favor = balances(side, 17)
    names = () if narrow else (Text("Supply", 11, MUTED_INK), Text("Favor", 11, MUTED_INK))
    pairs = [row(each, *names[n : n + 1], gap=4) for n, each in enumerate((supply, favor))]
    meter = Meter(round(health, 2), width - 52, GOOD if health > 0.35 else DANGER, 6)
    temple = row(Icon(sigils.SIGILS["temple"], 14), meter, Text(f"{health:.0%}", 12), gap=4)
    box = Box(
        (row(*pairs, gap=10), temple), gap=3, padding=(10, 7), min_size=(width + 22, 0), skin=PANEL
    )
    return Panel("purse", (START, START), Button("Home", "home", box))


def _tide(match: Match) -> tuple[str, Rgba]:
    tide, waves = match.tide, len(match.rules.waves)
    if tide.lesson:
        return "The waves wait", INK
    craft = [vessel for vessel in match.sides[POSEIDON].vessels if vessel.kind in CRAFT]
    left = tide.next_at - match.now
    if craft and left > steps(match.rules.warning_seconds):
        many = len(craft) > 1
        if any(vessel.ready_at > match.now - steps(2) for vessel in craft):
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
    temper = Text(
        f"{'' if narrow else 'Poseidon is '}{match.tide.temper.name.upper()}", 11, FOAM, "Semibold"
    )
    lines = (
        Text(text, 14 if narrow else 17, ink, "Semibold"),
        row(temper, Text(zeus, 11, MUTED_INK)),
    )
    box = Box(
        lines,
        gap=3,
        align=CENTRE,
        padding=(8, 7),
        min_size=(130 if narrow else 220, 54),
        skin=PANEL,
    )
    return Panel("wave", (CENTRE, START), Button("Find the craft", FIND, box), slides=True)


def _ticker(spectacle: Spectacle) -> Iterator[Panel]:
    lines = [
        Button(
            line.text,
            f"{LOOK} {n}",
            Box((Text(line.text, 13, line.ink),), padding=(9, 4), skin=LINE),
        )
        for n, line in enumerate(spectacle.ticker.showing(spectacle.now))
    ]
    if lines:
        yield Panel("ticker", (START, START), Box(tuple(lines), gap=3), max_width=290)


def _omen(match: Match, room: Room) -> Iterator[Panel]:
    if match.tide.next_at - match.now <= steps(match.rules.warning_seconds):
        line = wave_numbered(match, match.tide.launched + 1).line
        words = (
            Text("POSEIDON", 10, MUTED_INK, "Semibold", 2),
            Text(f"“{line}”", 22, FOAM, "Semibold"),
        )
        box = Box(words, align=CENTRE, padding=(18, 7), skin=TAG)
        yield Panel("omen", (CENTRE, START), box)


def status(spectacle: Spectacle, room: Room) -> list[Panel]:
    match = spectacle.match
    return [_purse(match, room), _wave_chip(match, room), *_omen(match, room), *_ticker(spectacle)]


def pace(paused: bool, speed: float, key: str) -> Iterator[Panel]:
    label, glyph = ("Resume", sigils.PLAY) if paused else ("Pause", sigils.PAUSE)
    yield Panel("pause", (END, END), icon_button(label, "pause", glyph, 46, PANEL))
    gear = replace(slot(f"{speed:g}×", 46, 38), skin=PANEL, row=True)
    yield Panel("speed", (END, END), Button("Speed", SPEED, gear, on_release=True))
    if paused:
        text = "PAUSED • you can still build" + f" • {key} resumes" * bool(key)
        box = Box((Text(text, 14, WARNING, "Semibold"),), padding=(12, 8), skin=TAG)
        yield Panel("pace", (CENTRE, END), box)


def gains(spectacle: Spectacle, room: Room) -> Iterator[Panel]:
    for event, born in spectacle.gains:
        rise = (spectacle.now - born) * RISE_POINTS_A_SECOND * room.scale * (not spectacle.calm)
        at = spectacle.pixel_of(
            room.screen, event.at, 2.4 if event.happening == "delivery" else 1.2
        )
        tag = Box(
            (amount(f"+{event.amount:.0f}", event.happening == "bounty", 14),),
            padding=(6, 1),
            skin=TAG,
        )
        yield Panel("", (CENTRE, END), tag, at=at - rise * 1j)
