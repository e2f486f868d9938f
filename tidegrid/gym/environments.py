"""The Gymnasium environments for one boat and for many."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tidegrid.core.arrays import Bools, Floats
from tidegrid.core.checks import whole_number
from tidegrid.gym.sea import Sea

EPISODE_STEPS = 2400  # two minutes of sailing
ENDLESS = 10**15
Info = dict[str, Any]
Seen = NDArray[Any]


class TidegridEnv(gymnasium.Env[Seen, Floats]):
    """The Gymnasium environment for one boat, which is rewarded for exploring the map."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 20}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._sea = sea = Sea(1, render_mode, **options)
        self.render_mode, self.metadata = render_mode, sea.metadata
        self.action_space, self.observation_space = sea.actions, sea.observations

    @property
    def world(self) -> str:
        """The seed of the present map."""
        return self._sea.trial.world.seed

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Seen, Info]:
        """Starts an episode at a random place. The one option is `world`, a map's seed or None."""
        super().reset(seed=seed)
        sea = self._sea
        sea.read_options(options, ["world"])
        sea.next_map(self.np_random)
        sea.trial.restart(np.arange(1), self.np_random)
        if sea.spectator:
            sea.spectator.jump_to(sea.trial.fleet, 0, 0)
        return sea.observe()[0], self._info()

    def step(self, action: Floats) -> tuple[Seen, float, bool, bool, Info]:
        """Takes throttle, steering and boost. The reward is the count of tiles first entered."""
        sea, trial = self._sea, self._sea.trial
        watch = partial(sea.spectator.follow, trial.fleet) if sea.spectator else None
        reward = trial.act([action], watch)
        return sea.observe()[0], reward.item(0), trial.finished().item(0), False, self._info()

    def render(self) -> Any:
        """The game's frame as an array, or None with no `render_mode`."""
        return self._sea.spectator and self._sea.spectator.picture()

    def _info(self) -> Info:
        return {"explored_tiles": self._sea.trial.fleet.explored_count.item(0)}


class TidegridVectorEnv(VectorEnv[Seen, Floats, NDArray[Any]]):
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
        self._sea = sea = Sea(num_envs, render_mode, **options)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.metadata = self.metadata | sea.metadata
        self.single_action_space, self.single_observation_space = sea.actions, sea.observations
        self.action_space = batch_space(sea.actions, num_envs)
        self.observation_space = batch_space(sea.observations, num_envs)
        limit = {None: EPISODE_STEPS, -1: ENDLESS}.get(max_episode_steps, max_episode_steps)
        self._limit = whole_number("max_episode_steps", limit, 1, ENDLESS)
        self._episode_steps = np.zeros(num_envs, int)
        self._ended = np.zeros(num_envs, bool)

    @property
    def world(self) -> str:
        """The seed of the present map."""
        return self._sea.trial.world.seed

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Seen, Info]:
        """A list of seeds gives each boat the start that `reset(seed=...)` gives a single one."""
        which = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if which.shape != (self.num_envs,) or which.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        seeds = seed if isinstance(seed, Sequence) else None
        if seeds is not None and len(seeds) != self.num_envs:
            raise ValueError(f"seed must be one number, or a list of {self.num_envs}")
        if "world" in (options or ()) and not which.all():
            raise ValueError("the boats share a map, so a new world must reset them all")
        self._sea.read_options(options, ["world", "reset_mask"])
        super().reset(seed=seed[0] if isinstance(seed, Sequence) else seed)
        self._restart(which)
        for boat, own_seed in enumerate(seeds or ()):
            if which[boat]:
                self._sea.trial.restart(np.array([boat]), np.random.default_rng(own_seed))
        return self._sea.observe(), self._info()

    def step(self, actions: Floats) -> tuple[Seen, Floats, Bools, Bools, Info]:
        """A boat whose episode has ended spends its next step restarting, as Gymnasium expects."""
        rewards = self._sea.trial.act(actions)
        self._episode_steps += 1
        if self._ended.any():
            rewards[self._ended] = 0
            self._restart(self._ended)
        terminated, truncated = self._sea.trial.finished(), self._episode_steps >= self._limit
        if self._sea.changes_map and truncated.any():  # they leave the map together
            truncated[:] = True
        self._ended = terminated | truncated
        return self._sea.observe(), rewards, terminated, truncated, self._info()

    def render(self) -> Any:
        """A frame for each boat, or None with no `render_mode`."""
        sea = self._sea
        return sea.spectator and sea.spectator.picture_of_each(sea.trial.fleet)

    def _restart(self, which: Bools) -> None:
        if which.all():
            self._sea.next_map(self.np_random)
        self._sea.trial.restart(which.nonzero()[0], self.np_random)
        self._episode_steps[which] = 0
        self._ended = self._ended & ~which

    def _info(self) -> Info:
        explored = self._sea.trial.fleet.explored_count.copy()
        return {"explored_tiles": explored, "_explored_tiles": np.ones(self.num_envs, bool)}
