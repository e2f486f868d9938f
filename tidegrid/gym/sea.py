"""What the single and the vector environment share: the map, the boats, and what draws them."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from tidegrid.core.checks import checked_size, seed_text, whole_number
from tidegrid.games.sail.sim import senses
from tidegrid.games.sail.sim.fleet import STEP_SECONDS
from tidegrid.games.sail.sim.trial import Trial
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, generate_world

if TYPE_CHECKING:
    from tidegrid.gym.pixels import PixelObserver
    from tidegrid.gym.spectator import Spectator

FRAME_SKIP = 3
MAX_BYTES = 1 << 30  # of all boats' charts together, and of one step's pixels
MAX_PIXEL_TILES, MAX_PIXEL_SIDE = 128, 1024
FRAME_SIZE, PIXELS_SIZE = (640, 360), (64, 64)
Drawer = TypeVar("Drawer")


class Sea:
    """Some boats on one map, with their spaces and observations."""

    def __init__(
        self,
        boats: int,
        render_mode: str | None,
        world: str | int | None = DEFAULT_SEED,
        size: int = DEFAULT_TILES,
        frame_skip: int = FRAME_SKIP,
        observation: str = "state",
        render_size: tuple[int, int] | None = None,
        **unknown: object,
    ) -> None:
        if unknown:
            raise TypeError(
                f"unknown keyword {min(unknown)!r}; use world (the map's seed), size, frame_skip, "
                "observation, max_episode_steps, render_mode or render_size"
            )
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        if observation not in ("state", "pixels"):
            raise ValueError(f'observation must be "state" or "pixels", not {observation!r}')
        usual = PIXELS_SIZE if observation == "pixels" else FRAME_SIZE
        width, height = picture = checked_size(usual if render_size is None else render_size)
        self._choose(world)
        first = generate_world(DEFAULT_SEED if self._wanted is None else self._wanted, size)
        each = max(size**2, 1024, 4 * width * height * (observation == "pixels"))
        self._boats = whole_number("num_envs", boats, 1, MAX_BYTES // each)
        self._frame_skip = whole_number("frame_skip", frame_skip, 1, 600)
        self.trial = Trial(first, self._boats, self._frame_skip)
        self.metadata = {"render_modes": ["rgb_array"], "render_fps": 1 / STEP_SECONDS / frame_skip}
        self.actions = Box(-1, 1, (3,), np.float32)
        self.observations: Box[Any] = Box(-1, 1, (senses.WIDTH,), np.float32)
        self.spectator: Spectator | None = None
        self._observer: PixelObserver | None = None
        if render_mode:
            from tidegrid.gym import spectator  # here, so that a state's learner loads no renderer

            self.spectator = _where_it_can_draw(spectator.Spectator(picture))
            self.spectator.set_world(first.seed, size)
        if observation == "pixels":
            from tidegrid.gym import pixels

            if size > MAX_PIXEL_TILES or max(picture) > MAX_PIXEL_SIDE:
                raise ValueError(
                    f'observation="pixels" takes a size of up to {MAX_PIXEL_TILES} tiles, '
                    f"and a render_size of up to {MAX_PIXEL_SIDE} a side"
                )
            self._observer = _where_it_can_draw(pixels.PixelObserver(picture))
            self.observations = Box(0, 255, (height, width, 3), np.uint8)

    @property
    def changes_map(self) -> bool:
        """Whether each episode has a new map."""
        return self._wanted is None

    def read_options(self, options: Mapping[str, Any] | None, known: Collection[str]) -> None:
        """Takes the `world` from the options of `reset`, and refuses any that are not `known`."""
        if unknown := [key for key in options or () if key not in known]:
            raise ValueError(f"unknown option {unknown[0]!r}; reset takes {' and '.join(known)}")
        if options and "world" in options:
            self._choose(options["world"])

    def next_map(self, random: np.random.Generator) -> None:
        """Moves to the map of the next episode, if that is another. Restart every boat after it."""
        seed = str(random.integers(10**12)) if self._wanted is None else self._wanted
        if seed != self.trial.world.seed:
            world = generate_world(seed, self.trial.world.grid.tiles)
            self.trial = Trial(world, self._boats, self._frame_skip)
            if self.spectator:
                self.spectator.set_world(seed, world.grid.tiles)

    def observe(self) -> NDArray[Any]:
        world, fleet = self.trial.world, self.trial.fleet
        if self._observer:
            return self._observer.observe(world.seed, world.grid.tiles, fleet)
        return self.trial.observe()

    def _choose(self, world: object) -> None:
        self._wanted = None if world is None else seed_text("world", world)


def _where_it_can_draw(drawer: Drawer) -> Drawer:
    """Gymnasium forks its workers after trying an environment, and a fork cannot use OpenGL."""
    from tidegrid.core.remote import Remote
    from tidegrid.render.gl.standalone import is_forked

    return cast(Drawer, Remote(drawer)) if is_forked() else drawer
