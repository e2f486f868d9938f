"""Small set-ups on level ground, and scripted players, for the reef's tests."""

from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.sheets import make_sheet
from tidegrid.games.reef.sim.battle import Happening, State
from tidegrid.games.reef.sim.deploy import arrange
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.sim.orders import Attack, give
from tidegrid.games.reef.sim.step import step

LEVEL = Field(channel_depth=12, shelf_depth=12, deep_depth=12)
NORTH, SOUTH, EAST, WEST = 1j, -1j, 1, -1
SEEDS = [str(seed) for seed in range(16)]


def set_up(seed, *stands):
    """Each stand is a side, a kind or a sheet, a place and a facing."""
    return arrange(
        [
            (side, make_sheet("duel", who) if isinstance(who, Kind) else who, at + 0j, facing + 0j)
            for side, who, at, facing in stands
        ],
        seed,
        "Duel",
        LEVEL,
    )


def attack(battle, attacker, target):
    give(battle, battle.formations[attacker].side, Attack([attacker], target))


def run(battle, seconds, until=lambda: False):
    """Returns how long it ran."""
    began = battle.seconds
    while battle.seconds - began < seconds - 1e-9 and not until():
        step(battle)
    return battle.seconds - began


def head_on(seed, court, tide):
    battle = set_up(seed, (0, court, -16j, NORTH), (1, tide, 16j, SOUTH))
    attack(battle, 0, 1)
    attack(battle, 1, 0)
    return battle


def struck(seed, at, facing, pinned, victim=Kind.GUARD, striker=Kind.RAYS, bystander=False):
    """The victim, last of all, faces south. It returns as the striker, the first, lands."""
    pinner = [(0, Kind.GUARD, -7j, NORTH)] if pinned else []
    friend = [(1, Kind.GUARD, 80 + 55j, SOUTH)] if bystander else []
    battle = set_up(seed, (0, striker, at, facing), *pinner, *friend, (1, victim, 0, SOUTH))
    victim = battle.formations[-1]
    attack(battle, 0, victim.id)
    if pinned:
        attack(battle, 1, victim.id)
    run(battle, 20, until=lambda: victim.id in battle.formations[0].foes)
    return battle, victim


def broken(formation):
    return formation.state is not State.STANDING


def happened(battle, what: Happening):
    return [event for event in battle.log if event.what is what]
