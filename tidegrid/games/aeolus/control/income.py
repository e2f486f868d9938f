"""An estimate of the player's income, which answers at once to a new road or hauler."""

from typing import NamedTuple

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems import economy
from tidegrid.games.aeolus.view.knowledge import has_ore


class Income(NamedTuple):
    """Supply and Favor a second."""

    supply: float
    favor: float


def income(match: Match, more_haulers: int = 0) -> Income:
    """As it will be once stockpiles have run down. Haulers go to the nearest quarries first."""
    rules, side, centres = match.rules, match.sides[AEOLUS], match.tilemap.centres
    supply, favor = 0.0, economy.favor_rate(match, side)
    islands = match.networks[AEOLUS].touched - match.networks[POSEIDON].claimed
    islands = {island for island in islands if not economy.is_under_guns(match, side, island)}
    if not (quarries := [island for island in islands if has_ore(match, island)]):
        return Income(supply, favor)
    routes, speed = match.routes(side), rules.specs["hauler"].speed
    out, back = routes.out_of(centres[AEOLUS]).costs, routes.to(centres[AEOLUS]).costs
    trips = [
        ((out[centre] + back[centre]) / speed + 2 * rules.dwell_seconds, island)
        for island in quarries
        if (centre := centres[island]) in out and centre in back
    ]
    free = float(sum(vessel.kind == "hauler" for vessel in side.vessels) + more_haulers)
    for trip, island in sorted(trips):
        each = economy.capacity(match, side) / trip
        working = min(free, economy.mining_rate(match, side, island) / each)
        gain = max(economy.circuit_wind(match, side, island) - 1, 0)
        supply, free = supply + working * each, free - working
        favor += working * each * gain * rules.circuit_favor
    return Income(supply, favor)
