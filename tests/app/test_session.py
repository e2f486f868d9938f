import time

import numpy as np
import pytest
from PIL import Image

from tests.helpers import full_disk
from tidegrid.app.menu.page import Page, button
from tidegrid.core.errors import TidegridError
from tidegrid.games.sail import logbook
from tidegrid.games.sail.files.save import SAVE
from tidegrid.games.sail.launch import first_voyage
from tidegrid.games.sail.logbook import Sea
from tidegrid.games.sail.playback import PLAYBACK
from tidegrid.storage.archive import read_archive


def voyage(seed="7", size=8, demo=False):
    return first_voyage(seed, size, demo)


def on_disk(seed="7"):
    saved = logbook.slot_for(Sea(seed, 8)).load(SAVE)
    return saved and saved.fleet.position.item(0)


def eventually(seat, condition):
    for _ in range(3000):
        seat.session.advance(0)
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("gave up waiting")


def type_seed(seat, seed):
    seat.click("Menu", "New voyage")
    seat.router.typed(seed)
    seat.keys("Return")


def test_it_saves_every_few_seconds_and_on_pause(sit):
    seat = sit(voyage())
    seat.sail(3.5)
    eventually(seat, on_disk)
    seat.sail(0.5)
    seat.keys("Escape")
    eventually(seat, lambda: on_disk() == seat.session.game.fleet.position[0])


def test_a_full_disk_is_shown_leaves_the_last_save_and_is_got_over(sit, capsys):
    seat = sit(voyage())
    seat.sail(1)
    seat.keys("Escape", "Escape")
    eventually(seat, on_disk)
    good = on_disk()
    with full_disk():
        seat.sail(1)
        seat.keys("Escape", "Escape")
        eventually(seat, lambda: "Cannot write" in seat.words("notice"))
    assert on_disk() == good
    assert "File too large" in capsys.readouterr().err
    seat.keys("Escape", "Escape")
    eventually(seat, lambda: not seat.words("notice"))
    assert on_disk() != good


def test_an_unwritable_folder_is_shown_and_the_game_goes_on(sit, home):
    (home / "data").write_text("a file where the folder should be")
    seat = sit(voyage())
    eventually(seat, lambda: "Cannot write" in seat.words("notice"))
    type_seed(seat, "elsewhere")
    assert "will be lost" in seat.words("menu") and seat.session.game.world.seed == "7"
    seat.click("Leave without saving")
    seat.sail(1)
    assert seat.session.game.state()["speed"] > 3


def test_a_new_voyage_keeps_the_old_one_and_is_the_next_to_launch(sit):
    seat = sit(voyage())
    seat.sail(2)
    left_at = seat.session.game.state()
    type_seed(seat, " ../É $(x) ")
    assert seat.session.game.state()["explored_tiles"] == 0
    assert first_voyage(None, None, demo=False).game.world.seed == "../É $(x)"
    seat.click("Menu", "Saved voyages")
    seat.keys("Down", "Return")
    seat.click("Continue")
    assert seat.session.game.state() == left_at


def test_starting_over_asks_first(sit):
    seat = sit(voyage())
    seat.sail(2)
    before = seat.session.game.state()
    type_seed(seat, "7")
    seat.click("Start over")
    assert "will be lost" in seat.words("menu")
    seat.keys("Return")
    assert seat.session.game.state() == before
    seat.click("Start over", "Erase and start over")
    seat.keys("Escape")
    eventually(seat, lambda: on_disk() == 0)


def test_a_demo_neither_reads_nor_writes_saves(sit, home):
    played = sit(voyage())
    played.sail(2)
    played.session.close()
    files = {path: path.read_bytes() for path in home.rglob("*.npz")}
    seat = sit(voyage(demo=True))
    assert seat.session.game.state()["explored_tiles"] == 0
    seat.sail(4)
    type_seed(seat, "other")
    seat.session.close()
    assert {path: path.read_bytes() for path in home.rglob("*.npz")} == files != {}


def test_each_voyage_of_a_sitting_gets_its_own_recording(sit, tmp_path):
    seat = sit(voyage(), record=tmp_path / "trip.npz")
    seat.sail(2)
    type_seed(seat, "second")
    seat.sail(1)
    seat.session.close()
    playbacks = [read_archive(tmp_path / name, PLAYBACK) for name in ("trip.npz", "trip-2.npz")]
    assert [(each.view.world.seed, each.last_step) for each in playbacks] == [
        ("7", 120),
        ("second", 60),
    ]


def test_a_recording_that_could_not_be_finished_is_a_failure(sit, tmp_path, capsys):
    seat = sit(record=tmp_path / "trip.npz")
    with full_disk(), pytest.raises(TidegridError, match="recording"):
        seat.session.close()
    assert "trip.npz" in capsys.readouterr().err


def test_a_second_window_cannot_record_to_the_same_file(sit, tmp_path):
    sit(record=tmp_path / "trip.npz")
    with pytest.raises(TidegridError, match="already exists"):
        sit(record=tmp_path / "trip.npz")


def test_screenshots_never_replace_each_other(sit, home):
    seat = sit()
    seat.keys("F12", "F12", "F12")
    seat.session.close()
    assert [Image.open(path).size for path in home.rglob("*.png")] == [(640, 360)] * 3


def test_reduced_motion_holds_the_world_still_and_north_up(sit, tmp_path):
    (tmp_path / "settings.toml").write_text('hour = 12\nweather = "clear"')
    seat = sit()

    def sea_after(seconds, heading):
        seat.session.game.sail(seconds, None)
        seat.session.game.patch({"x": 0, "z": 0, "heading": heading, "explored_tiles": 64})
        return np.asarray(seat.session.picture())[90:250, :220].astype(int)

    assert abs(sea_after(1, 0) - sea_after(1, 90)).mean() > 5
    seat.click("Menu", "Settings", "Interface", "Reduced motion")
    seat.session.menu.close()
    assert (sea_after(1, 0) == sea_after(1, 90)).all()


def test_render_scale_coarsens_the_world_but_not_the_hud(sit, tmp_path):
    (tmp_path / "settings.toml").write_text("render_scale = 0.25")
    picture = np.asarray(sit().session.picture())
    sea, title = picture[120:240], picture[20:40, 20:120]
    assert (sea[::4, ::4] == sea[3::4, 3::4]).all() and len(np.unique(sea)) > 100
    assert (title[::4, ::4] != title[3::4, 3::4]).any()


def test_an_edit_to_the_file_counts_on_coming_back_to_the_window(sit, tmp_path):
    seat = sit(size=(1280, 720))
    (tmp_path / "settings.toml").write_text('[sail.keys]\nboost = "b"')
    seat.session.focus(True)
    assert "B to boost" in seat.words("hint")


def test_a_page_that_a_game_opens_takes_the_very_next_input(sit):
    seat = sit()
    (x, y, *_) = seat.panels()["menu button"]["rect"]
    seat.session.screens.ask(lambda: Page("Sure?", [button("Yes", seat.session.menu.close)]))
    seat.router.mouse_moved(x + 9, y + 9)
    assert not seat.session.hud.actions_at(x + 9, y + 9)
