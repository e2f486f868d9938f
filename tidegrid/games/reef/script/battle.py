"""A battle that a Python program fights."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal, TypeAlias

from PIL import Image

from tidegrid.app.scripting.contest import Contest
from tidegrid.core.angles import direction_of
from tidegrid.core.checks import checked_place, finite_number, known_name, seed_text, whole_number
from tidegrid.core.errors import OrderError, TidegridError
from tidegrid.games.reef import DEFAULT_SEED
from tidegrid.games.reef.files.save import Saved
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.script.history import History, HistoryRecorder
from tidegrid.games.reef.script.records import Field, Formation, read_field, read_formation
from tidegrid.games.reef.script.run import (
    PLAYERS,
    BattleSpectator,
    Placing,
    Run,
    frame_the_fighting,
)
from tidegrid.games.reef.sim import battle as sim
from tidegrid.games.reef.sim.army.muster import COURT, PRESETS, TIDE, Muster
from tidegrid.games.reef.sim.army.muster_file import muster_from, read_muster
from tidegrid.games.reef.sim.orders import (
    MOST_LEGS,
    Attack,
    Halt,
    Move,
    Order,
    first_advance_pace,
)
from tidegrid.games.reef.sim.placing import own_ground
from tidegrid.render import Camera

One: TypeAlias = Formation | int | str
Group: TypeAlias = One | Iterable[One]
Roster: TypeAlias = str | os.PathLike[str] | Mapping[str, Sequence[Mapping[str, Any]]]


class Battle(Contest[Order | Placing]):
    """A battle in Reef: the Coral Court, in the south, against the Abyssal Tide.

    A place is (x, y), in metres east and north of the field's centre. An order takes one formation
    or several, each as a `Formation`, an id or a name. One that the rules refuse raises
    `OrderError`, and changes nothing. Only pictures need OpenGL.
    """

    def __init__(
        self,
        preset: str | None = None,
        seed: str | int = DEFAULT_SEED,
        player: str | None = "commander",
        *,
        muster: Roster | None = None,
        new_field: bool = False,
    ) -> None:
        """`preset` is "classic", the default, "horde", "monsters" or "shoalstorm".

        In its place, `muster` is the path of a muster's TOML file, or the same as a dict:
        `{"court": [{"type": "Rays", "count": 2}], "tide": [{"type": "Urchins"}]}`.
        `seed` decides names, traits and luck, and with `new_field` the ground too.
        `player` leads the Court: "commander", "flanker" or "head-on". With None, you do.
        """
        chosen = _muster(preset, muster)._replace(new_field=bool(new_field))
        player = None if player is None else known_name("player", player, PLAYERS)
        self._player, self._run = player, Run(chosen, seed_text("seed", seed), player)
        self._muster, self._battle = chosen, self._run.battle
        self._recorder = HistoryRecorder(self._battle)
        super().__init__(sim.STEP_SECONDS, self.field.size)

    def __repr__(self) -> str:
        name, seed, winner = self._battle.name, self._battle.seed, self.outcome
        return f"<Battle: {name}, seed {seed!r}, at {self.seconds:g} s, outcome {winner!r}>"

    @property
    def seconds(self) -> float:
        """How long it has lasted. The rules run 20 steps a second."""
        return round(self._battle.seconds, 6)

    @property
    def outcome(self) -> str | None:
        """Who has won: "court", "tide" or "draw". None until the end, which may never come."""
        return self._battle.outcome.value if self._battle.outcome else None

    @property
    def field(self) -> Field:
        """The ground: its size, shelves, outcrops, kelp and current."""
        return read_field(self._battle.field)

    @property
    def formations(self) -> list[Formation]:
        """Every formation as it is now, by its id. The Court's come first."""
        return [read_formation(each) for each in self._battle.formations]

    @property
    def court(self) -> list[Formation]:
        """The Court's formations that still stand. They are yours."""
        return [read_formation(each) for each in self._battle.standing(COURT)]

    @property
    def tide(self) -> list[Formation]:
        """The Tide's formations that still stand."""
        return [read_formation(each) for each in self._battle.standing(TIDE)]

    @property
    def history(self) -> History:
        """The battle so far, as numpy arrays."""
        return self._recorder.history()

    def get_game_state(self) -> dict[str, Any]:
        """The state, as the control pipe gives it. Each `pixel` is in a picture of 1280×720."""
        if not self._game.started and (self._player or self._steps):
            self._game.begin()
        frame_the_fighting(self._game.view)
        return self._game.state()

    def place(self, formations: Group, at: Sequence[float], heading: float | None = None) -> None:
        """Puts formations somewhere at once, before the first `advance`.

        They must stand clear of each other, and 27 or more south of the middle.
        """
        move = self._move(formations, "at", at, heading, queue=False)
        try:
            self._give(Placing(move))
        except ValueError as why:
            low, high = own_ground(self._battle.field)
            limits = (
                f"where all of it must be: x from {low.real:g} to {high.real:g}, "
                f"and y from {low.imag:g} to {high.imag:g}"
            )
            raise OrderError(str(why).replace("which the line marks", limits)) from None

    def move(
        self,
        formations: Group,
        to: Sequence[float],
        heading: float | None = None,
        *,
        queue: bool = False,
    ) -> None:
        """Sends formations to a place, there to face a `heading` in degrees clockwise from north.

        A group keeps its shape, at the pace of its slowest. With `queue`, the order waits for the
        earlier ones, which it otherwise replaces.
        """
        self._give(self._move(formations, "to", to, heading, queue))

    def attack(self, formations: Group, target: One, *, queue: bool = False) -> None:
        """Sends formations at an enemy, to strike the edge of it that faces them.

        Three or more take on its whole line. `queue` is as for `move`.
        """
        enemy, group = self._find(target), self._own(formations, queue)
        if enemy.side == COURT:
            raise OrderError(f"{enemy.sheet.name} is one of your own.")
        if enemy.state is sim.State.GONE:
            raise OrderError(f"{enemy.sheet.name} is no longer on the field.")
        self._give(Attack([f.id for f in group], enemy.id, bool(queue), first_advance_pace(group)))

    def halt(self, formations: Group) -> None:
        """Stops formations, and drops their queued orders."""
        self._give(Halt([formation.id for formation in self._own(formations)]))

    def to_world(self, place: Sequence[float], height: float = 0.0) -> tuple[float, float, float]:
        """A place as a `Camera` takes it: (x, height, −y), with `height` over the floor there."""
        x, y = checked_place("place", place)
        floor = self._game.view.state.terrain.height(complex(x, y))
        return x, floor + finite_number("height", height), -y

    def render(
        self,
        size: tuple[int, int] = (1280, 720),
        quality: str = "auto",
        *,
        hud: bool = True,
        camera: Camera | Literal["overview"] | None = None,
    ) -> Image.Image:
        """One frame, as a Pillow image. `quality` is "fast", "fine" or "auto".

        With no `camera` it shows the fighting, and with "overview" the whole field from above.
        With no `hud` it has no panels, words or banners.
        """
        return self._draw(partial(BattleSpectator, self._run), size, quality, hud, camera)

    @cached_property
    def _game(self) -> ReefGame:
        """It only reports the state, and is never advanced."""
        return ReefGame(Saved(self._muster, self._battle, self._run.tide))

    def _step(self) -> None:
        self._recorder.before_step()
        self._run.step()

    def _give(self, order: Order | Placing) -> None:
        self._run.obey(order)
        self._note(order)

    def _move(
        self, formations: Group, name: str, place: object, heading: float | None, queue: bool
    ) -> Move:
        to, field, facing = complex(*checked_place(name, place)), self._battle.field, None
        if heading is not None:
            facing = direction_of(finite_number("heading", heading)).conjugate()
        group = self._own(formations, queue)
        if field.clamp(to) != to:
            x, y = field.corner.real, field.corner.imag
            raise OrderError(f"That is off the field, where x is within ±{x:g} and y ±{y:g}.")
        return Move([formation.id for formation in group], to, facing, bool(queue))

    def _own(self, formations: Group, queue: bool = False) -> list[sim.Formation]:
        """The formations, if they can all take an order."""
        is_group = isinstance(formations, Iterable) and not isinstance(formations, str)
        named: Any = formations if is_group else [formations]
        if not (group := list(dict.fromkeys(map(self._find, named)))):
            raise ValueError("formations must name at least one")
        if self._player:
            raise OrderError(f"The {self._player} leads the Court. To lead it, pass player=None.")
        if self.outcome:
            raise OrderError("The battle is over.")
        for formation in group:
            name = formation.sheet.name
            if formation.side != COURT:
                raise OrderError(f"{name} is the enemy's.")
            if formation.state is not sim.State.STANDING:
                raise OrderError(f"{name} is {formation.state.name.lower()}, and takes no orders.")
            if queue and len(formation.legs) >= MOST_LEGS:
                raise OrderError(f"{name} has {MOST_LEGS} orders queued already.")
        return group

    def _find(self, one: object) -> sim.Formation:
        formations = self._battle.formations
        if isinstance(one, str):
            names = [formation.sheet.name for formation in formations]
            return formations[names.index(known_name("a formation's name", one, names))]
        number = one.id if isinstance(one, Formation) else one
        return formations[whole_number("a formation's id", number, 0, len(formations) - 1)]


def _muster(preset: str | None, muster: Roster | None) -> Muster:
    if muster is None:
        return PRESETS["classic" if preset is None else known_name("preset", preset, PRESETS)]
    if preset is not None:
        raise ValueError("give a preset or a muster, not both")
    if isinstance(muster, Mapping):
        return muster_from(muster)
    if not isinstance(muster, str | os.PathLike):
        raise ValueError(f"muster must be a path or a dict, not {muster!r}")
    try:
        return read_muster(Path(muster))
    except TidegridError as error:
        raise ValueError(str(error)) from error
