from dataclasses import replace

import numpy as np
import pytest

from tests.games.aeolus.pond import QUIET, Pond
from tidegrid.games.aeolus import DEFAULT_SEED, MOST_SCREENS
from tidegrid.games.aeolus.sim.commands import Build, refusal
from tidegrid.games.aeolus.sim.map import mapgen
from tidegrid.games.aeolus.sim.map.invariants import INVARIANTS, Survey, broken
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.map.wind import Wind
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import MAP_RULES, RULES


def test_200_seeds_are_sound_repeat_exactly_and_seldom_fall_back():
    fallen, lands = 0, set()
    for seed in map(str, range(200)):
        tilemap, twin = generate_map(seed), generate_map.__wrapped__(seed)
        assert len(INVARIANTS) == 12 and not list(broken(tilemap))
        assert (tilemap.land == twin.land).all() and (tilemap.wind == twin.wind).all()
        assert tilemap.islands == twin.islands
        fallen += tilemap.seed != seed
        lands.add(tilemap.land.tobytes())
        homes = tilemap.frame.places[tilemap.centres[:2]]
        assert homes[0].imag > 15 > -15 > homes[1].imag and homes[0].real * homes[1].real < -64
        assert all(500 <= island.ore <= 1500 for island in tilemap.islands[2:14])
        for tiles, island in zip(tilemap.tiles[14:], tilemap.islands[14:], strict=True):
            assert len(tiles) == 4 and not island.ore
        for tiles in tilemap.tiles[:14]:
            assert np.ptp(tilemap.frame.places[tiles].real) <= 4
    assert fallen <= 4 and len(lands) >= 196


def test_openings_vary():
    ways = []
    for tilemap in map(generate_map, map(str, range(60))):
        home, *quarries = tilemap.frame.places[[tilemap.centres[n] for n in (0, 2, 3)]]
        ways.append([complex(abs((each - home).real), (home - each).imag) for each in quarries])
    assert (np.ptp(np.angle(ways, deg=True), axis=0) > 30).all()
    assert (np.ptp(abs(np.array(ways)), axis=0) > 3).all()


def test_a_plain_grid_of_islands_breaks_the_invariants_that_it_should():
    assert {
        "interior_has_islands",
        "a_hop_chain_joins_the_homes",
        "each_home_has_a_windy_circuit",
    } <= set(broken(Pond().match.tilemap))


def test_a_seed_that_keeps_failing_gets_the_reference_map(monkeypatch):
    reference = generate_map(DEFAULT_SEED)
    monkeypatch.setattr(mapgen, "MAP", replace(MAP_RULES, rolls=0))
    tilemap = generate_map.__wrapped__("unlucky")
    assert tilemap.seed == DEFAULT_SEED and (tilemap.land == reference.land).all()


@pytest.mark.parametrize("screens", range(3, MOST_SCREENS + 1))
def test_the_reference_seed_is_sound_at_every_size_and_islands_follow_area(screens):
    tilemap = generate_map(DEFAULT_SEED, screens)
    assert (tilemap.frame.width, tilemap.frame.height) == (10 * screens, 16 * screens)
    assert sum(bool(island.ore) for island in tilemap.islands) + 2 == round(14 * screens**2 / 9)


@pytest.mark.parametrize("seed", "1234")
def test_the_proved_siege_road_can_really_be_laid(seed):
    tilemap = generate_map(seed)
    unarmed = {kind: replace(spec, damage=0) for kind, spec in RULES.specs.items()}
    for role in (0, 1):
        pond = Pond(match=new_match(tilemap, replace(QUIET, specs=unarmed, opening_favor=500)))
        road, side = Survey(tilemap).siege_road(role), pond.match.sides[role]
        pond.along(road[: len(road) // 2 * 2], side)
        sites = [tile for tile in road if tilemap.apart(tile, tilemap.centres[1 - role]) <= 6]
        assert len(sites) >= 3
        assert not any(refusal(pond.match, side, Build("battery", tile)) for tile in sites)


def test_the_wind_keeps_its_strength_and_shifts_within_25_degrees():
    tilemap = generate_map("5")
    assert 0.599 < abs(tilemap.wind).min() < abs(tilemap.wind).max() < 1.001
    turns = [np.angle(Wind(tilemap, RULES, n).field / tilemap.wind, deg=True) for n in range(20)]
    assert 15 < abs(np.array(turns)).max() <= 25.01
