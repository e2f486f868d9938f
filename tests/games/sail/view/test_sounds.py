import numpy as np
import pytest

from tests.helpers import game_in, open_sea
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import Helm
from tidegrid.games.sail.view.sounds import AMBIENCES, NOTES, synthesise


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


def test_each_new_tile_has_one_note_and_the_rim_a_bump():
    game, cues = SailGame(open_sea(8)), []
    for _ in range(80):
        game.sail(0.1, Helm(1))
        cues += [name for name, _ in game.view.listen().cues]
    assert sum(name in NOTES for name in cues) == game.state()["explored_tiles"]
    assert 1 <= cues.count("bump") <= 2
