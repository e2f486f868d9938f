import numpy as np
import pytest

from tests.helpers import SAMPLES, photograph
from tidegrid.app.replay import Replay
from tidegrid.core.angles import turn_between
from tidegrid.core.errors import TidegridError
from tidegrid.games.sail.files.save import SAVE
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.playback import PLAYBACK
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Helm
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.storage.archive import pack, read_archive

STEPS = 1001


@pytest.fixture(scope="module")
def voyage():
    """With bumps, a leap, and a chart that shrinks."""
    game, states, cues = SailGame(generate_world("7", 8)), [], []
    game.patch({"explored_tiles": 9})
    recorder = game.record()
    game.fix_climate(12, None)
    for step in range(STEPS):
        if step == 500:
            game.patch({"x": 30, "z": 60, "explored_tiles": 3})
        states.append(game.state())
        game.sail(STEP_SECONDS, Helm(1, 0.2, True))
        cues += [name for name, _ in game.view.listen().cues]
    return game, recorder(), [*states, game.state()], cues


def played(archive, folder):
    (path := folder / "voyage").write_bytes(pack(archive, compress=True))
    return read_archive(path, PLAYBACK)


def assert_near(state, recorded):
    assert abs(complex(state["x"], state["z"]) - complex(recorded["x"], recorded["z"])) < 0.25
    assert abs(turn_between(state["heading"], recorded["heading"])) < 2
    assert state["explored_tiles"] == recorded["explored_tiles"]


def test_playback_follows_the_voyage_and_sounds_like_it(voyage, tmp_path):
    game, archive, states, cues = voyage
    playback, heard = played(archive, tmp_path), []
    assert playback.last_step == STEPS
    for recorded in states[1:]:
        playback.play_step()
        assert_near(playback.view.describe(), recorded)
        heard += [name for name, _ in playback.view.listen().cues]
    assert heard == cues and "bump" in cues
    replayed, live = (photograph(each, touch=None) for each in (Replay(playback), game))
    assert abs(replayed - live).mean() < 1.5


def test_seeking_lands_on_the_recorded_state_from_either_side(voyage, tmp_path):
    _, archive, states, _ = voyage
    playback = played(archive, tmp_path)
    for step in (STEPS, 0, 499, 500, *np.random.default_rng(1).integers(0, STEPS, 40).tolist()):
        playback.seek(step)
        assert_near(playback.view.describe(), states[step])


@pytest.mark.parametrize(
    ("track", "field", "value"),
    [
        ("samples", "step", 2**31),
        ("samples", "speed", 1e30),
        ("marks", "tile", 64),
        ("marks", "step", 0),
        ("fixes", "hour", -0.5),
        ("fixes", "weather", 4),
    ],
)
def test_a_recording_that_makes_no_sense_is_refused(voyage, track, field, value, tmp_path):
    archive = voyage[1]
    broken = archive.arrays[track].copy()
    broken[field][-1] = value
    with pytest.raises(TidegridError, match="damaged"):
        played(archive._replace(arrays={**archive.arrays, track: broken}), tmp_path)


def test_a_resumed_voyage_and_its_replay_keep_the_hour_and_weather_that_were_played(tmp_path):
    def sky(view):
        return view.environment.hour, view.environment.lighting.rain, view.environment.lighting.mist

    first = SailGame(generate_world("7", 8))
    first.fleet.steps = 30_000
    first.view.jump()
    game = SailGame.resumed(SAVE.open(first.save()))
    assert game.view.environment.hour == first.view.environment.hour > 18
    recorder, skies = game.record(), []
    for fixed in ((None, None), (0, "rain"), (None, "mist")):
        game.fix_climate(*fixed)
        game.sail(0.5, Helm())
        skies.append(pytest.approx(sky(game.view), abs=0.01))
        game.sail(0.5, Helm())
    playback = played(recorder(), tmp_path)
    for expected in skies:
        for step in range(60):
            assert step != 30 or sky(playback.view) == expected
            playback.play_step()
    playback.seek(90)
    assert playback.view.environment.hour == 0
    playback.seek(30)
    assert sky(playback.view) == skies[0]


def test_a_version_1_recording_plays():
    playback = read_archive(SAMPLES / "sail-recording-1.npz", PLAYBACK)
    for _ in range(playback.last_step):
        playback.play_step()
    assert playback.step == 600
    assert_near(
        playback.view.describe(), {"x": -7.05, "z": 24.28, "heading": 318.25, "explored_tiles": 11}
    )
