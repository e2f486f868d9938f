"""What the HUD makes of a fight: its gains, and the lessons of a defeat."""

import pytest

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.state import Event, Outcome, Sighting, Structure
from tidegrid.games.aeolus.sim.step import step


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_defeat_names_what_felled_the_temple_and_the_siege_guns(table, pond, size):
    pond.road((8, 41), (10, 41), (10, 24), (20, 24), (20, 10))
    table = table(pond, size)
    pond.us.structures[at(20, 9)] = Structure("battery", at(20, 9), 1)
    pond.him.structures[at(8, 45)] = Structure("battery", at(8, 45), 130, facing=5)
    pond.us.structures[at(5, 42)].health = 1
    pond.him.structures[at(24, 5)].ready_at = 0
    pond.match.rebuild()
    pond.match.sights[1] = bytes([1]) * len(pond.match.sights[1])
    pond.match.networks[1].awake.append(pond.him.structures[at(8, 45)])
    for tile in [t for t, each in pond.us.structures.items() if each.kind == "vane"]:
        del pond.us.structures[tile]
    table.game.view.on_step(step(pond.match))
    table.seat.wait(6)
    words = table.words("ending")
    assert "fell mostly to his Batteries" in words
    assert "1 siege gun, mostly to his Great Temple. Cover them with a Pylon and a Wind" in words
    _, top, _, height = table.panels()["ending"]["rect"]
    assert top >= 0 and top + height <= size[1]


def test_a_lost_verdict_names_his_lead_and_what_was_left_unspent():
    pond = Pond(opening_supply=300)
    pond.him.favor, postmortem = 5000, AeolusGame(pond.match).view.postmortem
    pond.match.outcome = Outcome(1, "verdict")
    lead, unspent = postmortem.lines()
    assert "led most on Supply and Favor" in lead and "300 Supply unspent" in unspent
    pond.match.outcome = Outcome(0, "verdict")
    assert not postmortem.lines()


def test_gains_of_one_currency_share_a_label_if_they_are_close(pond):
    state = AeolusGame(pond.match).view.state
    gains = [("bounty", 0j), ("bounty", 1j), ("spoils", 1j), ("bounty", 2), ("bounty", 9j)]
    state.on_step([Event(happening, 0, place, "skiff", 1) for happening, place in gains])
    assert [event.amount for event, _ in state.gains] == [3, 1, 1]


def test_guards_that_fell_ashore_are_no_siege_and_lost_temples_are_named(pond):
    match, postmortem = pond.match, AeolusGame(pond.match).view.postmortem
    ashore, his = match.tilemap.points[at(5, 33)], at(5, 28)
    pond.us.seen_structures[his] = Sighting("temple", 0, 250, True)
    fallen = [Event("wrecked", 0, ashore, "temple")]
    postmortem.note(fallen)
    postmortem.note(fallen)
    shot = Event("shot", 1, ashore - 4j, "barge", 40, to=ashore)
    postmortem.note([shot, Event("wrecked", 0, ashore, "battery")])
    match.networks[1].claimed |= {2, 3, 4}
    match.outcome = Outcome(1, "verdict")
    told = " ".join(postmortem.lines())
    assert "You lost 2 Temples" in told and "siege" not in told
