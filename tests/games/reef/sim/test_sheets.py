import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.reef.duels import NORTH, SOUTH, WEST, attack, head_on, run, set_up
from tidegrid.games.reef.sim.army.kinds import MATCHUP, STATS, Kind, exchange_rate, predator, prey
from tidegrid.games.reef.sim.army.sheets import TRAITS, Tier, make_sheet

GUARD, URCHINS, RAYS, NAUTILI, LEVIATHANS, DROWNED = Kind


def test_prey_and_predators():
    assert all(
        exchange_rate(*pair) > 1 for pair in ((GUARD, URCHINS), (URCHINS, RAYS), (RAYS, GUARD))
    )
    assert [prey(kind) for kind in Kind] == [URCHINS, NAUTILI, GUARD, GUARD, DROWNED, RAYS]
    assert [predator(kind) for kind in Kind] == [
        NAUTILI,
        GUARD,
        URCHINS,
        URCHINS,
        URCHINS,
        LEVIATHANS,
    ]
    assert max(Kind, key=MATCHUP[GUARD].get) is DROWNED


@given(st.text(max_size=6), st.sampled_from(Kind))
def test_a_seed_gives_one_sheet_with_its_tier_s_count_of_fitting_traits(seed, kind):
    sheets = [make_sheet(seed, kind, tier) for tier in Tier]
    assert sheets == [make_sheet(seed, kind, tier) for tier in Tier]
    assert [len(set(sheet.traits)) for sheet in sheets] == [0, 1, 2, 3, 3]
    for sheet, bonus in zip(sheets, (1, 1.04, 1.08, 1.12, 1.18), strict=True):
        assert sheet.stats.attack == pytest.approx(
            STATS[kind].attack * bonus * (1.12 if "Keen" in sheet.traits else 1)
        )
        assert kind is NAUTILI or "Tireless" not in sheet.traits
        assert kind is not DROWNED or not {"Steadfast", "Aloof"} & set(sheet.traits)


def test_each_tier_does_more_harm_than_the_one_below():
    def harm(tier):
        sheets = (make_sheet(str(seed), GUARD, tier) for seed in range(999))
        plain = next(
            s for s in sheets if set(s.traits) <= {"Steadfast", "Nimble", "Aloof", "Hardy"}
        )
        run(battle := head_on("1", plain, GUARD), 15)
        return battle.formations[1].killed * 10 + battle.formations[1].wounds

    harms = [harm(tier) for tier in Tier]
    assert harms == sorted(set(harms))


@pytest.mark.parametrize("trait", TRAITS)
def test_every_trait_changes_a_fight(trait):
    """The fight has a charge, a flank to wheel to, and a friend that routs."""

    def course(change):
        sheet = make_sheet("", NAUTILI)
        sheet = replace(sheet, stats=change(sheet.stats))
        friend = make_sheet("", GUARD, bodies=9)
        battle = set_up(
            "1",
            *((0, sheet, -30j, NORTH), (0, sheet, 40 - 9j, NORTH), (0, friend, -16 - 9j, NORTH)),
            *((1, GUARD, 0, SOUTH), (1, RAYS, 66 - 9j, WEST)),
        )
        attack(battle, 0, 3)
        attack(battle, 4, 1)
        run(battle, 4)
        battle.formations[2].pressure = 99
        run(battle, 7)
        return [(f.count, f.wounds, f.alarm, f.facing) for f in battle.formations]

    assert course(TRAITS[trait].apply) != course(lambda stats: stats) == course(lambda stats: stats)
