"""Scripted stand-ins for a player of Classic. Each acts once every two seconds."""

from tidegrid.games.reef.sim.army.muster import COURT, PRESETS, TIDE
from tidegrid.games.reef.sim.bots.lesson import Stage, advise, open_lesson
from tidegrid.games.reef.sim.deploy import deploy
from tidegrid.games.reef.sim.orders import Attack, Move, first_advance_pace, give
from tidegrid.games.reef.sim.step import step

RAYS, ALL = [4, 5], range(6)


def click_on(battle, selected, target):
    group = [own for own in battle.standing(COURT) if own.id in selected]
    give(battle, COURT, Attack(selected, target, pace=first_advance_pace(group)))


def follows_the_hint(battle):
    advice = advise(battle)
    if advice.target is not None:
        click_on(battle, ALL if advice.stage is Stage.FINISH else RAYS, advice.target)
    elif advice.at is not None:
        give(battle, COURT, Move(RAYS, advice.at))


def attacks_head_on(battle):
    for own in battle.standing(COURT):
        if own.target is None and not own.foes:
            nearest = min(battle.standing(TIDE), key=lambda enemy: abs(enemy.anchor - own.anchor))
            give(battle, COURT, Attack([own.id], nearest.id))


def sends_everyone_at_the_middle(battle):
    if any(own.target is None for own in battle.standing(COURT)):
        middle = min(battle.standing(TIDE), key=lambda enemy: abs(enemy.anchor.real))
        click_on(battle, ALL, middle.id)


def play_classic(player, seed, watch=lambda battle: None):
    battle = deploy(PRESETS["classic"], seed)
    tide = open_lesson(battle)
    while not battle.outcome and battle.seconds < 240:
        if battle.steps % 40 == 0:
            player(battle)
        tide.command(battle)
        step(battle)
        watch(battle)
    return battle
