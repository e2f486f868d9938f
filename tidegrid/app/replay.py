"""A recording as a game: it plays itself, and the player pauses, seeks and sets the speed."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from tidegrid.app.game import Game, Playback
from tidegrid.app.hud.pace import GameSpeed
from tidegrid.app.menu.page import Row, button
from tidegrid.app.screens import Screen
from tidegrid.audio.synthesis import Mix
from tidegrid.core.clock import FixedStepClock
from tidegrid.input.bindings import MUTE_ACTION, PHOTO_ACTION, Action, Actions, BindingLabels
from tidegrid.input.controls import Controls
from tidegrid.input.orbit_input import ORBIT_ACTIONS
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import BUTTON_HEIGHT, minutes, push_button, row, slot, tray
from tidegrid.ui.style import MUTED, PANEL, SMALL
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Meter, Panel, Text

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SKIP_SECONDS = 5
ACTIONS: Actions = {
    "pause": Action("Play or pause", ("Space",), ("A",)),
    "back": Action("Skip back", ("Left",), ("D-pad left",)),
    "forward": Action("Skip forward", ("Right",), ("D-pad right",)),
    "slower": Action("Slower", ("Down", "-"), ("D-pad down",)),
    "faster": Action("Faster", ("Up", "="), ("D-pad up",)),
    "restart": Action("To the start", ("Home",), ("Y",)),
    **MUTE_ACTION,
    **PHOTO_ACTION,
    **ORBIT_ACTIONS,
}
BAR, LEAVE = "bar", "leave"
WIDTH, PADDING = 324, 12
LEAVE_PANEL = Panel("leave", (START, END), tray(push_button("Leave replay", LEAVE, 110)))


class Replay(Game):
    """The controller of any game's recording."""

    name = "replay"
    actions = ACTIONS

    def __init__(self, playback: Playback, leaves: bool = False) -> None:
        """If it `leaves`, it has a button for the action LEAVE."""
        self._playback, self._leaves, self._pace = playback, leaves, GameSpeed(SPEEDS)
        super().__init__(playback.view, FixedStepClock(playback.step_seconds))
        self.view.title = f"{type(self.view).title} replay"

    def advance(self, seconds: float, controls: Controls) -> None:
        playback = self._playback
        self._handle_input(controls)
        playback.look(seconds, controls, self._pace.paused)
        if not self._pace.paused and BAR not in controls.held:
            due = self.clock.advance(seconds * self._pace.speed)
            for _ in range(min(due, playback.last_step - playback.step)):
                playback.play_step()
        self._pace.paused |= playback.step == playback.last_step

    def _handle_input(self, controls: Controls) -> None:
        tapped, step, last = controls.tapped, self._playback.step, self._playback.last_step
        self._pace.handle_input(controls)
        skips = ("forward" in tapped) - ("back" in tapped)
        wanted = step + round(skips * SKIP_SECONDS / self.clock.step_seconds)
        if BAR in controls.pointed:
            wanted = round(controls.pointed[BAR].real * last)
        if "restart" in tapped or ("pause" in tapped and step == last):
            wanted = 0
        if (wanted := min(max(wanted, 0), last)) != step:
            self._playback.seek(wanted)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        watched = self.view.panels(area)
        if controls is None:
            return watched
        now, length = self._times()
        fraction = round(now / (length or 1) * WIDTH) / WIDTH
        clock = f"{minutes(now)} / {minutes(length)}"
        legend = None if controls.touch or area.shorter < 530 else controls.legend
        transport = _transport(area.width, fraction, clock, self._pace.buttons(), legend)
        return transport, *watched, *([LEAVE_PANEL] if self._leaves else [])

    def adjust_mix(self, mix: Mix) -> Mix:
        return Mix() if self._pace.paused else mix

    def state(self) -> dict[str, Any]:
        now, length = self._times()
        replay = {"seconds": now, "length": length, **self._pace.state()}
        return {**self.view.describe(), "replay": replay}

    def _times(self) -> tuple[float, float]:
        seconds = self.clock.step_seconds
        return self._playback.step * seconds, self._playback.last_step * seconds


class ReplayScreen(Screen):
    """A replay that is pushed over a game, and popped when the viewer leaves it."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(Replay(playback, leaves=True))

    def actions(self) -> Mapping[str, Callable[[], None]]:
        return {LEAVE: self.stack.pop}

    def menu_rows(self) -> Sequence[Row]:
        return [button("Leave replay", self.stack.pop)]


@lru_cache(maxsize=4)
def _transport(
    free: float, fraction: float, clock: str, pace: Box, legend: BindingLabels | None
) -> Panel:
    width = (WIDTH if free > 1.4 * WIDTH else free - 1) - 2 * PADDING
    buttons = row(pace, slot(clock, width - 176, BUTTON_HEIGHT))
    bar = Button("Seek", BAR, Meter(fraction, width, height=6), reach=(PADDING, 10))
    rows: list[Button | Box | Text] = [bar, buttons]
    if legend:
        hint = "{} pauses • {}, {} skip • {}, {} set the speed".format(
            *map(legend.name, ("pause", "back", "forward", "slower", "faster"))
        )
        rows.append(Text(hint, SMALL, MUTED, align=CENTRE, break_after="•"))
    box = Box(tuple(rows), gap=13, align=CENTRE, padding=(PADDING, 13), skin=PANEL)
    return Panel("replay", (END, END), box, max_width=width + 2 * PADDING)
