"""One fixed step of a battle."""

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.battle import ALIVE, STEPS_A_SECOND, Battle, Event, State
from tidegrid.games.reef.sim.combat import fight
from tidegrid.games.reef.sim.contact import find_contacts
from tidegrid.games.reef.sim.march import march
from tidegrid.games.reef.sim.morale import update_morale
from tidegrid.games.reef.sim.swim import swim

LUCK = (0.8, 1.2)


def step(battle: Battle) -> list[Event]:
    """Advances the battle and returns its new events. Give orders between steps, with `give`."""
    logged = len(battle.log)
    if battle.steps % STEPS_A_SECOND == 0:
        _draw_luck_and_sound_the_depth(battle)
    battle.steps += 1
    contacts = find_contacts(battle, (battle.bodies.fate == ALIVE).nonzero()[0])
    fight(battle, contacts)
    update_morale(battle)
    for formation in battle.formations:
        if formation.state is not State.GONE:
            march(battle, formation)
    swim(battle, (battle.bodies.fate == ALIVE).nonzero()[0], contacts)
    if len(battle.log) > logged:
        battle.outcome = battle.outcome or battle.verdict()
    return battle.log[logged:]


def _draw_luck_and_sound_the_depth(battle: Battle) -> None:
    """Sets each formation's luck and depth. Each second has its own stream, so none is saved."""
    formations = battle.formations
    lucks = stream(battle.seed, f"luck {battle.steps}").uniform(*LUCK, len(formations))
    depths = battle.field.depth(np.array([formation.anchor for formation in formations]))
    for formation, luck, depth in zip(formations, lucks.tolist(), depths.tolist(), strict=True):
        formation.luck, formation.depth = luck, depth
