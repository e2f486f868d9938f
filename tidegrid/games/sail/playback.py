"""A recorded voyage, shown by the same view as a live one."""

from tidegrid.app.game import Playback
from tidegrid.games.sail.files.recording import RECORDING, Recording
from tidegrid.games.sail.game_view import SailView
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, launch
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import Format

LEAP = 3.0  # further than a boat sails in a step, so the recorded one was moved by a patch


class SailPlayback:
    """The `Playback` of a voyage."""

    step_seconds = STEP_SECONDS

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.view = SailView(recording.world, launch(recording.world))
        self.last_step = recording.last_step
        self._viewer_zoomed = False
        self.seek(0)

    @property
    def step(self) -> int:
        return self.view.fleet.steps

    def play_step(self) -> None:
        view, before = self.view, self.view.fleet.position.item(0)
        events, recharted = self._recording.step(view.fleet)
        if not self._viewer_zoomed:
            view.chase.aim_zoom(self._recording.zoom_at(self.step))
        view.climate.fix(*self._recording.fixed_at(self.step))
        view.on_step(events)
        if recharted or abs(view.fleet.position.item(0) - before) > LEAP:
            view.jump()

    def seek(self, step: int) -> None:
        self._recording.seek(self.view.fleet, step)
        self.view.climate.fix(*self._recording.fixed_at(step))
        self.view.jump()
        if not self._viewer_zoomed:
            self.view.chase.set_zoom(self._recording.zoom_at(step))

    def look(self, seconds: float, controls: Controls, paused: bool) -> None:
        if notches := controls.zoom(seconds):
            self._viewer_zoomed = True
            self.view.chase.zoom(notches)
            if paused:  # no step will come to ease it
                self.view.chase.set_zoom(self.view.chase.wanted_zoom)


PLAYBACK: Format[Playback] = RECORDING.then(SailPlayback)
