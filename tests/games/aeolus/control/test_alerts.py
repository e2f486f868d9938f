"""The ticker, and what is offered when a road is cut."""

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus.sim.commands import Salvage
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.view.ticker import FIRST_HINT, SIEGE
from tidegrid.ui.style import DANGER, GOLD


def test_the_ticker_tells_of_a_hauler_that_is_cut_off(table, pond):
    pond.road((8, 42), (12, 42))
    pond.until(lambda: any(vessel.task == "loading" for vessel in pond.us.vessels))
    pond.build("mast", (8, 42))
    table = table(pond)
    table.keys("Space")
    for _ in range(30):
        table.seat.session.advance(0.1)
    assert "hauler is cut off" in table.words("ticker")


def cut_a_road(table, pond):
    pond.road((8, 41), (11, 41), (11, 36))
    mast, table = pond.build("mast", (11, 40)), table(pond)
    mast.health = 0
    table.keys("Space")
    table.seat.wait(0.3)
    return table


def test_a_cut_offers_to_be_mended_and_to_pause(table, pond):
    seat, table = table, cut_a_road(table, pond)
    assert "4 tiles of road will fall. Rejoin it" in table.words("ticker")
    assert not table.game.pace.paused
    table.click("Always pause")
    assert table.game.pace.paused and table.seat.session.store.now.pause_on_alarm == "always"
    table.click("MEND")
    assert len(pond.network.supported) == len(pond.us.roads) and "cut" not in table.panels()
    assert cut_a_road(seat, Pond()).game.pace.paused


def test_a_cut_that_no_socket_reaches_is_not_said_to_be_mendable(table, pond):
    pond.road((8, 41), (11, 41), (11, 28))
    for row in (33, 32, 31):
        pond.build("mast", (11, row))
    for row in (32, 31):
        pond.do(Salvage(at(11, row)))
    table = table(pond)
    table.game.planner.refresh()
    assert ("Rejoin" in table.words("ticker")) == ("MEND" in table.words("cut"))
    assert ("Rejoin" in table.words("ticker")) == any(
        abs(socket - at(11, 32)) < 100 for socket in pond.network.sockets
    )


def test_fire_off_the_screen_is_told_and_the_ticker_leads_to_it(table, pond):
    pond.road((8, 41), (11, 41), (11, 23))
    pond.road((21, 7), (18, 7), (18, 21), (9, 21), side=pond.him)
    pond.build("pylon", (11, 23))
    pond.raider("trireme", (11, 21))
    table = table(pond)
    table.keys("Space")
    table.seat.session.advance(0.25)
    assert {"Trouble", "His temple"} <= set(table.seat.session.lay_out().describe()["labels"])
    table.click("Your tower is under fire!")
    assert table.game.state()["camera"]["y"] == 23


def test_what_was_said_of_a_temple_goes_when_it_falls(table, pond):
    pond.road((8, 42), (12, 42))
    pond.claim(3)
    pond.road((8, 40), (10, 40), (10, 24), (21, 24), (21, 11))  # the advice needs a spur
    table, points = table(pond), pond.match.tilemap.points
    ticker, temple = table.game.view.state.ticker, points[at(14, 42)]
    ticker.report_event(pond.match, Event("shot", 1, temple + 3, to=temple), 0)
    ticker.say("Put guns on its spurs.", GOLD, 99, points[at(15, 9)], topic=SIEGE)
    assert "Temple is under fire" in table.words("ticker")
    pond.us.structures[at(14, 42)].health = 0
    table.keys("Space")
    table.seat.wait(0.3)
    assert table.words("ticker") == "Your Temple is lost." and ticker.lines[-1].topic == SIEGE
    ticker.report_event(pond.match, Event("wrecked", 1, points[at(15, 5)], "temple"), 0)
    assert all(line.topic != SIEGE for line in ticker.lines)


def test_an_alarm_waits_through_a_pause_and_news_does_not(table, pond):
    table = table(pond)
    ticker = table.game.view.state.ticker
    ticker.say("Fire!", DANGER, 0.5)
    ticker.say("News.", GOLD, 0.5)
    table.seat.wait(0.6)
    assert [line.text for line in ticker.lines if line.topic != FIRST_HINT] == ["Fire!"]
