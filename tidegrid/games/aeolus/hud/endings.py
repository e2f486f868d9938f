"""The screens of victory, defeat and the verdict."""

from tidegrid.games.aeolus.control.actions import AGAIN, DEFY, TITLE
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.verdict import Term, score, terms
from tidegrid.games.aeolus.view.palette import FOAM
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render.color import Rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, minutes, push_button, row
from tidegrid.ui.style import (
    BANNER,
    BODY,
    CAPTION,
    DANGER,
    GILT,
    GOLD,
    LARGE,
    MUTED,
    SMALL,
    TEXT_COLOR,
)
from tidegrid.ui.widgets import CENTRE, END, Box, Icon, Panel, Space, Text, Widget

WIDTH = 294


def ending(view_state: ViewState, area: LayoutArea, buttons: bool, next_temper: str = "") -> Panel:
    match, words = view_state.match, view_state.words
    assert match.outcome
    won, judged = match.outcome.winner == AEOLUS, match.outcome.ending == "verdict"
    result = heading("Victory", BANNER, GOLD) if won else heading("Defeat", BANNER, DANGER)
    body = _verdict(view_state, result, area) if judged else _fall(match, result, won)
    if next_temper:
        body.append(Text(f"In your next match he starts {next_temper.upper()}.", SMALL, FOAM))
    if buttons and judged:
        body.append(
            row(
                push_button("DEFY ZEUS", DEFY, 108, GILT),
                push_button("PLAY AGAIN", AGAIN, 108, destructive=True),
                push_button("TITLE", TITLE, 68),
            )
        )
        note = f"Defy him, and the {words.waves} go on until a Great Temple falls."
        body.append(Text(note, CAPTION, MUTED))
    elif buttons:
        body.append(
            row(push_button("PLAY AGAIN", AGAIN, 200, GILT), push_button("TITLE", TITLE, 94))
        )
    box = dialog(*body)
    return Panel(
        "ending", (CENTRE, CENTRE if judged else 0.92), box, dialog=buttons, sudden=buttons
    )


def _fall(match: Match, result: Text, won: bool) -> list[Widget]:
    time = minutes(match.seconds_played)
    story = f"{'His' if won else 'Your'} Great Temple has fallen, after {time}."
    deliveries, islands = match.sides[AEOLUS].deliveries, len(match.networks[AEOLUS].claimed)
    facts = f"Waves: {match.tide.launched} • deliveries: {deliveries} • islands: {islands}"
    return [result, Text(story, LARGE), Text(facts, BODY, MUTED), Space(height=2)]


def _verdict(view_state: ViewState, result: Text, area: LayoutArea) -> list[Widget]:
    match, words = view_state.match, view_state.words
    assert match.outcome
    ours, his = (score(match, side) for side in match.sides)
    lean = min(max((ours - his) / (ours + his) * 3, -0.42), 0.42)
    tilt = round(max(lean, 0.1) if match.outcome.winner == AEOLUS else min(lean, -0.1), 2)
    ruling = f"Zeus rules for {'you' if match.outcome.winner == AEOLUS else words.enemy}"
    caption = Box((result, Text(ruling + ", who takes a tie" * (ours == his), BODY)), align=CENTRE)
    lines = [_line("", "You", words.enemy, GOLD, FOAM)]
    for our, their in zip(*(terms(match, side) for side in match.sides), strict=True):
        lines.append(_line(words.translate(our.name), _figure(our), _figure(their)))
    lines.append(_line("Total", f"{ours:.1f}", f"{his:.1f}", GOLD, FOAM))
    return [
        row(Icon(sigils.scales(tilt), 60 if area.height < 500 else 84, GOLD), caption, gap=12),
        Box(tuple(lines), gap=2 * (area.height > 400)),
    ]


def _figure(term: Term) -> str:
    amount = f"{term.amount:.0%}" if term.name == "Great Temple" else f"{term.amount:.0f}"
    return f"{amount} → {term.points:.1f}"


def _line(
    name: str, ours: str, his: str, our_color: Rgba = TEXT_COLOR, his_color: Rgba = TEXT_COLOR
) -> Box:
    figures = (
        Box((Text(text, BODY, color),), align=END, min_size=(90, 0))
        for text, color in ((ours, our_color), (his, his_color))
    )
    return row(Box((Text(name, BODY, MUTED),), min_size=(WIDTH - 180, 0)), *figures, gap=0)
