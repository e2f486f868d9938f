"""A recorded battle, shown by the same view as a live one."""

import math

from tidegrid.app.game import Playback
from tidegrid.games.reef.files.recording import RECORDING, Recording
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.games.reef.watched import WatchedBattle
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Format


class ReefPlayback:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        recording.restore(recording.first_step)
        self.game = WatchedBattle(recording.battle)
        self.last_step = recording.last_step - recording.first_step

    @property
    def step(self) -> int:
        return self.game.battle.steps - self._recording.first_step

    def play_step(self) -> None:
        view_state = self.game.view_state
        view_state.tick(STEP_SECONDS)
        view_state.on_step(self._recording.restore(self.game.battle.steps + 1))
        self.game.follow_the_fighting(STEP_SECONDS)

    def seek(self, step: int) -> None:
        self._recording.restore(self._recording.first_step + step)
        self.game.view_state.jump()
        self.game.follow_the_fighting(math.inf)

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        self.game.look(seconds, controls)
        self.game.view_state.tick(seconds * paused)


PLAYBACK: Format[Playback] = RECORDING.then(ReefPlayback)
