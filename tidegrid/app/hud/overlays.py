"""The panels that the engine adds to every game: the menu's button and the frame-time graph."""

from collections import deque
from functools import cache
from statistics import median

from msgspec.structs import replace

from tidegrid.ui import END, START, Box, Button, Meter, Panel, Text, Widget, row, style
from tidegrid.ui.widgets import BarChart

OPEN_MENU = "open menu"
GRAPH_FRAMES = 120
GRAPH_TOP_MS = 40
BUDGET_MS = 1000 / 60
FRAMES_PER_REDRAW = 6  # or the graph would mostly show its own cost


@cache
def menu_button(key: str, recording: bool) -> Panel:
    icon = Box((Meter(1, 16, style.TEXT_COLOR, height=2),) * 3, gap=3)
    parts: list[Box | Text] = [icon]
    if recording:
        parts.append(Text("REC", style.BODY, style.DANGER, "Semibold"))
    if key:
        parts.append(Text(key, style.BODY, style.MUTED))
    face = replace(row(*parts, gap=8), padding=(12, 0), min_size=(42, 42), skin=style.PANEL)
    return Panel("menu button", (END, START), Button("Menu", OPEN_MENU, face, reach=(4, 4)))


class FrameGraph:
    """The performance overlay: the frame rate, and a bar chart of recent frame times."""

    def __init__(self) -> None:
        self._work: deque[float] = deque(maxlen=GRAPH_FRAMES)
        self._periods: deque[float] = deque(maxlen=GRAPH_FRAMES)
        self._frames = 0
        self._lines = self._draw()

    def panel(self, note: str) -> Panel:
        lines = (*self._lines, Text(note, style.CAPTION, style.MUTED)) if note else self._lines
        box = Box(lines, gap=3, padding=style.PADDING, skin=style.PANEL)
        return Panel("frame times", (START, START), box, 2 * (GRAPH_FRAMES + style.PADDING[0] + 1))

    def add(self, work_seconds: float, period_seconds: float) -> None:
        """Records a frame. Its period includes the wait for the next frame."""
        self._work.append(work_seconds * 1e3)
        self._periods.append(period_seconds)
        self._frames += 1
        if self._frames % FRAMES_PER_REDRAW == 0:
            self._lines = self._draw()

    def _draw(self) -> tuple[Widget, ...]:
        work = self._work or [0.0]
        rate = len(self._periods) / (sum(self._periods) or 1)
        bars = tuple(
            (min(ms / GRAPH_TOP_MS, 1), style.WARNING if ms > BUDGET_MS else style.ACCENT)
            for ms in (*[0.0] * (GRAPH_FRAMES - len(work)), *work)
        )
        return (
            Text(f"{rate:.0f} fps • {median(work):.1f} ms, worst {max(work):.1f}", style.BODY),
            BarChart(bars, bar_width=2, height=48, rule=BUDGET_MS / GRAPH_TOP_MS),
            Text(f"The line is {BUDGET_MS:.1f} ms", style.CAPTION, style.MUTED),
        )
