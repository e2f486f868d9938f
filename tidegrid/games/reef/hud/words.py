"""The text that the HUD shows about a battle."""

from tidegrid.games.reef.sim.army.kinds import Kind, predator, prey
from tidegrid.games.reef.sim.battle import (
    STEP_SECONDS,
    Battle,
    Edge,
    Event,
    Formation,
    Happening,
    State,
)
from tidegrid.games.reef.sim.bots.lesson import Stage
from tidegrid.games.reef.sim.combat import EDGE_MULTIPLIERS
from tidegrid.ui import minutes

OBJECTIVES = {
    Stage.GO_ROUND: "Your line will pin theirs. {first_order} the ring to send the Rays behind it.",
    Stage.WAIT: "Wait behind them. An enemy that is pinned from the front cannot turn round.",
    Stage.STRIKE: "They are pinned. {order} the ringed enemy to charge its back!",
    Stage.CHARGE: "A pinned formation breaks at once when struck in the back.",
    Stage.ROLL_UP: "Panic spreads. Keep hitting flanks and backs.",
    Stage.FIGHT_ON: "Pin an enemy from the front, then hit its flank or its back.",
    Stage.FINISH: "Bring up the rest. {all} selects everyone; then {lower_order} the ringed enemy.",
}
RALLIED_OBJECTIVE = "They rallied, but can do so only once. {order} the ringed enemy to end it."
RESUMED_OBJECTIVE = "The battle waits where you left it. An order, or {pause}, sets it going."
PLACING_OBJECTIVE = "Place your formations: select one, then {order} inside the line."
PLAIN_OBJECTIVE = "Break every enemy formation: pin one from the front, then hit its back."
FEARLESS_OBJECTIVE = "The Drowned never break. Kill them all: it is quickest from behind."
FLANK_BONUS, REAR_BONUS = (f"×{EDGE_MULTIPLIERS[edge]:g}" for edge in (Edge.FLANK, Edge.REAR))
RULE = f"Flank {FLANK_BONUS}, rear {REAR_BONUS}. Only a pinned formation cannot turn to meet you."
LOG_LINES = {
    Happening.FLANK: "{whom} FLANKED " + FLANK_BONUS + " by {by}",
    Happening.REAR: "{whom} hit in the REAR " + REAR_BONUS + " by {by}",
    Happening.IMPALED: "{whom} charged onto the spines of {by}",
    Happening.BREAK: "{whom} BROKE, {lost} of {size} lost",
    Happening.RALLY: "{whom} rallied",
    Happening.DESTROYED: "{whom} wiped out",
    Happening.LEFT: "{whom} fled into the deep",
}
ROLES = {
    Kind.GUARD: "Steady; holds the line",
    Kind.URCHINS: "Slow; impales a charge",
    Kind.RAYS: "The fastest round a flank",
    Kind.NAUTILI: "The hardest charge; tires",
    Kind.LEVIATHANS: "Huge; scatters a line",
    Kind.DROWNED: "Weak, and never breaks",
}
CAUSES = {Edge.FLANK: "struck in the flank", Edge.REAR: "struck from behind"}
CAUSE_STEPS = 400  # a blow any longer before a break is not its cause
TRENDS = {1: "winning", 0: "even", -1: "losing"}


def clock(steps: int) -> str:
    return minutes(steps * STEP_SECONDS)


def log_line(battle: Battle, event: Event) -> str:
    whom, by = (battle.formations[number].sheet for number in (event.whom, event.by))
    line = LOG_LINES[event.what]
    return line.format(whom=whom.name, by=by.name, lost=event.lost, size=whom.stats.bodies)


def why_it_broke(formation: Formation, edge: Edge, lost: int) -> str:
    cause = CAUSES.get(edge, "out of nerve")
    return f"{formation.sheet.name}: {cause}, {lost} of {formation.sheet.stats.bodies} lost"


def condition(formation: Formation) -> str:
    if formation.state is not State.STANDING:
        return "routing" if formation.state is State.ROUTING else "gone"
    if formation.foes:
        return TRENDS[formation.trend]
    return "ready" if not formation.legs else "moving" if formation.target is None else "attacking"


def turning_point(battle: Battle, loser: int) -> str:
    """The losing side's first break, and the blow that led to it."""
    own = [event for event in battle.log if battle.formations[event.whom].side == loser]
    if not (broke := next((event for event in own if event.what is Happening.BREAK), None)):
        return ""
    name = battle.formations[broke.whom].sheet.name
    told = f"{'Their' if loser else 'Your'} first to break was {name}, at {clock(broke.step)}"
    for blow in reversed(own):
        recent = blow.whom == broke.whom and 0 <= broke.step - blow.step < CAUSE_STEPS
        if recent and blow.what in (Happening.FLANK, Happening.REAR):
            by = battle.formations[blow.by].sheet
            return f"{told}, {CAUSES[Edge[blow.what.name]]} by {by.name} ({by.kind.value})."
    return f"{told}, worn down from the front."


def selection_line(group: list[Formation]) -> str:
    if not group:
        return "Nothing selected: click a formation or its card, or drag a box."
    kinds = {formation.sheet.kind for formation in group}
    fighting = [formation.trend for formation in group if formation.foes]
    state = TRENDS[min(max(sum(fighting), -1), 1)] if fighting else condition(group[0])
    kind = group[0].sheet.kind
    if len(kinds) > 1:
        who = f"{len(group)} formations, led by {kind.value}"
    elif len(group) > 1:
        who = f"{len(group)} × {kind.value}"
    else:
        who = f"{group[0].sheet.name} ({kind.value})"
    return f"{who} • {state} • prey: {prey(kind).value} • predator: {predator(kind).value}"
