"""Times Aeolus: its rules on one core, its maps, and a late frame."""

import time
from collections.abc import Iterator
from statistics import median

from msgspec.structs import replace

from bench.frames import fly, frame_row
from bench.measure import apart
from bench.probes import on_one_core
from bench.route import Route
from tidegrid.games.aeolus import DEFAULT_SEED, MOST_SCREENS, SCREENS
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.lab.census import speed
from tidegrid.games.aeolus.lab.duel import Duel, fight
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.charting import make_chart
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.spectacle import FURTHEST

MATCHES, MAPS = 16, 200
LATE_SECONDS = 450


class LateMatch(Route):
    """In the Age of Wrath, under the player's whole HUD, with the camera on the fighting."""

    def game(self) -> AeolusGame:
        game = AeolusGame(new_match(make_chart(DEFAULT_SEED)))
        game.strategy = replace(TRIAL, attack_start=1e6, home_guns=5)  # so that it lasts
        game.skip(LATE_SECONDS)
        return game


class WholeMap(LateMatch):
    def game(self) -> AeolusGame:
        game = super().game()
        game.spectacle.orbit.look_at(4j * TILE, FURTHEST)
        game.eye.used = True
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
        make_chart(str(seed))
        times.append(time.perf_counter() - began)
    return times


def rows(frames: int, window: tuple[int, int], rules: bool) -> Iterator[str]:
    yield from ("| Measure | Result |", "|---|---|")
    yield frame_row("Late frame", apart(fly, LateMatch(frames, window=window)))
    if rules:
        yield frame_row("Late frame, whole map", apart(fly, WholeMap(frames // 4, window=window)))
        usual, slowest = apart(speeds, SCREENS, MATCHES)
        yield f"| {MATCHES} matches, both bots | {usual:.0f}× real time; slowest {slowest:.0f}× |"
        large, _ = apart(speeds, MOST_SCREENS, MATCHES // 4)
        area = (MOST_SCREENS / SCREENS) ** 2
        yield f"| {area:.1f}× the area | {large:.0f}× real time: {usual / large:.1f}× the step |"
        times = apart(map_seconds)
        yield f"| A map, of {MAPS} | {median(times) * 1e3:.0f} ms; slowest {max(times) * 1e3:.0f} |"
