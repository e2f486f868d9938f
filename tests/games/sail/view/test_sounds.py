import numpy as np
import pytest

from tests.games.sail.view.life.aquarium import ocean, one_tile_left
from tests.helpers import game_in, open_sea
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.view.encounters.splashes import Noise
from tidegrid.games.sail.view.sounds import AMBIENCES, NOTES, SPLASHES, synthesise
from tidegrid.games.sail.view.soundscape import HABITATS


@pytest.fixture(scope="module")
def sounds():
    return synthesise()


def test_loops_have_no_seam_and_cues_start_and_end_in_silence(sounds):
    for name, loop in sounds.loops.items():
        steps = abs(np.diff(np.concatenate([loop[-400:], loop[:400]]).astype(int), axis=0))
        assert (steps[399] <= np.delete(steps, 399, axis=0).max(axis=0)).all(), name
        assert abs(loop.mean()) < 10, name
    for name, cue in sounds.cues.items():
        assert not cue[0].any() and not cue[-1].any() and abs(cue).max() > 1000, name


def test_water_and_wind_follow_the_speed():
    game, levels = SailGame(open_sea()), []
    for speed in (0, 8, 20):
        game.patch({"speed": speed})
        levels.append(game.view.listen().levels)
    for name in ("rush", "wind"):
        assert levels[0][name] < levels[1][name] < levels[2][name]
    assert levels[0]["rush"] == 0


def test_ambiences_cross_fade_at_an_even_loudness():
    game, volcanic = SailGame(game_in(0).world), game_in(Biome.VOLCANIC).state()
    game.patch({"x": volcanic["x"], "z": volcanic["z"]})
    heard = []
    for _ in range(30):
        game.sail(0.1, Helm())
        heard.append([game.view.listen().levels.get(name, 0) for name in AMBIENCES])
    ocean, _, _, lava = np.transpose(heard)
    assert ocean[0] > 0.9 and 0.3 < ocean[12] < 0.9 and ocean[-1] == 0
    assert ocean**2 + lava**2 == pytest.approx(1)


def heard(game, hour=12, weather="clear"):
    game.view.climate.fix(hour, weather)
    game.sail(3, Helm())
    return game.view.listen().levels


@pytest.mark.parametrize(
    ("biome", "hour", "animals"),
    [
        (Biome.OCEAN, 12, {"gulls"}),
        (Biome.OCEAN, 5.5, {"chorus"}),
        (Biome.OCEAN, 24, {"crickets"}),
        (Biome.MANGROVE, 0, {"crickets", "frogs"}),
        (Biome.MANGROVE, 12, set()),
    ],
)
def test_each_animal_has_its_hours_and_its_home(biome, hour, animals):
    levels = heard(game_in(biome), hour)
    assert {name for name in HABITATS if levels[name]} == animals


def test_rain_is_heard_and_mist_muffles():
    game = SailGame(open_sea())
    clear, mist, rain = (heard(game, weather=weather) for weather in ("clear", "mist", "rain"))
    assert [(each["mist"], each["rain"]) for each in (clear, mist, rain)] == [
        (0, 0),
        (1, 0),
        (0, 1),
    ]
    assert mist["wind"] < clear["wind"] < rain["wind"]
    assert rain["gulls"] < mist["gulls"] < clear["gulls"]


@pytest.mark.parametrize("size", [8, 64])
def test_the_falls_grow_louder_towards_the_rim(size):
    game, levels = SailGame(open_sea(size)), []
    for inside in (size * 9, 50, 20, 4):
        game.patch({"x": inside - size * 9})
        levels.append(game.view.listen().levels["falls"])
    assert 0 == levels[0] < levels[1] < levels[2] < 0.8 < levels[3] <= 1


def test_levels_change_gently_through_a_day_and_every_loop_has_one(sounds):
    game, day = game_in(Biome.CORAL), []
    for hour in np.linspace(0, 24, 241):
        game.view.climate.fix(float(hour), "clear")
        day.append(game.view.listen().levels)
    assert {*day[0], *AMBIENCES} == set(sounds.loops)
    levels = np.array([list(each.values()) for each in day])
    assert levels.min() >= 0 and levels.max() <= 1
    assert abs(levels - np.roll(levels, 1, axis=0)).max() < 0.1


def test_each_new_tile_has_one_note_and_the_rim_a_bump():
    game = SailGame(open_sea(8))
    cues = [name for name, _ in cues_heard(game, 8, Helm(1))]
    assert sum(name in NOTES for name in cues) == game.state()["explored_tiles"]
    assert 1 <= cues.count("bump") <= 2


def cues_heard(game, seconds, helm):
    cues = []
    for _ in range(round(seconds * 10)):
        game.sail(0.1, helm)
        cues += game.view.listen().cues
    return cues


def test_the_last_tile_has_one_tune_and_its_creatures_splash(sounds):
    names = [name for name, _ in cues_heard(one_tile_left(ocean(32)), 9, Helm(1))]
    assert names.count("finale") == 1
    assert {*SPLASHES, "plunge"} <= set(names) <= set(sounds.cues)


def test_a_whale_blows_more_quietly_from_far_off():
    game = SailGame(ocean())
    game.view.effects.encounters.noises += [Noise(at, 1.0, is_blow=True) for at in (10j, 90j)]
    near, far = (level for name, level in cues_heard(game, 0.1, Helm()) if name == "blow")
    assert 1 >= near > 3 * far > 0
