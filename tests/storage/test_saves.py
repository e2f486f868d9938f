import errno
import itertools
import math
import multiprocessing
import os
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import no_locks, not_on_windows
from tidegrid.core.errors import TidegridError
from tidegrid.games.sail.files.save import SAVE
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import generate_world
from tidegrid.storage.archive import pack, read_archive
from tidegrid.storage.save_folder import MOST_REPLACED, folder_name
from tidegrid.storage.saves import SaveSlot


def save_with(explored):
    game = SailGame(generate_world("kill", 12))
    game.patch({"explored_tiles": explored, "heading": explored})
    return game.save()


SAVES = {explored: save_with(explored) for explored in range(1, MOST_REPLACED + 2)}
NUMBERS = {pack(archive): explored for explored, archive in SAVES.items()}


def explored_in(folder):
    slot = SaveSlot(folder)
    fleet = slot.load(SAVE).fleet
    assert not slot.problems
    assert fleet.heading[0] == fleet.explored_count[0]
    return fleet.explored_count[0]


def write(folder, archive):
    slot = SaveSlot(folder)
    slot.load(SAVE)
    slot.claim()
    slot.write(archive)
    slot.release()


def write_but_die(folder, archive, at_call):
    """SIGKILL, just before or after the given call into C, which every system call is."""
    calls, slot = itertools.count(), SaveSlot(folder)
    slot.load(SAVE)

    def count(frame, event, function):
        if event in ("c_call", "c_return") and next(calls) == at_call:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(count)
    slot.write(archive)


def kill_at_every_point(folder):
    old, new, found = save_with(10), save_with(20), []
    for at_call in itertools.count(0, 5):
        write(folder, old)
        assert {file.name for file in folder.iterdir()} <= {"save-1.npz", "lock"}
        child = multiprocessing.get_context("fork").Process(
            target=write_but_die, args=(folder, new, at_call)
        )
        child.start()
        child.join()
        found.append((explored_in(folder), any(folder.glob(".*.tmp"))))
        if child.exitcode != -signal.SIGKILL:
            break
    assert len(found) > 100
    assert set(found) == {(10, False), (10, True), (20, False)}  # before, during and after


@not_on_windows("it forks for each of hundreds of kills")
def test_a_whole_save_opens_wherever_the_process_is_killed(tmp_path):
    # From a clean process, since this one has the driver's threads and must not fork.
    killer = multiprocessing.get_context("spawn").Process(
        target=kill_at_every_point, args=(tmp_path,)
    )
    killer.start()
    killer.join()
    assert killer.exitcode == 0


def test_an_unreadable_save_is_reported_and_kept_while_saving_goes_on(tmp_path):
    (damaged := tmp_path / "save-1.npz").write_bytes(b"PK from the future")
    write(tmp_path, save_with(7))
    slot = SaveSlot(tmp_path)
    assert slot.load(SAVE).fleet.explored_count == 7
    assert str(damaged) in slot.problems[0]
    assert damaged.read_bytes() == b"PK from the future"
    damaged.unlink()
    assert explored_in(tmp_path) == 7


def test_of_two_saves_the_higher_opens_whatever_the_dates_say_and_either_can_be_chosen(tmp_path):
    write(tmp_path, save_with(5))
    good = (first := tmp_path / "save-1.npz").read_bytes()
    first.write_bytes(b"")
    write(tmp_path, save_with(50))
    first.write_bytes(good)
    os.utime(tmp_path / "save-2.npz", (1, 1))
    slot = SaveSlot(tmp_path)
    assert slot.load(SAVE).fleet.explored_count == 50 and str(first) in slot.problems[0]
    for explored in (5, 50):
        slot.promote(*slot.others())
        assert slot.load(SAVE).fleet.explored_count == explored


def test_a_folder_that_cannot_be_listed_is_reported_and_its_save_is_not_written_over(tmp_path):
    write(tmp_path, save_with(100))
    slot = SaveSlot(tmp_path)
    with mock.patch.object(Path, "iterdir", side_effect=OSError(errno.EIO, "Input/output error")):
        assert slot.load(SAVE) is None and "Input/output error" in slot.problems[0]
        with pytest.raises(TidegridError, match="Input/output error"):
            slot.write(save_with(3))
    slot.write(save_with(3))
    assert read_archive(tmp_path / "save-1.npz", SAVE).fleet.explored_count == 100


def resumed(folder, window="a"):
    slot = SaveSlot(folder, progress=lambda saved: saved.fleet.explored_count[0], window=window)
    slot.load(SAVE)
    slot.claim()
    return slot


def all_kept(folder):
    return sorted(read_archive(path, SAVE).fleet.explored_count[0] for path in folder.glob("*.npz"))


def test_a_game_that_has_not_changed_is_not_written_again(tmp_path):
    write(tmp_path, save_with(3))
    os.utime(tmp_path / "save-1.npz", (1, 1))
    write(tmp_path, save_with(3))
    assert (tmp_path / "save-1.npz").stat().st_mtime == 1


@pytest.mark.parametrize(("ours", "theirs", "opens"), [(50, 80, 80), (50, 3, 50), (51, 80, 51)])
def test_only_an_idle_game_gives_way_to_one_that_was_played_further(tmp_path, ours, theirs, opens):
    write(tmp_path, save_with(50))
    slot = resumed(tmp_path)
    slot.path.write_bytes(pack(save_with(theirs)))
    slot.write(save_with(ours))
    assert SaveSlot(tmp_path).load(SAVE).fleet.explored_count == opens
    assert all_kept(tmp_path) == sorted((ours, theirs))


@not_on_windows("files have no modes there")
def test_a_new_file_is_as_private_as_the_one_that_it_follows(tmp_path):
    write(tmp_path, save_with(3))
    (tmp_path / "save-1.npz").chmod(0o400)
    write(tmp_path, save_with(4))
    assert (tmp_path / "save-2.npz").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("played_on", [True, False])
def test_an_older_save_does_not_come_back_when_the_game_ends(tmp_path, played_on):
    write(tmp_path, save_with(3))
    (tmp_path / "save-1.npz").chmod(0o444)
    slot = resumed(tmp_path)
    slot.write(save_with(4 if played_on else 3))
    slot.erase()
    assert slot.load(SAVE) is None and not slot.problems and all_kept(tmp_path) == [3]


def test_the_last_game_that_was_given_up_is_kept_and_the_longest_before_it(tmp_path):
    slot = SaveSlot(tmp_path, progress=lambda saved: saved.fleet.explored_count[0])
    slot.load(SAVE)
    for explored in (100, *range(2, MOST_REPLACED + 3), 1):
        slot.write(save_with(explored))
        slot.give_up()
    assert all_kept(tmp_path) == [1, *range(5, MOST_REPLACED + 3), 100]
    assert slot.load(SAVE) is None and not slot.problems


def test_a_game_that_cannot_be_moved_when_it_is_given_up_stays(tmp_path):
    write(tmp_path, save_with(40))
    slot = resumed(tmp_path)
    with mock.patch.object(Path, "rename", side_effect=PermissionError):
        slot.give_up()
    slot.erase()
    slot.write(save_with(1))
    assert all_kept(tmp_path) == [1, 40]


def test_an_update_is_refused_while_its_file_cannot_be_read(tmp_path):
    write(tmp_path, save_with(40))
    failing = mock.patch.object(Path, "read_bytes", side_effect=OSError(errno.EIO, "Input/output"))
    with failing, pytest.raises(TidegridError, match="Input/output"):
        SaveSlot(tmp_path).update(SAVE, lambda _: save_with(1))
    assert all_kept(tmp_path) == [40]


def test_updates_from_many_windows_are_all_kept(tmp_path, monkeypatch):
    monkeypatch.setattr("tidegrid.storage.saves.WAIT_SECONDS", 30)

    def explore_one_more(_):
        SaveSlot(tmp_path).update(SAVE, lambda saved: save_with(int(saved.fleet.heading[0]) + 1))

    write(tmp_path, save_with(1))
    with ThreadPoolExecutor(3) as windows:
        list(windows.map(explore_one_more, range(12)))
    assert explored_in(tmp_path) == 13


def test_saving_goes_on_after_a_sync_tool_touches_or_rewrites_the_file(tmp_path):
    slot = SaveSlot(tmp_path)
    slot.write(save_with(3))
    os.utime(slot.path, (1e9, 1e9))
    slot.write(save_with(30))
    shutil.move(shutil.copy(slot.path, tmp_path / "download"), slot.path)
    assert slot.write(save_with(100)) is None
    assert explored_in(tmp_path) == 100


@pytest.mark.parametrize("theirs", [pack(save_with(8)), b"", b"half a download"], ids=len)
def test_a_file_that_was_changed_from_outside_is_kept_and_saving_goes_on(tmp_path, theirs):
    slot = SaveSlot(tmp_path)
    slot.write(save_with(3))
    (first := slot.path).write_bytes(theirs)
    assert "changed from outside" in slot.write(save_with(30))
    assert slot.write(save_with(100)) is None
    assert SaveSlot(tmp_path).load(SAVE).fleet.explored_count == 100
    slot.erase()
    assert (
        [path.read_bytes() for path in tmp_path.glob("*.npz")] == [theirs] == [first.read_bytes()]
    )


def test_only_its_own_save_is_erased(tmp_path):
    slot = SaveSlot(tmp_path)
    slot.write(save_with(3))
    slot.path.write_bytes(pack(save_with(8)))
    slot.erase()
    assert explored_in(tmp_path) == 8


@pytest.mark.parametrize(
    "name",
    [
        "save-1 (conflicted copy).npz",
        "save-1.sync-conflict-20270101-120000-ABCDEFG.npz",
        "save-1-LAPTOP.npz",
        "save-1 2.npz",
        "Copy of save-1.npz",
        "save-1.npz.conflict1",
    ],
)
def test_a_conflicted_copy_is_mentioned_and_left_alone(tmp_path, name):
    write(tmp_path, save_with(100))
    (copy := tmp_path / name).write_bytes(content := pack(save_with(3)))
    os.utime(copy, (4e9, 4e9))
    slot = SaveSlot(tmp_path)
    assert slot.load(SAVE).fleet.explored_count == 100
    assert [str(copy) in problem for problem in slot.problems] == [True]
    slot.write(save_with(101))
    slot.erase()
    assert [path.read_bytes() for path in tmp_path.glob("*.npz*")] == [content]


@pytest.mark.parametrize(
    "code", [errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP], ids=errno.errorcode.get
)
def test_without_locks_it_saves_and_two_windows_still_lose_nothing(tmp_path, code):
    with no_locks(code):
        first, second = SaveSlot(tmp_path), SaveSlot(tmp_path)
        for count in (1, 2):
            first.write(save_with(count))
            second.write(save_with(50 + count))
    saves = [read_archive(path, SAVE) for path in sorted(tmp_path.glob("*.npz"))]
    assert [saved.fleet.explored_count[0] for saved in saves] == [2, 52]


def test_a_read_only_save_is_left_and_saving_goes_on(tmp_path):
    write(tmp_path, save_with(3))
    (first := tmp_path / "save-1.npz").chmod(0o444)
    write(tmp_path, save_with(30))
    assert read_archive(first, SAVE).fleet.explored_count == 3
    assert SaveSlot(tmp_path).load(SAVE).fleet.explored_count == 30


def test_a_state_that_would_not_open_never_replaces_the_save(tmp_path):
    write(tmp_path, save_with(3))
    game = SailGame(generate_world("kill", 12))
    game.fleet.speed[0] = math.nan
    with pytest.raises(TidegridError, match="would not open"):
        write(tmp_path, game.save())
    assert explored_in(tmp_path) == 3


def test_each_further_window_saves_to_a_copy_and_never_over_the_first(tmp_path):
    first, second, third = (SaveSlot(tmp_path, window=window) for window in "abc")
    first.write(save_with(1))
    for slot in (second, third):
        slot.load(SAVE)
        assert "Another Tidegrid window" in slot.claim()
    first.write(save_with(50))
    first.release()
    second.write(save_with(2))
    third.write(save_with(3))
    found = [
        SaveSlot(tmp_path, window=window).load(SAVE).fleet.explored_count[0] for window in "bcd"
    ]
    assert found == [2, 3, 50]  # a window that comes back to the game has its own


@pytest.mark.parametrize("last_to_close", ["first", "second"])
@pytest.mark.parametrize("starts_over", [False, True])
def test_a_second_windows_game_becomes_the_save_if_the_first_was_idle(
    tmp_path, last_to_close, starts_over
):
    write(tmp_path, save_with(40))
    first, second = resumed(tmp_path, "a"), resumed(tmp_path, "b")
    if starts_over:
        second.give_up()
    second.write(save_with(2))
    closing = [(first, save_with(40)), (second, save_with(3))]
    for slot, archive in closing if last_to_close == "second" else closing[::-1]:
        slot.write(archive)
        slot.release()
    assert resumed(tmp_path, "c").path.name == "save-2.npz"
    assert explored_in(tmp_path) == 3 and all_kept(tmp_path) == [3, 40]


ACTS = ("play", "idle", "reopen", "give up", "open another", "overwrite", "ruin", "protect")


@mock.patch("tidegrid.storage.saves.WAIT_SECONDS", 0)
@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from(ACTS)), max_size=MOST_REPLACED))
def test_whatever_two_windows_and_a_sync_tool_do_no_game_is_lost(tmp_path_factory, acts):
    """A game may leave the disk only for a later state of itself, or at the sync tool's hand."""

    def on_disk():
        return {NUMBERS.get(path.read_bytes()) for path in folder.glob("*.npz")} - {None}

    def reopen(window):
        slots[window].release()
        saved = slots[window].load(SAVE)
        slots[window].claim()
        games[window] = saved and int(saved.fleet.explored_count[0])

    folder, numbers = tmp_path_factory.mktemp("slot"), itertools.count(1)
    slots, games = {window: resumed(folder, window) for window in "ab"}, dict.fromkeys("ab")
    for window, act in acts:
        slot, before, may_go = slots[window], on_disk(), set()
        if act in ("play", "idle"):
            may_go = {games[window]}
            games[window] = next(numbers) if act == "play" or not games[window] else games[window]
            slot.write(SAVES[games[window]])
            assert games[window] in on_disk()
        elif act == "give up":
            slot.give_up()
            games[window] = None
        elif act in ("reopen", "open another"):
            with suppress(TidegridError):
                for other in slot.others()[: act != "reopen"]:
                    slot.promote(other)
            reopen(window)
        elif slot.path.exists() and act == "protect":
            slot.path.chmod(0o444)
        elif slot.path.exists():
            may_go = {NUMBERS.get(slot.path.read_bytes())}
            slot.path.chmod(0o644)
            slot.path.write_bytes(pack(SAVES[next(numbers)]) if act == "overwrite" else b"PK")
        assert before - may_go <= on_disk()


@given(st.text(st.characters(), max_size=300), st.text(max_size=3))
def test_any_seed_makes_a_plain_name_of_its_own(seed, more):
    name = folder_name(seed)
    assert name.replace("-", "").isalnum() and name.isascii() and len(name) < 60
    for other in (seed + more, seed.swapcase()):
        assert (name.lower() == folder_name(other).lower()) == (seed == other)
