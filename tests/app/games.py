"""Games with something to lose, for the tests that try to lose it."""

from tests.helpers import SAMPLES, skip_tutorial
from tidegrid.games.aeolus.files import save as aeolus_save
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.storage.archive import pack, read_archive
from tidegrid.storage.folders import saves_folder


def store(game, content):
    path = saves_folder() / game / "save-1.npz"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def saved_battle():
    return store("reef", (SAMPLES / "reef-save-1.npz").read_bytes())


def saved_match(near_the_verdict=False):
    match = read_archive(SAMPLES / "aeolus-save-1.npz", aeolus_save.SAVE)
    if near_the_verdict:
        match.now = steps(match.rules.verdict_seconds) - 1
        match.tide.next_at = match.now + 100
    skip_tutorial()
    return store("aeolus", pack(aeolus_save.dump(match)))


def at_the_verdict(sit, **options):
    """In the very frame in which it appears."""
    saved_match(near_the_verdict=True)
    seat = sit(Lobby().title(), **options)
    seat.click("RESUME")
    seat.keys("Space")
    seat.session.advance(0.2)
    assert "ending" in seat.panels()
    return seat
