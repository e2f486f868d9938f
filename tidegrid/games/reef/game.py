"""A battle that the player commands."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from tidegrid.app.game import Game
from tidegrid.app.hud.pace import GameSpeed
from tidegrid.audio.synthesis import Mix
from tidegrid.core.clock import FixedStepClock
from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.reef.control.actions import ACTIONS, DETAILS
from tidegrid.games.reef.control.selection import SelectionController
from tidegrid.games.reef.files.recording import Recorder
from tidegrid.games.reef.files.save import Saved, dump
from tidegrid.games.reef.game_view import ReefView
from tidegrid.games.reef.hud import floats
from tidegrid.games.reef.hud.command import CommandHud
from tidegrid.games.reef.hud.report import FIGHT_AGAIN_BUTTONS, report
from tidegrid.games.reef.sim.army.muster import COURT, PRESETS, TIDE, Muster
from tidegrid.games.reef.sim.battle import STEP_SECONDS, Outcome
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.bots.lesson import Tutor, has_lesson, open_lesson
from tidegrid.games.reef.sim.bots.tactics import is_fast
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.orders import Halt, Move, Order, give
from tidegrid.games.reef.sim.placing import place
from tidegrid.games.reef.sim.step import step
from tidegrid.input.controls import RIGHT_MOUSE, Controls
from tidegrid.input.free_camera import Subject
from tidegrid.storage.archive import Archive
from tidegrid.ui import LayoutArea, Panel

BODY_STEPS_A_FRAME = 40_000  # a large battle runs slow rather than freeze the window
REPORT_AFTER_SECONDS = 4.0
BEAT_SECONDS = 0.2  # the panels are made again this often, even if nothing has happened


class ReefGame(Game):
    """The controller of a battle: the player leads the Court, and a commander the Tide."""

    name = "reef"
    actions = ACTIONS
    view: ReefView

    def __init__(self, saved: Saved, resumed: bool = False) -> None:
        super().__init__(ReefView(saved.battle), FixedStepClock(STEP_SECONDS))
        self.battle, self._recorder = saved.battle, Recorder(saved.battle)
        self.muster, self._commander = saved.muster, saved.commander
        self.selector = SelectionController(self.view.state, saved.groups)
        self.hud = CommandHud(self.view.state, self.selector, self.view.readouts)
        self.pace, self.started = GameSpeed(paused=True), False  # until an order, or Play
        teaching = has_lesson(saved.muster) and saved.commander.holds_fast_until > 0
        self._tutor = Tutor(self.battle) if teaching else None
        self.hud.is_placing = not (teaching or self.battle.steps)
        self._placed = resumed  # or a battle that was placed, and not begun, would lose its save
        self.ways_on: Sequence[tuple[str, str]] = FIGHT_AGAIN_BUTTONS  # on its report
        self.on_end: Callable[[], None] = lambda: None
        self._detailed = False
        self._stand_in: Commander | None = None
        self._revision = 0
        self._docked: Sequence[Panel] = ()
        self._changed = DirtyTracker()
        if self._tutor:
            self.selector.select([f.id for f in self.battle.standing(COURT) if is_fast(f)])
        self._refresh()

    @classmethod
    def mustered(
        cls, muster: Muster, seed: str, demo: bool = False, taught: bool = False
    ) -> "ReefGame":
        """In a demo a commander leads the Court too. Once `taught`, Classic has no lesson."""
        battle = deploy(muster, seed)
        teaching = has_lesson(muster) and not (demo or taught)
        game = cls(Saved(muster, battle, open_lesson(battle) if teaching else Commander(TIDE)))
        if demo:
            game._stand_in = Commander(COURT)
            game.begin()
        return game

    def begin(self) -> None:
        self.started, self.pace.paused, self.hud.is_placing = True, False, False
        self._refresh()

    def _obey(self, order: Order) -> None:
        if self.hud.is_placing and isinstance(order, Move):
            try:
                place(self.battle, order)
            except ValueError as why:
                self.hud.refuse(str(why))
                return
            self._placed = True
            self._recorder.restart()
            self.view.state.jump()
        else:
            give(self.battle, COURT, order)
            if not self.started and not isinstance(order, Halt):
                self.begin()
        self.view.state.cues.append(("order", 1.0))

    def advance(self, seconds: float, controls: Controls) -> None:
        self.view.state.tick(seconds)
        taps = self.view.look(seconds, controls)
        hovered = self.selector.hovered
        orders = self.selector.read(controls, taps)
        self._handle_input(controls)
        for order in orders:
            self._obey(order)
        if self.selector.sought is not None:
            self.view.state.orbit.look_at(self.selector.sought.conjugate())
            self.view.orbit_input.used = True
        steps = self.battle.steps
        if self.battle.outcome:
            self.clock.accumulator = 1.0
        elif played := self.pace.played(seconds):
            most = max(BODY_STEPS_A_FRAME // len(self.battle.owner), 2)
            self.run(min(self.clock.advance(played), most))
            self.view.follow_the_fighting(0 if controls.is_down(RIGHT_MOUSE) else played)
        had_input = controls.tapped or controls.gestures or hovered is not self.selector.hovered
        if had_input or steps != self.battle.steps:
            self._refresh()

    def run(self, steps: int) -> None:
        battle = self.battle
        for _ in range(steps):
            if battle.outcome:
                break
            for commander in filter(None, (self._stand_in, self._commander)):
                commander.command(battle)
            self.view.state.on_step(step(battle))
            self._recorder.on_step()
            if battle.outcome:
                cue = "victory" if battle.outcome is Outcome.COURT else "defeat"
                self.view.state.cues.append((cue, 1.0))
                self.view.watch_the_rout()
                self.on_end()

    def skip(self, seconds: float) -> None:
        """Plays on at once, and looks at where the fighting then is."""
        for _ in range(self.clock.advance(seconds)):
            self.view.state.tick(STEP_SECONDS)
            self.run(1)
        self.view.follow_the_fighting(math.inf)
        self._refresh()

    def _handle_input(self, controls: Controls) -> None:
        tapped = controls.tapped
        self.pace.handle_input(controls)
        if not self.started and "pause" in tapped:
            self.begin()
        if "follow" in tapped:
            self.view.toggle_following(self.selector.selection)
        self._detailed ^= DETAILS in tapped
        self.hud.shows_card ^= "card" in tapped
        self.hud.shows_help ^= "help" in tapped

    def _refresh(self) -> None:
        self._revision += 1
        self.hud.advice = self._tutor.advice() if self._tutor and not self.battle.outcome else None
        self.selector.beacon = self.hud.advice.at if self.hud.advice else None
        self.view.state.lines = [] if self.battle.outcome else self.hud.lines()

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if controls is None:
            return self.view.panels(area)
        announcements = floats.announcements(self.view.state, area)
        if self.view.state.overtime >= REPORT_AFTER_SECONDS:
            if self._changed("panels", self._revision, area):
                self._docked = [report(self.battle, area, self.ways_on, self._detailed)]
            return [*self._docked, *announcements]
        if self.battle.outcome:  # the rout is watched with nothing over it
            return [*announcements]
        beat = self.view.state.now // BEAT_SECONDS
        if self._changed("panels", self._revision, area, beat, controls.legend, controls.touch):
            self._docked = self.hud.docked(area, controls, self.pace.buttons(), self.started)
        return [*self._docked, *self.hud.floating(area, controls), *announcements]

    def dismiss(self) -> bool:
        was_open, self.hud.shows_help = self.hud.shows_help, False
        self._refresh()
        return was_open

    def adjust_mix(self, mix: Mix) -> Mix:
        return mix._replace(levels={"deep": 1}) if self.pace.paused or self.battle.outcome else mix

    def photo_subject(self) -> Subject | None:
        if not (selection := self.selector.selection):
            return None
        middle = sum(formation.anchor for formation in selection) / len(selection)
        return Subject(middle.conjugate(), max(self.view.state.terrain.height(middle), 0.0))

    def state(self) -> dict[str, Any]:
        hint = None
        if advice := self.hud.advice:
            place = {} if advice.at is None else self.view.locate(advice.at)
            hint = {"stage": advice.stage.name.lower(), **place}
        return {
            **self.view.describe(),
            "started": self.started,
            "placing": self.hud.is_placing,
            "paused": self.pace.paused and self.started,
            "speed": self.pace.speed,
            "selected": [formation.id for formation in self.selector.selection],
            "hint": hint,
        }

    def record(self) -> Callable[[], Archive]:
        """A battle always records itself, for its own Replay button."""
        return self._recorder.archive

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it is under way, or its muster is the player's own work."""
        own_work = self.battle.steps > 0 or self._placed or self.muster not in PRESETS.values()
        return own_work and not self.battle.outcome

    def saved(self) -> Saved:
        return Saved(self.muster, self.battle, self._commander, self.selector.groups)

    def save(self) -> Archive | None:
        return dump(self.saved()) if self.is_worth_keeping else None
