"""The ticker: the last few messages to the player, and the text for each event."""

from typing import NamedTuple

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, TEMPLES
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.combat import GUNS
from tidegrid.games.aeolus.view.words import Vocabulary
from tidegrid.render import Rgba
from tidegrid.ui.style import DANGER, GOLD, GOOD, TEXT_COLOR, WARNING

LINES, SECONDS = 3, 7.0
FIRST_HINT = "Tap a gold ring on your coast, and lay a {road} to an island with gems."
CUT = "Your {road} is cut! Rejoin it before it unbinds."
WAITING = "The fleet waits for the wind to shift: its best {road} is dead into it."
TACKING = "The fleet is tacking into the wind. A loop or {refit_gives} would cure that."
STRANDED = "A {hauler} is cut off: no open {road} leads home."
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

    @property
    def alarm(self) -> bool:
        return self.color == DANGER


class Ticker:
    """A short queue of messages, each shown for a few seconds."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self.lines: list[Line] = []
        self._guns: set[int] | None = None
        self._stranded: set[int] = set()

    def say(self, text: str, color: Rgba, until: float, at: complex | None = None) -> None:
        """Adds a line. One that is showing already keeps its place, and stays longer."""
        line = Line(text, color, until, at)
        if all(text != each.text for each in self.lines):
            self.lines = [*self.lines[1 - LINES :], line]
        self.lines = [line if text == each.text else each for each in self.lines]

    def say_first_hint(self) -> None:
        self.say(self._words.fill(FIRST_HINT), GOLD, until=20)

    def showing(self, now: float) -> list[Line]:
        self.lines = [line for line in self.lines if now < line.until]
        return self.lines

    def report_new_guns(self, match: Match, now: float) -> None:
        """Reports each enemy gun that has just come into view, and withdraws a stale `CUT`."""
        if not any(segment.unbinds_at for segment in match.sides[AEOLUS].roads.values()):
            self._withdraw(CUT)
        seen = match.sides[AEOLUS].seen_structures
        known, self._guns = self._guns, {tile for tile in seen if seen[tile].kind in GUNS}
        for tile in self._guns - (self._guns if known is None else known):
            name, at = self._words.names[seen[tile].kind], match.tilemap.points[tile]
            text = f"His {name} is in sight." if seen[tile].finished else f"He is raising a {name}!"
            self.say(text, WARNING if seen[tile].finished else DANGER, now + SECONDS, at)

    def report_stranded(self, match: Match, now: float) -> None:
        stranded = {v.id: v.at for v in match.sides[AEOLUS].vessels if v.task == "cut off"}
        for number in stranded.keys() - self._stranded:
            self.say(self._words.fill(STRANDED), WARNING, now + SECONDS, stranded[number])
        self._stranded = set(stranded)

    def report_event(self, match: Match, event: Event, now: float) -> None:
        words = self._words
        text, color = _ours(words, event) if event.role == AEOLUS else _his(match, words, event)
        if event.role == AEOLUS and event.happening in OUTDATES:
            self._withdraw(OUTDATES[event.happening])
        if text:
            at = None if event.happening in ("wave", "temper") else event.to or event.at
            self.say(text, color, now + SECONDS, at)

    def _withdraw(self, template: str) -> None:
        self.lines = [line for line in self.lines if line.text != self._words.fill(template)]


def _ours(words: Vocabulary, event: Event) -> tuple[str, Rgba]:
    name = words.names.get(event.what, "")
    match event.happening:
        case "frayed":
            return words.fill(CUT), DANGER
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
        case "wrecked":
            return f"His {words.names[event.what]} is destroyed.", GOOD
        case "frayed":
            return f"His {words.his_road} is cut, and collapsing.", GOOD
        case "shot":
            if victim := match.sides[AEOLUS].structures.get(match.tilemap.frame.tile_at(event.to)):
                name = words.names[victim.kind] if victim.kind in (*TEMPLES, "yard") else "tower"
                return f"Your {name} is under fire!", DANGER
    return "", TEXT_COLOR
