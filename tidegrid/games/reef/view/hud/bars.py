"""The top bar, the objective, the log and the help."""

from functools import lru_cache

from tidegrid.games.reef.sim.muster import SIDE_NAMES
from tidegrid.games.reef.view.actions import NEW_BATTLE
from tidegrid.games.reef.view.palette import GOLD, SIDE_INKS
from tidegrid.shell.bindings import Legend
from tidegrid.ui.parts import slot, text_button
from tidegrid.ui.widgets import (
    ACCENT,
    CENTRE,
    END,
    INK,
    MUTED_INK,
    PANEL,
    SOLID,
    START,
    Box,
    Button,
    Meter,
    Panel,
    Text,
    Widget,
)

LOG_WIDTH, HEIGHT = 215, 32
Strength = tuple[int, int]  # bodies that still stand, and at the start


def button(label: str, action: str, width: float, text: str | None = None) -> Button:
    return text_button(label, action, slot(text or label, width, HEIGHT), reach=(2, 4))


@lru_cache(maxsize=16)
def _strength(side: int, strength: Strength) -> Box:
    lines = (
        Text(SIDE_NAMES[side], 11, SIDE_INKS[side], "Semibold"),
        Text("{} / {}".format(*strength), 15),
        Meter(round(strength[0] / strength[1], 2), 84, SIDE_INKS[side]),
    )
    return Box(lines, align=CENTRE, min_size=(96, 0))


@lru_cache(maxsize=16)
def _pace(speed: float, paused: bool) -> Box:
    parts = (
        button("Slower", "slower", 26, "−"),
        button("Pause", "pause", 58, "Paused" if paused else f"{speed:g}×"),
        button("Faster", "faster", 26, "+"),
    )
    return Box(parts, row=True, gap=3)


MENU_BUTTONS = Box(
    (button("New battle", NEW_BATTLE, 84), button("Controls", "help", 72)), row=True, gap=4
)


@lru_cache(maxsize=4)
def top_bar(
    strengths: tuple[Strength, ...], clock: str, pace: tuple[float, bool] | None, narrow: bool
) -> Panel:
    """With no pace, the battle is only being watched."""
    score = Box(
        (_strength(0, strengths[0]), slot(clock, 56, HEIGHT, size=20), _strength(1, strengths[1])),
        row=True,
        align=CENTRE,
    )
    parts: list[Widget] = [score]
    if pace:
        parts.append(Box((_pace(*pace), MENU_BUTTONS), row=True, gap=12))
    return Panel(
        "top bar",
        (CENTRE, START),
        Box(tuple(parts), row=not narrow, gap=6, align=CENTRE, padding=(10, 5), skin=PANEL),
    )


SELECT_ALL = Panel(
    "select all", (START, END), Box((button("Select all", "select_all", 80),), skin=PANEL)
)


@lru_cache(maxsize=4)
def objective(text: str, width: float) -> Panel:
    box = Box((Text(text, 15, GOLD, elide="end"),), padding=(12, 5), skin=PANEL)
    return Panel("objective", (CENTRE, START), box, max_width=width)


@lru_cache(maxsize=4)
def log(entries: tuple[tuple[str, int | None, str], ...]) -> Panel:
    """Each entry has its time, the side that it is about, and its words."""
    rows = tuple(
        Box(
            (
                Box((Text(time, 12, MUTED_INK),), min_size=(27, 0)),
                Text(words, 12, INK if side is None else SIDE_INKS[side]),
            ),
            row=True,
            gap=4,
        )
        for time, side, words in entries
    )
    return Panel(
        "log", (START, 0.2), Box(rows, gap=3, padding=(10, 7), skin=PANEL), max_width=LOG_WIDTH
    )


@lru_cache(maxsize=4)
def help_panel(legend: Legend, touch: bool) -> Panel:
    name = legend.name
    pan = ", ".join(name(f"pan_{way}") for way in ("ahead", "left", "back", "right"))
    pointer: tuple[tuple[str, str], ...] = (
        ("Left click, or drag a box", "select"),
        ("Right click", "move, or attack an enemy"),
        ("Right drag", "move, and face along the drag"),
        (f"{pan}, screen edge", "pan"),
        (f"{name('store')} + digit; digit", "store a group; recall it"),
        ("Wheel", "zoom"),
    )
    if legend.device == "gamepad":
        pointer = (
            (f"{name('select')}; {name('order')}", "select; order, at the ring"),
            (f"{name('previous')}, {name('next')}", "choose a formation"),
            ("Left stick; right stick", "pan; rotate and zoom"),
        )
    elif touch:
        pointer = (
            ("Tap your own", "select"),
            ("Tap elsewhere", "move, or attack"),
            ("Drag; pinch", "pan; zoom"),
        )
    keys = (
        (name("add"), "add to the selection; queue a waypoint"),
        (f"{name('turn_left')}, {name('turn_right')}", "rotate"),
        (f"{name('pause')}; {name('select_all')}", "pause; select all"),
        (f"{name('slower')}, {name('faster').replace('=', '+')}", "speed"),
        (f"{name('halt')}; {name('card')}", "halt; formation card"),
    )
    rows = tuple(
        Box(
            (Box((Text(how, 13, ACCENT),), min_size=(150, 0), max_width=150), Text(what, 13)),
            row=True,
            gap=6,
        )
        for how, what in (pointer if touch else pointer + keys)
    )
    rule = Text("Flank ×2.2, rear ×3.5. Only a pinned formation cannot turn to meet you.", 13, GOLD)
    return Panel(
        "help",
        (START, 0.3),
        Box(
            (*rows, rule, button("Close", "help", 96, f"Close ({name('help').replace('/', '?')})")),
            gap=2,
            padding=(12, 9),
            skin=SOLID,
        ),
        max_width=400,
    )
