"""One step of a match."""

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, STEPS_A_SECOND, steps
from tidegrid.games.aeolus.sim.state import Event, Happening, Side
from tidegrid.games.aeolus.sim.systems import economy, priests, raiders
from tidegrid.games.aeolus.sim.systems.combat import clear_the_fallen, fire, repair
from tidegrid.games.aeolus.sim.systems.goals import ruling
from tidegrid.games.aeolus.sim.systems.verdict import seconds_left, verdict
from tidegrid.games.aeolus.sim.systems.voyages import move
from tidegrid.games.aeolus.sim.systems.waves import turn_tide

DIRECT_EVERY = steps(2)


def step(match: Match) -> list[Event]:
    """Advances the match. Returns the events since the last step, including those of commands."""
    if not match.outcome:
        match.now += 1
        if match.blow():
            match.events.append(Event("shift", AEOLUS))
        turn_tide(match)
        for side in match.sides:
            _ripen(match, side)
            _unbind(match, side)
        match.settle()
        _travel(match)
        for side in match.sides:
            fire(match, side)
        for side in match.sides:
            clear_the_fallen(match, side)
        match.settle()
        _judge(match)
    events, match.events = match.events, []
    return events


def _ripen(match: Match, side: Side) -> None:
    """Finishes the pieces and structures that are due."""
    if match.now >= match.networks[side.role].ripens_at:
        match.changed(side)
        for tile, structure in side.structures.items():
            if structure.finished_at == match.now:
                happening: Happening = "consecrated" if structure.kind == "temple" else "built"
                at = match.tilemap.points[tile]
                match.events.append(Event(happening, side.role, at, structure.kind))


def _unbind(match: Match, side: Side) -> None:
    if match.now >= match.unbinds_at[side.role]:
        for tile in [t for t, segment in side.roads.items() if 0 < segment.unbinds_at <= match.now]:
            tower = side.structures.get(tile)
            match.clear(side, tile)
            at = match.tilemap.points[tile]
            match.events.append(Event("unbound", side.role, at, tower.kind if tower else ""))


def _travel(match: Match) -> None:
    now, points = match.now, match.tilemap.points
    if now % DIRECT_EVERY == 1:
        raiders.direct(match)
    for side in match.sides:
        if now % STEPS_A_SECOND == 0:
            economy.earn(match, side)
            repair(match, side)
        economy.replace_the_lost(match, side)
        for vessel in side.vessels:
            still = not vessel.route and vessel.at == points[vessel.tile]
            if still and vessel.until <= now and vessel.task != "adrift":
                if vessel.kind == "hauler":
                    economy.tend(match, side, vessel)
                elif vessel.kind == "priest":
                    priests.tend(match, side, vessel)
        move(match, side)
    match.settle()


def _judge(match: Match) -> None:
    if match.trial:
        match.outcome = match.outcome or ruling(match, match.trial.goals[0])
    elif not (match.outcome or match.defied) and seconds_left(match) <= 0:
        match.outcome = verdict(match)
    if match.outcome:
        match.events.append(Event("over", match.outcome.winner, what=match.outcome.ending))
