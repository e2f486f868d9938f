"""The title screen, over a match that two bots are playing."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from tidegrid.app.game import Game
from tidegrid.audio.synthesis import Mix
from tidegrid.core.clock import FixedStepClock
from tidegrid.core.streams import new_seed
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.control.actions import ACTIONS, NEW_MAP, PLAY, RESUME, SEED, WATCH
from tidegrid.games.aeolus.files.medals import Cabinet
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.hud import trials
from tidegrid.games.aeolus.hud.faces import face
from tidegrid.games.aeolus.runner import MatchRunner
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS
from tidegrid.games.aeolus.sim.systems.temper import RUNGS
from tidegrid.games.aeolus.sim.trial import Trial
from tidegrid.games.aeolus.sim.trials.catalog import TRIALS
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.input.controls import Controls
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, minutes, push_button, row, tag
from tidegrid.ui.style import BANNER, BODY, CAPTION, CELL, GOLD, MUTED, PRIMARY, SMALL
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Panel, Text, Widget

HEAD_START = 70  # seconds, so that there is something to see
TURN_DEGREES_A_SECOND = 1.5
WIDTH, LOW = 280, 560  # points; on a lower screen the choices stand beside the buttons
TEMPER = "temper"
HEADINGS = {
    "air": ("Aeolus", "Build roads of wind. Fell Poseidon's temple."),
    "sea": ("Poseidon", "Lay lanes on the sea. Sink the Air Guild."),
}


@dataclass
class Setup:
    """The choices for a new match."""

    seed: str
    screens: int
    opening: int | None = None  # his first rung; with none, his memory of the player decides


class TitleView(AeolusView):
    """A match with no fog, as a backdrop."""

    def summary(self) -> str:
        return "The title screen"


class Title(Game):
    """The controller of the title screen."""

    name = "aeolus"
    actions = ACTIONS
    view: AeolusView

    def __init__(
        self, setup: Setup, saved: str, guise: Guise, cabinet: Cabinet, adapted: int
    ) -> None:
        """`saved` describes the match to resume. `adapted` is the rung that he would choose."""
        view = TitleView(new_match(generate_map(DEFAULT_SEED)), guise, fogless=True)
        super().__init__(view, FixedStepClock(STEP_SECONDS))
        self._runner, self._setup, self._saved = MatchRunner(view, self.clock, TRIAL), setup, saved
        self._cabinet, self._adapted = cabinet, adapted
        self.shows_board = False
        self.trial: Trial | None = None  # whose brief is open
        self._runner.skip(HEAD_START, directed=False)
        self.view.state.go_home()
        self.view.state.orbit.pan(-0.06, 0.04)
        self._stamp = f"Tidegrid {version('tidegrid')}"

    def advance(self, seconds: float, controls: Controls) -> None:
        self._handle_input(controls.tapped)
        self.view.tick(seconds, directed=False)
        if self.view.match.seconds < 3 * HEAD_START:
            self._runner.run(seconds)
        if not self.view.state.reduced_motion:
            self.view.state.orbit.heading += TURN_DEGREES_A_SECOND * seconds

    def _handle_input(self, tapped: set[str]) -> None:
        setup = self._setup
        if NEW_MAP in tapped:
            setup.seed = new_seed()
        if TEMPER in tapped:
            choices = [None, *range(len(RUNGS)), None]
            setup.opening = choices[choices.index(setup.opening) + 1]
        if trials.BACK in tapped or "cancel" in tapped:
            self.dismiss()
        self.shows_board |= trials.TRIALS_BOARD in tapped
        for name, trial in TRIALS.items():
            if f"{trials.CHOOSE} {name}" in tapped:
                self.trial = trial

    def dismiss(self) -> bool:
        was_open = self.shows_board
        self.shows_board, self.trial = self.trial is not None, None
        return was_open

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if trial := self.trial:
            return [trials.brief(trial, self._cabinet, self.view.state.words)]
        if self.shows_board:
            return [trials.board(self._cabinet, area)]
        name, aim = HEADINGS[self.view.state.guises[AEOLUS]]
        first: list[Widget] = [heading(name, BANNER, GOLD), Text(aim, BODY)]
        play = push_button("PLAY", PLAY, WIDTH, PRIMARY)
        if self._saved:
            first.append(push_button("RESUME", RESUME, WIDTH, PRIMARY))
            first.append(Text(self._saved, BODY, MUTED, elide="end"))
            play = push_button("PLAY", PLAY, WIDTH, CELL, text="PLAY ANEW")
        half = WIDTH / 2 - 3
        others = push_button("TRIALS", trials.TRIALS_BOARD, half), push_button("WATCH", WATCH, half)
        first += [play, row(*others)]
        columns = (
            Box(tuple(each), gap=8, align=CENTRE, max_width=WIDTH)
            for each in (first, self._choices())
        )
        box = dialog(Box(tuple(columns), row=area.height < LOW, gap=14, align=CENTRE))
        stamp = tag(self._stamp, MUTED, CAPTION)
        centred = CENTRE, 0.16 if area.width < area.height else END if area.height < LOW else CENTRE
        anchor = (0.08, CENTRE) if area.width > 900 else centred
        corner = (START, START) if area.height < LOW else (END, END)
        return Panel("title", anchor, box, dialog=True), Panel("build", corner, stamp)

    def _choices(self) -> list[Widget]:
        """The map and his temper, for the next match."""
        setup, state = self._setup, self.view.state
        rung = self._adapted if setup.opening is None else setup.opening
        mood = Text(f"{state.words.enemy} starts {RUNGS[rung].upper()}", BODY, weight="Semibold")
        why = (
            "He adapts to how you have played"
            if setup.opening is None
            else "As you chose, and never calmer"
        )
        portrait = face("poseidon" if state.guises[AEOLUS] == "air" else "aeolus", 40, rung)
        lines = [mood, Text(why, SMALL, MUTED)]
        if (fastest := self._cabinet.fastest.get(RUNGS[rung])) is not None:
            lines.append(Text(f"Your fastest win: {minutes(fastest)}", SMALL, GOLD))
        words = Box(tuple(lines), min_size=(WIDTH - 84, 0))
        card = Box(
            (portrait, words, Text("▶", SMALL, MUTED)), True, 8, CENTRE, (6, 4), (WIDTH, 0), CELL
        )
        seed = push_button("Seed", SEED, WIDTH - 62, text=f"Seed: {setup.seed}")
        buttons = Box((push_button("NEW MAP", NEW_MAP, WIDTH - 62), seed), gap=6)
        picture = trials.thumbnail(setup.seed, setup.screens, 88)
        return [row(picture, buttons, gap=7), Button("Temper", TEMPER, card, on_release=True)]

    def adjust_mix(self, mix: Mix) -> Mix:
        return mix._replace(cues=())

    def state(self) -> dict[str, Any]:
        return {"screen": "title", "seed": self._setup.seed, "saved": self._saved or None}
