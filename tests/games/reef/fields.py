"""Checks of a generated field. `python -m tests.games.reef.fields 200` runs them on many."""

import sys
from collections import Counter

from tidegrid.core.parallel import run_all
from tidegrid.games.reef.sim.army.muster import PRESETS
from tidegrid.games.reef.sim.battle import STEP_SECONDS
from tidegrid.games.reef.sim.bots.commander import Commander
from tidegrid.games.reef.sim.deploy import arrange, deploy
from tidegrid.games.reef.sim.march import march
from tidegrid.games.reef.sim.orders import Attack, give
from tidegrid.games.reef.sim.step import step

MUSTERS = [PRESETS[name]._replace(new_field=True) for name in ("classic", "monsters", "horde")]


def on_field(number):
    return deploy(MUSTERS[number % len(MUSTERS)], f"field {number}")


def bodies_in_obstacles(battle, patches):
    position = battle.bodies.position[battle.bodies.fate == 0]
    return sum(int((abs(position - patch.at) < patch.radius).sum()) for patch in patches)


def unreachable(battle):
    """The pairs of which one, alone on the field, cannot march up to the other in two minutes."""
    failed = []
    for own in battle.standing(0):
        for enemy in battle.standing(1):
            stands = [(f.side, f.sheet, f.anchor, f.facing) for f in (own, enemy)]
            for mover in (0, 1):
                duel = arrange(stands, "", "", battle.field)
                going, waiting = duel.formations[mover], duel.formations[1 - mover]
                give(duel, mover, Attack([mover], waiting.id))
                while waiting.gap_to(going.anchor) > going.half_depth + 1 and duel.seconds < 120:
                    duel.steps += 1
                    march(duel, going)
                failed += [(own.id, enemy.id, mover)] if duel.seconds >= 120 else []
    return failed


def longest_idle_melee(battle, commanders, seconds=240):
    """Two are idle when they fight nobody else, and fewer strike than half the narrower's files."""
    idle, longest = Counter(), 0.0
    while not battle.outcome and battle.seconds < seconds:
        for commander in commanders:
            commander.command(battle)
        step(battle)
        assert not bodies_in_obstacles(battle, battle.field.outcrops)
        for one in battle.standing(0):
            other = battle.formations[one.foes[0]] if len(one.foes) == 1 else None
            is_idle = False
            if other and other.foes == [one.id]:
                striking = sum(int(battle.bodies.striking[f.bodies].sum()) for f in (one, other))
                is_idle = (
                    striking < min(min(f.count, f.sheet.stats.files) for f in (one, other)) / 2
                )
            idle[one.id] = idle[one.id] + STEP_SECONDS if is_idle else 0
            longest = max(longest, idle[one.id])
    return longest


def faults_of(number):
    battle = on_field(number)
    stuck = bodies_in_obstacles(battle, battle.field.outcrops + battle.field.kelp)
    return stuck, unreachable(battle), longest_idle_melee(battle, (Commander(0), Commander(1)))


if __name__ == "__main__":
    stuck, cut_off, idle = zip(
        *run_all(faults_of, range(int(sys.argv[1])), None, "field"), strict=True
    )
    print(f"{sum(stuck)} bodies start in an obstacle; the longest idle melee is {max(idle):.1f} s")
    print(
        "Cannot reach each other:", {field: pairs for field, pairs in enumerate(cut_off) if pairs}
    )
