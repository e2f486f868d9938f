"""The title, saves and recordings."""

import json
import random
import zlib

import numpy as np
from click.testing import CliRunner

from tests.helpers import SAMPLES, photograph, skip_tutorial
from tidegrid.app.game import Game
from tidegrid.cli import main
from tidegrid.core.clock import FixedStepClock
from tidegrid.core.errors import TidegridError
from tidegrid.games.aeolus.files.save import SAVE, digest, dump
from tidegrid.games.aeolus.game_view import AeolusView
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.playback import PLAYBACK
from tidegrid.games.aeolus.runner import MatchRunner
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.map.tilemap import BEYOND, NONE, Frame, Island, TileMap
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import STEP_SECONDS
from tidegrid.storage.archive import pack, read_archive
from tidegrid.storage.folders import saves_folder


def played(seconds, seed="2"):
    match = new_match(generate_map(seed))
    while match.seconds < seconds:
        play_step(match, TRIAL)
    return match


def store(content):
    path = saves_folder() / "aeolus" / "save-1.npz"
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    return path


def at_title(sit):
    skip_tutorial()
    return sit(Lobby("aeolia", 3).title())


def test_the_title_takes_any_seed(sit):
    seat = at_title(sit)
    assert "Tidegrid 0." in seat.words("build") and "RESUME" not in seat.words("title")
    seat.click("Seed")
    seat.router.typed("../é $(x)")
    seat.keys("Return")
    seat.click("PLAY")
    assert seat.session.game.state()["seed"] == "../é $(x)"


def test_a_new_match_asks_before_it_replaces_the_saved_one_and_watching_never_does(sit):
    path = store(content := pack(dump(played(90))))
    seat = at_title(sit)
    assert "1:30, wave 2, seed 2" in seat.words("title")
    seat.click("WATCH")
    for _ in range(20):
        seat.session.advance(0.25)
    seat.click("Leave", "PLAY", "Keep it")
    assert path.read_bytes() == content
    seat.click("PLAY", "Give it up, and start anew", "Menu", "Title screen")
    assert "0:00, before the first wave, seed aeolia" in seat.words("title")


def test_a_finished_match_deletes_its_save(sit):
    match = played(5)
    match.sides[0].structures[match.tilemap.centres[0]].health = 0
    path, seat = store(pack(dump(match))), at_title(sit)
    seat.click("RESUME", "Play")
    seat.wait(6)
    seat.click("TITLE")
    assert not path.exists() and "RESUME" not in seat.words("title")


def test_a_damaged_save_is_reported_and_kept(sit):
    path = store(content := pack(dump(played(5)))[:-200])
    seat = at_title(sit)
    assert "kept as it is" in seat.words("notice")
    seat.click("PLAY", "Menu", "Title screen")
    assert path.read_bytes() == content and "RESUME" in seat.words("title")


def test_mute_lasts(sit):
    at_title(sit).keys("M")
    assert at_title(sit).session.store.now.loudness == 0


def test_a_save_with_any_number_changed_is_refused_or_plays_on(tmp_path):
    archive, dice, refused = dump(played(100)), random.Random(0), 0
    text = archive.arrays["state"].tobytes()
    digits = [n for n in range(len(text)) if text[n : n + 1].isdigit()]
    for _ in range(150):
        n = dice.choice(digits)
        state = np.frombuffer(
            text[:n] + str(dice.randrange(100)).encode() + text[n + 1 :], np.uint8
        )
        (path := tmp_path / "save").write_bytes(
            pack(archive._replace(arrays={**archive.arrays, "state": state}))
        )
        try:
            match = read_archive(path, SAVE)
        except TidegridError as error:
            refused += "damaged" in str(error)
        else:
            for _ in range(12):
                play_step(match, TRIAL)
    assert 30 < refused < 150


def bot_in_mid_fight():
    view = AeolusView(read_archive(SAMPLES / "aeolus-save-midfight-1.npz", SAVE))
    return MatchRunner(view, FixedStepClock(STEP_SECONDS), TRIAL)


def test_a_recording_shows_each_step_as_it_was_seen(tmp_path):
    def seen(match):
        game = Game(AeolusView(match))
        state = game.state() | {"hash": None}
        state["lanes"].sort(key=str)  # a lane that is seen again keeps its place in a recording
        return state, photograph(game, (320, 180), touch=None).tobytes()

    game = bot_in_mid_fight()
    recorded, steps, live = game.record(), (160, 1, 99, 100, 101), {}
    for step in range(1, 161):
        game.step()
        if step in steps:
            live[step] = seen(game.match)
    (path := tmp_path / "match").write_bytes(pack(recorded(), compress=True))
    playback = read_archive(path, PLAYBACK)
    assert playback.last_step == 160
    for step in steps:
        playback.seek(step - 1)
        playback.play_step()
        assert seen(playback.view.match) == live[step]
    video = ["replay", str(path), "--video", str(tmp_path / "a.gif"), "--window", "160x90"]
    assert CliRunner().invoke(main, [*video, "--start", "10", "--seconds", "0.5"]).exit_code == 0


def test_a_recording_holds_only_changes_and_nothing_of_what_the_bots_think():
    game = bot_in_mid_fight()
    recorded = game.record()
    for _ in range(99):
        game.step()
    text = zlib.decompressobj().decompress(recorded().arrays["chapters"].tobytes())
    assert not any(word in text for word in (b"mind", b"shunned", b"wall_threshold", b"route"))
    assert len(text) < 10 * len(dump(game.match).arrays["state"])


def test_a_map_keeps_its_own_numbering_of_tiles(tmp_path):
    """As after a change to the size of a screen, or to the margin."""
    tilemap = generate_map("2")
    frame = Frame(1, (tilemap.frame.width, tilemap.frame.height), margin=12)
    tiles = dict(zip(tilemap.frame.inside.tolist(), frame.inside.tolist(), strict=True))
    land, wind = np.full(frame.size, BEYOND, np.int16), np.ones(frame.size, np.complex64)
    land[frame.inside], wind[frame.inside] = (
        a[tilemap.frame.inside] for a in (tilemap.land, tilemap.wind)
    )
    islands = [Island(tiles[i.centre], tiles.get(i.quarry, NONE), i.ore) for i in tilemap.islands]
    match = new_match(TileMap("2", frame, land, islands, wind))
    (path := tmp_path / "save").write_bytes(pack(dump(match)))
    resumed = read_archive(path, SAVE)
    for _ in range(200):
        play_step(match, TRIAL)
        play_step(resumed, TRIAL)
    assert digest(resumed) == digest(match) and resumed.sides[0].roads


def test_version_1_files_open():
    match = read_archive(SAMPLES / "aeolus-save-1.npz", SAVE)
    assert (match.seconds, match.tilemap.seed, match.tide.launched) == (100, "2", 2)
    assert all(side.roads and len(side.vessels) > 2 for side in match.sides)
    playback = read_archive(SAMPLES / "aeolus-recording-1.npz", PLAYBACK)
    playback.seek(playback.last_step)
    assert playback.view.match.seconds == 106


def test_a_census_lists_each_match_and_all_of_them_end():
    rows = json.loads(CliRunner().invoke(main, ["aeolus", "census", "--json"]).stdout)
    assert [row["seed"] for row in rows] == [str(n) for n in range(8)]
    assert set(rows[0]) == {"seed", "winner", "ending", "seconds", "cpu_seconds", "deliveries"}
    assert all(row["seconds"] <= 600 and row["ending"] in ("temple", "verdict") for row in rows)


def test_a_rush_from_angry_sometimes_wins_and_sometimes_falls():
    census = ["aeolus", "census", "--player", "champion2", "--opening", "angry", "--json"]
    rows = json.loads(CliRunner().invoke(main, census).stdout)
    assert {row["winner"] for row in rows} == {"aeolus", "poseidon"}
