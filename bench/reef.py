"""Times the reef: its rules on one core, its frames, and its memory."""

import time
from collections.abc import Iterator
from statistics import mean
from typing import ClassVar

import numpy as np

from bench.frames import fly, frame_row
from bench.measure import apart
from bench.probes import on_one_core
from bench.route import Route
from tidegrid.games.reef.balance import automated
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.commander import Commander
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.muster import PRESETS, Muster
from tidegrid.games.reef.sim.step import step
from tidegrid.games.reef.view.spectacle import FURTHEST

SEED = "benchmark"
CLASSIC_BATTLES = 8
FORMATION_SIZES = (25, 62, 125, 250, 500)  # in Shoalstorm's 40 formations
MELEE_STEPS = 400
MELEE_FORMATIONS = 14  # so many in a melee at once, and it counts as joined


class Skirmish(Route):
    """Two commanders, under the player's whole HUD."""

    muster = PRESETS["classic"]

    def game(self) -> ReefGame:
        return ReefGame.mustered(self.muster, SEED, demo=True)


class Storm(Skirmish):
    """From the height of the melee, with the whole field in view."""

    muster = PRESETS["shoalstorm"]

    def game(self) -> ReefGame:
        game = super().game()
        while sum(bool(f.foes) for f in game.battle.formations) < MELEE_FORMATIONS:
            game.run(1)
        game.spectacle.orbit.look_at(0j, FURTHEST * game.battle.field.scale)
        game.eye.used = True
        return game


def storm_of(size: int) -> Muster:
    court, tide = (tuple(e._replace(size=size) for e in s) for s in PRESETS["shoalstorm"].shoals)
    return Muster((court, tide))


class LargestStorm(Storm):
    """Four minutes in, so that its recording is full."""

    muster = storm_of(500)
    playback: ClassVar[list[object]] = []  # kept open, as it is during Replay

    def game(self) -> ReefGame:
        game = super().game()
        game.run(240 * 20 - game.battle.steps)
        self.playback.append(PLAYBACK.open(game.record()()))
        return game


def classic_speed() -> float:
    on_one_core()
    began = time.perf_counter()
    seconds = sum(automated(PRESETS["classic"], str(n)).seconds for n in range(CLASSIC_BATTLES))
    return seconds / (time.perf_counter() - began)


def melee_step_ms(size: int) -> tuple[float, float]:
    on_one_core()
    battle, commanders = deploy(storm_of(size), SEED), (Commander(0), Commander(1))
    times: list[float] = []
    while len(times) < MELEE_STEPS and not battle.outcome:
        began = time.perf_counter()
        for commander in commanders:
            commander.command(battle)
        step(battle)
        if times or sum(bool(f.foes) for f in battle.formations) >= MELEE_FORMATIONS:
            times.append((time.perf_counter() - began) * 1e3)
    return mean(times), float(np.percentile(times, 99))


def rows(frames: int, window: tuple[int, int], rules: bool) -> Iterator[str]:
    yield from ("| Measure | Result |", "|---|---|")
    yield frame_row("Classic frame", apart(fly, Skirmish(frames, window=window)))
    yield frame_row("Shoalstorm frame", apart(fly, Storm(frames // 6, window=window)))
    if rules:
        yield f"| Classic, with both commanders | {apart(classic_speed):.0f}× real time |"
        for size in FORMATION_SIZES:
            usual, worst = apart(melee_step_ms, size)
            yield f"| A step, {40 * size:,} bodies | {usual:.1f} ms mean, {worst:.1f} at the 99th |"
        largest = LargestStorm(frames // 12, window=window)
        yield frame_row("20,000 bodies, four minutes in", apart(fly, largest))
