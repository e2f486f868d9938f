"""The sailing game for Python programs."""

from collections.abc import Mapping
from typing import Any, Literal

from numpy.typing import NDArray
from PIL import Image

from tidegrid.app.scripting.scripted import ScriptedGame, overview_camera
from tidegrid.core.arrays import Bools, Bytes
from tidegrid.core.checks import checked_size, finite_number, seed_text
from tidegrid.core.clock import MAX_SECONDS
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.pictures import SailPictures
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, TILE_SIZE, generate_world
from tidegrid.games.sail.view.chase import ZOOM_RANGE
from tidegrid.render import Camera

RIM_ROOM = 80  # an overview takes in this much more than the map, for the falls


class Voyage(ScriptedGame):
    """One boat on one map. Only pictures need OpenGL, and nothing needs a display."""

    def __init__(self, seed: str | int = DEFAULT_SEED, size: int = DEFAULT_TILES) -> None:
        """`seed` is any text; a whole number stands for its digits. `size` is 8 to 512 tiles."""
        self._game = SailGame(generate_world(seed_text("seed", seed), size))
        self._pictures = SailPictures(self._game)

    @property
    def biomes(self) -> Bytes:
        """Each tile's biome, as [row, column]: 0 ocean, 1 coral, 2 mangrove, 3 volcanic."""
        return self._by_tile(self._game.world.biomes)

    @property
    def islands(self) -> Bools:
        """Which tiles hold an island, as [row, column]."""
        return self._by_tile(self._game.world.has_island)

    @property
    def explored(self) -> Bools:
        """Which tiles the boat has entered so far, as [row, column]."""
        return self._by_tile(self._game.fleet.explored[0])

    def _by_tile(self, values: NDArray[Any]) -> NDArray[Any]:
        """A read-only copy. Row 0 is the northern edge, and column 0 the western."""
        rows = values.reshape(self._game.world.grid.tiles, -1).copy()
        rows.flags.writeable = False
        return rows

    def sail(
        self, throttle: float = 0, steer: float = 0, boost: bool = False, seconds: float = 1.0
    ) -> dict[str, Any]:
        """Holds the helm for a time, and returns the new state.

        `throttle` runs from -1 (astern) to 1 (ahead), and `steer` from -1 (left) to 1 (right).
        """
        if boost not in (True, False):
            raise ValueError(f"boost must be True or False, not {boost!r}")
        helm = Helm(
            finite_number("throttle", throttle, -1, 1),
            finite_number("steer", steer, -1, 1),
            bool(boost),
        )
        self._game.sail(finite_number("seconds", seconds, 0, MAX_SECONDS), helm)
        return self.get_game_state()

    def autopilot(self, seconds: float) -> dict[str, Any]:
        """Lets the autopilot explore for a time, and returns the new state."""
        self._game.sail(finite_number("seconds", seconds, 0, MAX_SECONDS), None)
        return self.get_game_state()

    def _play(self, seconds: float) -> None:
        self.autopilot(seconds)

    def get_game_state(self) -> dict[str, Any]:
        """Gives `x`, `z`, `heading`, `speed`, `tile`, `biome`, `explored_tiles` and `world`."""
        return self._game.state()

    def set_game_state(self, patch: Mapping[str, Any]) -> dict[str, Any]:
        """Sets any of x, z, heading, speed and explored_tiles, and returns the new state."""
        self._game.patch(patch)
        return self.get_game_state()

    def render(
        self,
        size: tuple[int, int] = (1280, 720),
        quality: str = "auto",
        *,
        hud: bool = True,
        camera: Camera | Literal["overview"] | None = None,
        hour: float | None = None,
        weather: str | None = None,
        fog: bool = True,
        zoom: float = 0,
        touch: bool = False,
    ) -> Image.Image:
        """One frame. `zoom` runs from -1 (the chase view) to 0.2.

        An `hour` from 0 to 24, and a `weather` of "clear", "mist" or "rain", take the place of the
        voyage's own in this picture alone, and a `camera` that of the one that follows the boat.
        `camera="overview"` shows the whole map from above, north up, with no fog. With `fog` off, a
        perspective camera sees 15 tiles each way from its target, or all of a map of 32 or fewer.
        """
        size, view = checked_size(size), self._game.view
        if isinstance(camera, str):
            side = self._game.world.grid.tiles * TILE_SIZE + RIM_ROOM
            camera, fog = overview_camera(camera, (side, side), size), False
        view.chase.set_zoom(finite_number("zoom", zoom, *ZOOM_RANGE))
        usual = view.environment
        interpolation = self._game.clock.interpolation if self._is_filming else 1.0
        view.pose_climate(hour, weather)
        try:
            return self._pictures.draw(
                size, quality, camera, bool(fog), bool(hud), bool(touch), interpolation
            )
        finally:
            view.environment = usual
