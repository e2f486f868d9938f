"""The fixed route that every renderer flies: the autopilot, on the default seed."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tidegrid.app.game import Game
from tidegrid.app.screens import Screen
from tidegrid.app.session import Session
from tidegrid.app.settings.store import SettingsStore
from tidegrid.catalog import ACTIONS
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import DEFAULT_SEED, DEFAULT_TILES, generate_world
from tidegrid.storage.saves import SaveSlot

FRAME_SECONDS = 1 / 60
WARM_UP_FRAMES = 30  # in which the driver compiles its shaders


@dataclass(frozen=True)
class Route:
    frames: int
    tiles: int = DEFAULT_TILES
    window: tuple[int, int] = (1280, 720)
    quality: str = "fast"
    zoom: float = 0.0
    hour: float | None = None  # by default both run on from the morning
    weather: str | None = None
    seed: str | None = None  # by default, the game's usual one
    warm_up: int = WARM_UP_FRAMES

    def game(self) -> Game:
        return self.start()

    def start(self) -> SailGame:
        game = SailGame(generate_world(self.seed or DEFAULT_SEED, self.tiles), demo=True)
        game.view.chase.set_zoom(self.zoom)
        game.view.climate.fix(self.hour, self.weather)
        return game

    @contextmanager
    def played(self) -> Iterator[tuple[Screen, SettingsStore]]:
        """With sound mixed and saves written, as for a player, but in a folder of its own."""
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # it mixes in real time, unheard
        with TemporaryDirectory() as folder:
            # A session gives its game the hour and weather of the settings.
            chosen = {"quality": self.quality, "hour": self.hour, "weather": self.weather}
            overrides = {name: value for name, value in chosen.items() if value is not None}
            store = SettingsStore(Path(folder, "settings.toml"), ACTIONS, overrides)
            yield Screen(self.game(), SaveSlot(Path(folder))), store


def wait_for_sound(session: Session) -> None:
    assert session.mixer.playing, "there is no audio device, so sound would go unmeasured"
    while not session.mixer.ready:
        time.sleep(0.05)
