import numpy as np
import pytest

from tests.helpers import SAMPLES
from tidegrid.games.reef.files import recording
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.playback import PLAYBACK
from tidegrid.games.reef.sim.army.muster import PRESETS
from tidegrid.storage.archive import pack, read_archive


def fought(steps):
    game, states = ReefGame.mustered(PRESETS["classic"], "3", demo=True), []
    for _ in range(steps + 1):
        states.append(
            (
                game.battle.bodies.position.copy(),
                [f.count for f in game.battle.formations],
                len(game.battle.log),
            )
        )
        game.run(len(states) <= steps)
    return game, states


def test_playback_shows_what_happened_at_any_step(tmp_path):
    game, states = fought(901)
    (path := tmp_path / "battle").write_bytes(pack(game.record()(), compress=True))
    playback = read_archive(path, PLAYBACK)
    battle = playback.view.battle
    assert playback.last_step == 901
    for step in (901, 0, *np.random.default_rng(0).integers(0, 901, 30).tolist()):
        playback.seek(step)
        positions, counts, logged = states[step]
        assert abs(battle.bodies.position - positions).max() < 0.8
        assert ([f.count for f in battle.formations], len(battle.log)) == (counts, logged)
    playback.seek(0)
    shouts = set()
    for _ in range(901):
        playback.play_step()
        shouts.add(playback.view.state.shout)
    assert len(shouts) > 2 and battle.log == game.battle.log


def test_a_long_recording_thins_itself_and_still_spans_the_battle(monkeypatch):
    monkeypatch.setattr(recording, "MOST_BYTES", 50_000)
    game, states = fought(400)
    archive = game.record()()
    assert archive.arrays["samples"].nbytes < 55_000
    playback = PLAYBACK.open(archive)
    playback.seek(400)
    assert playback.view.battle.bodies.position == pytest.approx(states[400][0], abs=0.05)


def test_a_version_1_recording_plays():
    playback = read_archive(SAMPLES / "reef-recording-1.npz", PLAYBACK)
    for _ in range(playback.last_step):
        playback.play_step()
    assert (playback.step, [f.count for f in playback.view.battle.formations]) == (
        600,
        [11, 5, 9, 8],
    )
