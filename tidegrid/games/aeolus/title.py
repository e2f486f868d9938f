"""The title screen, over a match that two bots are playing."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from tidegrid.core.sound import Mix
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.charting import make_chart
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.actions import PLAY, RESUME, SEED, WATCH
from tidegrid.games.aeolus.view.hud.parts import plate, row
from tidegrid.games.aeolus.view.palette import GOLD, Guise
from tidegrid.games.aeolus.watched import WatchedMatch
from tidegrid.shell.controls import Controls
from tidegrid.ui.display import Room
from tidegrid.ui.widgets import (
    CENTRE,
    END,
    MUTED_INK,
    SOLID,
    TAG,
    Box,
    Panel,
    Space,
    Text,
    Widget,
)

HEAD_START = 70  # seconds, so that there is something to see
TURN_DEGREES_A_SECOND = 1.5
WIDTH = 280
HEADINGS = {
    "air": ("AEOLUS", 50, "Build roads of wind. Fell Poseidon's temple."),
    "sea": ("POSEIDON", 40, "Lay lanes on the sea. Sink the Air Guild."),
}


class TitleScreen(WatchedMatch):
    def __init__(self, seed: str, saved: str, guise: Guise) -> None:
        """`saved` describes the match that can be resumed, if there is one."""
        super().__init__(new_match(make_chart(DEFAULT_SEED)), TRIAL, guise, fogless=True)
        self.seed, self._saved = seed, saved
        self.skip(HEAD_START)
        self.spectacle.go_home()
        self.spectacle.orbit.pan(-0.06, 0.04)
        self._stamp = f"Tidegrid {version('tidegrid')}"

    def advance(self, seconds: float, controls: Controls) -> None:
        self.pass_time(seconds, seconds * (self.match.seconds < 3 * HEAD_START))
        self.spectacle.orbit.heading += TURN_DEGREES_A_SECOND * seconds * (not self.spectacle.calm)
        if "confirm" in controls.tapped:
            controls.tapped.add(RESUME if self._saved else PLAY)
        self._press(controls)

    def _is_directed(self) -> bool:
        return False

    def panels(self, room: Room, controls: Controls | None) -> Sequence[Panel]:
        resume: list[Widget] = [
            plate("RESUME", RESUME, WIDTH, True),
            Text(self._saved, 13, MUTED_INK, elide="end"),
        ]
        name, size, aim = HEADINGS[self.spectacle.guises[AEOLUS]]
        parts = (
            Text(name, size, GOLD, "Light", tracking=12),
            Text(aim, 14),
            Space(height=4),
            *resume * bool(self._saved),
            row(
                plate("PLAY", PLAY, WIDTH * 0.6, not self._saved),
                plate("WATCH", WATCH, WIDTH * 0.4 - 6),
            ),
            plate("Seed", SEED, WIDTH, False, f"Seed: {self.seed}"),
        )
        box = Box(parts, gap=7, align=CENTRE, padding=(20, 16), skin=SOLID, max_width=WIDTH + 40)
        stamp = Box((Text(self._stamp, 11, MUTED_INK),), padding=(7, 3), skin=TAG)
        anchor = (
            (0.08, CENTRE)
            if room.width > 900
            else (CENTRE, CENTRE if room.width > room.height else 0.12)
        )
        return Panel("title", anchor, box), Panel("build", (END, END), stamp)

    def summary(self) -> str:
        return ""

    def listen(self) -> Mix:
        return super().listen()._replace(cues=())

    def state(self) -> dict[str, Any]:
        return {"screen": "title", "seed": self.seed, "saved": self._saved or None}
