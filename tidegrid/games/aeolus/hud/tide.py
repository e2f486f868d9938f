"""The enemy's part of the HUD: his temper, his next wave, and what he says."""

from collections.abc import Iterator

from tidegrid.games.aeolus.control.actions import FIND
from tidegrid.games.aeolus.hud.faces import face
from tidegrid.games.aeolus.hud.parts import chip, is_narrow
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import CRAFT, POSEIDON, STEP_SECONDS, steps
from tidegrid.games.aeolus.sim.systems.temper import RUNGS
from tidegrid.games.aeolus.sim.systems.waves import sizes, wave_numbered
from tidegrid.games.aeolus.view.palette import COLORS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.games.aeolus.view.words import Vocabulary, counted
from tidegrid.ui import (
    CENTRE,
    START,
    Box,
    Button,
    LayoutArea,
    Panel,
    Text,
    Widget,
    minutes,
    row,
    style,
)

SOON = steps(10)


def _portrait(view_state: ViewState, size: int) -> Widget:
    at_sea = view_state.guises[POSEIDON] == "sea"
    temper = view_state.match.tide.temper.name  # a trial or a replay has no ladder
    return face(
        "poseidon" if at_sea else "aeolus", size, RUNGS.index(temper) if temper in RUNGS else 1
    )


def _countdown(match: Match, size: float) -> Text:
    tide = match.tide
    if tide.lesson:
        return Text("The waves wait", size)
    left = tide.next_at - match.now
    name = f"Wave {tide.launched + 1}" if tide.launched < len(match.rules.waves) else "Wrath"
    color = style.WARNING if left <= SOON else style.TEXT_COLOR
    return Text(f"{name} in {minutes(left * STEP_SECONDS + 0.8)}", size, color, "Semibold")


def _coming(match: Match, words: Vocabulary) -> str:
    """What the next wave brings."""
    number = match.tide.launched + 1
    names = (words.names[kind].split()[-1] for kind in CRAFT)
    parts = [counted(n, name) for n, name in zip(sizes(match, number), names, strict=True) if n]
    omen = {"surge": words.surge, "fog": "fog"}.get(wave_numbered(match, number).omen)
    return ", ".join([*parts, omen] if omen else parts)


def _afloat(match: Match) -> Iterator[Text]:
    if craft := [vessel for vessel in match.sides[POSEIDON].vessels if vessel.kind in CRAFT]:
        attack, many = any(vessel.ready_at for vessel in craft), len(craft) > 1
        verb = ("attacks", "attack")[many] if attack else ("approaches", "approach")[many]
        color = style.DANGER if attack else style.WARNING
        yield Text(f"{len(craft)} craft {verb}", style.CAPTION, color, "Semibold")


def _speech(match: Match, words: Vocabulary) -> str:
    """His line, while a wave is announced."""
    if match.tide.lesson or match.tide.next_at - match.now > steps(match.rules.warning_seconds):
        return ""
    return f"“{words.translate(wave_numbered(match, match.tide.launched + 1).line)}”"


def wave_chip(view_state: ViewState, area: LayoutArea) -> Panel:
    """He speaks from the chip, since a panel of its own would cover the play."""
    match, words, narrow = view_state.match, view_state.words, is_narrow(area)
    temper, afloat = match.tide.temper.name.upper(), list(_afloat(match))
    color, speech = COLORS[view_state.guises[POSEIDON]], _speech(match, words)
    lines: list[Widget] = [_countdown(match, style.BODY if narrow else style.LARGE)]
    if not match.tide.lesson:
        lines.append(Text(_coming(match, words), style.CAPTION, style.MUTED))
    if speech:
        lines.append(Text(speech, style.BODY if narrow else style.FIGURE, color))
    else:
        mood = temper if afloat else f"{words.enemy} is {temper}"
        lines.append(row(Text(mood, style.CAPTION, color, "Semibold"), *afloat))
    width = min(area.width - 210, 156) if narrow else 176
    text = Box(tuple(lines), min_size=(width, 0), max_width=width if narrow else 230)
    portrait = _portrait(view_state, 30 if narrow else 60 if speech else 46)
    box = chip(row(portrait, Box((text,), padding=(0 if narrow else 6, 0))))
    anchor, button = (START if narrow else CENTRE, START), Button("Find the craft", FIND, box)
    return Panel("wave", anchor, button, slides=not narrow, optional=True)
