"""The fixed route that every renderer flies: the autopilot, on the default seed."""

from dataclasses import dataclass

from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import DEFAULT_SEED, generate_world

FRAME_SECONDS = 1 / 60
WARM_UP_FRAMES = 30  # in which the driver compiles its shaders


@dataclass(frozen=True)
class Route:
    frames: int
    tiles: int
    window: tuple[int, int]
    quality: str
    zoom: float

    def start(self) -> SailGame:
        game = SailGame(generate_world(DEFAULT_SEED, self.tiles), demo=True)
        game.chase.set_zoom(self.zoom)
        return game
