"""The tutorial's controller, which leads a first match through the lessons."""

from collections.abc import Callable

from tidegrid.games.aeolus.control.actions import SKIP
from tidegrid.games.aeolus.control.guide import Touch, next_touch, site_of
from tidegrid.games.aeolus.control.lessons import LESSONS, REPAIR, Lesson, Task, weak_spot
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.bots.perception import Perception
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState

HOW = {
    "": "Tap where the hand points.",
    "turn": "Press TURN until CONFIRM lights up.",
    "confirm": "Press CONFIRM to pay for it.",
    "cancel": "Go your own way, or close this and follow the hand.",
}


class Tutor:
    """A running tutorial: the current task, its card, and a hand that points at the next touch."""

    def __init__(self, view_state: ViewState, planner: Planner, taught: Callable[[], None]) -> None:
        self._view_state, self._planner, self._taught = view_state, planner, taught
        self._match = view_state.match
        self.task, self._task_is_for = Task(""), -1
        self.touch: Touch | None = None
        self._ghost: object = None

    @property
    def stops_time(self) -> bool:
        match, side = self._match, self._match.sides[AEOLUS]
        fraying = len(match.networks[AEOLUS].supported) < len(side.roads)
        return fraying and self.lesson is REPAIR and side.favor >= match.rules.piece_price

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number - 1]

    @property
    def number(self) -> int:
        return min(self._match.tide.lesson, len(LESSONS))

    def finish(self) -> None:
        self._planner.give(c.Learn(0))
        self._planner.point_out("")
        self._taught()

    def update(self, seconds: float, may_pan: bool) -> None:
        planner = self._planner
        if self._task_is_for != planner.revision:
            self.task = self._current_task()
            self._misalign_ghost()
            self.touch = self._next_touch()
            planner.point_out(self.touch.action if self.touch else "", self.how())
            self._task_is_for = planner.revision
        if may_pan and self.touch and self.touch.tile != NONE:
            self._bring_into_view(self._match.tilemap.points[self.touch.tile], seconds)
        elif may_pan and planner.ghost:
            self._bring_into_view(planner.ghost.at, seconds)

    def _next_touch(self) -> Touch | None:
        planner, match, command = self._planner, self._match, self.task.command
        if self.number == len(LESSONS):
            return Touch(action=SKIP)
        if planner.ghost and planner.ghost.lands and self.number == 2:
            return Touch(action="confirm")  # any piece that lands is as good as the suggested one
        home = match.tilemap.centres[AEOLUS]
        return next_touch(planner, command, site_of(match, command, home)) if command else None

    def how(self) -> str:
        if not self.touch or self.touch.action == SKIP:
            return ""
        if self.touch.action == "confirm" and self.number == 1:
            return "The × is how fast the wind takes ships. Press CONFIRM."
        return HOW.get(self.touch.action, "Press the button that is lit.")

    def _current_task(self) -> Task:
        while (task := self.lesson.task(seen := Perception(self._match, AEOLUS))) is None:
            self._planner.give(c.Learn(self.number + 1))
            self._planner.press("cancel")
            if self.lesson is REPAIR:
                self._planner.give(c.Snap(weak_spot(seen)))
            elif self.number == len(LESSONS):
                self._taught()
        return task

    def _misalign_ghost(self) -> None:
        """Starts the first piece and Battery one turn short of right, to teach TURN too."""
        ghost, wanted = self._planner.ghost, self.task.command
        taught = self.number == 1 or (isinstance(wanted, c.Build) and wanted.kind == "battery")
        if ghost and ghost is not self._ghost and taught and wanted:
            ghost.stop_short_of(wanted)
            self._planner.refresh()
        self._ghost = ghost

    def _bring_into_view(self, point: complex, seconds: float) -> None:
        (width, height), orbit = self._planner.screen, self._view_state.orbit
        at = self._view_state.pixel_of((width, height), point)
        if not (0.28 < at.real / width < 0.72 and 0.3 < at.imag / height < 0.62):
            orbit.drift(point * TILE, 4 * seconds)
