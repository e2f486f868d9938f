"""What the three games have in common on screen."""

import pytest

from tests.app.conftest import sit  # noqa: F401
from tidegrid.catalog import GAMES
from tidegrid.ui import Box, Button, Text
from tidegrid.ui.style import TYPE_SIZES


def texts(widget):
    match widget:
        case Text():
            yield widget
        case Button():
            yield from texts(widget.face)
        case Box():
            for child in widget.children:
                yield from texts(child)


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
@pytest.mark.parametrize("name", GAMES)
def test_type_keeps_to_one_scale_and_the_menu_offers_the_other_games(sit, name, size):  # noqa: F811
    seat = sit(GAMES[name].open(), size=size)
    session, sizes = seat.session, set()
    for key in ("Return", "Return", "/", "Escape", "Escape"):
        panels = session.game.panels(session.hud.area, session.controls)
        sizes |= {text.size for panel in panels for text in texts(panel.content)}
        seat.keys(key)
    assert len(sizes) >= 2 and sizes <= set(TYPE_SIZES)
    session.pause()
    offered = {button["label"] for button in seat.panels()["menu"]["buttons"]}
    assert {other for other, door in GAMES.items() if door.label in offered} == GAMES.keys() - {
        name
    }


@pytest.mark.parametrize("name", GAMES)
def test_one_key_mutes_any_game(sit, name):  # noqa: F811
    seat = sit(GAMES[name].open())
    seat.keys("M")
    assert seat.session.store.now.mute and seat.words("notice") == "Sound off"
