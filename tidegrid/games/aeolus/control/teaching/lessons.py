"""The tutorial's lessons, in order. Each starts from whatever the player has done so far."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tidegrid.games.aeolus.control.cuts import REACH, find_cut
from tidegrid.games.aeolus.control.ghosts.orders import best_wall
from tidegrid.games.aeolus.control.ghosts.tower import building, next_site
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.control.routes.stroke import stroke_starts
from tidegrid.games.aeolus.control.routes.trail import Trail
from tidegrid.games.aeolus.control.routes.works import Quote, Works
from tidegrid.games.aeolus.control.stakes import is_safe_site
from tidegrid.games.aeolus.control.teaching.staging import Lend, Provoke, Raid, Withdraw, outpost
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.bots import economy
from tidegrid.games.aeolus.sim.bots.perception import Perception
from tidegrid.games.aeolus.sim.map.tilemap import NONE, SUPPLY_ISLANDS
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.placing import free_plots, sites
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.combat import in_arc
from tidegrid.games.aeolus.sim.systems.priests import priest_of

STARTS_TRIED, BERTHS_TRIED = 3, 4
SIEGE_GUNS = 3
MOST_DRAWS = 90  # after which a cut that no piece has fitted is given up
BERTH = 7  # tiles from the outpost, beyond which a berth is another temple's


class Task(NamedTuple):
    """An instruction to the player, and the command, stroke or button that would carry it out.

    With none of them, there is only something to wait for.
    """

    text: str  # a template for `Vocabulary.fill`
    command: c.Command | None = None
    stroke: Quote | None = None
    action: str = ""
    sight: int = NONE  # a tile to keep in view meanwhile


class Pupil(Perception):
    """The player's side of the match, with their routes."""

    def __init__(self, match: Match, works: Works) -> None:
        super().__init__(match, AEOLUS)
        self.works = works

    @property
    def is_building_road(self) -> bool:
        return bool(self.works.routes) or len(self.network.whole) < len(self.side.roads)

    def strokes(self, goals: Iterable[int]) -> list[Quote]:
        """The straight strokes that get to a goal, from the starts nearest to each."""
        tilemap, starts = self.tilemap, {*stroke_starts(self.match, self.works).values()}
        quotes = []
        for goal in goals:
            for _, start in sorted((tilemap.apart(t, goal), t) for t in starts)[:STARTS_TRIED]:
                (trail := Trail(tilemap.points[start])).point_at(tilemap.points[goal])
                quotes.append(self.works.quote(trail.tiles(tilemap.frame)))
        return [quote for quote in quotes if not quote.note]


class Lesson(NamedTuple):
    """A step of the tutorial: a title, and a function that gives the player's next task."""

    title: str
    task: Callable[[Pupil], Task | None]  # None once it is learnt, or can no longer be
    staging: Callable[[Pupil], Iterable[c.Command]] = lambda seen: ()  # given as it begins
    stops_time: bool = False


def _reach_ore(seen: Pupil) -> Task | None:
    if economy.quarries(seen):
        return None
    if seen.is_building_road:
        return Task("The {road} is laid for you, a piece at a time. Each piece costs Favor.")
    tilemap = seen.tilemap

    def delay(quote: Quote) -> float:
        """Its price, and a penalty for running along the wind, where haulers wait."""
        way = tilemap.points[quote.route.line[-1]] - tilemap.points[quote.route.line[0]]
        along = abs((tilemap.wind.item(quote.course.tiles[-1]) / way).real) * abs(way)
        return quote.price + 8 * along

    quotes = seen.strokes(tilemap.centres[island] for island in SUPPLY_ISLANDS)
    text = "Your ships need {road}s. Draw one from your coast to an island with gems of ore."
    return Task(text, stroke=min(quotes, key=delay)) if quotes else None


def _hauler(seen: Pupil) -> Task | None:
    if sum(vessel.kind == "hauler" for vessel in seen.side.vessels) > 1:
        return None
    if not seen.own("yard"):
        plots = free_plots(seen.match, seen.side)
        return Task("{Hauler}s need a Yard.", c.Build("yard", plots[0])) if plots else None
    if not seen.network.moorings:
        return Task("Your Yard is being built.") if seen.own("yard")[0].finished_at else None
    text = "{Hauler}s fetch the ore. Buy a second one at the Yard."
    if round(60 * income(seen.match, 1).supply) <= round(60 * income(seen.match).supply):
        text += " One keeps up with this quarry, so income will rise only once you mine more."
    return Task(text, c.BuyHauler())


def _delivery(seen: Pupil) -> Task | None:
    if seen.side.deliveries or not economy.quarries(seen):
        return None
    return Task(
        "At your Great Temple, ore becomes Supply. "
        "Meanwhile, drag the open sea to look about; pinch or scroll to zoom."
    )


def _temple(seen: Pupil) -> Task | None:
    priest, islands = priest_of(seen.side), economy.quarries(seen)
    if len(seen.network.claimed) > 1 or not islands or not priest or priest.task == "adrift":
        return None
    if priest.island > 0:
        return Task(
            "His rite takes {rules.specs[temple].build:g} seconds. "
            "{Road}s can then start from that island too. A second {road} home makes a loop, "
            "and a loop that runs with the wind earns Favor on every load."
        )
    text = "Send your priest to claim the island. Temples earn Favor."
    return Task(text, c.SendPriest(islands[0]))


def _weak_spot(seen: Pupil) -> int:
    """A tile on the way to ore whose loss leaves a raw end on both sides, if there is one."""
    roads, network, tilemap = seen.side.roads, seen.network, seen.tilemap
    landings = [t for island in economy.quarries(seen) for t in network.landings[island]]
    busy = {vessel.tile for vessel in seen.side.vessels} | seen.side.structures.keys()

    def merit(tile: int) -> tuple[bool, bool, bool, bool]:
        left, homeward = network.support([tile]), network.supported[tile]
        links_if_plain = 2 if tilemap.shore[homeward] == NONE else 1  # a landing counts as one
        leaves_end = homeward not in roads or roads[homeward].links.bit_count() == links_if_plain
        cuts_off_ore = any(t not in left for t in landings if t != tile)
        return cuts_off_ore, leaves_end, tile not in busy, tilemap.shore[tile] == NONE

    plain = (tile for tile in network.supported if tile not in seen.side.structures)
    return max(plain, key=merit, default=NONE)


def _mend(seen: Pupil) -> Task | None:
    if not (cut := find_cut(seen.match)):
        return None
    text = "When a tower or Temple falls, the {road} beyond it frays, as here. "
    text += "In a match you have {rules.fray_seconds:g} seconds to mend it, or you can pause."
    if cut.mend:
        return Task(text, action="mend", sight=cut.mend.socket)
    points = seen.tilemap.points
    near = any(abs(points[socket] - cut.at) < REACH / 2 for socket in seen.network.sockets)
    return (
        Task(text, c.Reroll(), sight=cut.loss.tiles[0])
        if near and seen.side.draws < MOST_DRAWS
        else None
    )


def _firing_sites(seen: Pupil) -> list[int]:
    """The safe sites for a Battery against the outpost, the nearest to it first."""
    match, temple, reach = seen.match, outpost(seen.match), seen.rules.specs["battery"].range
    ranges = {t: seen.tilemap.apart(t, temple) for t in sites(match, seen.side, "battery")}
    safe = [tile for tile in ranges if ranges[tile] <= reach and is_safe_site(match, tile)]
    return sorted(safe, key=lambda tile: (tile in seen.side.roads, ranges[tile]))


def _siege_guns(seen: Pupil) -> list[int]:
    points, temple, reach = (
        seen.tilemap.points,
        outpost(seen.match),
        seen.rules.specs["battery"].range,
    )
    return [
        gun.tile
        for gun in seen.own("battery")
        if temple != NONE and 0 < abs(way := points[temple] - points[gun.tile]) <= reach
        if in_arc(seen.match, gun.facing, way) and seen.network.supports(gun)
    ]


def _approach(seen: Pupil) -> Task | None:
    tilemap, temple, waters = seen.tilemap, outpost(seen.match), seen.works.waters
    if temple == NONE:
        return None
    if seen.is_building_road:
        return Task(
            "Wait while your {road} is laid. Near his temples it grows spurs for your guns.",
            sight=temple,
        )
    if _firing_sites(seen) or _siege_guns(seen):
        return None
    starts = stroke_starts(seen.match, seen.works)
    near = [
        tile for tile in waters.berths(temple) if starts and tilemap.apart(tile, temple) < BERTH
    ]
    berths = sorted((min(tilemap.apart(tile, start) for start in starts), tile) for tile in near)
    quotes = seen.strokes(tile for _, tile in berths[: 2 * BERTHS_TRIED : 2])
    best = max(quotes, key=lambda q: (len(q.spurs(waters)), -q.price), default=None)
    text = "{enemy} has taken an island! Draw a {road} to within a Battery's range of it."
    return best and Task(text, stroke=best, sight=temple)


def _batteries(seen: Pupil) -> Task | None:
    if outpost(seen.match) == NONE or len(seen.own("battery")) > 2 * SIEGE_GUNS:
        return None
    guns, free = _siege_guns(seen), _firing_sites(seen)
    ends = {seen.network.end_sockets.get(tile, tile) for tile in free}
    keeps_one = len(guns) >= SIEGE_GUNS - 1 and len(ends) == 1  # for the Pylon
    if len(guns) >= SIEGE_GUNS or keeps_one or not free:
        return None
    text = "Put a Battery on a spur's end. On the trunk, its fall would cut off all beyond it."
    if guns:
        text = (
            "It stays in hand. Green squares are safe, and orange ones risk the {road}. Add more."
        )
    return Task(text, building(seen.match, "battery", free[0]))


def _pylon(seen: Pupil) -> Task | None:
    guns = _siege_guns(seen)
    site = next_site(seen.match, "pylon", guns[-1]) if guns and not seen.own("pylon") else None
    if site is None or not is_safe_site(seen.match, site):
        return None
    return Task(
        "A Pylon takes most of the damage meant for its neighbours.", c.Build("pylon", site)
    )


def _wall(seen: Pupil) -> Task | None:
    if not (guns := _siege_guns(seen)):
        return None
    wall = best_wall(seen.match, guns[-1])
    text = "Guns can be hit while they are built. Cover them with a {wall}."
    return None if wall.objection(seen.match, seen.side) else Task(text, wall)


def _siege(seen: Pupil) -> Task | None:
    text = "Your guns fire on his craft and his guns first, and then on his Temple."
    return Task(text, sight=outpost(seen.match)) if _siege_guns(seen) else None


def _farewell(seen: Pupil) -> Task:
    return Task(
        "His Great Temple, in the far corner, fires back: save up for five Batteries, and raise "
        "them together on spurs, with a Pylon and a Wall. His waves bite loose ends, so land "
        "your {road}s or cap them with a Vane, which shoots craft all round it. "
        "Spare Favor blesses guns and repairs damage: tap one. "
        "If both temples stand at the verdict, the higher score wins."
    )


def _make_peace(seen: Pupil) -> list[c.Command]:
    return [Withdraw(), Lend(seen.rules.opening_supply, seen.rules.opening_favor)]


LESSONS = (
    Lesson("Draw a {road}", _reach_ore),
    Lesson("Buy a {hauler}", _hauler),
    Lesson("Watch a delivery", _delivery),
    Lesson("Raise a Temple", _temple),
    Lesson("Mend a cut", _mend, lambda seen: [c.Snap(_weak_spot(seen))], stops_time=True),
    Lesson("Close on the enemy", _approach, lambda seen: [Provoke()]),
    Lesson("Raise Batteries", _batteries, stops_time=True),
    Lesson("Shield them", _pylon, stops_time=True),
    Lesson("Cast a Wall", _wall, stops_time=True),
    Lesson("The siege", _siege, lambda seen: [Raid()]),
    Lesson("Now fell his temple", _farewell, _make_peace),
)
