"""A recorded battle, shown by the same view as a live one."""

import math

from tidegrid.app.game import Playback
from tidegrid.games.reef.files.recording import RECORDING, Recording
from tidegrid.games.reef.game_view import ReefView
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Format


class ReefPlayback:
    """The `Playback` of a battle."""

    step_seconds = STEP_SECONDS

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        recording.restore(recording.first_step)
        self.view = ReefView(recording.battle)
        self.last_step = recording.last_step - recording.first_step

    @property
    def step(self) -> int:
        return self.view.battle.steps - self._recording.first_step

    def play_step(self) -> None:
        view_state = self.view.state
        view_state.tick(STEP_SECONDS)
        view_state.on_step(self._recording.restore(self.view.battle.steps + 1))
        self.view.follow_the_fighting(STEP_SECONDS)

    def seek(self, step: int) -> None:
        self._recording.restore(self._recording.first_step + step)
        self.view.state.jump()
        self.view.follow_the_fighting(math.inf)

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        self.view.look(seconds, controls)
        self.view.state.tick(seconds if paused else 0)


PLAYBACK: Format[Playback] = RECORDING.then(ReefPlayback)
