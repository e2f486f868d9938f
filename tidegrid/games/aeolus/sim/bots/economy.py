"""A bot's economy: roads to ore, haulers, Yards and Temples."""

from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.bots.roadwork import extend, open_sockets
from tidegrid.games.aeolus.sim.commands import Build, BuyHauler, Cast, Offering, Refit, SendPriest
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.games.aeolus.sim.systems.priests import priest_of

TRIES, SHUN_SECONDS = 7, 60  # after so many pieces an island is left alone for a time
HAULERS_A_QUARRY = 2


def reached(look: Perception) -> list[int]:
    """The islands that a hauler can fetch from or a priest can claim, nearest first."""
    costs, centres = look.match.routes(look.side).to(look.home).costs, look.tilemap.centres
    islands = look.network.touched - look.enemy_islands - {look.side.role}
    return sorted((n for n in islands if centres[n] in costs), key=lambda n: (costs[centres[n]], n))


def quarries(look: Perception) -> list[int]:
    return [n for n in reached(look) if look.match.ore[n] or look.side.stock[n]]


def reach_out(
    look: Perception, wanted_quarries: int, wanted_islands: int, forward: float
) -> Orders:
    """Lays a piece towards one more island. `forward` favours those nearer to the enemy."""
    have, tilemap, side = reached(look), look.tilemap, look.side
    needs_ore = len(quarries(look)) < wanted_quarries
    if side.favor < look.rules.piece_price or not (needs_ore or len(have) < wanted_islands):
        return
    bases = [tilemap.centres[island] for island in look.network.claimed]

    def remoteness(island: int) -> float:
        centre = tilemap.centres[island]
        nearest = min(tilemap.apart(centre, base) for base in bases)
        lean = forward * tilemap.apart(centre, look.enemy_home) if len(have) >= 2 else 0
        return nearest + (1 - forward) * 0.5 * tilemap.apart(centre, look.home) + lean

    options = [
        island
        for island, facts in enumerate(tilemap.islands)
        if (facts.ore or not needs_ore)
        and island not in (*have, side.role, *look.enemy_islands)
        and side.mind.shunned.get(island, 0) <= look.now
        and tilemap.apart(facts.centre, look.enemy_home) > look.rules.great_influence
    ]
    if options:
        island = min(options, key=remoteness)
        coast = tilemap.coasts[island]
        for order in extend(look, "island", coast, open_sockets(look), island, forks=0.0):
            yield order
            side.mind.tries[island] = tries = side.mind.tries.get(island, 0) + 1
            if tries % TRIES == 0:
                side.mind.shunned[island] = look.now + steps(SHUN_SECONDS)


def grow_fleet(look: Perception, wanted: int, keeping: float) -> Orders:
    fleet = sum(vessel.kind == "hauler" for vessel in look.side.vessels)
    if fleet >= min(wanted, HAULERS_A_QUARRY * len(quarries(look))):
        return
    if fleet < look.network.moorings:
        if look.can(BuyHauler(), keeping if fleet >= 3 else 0):
            yield BuyHauler()
    elif len(look.own("yard")) * look.rules.moorings <= fleet:
        yield from _build_yard(look, keeping if fleet >= 2 else 0)


def _build_yard(look: Perception, keeping: float) -> Orders:
    if look.affords("yard", keeping) and (plots := free_plots(look.match, look.side)):
        safest = max(plots, key=lambda tile: look.tilemap.apart(tile, look.enemy_home))
        if look.can(yard := Build("yard", safest)):
            yield yard


def refit(look: Perception, keeping: float) -> Orders:
    if not look.side.hydrogen and look.can(Refit(), keeping):
        yield Refit()


def offer(look: Perception, wanted: float, keeping: float) -> Orders:
    """Offers up Supply beyond `keeping`, while it has less Favor than it wants."""
    if look.side.favor < wanted and look.can(Offering(), keeping):
        yield Offering()


def send_priest(look: Perception, wanted: int, keeping: float) -> Orders:
    priest, claimed = priest_of(look.side), look.network.claimed
    if not priest or len(claimed) > wanted or not look.affords("temple", keeping):
        return
    if priest.island != NONE and priest.task != "waiting":
        return
    centres = look.tilemap.centres
    for island in reached(look):
        free = island not in claimed and not look.menacing(centres[island])
        if free and look.can(SendPriest(island)):
            yield SendPriest(island)
            return


def hurry(look: Perception, loaded: float, keeping: float) -> Orders:
    laden = sum(bool(vessel.cargo and vessel.route) for vessel in look.side.vessels)
    fleet = sum(vessel.kind == "hauler" for vessel in look.side.vessels)
    worthwhile = laden >= max(min(loaded, fleet), 1)
    if worthwhile and look.side.favor >= keeping and look.can(tailwind := Cast("tailwind")):
        yield tailwind
