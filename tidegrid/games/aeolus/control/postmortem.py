"""Why a match was lost, and what to try next time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from tidegrid.games.aeolus.control.routes.waters import enemy_temples
from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, GUN_TOWERS, POSEIDON
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.verdict import terms
from tidegrid.games.aeolus.view.words import Vocabulary, counted

IDLE_GUNS, IDLE_WALLS = 3, 4  # what a purse must be able to buy, to count as unspent
GUNS_AT_HOME = "Cut the {his_road} that they stand on, or shell them before they are built."
DEFENCES = {  # by what felled the Great Temple
    "skiff": "A few Vanes beside it sink them quickly.",
    "trireme": "Face Batteries at the {his_road} that they come by.",
    "barge": "They outrange a Vane: face Batteries at their {his_road}, or cut it.",
}
CATCHING_UP = {  # by the term of the score
    "Great Temple": "Repair yours, and shell his.",
    "Islands": "Send your priest to claim more.",
    "Road": "Cap its ends, so that it lasts.",
    "Vessels": "Another Yard moors more {hauler}s.",
    "Supply and Favor": "A loop to a quarry earns more.",
}


class Postmortem:
    """What has harmed the player since the match was opened. All of it was seen."""

    def __init__(self, match: Match, words: Vocabulary) -> None:
        self._match, self._words = match, words
        self._damage = defaultdict[complex, defaultdict[str, float]](partial(defaultdict, float))
        self._siege_killers = Counter[str]()
        self._siege_had_a_pylon, self._temples_lost = False, 0

    def note(self, events: Sequence[Event]) -> None:
        """Takes in the events of a step."""
        fallen = {e.at: e.what for e in events if e.happening == "wrecked" and e.role == AEOLUS}
        match, standing = self._match, self._match.sides[AEOLUS].structures
        for event in events:
            if event.happening == "shot" and event.role == POSEIDON:
                tile = match.tilemap.frame.tile_at(event.to)
                if event.to in fallen or tile in standing:
                    self._damage[event.to][event.what] += event.amount
        for at, kind in fallen.items():
            if kind != "great temple":
                self._note_loss(at, kind)

    def _note_loss(self, at: complex, kind: str) -> None:
        match, points, killer = self._match, self._match.tilemap.points, self._worst_at(at)
        self._damage.pop(at, None)
        reach = match.rules.range_of("battery", blessed=True)
        self._temples_lost += kind == "temple"
        # A gun ashore by one of his outlying Temples was a guard.
        is_at_sea = match.tilemap.ground[match.tilemap.frame.tile_at(at)] == WATER
        besieged = enemy_temples(match)[: None if is_at_sea else 1]
        if any(abs(points[temple] - at) <= reach for temple in besieged):
            pylons = (t for t, s in match.sides[AEOLUS].structures.items() if s.kind == "pylon")
            is_shielded = any(abs(points[t] - at) <= match.rules.range_of("pylon") for t in pylons)
            self._siege_had_a_pylon |= kind == "pylon" or is_shielded
            if killer and kind in GUN_TOWERS:
                self._siege_killers[killer] += 1

    def _worst_at(self, at: complex) -> str:
        damage = self._damage.get(at) or dict[str, float]()
        return max(damage, key=damage.__getitem__, default="")

    def lines(self) -> list[str]:
        """The cause of a defeat, and then the chief other thing to learn from it."""
        outcome = self._match.outcome
        if not outcome or outcome.winner == AEOLUS:
            return []
        cause = self._verdict() if outcome.ending == "verdict" else self._fall()
        return [self._words.fill(line) for line in (*cause, *self._siege(), *self._unused())][:2]

    def _his(self, kind: str) -> str:
        name = self._words.names[kind]
        return {"great temple": f"his {name}", "battery": "his Batteries"}.get(kind, f"his {name}s")

    def _fall(self) -> Iterator[str]:
        tilemap = self._match.tilemap
        if kind := self._worst_at(tilemap.points[tilemap.centres[AEOLUS]]):
            yield f"It fell mostly to {self._his(kind)}. {DEFENCES.get(kind, GUNS_AT_HOME)}"

    def _verdict(self) -> Iterator[str]:
        ours, his = (terms(self._match, side) for side in self._match.sides)
        lead, name = max((b.points - a.points, a.name) for a, b in zip(ours, his, strict=True))
        if lead > 0:
            advice = CATCHING_UP[name]
            if name == "Islands" and self._temples_lost > 1:
                advice = f"You lost {self._temples_lost} Temples: guard them to the end."
            yield f"He led most on {self._words.translate(name)}. {advice}"

    def _siege(self) -> Iterator[str]:
        for kind, _ in self._siege_killers.most_common(1):
            lost = counted(self._siege_killers.total(), "siege gun")
            lacked = [] if self._siege_had_a_pylon else ["a Pylon"]
            lacked += [] if "wall" in self._match.sides[AEOLUS].powers else ["a {wall}"]
            advice = "Keep them under one {wall}, and come from a side that he has not armed."
            if lacked:
                advice = f"Cover them with {' and '.join(lacked)}."
            yield f"You lost {lost}, mostly to {self._his(kind)}. {advice}"

    def _unused(self) -> Iterator[str]:
        rules, side = self._match.rules, self._match.sides[AEOLUS]
        if (guns := int(side.supply // max(rules.specs["battery"].price, 1))) >= IDLE_GUNS:
            yield f"You left {int(side.supply)} Supply unspent: enough for {guns} Batteries."
        if side.favor >= IDLE_WALLS * rules.power_prices["wall"]:
            yield f"You left {int(side.favor)} Favor unspent. It buys repairs, blessings and Walls."
        if "wall" not in side.powers:
            yield f"You never cast a {{wall}}, which stops {rules.wall_stops:.0%} of damage."
