"""The panels about the player's roads: the routes being laid, and what to do about a cut."""

from collections.abc import Iterator

from tidegrid.games.aeolus.control.actions import CALL_OFF, PAUSE_ALWAYS
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.routes.works import Works, total
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import amount, is_narrow
from tidegrid.games.aeolus.view.palette import FAVOR_COLOR
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import counted
from tidegrid.ui import (
    CENTRE,
    END,
    START,
    Box,
    Button,
    Icon,
    LayoutArea,
    Panel,
    Text,
    Widget,
    row,
    style,
)
from tidegrid.ui.parts import icon_button, minutes, push_button, tray

MOST_ROUTES = 4


def routes(view_state: ViewState, works: Works, area: LayoutArea) -> Iterator[Panel]:
    """A line for each of the latest routes: what it has left to lay, and its cancel button."""
    lines = []
    for number in list(works.routes)[-2 if is_narrow(area) else -MOST_ROUTES :]:
        steps = works.steps_of(number)
        text = Text(f"{view_state.words.road.title()}: {counted(len(steps), 'piece')}", style.SMALL)
        parts: list[Widget] = [row(text, amount(f"{total(steps)}", True))]
        if works.waits_for_favor and steps:
            seconds = works.seconds_for(total(works.steps[: works.steps.index(steps[0]) + 1]))
            parts.append(
                Text(f"Waits for Favor: {minutes(seconds)}", style.SMALL, FAVOR_COLOR, "Semibold")
            )
        about = Box(tuple(parts), min_size=(122, 0))
        cancel = icon_button("Call off", f"{CALL_OFF} {number}", sigils.CROSS, side=32)
        lines.append(Box((about, cancel), True, 4, CENTRE, (7, 4), skin=style.TAG))
    if lines:
        yield Panel("routes", (START, END), Box(tuple(lines), gap=3), optional=True)


def cut_offer(
    view_state: ViewState, planner: Planner, pausing: str, paused: bool
) -> Iterator[Panel]:
    """The buttons that mend a cut and pause for it. `pausing` is the player's setting."""
    if not (cut := planner.cut):
        return
    parts: list[Widget] = []
    if cut.mend:
        price = amount(f"{cut.mend.price(view_state.match)[1]}", True, style.BODY, style.ON_PRIMARY)
        parts.append(push_button("MEND", "mend", 100, style.PRIMARY, price))
    if pausing != "never" and cut.is_grave:
        parts.append(
            push_button("Pause for the cut", "pause", 76, text="PLAY" if paused else "PAUSE")
        )
        tick = Icon(sigils.TICK, 12, style.GOOD if pausing == "always" else (0, 0, 0, 0))
        box = Box((tick,), padding=(3, 3), skin=style.CELL)
        label = Box((Text("Always pause on a cut", style.CAPTION, style.MUTED),), max_width=70)
        face = Box((box, label), True, 5, CENTRE, (4, 4))
        parts.append(Button("Always pause", PAUSE_ALWAYS, face, on_release=True))
    if parts:
        yield Panel("cut", (CENTRE, END), tray(row(*parts, gap=4)))
