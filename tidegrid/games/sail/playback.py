"""A recorded voyage, shown by the same view as a live one."""

from tidegrid.app.game import Playback
from tidegrid.games.sail.files.recording import RECORDING, Recording
from tidegrid.games.sail.game import SailGame
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Format

LEAP = 3.0  # further than a boat sails in a step, so the recorded one was moved by a patch


class SailPlayback:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.game, self.last_step = SailGame(recording.world), recording.last_step
        self._viewer_zoomed = False
        self.seek(0)

    @property
    def step(self) -> int:
        return self.game.fleet.steps

    def play_step(self) -> None:
        game, before = self.game, self.game.fleet.position.item(0)
        events, recharted = self._recording.step(game.fleet)
        if not self._viewer_zoomed:
            game.chase.aim_zoom(self._recording.zoom_at(self.step))
        game.on_step(events)
        if recharted or abs(game.fleet.position.item(0) - before) > LEAP:
            game.jump()

    def seek(self, step: int) -> None:
        self._recording.seek(self.game.fleet, step)
        self.game.jump()
        if not self._viewer_zoomed:
            self.game.chase.set_zoom(self._recording.zoom_at(step))

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        if notches := controls.zoom(seconds):
            self._viewer_zoomed = True
            self.game.chase.zoom(notches)
            if paused:  # no step will come to ease it
                self.game.chase.set_zoom(self.game.chase.wanted_zoom)


PLAYBACK: Format[Playback] = RECORDING.then(SailPlayback)
