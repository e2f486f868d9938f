"""An expedition's rules, its screens and its save."""

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.app.conftest import sit  # noqa: F401
from tests.games.reef.view.test_look import SIZES, assert_tidy
from tests.helpers import SAMPLES
from tidegrid.catalog import entries
from tidegrid.cli import main
from tidegrid.core.errors import TidegridError
from tidegrid.games.reef import DIFFICULTIES
from tidegrid.games.reef.expedition_game import ExpeditionGame
from tidegrid.games.reef.files.expedition import EXPEDITION, SavedExpedition, dump
from tidegrid.games.reef.launch import Lobby, first_battle, first_expedition
from tidegrid.games.reef.sim.army.muster import PRESETS
from tidegrid.games.reef.sim.army.sheets import TIERS, Tier, strength
from tidegrid.games.reef.sim.battle import Outcome, Record, State
from tidegrid.games.reef.sim.expedition.campaign import (
    conclude,
    next_battle,
    offers,
    reinforce,
    set_out,
)
from tidegrid.games.reef.sim.expedition.state import BATTLES, Phase
from tidegrid.games.reef.survey import play_out
from tidegrid.input.controls import RIGHT_MOUSE
from tidegrid.storage.archive import pack, read_archive
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.save_folder import MOST_REPLACED
from tidegrid.storage.saves import SaveSlot


def won(expedition, deeds=None, lost=0):
    """After a victory in which each formation did and lost the same."""
    _, battle = next_battle(expedition)
    for own in battle.standing(0):
        own.record, own.count = deeds or Record(), own.count - min(lost, own.count - 1)
    battle.outcome = Outcome.COURT
    return conclude(expedition, battle)


def at_the_last_camp():
    expedition = set_out("1", "normal")
    for _ in range(BATTLES - 2):
        expedition = won(expedition, Record(30, 2, 2, 2), lost=2)
        expedition = reinforce(expedition, offers(expedition)[0])
    return won(expedition, Record(30, 2, 2, 2), lost=2)


def end(game, loser):
    """Every formation of one side loses its nerve."""
    for formation in game.battle.standing(loser):
        formation.pressure = 999
    game.run(2)


def test_survivors_carry_their_name_losses_and_record_into_the_next_battle():
    first = set_out("1", "normal")
    second = won(first, Record(kills=3), lost=10)
    _, battle = next_battle(second)
    assert [f.sheet.name for f in battle.standing(0)] == [each.name for each in first.roster]
    assert [f.count for f in battle.standing(0)] == [35, 35, 35, 19, 19]  # half recover
    assert won(second, Record(kills=4)).roster[0].record.kills == 7
    assert battle.field != next_battle(first)[1].field


@pytest.mark.parametrize(
    ("deeds", "trait"),
    [(Record(0, 0, 6, 0), "Crashing"), (Record(0, 6, 0, 0), "Swift"), (Record(48), "Keen")],
)
def test_a_formation_earns_a_tier_and_the_trait_of_what_it_did(deeds, trait):
    start = set_out("1", "normal")
    risen = won(start, deeds).roster[0]
    assert (risen.tier, risen.traits) == (Tier.UNCOMMON, (trait,)) and trait in risen.news
    assert strength(risen.sheet) > strength(start.roster[0].sheet)
    assert won(start).roster[0].tier is Tier.COMMON


def test_each_tier_has_its_number_of_distinct_traits():
    roster = at_the_last_camp().roster
    assert all(len(set(each.traits)) == TIERS[each.tier][0] for each in roster)
    assert roster[0].tier is Tier.LEGENDARY and len({each.name for each in roster}) == len(roster)


def test_a_formation_that_is_wiped_out_stays_on_the_roll_and_off_the_field():
    expedition = set_out("1", "easy")
    _, battle = next_battle(expedition)
    battle.formations[1].count, battle.formations[1].state = 0, State.GONE
    battle.outcome = Outcome.COURT
    after = conclude(expedition, battle)
    refilled = reinforce(after, offers(after)[0]._replace(recruit=None))
    assert len(refilled.roster) == 5 and len(next_battle(refilled)[1].standing(0)) == 4


def test_the_enemy_grows_with_each_battle_and_each_difficulty():
    def tide(difficulty, victories):
        _, battle = next_battle(replace(set_out("5", difficulty), won=victories))
        return sum(strength(formation.sheet) for formation in battle.standing(1))

    for strengths in (
        [tide("normal", n) for n in range(BATTLES)],
        [tide(d, 3) for d in DIFFICULTIES],
    ):
        assert strengths == sorted(set(strengths))


def test_the_first_five_battles_are_on_five_kinds_of_ground():
    battles = (next_battle(replace(set_out("2", "easy"), won=n))[1] for n in range(5))
    assert len({battle.field.ground.name.split()[-1] for battle in battles}) == 5


def test_attacking_head_on_does_not_get_far():
    assert play_out("normal", "head-on", "1").phase is Phase.LOST


@pytest.mark.parametrize("phase", [Phase.CAMP, Phase.LOST])
def test_the_camp_and_the_roll_of_honour_fit_every_window(phase):
    game = ExpeditionGame(SavedExpedition(replace(at_the_last_camp(), phase=phase)))
    for size in SIZES:
        (panel,) = assert_tidy(game, size).values()
        assert len(panel["buttons"]) == (3 if phase is Phase.CAMP else 2)


def test_it_resumes_from_every_stage_and_a_defeat_cannot_be_taken_back(sit):  # noqa: F811
    def relaunched(seat):
        left = seat.session.game.save()
        seat.session.close()
        seat = sit(first_expedition(), size=(1024, 640))
        assert seat.session.game.save().header == left.header
        return seat

    seat = sit(first_expedition("7", "hard"), size=(1024, 640))
    game = seat.session.game
    seat.click(game.battle.formations[0].sheet.name)
    seat.press_at(*game.view.locate(-60 - 40j)["pixel"], RIGHT_MOUSE)
    assert abs(game.battle.formations[0].anchor - (-60 - 40j)) < 1 and not game.started
    seat.press_at(*game.view.locate(0j)["pixel"], RIGHT_MOUSE)
    assert "outside your own ground" in seat.words("objective") and not game.started
    (seat := relaunched(seat)).click("Begin")
    seat.wait(1)
    seat = relaunched(seat)
    assert seat.session.game.battle.steps and "begin" not in seat.panels()
    end(seat.session.game, loser=1)
    (seat := relaunched(seat)).click(seat.panels()["camp"]["buttons"][1]["label"])
    assert len(seat.session.game.battle.standing(0)) == 6
    end((seat := relaunched(seat)).session.game, loser=0)
    seat.wait(6)
    seat.click("Roll of honour")
    assert "1 of 7 battles won, on hard" in seat.words("roll of honour")
    seat.session.close()
    (seat := sit(first_expedition(), size=(1024, 640))).click("New expedition", "Easy")
    assert seat.session.game.expedition.won == 0


def saved_at(expedition, window):
    """Saves it as another window would."""
    slot = SaveSlot(saves_folder() / "reef-expedition", window=window)
    slot.load(EXPEDITION)
    slot.write(dump(SavedExpedition(expedition)))
    slot.release()
    return slot.folder


def victories_in(folder):
    return [read_archive(path, EXPEDITION).expedition.won for path in folder.glob("*.npz")]


def test_looking_at_the_expedition_page_leaves_another_windows_progress(sit):  # noqa: F811
    seat = sit(first_expedition("1"))
    seat.session.writer.flush()
    folder = saved_at(at_the_last_camp(), window="other")
    seat.click("New battle", "Expedition")
    assert "Go on with it" in seat.words("menu")
    seat.click("Go on with it", "Begin")
    seat.wait(1)
    seat.session.close()
    assert BATTLES - 1 in victories_in(folder)


def test_with_nowhere_to_save_it_goes_on_and_asks_only_before_a_real_loss(sit):  # noqa: F811
    saves_folder().mkdir(parents=True, exist_ok=True)
    (saves_folder() / "reef-expedition").write_text("in the way")
    seat = sit(first_expedition("1"))
    end(seat.session.game, loser=1)
    seat.wait(6)
    seat.click("March on")
    seat.click(seat.panels()["camp"]["buttons"][0]["label"], "New battle", "Expedition", "Easy")
    assert "at battle 2 of 7" in seat.words("menu")
    seat.click("Give it up, and set out")
    assert "will be lost" in seat.words("menu")


def test_lost_expeditions_make_room_before_one_that_can_be_played():
    lobby, far = Lobby(), replace(at_the_last_camp(), phase=Phase.LOST)
    for expedition in (*[far] * MOST_REPLACED, won(set_out("1", "easy")), far, far):
        lobby.saved_expedition()
        lobby.expedition_slot.write(dump(SavedExpedition(expedition)))
        lobby.expedition_slot.give_up()
    lobby.expedition_slot.release()
    assert 1 in (kept := victories_in(lobby.expedition_slot.folder)) and len(kept) == MOST_REPLACED


def test_classic_from_an_expedition_is_on_the_reef_pass_with_its_lesson(sit):  # noqa: F811
    (seat := sit(first_expedition("1"))).click("New battle", "Classic")
    assert seat.session.game.state()["hint"]


def test_the_first_camp_offers_a_type_that_is_lacking():
    for seed in map(str, range(12)):
        camp = won(set_out(seed, "normal"))
        kinds = {offer.recruit.kind for offer in offers(camp) if offer.recruit}
        assert kinds - {veteran.kind for veteran in camp.roster}


def test_another_expedition_asks_first_and_keeps_the_one_given_up(sit):  # noqa: F811
    sit(first_expedition("7")).session.close()
    seat = sit(first_expedition("8"))
    assert seat.session.game.expedition.seed == "7"
    seat.click("Give it up, and set out")
    assert seat.session.game.expedition.seed == "8"
    seat.click("Menu", "Other saves", "Expedition on normal, at battle 1 of 7", "Open")
    assert seat.session.game.expedition.seed == "7"


def test_a_battle_and_an_expedition_are_kept_side_by_side(sit):  # noqa: F811
    seat = sit(first_battle(PRESETS["horde"]))
    seat.keys("Space")
    seat.wait(1)
    seat.click("New battle", "Expedition", "Easy", "New battle", "Monsters")
    assert "replaces your Horde battle" in seat.words("menu")
    seat.click("Give it up, and start Monsters", "New battle", "Expedition", "Go on with it")
    assert seat.session.game.expedition.difficulty == "easy"


def test_the_menu_leads_back_to_an_unfinished_expedition_in_a_later_run(sit):  # noqa: F811
    assert not isinstance(entries(False)["reef"].open().game, ExpeditionGame)
    sit(first_expedition("7")).session.close()
    assert entries(False)["reef"].open().game.expedition.seed == "7"
    assert not isinstance(first_battle().game, ExpeditionGame)


def test_once_classic_is_won_its_lesson_stops_and_the_expedition_is_offered(sit):  # noqa: F811
    seat = sit(first_battle())
    assert seat.session.game.state()["hint"] and "begin" not in seat.panels()
    end(seat.session.game, loser=1)
    seat.wait(2)
    assert "report" not in seat.panels()  # the rout is watched first
    seat.wait(4)
    seat.click("Expedition")
    assert "Seven battles" in seat.words("menu")
    seat.session.close()
    seat = sit(first_battle())
    assert not seat.session.game.state()["hint"] and "begin" in seat.panels()


@pytest.mark.parametrize(
    "change", [{"won": 7}, {"phase": "camp"}, {"roster": []}, {"difficulty": "brutal"}], ids=str
)
def test_a_save_that_does_not_add_up_is_refused(change, tmp_path):
    archive = dump(read_archive(SAMPLES / "reef-expedition-1.npz", EXPEDITION))
    archive.header.facts.update(change)
    (path := tmp_path / "save.npz").write_bytes(pack(archive))
    with pytest.raises(TidegridError, match="damaged"):
        read_archive(path, EXPEDITION)


@pytest.mark.parametrize(
    ("args", "says"),
    [("--difficulty hard", "with --expedition"), ("--expedition --demo", "does not take --demo")],
)
def test_options_that_would_be_ignored_are_refused(args, says):
    result = CliRunner().invoke(main, ["reef", *args.split()])
    assert result.exit_code == 2 and says in result.stderr
