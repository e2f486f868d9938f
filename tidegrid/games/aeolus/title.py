"""The title screen, over a match that two bots are playing."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from tidegrid.audio.synthesis import Mix
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.control.actions import PLAY, RESUME, SEED, WATCH
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.games.aeolus.watched import WatchedMatch
from tidegrid.input.controls import Controls
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, push_button, row, tag
from tidegrid.ui.style import BANNER, BODY, CAPTION, CELL, GILT, GOLD, MUTED
from tidegrid.ui.widgets import CENTRE, END, Panel, Text, Widget

HEAD_START = 70  # seconds, so that there is something to see
TURN_DEGREES_A_SECOND = 1.5
WIDTH = 280
HEADINGS = {
    "air": ("Aeolus", "Build roads of wind. Fell Poseidon's temple."),
    "sea": ("Poseidon", "Lay lanes on the sea. Sink the Air Guild."),
}


class TitleScreen(WatchedMatch):
    def __init__(self, seed: str, saved: str, guise: Guise) -> None:
        """`saved` describes the match that can be resumed, if there is one."""
        super().__init__(new_match(generate_map(DEFAULT_SEED)), TRIAL, guise, fogless=True)
        self.seed, self._saved = seed, saved
        self.skip(HEAD_START)
        self.view_state.go_home()
        self.view_state.orbit.pan(-0.06, 0.04)
        self._stamp = f"Tidegrid {version('tidegrid')}"

    def advance(self, seconds: float, controls: Controls) -> None:
        self.pass_time(seconds, seconds * (self.match.seconds < 3 * HEAD_START))
        self.view_state.orbit.heading += (
            TURN_DEGREES_A_SECOND * seconds * (not self.view_state.reduced_motion)
        )

    def _is_directed(self) -> bool:
        return False

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        resume: list[Widget] = [
            push_button("RESUME", RESUME, WIDTH, GILT),
            Text(self._saved, BODY, MUTED, elide="end"),
        ]
        name, aim = HEADINGS[self.view_state.guises[AEOLUS]]
        parts = (
            heading(name, BANNER, GOLD),
            Text(aim, BODY),
            *resume * bool(self._saved),
            row(
                push_button(
                    "PLAY",
                    PLAY,
                    WIDTH * 0.6,
                    CELL if self._saved else GILT,
                    text="PLAY ANEW" * bool(self._saved),
                ),
                push_button("WATCH", WATCH, WIDTH * 0.4 - 6),
            ),
            push_button("Seed", SEED, WIDTH, text=f"Seed: {self.seed}"),
        )
        box = dialog(*parts, max_width=WIDTH + 40)
        stamp = tag(self._stamp, MUTED, CAPTION)
        anchor = (
            (0.08, CENTRE)
            if area.width > 900
            else (CENTRE, CENTRE if area.width > area.height else 0.16)
        )
        return Panel("title", anchor, box, dialog=True), Panel("build", (END, END), stamp)

    def summary(self) -> str:
        return "The title screen"

    def listen(self) -> Mix:
        return super().listen()._replace(cues=())

    def state(self) -> dict[str, Any]:
        return {"screen": "title", "seed": self.seed, "saved": self._saved or None}
