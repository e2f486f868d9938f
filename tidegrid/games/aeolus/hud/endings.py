"""The screens of victory, defeat and the verdict."""

from tidegrid.games.aeolus.control.actions import AGAIN, DEFY, TITLE
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.verdict import Term, score, terms
from tidegrid.games.aeolus.view.palette import FOAM
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgba
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, minutes, push_button, row
from tidegrid.ui.widgets import CENTRE, END, Box, Icon, Panel, Space, Text, Widget

WIDTH = 294
PLAIN = style.TEXT_COLOR, style.TEXT_COLOR  # the colours of the two columns of scores
BY_SIDE = style.GOLD, FOAM


def ending(view_state: ViewState, area: LayoutArea, buttons: bool, next_temper: str = "") -> Panel:
    match, words = view_state.match, view_state.words
    assert match.outcome
    won, judged = match.outcome.winner == AEOLUS, match.outcome.ending == "verdict"
    title, color = ("Victory", style.GOLD) if won else ("Defeat", style.DANGER)
    result = heading(title, style.BANNER, color)
    body = _verdict(view_state, result, won, area) if judged else _fall(match, result, won)
    if next_temper:
        body.append(Text(f"In your next match he starts {next_temper.upper()}.", style.SMALL, FOAM))
    if buttons and judged:
        defy = push_button("DEFY ZEUS", DEFY, 108, style.PRIMARY)
        again = push_button("PLAY AGAIN", AGAIN, 108, destructive=True)
        note = f"Defy him, and the {words.waves} go on until a Great Temple falls."
        body.append(row(defy, again, push_button("TITLE", TITLE, 68)))
        body.append(Text(note, style.CAPTION, style.MUTED))
    elif buttons:
        again = push_button("PLAY AGAIN", AGAIN, 200, style.PRIMARY)
        body.append(row(again, push_button("TITLE", TITLE, 94)))
    anchor = CENTRE, CENTRE if judged else 0.92
    return Panel("ending", anchor, dialog(*body), dialog=buttons, unprompted=buttons)


def _fall(match: Match, result: Text, won: bool) -> list[Widget]:
    time = minutes(match.seconds_played)
    story = f"{'His' if won else 'Your'} Great Temple has fallen, after {time}."
    deliveries, islands = match.sides[AEOLUS].deliveries, len(match.networks[AEOLUS].claimed)
    facts = f"Waves: {match.tide.launched} • deliveries: {deliveries} • islands: {islands}"
    return [result, Text(story, style.LARGE), Text(facts, style.BODY, style.MUTED), Space(height=2)]


def _verdict(view_state: ViewState, result: Text, won: bool, area: LayoutArea) -> list[Widget]:
    match, words = view_state.match, view_state.words
    ours, his = (score(match, side) for side in match.sides)
    lean = min(max((ours - his) / (ours + his) * 3, -0.42), 0.42)
    tilt = round(max(lean, 0.1) if won else min(lean, -0.1), 2)
    scales = Icon(sigils.scales(tilt), 60 if area.height < 500 else 84, style.GOLD)
    ruling = f"Zeus rules for {'you' if won else words.enemy}"
    if ours == his:
        ruling += ", who takes a tie"
    caption = Box((result, Text(ruling, style.BODY)), align=CENTRE)
    lines = [_line("", "You", words.enemy, BY_SIDE)]
    for our, their in zip(*(terms(match, side) for side in match.sides), strict=True):
        lines.append(_line(words.translate(our.name), _figure(our), _figure(their)))
    lines.append(_line("Total", f"{ours:.1f}", f"{his:.1f}", BY_SIDE))
    return [row(scales, caption, gap=12), Box(tuple(lines), gap=2 if area.height > 400 else 0)]


def _figure(term: Term) -> str:
    amount = f"{term.amount:.0%}" if term.name == "Great Temple" else f"{term.amount:.0f}"
    return f"{amount} → {term.points:.1f}"


def _line(name: str, ours: str, his: str, colors: tuple[Rgba, Rgba] = PLAIN) -> Box:
    figures = (
        Box((Text(text, style.BODY, color),), align=END, min_size=(90, 0))
        for text, color in zip((ours, his), colors, strict=True)
    )
    label = Box((Text(name, style.BODY, style.MUTED),), min_size=(WIDTH - 180, 0))
    return row(label, *figures, gap=0)
