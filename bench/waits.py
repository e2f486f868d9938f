"""Times what a user waits for, other than a frame of play. Each measure runs in a new process."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import tidegrid as tg
from bench import aeolus, reef
from bench.homes import home_in
from bench.measure import apart
from bench.report import Column
from bench.route import FRAME_SECONDS, Route
from bench.views import OPENINGS
from tidegrid.app.game import Game, Recordable, Saveable
from tidegrid.app.replay import Replay
from tidegrid.app.screens import Screen
from tidegrid.app.session import Session
from tidegrid.catalog import entries, recordings
from tidegrid.games.aeolus.files.save import SAVE as AEOLUS_SAVE
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.reef.files.save import SAVE as REEF_SAVE
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.sail.files.save import SAVE as SAIL_SAVE
from tidegrid.games.sail.game import SailGame
from tidegrid.input.controls import Controls
from tidegrid.render.gl.software import spread_rasteriser_threads
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen
from tidegrid.storage.archive import read_archive
from tidegrid.storage.growing_file import GrowingFile
from tidegrid.storage.saves import SaveSlot
from tidegrid.ui import Display

Seconds = dict[str, float]  # by measure
Wait = Callable[[Callable[[], object]], float]
SEEKS, RECORDED_SECONDS, VIDEO_SECONDS = 12, 600, 5
LARGEST = {"sail": Route, "reef": reef.Largest, "aeolus": aeolus.LargestMatch}
RESUME: dict[str, tuple[Any, Callable[[Any], Game]]] = {
    "sail": (SAIL_SAVE, SailGame.resumed),
    "reef": (REEF_SAVE, partial(ReefGame, resumed=True)),
    "aeolus": (AEOLUS_SAVE, AeolusGame),
}
SCRIPTED = {"sail": "Voyage", "reef": "Battle", "aeolus": "Match"}
BATCHES = {"reef": "reef balance --seeds 16", "aeolus": "aeolus census --seeds 16"}


def timed_result(make: Callable[[], Any]) -> tuple[Any, float]:
    """A result, and the seconds that it took."""
    began = time.perf_counter()
    return make(), time.perf_counter() - began


def timed(act: Callable[[], object]) -> float:
    return timed_result(act)[1]


@contextmanager
def playing(route: Route) -> Iterator[tuple[Session, Wait]]:
    """A session, and what times an act up to the end of the frame after it."""
    with route.played() as (screen, store), headless_gpu() as gpu:
        spread_rasteriser_threads()
        session = Session(gpu, Display(route.window), screen, store)

        def frame_after(act: Callable[[], object]) -> None:
            act()
            session.advance(FRAME_SECONDS)
            session.refresh_hud(had_input=True)
            session.draw(offscreen(gpu, session.hud.display.size).framebuffer)
            gpu.context.finish()

        for _ in range(route.warm_up):
            frame_after(lambda: None)
        yield session, lambda act: timed(partial(frame_after, act))
        session.close()


def switches(name: str, seed: str) -> Seconds:
    other = OPENINGS["reef" if name == "sail" else "sail"](0, seed=seed)
    with playing(other) as (session, wait):
        quality = partial(session.settings.set_option, "quality")
        return {
            "Switching to this game": wait(
                lambda: session.screens.replace(entries(True)[name].open)
            ),
            "Switching to `fine`": wait(partial(quality, "fine")),
            "Switching back to `fast`": wait(partial(quality, "fast")),
            "Changing another setting": wait(partial(session.settings.toggle, "mute")),
            "Resizing to 1920×1080": wait(partial(session.resize, Display((1920, 1080)))),
        }


def saves(name: str, seed: str) -> Seconds:
    kind, resume = RESUME[name]
    with playing(LARGEST[name](0, 512, seed=seed)) as (session, wait), TemporaryDirectory() as at:
        game = session.game
        assert isinstance(game, Saveable)
        archive = game.save()
        assert archive
        (slot := SaveSlot(Path(at))).claim()
        seconds = {
            "Saving the largest world": timed(game.save) + timed(lambda: slot.write(archive))
        }
        load = partial(session.screens.replace, lambda: Screen(resume(slot.load(kind))))
        return seconds | {"Resuming the largest world": wait(load)}


def record(name: str, seed: str, path: Path) -> None:
    """Ten minutes, or to the end."""
    game = OPENINGS[name](0, seed=seed).game()
    assert isinstance(game, Recordable)
    archive, idle = game.record(), Controls(game.actions)
    for _ in range(RECORDED_SECONDS * 5):
        game.advance(0.2, idle)
    GrowingFile(path).write(archive())


def replays(name: str, seed: str, path: Path) -> Seconds:
    with playing(OPENINGS[name](0, seed=seed)) as (session, wait):
        playback, opening = timed_result(lambda: read_archive(path, *recordings()))
        opening += wait(partial(session.screens.replace, lambda: Screen(Replay(playback))))
        steps = np.random.default_rng(0).integers(playback.last_step, size=SEEKS).tolist()
        seeks = [wait(partial(playback.seek, step)) for step in steps]
    return {"Opening a long replay": opening, "The slowest seek in it": max(seeks)}


def commands(name: str, seed: str, recording: Path) -> Seconds:
    def run(*words: object) -> float:
        command = [sys.executable, "-m", "tidegrid", *map(str, words)]
        environment = os.environ | home_in(recording.parent)
        return timed(
            lambda: subprocess.run(command, check=True, capture_output=True, env=environment)
        )

    shot = "shot", recording.with_suffix(".png"), "--game", name, "--seed", seed
    video = "replay", recording, "--start", 30, "--seconds", VIDEO_SECONDS, "--video"
    seconds = {
        "`shot`": run(*shot),
        "`shot --quality fast`": run(*shot, "--quality", "fast"),
        f"Exporting {VIDEO_SECONDS} s as MP4": run(*video, recording.with_suffix(".mp4")),
        f"Exporting {VIDEO_SECONDS} s as GIF": run(*video, recording.with_suffix(".gif")),
    }
    if name in BATCHES:
        seconds["`balance` or `census`, 16 seeds"] = run(*BATCHES[name].split())
    return seconds


def scripts(name: str, seed: str) -> Seconds:
    game, making = timed_result(lambda: getattr(tg, SCRIPTED[name])(seed=seed))
    play = game.autopilot if name == "sail" else game.advance
    return {
        "Python: making a game": making,
        "Python: playing 60 s": timed(partial(play, 60)),
        "Python: the first `render`": timed(game.render),
        "Python: a `render` 1 s later": (play(1), timed(game.render))[1],
    }


def column(name: str, seed: str) -> Column:
    with TemporaryDirectory() as folder:
        apart(record, name, seed, path := Path(folder, "recording.npz"))
        seconds = apart(switches, name, seed) | apart(saves, name, seed)
        seconds |= apart(replays, name, seed, path) | commands(name, seed, path)
    seconds |= apart(scripts, name, seed)
    return {measure: f"{each:.2f} s" for measure, each in seconds.items()}
