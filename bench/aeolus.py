"""Times Aeolus: its rules on one core, its maps, and a late frame."""

import time
from statistics import median

from msgspec.structs import replace

from bench import window
from bench.frames import fly
from bench.measure import apart
from bench.probes import on_one_core
from bench.report import Column, briefly, frame_cells
from bench.route import Route
from tidegrid.games.aeolus import DEFAULT_SEED, MOST_SCREENS, SCREENS
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.lab.census import speed
from tidegrid.games.aeolus.lab.duel import Duel, fight
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import FURTHEST, NEAREST

MATCHES, MAPS = 16, 200
LATE_SECONDS = 450


class LateMatch(Route):
    """In the Age of Wrath, under the player's whole HUD, with the camera on the fighting."""

    screens, seconds = SCREENS, LATE_SECONDS

    def game(self) -> AeolusGame:
        game = AeolusGame(new_match(generate_map(self.seed or DEFAULT_SEED, self.screens)))
        game.runner.strategy = replace(TRIAL, attack_start=1e6, home_guns=5)  # so that it lasts
        game.runner.skip(self.seconds)
        return game


class NewMatch(LateMatch):
    seconds = 0


class LargestMatch(LateMatch):
    screens = MOST_SCREENS


class CloseMatch(LateMatch):
    """The nearest camera, at home."""

    def game(self) -> AeolusGame:
        game = super().game()
        tilemap = game.match.tilemap
        return _looking(game, tilemap.points[tilemap.centres[AEOLUS]], NEAREST)


class WholeMap(LateMatch):
    def game(self) -> AeolusGame:
        return _looking(super().game(), 4j, FURTHEST)


def _looking(game: AeolusGame, point: complex, distance: float) -> AeolusGame:
    game.view.state.orbit.look_at(point * TILE, distance)
    game.view.orbit_input.used = True  # or the game would take the camera back
    return game


def speeds(screens: int, matches: int) -> tuple[float, float]:
    """Times real time: over all the matches, and in the slowest. Making the map counts too."""
    on_one_core()
    results = [fight(Duel(str(seed), TRIAL, screens=screens)) for seed in range(matches)]
    return speed(results), min(speed([result]) for result in results)


def map_seconds() -> list[float]:
    on_one_core()
    times = []
    for seed in range(MAPS):
        began = time.perf_counter()
        generate_map(str(seed))
        times.append(time.perf_counter() - began)
    return times


def column(frames: int, size: tuple[int, int], alone: bool) -> Column:
    cells = frame_cells(apart(fly, route := LateMatch(frames, window=size)))
    if not alone:
        cells |= window.cells(route, "aeolus")
        largest = apart(fly, LargestMatch(frames // 12, window=size))
        cells["Largest world"] = f"{MOST_SCREENS} screens a side: {briefly(largest)}"
        usual, slowest = apart(speeds, SCREENS, MATCHES)
        cells["Rules on one core"] = f"{usual:.0f}× real time; slowest match {slowest:.0f}×"
        large, _ = apart(speeds, MOST_SCREENS, MATCHES // 4)
        area, times = (MOST_SCREENS / SCREENS) ** 2, apart(map_seconds)
        cells["Rules as the world grows"] = f"{area:.1f}× the area: {usual / large:.1f}× the step"
        cells["Making a map"] = f"{median(times) * 1e3:.0f} ms; slowest {max(times) * 1e3:.0f}"
    return cells
