"""The routes that have been drawn and not yet laid. It lays their pieces as each falls due."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from tidegrid.games.aeolus.control.foresight import with_pieces
from tidegrid.games.aeolus.control.income import income
from tidegrid.games.aeolus.control.routes.calls import calling
from tidegrid.games.aeolus.control.routes.corridor import HEAD_WIDTH, WIDTH, Corridor
from tidegrid.games.aeolus.control.routes.course import Course, Route, plot
from tidegrid.games.aeolus.control.routes.fitting import Hand, Step, fit
from tidegrid.games.aeolus.control.routes.spurs import spurs
from tidegrid.games.aeolus.control.routes.waters import Waters
from tidegrid.games.aeolus.sim.commands import Command
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.ticker import SIEGE
from tidegrid.render import Rgba
from tidegrid.ui.style import GOLD, WARNING

UNCHARTED_A_PIECE = 15  # tiles of fog, for each piece that is allowed for detours
FRINGE = 3  # tiles of fog, too few to hide a detour
NOTE_SECONDS, NOTE_STAKE = 10, 40
ARRIVES = "Your {road} is in range of his temple. Put guns on its spurs before he eats them."
BINDING = "Your {road} has reached his temple. Be ready: its last spurs are binding."
CRAMPED = "Your {road} is in range of his temple, with fewer spurs than planned. Put guns on them."
NO_FIT = "No piece fits any further."
MISSES = "It misses an island on its way: no piece fits there."
DEARER = "To go on would cost more than was shown."
END_LOST, END_CUT = "Its end was destroyed.", "It has been cut off."
END_CLOSED, SOCKET_LOST = "Its end is no longer loose.", "Its socket is gone."


class Quote(NamedTuple):
    """A stroke's price, and the plan for it and for the routes that share the hand with it."""

    route: Route
    course: Course
    steps: tuple[Step, ...]
    price: int  # the most that it adds to what will be spent
    spare: int  # the part of that which may not be needed

    @property
    def own_steps(self) -> list[Step]:
        return [step for step in self.steps if step.route == self.route.number]

    def spurs(self, waters: Waters) -> list[int]:
        return spurs(waters, (step.placing for step in self.own_steps), self.route.target)

    @property
    def note(self) -> str:
        """Why it falls short of the stroke, as a template for `Vocabulary.fill`."""
        own = self.own_steps
        if self.course.note or not (own and own[-1].placing.is_last):
            return self.course.note or NO_FIT
        return MISSES if self.route.calls.difference(*(s.placing.touches for s in own)) else ""


def total(steps: Sequence[Step]) -> int:
    return sum(step.price for step in steps)


class Works:
    """The player's unfinished routes, and the one queue of pieces that lays them all."""

    def __init__(self, view_state: ViewState, give: Callable[[Command], bool]) -> None:
        self._view_state, self._match, self._give = view_state, view_state.match, give
        self.routes: dict[int, Route] = {}
        self.steps: tuple[Step, ...] = ()
        self.allowance = 0  # the Favor that has been shown, and is not yet spent
        self.revision = 0
        self._courses: dict[int, Course] = {}
        self._too_dear: set[int] = set()
        self._numbered = 0
        self._arrival: tuple[str, int] | None = None  # what to say once a tile has bound
        self._advised = NONE  # the temple that the player was last told to put guns by
        # What a piece ran into just beyond sight, where a piece placed by hand would find it too.
        self._felt_islands: set[int] = set()
        self._felt_towers: set[int] = set()
        self._surveyed_for = self._checked_for = (-1, -1)

    def steps_of(self, number: int) -> list[Step]:
        return [step for step in self.steps if step.route == number]

    def open_tips(self) -> dict[int, int]:
        """The loose ends that routes will finish with, and the number of each route."""
        last = {step.route: step.placing.tip for step in self.steps}
        return {tip: number for number, tip in last.items() if self.waters.is_open(tip)}

    def route_at(self, tile: int) -> int:
        return next((step.route for step in self.steps if tile in step.placing.cells), NONE)

    def seconds_for(self, favor: float) -> float:
        """How long it is until the purse will have held so much Favor."""
        short = favor - self._match.sides[AEOLUS].favor
        return math.ceil(short / max(income(self._match).favor, 0.001)) if short > 0 else 0

    @property
    def waits_for_favor(self) -> bool:
        return bool(self.steps) and self.steps[0].price > self._match.sides[AEOLUS].favor

    @property
    def waters(self) -> Waters:
        if self._surveyed_for != (now := (self._match.revision, self.revision)):
            islands = {*self._view_state.knowledge.islands, *self._felt_islands}
            self._waters = Waters(self._match, islands, self._felt_towers)
            self._surveyed_for = now
            self._corridors: dict[int, Corridor] = {}
        return self._waters

    def quote(self, line: tuple[int, ...]) -> Quote:
        """The plan for a line that starts on a socket, a loose end, or the tip of a route."""
        waters, start = self.waters, line[0]
        line, calls = calling(waters, line)
        route = Route(self._numbered + 1, start if start in waters.roads else NONE, line, calls)
        if extended := self.routes.get(self.open_tips().get(start, NONE)):
            tiles = self._courses[extended.number].tiles
            joint = min(range(len(tiles)), key=lambda n: waters.tilemap.apart(tiles[n], start))
            line_so_far = tiles[self._place_of(extended) : joint + 1]
            route = extended._replace(line=(*line_so_far, *line), calls=extended.calls | calls)
        route = route._replace(target=waters.target_at(line[-1]))
        others = [self._corridor(each) for each in self.routes.values() if each is not extended]
        course = plot(waters, route, {tile for each in others for tile in each.course.tiles})
        steps = fit(self._match, [*others, Corridor(waters, route, course)])
        if len(line) == 1 or all(step.route != route.number for step in steps):
            return Quote(route, course, (), 0, 0)
        explored, piece_price = self._view_state.knowledge.explored, self._match.rules.piece_price
        ends = Quote(route, course, steps, 0, 0).spurs(waters)
        pieces = math.ceil((int((~explored[list(line)]).sum()) - FRINGE) / UNCHARTED_A_PIECE)
        spare = (pieces + (not explored[ends].all())) * piece_price
        price = max(total(steps) - total(self.steps), 0 if extended else piece_price) + spare
        route = route._replace(spare=route.spare + spare, spurs=len(ends) if route.besieges else 0)
        return Quote(route, course, steps, price, spare)

    def foreseen(self, steps: Sequence[Step]) -> Match:
        """The match as it would be with these pieces laid."""
        pieces = ((step.placing.socket, step.placing.piece) for step in steps)
        return with_pieces(self._match, pieces)

    def has_spurs(self) -> bool:
        """Whether a spur with no gun on it yet is laid by the temple that was last reached."""
        network = self._match.networks[AEOLUS]
        ends = list(filter(network.is_raw, network.supported))
        return bool(spurs(self.waters, (), self._advised, ends))

    def note_gun(self, tile: int) -> None:
        """The call for guns has been heeded once one is placed in range."""
        if tile in self.waters.range_of(self._advised):
            self._arrival = None
            self._view_state.ticker.withdraw(SIEGE)

    def accept(self, quote: Quote) -> None:
        """The quote must be for the match as it stands."""
        number = quote.route.number
        self._numbered = max(self._numbered, number)
        self._courses = {n: each.course for n, each in self._corridors.items()}
        self.routes[number], self._courses[number] = quote.route, quote.course
        self.steps, self.allowance = quote.steps, self.allowance + quote.price
        self._too_dear.clear()
        self.revision += 1

    def unlaid(self) -> list[Route]:
        return [self._rest_of(route) for route in self.routes.values()]

    def resume(self, routes: Sequence[Route], allowance: int) -> None:
        """Takes up what `unlaid` gave, in a match that has been saved and opened again."""
        for route in routes:
            self.routes[route.number], self._numbered = route, route.number
            self._courses[route.number] = Course(list(route.line), route.line[-1])
        self.allowance = allowance
        self._plan_again()

    def cancel(self, number: int) -> None:
        """What has been laid stays."""
        if self.routes.pop(number, None):
            self.steps = tuple(step for step in self.steps if step.route != number)
            spare = sum(route.spare for route in self.routes.values())
            self.allowance = min(self.allowance, total(self.steps) + spare)
            self.revision += 1

    def advance(self) -> bool:
        """Lays whatever is due and can be paid for. Returns whether anything changed."""
        match, before = self._match, self.revision
        if match.outcome and self.routes and match.outcome.ending == "temple":
            for number in list(self.routes):
                self.cancel(number)
        while self.routes and not match.outcome:
            if self._checked_for != (match.revision, self.revision) or self._hand_has_changed():
                self._check()
            elif not (self._is_due(self.steps[0]) and self._lay(self.steps[0])):
                break
        if self._arrival and not self._is_binding(self._arrival[1]):
            (template, tip), self._arrival = self._arrival, None
            if self.has_spurs():
                self._say(template, GOLD, tip, SIEGE)
        return self.revision != before

    def _is_binding(self, tile: int) -> bool:
        match = self._match
        return tile in match.sides[AEOLUS].roads and tile not in match.networks[AEOLUS].whole

    def _hand_has_changed(self) -> bool:
        return bool(self.steps) and self.steps[0].hand != Hand.of(self._match)

    def _check(self) -> None:
        """Stops the routes that cannot go on, and plans again if the plan no longer holds."""
        for route in list(self.routes.values()):
            if reason := self._hindrance(route):
                self._stop(route, reason)
        if self._hand_has_changed() or not self._still_fits():
            self._plan_again()
        for route in list(self.routes.values()):
            if not self.steps_of(route.number):
                self._arrive(route, self._shortfall(route))
        self._checked_for = self._match.revision, self.revision

    def _hindrance(self, route: Route) -> str:
        network, tip = self._match.networks[AEOLUS], route.tip
        if tip == NONE:
            first = self.steps_of(route.number)[:1]
            return SOCKET_LOST if first and first[0].placing.socket not in network.sockets else ""
        if tip not in self._match.sides[AEOLUS].roads:
            return END_LOST
        if tip not in network.supported:
            return END_CUT
        return "" if network.is_raw(tip) else END_CLOSED

    def _shortfall(self, route: Route) -> str:
        """Why a route has no more pieces, or "" if it is as good as there."""
        course = self._courses[route.number]
        if course.island == NONE and not course.joins and route.tip != NONE:
            in_range = route.besieges and route.tip in self.waters.spur_range(route.target)
            if in_range or self._match.tilemap.apart(route.tip, course.aim) <= WIDTH:
                return ""
        return DEARER if route.number in self._too_dear else course.note or NO_FIT

    def _still_fits(self) -> bool:
        waters, hand, seed = self.waters, Hand.of(self._match), self._match.tilemap.seed
        for step in self.steps:
            placing = step.placing
            if step.hand != hand or not all(map(waters.is_free, placing.cells)):
                return False
            if not (placing.is_last or waters.is_open(placing.tip)):
                return False
            for _ in range(step.discards):
                hand = hand.redrawn(seed, step.slot, differs=True)
            hand = hand.redrawn(seed, step.slot, differs=False)
        return True

    def _plan_again(self) -> None:
        for route in list(self.routes.values()):
            self.routes[route.number] = self._rest_of(route)
        self.revision += 1
        corridors = [self._corridor(route) for route in self.routes.values()]
        self._courses = {each.route.number: each.course for each in corridors}
        steps = fit(self._match, corridors)
        if total(steps) > self.allowance:
            steps = min(steps, fit(self._match, corridors, thrifty=True), key=total)
        self.steps = self._affordable(steps)
        self._too_dear = {step.route for step in steps[len(self.steps) :]}

    def _affordable(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """The first steps, as far as what was shown pays for them."""
        costs = accumulate(step.price for step in steps)
        return steps[: sum(cost <= self.allowance for cost in costs)]

    def _place_of(self, route: Route) -> int:
        """How far along its course a route's tip is."""
        tiles, apart = self._courses[route.number].tiles, self._match.tilemap.apart
        if route.tip == NONE:
            return 0
        return min(range(len(tiles)), key=lambda n: (apart(tiles[n], route.tip), -n))

    def _rest_of(self, route: Route) -> Route:
        """The route with only the part of its line that is still ahead."""
        course = self._courses[route.number]
        return route._replace(line=(*course.tiles[self._place_of(route) :], course.aim))

    def _corridor(self, route: Route) -> Corridor:
        waters = self.waters
        if route.number not in self._corridors:
            planned = {tile for each in self._corridors.values() for tile in each.course.tiles}
            rest = self._rest_of(route)
            self._corridors[route.number] = Corridor(waters, rest, plot(waters, rest, planned))
        return self._corridors[route.number]

    def _is_due(self, step: Step) -> bool:
        bound = step.source == NONE or step.source in self._match.networks[AEOLUS].whole
        return bound and not self.waits_for_favor

    def _lay(self, step: Step) -> bool:
        route, placing = self.routes[step.route], step.placing
        if self._feels_ahead(step):
            self.revision += 1
            return True
        if not all(self._give(command) for command in step.commands):
            self._stop(route, NO_FIT)
            return True
        self.steps, self.allowance = self.steps[1:], self.allowance - step.price
        calls = route.calls - placing.touches
        self.routes[step.route] = route._replace(tip=placing.tip, calls=calls)
        self.revision += 1
        if placing.is_last:
            self._arrive(self.routes[step.route], self._courses[step.route].note)
        return True

    def _arrive(self, route: Route, shortfall: str) -> None:
        """Ends a route that has no more pieces, unless it owes spurs that it can still make."""
        head, is_raw = self._head_of(route), self._match.networks[AEOLUS].is_raw
        ends = list(filter(is_raw, head))
        free = len(spurs(self.waters, (), route.target, ends))
        made = free + len(self._match.sides[AEOLUS].structures.keys() & head)
        if not (made < route.spurs and self._spread_from(route, ends, free)):
            self._stop(route, shortfall)
        if route.besieges and free:  # he eats the spurs in seconds, so the player must be told
            is_cramped = made < route.spurs and route.number not in self.routes
            self._arrival = CRAMPED if is_cramped else ARRIVES, route.tip
            self._advised = route.target
            self._say(BINDING, GOLD, route.tip, SIEGE)

    def _head_of(self, route: Route) -> list[int]:
        """The road near a route's tip that is by its target."""
        if route.tip == NONE:
            return []
        road, apart = self._match.networks[AEOLUS].supported, self._match.tilemap.apart
        in_range = sorted(self.waters.spur_range(route.target) & road.keys())
        return [tile for tile in in_range if apart(tile, route.tip) <= 2 * HEAD_WIDTH]

    def _spread_from(self, route: Route, ends: list[int], free: int) -> bool:
        """Plans more pieces from whichever end would leave the most spurs, if more than `free`."""
        waters, most = self.waters, free
        others = [self._corridor(each) for each in self.routes.values() if each is not route]
        for end in ends:
            onward, course = route._replace(tip=end, line=(end,)), Course([end], end)
            corridor = Corridor(waters, onward, course, spurs=max(free - 1, 0))
            steps = self._affordable(wanted := fit(self._match, [*others, corridor]))
            if any(step.route != route.number for step in wanted[len(steps) :]):
                continue  # it would spend what another route needs
            own = [step.placing for step in steps if step.route == route.number]
            if (count := len(spurs(waters, own, route.target, ends))) > most:
                most, self.steps = count, steps
                self.routes[route.number], self._courses[route.number] = onward, course
        self.revision += most > free
        return most > free

    def _feels_ahead(self, step: Step) -> bool:
        """Notes what the fog hides in the way of a piece, and returns whether anything is new."""
        match, tilemap, placing = self._match, self._match.tilemap, step.placing
        islands = {tilemap.ground[tile] for tile in placing.cells if tilemap.ground[tile] >= 0}
        ends = [*spurs(self.waters, [placing]), *([] if placing.is_last else [placing.tip])]
        islands |= {tilemap.shore[tile] for tile in ends} - {NONE}
        towers = match.foe_of(match.sides[AEOLUS]).structures.keys() & placing.cells
        is_new = not (islands <= self._felt_islands and towers <= self._felt_towers)
        self._felt_islands |= islands
        self._felt_towers |= towers
        return is_new

    def _stop(self, route: Route, reason: str) -> None:
        self.cancel(route.number)
        if reason:
            tile = route.line[0] if route.tip == NONE else route.tip
            self._say("Your {road} stops short. " + reason, WARNING, tile)
            self._view_state.cues.append(("refused", 0.6))
        if not self.routes:
            self._felt_towers.clear()  # they may fall unseen

    def _say(self, template: str, color: Rgba, tile: int, topic: str = "") -> None:
        view_state, at = self._view_state, self._match.tilemap.points[tile]
        text, until = view_state.words.fill(template), view_state.now + NOTE_SECONDS
        view_state.ticker.say(text, color, until, at, NOTE_STAKE, topic)
