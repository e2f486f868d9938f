"""A match as it is seen and heard, whoever plays it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tidegrid.app.game import View
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.arrays import Size
from tidegrid.games.aeolus.control.postmortem import Postmortem
from tidegrid.games.aeolus.hud.endings import ending
from tidegrid.games.aeolus.hud.status import Status
from tidegrid.games.aeolus.report import report
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.director import Director
from tidegrid.games.aeolus.view.drawing.scene import AeolusScene
from tidegrid.games.aeolus.view.effects.emitters import FALL_SECONDS
from tidegrid.games.aeolus.view.palette import GUISES, TILE, Guise
from tidegrid.games.aeolus.view.sounds import synthesise
from tidegrid.games.aeolus.view.state import FURTHEST, ViewState
from tidegrid.input.free_camera import CameraBounds
from tidegrid.input.orbit_input import OrbitInput
from tidegrid.render import Quality
from tidegrid.ui import LayoutArea, Panel, minutes
from tidegrid.ui.parts import shortened

ENDING_AFTER_SECONDS = FALL_SECONDS + 0.3
FALL_DISTANCE = 17 * TILE
SYNTHESISERS = {guise: partial(synthesise, guise) for guise in GUISES}


def summary(match: Match) -> str:
    wave = f"wave {match.tide.launched}" if match.tide.launched else "before the first wave"
    if match.outcome and match.outcome.ending == "verdict":
        wave = "at the verdict"
    where = match.trial.title if match.trial else f"seed {shortened(match.tilemap.seed, 40)}"
    return f"{minutes(match.seconds_played)}, {wave}, {where}"


class AeolusView(View):
    """The camera, effects, sound and read-outs of a match. `guise` is the player's."""

    title = "Tidegrid: Aeolus"

    def __init__(self, match: Match, guise: Guise = "air", fogless: bool = False) -> None:
        self.match, self.state = match, ViewState(match, guise, fogless)
        self.orbit_input = OrbitInput(self.state.orbit, free=True)
        self.director, self._status = Director(self.state), Status(self.state)
        self.postmortem = Postmortem(match, self.state.words)
        self._screen: Size | None = None

    @property
    def over_for(self) -> float:
        """Real seconds since the match ended."""
        return self.state.over_for

    def tick(self, seconds: float, directed: bool) -> None:
        """Passes real time. A `directed` camera follows the action until the player takes it."""
        state = self.state
        state.tick(seconds)
        if (fall := self._fall) is not None:
            if self.over_for < FALL_SECONDS and not state.reduced_motion:
                state.orbit.drift(fall, seconds, min(FALL_DISTANCE, state.orbit.distance))
        elif directed and not self.orbit_input.used:
            self.director.update(seconds)

    def on_step(self, events: Sequence[Event]) -> None:
        self.state.on_step(events)
        self.director.note(events)
        self.postmortem.note(events)

    @property
    def _fall(self) -> complex | None:
        """Where a Great Temple has fallen, if one has."""
        outcome, tilemap = self.match.outcome, self.match.tilemap
        if outcome and outcome.ending == "temple":
            home = tilemap.centres[1 - outcome.winner]
            if home not in self.match.sides[1 - outcome.winner].structures:
                return tilemap.points[home] * TILE
        return None

    def look_at_any_fall(self) -> None:
        """Cuts to the Great Temple, if one has fallen out of view. The camera then closes in."""
        orbit, fall = self.state.orbit, self._fall
        if fall is not None and (
            self.state.reduced_motion or abs(fall - orbit.target) > orbit.distance / 4
        ):
            orbit.look_at(fall)

    @property
    def shows_ending(self) -> bool:
        if not (outcome := self.match.outcome):
            return False
        return outcome.ending == "verdict" or self.over_for >= ENDING_AFTER_SECONDS

    def resize(self, area: LayoutArea, frames_home: bool = False) -> None:
        """With `frames_home`, the first size fits the camera to the home islands."""
        if frames_home and not self._screen and not self.orbit_input.used:
            self.state.go_home(area.screen)
        self._screen = area.screen

    def panels(self, area: LayoutArea) -> Sequence[Panel]:
        if self.shows_ending:
            return [ending(self.state, area, buttons=False)]
        if self._fall is not None:
            return []
        return self._status.panels(area)

    def show_marks(self, shown: bool) -> None:
        self.state.shows_marks = shown

    def camera_bounds(self) -> CameraBounds:
        """Any lower, and it would see the horizon. The scene holds only what is known."""
        return CameraBounds(
            centre=0j,
            corner=self.match.tilemap.frame.corner * TILE,
            distances=(5 * TILE, FURTHEST),
            lowest_pitch=28.0,
            highest_target=1.5 * TILE,
            floor=lambda point: 3 * TILE,
        )

    def summary(self) -> str:
        return summary(self.match)

    def scene(self, quality: Quality, reduced_motion: bool) -> AeolusScene:
        self.state.reduced_motion = reduced_motion
        return AeolusScene(quality, self.state)

    def synthesiser(self) -> Callable[[], Sounds]:
        return SYNTHESISERS[self.state.guises[AEOLUS]]

    def listen(self) -> Mix:
        return self.state.listen()

    def describe(self) -> dict[str, Any]:
        return {"screen": "watch", **report(self.state, self._screen or (1280, 720))}
