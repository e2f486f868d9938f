"""Two ways to lead the Court through an expedition, for measuring its difficulty."""

from collections.abc import Callable

from tidegrid.games.reef.sim.army.muster import COURT, TIDE
from tidegrid.games.reef.sim.battle import STEPS_A_SECOND, Battle, State
from tidegrid.games.reef.sim.bots.commander import Commander, Plan
from tidegrid.games.reef.sim.orders import Attack, give

Script = Callable[[Battle], None]  # called before every step


def head_on(battle: Battle) -> None:
    """Sends each formation that has nothing to do at the nearest enemy."""
    if battle.steps % STEPS_A_SECOND == 0:
        for own in battle.standing(COURT):
            idle = own.target is None or battle.formations[own.target].state is not State.STANDING
            if idle and not own.foes:
                nearest = min(battle.standing(TIDE), key=lambda foe: abs(foe.anchor - own.anchor))
                give(battle, COURT, Attack([own.id], nearest.id))


def flanker(battle: Battle) -> Script:
    """The commander, who pins and flanks, but without its hesitation."""
    return Commander(COURT, plans={own.id: Plan(0.0) for own in battle.standing(COURT)}).command


SCRIPTS: dict[str, Callable[[Battle], Script]] = {"flanker": flanker, "head-on": lambda _: head_on}
