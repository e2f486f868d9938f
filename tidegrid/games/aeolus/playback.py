"""A recorded match, shown by the same view as a live one."""

from tidegrid.app.game import Playback
from tidegrid.games.aeolus.files.recording import RECORDING, Recording
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.sim.rules import STEP_SECONDS
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Format


class AeolusPlayback:
    """The `Playback` of a match."""

    step_seconds = STEP_SECONDS

    def __init__(self, recording: Recording) -> None:
        self._recording, self.view = recording, AeolusView(recording.match)
        self.step, self.last_step = 0, recording.last_step

    def play_step(self) -> None:
        self.step += 1
        self.view.on_step(self._recording.restore(self.step))

    def seek(self, step: int) -> None:
        self.step = step
        self._recording.restore(step)
        self.view.state.jump()

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        self.view.orbit_input.steer(seconds, controls)
        self.view.tick(seconds, directed=True)


PLAYBACK: Format[Playback] = RECORDING.then(AeolusPlayback)
