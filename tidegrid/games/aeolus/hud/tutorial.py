"""The tutorial's card, and the hand that points at the next touch."""

import math
from collections.abc import Iterator

from tidegrid.games.aeolus.control.actions import SKIP
from tidegrid.games.aeolus.control.teaching.lessons import LESSONS
from tidegrid.games.aeolus.control.teaching.tutor import Tutor
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import is_narrow
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.icons import RING, Glyph, star
from tidegrid.ui.parts import heading, push_button, row
from tidegrid.ui.style import BODY, CAPTION, GOLD, LARGE, MUTED, PADDING, PRIMARY, SMALL, SOLID
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Icon, Panel, Text, Widget

HAND_SIZE, BOB, DOT_GAP = 50, 7, 16  # points
LOW, WIDE = 400, 1260  # points of screen
BESIDE = 354  # points that the purse and the menu's button take of the top row
DRAG_SECONDS = 2.2
DOT, GOAL = Icon(Glyph((star(0j, 1),)), 6), Icon(RING, 30)
HAND = Icon(sigils.HAND, HAND_SIZE, rgba("#fffaf0"))
HAND_EDGE = Icon(sigils.HAND_EDGE, HAND_SIZE, rgba("#1b1206"))
SKIP_LABEL = "SKIP TUTORIAL"


def tutorial_panels(tutor: Tutor, view_state: ViewState, area: LayoutArea) -> list[Panel]:
    return [_card(tutor, view_state, area), *_hand(tutor, view_state, area)]


def _card(tutor: Tutor, view_state: ViewState, area: LayoutArea) -> Panel:
    last = tutor.is_at_last_lesson
    title = heading(view_state.words.fill(tutor.lesson.title), LARGE, GOLD)
    count = Text("" if last else f"{tutor.number} of {len(LESSONS) - 1}", SMALL, MUTED)
    text = Text(view_state.words.fill(tutor.task.text, view_state.match.rules), BODY)
    parts: list[Widget] = [row(title, count, gap=10), text]
    if how := tutor.how():
        parts.append(Text(how, BODY, GOLD))
    if last:
        parts.append(Box((push_button("BEGIN", SKIP, 120, PRIMARY),), padding=(0, 12)))
    else:  # destructive, since the tutorial does not come back
        face = Box((Text(SKIP_LABEL, CAPTION, MUTED, "Semibold"),), padding=(0, 5))
        parts.append(Button(SKIP_LABEL, SKIP, face, (6, 6), on_release=True, destructive=True))
    width = min(area.width, 362 if is_narrow(area) else 310)
    if area.height < LOW and not is_narrow(area):
        width = min(width, area.width - BESIDE)
    box = Box(tuple(parts), gap=3, padding=PADDING, min_size=(width, 0), skin=SOLID)
    # On a small screen, the foot is needed for the bar of a ghost.
    at_top = not last and (is_narrow(area) or area.height < LOW or area.width < WIDE)
    return Panel("lesson", (START, START if at_top else END), box, width, slides=area.height < LOW)


def _hand(tutor: Tutor, view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    """It bobs over a place to tap, and slides along a drag."""
    if not (touch := tutor.touch):
        return
    points, still = view_state.match.tilemap.points, view_state.reduced_motion
    bob = 0 if still or touch.to != NONE else BOB * (1 + math.sin(view_state.now * 6)) / 2
    at = 0j if touch.action else view_state.pixel_of(area.screen, points[touch.tile])
    if touch.to != NONE:
        end = view_state.pixel_of(area.screen, points[touch.to])
        dots = round(abs(end - at) / area.scale / DOT_GAP)
        for number in range(1, dots):
            yield Panel("", (CENTRE, CENTRE), DOT, at=at + (end - at) * number / dots)
        yield Panel("drag from", (CENTRE, CENTRE), GOAL, at=at)
        yield Panel("drag to", (CENTRE, CENTRE), GOAL, at=end)
        along = 0 if still else min(max(view_state.now / DRAG_SECONDS % 1 * 1.6 - 0.3, 0), 1)
        at += (end - at) * along * along * (3 - 2 * along)
    for name, icon in (("", HAND_EDGE), ("hand", HAND)):
        yield Panel(name, (0.36, -bob / HAND_SIZE), icon, at=at, over=touch.action or None)
