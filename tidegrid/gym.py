"""The sailing game for reinforcement learning: `gymnasium.make("tidegrid.gym:Tidegrid-v0")`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from tidegrid.core.checks import checked_size
from tidegrid.core.errors import missing_extra_message

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(missing_extra_message("This", "gym")) from error
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from tidegrid.core.arrays import Bools, Bytes, Floats
from tidegrid.core.checks import seed_text, whole_number
from tidegrid.games.sail.sim import senses
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Fleet
from tidegrid.games.sail.sim.trial import Trial
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, generate_world

if TYPE_CHECKING:
    from tidegrid.games.sail.game_view import SailView

FRAME_SKIP = 3
EPISODE_STEPS = 2400  # two minutes of sailing
ENDLESS = 10**15
MAX_TRACKED_TILES = 1 << 30  # a byte each, for all boats together
Info = dict[str, Any]


class _Sea:
    """The world, boats, spaces and renderer that the single and the vector environment share."""

    def __init__(
        self,
        boats: int,
        render_mode: str | None,
        world: str | int = DEFAULT_SEED,
        size: int = DEFAULT_TILES,
        frame_skip: int = FRAME_SKIP,
        render_size: tuple[int, int] = (640, 360),
        **unknown: object,
    ) -> None:
        if unknown:
            raise TypeError(
                f"unknown keyword {min(unknown)!r}; use world (the map's seed), size, frame_skip, "
                "max_episode_steps, render_mode or render_size"
            )
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        self.world = generate_world(seed_text("world", world), size)
        boats = whole_number("num_envs", boats, 1, MAX_TRACKED_TILES // max(size**2, 1024))
        self.trial = Trial(self.world, boats, whole_number("frame_skip", frame_skip, 1, 600))
        self.metadata = {"render_modes": ["rgb_array"], "render_fps": 1 / STEP_SECONDS / frame_skip}
        self.actions = Box(-1, 1, (3,), np.float32)
        self.observations = Box(-1, 1, (senses.WIDTH,), np.float32)
        self._size = checked_size(render_size)
        self.view: SailView | None = None
        if render_mode:
            self._open_view()

    def _open_view(self) -> None:
        from tidegrid.app.export.pictures import OffscreenRenderer
        from tidegrid.games.sail.game import SailGame
        from tidegrid.ui import Display

        game, self._display = SailGame(self.world), Display(self._size)
        self.view, self._renderer = game.view, OffscreenRenderer(game)
        game.fix_climate(12, "clear")

    def select_boat(self, boat: int) -> Fleet:
        """Makes the view's own boat a copy of that one."""
        assert self.view
        shown, fleet = self.view.fleet, self.trial.fleet
        for field in ("position", "heading", "speed", "explored", "explored_count"):
            getattr(shown, field)[0] = getattr(fleet, field)[boat]
        return shown

    def picture(self) -> Bytes:
        return np.array(self._renderer.picture(self._display, "auto", touch=None))


class TidegridEnv(gymnasium.Env[Floats, Floats]):
    """The Gymnasium environment for one boat, which is rewarded for exploring the map."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 20}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._sea = sea = _Sea(1, render_mode, **options)
        self.render_mode, self.metadata = render_mode, sea.metadata
        self.action_space, self.observation_space = sea.actions, sea.observations

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        sea = self._sea
        sea.trial.restart(np.arange(1), self.np_random)
        if sea.view:
            sea.select_boat(0).steps = 0
            sea.view.jump()
        return sea.trial.observe()[0], self._info()

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, Info]:
        trial = self._sea.trial
        reward = trial.act([action], self._watch if self._sea.view else None)
        return trial.observe()[0], reward.item(0), trial.finished().item(0), False, self._info()

    def render(self) -> Any:
        return self._sea.picture() if self._sea.view else None

    def _watch(self, events: Any) -> None:
        assert self._sea.view
        self._sea.select_boat(0).steps += 1
        self._sea.view.on_step(events)

    def _info(self) -> Info:
        return {"explored_tiles": self._sea.trial.fleet.explored_count.item(0)}


class TidegridVectorEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """The vectorized environment: many boats on one map, stepped together.

    Each boat has its own explored tiles, and boats pass through each other.
    """

    metadata = {**TidegridEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._sea = sea = _Sea(num_envs, render_mode, **options)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.metadata = self.metadata | sea.metadata
        self.single_action_space, self.single_observation_space = sea.actions, sea.observations
        self.action_space = batch_space(sea.actions, num_envs)
        self.observation_space = batch_space(sea.observations, num_envs)
        limit = {None: EPISODE_STEPS, -1: ENDLESS}.get(max_episode_steps, max_episode_steps)
        self._limit = whole_number("max_episode_steps", limit, 1, ENDLESS)
        self._episode_steps = np.zeros(num_envs, int)
        self._ended = np.zeros(num_envs, bool)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Floats, Info]:
        """A list of seeds gives each boat the start that `reset(seed=...)` gives a single one."""
        which = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if which.shape != (self.num_envs,) or which.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        seeds = seed if isinstance(seed, Sequence) else None
        if seeds is not None and len(seeds) != self.num_envs:
            raise ValueError(f"seed must be one number, or a list of {self.num_envs}")
        super().reset(seed=seed[0] if isinstance(seed, Sequence) else seed)
        self._restart(which)
        for boat, own_seed in enumerate(seeds or ()):
            if which[boat]:
                self._sea.trial.restart(np.array([boat]), np.random.default_rng(own_seed))
        return self._sea.trial.observe(), self._info()

    def step(self, actions: Floats) -> tuple[Floats, Floats, Bools, Bools, Info]:
        """A boat whose episode has ended spends its next step restarting, as Gymnasium expects."""
        trial = self._sea.trial
        rewards = trial.act(actions)
        self._episode_steps += 1
        if self._ended.any():
            rewards[self._ended] = 0
            self._restart(self._ended)
        terminated, truncated = trial.finished(), self._episode_steps >= self._limit
        self._ended = terminated | truncated
        return trial.observe(), rewards, terminated, truncated, self._info()

    def render(self) -> Any:
        sea = self._sea
        if not sea.view:
            return None
        frames = []
        for boat in range(self.num_envs):
            sea.select_boat(boat).steps = sea.trial.fleet.steps
            sea.view.jump()
            frames.append(sea.picture())
        return tuple(frames)

    def _restart(self, which: Bools) -> None:
        self._sea.trial.restart(which.nonzero()[0], self.np_random)
        self._episode_steps[which] = 0
        self._ended = self._ended & ~which

    def _info(self) -> Info:
        explored = self._sea.trial.fleet.explored_count.copy()
        return {"explored_tiles": explored, "_explored_tiles": np.ones(self.num_envs, bool)}


gymnasium.register(
    "Tidegrid-v0",
    entry_point=f"{__name__}:TidegridEnv",
    vector_entry_point=f"{__name__}:TidegridVectorEnv",
    max_episode_steps=EPISODE_STEPS,
)
