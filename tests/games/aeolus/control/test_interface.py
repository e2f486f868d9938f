import pytest

from tests.games.aeolus.pond import Pond, at, line
from tidegrid.app.screens import Screen
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.commands import Salvage
from tidegrid.games.aeolus.sim.state import Outcome


@pytest.fixture
def pond():
    pond = Pond(wind=-0.9j)
    pond.us.hand = ["three", "T", "cross"]
    return pond


def test_a_tap_snaps_to_a_marker_within_28_pixels(table, pond):
    table = table(pond)
    table.tap((8, 42), off=27)
    assert table.game.planner.spot == at(8, 42)
    table.keys("Escape")
    table.tap((8, 42), off=34)
    assert "Open water" in table.words("orders")


def test_a_piece_is_a_ghost_that_turns_and_shows_its_wind_until_it_is_confirmed(table, pond):
    table, before = table(pond), digest(pond.match)
    table.tap((4, 39))
    assert all(
        word in table.words("orders")
        for word in ("ATTACK", "SHIELD", "FACTORY", "RITES", "FAVOR", "DESTROY", "PATHWAYS", "1000")
    )
    table.keys("1")
    assert list(table.game.planner.ghost.cells) == line((4, 39), (4, 37))
    assert "TAILWIND" in table.words("ghost") and "CONFIRM ×1.31" in table.words("ghost")
    table.keys("R")
    assert list(table.game.planner.ghost.cells) == line((4, 39), (6, 39))
    assert "FAIR WIND" in table.words("ghost")
    table.tap((5, 39))
    assert list(table.game.planner.ghost.cells) == line((4, 39), (2, 39))
    table.tap((4, 36))
    assert digest(pond.match) == before
    table.keys("Return")
    assert list(pond.us.roads) == line((4, 39), (4, 37)) and pond.us.favor == 997


def test_a_piece_that_cannot_point_where_it_is_told_says_so(table, pond):
    table = table(pond)
    table.tap((4, 39))
    table.keys("1")
    table.tap((4, 36))
    assert "does not fit" not in table.words("ghost") and "headwind back" in table.words("ghost")
    table.tap((4, 42))
    assert "does not fit that way" in table.words("ghost")


@pytest.mark.parametrize(("column", "blocks"), [(8, True), (9, True), (10, False)])
def test_a_tower_that_would_block_a_road_is_warned_of(table, pond, column, blocks):
    pond.road((8, 42), (10, 42))
    table = table(pond)
    table.tap((column, 42))
    table.click("Vane")
    assert ("blocks the road" in table.words("ghost")) == blocks


def test_the_ticker_tells_of_a_hauler_that_is_cut_off(table, pond):
    pond.road((8, 42), (12, 42))
    pond.until(lambda: any(vessel.task == "loading" for vessel in pond.us.vessels))
    pond.build("mast", (8, 42))
    table = table(pond)
    table.keys("Space")
    for _ in range(30):
        table.seat.session.advance(0.1)
    assert "hauler is cut off" in table.words("ticker")


def test_the_ending_leaves_out_the_time_spent_in_the_tutorial(table, pond):
    pond.run(70)
    pond.match.tide.waited = pond.match.now - 5 * 65
    pond.match.outcome = Outcome(1, "temple")
    table = table(pond)
    for _ in range(20):
        table.seat.session.advance(0.25)
    assert "after 1:05" in table.words("ending")


def test_the_menu_leaves_the_wave_chip_on_show(table, pond):
    table = table(pond)
    for y in range(100, 700, 50):
        table.game.planner.open(at(8, 42), complex(640, y))
        table.game.planner.refresh()
        assert {"orders", "wave"} <= table.panels().keys()


def test_escape_cancels_before_it_pauses(table, pond):
    table = table(pond)
    table.tap((4, 39))
    table.keys("2", "Escape")
    assert not {"ghost", "orders", "menu"} & table.panels().keys()
    table.keys("Escape")
    assert "PAUSED" in table.words("menu")


def test_refusals_say_why_and_cost_nothing(table, pond):
    pond.us.supply = 25
    table, before = table(pond), digest(pond.match)
    table.tap((6, 41))
    assert "Takes 60%" in table.words("orders") and "Moors 3" in table.words("orders")
    for label, reason in (
        ("Battery", "costs 35 Supply"),
        ("Piece 1", "gold ring"),
        ("Salvage", "Nothing"),
    ):
        table.click(label)
        assert reason in table.words("orders")
    assert digest(pond.match) == before


def test_a_weapon_moves_between_lit_sites_and_is_aimed_before_it_is_paid_for(table, pond):
    table = table(pond)
    table.tap((6, 41))
    table.click("Battery")
    table.tap((3, 41))
    table.tap((0, 41))
    table.click("TURN", "CONFIRM")
    assert pond.us.structures[at(3, 41)].facing == 5 and pond.us.supply == 965
    table.tap((3, 41))
    table.click("Aim", "CONFIRM")
    assert pond.us.structures[at(3, 41)].facing == 6


def test_the_yard_has_its_dialog_and_a_hauler_tells_its_state(table, pond):
    table = table(pond)
    table.tap((3, 44))
    table.click("Hauler", "Hydrogen refit")
    assert "2 of 3 moorings" in table.words("yard") and pond.us.hydrogen and pond.us.supply == 925
    table.click("Close")
    pose = table.game.view.state.fleet[pond.vessel("hauler").id].after
    place = pose.at + pond.match.tilemap.frame.corner
    table.tap((place.real, place.imag), height=pose.height + 0.55)
    assert "nothing worth fetching" in table.words("vessel")


def test_the_hand_can_be_discarded_from_and_a_road_unbound_end_by_end(table, pond):
    pond.road((4, 39), (4, 37))
    table, kept = table(pond), pond.us.hand.copy()
    table.tap((4, 37))
    table.click("Discard", "Piece 2")
    assert pond.us.hand == [kept[0], "arm", kept[2]]
    table.click("Unbind", "Unbind", "Unbind")
    assert not pond.us.roads


def test_a_lane_says_whether_it_is_still_connected(table, pond):
    pond.road((8, 41), (11, 41), (11, 23))
    pond.road((21, 7), (18, 7), (18, 21), (9, 21), side=pond.him)
    pond.build("mast", (18, 12), side=pond.him)
    table = table(pond, look_at=(11, 21))
    table.tap((10, 21))
    assert "connected to his temples" in table.words("orders")
    pond.do(Salvage(at(18, 12)), pond.him)
    table.game.planner.refresh()
    assert "cut off from his temples" in table.words("orders")


def test_the_keys_alone_can_work_the_menu(table, pond):
    table = table(pond, look_at=(6, 41))
    table.keys("Return", "Right", "Return", "Return")
    assert pond.us.structures[at(6, 41)].kind == "vane"


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (360, 640), (640, 360), (1280, 720)])
def test_everything_fits_and_nothing_overlaps(table, pond, size):
    pond.road((4, 39), (4, 37))
    pond.match.tide.next_at = pond.match.now + 20
    table = table(pond, size, look_at=(4, 38))

    def check(name):
        rects = [panel["rect"] for panel in table.panels().values()]
        assert name in table.panels()
        for n, (x, y, wide, tall) in enumerate(rects):
            assert 0 <= x <= size[0] - wide and 0 <= y <= size[1] - tall
            assert not any(
                x < a + w and a < x + wide and y < b + h and b < y + tall
                for a, b, w, h in rects[:n]
            )

    check("omen")
    table.tap((4, 36))
    check("orders")
    table.click("Battery")
    check("ghost")
    pond.match.outcome = Outcome(0, "verdict")
    check("ending")


@pytest.mark.parametrize(("winner", "word"), [(0, "VICTORY"), (1, "DEFEAT")])
def test_a_great_temples_fall_reaches_its_screen(table, pond, winner, word):
    table = table(pond)
    pond.match.sides[1 - winner].structures[pond.match.tilemap.centres[1 - winner]].health = 0
    table.keys("Space")
    table.seat.wait(5)
    assert word in table.words("ending") and "DEFY" not in table.words("ending")


def test_the_verdict_shows_every_term_and_can_be_defied(table):
    table = table(pond := Pond(verdict_seconds=0.2))
    table.keys("Space")
    table.seat.wait(4)
    for words in (
        "DEFEAT",
        "takes a tie",
        "100% → 100.0",
        "2000 → 100.0",
        "Vessels",
        "Road",
        "Islands",
    ):
        assert words in table.words("ending")
    table.click("DEFY ZEUS")
    table.seat.session.advance(0.25)
    assert not pond.match.outcome and "Zeus defied" in table.words("wave")


@pytest.mark.parametrize(
    ("fingers", "changed"),
    [
        ({"left_mouse": (600 + 300j, 500 + 400j)}, {"x", "y"}),
        ({"one": (600 + 300j, 500 + 400j)}, {"x", "y"}),
        ({"right_mouse": (600 + 300j, 700 + 300j)}, {"heading"}),
        ({"right_mouse": (600 + 300j, 600 + 400j)}, {"tilt"}),
        ({"one": (590 + 360j, 540 + 360j), "two": (690 + 360j, 740 + 360j)}, {"distance"}),
        ({"one": (540 + 360j, 542 + 340j), "two": (740 + 360j, 738 + 380j)}, {"heading"}),
        (
            {name: (x + 300j, x + 400j) for name, x in (("a", 500), ("b", 600), ("c", 700))},
            {"tilt"},
        ),
    ],
)
def test_each_camera_gesture_does_one_thing_and_opens_no_menu(table, pond, fingers, changed):
    table = table(pond)
    before = table.game.state()["camera"]
    table.drag(**fingers)
    after = table.game.state()["camera"]
    assert {
        key for key in before.keys() - {"pixel"} if abs(after[key] - before[key]) > 0.6
    } == changed
    assert "orders" not in table.panels()


def test_a_warning_eases_the_view_out_and_back_and_leaves_the_players_zoom(table, pond):
    pond.match.tide.next_at = 41
    table = table(pond)
    orbit, pulls = table.game.view.state.orbit, []
    distance = orbit.distance
    table.keys("Space")
    for _ in range(45):
        table.seat.session.advance(0.2)
        pulls.append(orbit.pull)
    assert max(pulls) == pytest.approx(1.08) and pulls[-1] == 1 and orbit.distance == distance
    assert "2 craft approach" in table.words("wave")


def test_a_button_acts_on_release_and_sliding_off_it_does_nothing(table, pond):
    table = table(pond)
    table.tap((4, 39))
    x, y, _, _ = next(
        b["rect"] for b in table.panels()["orders"]["buttons"] if b["label"] == "Reroll"
    )
    table.drag(left_mouse=(complex(x + 9, y + 9), complex(x + 9, y - 200)))
    assert pond.us.favor == 1000
    table.click("Reroll")
    assert pond.us.favor == 998


def test_a_busy_priest_is_called_away_only_once_that_is_confirmed(table, pond):
    pond.road((5, 39), (5, 35))
    pond.road((8, 42), (12, 42))
    table, priest = table(pond), pond.vessel("priest")
    table.tap((5, 33))
    table.click("Temple")
    assert priest.island == 2 and "sets out" in table.words("ticker")
    table.tap((14, 42))
    table.click("Temple")
    assert priest.island == 2 and "away" in table.words("ghost")
    table.click("CONFIRM")
    assert priest.island == 3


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


def test_the_second_side_is_told_in_its_own_words(sit, pond):
    pond.road((4, 39), (4, 37))
    game = AeolusGame(pond.match, guise="sea")
    seat = sit(Screen(game), size=(1280, 720))
    game.planner.open(at(4, 38), 600 + 600j)
    game.planner.refresh()
    assert "Your sea lane" in seat.words("orders") and "Trireme" in seat.words("orders")
    assert "Aeolus is" in seat.words("wave")


def test_the_wheel_zooms_on_what_is_under_the_pointer(table, pond):
    table = table(pond, look_at=(14, 24))
    before, distance = table.pixel((18, 22), height=0), table.game.view.state.orbit.distance
    table.router.mouse_moved(before.real, before.imag)
    table.router.wheel(4)
    for _ in range(10):
        table.seat.session.advance(0.1)
    assert table.game.view.state.orbit.distance < 0.7 * distance
    assert abs(table.pixel((18, 22), height=0) - before) < 2
