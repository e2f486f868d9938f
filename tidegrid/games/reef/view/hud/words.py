"""What the HUD says about a battle."""

from tidegrid.games.reef.sim.battle import STEP_SECONDS, Battle, Event, Formation, Happening, State
from tidegrid.games.reef.sim.kinds import predator, prey
from tidegrid.games.reef.sim.lesson import Stage

OBJECTIVES = {
    Stage.GO_ROUND: "Your line will pin theirs. {order} the ring to send the Rays behind it.",
    Stage.WAIT: "Your line is pinning theirs. Let the Rays get behind it.",
    Stage.STRIKE: "They are pinned. {order} the ringed enemy to charge its back!",
    Stage.ROLL_UP: "Panic spreads. Keep hitting flanks and backs.",
    Stage.FINISH: "Some stand idle. {all} selects everyone; then {lower_order} the ringed enemy.",
}
PLAIN_OBJECTIVE = "Break every enemy formation: pin one from the front, then hit its back."
LOG_LINES = {
    Happening.FLANK: "{whom} FLANKED ×2.2 by {by}",
    Happening.REAR: "{whom} hit in the REAR ×3.5 by {by}",
    Happening.IMPALED: "{whom} charge onto the spines of {by}",
    Happening.BREAK: "{whom} BREAK, {lost} of {size} lost",
    Happening.RALLY: "{whom} rally",
    Happening.DESTROYED: "{whom} are wiped out",
    Happening.LEFT: "{whom} are gone into the deep",
}
TRENDS = {1: "winning", 0: "even", -1: "losing"}


def clock(steps: int) -> str:
    return "{}:{:02}".format(*divmod(int(steps * STEP_SECONDS + 1e-6), 60))


def log_line(battle: Battle, event: Event) -> str:
    whom, by = (battle.formations[number].sheet for number in (event.whom, event.by))
    return LOG_LINES[event.what].format(
        whom=whom.name, by=by.name, lost=event.lost, size=whom.stats.bodies
    )


def condition(formation: Formation) -> str:
    if formation.state is not State.STANDING:
        return "routing" if formation.state is State.ROUTING else "gone"
    if formation.foes:
        return TRENDS[formation.trend]
    return "ready" if not formation.legs else "moving" if formation.target is None else "attacking"


def selection_line(group: list[Formation]) -> str:
    if not group:
        return "Nothing selected: click a formation or its card, or drag a box."
    kinds = {formation.sheet.kind for formation in group}
    fighting = [formation.trend for formation in group if formation.foes]
    state = TRENDS[min(max(sum(fighting), -1), 1)] if fighting else condition(group[0])
    kind = group[0].sheet.kind
    if len(kinds) > 1:
        return f"{len(group)} formations, {sum(f.count for f in group)} bodies • {state}"
    who = (
        f"{group[0].sheet.name} ({kind.value})"
        if len(group) == 1
        else f"{len(group)} × {kind.value}"
    )
    return f"{who} • prey: {prey(kind).value} • predator: {predator(kind).value} • {state}"
