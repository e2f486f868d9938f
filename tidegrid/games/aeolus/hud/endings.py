"""The screens of victory, defeat and the verdict."""

from collections.abc import Sequence

from tidegrid.games.aeolus.control.actions import AGAIN, ANGRIER, DEFY, NEW_MAP, TITLE
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.faces import God, face
from tidegrid.games.aeolus.hud.trials import trial_ending
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems.temper import RUNGS
from tidegrid.games.aeolus.sim.systems.verdict import Term, score, terms
from tidegrid.games.aeolus.view.palette import COLORS, FOAM, Guise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgba
from tidegrid.ui import style
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import dialog, heading, minutes, push_button, row
from tidegrid.ui.widgets import CENTRE, END, Box, Icon, Panel, Space, Text, Widget

WIDTH, LOW, TALL = 294, 500, 620  # points
PLAIN = style.TEXT_COLOR, style.TEXT_COLOR  # the colours of the two columns of scores
GODS: dict[Guise, God] = {"air": "aeolus", "sea": "poseidon"}
LINE_SECONDS = 0.7  # for Zeus to weigh one term


def ending(
    view_state: ViewState,
    area: LayoutArea,
    buttons: bool,
    next_temper: str = "",
    best: Text | None = None,
    lessons: Sequence[str] = (),
) -> Panel:
    match, words = view_state.match, view_state.words
    assert match.outcome
    if match.trial:
        return trial_ending(match, match.trial, words, buttons, best)
    won, judged = match.outcome.winner == AEOLUS, match.outcome.ending == "verdict"
    title, color = ("Victory", style.GOLD) if won else ("Defeat", style.DANGER)
    result = heading(title, style.BANNER, color)
    body = _verdict(view_state, result, won, area) if judged else _fall(view_state, result, won)
    if best and not (judged and area.height < LOW):  # the scores leave no room
        body.append(best)
    body += _lessons(lessons, judged, area)
    is_offered = buttons and won and next_temper in RUNGS[:-1]
    angrier = RUNGS[RUNGS.index(next_temper) + 1] if is_offered else ""
    if next_temper:
        body.append(Text(f"In your next match he starts {next_temper.upper()}.", style.SMALL, FOAM))
    if buttons:
        body += _choices(judged, angrier, area)
    if buttons and judged:
        note = f"Defy him, and the {words.waves} go on until a Great Temple falls."
        body.append(Text(note, style.CAPTION, style.MUTED))
    anchor = CENTRE, CENTRE if judged else 0.92
    return Panel("ending", anchor, dialog(*body), dialog=buttons, unprompted=buttons)


def _lessons(lessons: Sequence[str], judged: bool, area: LayoutArea) -> list[Widget]:
    """As many as there is room for."""
    if judged and area.height < TALL:
        lessons = lessons[: 0 if area.height < LOW else 1]
    width = WIDTH if area.height >= LOW else min(2 * WIDTH, area.width - 60)
    lines = tuple(Text(line, style.SMALL, style.WARNING) for line in lessons)
    return [Box(lines, gap=3, max_width=width)] if lines else []


def _choices(judged: bool, angrier: str, area: LayoutArea) -> list[Widget]:
    """After a verdict, every way out gives up a match that could still be defied."""
    low = area.height < LOW  # then they share one row
    if judged:
        defy = push_button("DEFY ZEUS", DEFY, 108, style.PRIMARY)
        first = [defy, push_button("PLAY AGAIN", AGAIN, 108, destructive=True)]
    else:
        first = [push_button("PLAY AGAIN", AGAIN, 108 if low else 200, style.PRIMARY)]
    first.append(push_button("TITLE", TITLE, 68 if judged else 94, destructive=judged))
    width = 96 if low else 124 if angrier else 300
    second = [push_button("NEW MAP", NEW_MAP, width, destructive=judged)]
    if angrier:
        text, width = ("", 84) if low else (f"FACE HIM {angrier.upper()}", 170)
        second.append(push_button("ANGRIER", ANGRIER, width, text=text, destructive=judged))
    return [row(*first, *second)] if low else [row(*first), row(*second)]


def _fall(view_state: ViewState, result: Text, won: bool) -> list[Widget]:
    """Under the winner's face."""
    match = view_state.match
    time = minutes(match.seconds_played)
    story = f"{'His' if won else 'Your'} Great Temple has fallen, after {time}."
    deliveries, islands = match.sides[AEOLUS].deliveries, len(match.networks[AEOLUS].claimed)
    facts = f"Waves: {match.tide.launched} • deliveries: {deliveries} • islands: {islands}"
    top = row(face(GODS[view_state.guises[AEOLUS if won else POSEIDON]], 60), result, gap=12)
    return [top, Text(story, style.LARGE), Text(facts, style.BODY, style.MUTED), Space(height=2)]


def _verdict(view_state: ViewState, result: Text, won: bool, area: LayoutArea) -> list[Widget]:
    """The terms go on the scales one at a time, and the totals count up."""
    match, words = view_state.match, view_state.words
    ours, his = (terms(match, side) for side in match.sides)
    weighed = len(ours) if view_state.reduced_motion else view_state.over_for / LINE_SECONDS
    # In steps, since each new tilt is another picture in the atlas.
    parts = [min(max(round((weighed - n) * 6) / 4, 0), 1) for n in range(len(ours))]
    totals = _total(ours, parts), _total(his, parts)
    lean = min(max((totals[0] - totals[1]) / max(sum(totals), 1) * 3, -0.42), 0.42)
    if parts[-1] == 1:
        lean = max(lean, 0.1) if won else min(lean, -0.1)
    size = 48 if area.height < LOW else 72
    scales = Icon(sigils.scales(round(lean, 2)), size, style.GOLD)
    ruling = f"Zeus rules for {'you' if won else words.enemy}"
    if score(match, match.sides[AEOLUS]) == score(match, match.sides[POSEIDON]):
        ruling += ", who takes a tie"
    caption = Box((result, Text(ruling, style.BODY)), align=CENTRE)
    table = score_table(view_state, parts, 2 if area.height > 400 else 0)
    zeus = face("zeus", size, 0 if won else 2)
    if area.height < LOW:
        return [row(zeus, caption, scales, gap=8), table]
    ours_face, his_face = (face(GODS[guise], 40) for guise in view_state.guises)
    return [row(zeus, caption, gap=12), row(ours_face, scales, his_face, gap=10), table]


def score_table(view_state: ViewState, parts: Sequence[float] = (), gap: int = 0) -> Box:
    """Both sides' terms. `parts` is how much of each has been weighed, if not all."""
    match, words = view_state.match, view_state.words
    ours, his = (terms(match, side) for side in match.sides)
    parts = parts or [1] * len(ours)
    by_side = COLORS[view_state.guises[AEOLUS]], COLORS[view_state.guises[POSEIDON]]
    lines = [_line("", "You", words.enemy, by_side)]
    for our, their, part in zip(ours, his, parts, strict=True):
        figures = (_figure(our), _figure(their)) if part else ("·", "·")
        colors = PLAIN if part == 1 else by_side if part else (style.DIM, style.DIM)
        lines.append(_line(words.translate(our.name), *figures, colors))
    lines.append(_line("Total", f"{_total(ours, parts):.1f}", f"{_total(his, parts):.1f}", by_side))
    return Box(tuple(lines), gap=gap)


def _total(weighed: Sequence[Term], parts: Sequence[float]) -> float:
    return sum(term.points * part for term, part in zip(weighed, parts, strict=True))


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
