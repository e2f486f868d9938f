import random

import pytest

from tests.games.aeolus.pond import Pond, at, line
from tidegrid.app.screens import Screen
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.launch import Lobby
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL
from tidegrid.games.aeolus.sim.commands import Salvage
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.state import Outcome, Sighting
from tidegrid.ui.display import Rect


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
    table.keys("1")
    assert list(table.game.planner.ghost.cells) == line((4, 39), (4, 37))
    assert "out TAILWIND" in table.words("ghost") and "back HEADWIND" in table.words("ghost")
    table.keys("R")
    assert list(table.game.planner.ghost.cells) == line((4, 39), (6, 39))
    assert "FAIR WIND" in table.words("ghost")
    table.tap((5, 39))
    assert list(table.game.planner.ghost.cells) == line((4, 39), (2, 39))
    table.tap((4, 36))
    table.tap((14, 36))
    assert digest(pond.match) == before and "gold ring" in table.words("ghost")
    table.keys("Return")
    assert list(pond.us.roads) == line((4, 39), (4, 37))
    assert pond.us.favor == 1000 - pond.match.rules.piece_price


def test_a_piece_follows_the_mouse_from_socket_to_socket_and_a_click_lays_it(table, pond):
    table = table(pond)
    table.hover((4, 39))
    table.keys("1")
    table.hover((8, 42))
    table.hover((10, 42))
    assert list(table.game.planner.ghost.cells) == line((8, 42), (10, 42))
    table.tap((10, 42))
    assert list(pond.us.roads) == line((8, 42), (10, 42))


@pytest.mark.parametrize(
    ("place", "offered"),
    [
        ((10, 46), "Tailwind"),
        ((4, 39), "Draw, Piece 1, Piece 2, Piece 3, Reroll, Tailwind"),
        ((6, 43), "Vane, Battery, Pylon, Mast, Yard, Wall, Tailwind"),
        ((9, 42), "Vane, Battery, Pylon, Mast, Wall, Tailwind"),
        ((14, 42), "Temple, Tailwind"),
    ],
)
def test_the_menu_offers_only_what_is_valid_there(table, pond, place, offered):
    pond.road((8, 42), (12, 42))
    table = table(pond)
    table.game.planner.open(at(*place), 600 + 400j)
    table.game.planner.refresh()
    labels = [button["label"] for button in table.panels()["orders"]["buttons"]]
    assert ", ".join(labels[1:]).replace("Reroll, Wall", "Reroll") == offered


def test_a_button_that_is_used_up_keeps_its_place(table, pond):
    table = table(pond)
    table.tap((3, 44))
    before = table.seat.rect("Refit")
    table.click(*["Hauler"] * pond.match.rules.moorings)
    assert "Every mooring is taken" in table.words("yard") and table.seat.rect("Refit") == before


def test_a_piece_that_cannot_point_where_it_is_told_says_so(table, pond):
    table = table(pond)
    table.tap((4, 39))
    table.keys("1")
    table.tap((4, 36))
    assert "does not fit" not in table.words("ghost")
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
    pond.us.supply = (price := pond.match.rules.specs["battery"].price) - 1
    table, before = table(pond), digest(pond.match)
    table.tap((6, 41))
    table.router.mouse_moved(*table.seat.middle("Pylon"))
    assert f"Takes {pond.match.rules.shield_share:.0%}" in table.words("orders")
    table.click("Battery")
    assert f"costs {price} Supply" in table.words("orders")
    table.keys("1")
    assert "gold ring" in table.words("orders") and digest(pond.match) == before


def test_a_tower_stays_in_hand_and_is_aimed_by_dragging(table, pond):
    table, standing = table(pond, look_at=(5, 43)), pond.us.structures
    table.tap((6, 41))
    table.click("Battery", "CONFIRM")
    table.tap((3, 41))
    table.tap((10, 38))
    assert "Battery" in table.words("ghost") and len(standing) == 5
    table.stroke((6, 43), (6, 46))
    table.click("Pylon", "CONFIRM", "Wall", "CONFIRM")
    assert [standing[at(*place)].facing for place in ((6, 41), (3, 41), (6, 43))] == [7, 7, 2]
    assert len(standing) == 7 and "wall" in pond.us.powers and "ghost" not in table.panels()
    table.stroke((3, 41), (0, 41))
    assert standing[at(3, 41)].facing == 4
    table.tap((3, 41))
    table.click("Aim", "CONFIRM")
    assert standing[at(3, 41)].facing == 5


def test_a_finger_sees_what_would_fall_with_a_tower_before_it_is_built(table, pond):
    pond.road((8, 41), (11, 41), (11, 36))
    pond.build("mast", (11, 35))
    table = table(pond)
    table.tap((6, 41))
    table.click("Vane")
    table.tap((11, 40))
    assert "cuts off 5 tiles of road and 1 tower" in table.words("ghost")
    shaded = max(table.game.view.state.plan.marks[-2:], key=len)
    assert len(shaded) == 5 and at(11, 40) not in pond.us.structures
    table.tap((11, 40))
    assert at(11, 40) in pond.us.structures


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


def test_the_hud_tells_of_income_the_next_wave_the_score_and_his_temple(table, pond):
    pond.road((8, 42), (12, 42))
    pond.us.seen_structures[at(24, 5)] = Sighting("great temple", 0, 1, True)
    table, favor = table(pond), 60 * pond.match.rules.great_favor
    assert f"+{favor:.0f}/min" in table.words("purse") and "His temple 1%" in table.words("purse")
    assert "skiff" in table.words("wave") and "lead" in table.words("goal")
    estimate, before = income(pond.match).supply, pond.us.supply
    pond.run(200)
    assert pond.us.supply - before == pytest.approx(200 * estimate, rel=0.2)


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
def test_the_arrow_to_his_temple_is_never_covered_and_leads_there(table, pond, size):
    pond.match.tide.next_at = pond.match.now + 20
    table = table(pond, size)
    for heading in range(0, 360, 20):
        table.game.view.state.orbit.heading = heading
        sign = Rect(*table.seat.session.lay_out().describe()["marks"]["His temple"])
        assert not any(sign.overlaps(Rect(*each["rect"])) for each in table.panels().values())
    table.seat.press_at(sign.x + 5, sign.y + 5)
    assert table.game.state()["camera"]["y"] == 5


def test_escape_on_the_title_pauses_nothing(sit):
    seat = sit(Lobby().title())
    seat.panels()
    seat.keys("Escape")
    assert "MENU" in seat.words("menu") and "PAUSED" not in seat.words("menu")


def test_the_yard_has_its_dialog_and_a_hauler_tells_its_state(table, pond):
    table = table(pond)
    table.tap((3, 44))
    table.click("Hauler", "Refit")
    assert f"2 of {pond.match.rules.moorings} moorings" in table.words("yard") and pond.us.hydrogen
    table.click("Close")
    pose = table.game.view.state.fleet[pond.vessel("hauler").id].after
    place = pose.at + pond.match.tilemap.frame.corner
    table.tap((place.real, place.imag), height=pose.height + 0.55)
    assert "nothing worth fetching" in table.words("vessel")


def test_the_hand_can_be_discarded_from_and_a_road_unbound_end_by_end(table, pond):
    pond.road((4, 39), (4, 37))
    table, kept = table(pond), pond.us.hand.copy()
    table.tap((4, 37))
    table.click("Piece 2", "Discard", "Cancel")
    assert pond.us.hand == [kept[0], "arm", kept[2]]
    table.tap((4, 37))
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
    assert pond.us.structures[at(6, 41)].kind == "battery"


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

    check("wave")
    assert "Who ropes" in table.words("wave")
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
        f"2000 → {2000 * pond.match.rules.score_wealth:.1f}",
        "Vessels",
        "Road",
        "Islands",
    ):
        assert words in table.words("ending")
    table.click("DEFY ZEUS")
    table.seat.session.advance(0.25)
    assert not pond.match.outcome and "Zeus defied" in table.words("goal")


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
    table = table(pond, look_at=(16, 26))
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
    assert pond.us.favor == 1000 - pond.match.rules.reroll_price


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
    assert "Your sea lane" in seat.words("orders") and "Current" in seat.words("orders")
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


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
def test_random_input_in_a_fight_breaks_nothing(table, size):
    dice, pond = random.Random(size[0]), Pond(match=new_match(generate_map("3")))
    table = table(pond, size)
    table.game.runner.strategy = TRIAL
    table.game.runner.skip(90)
    table.game.runner.strategy, table.game.pace.paused, router = None, False, table.router
    keys = [*"123456789RF", "Return", "Backspace", "Left", "Right"]
    for _ in range(150):
        pond.us.supply, pond.us.favor = max(pond.us.supply, 40), max(pond.us.favor, 6)
        state, pointer = table.game.state(), dice.choice(["left mouse", "finger", "thumb"])
        marked = [each["pixel"] for each in (*state["sockets"], *state["structures"])]
        panels = [
            each for name, each in table.panels().items() if name not in ("menu button", "ending")
        ]
        buttons = [button["rect"][:2] for each in panels for button in each["buttons"]]
        x, y = dice.choice([*marked, *buttons, [dice.uniform(0, side) for side in size]])
        x, y = min(max(x + 3, 0), size[0] - 90), min(max(y + 3, 0), size[1])
        if (act := dice.random()) < 0.25:
            table.keys(dice.choice(keys))
        elif act < 0.55:
            table.seat.press_at(x, y, pointer)
        else:
            dice.choice([router.pointer_down, router.pointer_moved, router.pointer_up])(
                pointer, x, y
            )
            router.mouse_moved(x, y)
        table.seat.session.advance(0.1)
    assert pond.us.supply >= 0 and pond.us.favor >= 0
