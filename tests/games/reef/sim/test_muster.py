import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tidegrid.core.errors import TidegridError
from tidegrid.games.reef import PRESET_NAMES
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import PRESETS, Entry, Muster, totals
from tidegrid.games.reef.sim.army.muster_file import read_muster
from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.deploy import deploy

CLEAN = """[[court]]
type = "Reef Guard"
count = 2
size = 90
rarity = "Rare"
seed = "7"

[[tide]]
type = "Rays"
"""
shoals = st.lists(
    st.builds(
        Entry,
        st.sampled_from(Kind),
        st.integers(1, 5),
        st.sampled_from([1, 2, 7, 40, 500]),
        seed=st.none(),
    ),
    min_size=1,
    max_size=4,
).map(tuple)


def read(text, folder):
    (path := folder / "muster.toml").write_bytes(text.encode())
    return read_muster(path)


def test_the_presets_field_what_they_promise():
    assert tuple(PRESETS) == PRESET_NAMES
    strengths = {
        name: [totals(shoal) for shoal in muster.shoals] for name, muster in PRESETS.items()
    }
    assert strengths["classic"] == [(208, 6), (224, 6)]
    assert strengths["horde"][1] == (168, 4)
    assert strengths["shoalstorm"] == [(5000, 20)] * 2
    classic = deploy(PRESETS["classic"], "any")
    assert np.bincount(classic.side).tolist() == [208, 224] and classic.field.corner == 100 + 70j
    assert {(f.sheet.tier, f.sheet.traits) for f in classic.formations} == {(Tier.COMMON, ())}


@settings(max_examples=25)
@given(shoals, shoals)
def test_any_muster_fits_its_field_with_nobody_on_top_of_another(court, tide):
    battle = deploy(Muster((court, tide)), "1")
    at, corner = battle.bodies.position, battle.field.corner
    assert (abs(at.real) < corner.real).all() and (abs(at.imag) < corner.imag).all()
    assert [f.count for f in battle.formations] == [
        e.bodies for e in court + tide for _ in range(e.formations)
    ]
    for one, other in itertools.combinations(battle.formations, 2):
        way = one.anchor - other.anchor
        assert (
            abs(way.real) > one.half_width + other.half_width
            or abs(way.imag) > one.half_depth + other.half_depth
        )
        assert one.sheet.name != other.sheet.name


@pytest.mark.parametrize(
    "save",
    [
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: (
            text.replace("Reef Guard", "guards").replace("Rays", " ray").replace('"7"', "7")
        ),
        lambda text: text.replace("[[tide]]", "[tide]"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(save, tmp_path):
    wanted = Muster(((Entry(Kind.GUARD, 2, 90, Tier.RARE, "7"),), (Entry(Kind.RAYS),)))
    assert read(save(CLEAN), tmp_path) == read(CLEAN, tmp_path) == wanted


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (
            "Rays",
            "Sharks",
            r"\[\[tide\]\] entry 1: type cannot be 'Sharks'; use Reef Guard, Urchins",
        ),
        ('type = "Rays"', "", "type is missing"),
        ("count = 2", "count = 21", r"\[\[court\]\] entry 1: count must be from 1 to 20"),
        ("size = 90", "size = 0", "size must be from 1 to 500"),
        ("size = 90", "size = 1.5", "size must be a whole number"),
        ("Rare", "Mythic", "use Common, Uncommon"),
        ("size", "bodys", "unknown key 'bodys'; use type, count"),
        ("[[tide]]", "[[court]]", "Abyssal Tide has no formations. A side takes 1 to 20"),
        ("[[tide]]", '[[tide]]\ntype = "rays"\ncount = 20\n[[tide]]', "has 21 formations"),
        ("[[tide]]", "[[enemy]]", "unknown table 'enemy'; use court, tide"),
        ('"Rays"', "Rays", "not valid TOML"),
        ("\n\n", "\n" * 40_000, "limit of 32 KiB"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_wrong_muster_names_the_entry_and_what_is_allowed(old, new, says, tmp_path):
    with pytest.raises(TidegridError, match=f"muster.toml.*{says}"):
        read(CLEAN.replace(old, new), tmp_path)
