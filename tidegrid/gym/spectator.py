"""The frames of `render`: the game's own view of a boat, with its HUD, at a clear noon."""

import numpy as np

from tidegrid.core.arrays import Bytes, Size
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.pictures import SailPictures
from tidegrid.games.sail.sim.fleet import Fleet
from tidegrid.games.sail.sim.step import Events
from tidegrid.games.sail.sim.world import generate_world


class Spectator:
    """A view whose own boat copies one of a fleet."""

    def __init__(self, size: Size) -> None:
        self._size = size

    def set_world(self, seed: str, tiles: int) -> None:
        game = SailGame(generate_world(seed, tiles))
        game.fix_climate(12, "clear")
        self.view, self._pictures = game.view, SailPictures(game)

    def jump_to(self, fleet: Fleet, boat: int, steps: int) -> None:
        self._copy(fleet, boat).steps = steps
        self.view.jump()

    def follow(self, fleet: Fleet, events: Events) -> None:
        """One step of the first boat."""
        self._copy(fleet, 0).steps += 1
        self.view.on_step(events)

    def picture(self) -> Bytes:
        return np.array(self._pictures.draw(self._size, "auto", hud=True))

    def picture_of_each(self, fleet: Fleet) -> tuple[Bytes, ...]:
        frames = []
        for boat in range(len(fleet.speed)):
            self.jump_to(fleet, boat, fleet.steps)
            frames.append(self.picture())
        return tuple(frames)

    def _copy(self, fleet: Fleet, boat: int) -> Fleet:
        for field in ("position", "heading", "speed", "explored", "explored_count"):
            getattr(self.view.fleet, field)[0] = getattr(fleet, field)[boat]
        return self.view.fleet
