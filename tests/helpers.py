"""Set-ups and independent checks that several test files share."""

import errno
import os
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.screens import Screen
from tidegrid.app.session import Session
from tidegrid.app.settings.store import SettingsStore
from tidegrid.catalog import ACTIONS, GAMES
from tidegrid.games.aeolus.files.memory import MemoryFile
from tidegrid.games.aeolus.sim.systems.temper import Memory
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.games.sail.view.chase import camera_for
from tidegrid.ui import Display

SIZE = (640, 360)
SAMPLES = Path(__file__).with_name("samples")  # a file of each format version, never to be changed


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


def open_session(gpu, folder, screen=None, size=SIZE, **options):
    screen = screen or Screen(SailGame(generate_world("7", 8)))
    store = SettingsStore(folder / "settings.toml", ACTIONS)
    return Session(gpu, Display(size), screen, store, entries=GAMES, **options)


def skip_tutorial():
    memory = MemoryFile()
    memory.change(lambda _: Memory(taught=True))
    memory.write()


@contextmanager
def full_disk(room=600):
    """No file may grow past so many bytes."""
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def no_locks(code=errno.ENOLCK):
    """As on a network share."""
    call = "msvcrt.get_osfhandle" if sys.platform == "win32" else "fcntl.flock"
    return mock.patch(call, side_effect=OSError(code, os.strerror(code)))


def as_on_windows(module, name="os"):
    """Makes one library believe that it is on Windows."""
    return mock.patch.object(module, name, SimpleNamespace(**vars(os) | {"name": "nt"}))


def open_sea(size=64):
    world = generate_world("open", size)
    return replace(world, has_island=np.zeros_like(world.has_island))


def distance_to_land(world, points):
    """Against every island, in plain trigonometry: it shares nothing with the rules."""
    nearest = np.full(len(points), np.inf)
    for tile in world.has_island.nonzero()[0]:
        angle, offset = np.angle(world.island_facings[tile]), points - world.island_centres[tile]
        along = offset.real * np.cos(angle) + offset.imag * np.sin(angle)
        across = offset.imag * np.cos(angle) - offset.real * np.sin(angle)
        past = np.maximum(np.abs([along, across]) - world.island_half_sides[tile], 0)
        nearest = np.minimum(nearest, np.hypot(*past))
    return nearest


def game_in(biome, zoom=0.0):
    """On clear water in a biome, with as many of its islands ahead as the map offers."""
    world = generate_world()
    centres, own = world.grid.centres, world.biomes == biome
    view = abs(centres[:, None] - 25j - centres) < 50
    score = (view * own * (1 + 6 * world.has_island)).sum(axis=1) * (own & ~world.has_island)
    score *= abs(centres.imag) < 200
    game = SailGame(world)
    game.patch({"x": centres[score.argmax()].real, "z": centres[score.argmax()].imag})
    game.view.chase.set_zoom(zoom)
    return game


def photograph(game, size=SIZE, quality="fast", touch=False):
    return np.asarray(OffscreenRenderer(game).picture(Display(size), quality, touch)).astype(int)


def pixel_of(game, ground, height=0.0, size=SIZE):
    """The row and column at which a point in the world is drawn."""
    matrix = np.reshape(
        camera_for(game.view.chase.pose(1), size).projection(size).view_projection, (4, 4)
    )
    x, y, _, w = np.array([ground.real, height, ground.imag, 1]) @ matrix
    return int((1 - y / w) / 2 * size[1]), int((1 + x / w) / 2 * size[0])
