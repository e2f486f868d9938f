"""Plays a game with random input, lap after lap, and watches its memory and GL objects.

A lap is a long stay in the game and a short one in each of the others. It ends at rest, on a new
voyage with the default settings, where whatever is still held can be compared with other laps.
"""

import ctypes
import gc
import os
import random
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bench.homes import home_in
from bench.monkey import Monkey
from bench.probes import heap_megabytes, megabytes_now
from tidegrid.app.loop import MainLoop, Options
from tidegrid.app.screens import Screen
from tidegrid.app.settings.store import SettingsStore
from tidegrid.catalog import ACTIONS, GAMES
from tidegrid.games.sail.launch import first_voyage
from tidegrid.sdl import sdl2
from tidegrid.storage.folders import settings_file
from tidegrid.ui import Display

FRAME_SECONDS = 0.1  # of play in each frame, so that a lap gets somewhere
VISIT_SHARE = 0.05  # of a stay, spent in each other game
CACHE: Any = type(lru_cache(len))
RESTING_SIZE = (640, 360)
# Programs are counted apart: each is compiled once, when first needed, and kept.
GL_KINDS = ("Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer")
PROGRAM_MEGABYTES = 1.5  # of the driver's heap for each, which the heap's figure leaves out
HIGHEST_NAME = 1 << 17  # drivers count them up, and an hour gets nowhere near this
# What is resident also holds free space, which comes and goes.
ALLOWED_GROWTH = {"python_objects": 1.05, "heap_megabytes": 1.05, "resident_megabytes": 1.15}


class Lap(NamedTuple):
    seconds: float
    acts: int
    objects_in_play: int
    objects_at_rest: int
    programs: int
    python_objects: int
    heap_megabytes: float
    resident_megabytes: float


def _empty_bounded_caches() -> None:
    """They cannot grow for ever, and what they happen to hold would hide a slow leak."""
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) is CACHE and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()


def gl_objects(kinds: Sequence[str] = GL_KINDS) -> int:
    """The driver's own count."""
    asks = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_uint)
    tests = [asks(sdl2.SDL_GL_GetProcAddress(f"glIs{kind}".encode())) for kind in kinds]
    return sum(sum(map(exists, range(1, HIGHEST_NAME))) for exists in tests)


class Trial:
    def __init__(self, game: str, seed: str) -> None:
        random.seed(seed)  # for the seeds that the games suggest
        store = SettingsStore(settings_file(), ACTIONS)
        self._game, self._began = game, time.monotonic()
        self.loop = MainLoop(GAMES[game].open(), store, Options(RESTING_SIZE, entries=GAMES))
        self._session, self._monkey = self.loop.session, Monkey(self.loop, seed)

    def warm_up(self) -> None:
        """Or a late first `fine` would seem a leak."""
        for name in sorted(GAMES):
            self._session.screens.replace(GAMES[name].open)
            self._session.presenter.set_view(self._session.game.view, "fine")
            self._frame()
        self._session.screens.replace(GAMES[self._game].open)

    def lap(self, frames: int) -> Lap:
        self._stay(self._game, frames)
        in_play = gl_objects()
        for other in sorted(GAMES.keys() - {self._game}):
            self._stay(other, round(frames * VISIT_SHARE))
        self._rest()
        _empty_bounded_caches()
        held = gl_objects(), gl_objects(["Program"]), len(gc.get_objects())
        memory = heap_megabytes() - held[1] * PROGRAM_MEGABYTES, megabytes_now()
        return Lap(time.monotonic() - self._began, self._monkey.count, in_play, *held, *memory)

    def _stay(self, game: str, frames: int) -> None:
        """The monkey switches games too, and is brought back after a while."""
        astray = frames
        for _ in range(frames):
            astray = 0 if self._session.game.name in (game, "replay") else astray + 1
            if astray > 20:
                self._session.screens.replace(GAMES[game].open)
            self._monkey.stir()
            self._frame()

    def _rest(self) -> None:
        session = self._session
        self._frame()
        for _ in range(2):  # the window leaves full screen, and can then be sized
            settings_file().unlink(missing_ok=True)
            session.focus(True)
            self.loop.window.size = RESTING_SIZE
            self._frame()
        session.graph = None
        session.resize(Display((64, 64)))  # a change of scale empties the text atlas
        session.screens.replace(lambda: Screen(first_voyage(demo=True).game))
        while not session.mixer.ready:
            self._frame()
        for _ in range(3):
            self._frame()

    def _frame(self) -> None:
        self.loop.frame(FRAME_SECONDS)
        self._session.finished = False  # it may have pressed Quit
        if (error := self.loop.window.ctx.error) != "GL_NO_ERROR":
            raise RuntimeError(error)


def laps(game: str, seed: str, frames: int) -> Iterator[Lap]:
    with TemporaryDirectory() as home:
        os.environ.update(home_in(home), SDL_AUDIODRIVER="dummy")
        trial = Trial(game, seed)
        try:
            trial.warm_up()
            while True:
                yield trial.lap(frames)
        finally:
            trial.loop.session.close()


def growth(run: list[Lap]) -> list[str]:
    """Caches fill during the first half, so memory is judged on the second."""
    found = ["GL objects"] if len({lap.objects_at_rest for lap in run}) > 1 else []
    if quarter := len(run) // 4:
        earlier, later = run[-2 * quarter : -quarter], run[-quarter:]
        for measure, allowed in ALLOWED_GROWTH.items():
            before, after = (
                min(getattr(lap, measure) for lap in part) for part in (earlier, later)
            )
            if after > before * allowed:
                found.append(measure.replace("_", " "))
    return found
