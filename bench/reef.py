"""Times the reef: its rules on one core, its frames, and its memory."""

import time
from statistics import mean
from typing import ClassVar

from bench import window
from bench.frames import fly
from bench.measure import apart
from bench.probes import on_one_core
from bench.report import Column, briefly, frame_cells
from bench.route import Route
from tidegrid.games.reef.balance import automated
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.army.muster import PRESETS, Muster
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.step import step
from tidegrid.games.reef.view.state import FURTHEST, NEAREST

SEED = "benchmark"
CLASSIC_BATTLES = 8
FORMATION_SIZES = (25, 62, 125, 250, 500)  # in Shoalstorm's 40 formations
MELEE_STEPS = 400
MELEE_FORMATIONS = 14  # so many in a melee at once, and it counts as joined


class Skirmish(Route):
    """Two commanders, under the player's whole HUD."""

    muster = PRESETS["classic"]

    def game(self) -> ReefGame:
        return ReefGame.mustered(self.muster, self.seed or SEED, demo=True)


def _in_melee(game: ReefGame, formations: int) -> list[complex]:
    """Plays on until so many are fighting, and takes the camera from the game."""
    while sum(bool(f.foes) for f in game.battle.formations) < formations:
        game.run(1)
    game.view.orbit_input.used = True
    return [f.anchor for f in game.battle.formations if f.foes]


class CloseSkirmish(Skirmish):
    """The low camera, among the first formations to meet."""

    def game(self) -> ReefGame:
        game = super().game()
        game.view.state.orbit.look_at(_in_melee(game, 2)[0].conjugate(), 2 * NEAREST)
        return game


class Storm(Skirmish):
    """From the height of the melee, with the whole field in view."""

    muster = PRESETS["shoalstorm"]

    def game(self) -> ReefGame:
        game = super().game()
        _in_melee(game, MELEE_FORMATIONS)
        game.view.state.orbit.look_at(0j, FURTHEST * game.battle.field.scale)
        return game


def storm_of(size: int) -> Muster:
    court, tide = (tuple(e._replace(size=size) for e in s) for s in PRESETS["shoalstorm"].shoals)
    return Muster((court, tide))


class Largest(Storm):
    muster = storm_of(500)


class LargestStorm(Largest):
    """Four minutes in, so that its recording is full."""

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


def melee_step_ms(size: int, new_field: bool = False) -> float:
    on_one_core()
    battle = deploy(storm_of(size)._replace(new_field=new_field), SEED)
    commanders = Commander(0), Commander(1)
    times: list[float] = []
    while len(times) < MELEE_STEPS and not battle.outcome:
        began = time.perf_counter()
        for commander in commanders:
            commander.command(battle)
        step(battle)
        if times or sum(bool(f.foes) for f in battle.formations) >= MELEE_FORMATIONS:
            times.append((time.perf_counter() - began) * 1e3)
    return mean(times)


def column(frames: int, size: tuple[int, int], alone: bool) -> Column:
    cells = frame_cells(apart(fly, route := Skirmish(frames, window=size)))
    if not alone:
        largest = apart(fly, LargestStorm(frames // 12, window=size))
        steps = [f"{40 * each:,}: {apart(melee_step_ms, each):.1f}" for each in FORMATION_SIZES]
        steps.append(f"on a new field: {apart(melee_step_ms, FORMATION_SIZES[-1], True):.1f}")
        cells |= window.cells(route, "reef")
        cells["Largest world"] = f"20,000 bodies: {briefly(largest)}"
        cells["Rules on one core"] = f"{apart(classic_speed):.0f}× real time"
        cells["Rules as the world grows"] = f"ms a step, by bodies: {'; '.join(steps)}"
    return cells
