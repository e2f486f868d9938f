"""Chooses the pieces for every route at once, by a beam search through the draws to come.

The routes share one hand, so each piece that one takes changes what the others are dealt.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, starmap
from operator import attrgetter
from typing import NamedTuple

from tidegrid.games.aeolus.control.routes.corridor import A_SPUR, Corridor, Placing, mask
from tidegrid.games.aeolus.control.routes.spurs import spurs
from tidegrid.games.aeolus.sim.commands import Command, Discard, Lay
from tidegrid.games.aeolus.sim.map.pieces import Shape, drawn
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, steps

EFFORT = 420  # the beam's width times the tiles to cover, which keeps a search within a frame
NARROWEST, WIDEST = 2, 14
MOST_DISCARDS = (2, 1, 1)  # in a row, by slot
DISCARDS_IF_STUCK = 6  # a strait may let only the longest piece through
# Pieces that it is worth to touch an island that the stroke calls at, and that it costs not to.
A_CALL, A_CALL_MISSED = 1.6, 3
A_SPUR_JOINED, ENOUGH_SPURS = 1.2, 6
A_SPUR_SHORT, NEEDED_SPURS = 2.5, 5
A_TILE_SCATTERED, COMPACT = 0.4, 5  # a Wall's width; a wider head also binds for longer under fire
HOPE = 2  # pieces by which spurs or a call may yet better an unfinished plan
STUCK = 4  # how much worse a tile that is never laid is than one that is
THRIFT = 0.15  # of the usual care for tidiness, when the price must come down

_drawn = lru_cache(maxsize=4096)(drawn)


class Hand(NamedTuple):
    """The pieces in hand, and how many have been drawn."""

    shapes: tuple[Shape, ...]
    draws: int

    @classmethod
    def of(cls, match: Match) -> "Hand":
        return cls(tuple(match.sides[AEOLUS].hand), match.sides[AEOLUS].draws)

    def redrawn(self, seed: str, slot: int, differs: bool) -> "Hand":
        shapes = self.shapes
        shape = _drawn(seed, AEOLUS, self.draws, slot, shapes[slot] if differs else None)
        return Hand((*shapes[:slot], shape, *shapes[slot + 1 :]), self.draws + 1)


class Step(NamedTuple):
    """One piece of a route, and the discards that bring it to hand."""

    route: int
    source: int  # the loose end that it goes on from, or NONE
    hand: Hand  # before it
    slot: int
    discards: int
    placing: Placing
    price: int

    @property
    def commands(self) -> list[Command]:
        lay = Lay(self.slot, self.placing.socket, self.placing.turn)
        return [*[Discard(self.slot)] * self.discards, lay]


class _Front(NamedTuple):
    """How far a route has come. They sort by which lays next."""

    ready_at: int
    place: int  # in the list of corridors
    tip: int
    left: float
    calls: frozenset[int]


class _Node(NamedTuple):
    """A state of the search."""

    score: float  # in pieces: those laid, their blemishes, and a guess at the rest
    fronts: tuple[_Front, ...]  # of the unfinished routes
    hand: Hand
    covered: int
    spurs: int
    spur_count: int
    steps: tuple[Step, ...]


def fit(match: Match, corridors: Sequence[Corridor], thrifty: bool = False) -> tuple[Step, ...]:
    """The pieces to lay, in order. A route that no piece can carry further just stops."""
    roads, fronts = match.sides[AEOLUS].roads, []
    for place, each in enumerate(corridors):
        tip = each.route.tip
        ready_at = max(roads[tip].whole_at if tip in roads else 0, match.now)
        if not each.course.is_empty:
            fronts.append(_Front(ready_at, place, tip, each.left_from(tip), each.route.calls))
    if not fronts:
        return ()
    length = sum(len(each.course.tiles) for each in corridors)
    usual = min(max(EFFORT // length, NARROWEST), WIDEST)
    left, made = sum(front.left for front in fronts), sum(each.spurs for each in corridors)
    beam = [_Node(left, tuple(sorted(fronts)), Hand.of(match), 0, 0, made, ())]
    best: _Node | None = None
    while beam:
        children = [child for node in beam for child in _children(match, corridors, node, thrifty)]
        # Spurs pay off only a piece or two later, so the search looks harder at a route's end.
        width = WIDEST if all(front.left <= 2 for front in beam[0].fronts) else usual
        if any(corridors[f.place].is_by_a_call(f.tip, f.calls) for f in beam[0].fronts):
            width = max(width, WIDEST // 2)
        distinct: dict[object, _Node] = {}
        for child in sorted(children, key=attrgetter("score")):
            if not child.fronts:
                if best is None or child.score < best.score:
                    score = child.score + (0 if thrifty else _siege_blemish(corridors, child.steps))
                    if best is None or score < best.score:
                        best = child._replace(score=score)
            elif len(distinct) < width and (best is None or child.score < best.score + HOPE):
                distinct.setdefault((*[f.tip for f in child.fronts], child.hand), child)
        beam = list(distinct.values())
    assert best
    return best.steps


def _siege_blemish(corridors: Sequence[Corridor], steps: Sequence[Step]) -> float:
    """Of a finished plan, by the spurs that would really take a gun."""
    blemish = 0.0
    for each in corridors:
        if (route := each.route).besieges:
            own = (step.placing for step in steps if step.route == route.number)
            head = [placing for placing in own if each.wants_forks(placing.tip)]
            ends = spurs(each.waters, head, route.target)
            across = max(starmap(each.waters.tilemap.apart, combinations(ends, 2)), default=0)
            blemish += A_SPUR_SHORT * max(NEEDED_SPURS - each.spurs - len(ends), 0)
            blemish += A_TILE_SCATTERED * max(across - COMPACT, 0)
    return blemish


def _children(
    match: Match, corridors: Sequence[Corridor], node: _Node, thrifty: bool
) -> list[_Node]:
    """Each way to lay the next piece that is due."""
    front, others = node.fronts[0], node.fronts[1:]
    corridor, ways = corridors[front.place], match.tilemap.ways
    # A piece beside another route's tip would join it, and leave it no loose end.
    reserved = mask(each.tip + way for each in others if each.tip != NONE for way in ways)
    children = list(_lay(match, corridor, node, 0, reserved, thrifty))
    wants_forks = corridor.wants_forks(front.tip) or corridor.is_by_a_call(front.tip, front.calls)
    if thrifty or not children or wants_forks:
        for slot in range(1, len(node.hand.shapes)):
            children += _lay(match, corridor, node, slot, reserved, thrifty)
    children = children or list(_lay(match, corridor, node, 0, reserved, thrifty, is_stuck=True))
    return children or [node._replace(score=node.score + STUCK * front.left, fronts=others)]


def _lay(
    match: Match,
    corridor: Corridor,
    node: _Node,
    slot: int,
    reserved: int,
    thrifty: bool,
    is_stuck: bool = False,
) -> Iterator[_Node]:
    front, others = node.fronts[0], node.fronts[1:]
    rules, seed, hand = match.rules, match.tilemap.seed, node.hand
    for discards in range((DISCARDS_IF_STUCK if is_stuck else MOST_DISCARDS[slot]) + 1):
        if discards:
            hand = hand.redrawn(seed, slot, differs=True)
        price = rules.piece_price + discards * rules.discard_price
        after = hand.redrawn(seed, slot, differs=False)
        paid = node.score - front.left + price / max(rules.piece_price, 1)
        for placing in corridor.placings(front.tip, hand.shapes[slot]):
            if placing.needs & node.covered or placing.covers & reserved:
                continue
            calls = front.calls - placing.touches
            score = paid + placing.left + placing.blemish * (THRIFT if thrifty else 1)
            if front.calls:
                missed = {island for island in calls if corridor.has_passed(placing, island)}
                score += A_CALL_MISSED * len(missed) - A_CALL * (len(front.calls) - len(calls))
                calls -= missed
            if placing.spurs & node.covered or placing.covers & node.spurs:
                score += A_SPUR_JOINED
            count = node.spur_count + placing.spur_count
            if not thrifty:
                score -= A_SPUR * min(max(count - ENOUGH_SPURS, 0), placing.spur_count)
            fronts = others
            if not placing.is_last:
                ready_at = front.ready_at + steps(rules.bind_seconds * len(placing.piece.offsets))
                onward = _Front(ready_at, front.place, placing.tip, placing.left, calls)
                fronts = tuple(sorted((*others, onward)))
            step = Step(corridor.route.number, front.tip, node.hand, slot, discards, placing, price)
            covered, rings = node.covered | placing.covers, node.spurs | placing.spurs
            yield _Node(score, fronts, after, covered, rings, count, (*node.steps, step))
