"""The tutorial's controller, which leads a first match through the lessons."""

from collections.abc import Callable

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.actions import SKIP
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.routes.works import total
from tidegrid.games.aeolus.control.teaching.guide import Touch, arm_of, next_touch, site_of
from tidegrid.games.aeolus.control.teaching.lessons import LESSONS, Lesson, Pupil, Task
from tidegrid.games.aeolus.control.teaching.staging import Lend, Withdraw
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, STEPS_A_SECOND
from tidegrid.games.aeolus.sim.systems.priests import priest_of
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState

HOW = {
    "": "Tap where the hand points.",
    "turn": "Press TURN until CONFIRM lights up.",
    "confirm": "Press CONFIRM to pay for it.",
    "cancel": "Go your own way, or close this and follow the hand.",
    "mend": "Press MEND, or draw across the gap.",
    SKIP: "",
}
HOW_TO_DRAW = "Drag from the ring, as the hand does, and let go."
FRAMING = 3.4  # the camera's distance for each tile of a stroke that must be seen whole


class Tutor:
    """A running tutorial: the current task, its card, and a hand that points at the next touch."""

    def __init__(self, view_state: ViewState, planner: Planner, taught: Callable[[], None]) -> None:
        self._view_state, self._planner, self._taught = view_state, planner, taught
        self._match, self._changed = view_state.match, DirtyTracker()
        self.task = Task("")
        self.touch: Touch | None = None
        self._is_framing = False
        self.update(0, may_pan=False)

    @property
    def stops_time(self) -> bool:
        return self.lesson.stops_time

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number - 1]

    @property
    def number(self) -> int:
        return min(self._match.tide.lesson, len(LESSONS))

    @property
    def is_at_last_lesson(self) -> bool:
        return self.number == len(LESSONS)

    def finish(self) -> None:
        match = self._match
        if match.sides[POSEIDON].roads:
            self._stage(Withdraw())
        self._stage(c.Learn(0))
        self._planner.point_out("")
        self._view_state.ticker.clear()
        self._taught()

    def update(self, seconds: float, may_pan: bool) -> None:
        match, planner = self._match, self._planner
        progress = match.revision, planner.works.revision, planner.last_given
        waiting = not self.task.stroke and match.now // STEPS_A_SECOND
        if self._changed("task", *progress, waiting):
            self.task = self._current_task()
            self._lend()
            planner.refresh()
        if self._changed("touch", planner.revision):
            self.touch = self._next_touch()
            planner.point_out(self.touch.action if self.touch else "")
        touch, points = self.touch or Touch(), match.tilemap.points
        sights = [t for t in (touch.tile, touch.to, self.task.sight) if t != NONE]
        # Once it has framed them, the player is free to look elsewhere.
        self._is_framing |= self._changed("sights", sights, self.number, planner.screen)
        if self._is_framing and may_pan and sights:
            self._is_framing = self._frame([points[tile] for tile in sights], seconds)

    def _next_touch(self) -> Touch | None:
        planner, match, task = self._planner, self._match, self.task
        if self.is_at_last_lesson:
            return Touch(action=SKIP)
        if task.stroke and planner.stroke and not planner.stroke.held:
            return None
        if task.stroke and not planner.ghost and planner.spot == NONE:
            return Touch(task.stroke.route.line[0], to=task.stroke.route.line[-1])
        if task.stroke:
            return Touch(action="cancel")
        if not task.command:
            return Touch(action=task.action) if task.action else None
        if planner.held_action == arm_of(task.command) in ("pylon", "wall"):
            return Touch(action="confirm")  # where it has come to rest is as good
        near = match.tilemap.centres[AEOLUS] if task.sight == NONE else task.sight
        return next_touch(planner, task.command, site_of(match, task.command, near))

    def how(self) -> str:
        if not self.touch:
            return ""
        if self.touch.to != NONE:
            return HOW_TO_DRAW
        return HOW.get(self.touch.action, "Press the button that is lit.")

    def _current_task(self) -> Task:
        planner = self._planner
        while (task := self.lesson.task(Pupil(self._match, planner.works))) is None:
            self._stage(c.Learn(self.number + 1))
            for command in self.lesson.staging(Pupil(self._match, planner.works)):
                self._stage(command)
            if not self.lesson.stops_time or not planner.held_action:  # a tower stays in hand
                planner.cancel()
            if self.is_at_last_lesson:
                self._view_state.ticker.clear()
                self._taught()
        return task

    def _lend(self) -> None:
        """Makes sure that the purse covers the task, and whatever has been drawn."""
        match, task, side = self._match, self.task, self._match.sides[AEOLUS]
        supply, favor = task.command.price(match) if task.command else (0, 0)
        priest = priest_of(side)
        if isinstance(task.command, c.SendPriest) or (priest and priest.task == "waiting"):
            supply = match.rules.specs["temple"].price  # which he pays on arrival
        favor += total(self._planner.works.steps) + (task.stroke.price if task.stroke else 0)
        favor += match.rules.piece_price if task.action else 0
        if side.supply < supply or side.favor < favor:
            self._stage(Lend(supply, favor))

    def _stage(self, command: c.Command) -> None:
        c.give(self._match, self._match.sides[AEOLUS], command)
        self._view_state.notice(self._match.events)

    def _frame(self, points: list[complex], seconds: float) -> bool:
        """Eases the camera towards a view of some points. Returns False once it has one."""
        (width, height), orbit = self._planner.screen, self._view_state.orbit
        middle, span = (points[0] + points[-1]) / 2, abs(points[0] - points[-1])
        pixels = [self._view_state.pixel_of((width, height), point) for point in points]
        if all(0.12 < at.real / width < 0.88 and 0.3 < at.imag / height < 0.68 for at in pixels):
            return False
        before = orbit.target, orbit.distance
        orbit.drift(middle * TILE, 4 * seconds, max(orbit.distance, FRAMING * span * TILE))
        moved = abs(orbit.target - before[0]) + abs(orbit.distance - before[1])
        return moved >= 0.5 * TILE * seconds
