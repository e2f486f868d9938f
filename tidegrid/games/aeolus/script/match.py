"""A match that a Python program plays."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, Literal

from PIL import Image

from tidegrid.app.scripting.contest import Contest
from tidegrid.core.checks import finite_number
from tidegrid.games.aeolus import SCREENS
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.script.bots import Bot, give, take_turn
from tidegrid.games.aeolus.script.commands import Command
from tidegrid.games.aeolus.script.places import point_of
from tidegrid.games.aeolus.script.settings import checked_setup
from tidegrid.games.aeolus.script.snapshot import Snapshot
from tidegrid.games.aeolus.script.spectator import MatchSpectator
from tidegrid.games.aeolus.sim import commands as sim
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.rules import ROLE_NAMES, STEP_SECONDS
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.render import Camera


class Match(Contest[sim.Command]):
    """A match of Aeolus against Poseidon. Its commands are in `tidegrid.aeolus`.

    A place is (x, y), in tiles east and south of the north-west one. Only pictures need OpenGL.
    """

    def __init__(
        self,
        seed: str | int | None = None,
        player: str | Bot | None = "trial",
        *,
        temper: str | None = None,
        opening: str | None = None,
        trial: str | None = None,
        screens: int = SCREENS,
    ) -> None:
        """`seed` decides the map, wind and pieces. The map is `screens` × 10 by × 16 tiles.

        `player` is "trial", "champion", "champion2" or "builder"; or None, for only what you
        `give`; or your own bot, as a function or as "FILE.py:FUNCTION". Every 2 s that is called
        with a `Snapshot`, and returns a command, several or None. If it yields them instead, each
        `yield` gives it a new snapshot. A refused command raises `OrderError`, unless the cause
        was hidden by the fog: then it is dropped.

        `temper` is "calm", "stern", "angry", "enraged", "even" or "ladder", the default, which
        follows the match from its `opening` rung. A `trial`, such as "gale", brings its own rules,
        goal and temper, and with no `seed` its own map.
        """
        self._setup = checked_setup(seed, player, temper, opening, trial, screens, shipped())
        self._match, self._bot = self._setup.new_match(), self._setup.new_bot()
        self._view = AeolusView(self._match)  # for its camera, which the state reports
        frame = self._match.tilemap.frame
        super().__init__(STEP_SECONDS, (frame.width * TILE, frame.height * TILE))

    def __repr__(self) -> str:
        return (
            f"<Match: seed {self._setup.seed!r}, at {self.seconds:g} s, outcome {self.outcome!r}>"
        )

    @property
    def seconds(self) -> float:
        """How long it has lasted. The rules run 5 steps a second."""
        return self._match.seconds_played

    @property
    def outcome(self) -> str | None:
        """Who has won: "aeolus", the player, or "poseidon". None until the end."""
        return ROLE_NAMES[self._match.outcome.winner] if self._match.outcome else None

    def look(self) -> Snapshot:
        """What the player knows now, as a bot is given it."""
        return Snapshot(self._match)

    def give(self, command: Command | None) -> None:
        """Carries out a command at once, or raises `OrderError` and changes nothing.

        None does nothing, so that the result of `Snapshot.lay_towards` can be given as it is.
        """
        if command is not None:
            self._note(give(self._match, command))

    def get_game_state(self) -> dict[str, Any]:
        """The state, as the control pipe gives it. Each `pixel` is in a picture of 1280×720."""
        view = self._view
        view.state.jump()
        view.state.over_for = self._steps_over * STEP_SECONDS
        view.state.go_home()
        view.director.cut()
        view.look_at_any_fall()
        return self._game.state()

    def to_world(self, place: Sequence[float], height: float = 0.0) -> tuple[float, float, float]:
        """A place as a `Camera` takes it, `height` world units over the sea.

        A tile is 8 units across, and the middle of the map is the origin.
        """
        point = point_of(self._match.tilemap.frame, place) * TILE
        return point.real, finite_number("height", height), point.imag

    def render(
        self,
        size: tuple[int, int] = (1280, 720),
        quality: str = "auto",
        *,
        hud: bool = True,
        camera: Camera | Literal["overview"] | None = None,
        fog: bool = True,
    ) -> Image.Image:
        """One frame, as a Pillow image. `quality` is "fast", "fine" or "auto".

        With no `camera` it shows the action, and with "overview" the whole map from above.
        With no `fog` it shows all of Poseidon's side too.
        """
        spectate = partial(MatchSpectator, self._setup, bool(fog))
        return self._draw(spectate, size, quality, hud, camera, key=bool(fog))

    @cached_property
    def _game(self) -> AeolusGame:
        """It only reports the state, and is never advanced."""
        game = AeolusGame(self._match)
        game.view = self._view
        return game

    def _step(self) -> None:
        if self._bot:
            take_turn(self._match, self._bot, self._note)
        self._view.director.note(play_step(self._match, self._setup.strategy))
