"""The trials' panels: the board of all nine, one's brief, its goal in play, and its ending."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import numpy as np

from tidegrid.games.aeolus.control.actions import AGAIN
from tidegrid.games.aeolus.files.medals import Cabinet, best_measure
from tidegrid.games.aeolus.hud.bests import best_text
from tidegrid.games.aeolus.hud.faces import face
from tidegrid.games.aeolus.hud.trial_words import first_goal_text, goal_text, progress_text
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.systems.combat import is_warded
from tidegrid.games.aeolus.sim.systems.goals import Medals, is_met, measured, medals
from tidegrid.games.aeolus.sim.systems.verdict import seconds_left, temple_health
from tidegrid.games.aeolus.sim.trial import Trial
from tidegrid.games.aeolus.sim.trials.catalog import TRIALS
from tidegrid.games.aeolus.view.knowledge import known_health
from tidegrid.games.aeolus.view.words import Vocabulary
from tidegrid.render import rgba
from tidegrid.ui import Glyph, LayoutArea, style
from tidegrid.ui.icons import star
from tidegrid.ui.parts import dialog, heading, minutes, push_button, row
from tidegrid.ui.widgets import (
    CENTRE,
    END,
    START,
    Box,
    Button,
    DotMap,
    Icon,
    Meter,
    Panel,
    Picture,
    Text,
    Widget,
)

TRIALS_BOARD, CHOOSE, BEGIN, BACK, NEXT_TRIAL = "trials", "trial", "begin", "back", "next trial"
WIDTH, LOW = 306, 420  # points
MEDAL = Glyph(
    (
        star(0.3j, 0.66),
        (-0.62 - 1j, -0.14 - 1j, 0.16 - 0.3j, -0.22 - 0.2j),
        (0.62 - 1j, 0.14 - 1j, -0.16 - 0.3j, 0.22 - 0.2j),
    ),
    (star(0.3j, 0.42, 0.45, points=5),),
)
METALS, UNWON = (rgba("#e59a5c"), rgba("#e4edf5"), style.GOLD), rgba("#8ca1b2", 0.28)
# Of a map's thumbnail: the sea, the two homes, and any other island.
MAP_COLORS = np.array(
    [(22, 78, 122, 255), (255, 216, 102, 255), (95, 230, 255, 255), (140, 190, 110, 255)], np.uint8
)


@lru_cache(maxsize=32)
def thumbnail(seed: str, screens: int, height: float) -> DotMap:
    tilemap = generate_map(seed, screens)
    land = tilemap.frame.as_rows(tilemap.land)
    pixels = MAP_COLORS[(land + 1).clip(0, 3)].repeat(2, 0).repeat(2, 1)
    size = round(height * land.shape[1] / land.shape[0]), height
    return DotMap(Picture(pixels.shape[1], pixels.tobytes()), size, ())


def _medal(number: int, is_won: bool, size: float) -> Icon:
    return Icon(MEDAL, size, METALS[number] if is_won else UNWON)


def board(cabinet: Cabinet, area: LayoutArea) -> Panel:
    wide, trials = area.width > area.height, list(TRIALS.values())
    cards = [_card(trial, cabinet, wide) for trial in trials]
    grid = Box(tuple(row(*cards[n : n + 3]) for n in range(0, len(cards), 3)), gap=6)
    won = sum(sum(cabinet.medals_of(trial)) for trial in trials)
    count = Text(f"{won} of {3 * len(TRIALS)} medals", style.BODY, style.MUTED)
    header = row(heading("Trials", style.TITLE, style.GOLD), count, gap=14)
    back = push_button("BACK", BACK, 120)
    if area.height < LOW:  # clear of the menu's button
        return Panel("trials", (START, END), dialog(row(header, back, gap=30), grid), dialog=True)
    return Panel("trials", (CENTRE, CENTRE), dialog(header, grid, back), dialog=True)


def _best(trial: Trial, cabinet: Cabinet) -> str:
    figure = cabinet.bests.get(trial.name)
    return "" if figure is None else best_text(best_measure(trial), figure)


def _card(trial: Trial, cabinet: Cabinet, wide: bool) -> Button:
    title = Text(trial.title, style.SMALL, weight="Semibold", elide="end")
    icons = (_medal(n, each, 20) for n, each in enumerate(cabinet.medals_of(trial)))
    awards = row(*icons, Text(_best(trial, cabinet), style.CAPTION, style.GOLD), gap=0)
    picture = thumbnail(trial.seed, 3, 54 if wide else 72)
    if wide:
        parts: tuple[Widget, ...] = picture, Box((title, awards), gap=4, min_size=(98, 0))
    else:
        parts = picture, title, awards
    box = Box(parts, wide, 6 if wide else 4, CENTRE, (6 if wide else 2, 6), (102, 0), style.CELL)
    return Button(trial.title, f"{CHOOSE} {trial.name}", box, on_release=True)


def _goal_lines(trial: Trial, won: Medals, match: Match | None = None) -> Box:
    lines = []
    texts = first_goal_text(trial), *map(goal_text, trial.goals[1:])
    for number, (goal, text) in enumerate(zip(trial.goals, texts, strict=True)):
        words = Box((Text(text, style.BODY),), min_size=(WIDTH - 76, 0), max_width=WIDTH - 76)
        reached = Text(progress_text(match, goal) if match else "", style.BODY, style.MUTED)
        lines.append(row(_medal(number, won[number], 22), words, reached))
    return Box(tuple(lines), gap=2, min_size=(WIDTH, 0))


def medal_standings(match: Match, trial: Trial) -> Box:
    """In play, a medal is lit while its goal is met."""
    first, second, third = (is_met(match, goal) for goal in trial.goals)
    note = Text("The last two are judged when you win the first.", style.CAPTION, style.MUTED)
    return Box((_goal_lines(trial, (first, second, third), match), note), gap=4)


def _story(trial: Trial, words: Vocabulary) -> Iterator[Text]:
    twist = words.fill(trial.twist)
    if trial.goals[0].measure != "felled":
        twist += " His Great Temple cannot be hurt."
    yield Text(twist, style.BODY, style.WARNING)
    yield Text(words.fill(trial.hint), style.SMALL, style.MUTED)


def brief(trial: Trial, cabinet: Cabinet, words: Vocabulary) -> Panel:
    story = Box(tuple(_story(trial, words)), gap=4, min_size=(WIDTH - 72, 0), max_width=WIDTH - 72)
    buttons = row(push_button("BEGIN", BEGIN, 200, style.PRIMARY), push_button("BACK", BACK, 100))
    header = [heading(trial.title, style.TITLE, style.GOLD)]
    if best := _best(trial, cabinet):
        header.append(Text(f"Best: {best}", style.SMALL, style.MUTED))
    parts = (
        row(*header, gap=10),
        row(thumbnail(trial.seed, 3, 96), story, gap=12),
        _goal_lines(trial, cabinet.medals_of(trial)),
        buttons,
    )
    return Panel("brief", (CENTRE, CENTRE), dialog(*parts), dialog=True)


def _task(match: Match, trial: Trial) -> tuple[str, str, float]:
    """What the player must do now, how it stands, and the fraction that is done."""
    goal, rules = trial.goals[0], match.rules
    if goal.measure != "felled":
        done = measured(match, goal.measure) / goal.amount
        whole = "" if goal.measure == "lead" else f" of {goal.amount:g}"
        return goal_text(goal), progress_text(match, goal) + whole, done
    if (left := rules.ward_seconds - match.seconds_played) > 0:
        return "Prepare, until the truce ends", minutes(left + 0.8), 1 - left / rules.ward_seconds
    if is_warded(match, match.sides[POSEIDON]):
        standing = sum(each.kind == "temple" for each in match.sides[POSEIDON].structures.values())
        return "Fell his outlying Temples", f"{standing} left", 1 - standing / trial.his_temples
    health = known_health(match)
    return goal_text(goal), "", 0 if health is None else 1 - health


def goal_meter(match: Match, trial: Trial, width: float) -> Box:
    """The goal, how near it is, and the time that is left."""
    task, standing, done = _task(match, trial)
    left, is_timed = seconds_left(match), trial.goals[0].measure != "tides"
    color = style.WARNING if left <= 60 else style.MUTED
    clock = Text(f"{minutes(left + 0.8)} left" if is_timed else "", style.CAPTION, color)
    figure = Text(standing, style.BODY, style.GOLD, "Semibold")
    figures = row(
        Box((figure,), min_size=(width - 52, 0)), Box((clock,), align=END, min_size=(52, 0)), gap=0
    )
    meter = Meter(round(min(max(done, 0), 1), 2), width, style.GOLD)
    return Box((Text(task, style.SMALL), figures, meter), max_width=width)


def trial_after(trial: Trial) -> Trial | None:
    pairs = pairwise(TRIALS.values())
    return next((after for before, after in pairs if before.name == trial.name), None)


def trial_ending(
    match: Match, trial: Trial, words: Vocabulary, buttons: bool, best: Text | None
) -> Panel:
    earned = medals(match)
    if earned[0]:
        title, color = "Trial won", style.GOLD
    else:
        fell = not temple_health(match, match.sides[AEOLUS])
        title, color = "Your temple has fallen" if fell else "Out of time", style.DANGER
    caption = Box((heading(title, style.FIGURE, color), Text(trial.title, style.BODY, style.MUTED)))
    parts: list[Widget] = [
        row(face("zeus", 64), caption, gap=12),
        _goal_lines(trial, earned, match),
    ]
    if best:
        parts.append(best)
    if not earned[0]:
        parts.append(
            Box((Text(words.fill(trial.hint), style.SMALL, style.MUTED),), max_width=WIDTH)
        )
    if buttons:
        again, onward = ("TRY AGAIN", AGAIN), [("TRIALS", TRIALS_BOARD)]
        if trial_after(trial):
            onward.insert(0, ("NEXT TRIAL", NEXT_TRIAL))
        lit, *others = (
            (*onward, again) if earned[0] else (again, *onward)
        )  # the first has the focus
        width = (WIDTH + 6) // (len(others) + 1) - 6
        rest = (push_button(*each, width) for each in others)
        parts.append(row(push_button(*lit, width, style.PRIMARY), *rest))
    return Panel("ending", (CENTRE, 0.92), dialog(*parts), dialog=buttons, unprompted=buttons)
