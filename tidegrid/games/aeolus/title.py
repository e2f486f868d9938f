"""The title screen, over a match that two bots are playing."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from tidegrid.app.game import Game
from tidegrid.audio.synthesis import Mix
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.control.actions import ACTIONS, PLAY, RESUME, SEED, WATCH
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.runner import MatchRunner
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.input.controls import Controls
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, push_button, row, tag
from tidegrid.ui.style import BANNER, BODY, CAPTION, CELL, GOLD, MUTED, PRIMARY
from tidegrid.ui.widgets import CENTRE, END, Panel, Text, Widget

HEAD_START = 70  # seconds, so that there is something to see
TURN_DEGREES_A_SECOND = 1.5
WIDTH = 280
HEADINGS = {
    "air": ("Aeolus", "Build roads of wind. Fell Poseidon's temple."),
    "sea": ("Poseidon", "Lay lanes on the sea. Sink the Air Guild."),
}


class TitleView(AeolusView):
    """A match with no fog, as a backdrop."""

    def summary(self) -> str:
        return "The title screen"


class Title(Game):
    """The controller of the title screen."""

    name = "aeolus"
    actions = ACTIONS
    view: AeolusView

    def __init__(self, seed: str, saved: str, guise: Guise) -> None:
        """`saved` describes the match that can be resumed, if there is one."""
        view = TitleView(new_match(generate_map(DEFAULT_SEED)), guise, fogless=True)
        super().__init__(view, FixedStepClock(STEP_SECONDS))
        self._runner, self.seed, self._saved = MatchRunner(view, self.clock, TRIAL), seed, saved
        self._runner.skip(HEAD_START, directed=False)
        self.view.state.go_home()
        self.view.state.orbit.pan(-0.06, 0.04)
        self._stamp = f"Tidegrid {version('tidegrid')}"

    def advance(self, seconds: float, controls: Controls) -> None:
        self.view.tick(seconds, directed=False)
        if self.view.match.seconds < 3 * HEAD_START:
            self._runner.run(seconds)
        if not self.view.state.reduced_motion:
            self.view.state.orbit.heading += TURN_DEGREES_A_SECOND * seconds

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        name, aim = HEADINGS[self.view.state.guises[AEOLUS]]
        parts: list[Widget] = [heading(name, BANNER, GOLD), Text(aim, BODY)]
        play = push_button("PLAY", PLAY, WIDTH * 0.6, PRIMARY)
        if self._saved:
            parts.append(push_button("RESUME", RESUME, WIDTH, PRIMARY))
            parts.append(Text(self._saved, BODY, MUTED, elide="end"))
            play = push_button("PLAY", PLAY, WIDTH * 0.6, CELL, text="PLAY ANEW")
        parts.append(row(play, push_button("WATCH", WATCH, WIDTH * 0.4 - 6)))
        parts.append(push_button("Seed", SEED, WIDTH, text=f"Seed: {self.seed}"))
        box = dialog(*parts, max_width=WIDTH + 40)
        stamp = tag(self._stamp, MUTED, CAPTION)
        centred = CENTRE, CENTRE if area.width > area.height else 0.16
        anchor = (0.08, CENTRE) if area.width > 900 else centred
        return Panel("title", anchor, box, dialog=True), Panel("build", (END, END), stamp)

    def adjust_mix(self, mix: Mix) -> Mix:
        return mix._replace(cues=())

    def state(self) -> dict[str, Any]:
        return {"screen": "title", "seed": self.seed, "saved": self._saved or None}
