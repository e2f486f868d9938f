"""The bot that plays for Poseidon. Its decisions are listed in order of urgency."""

import itertools
import math
from functools import lru_cache

from tidegrid.games.aeolus.sim.bots import economy, gunnery, roadwork
from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.commands import Lay, Reroll, Salvage, Unbind
from tidegrid.games.aeolus.sim.map.invariants import Survey
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import POSEIDON, steps
from tidegrid.games.aeolus.sim.sight import intruding_road

APPROACH_WAVES = range(3, 6)
SIEGE_WAVE = 4  # from which he raises towers by the player
ANSWER_SECONDS = 24  # between guns raised in defence, or his hoard would be a wall
QUICKEST = 5  # seconds, of that
STAND_OFF = 3.0  # a lane sees no further
GUARD_WAVES, MOST_GUARD = 4, 1.25  # when his guard is whole, and how far it then outgrows that
HOARD, FAVOR_WANTED = 200, 40  # Supply beyond which he makes offerings, and what he makes them for
WAVES_A_TEMPLE = 6  # after which he wants one more, if his temper wants any
RAID_RANGE = 6.0  # a barge's
SHIELDS, SPARE_SUPPLY = 0.2, 100  # Pylons for each gun of the guard, and what he keeps back
UNBRACED = 2  # guns of his guard that he leaves to the waves to bring
RITES_FROM = 7  # guard guns plus waves, so that an angrier temper blesses and repairs sooner
REFIT_SECONDS = 300
FAVOR_KEPT = 10  # a Wall


def decide(match: Match) -> Orders:
    look, temper = Perception(match, POSEIDON), match.tide.temper
    pieces = temper.pieces

    def roads(orders: Orders) -> Orders:
        nonlocal pieces
        for order in itertools.islice(orders, 2) if pieces else ():
            pieces -= isinstance(order, Lay | Reroll)
            yield order

    yield from roads(roadwork.repair(look))
    if len(look.network.supported) < len(look.side.roads):
        look.side.mind.roads_at = match.now + steps(temper.reroute_delay)
    if match.now < look.side.mind.roads_at:
        pieces = 0
    yield from gunnery.wall(look, temper.wall_threshold)
    if match.now >= look.side.mind.answer_at:
        for order in gunnery.answer(look, odds=1, on_road=False):
            look.side.mind.answer_at = match.now + steps(_answer_seconds(look))
            yield order
    yield from gunnery.aim(look)
    yield from _perform_rites(look)
    yield from gunnery.guard(look, bracing := _guns_to_brace(look), keeping=0)
    saving = look.rules.specs["battery"].price * (gunnery.guard_size(look) < bracing)
    yield from gunnery.cap_ends(look, saving, within=_towers_within(look))
    temples = temper.temples + match.tide.launched // WAVES_A_TEMPLE if temper.temples else 0
    yield from roads(economy.reach_out(look, max(2, temper.haulers // 2), temples, 0.2))
    yield from economy.grow_fleet(look, temper.haulers, saving)
    yield from economy.send_priest(look, temples, saving)
    yield from _fortify(look)
    if match.now >= steps(REFIT_SECONDS):
        yield from economy.refit(look, keeping=35)
    for _ in range(pieces):
        yield from roads(_advance(look))
    yield from _besiege(look)
    yield from economy.offer(look, FAVOR_WANTED, HOARD)
    yield from economy.hurry(look, loaded=2, keeping=60)


def _answer_seconds(look: Perception) -> float:
    """He is slow to meet an early attack, and later as quick as his temper."""
    tide = look.match.tide
    return ANSWER_SECONDS if tide.launched <= SIEGE_WAVE else QUICKEST + tide.temper.reroute_delay


def _perform_rites(look: Perception) -> Orders:
    tide = look.match.tide
    if tide.temper.guard_guns + tide.launched >= RITES_FROM:
        yield from gunnery.bless(look, [at for at, _ in look.guns], FAVOR_KEPT)
        yield from gunnery.repair(look, FAVOR_KEPT)


def _guns_to_brace(look: Perception) -> int:
    """The guard that he puts before all else, once he has seen a road coming."""
    if intruding_road(look.tilemap, look.rules, look.side.seen_roads) is None:
        return 0
    return look.match.tide.temper.guard_guns - UNBRACED


def _fortify(look: Perception) -> Orders:
    """Adds to his guard with each wave, and shields it from what he has to spare."""
    waves, tilemap = look.match.tide.launched, look.tilemap
    wanted = look.match.tide.temper.guard_guns * min(waves / GUARD_WAVES, MOST_GUARD)
    yield from gunnery.guard(look, wanted, keeping=20)
    if waves >= SIEGE_WAVE:
        guns = (gun.tile for gun in look.own("battery"))
        guard = [tile for tile in guns if tilemap.apart(tile, look.home) <= look.rules.influence]
        yield from gunnery.shield(look, guard, wanted * SHIELDS / max(len(guard), 1), SPARE_SUPPLY)


def _towers_within(look: Perception) -> float:
    """How far from home he may build. At first only in his own half, to spare a newcomer."""
    early = look.match.tide.launched < SIEGE_WAVE
    return look.tilemap.apart(look.home, look.enemy_home) / 2 if early else math.inf


def _advance(look: Perception) -> Orders:
    """Extends his lanes to the nearest thing of the enemy's that his craft cannot yet reach.

    Once they reach something, he goes on to the temples that they do not.
    """
    tilemap, side = look.tilemap, look.side
    if side.favor < FAVOR_KEPT + look.rules.piece_price:
        return
    reached = look.match.routes(side).to(look.home).costs
    lanes = tilemap.frame.places[[tile for tile in reached if tile in side.roads] or [look.home]]

    def gap(tile: int) -> float:
        return float(abs(lanes - tilemap.points[tile]).min())

    goal, near_enough = min([*side.seen_structures, look.enemy_home], key=gap), STAND_OFF
    if look.match.tide.launched in APPROACH_WAVES and gap(approach_of(tilemap)) > 1:
        goal, near_enough = approach_of(tilemap), 1
    elif gap(goal) <= near_enough and look.match.tide.launched >= SIEGE_WAVE:
        seen = side.seen_structures
        temples = [*(tile for tile in seen if seen[tile].kind == "temple"), look.enemy_home]
        goal = min((tile for tile in temples if gap(tile) > RAID_RANGE), key=gap, default=goal)
    if gap(goal) > near_enough:
        island = max(tilemap.ground[goal], NONE)
        goals = [goal] if island == NONE else tilemap.coasts[island]
        is_laid = False
        for order in roadwork.extend(look, "enemy", goals, roadwork.open_sockets(look), island):
            is_laid = isinstance(order, Lay)
            yield order
        if not is_laid and len(look.network.whole) == len(side.roads):
            yield from _clear_a_way(look, goal)


def _clear_a_way(look: Perception, goal: int) -> Orders:
    """Shut in by his own lanes and towers, he takes up the foremost, which leaves a new end."""
    side = look.side
    for tile in sorted(side.roads, key=lambda tile: look.tilemap.apart(tile, goal)):
        if look.can(order := Salvage(tile) if tile in side.structures else Unbind(tile)):
            yield order
            return


@lru_cache(maxsize=4)
def approach_of(tilemap: TileMap) -> int:
    return Survey(tilemap).approach()


def _besiege(look: Perception) -> Orders:
    mind, spec = look.side.mind, look.rules.specs["battery"]
    allowed = look.match.tide.temper.attack_share * mind.earned - mind.attack_spent
    if allowed < spec.price or look.match.tide.launched < SIEGE_WAVE or look.now < mind.gun_at:
        return
    if not look.affords("battery", keeping=spec.price):
        return
    points = look.tilemap.points
    nearest = sorted(look.side.seen_structures, key=lambda t: look.tilemap.apart(t, look.home))
    for tile in nearest[:3]:
        for build in gunnery.place(look, "battery", points[tile], spec.range, ideal=spec.range):
            mind.attack_spent += spec.price
            mind.gun_at = look.now + steps(10)
            yield build
            return
