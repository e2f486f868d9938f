"""Where vessels are drawn."""

from itertools import combinations

import numpy as np
import pytest

from tests.games.aeolus.pond import at
from tests.games.aeolus.view.scenes import crossing
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.view.spacing import nudged
from tidegrid.games.aeolus.view.state import ViewState


@pytest.mark.parametrize("guise", ["air", "sea"])
def test_forty_waiting_craft_queue_along_their_lane(guise):
    pond = crossing()
    craft = [pond.raider("skiff", (11, 21)) for _ in range(40)]
    state = ViewState(pond.match, guise, fogless=True)
    places = [state.fleet[each.id].after.at for each in craft]
    tiles = {pond.match.tilemap.frame.tile_at(place) for place in places}
    assert tiles <= pond.him.roads.keys() and len(tiles) > 6 and len(set(places)) > 30


def test_boats_on_one_spot_draw_apart_and_come_to_rest():
    places, nudges, towers = np.zeros(4, complex), np.zeros(4, complex), np.zeros(0, complex)
    for _ in range(60):
        last, nudges = nudges, nudged(places, nudges, towers)
    assert min(abs(a - b) for a, b in combinations(nudges, 2)) > 0.7
    assert abs(nudges - last).max() < 0.01


def test_a_queue_gives_away_no_lane_that_is_out_of_sight():
    pond = crossing()
    craft = [pond.raider("skiff", (11, 21)) for _ in range(40)]
    state, frame = ViewState(pond.match), pond.match.tilemap.frame
    assert not state.knowledge.seen[at(16, 21)]
    assert all(state.knowledge.seen[frame.tile_at(state.fleet[e.id].after.at)] for e in craft)


@pytest.mark.parametrize(("seed", "guise"), [("0", "air"), ("4", "sea")])
def test_boats_keep_to_the_water_and_never_leap(seed, guise):
    match = new_match(generate_map(seed))
    state, tilemap, crossings = ViewState(match, guise, fogless=True), match.tilemap, 0
    while match.now < 1200 and not match.outcome:
        state.on_step(play_step(match, TRIAL))
        for role, vessel, _, before, after, *_ in state.fleet.values():
            if state.guises[role] == "sea":
                crossings += tilemap.ground[tilemap.frame.tile_at(vessel.at)] >= 0
                assert tilemap.ground[tilemap.frame.tile_at(after.at)] < 0
                assert abs(after.at - before.at) < 2 and abs(after.at - vessel.at) < 11
    assert crossings > 500
