"""The ticker: messages to the player, ranked by what is at stake, and the text for each event."""

import math
from typing import NamedTuple

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, GUN_TOWERS, TEMPLES
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.combat import blast
from tidegrid.games.aeolus.view.words import Vocabulary
from tidegrid.render import Rgba
from tidegrid.ui.style import DANGER, GOLD, GOOD, TEXT_COLOR, WARNING

LINES, SECONDS, ANSWER_SECONDS = 3, 7.0, 4.0
# Stakes, roughly in Supply. An answer to the player's own touch leads, until a grave alarm.
A_TILE, NEWS, RELIEF, NUISANCE, GRAVE, ANSWER = 2, 5, 10, 20, 150, 1000
FIRST_HINT = "Drag from a gold ring on your coast to an island with gems."
ANSWERED = "answer"
CUT = "Your {road} is cut!"
WAITING = "The fleet waits for the wind to shift: its best {road} is dead into it."
TACKING = "The fleet is tacking into the wind. A loop or {refit_gives} would cure that."
STRANDED = "A {hauler} is cut off: no open {road} leads home."
SIEGE = "siege"  # the topic of advice about a temple of his
SEEN = "{enemy} has seen your {road}, and will turn his guard to meet it."
OUTDATES = {"laid": FIRST_HINT, "tacking": WAITING}  # the line that each event withdraws
OMENS = {
    "snap": "This wave hunts whatever holds up the most of your {road}.",
    "surge": "{surge}! His craft race, and his {his_road}s wear down what stands near them.",
    "fog": "Fog Bank! You see half as far.",
}


class Line(NamedTuple):
    """A message, with the time at which it expires and the place that it is about."""

    text: str
    color: Rgba
    until: float
    at: complex | None
    stake: float
    topic: str

    @property
    def alarm(self) -> bool:
        return self.color == DANGER


class Ticker:
    """The current messages, each shown for a few seconds. Those with most at stake come first."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self.lines: list[Line] = []
        self._guns: set[int] | None = None
        self._stranded: set[int] = set()
        self._answered_at = 0.0

    def say(
        self,
        text: str,
        color: Rgba,
        until: float,
        at: complex | None = None,
        stake: float = NEWS,
        topic: str = "",
    ) -> None:
        """Adds a line, or replaces the one with the same text or topic, in its place."""
        line = Line(text, color, until, at, stake, topic or text)
        if all(line.topic != each.topic for each in self.lines):
            if line.alarm and stake >= GRAVE:
                self.withdraw(ANSWERED)
            self.lines.insert(0, line)
        lines = [line if line.topic == each.topic else each for each in self.lines]
        self.lines = sorted(lines, key=lambda each: -each.stake)

    def answer(self, text: str, now: float, match_seconds: float) -> None:
        """Says why a touch was refused, in place of any earlier answer."""
        self._answered_at = match_seconds
        self.say(text, WARNING, now + ANSWER_SECONDS, stake=ANSWER, topic=ANSWERED)

    def age_answer(self, match_seconds: float) -> None:
        """In a fast match, an answer is out of date before its real seconds are up."""
        if match_seconds > self._answered_at + ANSWER_SECONDS:
            self.withdraw(ANSWERED)

    def hold(self, seconds: float) -> None:
        """Keeps what calls for action on show for so much longer, as while the match is paused."""
        self.lines = [
            line._replace(until=line.until + seconds) if line.alarm or line.topic == SIEGE else line
            for line in self.lines
        ]

    def say_first_hint(self) -> None:
        self.say(self._words.fill(FIRST_HINT), GOLD, until=20, topic=FIRST_HINT)

    def say_cut(self, text: str, at: complex, stake: float) -> None:
        """It stays for as long as any road frays."""
        self.say(text, DANGER, math.inf, at, stake, CUT)

    def tells_of(self, topic: str) -> bool:
        return any(line.topic == topic for line in self.lines)

    def clear(self) -> None:
        self.lines = []

    def showing(self, now: float) -> list[Line]:
        self.lines = [line for line in self.lines if now < line.until]
        return self.lines[:LINES]

    def report_new_guns(self, match: Match, now: float) -> None:
        """Reports each enemy gun that has just come into view, and withdraws a stale `CUT`."""
        if not any(segment.unbinds_at for segment in match.sides[AEOLUS].roads.values()):
            self.withdraw(CUT)
        seen = match.sides[AEOLUS].seen_structures
        known, self._guns = self._guns, {tile for tile in seen if seen[tile].kind in GUN_TOWERS}
        for tile in self._guns - (self._guns if known is None else known):
            name, at = self._words.names[seen[tile].kind], match.tilemap.points[tile]
            text = f"His {name} is in sight." if seen[tile].finished else f"He is raising a {name}!"
            color = WARNING if seen[tile].finished else DANGER
            self.say(text, color, now + SECONDS, at, NUISANCE, topic="his gun")

    def report_stranded(self, match: Match, now: float) -> None:
        stranded = {v.id: v.at for v in match.sides[AEOLUS].vessels if v.task == "cut off"}
        for number in stranded.keys() - self._stranded:
            self.say(self._words.fill(STRANDED), WARNING, now + SECONDS, stranded[number], NUISANCE)
        self._stranded = set(stranded)

    def report_event(self, match: Match, event: Event, now: float) -> None:
        words, ours = self._words, event.role == AEOLUS
        text, color = _ours(words, event) if ours else _his(match, words, event)
        if ours and event.happening in OUTDATES:
            self.withdraw(OUTDATES[event.happening])
        if event.happening in ("wrecked", "salvaged", "sunk"):
            self._forget(event)
        if ours and event.happening == "frayed":
            if any(segment.unbinds_at for segment in match.sides[AEOLUS].roads.values()):
                self.say_cut(words.fill(CUT), event.at, GRAVE + event.amount)
        elif text:
            at = None if event.happening in ("wave", "temper") else event.to or event.at
            topic = f"{event.what} adrift" if event.happening in ("adrift", "rescued") else ""
            self.say(text, color, now + SECONDS, at, _stake(match, event, color), topic)

    def _forget(self, loss: Event) -> None:
        """Withdraws all that was said of something that is gone."""
        self.lines = [line for line in self.lines if line.at != loss.at or line.topic == CUT]
        if loss.role == AEOLUS:
            self.withdraw(f"{loss.what} adrift")
        elif loss.what in TEMPLES:
            self.withdraw(SIEGE)

    def withdraw(self, template: str) -> None:
        topics = template, self._words.fill(template)
        self.lines = [line for line in self.lines if line.topic not in topics]


def _stake(match: Match, event: Event, color: Rgba) -> float:
    """What could yet be lost ranks above what is lost already, and both above mere news."""
    if event.happening != "shot":
        price = sum(spec.price for kind, spec in match.rules.specs.items() if kind == event.what)
        return {DANGER: NUISANCE + price / 2, WARNING: NUISANCE, GOOD: RELIEF}.get(color, NEWS)
    side, network = match.sides[AEOLUS], match.networks[AEOLUS]
    victim = side.structures[match.tilemap.frame.tile_at(event.to)]
    if victim.kind == "great temple":
        return ANSWER - 1
    severs = network.severed_by(*blast(match, side, victim.tile))
    return NUISANCE + match.rules.specs[victim.kind].price + A_TILE * severs


def _ours(words: Vocabulary, event: Event) -> tuple[str, Rgba]:
    name = words.names.get(event.what, "")
    match event.happening:
        case "reconnected":
            return f"{words.road.title()} reconnected.", GOOD
        case "broken":
            return "A loose end is being eaten. Cap it with a tower.", WARNING
        case "wrecked" | "sunk":
            return f"Your {name} is lost.", DANGER
        case "adrift":
            return f"Your {name} is adrift!", DANGER
        case "rescued":
            return f"Your {name} has found the {words.road} again.", GOOD
        case "waiting":
            return words.fill(WAITING), WARNING
        case "tacking":
            return words.fill(TACKING), WARNING
        case "exhausted":
            return "A quarry is exhausted.", WARNING
        case "consecrated":
            return "A Temple is raised. The island is yours.", GOOD
        case "born" if event.what == "priest":
            return "A new priest has come.", TEXT_COLOR
    return "", TEXT_COLOR


def _his(match: Match, words: Vocabulary, event: Event) -> tuple[str, Rgba]:
    match event.happening:
        case "wave" if event.what in OMENS:
            return words.fill(OMENS[event.what]), DANGER
        case "wave" if match.tide.launched == len(match.rules.waves):
            return "The Age of Wrath has begun.", DANGER
        case "temper" if event.amount > 0:
            return f"You have angered {words.enemy}: he is {event.what.upper()}.", WARNING
        case "temper":
            return f"{words.enemy} relents: he is {event.what.upper()}.", TEXT_COLOR
        case "power" if event.what == "alarm":
            return words.fill(SEEN), WARNING
        case "power" if event.what == "bless":
            return "He has blessed a gun: it shoots further and harder.", WARNING
        case "wrecked":
            return f"His {words.names[event.what]} is destroyed.", GOOD
        case "frayed":
            return f"His {words.his_road} is cut, and collapsing.", GOOD
        case "shot":
            if victim := match.sides[AEOLUS].structures.get(match.tilemap.frame.tile_at(event.to)):
                name = words.names[victim.kind] if victim.kind in (*TEMPLES, "yard") else "tower"
                return f"Your {name} is under fire!", DANGER
    return "", TEXT_COLOR
