"""The priest's voyages, and the rite that raises a Temple."""

from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.games.aeolus.sim.state import Side, Structure, Vessel
from tidegrid.games.aeolus.sim.systems.voyages import is_still


def priest_of(side: Side) -> Vessel | None:
    return next((vessel for vessel in side.vessels if vessel.kind == "priest"), None)


def tend(match: Match, side: Side, priest: Vessel) -> None:
    """Gives a priest who is not moving his next task."""
    tilemap = match.tilemap
    if priest.island == NONE:
        if tilemap.ground[priest.tile] < 0:  # left on the road, he would be shot
            _set_out(match, side, priest, side.role)
        else:
            priest.task = "idle"
    elif priest.tile != tilemap.centres[priest.island]:
        _set_out(match, side, priest, priest.island)
    elif priest.task == "consecrating":
        _keep_rite(match, side, priest)
    else:
        _begin_rite(match, side, priest)


def abandon_rite(match: Match, side: Side, priest: Vessel) -> None:
    temple = side.structures.get(priest.tile)
    if priest.task == "consecrating" and temple and temple.finished_at > match.now:
        side.supply += match.rules.specs["temple"].price
        match.clear(side, priest.tile)


def is_stalled(match: Match, side: Side, priest: Vessel) -> bool:
    rival = priest_of(match.foe_of(side))
    return bool(rival and rival.tile == priest.tile and is_still(match, rival))


def _set_out(match: Match, side: Side, priest: Vessel, island: int) -> None:
    routes = match.routes(side)
    tree = routes.to(match.tilemap.centres[island])
    if priest.tile in tree.costs:
        priest.task, priest.route = "outbound", routes.route(tree.path(priest.tile))
    else:
        priest.task, priest.island, priest.until = "cut off", NONE, match.now + steps(1)


def _begin_rite(match: Match, side: Side, priest: Vessel) -> None:
    spec, tile = match.rules.specs["temple"], priest.tile
    if any(priest.island in network.claimed for network in match.networks):
        priest.task, priest.island = "idle", NONE
    elif is_stalled(match, side, priest) or side.supply < spec.price:
        priest.task = "waiting"
    elif tile not in match.foe_of(side).structures:
        side.supply -= spec.price
        finished_at = match.now + steps(spec.build)
        side.structures[tile] = Structure("temple", tile, spec.health, finished_at)
        priest.task = "consecrating"
        match.changed(side)


def _keep_rite(match: Match, side: Side, priest: Vessel) -> None:
    temple = side.structures.get(priest.tile)
    if temple is None or temple.finished_at <= match.now:
        priest.task, priest.island = "idle", NONE
    elif is_stalled(match, side, priest):
        temple.finished_at += 1
        match.changed(side)
