"""The tutorial's card, and the hand that points at the next touch."""

import math
from collections.abc import Iterator

from tidegrid.games.aeolus.control.actions import SKIP
from tidegrid.games.aeolus.control.lessons import LESSONS
from tidegrid.games.aeolus.control.tutor import Tutor
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.parts import heading, push_button, row
from tidegrid.ui.style import BODY, CAPTION, GOLD, LARGE, MUTED, PADDING, PRIMARY, SMALL, SOLID
from tidegrid.ui.widgets import END, START, Box, Button, Icon, Panel, Text, Widget

HAND_SIZE, BOB = 50, 7  # points
HAND = Icon(sigils.HAND, HAND_SIZE, rgba("#fffaf0"))
HAND_EDGE = Icon(sigils.HAND_EDGE, HAND_SIZE, rgba("#1b1206"))
SKIP_LABEL = "SKIP TUTORIAL"


def tutorial_panels(tutor: Tutor, view_state: ViewState, area: LayoutArea) -> list[Panel]:
    return [_card(tutor, view_state, area), *_hand(tutor, view_state, area)]


def _card(tutor: Tutor, view_state: ViewState, area: LayoutArea) -> Panel:
    last = tutor.number == len(LESSONS)
    title = heading(view_state.words.fill(tutor.lesson.title), LARGE, GOLD)
    count = Text("" if last else f"{tutor.number} of {len(LESSONS) - 1}", SMALL, MUTED)
    text = Text(view_state.words.fill(tutor.task.text), BODY)
    parts: list[Widget] = [row(title, count, gap=10), text]
    if how := tutor.how():
        parts.append(Text(how, BODY, GOLD))
    if last:
        parts.append(Box((push_button("BEGIN", SKIP, 120, PRIMARY),), padding=(0, 12)))
    else:  # destructive, since the tutorial does not come back
        face = Box((Text(SKIP_LABEL, CAPTION, MUTED, "Semibold"),), padding=(0, 5))
        parts.append(Button(SKIP_LABEL, SKIP, face, (6, 6), on_release=True, destructive=True))
    width = min(area.width - 58, 310)
    box = Box(tuple(parts), gap=3, padding=PADDING, min_size=(width, 0), skin=SOLID)
    return Panel("lesson", (START, END), box, width)


def _hand(tutor: Tutor, view_state: ViewState, area: LayoutArea) -> Iterator[Panel]:
    if not (touch := tutor.touch):
        return
    points = view_state.match.tilemap.points
    bob = 0 if view_state.reduced_motion else BOB * (1 + math.sin(view_state.now * 6)) / 2
    at = 0j if touch.action else view_state.pixel_of(area.screen, points[touch.tile])
    for name, icon in (("", HAND_EDGE), ("hand", HAND)):
        yield Panel(name, (0.36, -bob / HAND_SIZE), icon, at=at, over=touch.action or None)
