"""A recorded match, shown by the same view as a live one."""

from tidegrid.app.game import Playback
from tidegrid.games.aeolus.files.recording import RECORDING, Recording
from tidegrid.games.aeolus.watched import WatchedMatch
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Format


class AeolusPlayback:
    def __init__(self, recording: Recording) -> None:
        self._recording, self.game = recording, WatchedMatch(recording.match)
        self.step, self.last_step = 0, recording.last_step

    def play_step(self) -> None:
        self.step += 1
        self.game.view_state.on_step(events := self._recording.restore(self.step))
        self.game.director.note(events)

    def seek(self, step: int) -> None:
        self.step = step
        self._recording.restore(step)
        self.game.view_state.jump()

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        self.game.eye.steer(seconds, controls)
        self.game.age(seconds)


PLAYBACK: Format[Playback] = RECORDING.then(AeolusPlayback)
