"""The top bar, the objective, the log and the help."""

from functools import lru_cache

from tidegrid.games.reef.control.actions import NEW_BATTLE
from tidegrid.games.reef.hud.words import RULE
from tidegrid.games.reef.sim.army.muster import SIDE_NAMES
from tidegrid.games.reef.view.palette import SIDE_COLORS
from tidegrid.input.bindings import BindingLabels
from tidegrid.ui import CENTRE, END, START, Box, Meter, Panel, Text, plate, push_button, row, style
from tidegrid.ui.parts import reading, tray
from tidegrid.ui.style import BODY, GOLD, LARGE, PADDING, PANEL, SMALL

LOG_WIDTH = 219
Strength = tuple[int, int]  # bodies that still stand, and at the start


@lru_cache(maxsize=16)
def _strength(side: int, strength: Strength) -> Box:
    color = SIDE_COLORS[side]
    meter = Meter(round(strength[0] / strength[1], 2), 84, color, 4)
    figure = Box((Text("{} / {}".format(*strength), LARGE), meter), gap=1, align=CENTRE)
    return reading(SIDE_NAMES[side], figure, 96, color=color)


MENU_BUTTONS = row(
    push_button("New battle", NEW_BATTLE, 82), push_button("Controls", "help", 70), gap=4
)


@lru_cache(maxsize=4)
def top_bar(strengths: tuple[Strength, ...], clock: str, pace: Box | None, narrow: bool) -> Panel:
    """The strengths and the clock. With no `pace`, as in a replay, it has no buttons."""
    time = reading("Time", clock, 56)
    score = row(_strength(0, strengths[0]), time, _strength(1, strengths[1]), gap=0)
    parts = (score, row(pace, MENU_BUTTONS, gap=4 if narrow else 14)) if pace else (score,)
    gap, padding = (6, (4, 4)) if narrow else (14, PADDING)
    box = Box(parts, row=not narrow, gap=gap, align=CENTRE, padding=padding, skin=PANEL)
    return Panel("top bar", (CENTRE, START), box)


SELECT_ALL = Panel("select all", (START, END), tray(push_button("Select all", "select_all", 80)))
BEGIN = Panel("begin", (CENTRE, END), tray(push_button("Begin", "pause", 130, style.PRIMARY)))


@lru_cache(maxsize=4)
def objective(text: str, width: float) -> Panel:
    box = plate(Text(text, LARGE if width > 700 else BODY, GOLD, align=CENTRE))
    return Panel("objective", (CENTRE, START), box, max_width=width)


@lru_cache(maxsize=4)
def log(entries: tuple[tuple[str, int | None, str], ...]) -> Panel:
    """The log panel. Each entry has its time, the side that it is about, and its words."""
    rows = []
    for time, side, words in entries:
        when = Box((Text(time, SMALL, style.MUTED),), min_size=(27, 0))
        color = style.TEXT_COLOR if side is None else SIDE_COLORS[side]
        rows.append(Box((when, Text(words, SMALL, color)), row=True, gap=4))
    box = Box(tuple(rows), gap=3, padding=PADDING, skin=PANEL)
    return Panel("log", (START, 0.2), box, max_width=LOG_WIDTH)


@lru_cache(maxsize=4)
def help_panel(legend: BindingLabels, touch: bool) -> Panel:
    name = legend.name
    pan = ", ".join(name(f"pan_{way}") for way in ("ahead", "left", "back", "right"))
    pointer: tuple[tuple[str, str], ...] = (
        ("Left click, or drag a box", "select"),
        ("Right click", "move, or attack an enemy"),
        ("Right drag", "move, and face along the drag"),
        ("Ctrl + click or drag", "the same, on a trackpad"),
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
        (name("follow"), "follow the selection, close up"),
    )
    rows = []
    for how, what in pointer if touch else pointer + keys:
        control = Box((Text(how, SMALL, style.ACCENT),), min_size=(140, 0), max_width=140)
        rows.append(Box((control, Text(what, SMALL)), row=True, gap=6))
    close = push_button("Close", "help", 96, text=f"Close ({name('help').replace('/', '?')})")
    box = Box((*rows, Text(RULE, SMALL, GOLD), close), gap=2, padding=PADDING, skin=style.SOLID)
    return Panel("help", (START, 0.3), box, max_width=400)
