"""The player bot, which plays for Aeolus."""

from tidegrid.games.aeolus.sim.bots import economy, errands, gunnery, roadwork
from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.bots.siege import Siege
from tidegrid.games.aeolus.sim.bots.strategy import GoalStrategy, Strategy
from tidegrid.games.aeolus.sim.commands import Cast
from tidegrid.games.aeolus.sim.map.tilemap import SUPPLY_ISLANDS
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, TEMPLES, steps

PERIOD = steps(2)  # between decisions
RICH = 60  # Supply beyond its reserve for guns
HOARD = 200  # beyond it too, from which it makes offerings
GRASPING_FLEET = 6
SPARE_FAVOR = 20
LOOP_EVERY = steps(10)
LOOP_THRIFT = 80  # the spare Favor that it wants first, if it cares nothing for loops


def decide(match: Match, genes: Strategy) -> Orders:
    look = Perception(match, AEOLUS, match.trial if isinstance(genes, GoalStrategy) else None)
    siege = Siege(look, genes)
    yield from roadwork.repair(look)
    yield from siege.press()
    if siege.guns or not siege.saves_wall:
        yield from gunnery.wall(look, genes.wall_threshold, siege.guns)
    yield from _brace(look, genes, siege)
    yield from gunnery.aim(look)
    yield from _perform_rites(look, genes, siege)
    yield from gunnery.answer(look, odds=0.4 + genes.home_guns / 6, on_road=True)
    yield from gunnery.cap_ends(look, siege.keeping)
    if errands.is_saving(look):
        return
    yield from _prosper(look, genes, siege)
    yield from errands.keep_watch(look)
    yield from gunnery.guard(look, genes.home_guns * (1 + match.tide.launched) / 6, siege.keeping)
    if look.threats:
        exposed = [gun.tile for gun in look.own("battery") if look.menacing(gun.tile, 2)]
        yield from gunnery.shield(look, exposed, genes.shields, siege.keeping)
    yield from economy.offer(look, genes.favor_reserve + SPARE_FAVOR, siege.reserve + HOARD)
    yield from economy.hurry(look, genes.tailwind_threshold, genes.favor_reserve + 4)


def _perform_rites(look: Perception, genes: Strategy, siege: Siege) -> Orders:
    """Blesses and repairs with the Favor that it will not need for Walls and road."""
    wall = look.rules.power_prices["wall"]
    if siege.guns:
        yield from gunnery.repair(look, wall)
        yield from gunnery.bless(look, [siege.target_point], 2 * wall)
    else:
        keeping = genes.favor_reserve + wall + siege.road_price
        yield from gunnery.repair(look, keeping)
        yield from gunnery.bless(look, [at for at, _ in look.threats], keeping + wall)


def _brace(look: Perception, genes: Strategy, siege: Siege) -> Orders:
    """At a wave's warning, with Favor to spare, casts a Wall on the temple nearest his lanes."""
    warned = look.match.tide.next_at - look.now <= PERIOD
    spare = look.side.favor >= genes.favor_reserve + SPARE_FAVOR and not siege.keeping
    if warned and spare and (lanes := look.side.seen_roads):
        temples = [temple.tile for temple in look.own(*TEMPLES)]
        tile = min(temples, key=lambda t: min(look.tilemap.apart(t, lane) for lane in lanes))
        if look.can(wall := Cast("wall", tile)):
            yield wall


def _prosper(look: Perception, genes: Strategy, siege: Siege) -> Orders:
    """Grows the economy: as far as it can, if the siege has stalled or Supply is plentiful."""
    side, keeping = look.side, siege.keeping
    grasping = siege.stalled or side.supply >= siege.reserve + RICH
    temples = len(look.tilemap.islands) if grasping else genes.temples
    fleet = max(genes.fleet, GRASPING_FLEET) if grasping else genes.fleet
    if side.favor >= genes.favor_reserve or len(economy.quarries(look)) < 2:
        islands = min(temples, len(look.network.claimed))
        quarries = min(max(2, (fleet + 1) // 2), islands + 2)
        yield from economy.reach_out(look, quarries, islands, genes.island_hops)
    yield from economy.grow_fleet(look, fleet, keeping)
    yield from economy.send_priest(look, temples, 0 if temples > genes.temples else keeping)
    if look.now >= steps(genes.refit_at) or siege.stalled:
        yield from economy.refit(look, keeping)
    spare = side.favor >= genes.favor_reserve + LOOP_THRIFT * (1 - genes.loops)
    if spare and look.now % LOOP_EVERY == 0:
        yield from roadwork.close_loop(look, SUPPLY_ISLANDS[look.now // LOOP_EVERY % 2])
