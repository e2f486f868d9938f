"""A bot that plays through the player's own menus, touch by touch, while the match runs on.

It makes one touch a beat, and beats are parts of a step, not frames, so it plays the same match
on any machine.
"""

from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.teaching.guide import arm_of, next_touch, site_of
from tidegrid.games.aeolus.control.teaching.intent import intent
from tidegrid.games.aeolus.sim.bots import player
from tidegrid.games.aeolus.sim.bots.perception import Orders
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.commands import Command, refusal
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState

TRAVEL_BEATS = 2  # for the camera to reach a far site
IDLE_STEPS = 12
NEAR = 4.0  # tiles, within which the camera need not move first
EASE_SECONDS = 0.14


class Demonstrator:
    """A bot's strategy, played as touches on a `Planner`."""

    def __init__(self, view_state: ViewState, planner: Planner, strategy: Strategy) -> None:
        self._view_state, self._planner, self._strategy = view_state, planner, strategy
        self._match = view_state.match
        self._orders: Orders = iter(())
        self._command: Command | None = None
        self._decide_at = self._waits = self._worked_at = 0
        self._site = self._looks_at = self._match.tilemap.centres[AEOLUS]
        self.caption = intent(self._match, None)
        self.given: list[tuple[int, Command]] = []  # each with its step

    @property
    def busy(self) -> bool:
        return self._command is not None

    @property
    def is_idle(self) -> bool:
        """Whether it has had nothing to do for so long that the director may take the camera."""
        return self._match.now - self._worked_at > IDLE_STEPS

    def beat(self) -> None:
        """Presses the button that was pointed out, and points out the next."""
        match, planner = self._match, self._planner
        self._waits -= 1
        if self._waits > 0:
            return
        if self._command and planner.cue and not self._is_refused():
            self._press()
        while self._command is None or self._is_refused():
            if not self._take_next():
                if self.is_idle:
                    self.caption = intent(match, None)
                return
        touch = next_touch(planner, self._command, self._site)
        far = match.tilemap.apart(self._site, self._looks_at) > NEAR or self.is_idle
        self._worked_at = match.now
        if not touch.action and far:
            self._looks_at, self._waits = self._site, TRAVEL_BEATS
            return
        if not touch.action:
            point = match.tilemap.points[self._site]
            if ghost := planner.ghost:  # the tower stays in hand, and follows the pointer
                ghost.put(ghost.towards(point, 0.5) or ghost.command)
            else:
                planner.open(self._site, self._view_state.pixel_of(planner.screen, point))
            planner.refresh()
            touch = next_touch(planner, self._command, self._site)
        if touch.action in ("", "cancel"):  # it cannot be done there
            self._command = None
        planner.point_out(touch.action)

    def _is_refused(self) -> bool:
        match, command = self._match, self._command
        return bool(command and refusal(match, match.sides[AEOLUS], command))

    def _press(self) -> None:
        planner, before = self._planner, self._planner.last_given
        planner.press(planner.cue)
        if planner.last_given is not before and planner.last_given:
            self.given.append((self._match.now, planner.last_given))
            self._command = None
        elif planner.ghost and planner.complaint.text:  # its tab found no site: go by the menu
            planner.press("cancel")

    def _take_next(self) -> bool:
        match, planner = self._match, self._planner
        planner.point_out("")
        self._command = next(self._orders, None)
        if self._command is None and match.now >= self._decide_at:
            self._orders = player.decide(match, self._strategy)
            self._decide_at = match.now + player.PERIOD
            self._command = next(self._orders, None)
        if self._command:
            self._site = site_of(match, self._command, self._looks_at)
            self.caption = intent(match, self._command)
        held = planner.ghost and arm_of(planner.ghost.command)
        if planner.busy and not (held and self._command and arm_of(self._command)):
            planner.press("cancel")
        return self._command is not None

    def look(self, seconds: float) -> None:
        """Eases the camera towards the tile that it is working on."""
        points = self._match.tilemap.points
        wanted = (points[self._looks_at] + 3 * points[self._site]) / 4 * TILE
        self._view_state.orbit.drift(wanted, seconds / EASE_SECONDS)
