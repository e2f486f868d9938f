"""Whole battles: the lesson, sameness, saves and nonsense."""

import hashlib
import math
import random
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tests.games.reef.duels import SEEDS
from tests.games.reef.players import (
    attacks_head_on,
    follows_the_hint,
    play_classic,
    sends_everyone_at_the_middle,
)
from tests.helpers import SAMPLES
from tidegrid.core.errors import TidegridError
from tidegrid.games.reef.balance import automated
from tidegrid.games.reef.files.save import SAVE, Saved, dump
from tidegrid.games.reef.game import ReefGame
from tidegrid.games.reef.sim.army import kinds, sheets
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import PRESETS, Entry, Muster
from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import ALIVE, Happening, Outcome, State
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.bots.lesson import has_lesson
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.orders import Attack, Halt, Move, give
from tidegrid.games.reef.sim.step import step
from tidegrid.input.controls import Controls
from tidegrid.storage.archive import pack, read_archive

CLASSIC = PRESETS["classic"]


def digests(battle):
    """One for each field, so that a mismatch names its culprit."""
    arrays = {
        name: hashlib.sha256(array.tobytes()).hexdigest()
        for name, array in vars(battle.bodies).items()
    }
    return arrays | {"formations": to_builtins(battle.formations, enc_hook=str), "log": battle.log}


def reloaded(archive, folder):
    (path := folder / "save.npz").write_bytes(pack(archive))
    return read_archive(path, SAVE)


def test_following_the_hint_breaks_their_line_within_a_minute_and_wins():
    battles = [play_classic(follows_the_hint, seed) for seed in SEEDS]
    assert sum(battle.outcome is Outcome.COURT for battle in battles) >= 12
    for battle in battles:
        first, *others = [e for e in battle.log if e.what is Happening.BREAK and e.whom > 5]
        assert first.lost <= 6 and others[1].step < 60 * 20


@pytest.mark.parametrize("player", [attacks_head_on, sends_everyone_at_the_middle])
def test_attacking_head_on_loses(player):
    lost = (seed for seed in SEEDS if play_classic(player, seed).outcome is not Outcome.COURT)
    assert len(list(islice(lost, 13))) == 13  # so it wins at most 3 of 16


def test_against_a_player_the_tide_s_rays_hold_for_half_a_minute():
    moved = []
    play_classic(
        lambda _: None, "1", lambda b: b.formations[11].velocity and moved.append(b.seconds)
    )
    assert 30 <= moved[0] < 32


def test_every_game_speed_gives_the_same_battle():
    def at(speed):
        game, controls = ReefGame.mustered(CLASSIC, "1"), Controls(ReefGame.actions)
        give(game.battle, 0, Attack([4, 5], 10))
        game.pace.speed, game.pace.paused, game.started, seen = speed, False, True, {}
        while game.battle.steps < 700:
            game.advance(1 / 60, controls)
            if game.battle.steps >= 690:
                seen[game.battle.steps] = digests(game.battle) | {"log": list(game.battle.log)}
        return seen

    slow, fast = at(0.5), at(4)
    assert len(fast) > 3 and all(slow[step] == fast[step] for step in fast if step <= 700)


def test_what_classic_does_not_field_cannot_change_it(monkeypatch):
    before = digests(automated(CLASSIC, "1", 40))
    for kind in (Kind.NAUTILI, Kind.LEVIATHANS, Kind.DROWNED):
        monkeypatch.setitem(
            kinds.STATS, kind, replace(kinds.STATS[kind], spacing=5, reach=4, speed=9)
        )
        for other in Kind:
            monkeypatch.setitem(kinds.MATCHUP[kind], other, 7)
            monkeypatch.setitem(kinds.MATCHUP[other], kind, 0.1)
    monkeypatch.setitem(sheets.TIERS, Tier.RARE, (1, 9.0))
    monkeypatch.delitem(sheets.TRAITS, "Braced")
    assert digests(automated(CLASSIC, "1", 40)) == before


@pytest.mark.parametrize("seed", range(6))
def test_any_orders_leave_a_sound_battle_that_saves_with_the_same_future(seed, tmp_path):
    dice = random.Random(seed)

    def shoal():
        return tuple(
            Entry(dice.choice([*Kind]), 1, dice.choice([1, 2, 5, 30]), dice.choice([*Tier]))
            for _ in range(5)
        )

    def order():
        group, far = dice.sample(range(-2, 13), 4), dice.choice([40, 40, 1e9, math.inf, math.nan])
        place = complex(dice.uniform(-1, 1) * far, dice.uniform(-40, 40))
        move = Move(group, place, dice.choice([None, 0j, place]), dice.random() < 0.3)
        return dice.choice(
            [move, Attack(group, dice.randrange(-2, 13), dice.random() < 0.3), Halt(group[:1])]
        )

    muster = Muster((shoal(), shoal()))
    unbroken, resumed = (Saved(muster, deploy(muster, "1"), Commander(1)) for _ in range(2))
    while not unbroken.battle.outcome and unbroken.battle.seconds < 70:
        resumed, given = reloaded(dump(resumed), tmp_path), order()
        for _, battle, commander, _ in (unbroken, resumed):
            give(battle, 0, given)
            for _ in range(30):
                commander.command(battle)
                step(battle)
        battle = unbroken.battle
        assert digests(resumed.battle) == digests(battle)
        for formation in battle.formations:
            assert formation.count == np.count_nonzero(
                battle.bodies.fate[formation.bodies] == ALIVE
            )
            if formation.state is State.STANDING:
                assert abs(battle.field.clamp(formation.anchor) - formation.anchor) < 5
        assert sum(f.record.kills for f in battle.formations) == sum(
            f.killed for f in battle.formations
        )


def test_a_large_group_sent_at_one_of_a_line_takes_on_the_line():
    battle = deploy(CLASSIC, "1")
    give(battle, 0, Attack(range(4), 8))
    give(battle, 0, Attack([4, 5], 9))
    assert [f.target for f in battle.formations[:6]] == [7, 8, 9, 10, 9, 9]


def test_a_group_keeps_its_shape_and_the_pace_of_its_slowest():
    battle = deploy(CLASSIC, "1")
    guard, urchins = battle.formations[:2]
    give(battle, 0, Move([0, 1], -20 - 15j, 1))
    assert guard.legs[0].to - urchins.legs[0].to == pytest.approx(
        (guard.anchor - urchins.anchor) * -1j
    )
    for _ in range(100):
        step(battle)
    assert 0 < abs(guard.velocity) <= 1.8 + 1e-9


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("count", 3),
        ("foes", [40]),
        ("facing", [0, 0]),
        ("half_width", 0),
        ("first", 1),
        ("side", 1),
    ],
)
def test_a_save_that_does_not_add_up_is_refused(field, value, tmp_path):
    archive = dump(Saved(CLASSIC, deploy(CLASSIC, "1"), Commander(1)))
    archive.header.facts["formations"][0][field] = value
    with pytest.raises(TidegridError, match="damaged"):
        reloaded(archive, tmp_path)


def test_a_version_1_save_opens_and_fights_on():
    game = ReefGame(read_archive(SAMPLES / "reef-save-1.npz", SAVE))
    assert (game.battle.seconds, [f.count for f in game.battle.formations]) == (30, [11, 5, 9, 8])
    assert game.battle.formations[0].sheet.traits == ("Steadfast", "Keen")
    game.run(200)
    assert game.battle.steps > 600


def test_an_attacker_that_has_arrived_reaches_a_thinned_enemy():
    battle, commanders = deploy(PRESETS["monsters"], "1"), (Commander(0), Commander(1))
    parked = Counter()
    while not battle.outcome and battle.seconds < 150:
        for commander in commanders:
            commander.command(battle)
        step(battle)
        for f in battle.formations:
            waits = f.target is not None and not (f.state or f.touching or f.foes or f.velocity)
            near = waits and battle.formations[f.target].gap_to(f.anchor) < f.half_depth
            parked[f.id] = (parked[f.id] + 1) * near
        assert max(parked.values()) < 5 * 20


def test_the_lesson_goes_by_what_a_muster_holds_and_not_by_its_name():
    assert [name for name, muster in PRESETS.items() if has_lesson(muster)] == ["classic"]
    assert has_lesson(CLASSIC._replace(name="Renamed"))
    assert not has_lesson(CLASSIC._replace(shoals=PRESETS["horde"].shoals))
    assert not has_lesson(Muster(CLASSIC.shoals, CLASSIC.name))  # placed as a custom battle is


def test_a_saved_battle_of_classic_keeps_its_lesson(tmp_path):
    archive = dump(Saved(CLASSIC, deploy(CLASSIC, "1"), Commander(1)))
    assert has_lesson(reloaded(archive, tmp_path).muster)
