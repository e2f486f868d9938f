"""The few latest things that the player should know."""

from typing import NamedTuple

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, TEMPLES
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.combat import GUNS
from tidegrid.games.aeolus.view.words import NAMES
from tidegrid.render.color import Rgba
from tidegrid.ui.style import DANGER, GOOD, TEXT_COLOR, WARNING

LINES, SECONDS = 3, 7.0
FIRST_HINT = "Tap a gold ring on your coast, and lay a road to an island with gems."
CUT = "Your road is cut! Rejoin it before it unbinds."
WAITING = "The fleet waits for the wind to shift: its best road is dead into it."
STRANDED = "A hauler is cut off: no open road leads home."
OUTDATES = {"laid": FIRST_HINT, "tacking": WAITING}
OMENS = {
    "snap": "This wave hunts whatever holds up the most of your road.",
    "surge": "Tidal Surge! His craft race, and his lanes wear down what stands near them.",
    "fog": "Fog Bank! You see half as far.",
}


class Line(NamedTuple):
    text: str
    color: Rgba
    until: float
    at: complex | None

    @property
    def alarm(self) -> bool:
        return self.color == DANGER


class Ticker:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._guns: set[int] | None = None
        self._stranded: set[int] = set()

    def say(self, text: str, color: Rgba, until: float, at: complex | None = None) -> None:
        """A line that is showing already just stays longer."""
        line = Line(text, color, until, at)
        if all(text != each.text for each in self.lines):
            self.lines = [*self.lines[1 - LINES :], line]
        self.lines = [line if text == each.text else each for each in self.lines]

    def showing(self, now: float) -> list[Line]:
        self.lines = [line for line in self.lines if now < line.until]
        return self.lines

    def look_out(self, match: Match, now: float) -> None:
        """Tells of each gun of his that has just come into view."""
        if not any(segment.unbinds_at for segment in match.sides[AEOLUS].roads.values()):
            self.unsay(CUT)
        seen = match.sides[AEOLUS].seen_structures
        known, self._guns = self._guns, {tile for tile in seen if seen[tile].kind in GUNS}
        for tile in self._guns - (self._guns if known is None else known):
            name, at = NAMES[seen[tile].kind], match.tilemap.points[tile]
            text = f"His {name} is in sight." if seen[tile].finished else f"He is raising a {name}!"
            self.say(text, WARNING if seen[tile].finished else DANGER, now + SECONDS, at)

    def count_the_fleet(self, match: Match, now: float) -> None:
        stranded = {v.id: v.at for v in match.sides[AEOLUS].vessels if v.task == "cut off"}
        for number in stranded.keys() - self._stranded:
            self.say(STRANDED, WARNING, now + SECONDS, stranded[number])
        self._stranded = set(stranded)

    def unsay(self, text: str) -> None:
        self.lines = [line for line in self.lines if line.text != text]

    def tell(self, match: Match, event: Event, now: float) -> None:
        text, color = _ours(event) if event.role == AEOLUS else _his(match, event)
        if event.role == AEOLUS and event.happening in OUTDATES:
            self.unsay(OUTDATES[event.happening])
        if text:
            at = None if event.happening in ("wave", "temper") else event.to or event.at
            self.say(text, color, now + SECONDS, at)


def _ours(event: Event) -> tuple[str, Rgba]:
    name = NAMES.get(event.what, "")
    match event.happening:
        case "frayed":
            return CUT, DANGER
        case "reconnected":
            return "Road reconnected.", GOOD
        case "broken":
            return "A loose end is being eaten. Cap it with a tower.", WARNING
        case "wrecked" | "sunk":
            return f"Your {name} is lost.", DANGER
        case "adrift":
            return f"Your {name} is adrift!", DANGER
        case "rescued":
            return f"Your {name} has found the road again.", GOOD
        case "waiting":
            return WAITING, WARNING
        case "tacking":
            return (
                "The fleet is tacking into the wind. A loop or hydrogen would cure that.",
                WARNING,
            )
        case "exhausted":
            return "A quarry is exhausted.", WARNING
        case "consecrated":
            return "A Temple is raised. The island is yours.", GOOD
        case "born" if event.what == "priest":
            return "A new priest has come.", TEXT_COLOR
    return "", TEXT_COLOR


def _his(match: Match, event: Event) -> tuple[str, Rgba]:
    match event.happening:
        case "wave":
            wrath = "The Age of Wrath has begun." * (match.tide.launched == len(match.rules.waves))
            return OMENS.get(event.what, wrath), DANGER
        case "temper":
            mood = "You have angered Poseidon" if event.amount > 0 else "Poseidon relents"
            return (
                f"{mood}: he is {event.what.upper()}.",
                WARNING if event.amount > 0 else TEXT_COLOR,
            )
        case "wrecked":
            return f"His {NAMES[event.what]} is destroyed.", GOOD
        case "frayed":
            return "His lane is cut, and collapsing.", GOOD
        case "shot" if victim := match.sides[AEOLUS].structures.get(
            match.tilemap.frame.tile_at(event.to)
        ):
            name = NAMES[victim.kind] if victim.kind in (*TEMPLES, "yard") else "tower"
            return f"Your {name} is under fire!", DANGER
    return "", TEXT_COLOR
