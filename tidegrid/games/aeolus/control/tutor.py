"""Leads a first match through the lessons, with a hand on each touch."""

import math
from collections.abc import Callable, Iterator

from tidegrid.games.aeolus.control.actions import SKIP
from tidegrid.games.aeolus.control.guide import Touch, next_touch, site_of
from tidegrid.games.aeolus.control.lessons import LESSONS, REPAIR, Task, weak_spot
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.bots.perception import Perception
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render.color import rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import heading, push_button, row
from tidegrid.ui.style import BODY, CAPTION, GILT, GOLD, LARGE, MUTED, PADDING, SMALL, SOLID
from tidegrid.ui.widgets import END, START, Box, Button, Icon, Panel, Text, Widget

HAND, BOB = 50, 7  # points
HAND_EDGE = rgba("#1b1206")
HOW = {
    "": "Tap where the hand points.",
    "turn": "Press TURN until CONFIRM lights up.",
    "confirm": "Press CONFIRM to pay for it.",
    "cancel": "Go your own way, or close this and follow the hand.",
}


class Tutor:
    def __init__(self, view_state: ViewState, planner: Planner, taught: Callable[[], None]) -> None:
        self._view_state, self._planner, self._taught = view_state, planner, taught
        self._match = view_state.match
        self._task, self._task_is_for = Task(""), -1
        self.touch: Touch | None = None
        self._ghost: object = None

    @property
    def stops_time(self) -> bool:
        match = self._match
        fraying = len(match.networks[AEOLUS].supported) < len(match.sides[AEOLUS].roads)
        return (
            fraying
            and LESSONS[self._number - 1] is REPAIR
            and match.sides[AEOLUS].favor >= match.rules.piece_price
        )

    @property
    def _number(self) -> int:
        return min(self._match.tide.lesson, len(LESSONS))

    def finish(self) -> None:
        self._planner.give(c.Learn(0))
        self._planner.point_out("")
        self._taught()

    def update(self, seconds: float, may_pan: bool) -> None:
        planner = self._planner
        if self._task_is_for != planner.revision:
            self._task = self._current_task()
            self._make_them_turn()
            command, home = self._task.command, self._match.tilemap.centres[AEOLUS]
            self.touch = (
                next_touch(planner, command, site_of(self._match, command, home))
                if command
                else None
            )
            if planner.ghost and planner.ghost.lands and self._number == 2:
                self.touch = Touch(action="confirm")  # as good as the hand's own choice
            if self._number == len(LESSONS):
                self.touch = Touch(action=SKIP)
            planner.point_out(self.touch.action if self.touch else "", self._how())
            self._task_is_for = planner.revision
        if may_pan and self.touch and self.touch.tile != NONE:
            self._bring_into_view(self._match.tilemap.points[self.touch.tile], seconds)
        elif may_pan and planner.ghost:
            self._bring_into_view(planner.ghost.at, seconds)

    def _how(self) -> str:
        if not self.touch or self.touch.action == SKIP:
            return ""
        if self.touch.action == "confirm" and self._number == 1:
            return "The × is how fast the wind takes ships. Press CONFIRM."
        return HOW.get(self.touch.action, "Press the button that is lit.")

    def _current_task(self) -> Task:
        match = self._match
        while (task := LESSONS[self._number - 1].task(look := Perception(match, AEOLUS))) is None:
            self._planner.give(c.Learn(self._number + 1))
            self._planner.press("cancel")
            if LESSONS[self._number - 1] is REPAIR:
                self._planner.give(c.Snap(weak_spot(look)))
            elif self._number == len(LESSONS):
                self._taught()
        return task

    def _make_them_turn(self) -> None:
        """The first piece and Battery start one turn short of right, so that TURN is learnt too."""
        ghost, wanted = self._planner.ghost, self._task.command
        taught = self._number == 1 or (isinstance(wanted, c.Build) and wanted.kind == "battery")
        if ghost and ghost is not self._ghost and taught and wanted:
            ghost.stop_short_of(wanted)
            self._planner.refresh()
        self._ghost = ghost

    def _bring_into_view(self, point: complex, seconds: float) -> None:
        (width, height), orbit = self._planner.screen, self._view_state.orbit
        at = self._view_state.pixel_of((width, height), point)
        if not (0.28 < at.real / width < 0.72 and 0.3 < at.imag / height < 0.62):
            orbit.drift(point * TILE, 4 * seconds)

    def card(self, area: LayoutArea) -> Panel:
        number, last = self._number, self._number == len(LESSONS)
        title = heading(LESSONS[number - 1].title, LARGE, GOLD)
        count = Text("" if last else f"{number} of {len(LESSONS) - 1}", SMALL, MUTED)
        skip = Button(
            "SKIP TUTORIAL",
            SKIP,
            Box((Text("SKIP TUTORIAL", CAPTION, MUTED, "Semibold"),), padding=(0, 5)),
            (6, 6),
            on_release=True,
            destructive=True,  # the tutorial does not come back
        )
        how = [Text(self._how(), BODY, GOLD)] * bool(self._how())
        parts: tuple[Widget, ...] = (
            row(title, count, gap=10),
            Text(self._view_state.words.fill(self._task.text), BODY),
            *how,
            Box((push_button("BEGIN", SKIP, 120, GILT),), padding=(0, 12)) if last else skip,
        )
        width = min(area.width - 58, 310)
        return Panel(
            "lesson",
            (START, END),
            Box(parts, gap=3, padding=PADDING, min_size=(width, 0), skin=SOLID),
            width,
        )

    def hand(self, area: LayoutArea) -> Iterator[Panel]:
        if not (touch := self.touch):
            return
        view_state = self._view_state
        bob = BOB * (1 + math.sin(view_state.now * 6)) / 2 * (not view_state.reduced_motion)
        at = (
            0j
            if touch.action
            else view_state.pixel_of(area.screen, self._match.tilemap.points[touch.tile])
        )
        for name, glyph, color in (
            ("", sigils.HAND_EDGE, HAND_EDGE),
            ("hand", sigils.HAND, rgba("#fffaf0")),
        ):
            yield Panel(
                name,
                (0.36, -bob / HAND),
                Icon(glyph, HAND, color),
                at=at,
                over=touch.action or None,
            )
