"""The screens of victory, defeat and the verdict."""

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.verdict import Term, score, terms
from tidegrid.games.aeolus.view.actions import AGAIN, DEFY, TITLE
from tidegrid.games.aeolus.view.hud import sigils
from tidegrid.games.aeolus.view.hud.parts import plate, row
from tidegrid.games.aeolus.view.palette import FOAM, GOLD
from tidegrid.render.color import Rgba
from tidegrid.ui.display import Room
from tidegrid.ui.parts import minutes
from tidegrid.ui.widgets import (
    CENTRE,
    DANGER,
    END,
    INK,
    MUTED_INK,
    SOLID,
    Box,
    Icon,
    Panel,
    Space,
    Text,
    Widget,
)

WIDTH = 300


def ending(match: Match, room: Room, buttons: bool, next_temper: str = "") -> Panel:
    assert match.outcome
    won, judged = match.outcome.winner == AEOLUS, match.outcome.ending == "verdict"
    result = Text("VICTORY" if won else "DEFEAT", 34, GOLD if won else DANGER, "Semibold", 4)
    body: list[Widget] = _verdict(match, result, room) if judged else _fall(match, result, won)
    if next_temper:
        body.append(
            Text(f"He will remember this. Next time he opens {next_temper.upper()}.", 12, FOAM)
        )
    if buttons and judged:
        body.append(
            row(
                plate("DEFY ZEUS", DEFY, 112, True),
                plate("PLAY AGAIN", AGAIN, 112),
                plate("TITLE", TITLE, 64),
            )
        )
        body.append(
            Text("Defy him, and the tides go on until a Great Temple falls.", 11, MUTED_INK)
        )
    elif buttons:
        body.append(row(plate("PLAY AGAIN", AGAIN, 200, True), plate("TITLE", TITLE, 94)))
    box = Box(tuple(body), gap=8, align=CENTRE, padding=(14, 12), skin=SOLID)
    return Panel("ending", (CENTRE, CENTRE if judged else 0.92), box)


def _fall(match: Match, result: Text, won: bool) -> list[Widget]:
    story = f"{'His' if won else 'Your'} Great Temple has fallen, after {minutes(match.seconds)}."
    deliveries, islands = match.sides[AEOLUS].deliveries, len(match.networks[AEOLUS].claimed)
    facts = f"Waves: {match.tide.launched} • deliveries: {deliveries} • islands: {islands}"
    return [result, Text(story, 15), Text(facts, 13, MUTED_INK), Space(height=2)]


def _verdict(match: Match, result: Text, room: Room) -> list[Widget]:
    assert match.outcome
    ours, his = (score(match, side) for side in match.sides)
    lean = min(max((ours - his) / (ours + his) * 3, -0.42), 0.42)
    tilt = round(max(lean, 0.1) if match.outcome.winner == AEOLUS else min(lean, -0.1), 2)
    ruling = f"Zeus rules for {'you' if match.outcome.winner == AEOLUS else 'Poseidon'}"
    words = Box((result, Text(ruling + ", who takes a tie" * (ours == his), 14)), align=CENTRE)
    lines = [_line("", "You", "Poseidon", GOLD, FOAM)]
    for our, their in zip(*(terms(match, side) for side in match.sides), strict=True):
        lines.append(_line(our.name, _figure(our), _figure(their)))
    lines.append(_line("Total", f"{ours:.1f}", f"{his:.1f}", GOLD, FOAM))
    return [
        row(Icon(sigils.scales(tilt), 76 if room.height < 500 else 110, GOLD), words, gap=12),
        Box(tuple(lines), gap=2),
    ]


def _figure(term: Term) -> str:
    amount = f"{term.amount:.0%}" if term.name == "Great Temple" else f"{term.amount:.0f}"
    return f"{amount} → {term.points:.1f}"


def _line(name: str, ours: str, his: str, our_ink: Rgba = INK, his_ink: Rgba = INK) -> Box:
    figures = (
        Box((Text(text, 14, ink),), align=END, min_size=(96, 0))
        for text, ink in ((ours, our_ink), (his, his_ink))
    )
    return row(Box((Text(name, 14, MUTED_INK),), min_size=(WIDTH - 192, 0)), *figures, gap=0)
