"""A road that is being drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.control.foresight import Circuit, circuit_to
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.control.routes import overlay, winds
from tidegrid.games.aeolus.control.routes.trail import Trail
from tidegrid.games.aeolus.control.routes.waters import enemy_temples
from tidegrid.games.aeolus.control.routes.works import Quote, Works, total
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.knowledge import has_ore
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import counted
from tidegrid.render import rgba
from tidegrid.ui import minutes
from tidegrid.ui.style import GOOD, WARNING

DOT = Mark(rgba("#ffffff", 0.7), 0.07, 1)
ARRIVES = Mark(GOOD, 0.5, 0.09, pulse=0.08)
STOPS = Mark(WARNING, 0.5, 0.09, pulse=0.08)
SPUR = Mark(GOOD, 0.3, 0.07, inside=0.3)
FIRING_LINE = Mark(rgba("#b6ffd0", 0.75), 0, 0.06, inside=0.08)
NO_GAIN = "A loop pays only where the arrows lead both out and home."
ONE_WAY = "There and back earns no Favor. Once it lands, tap the island and choose Loop."
OFF_THE_MAP = "The map ends here."


class Forecast(NamedTuple):
    """What a stroke would cost and do, as its label tells."""

    price: int
    is_exact: bool
    wind: float | None
    outcome: str
    problem: str
    worth: str  # in Favor, of a road to a quarry, where the outcome does not give it
    caution: str
    points: tuple[complex, ...]  # that it passes, with its end last
    circuit: Circuit | None  # that haulers would fly, if it closes a loop


def stroke_starts(match: Match, works: Works) -> dict[int, int]:
    """The tiles where a stroke can begin, each mapped to the socket or loose end that it means."""
    network, busy = match.networks[AEOLUS], {route.tip for route in works.routes.values()}
    ends = [tile for tile in network.supported if network.is_raw(tile) and tile not in busy]
    starts = {socket: network.end_sockets.get(socket, socket) for socket in network.sockets}
    busy.update(tile for step in works.steps for tile in step.placing.cells)
    starts = {tile: start for tile, start in starts.items() if busy.isdisjoint((tile, start))}
    return starts | {tile: tile for tile in (*ends, *works.open_tips())}


class Stroke:
    """A line from a socket or a loose end, with the quote for it."""

    def __init__(self, view_state: ViewState, works: Works, start: int, held: bool) -> None:
        """One that is not `held` by a button or a finger goes on until it is confirmed."""
        self._view_state, self._match, self._works = view_state, view_state.match, works
        self.start, self.held = start, held
        self.trail = Trail(self._match.tilemap.points[start])
        self._line: tuple[int, ...] = (start,)
        self._line_ends = self.trail.end
        self._extends = works.open_tips().get(start, NONE)
        self._quoted_for: object = None
        self._imagined_for: object = None
        self.is_offered = False  # then the pointer does not move it

    def offer(self, line: tuple[int, ...]) -> None:
        """Makes it a line that the game has chosen."""
        self.trail.point_at(self._match.tilemap.points[line[-1]])
        self._line, self._line_ends, self.is_offered = line, self.trail.end, True

    @property
    def middle(self) -> complex:
        return self._match.tilemap.points[self.line[len(self.line) // 2]]

    @property
    def tiles(self) -> list[int]:
        """Those of its pieces, and then of its line."""
        return [*(tile for step in self.quote.own_steps for tile in step.placing.cells), *self.line]

    @property
    def line(self) -> tuple[int, ...]:
        if self._line_ends != self.trail.end or not self._line:
            tiles = self.trail.tiles(self._match.tilemap.frame)
            self._line, self._line_ends = tiles, self.trail.end
        return self._line

    @property
    def quote(self) -> Quote:
        match, works = self._match, self._works
        state = self.line, match.revision, works.revision, match.sides[AEOLUS].draws
        if self._quoted_for != state:
            self._quote, self._quoted_for = works.quote(self.line), state
        return self._quote

    def can_go_on(self) -> bool:
        """Whether its start is still there. If a route's tip has moved, it goes with it."""
        works = self._works
        if self.start in stroke_starts(self._match, works).values():
            return True
        tips = works.open_tips()
        moved = [tip for tip in tips if tips[tip] == self._extends]
        if moved:
            self.start, self._line = moved[0], ()
            self.trail.start_from(self._match.tilemap.points[self.start])
        return bool(moved)

    def forecast(self) -> Forecast:
        quote, works, words = self.quote, self._works, self._view_state.words
        own, end = quote.own_steps, self.trail.end
        wind = overlay.wind_along(works.waters, own, self._view_state.knowledge.explored)
        problem = words.fill(quote.note)
        if not problem and abs(self._match.tilemap.frame.clamped(end) - end) > 0.7:
            problem = OFF_THE_MAP
        if wait := works.seconds_for(total(quote.steps)):
            problem = f"{problem} It will wait about {minutes(wait)} for Favor.".strip()
        arrives = bool(own and own[-1].placing.is_last)
        circuit = self._circuit() if arrives else None
        outcome = self._outcome(circuit) if arrives else ""
        worth = self._worth(circuit) if arrives else ""
        points = *(self._match.tilemap.points[tile] for tile in self.tiles), end
        return Forecast(
            quote.price,
            not quote.spare,
            wind,
            outcome,
            problem,
            worth,
            self._caution(),
            points,
            circuit,
        )

    def _worth(self, circuit: Circuit | None) -> str:
        match, works, island = self._match, self._works, self.quote.course.island
        if not circuit:
            is_quarry = island in self._view_state.knowledge.islands and has_ore(match, island)
            return ONE_WAY if is_quarry else ""
        if not winds.favor_a_load(match, circuit.whole):
            return NO_GAIN
        before = works.foreseen(works.steps) if works.steps else match
        for more in range(match.rules.moorings + 1):  # nearer quarries may take the whole fleet
            rate = income(self._imagined, more).favor - income(before, more).favor
            if (gain := round(60 * rate)) > 0:
                hauler = f"more {self._view_state.words.hauler}"
                fleet = counted(more, hauler) if more else "your fleet"
                return f"About +{gain} Favor a minute with {fleet}, in this wind."
        return "Your fleet would earn no more by it."

    def _caution(self) -> str:
        """What the land that has never been seen could hold in store."""
        unseen, places = self._view_state.knowledge.unseen_land, self._match.tilemap.frame.places
        if self.quote.course.island in unseen:
            return "That island is not all seen: it may hide his buildings."
        land = places[[tile for tiles in unseen.values() for tile in tiles]]
        is_near = abs(places[self.tiles, None] - land) <= self._match.rules.range_of("battery")
        return "Land marked ? is unseen, and may hide guns." if is_near.any() else ""

    @property
    def _imagined(self) -> Match:
        """The match with this road laid, in the present wind."""
        if self._imagined_for != (state := (self.quote, self._match.wind)):
            self._foreseen, self._imagined_for = self._works.foreseen(self.quote.steps), state
        return self._foreseen

    def _outcome(self, circuit: Circuit | None) -> str:
        quote, match, road = self.quote, self._match, self._view_state.words.road
        course = quote.course
        if spurs := quote.spurs(self._works.waters):
            told = f"{counted(len(spurs), 'spur')} for guns in range of his temple"
            is_sure = self._view_state.knowledge.explored[spurs].all()
            return told if is_sure else f"{told}, if the mist hides no land"
        if circuit:
            favor = winds.favor_a_load(match, circuit.whole)
            return f"A loop: about +{favor} Favor a load" if favor else "A loop"
        if course.joins:
            cut = match.sides[AEOLUS].roads[course.aim].unbinds_at
            return f"Rejoins the cut {road}" if cut else f"Joins your {road}"
        if course.island in match.networks[AEOLUS].touched:
            return "A loop, but by no quarry"
        if course.island != NONE:
            return "Lands by a quarry" if has_ore(match, course.island) else "Lands"
        return "with detours in the fog" if quote.spare else ""

    def _circuit(self) -> Circuit | None:
        """The best round trip to a quarry by this road, if the road closes a loop."""
        match, waters, quote = self._match, self._works.waters, self.quote
        course, touched = quote.course, match.networks[AEOLUS].touched
        if not (course.joins or course.island in touched):
            return None
        if course.joins and match.sides[AEOLUS].roads[course.aim].unbinds_at:
            return None
        imagined = self._imagined
        beside = {waters.shore[tile] for step in quote.own_steps for tile in step.placing.cells}
        found = []
        for island in sorted(beside | touched):
            if has_ore(match, island) and (trip := circuit_to(imagined, island)):
                is_new = trip.whole > 1 and trip != circuit_to(match, island)
                if is_new or (island in beside and not course.joins):
                    found.append(trip)
        return max(found, default=None)

    def marks(self) -> Iterator[Records]:
        quote, points = self.quote, self._match.tilemap.points
        own, reach = quote.own_steps, self._match.rules.specs["battery"].range
        yield winds.wind_marks(self._match.tilemap, self._view_state.knowledge, self._match.wind)
        yield FIRING_LINE._replace(radius=reach).at([points[t] for t in enemy_temples(self._match)])
        yield DOT.at([points[tile] for tile in self.line])
        yield SPUR.at([points[tile] for tile in quote.spurs(self._works.waters)])
        if own:
            yield (STOPS if quote.note else ARRIVES).at([points[own[-1].placing.tip]])
