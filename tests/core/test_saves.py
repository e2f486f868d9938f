import itertools
import multiprocessing
import os
import signal
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.core.errors import TidegridError
from tidegrid.core.saves import SaveSlot, folder_name
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.save import SAVE
from tidegrid.games.sail.sim.world import generate_world


def save_with(explored):
    game = SailGame(generate_world("kill", 12))
    game.patch({"explored_tiles": explored, "heading": explored})
    return game.save()


def explored_in(folder):
    slot = SaveSlot(folder)
    fleet = slot.load(SAVE).fleet
    assert not slot.problems
    assert fleet.heading[0] == fleet.explored_count[0]
    return fleet.explored_count[0]


def write(folder, archive):
    slot = SaveSlot(folder)
    slot.load(SAVE)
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


def test_of_two_saves_the_later_opens_and_the_other_is_named(tmp_path):
    write(tmp_path, save_with(5))
    good = (first := tmp_path / "save-1.npz").read_bytes()
    first.write_bytes(b"")
    write(tmp_path, save_with(50))
    first.write_bytes(good)
    os.utime(first, (1, 1))
    slot = SaveSlot(tmp_path)
    assert slot.load(SAVE).fleet.explored_count == 50 and str(first) in slot.problems[0]


def test_a_second_window_never_writes_over_the_first(tmp_path):
    first, second = SaveSlot(tmp_path), SaveSlot(tmp_path)
    first.write(save_with(1))
    second.load(SAVE)
    with pytest.raises(TidegridError, match="Another Tidegrid window"):
        second.write(save_with(2))
    first.write(save_with(50))
    first.release()
    with pytest.raises(TidegridError, match="has saved this game since"):
        second.write(save_with(2))
    assert explored_in(tmp_path) == 50


@given(st.text(st.characters(), max_size=300), st.text(max_size=3))
def test_any_seed_makes_a_plain_name_of_its_own(seed, more):
    name = folder_name(seed)
    assert name.replace("-", "").isalnum() and name.isascii() and len(name) < 60
    for other in (seed + more, seed.swapcase()):
        assert (name.lower() == folder_name(other).lower()) == (seed == other)
