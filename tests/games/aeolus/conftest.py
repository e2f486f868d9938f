import pytest

from tests.app.conftest import sit  # noqa: F401
from tidegrid.app.screens import Screen
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.view.palette import LAND
from tidegrid.input.controls import LEFT_MOUSE

FINGER = LAND - 0.12  # the height that is aimed at: that of a middle terrace


class Table:
    """A seat at a match on the pond. Places are (column, row)."""

    def __init__(self, seat, game):
        self.seat, self.game, self.router = seat, game, seat.router
        self.click, self.keys, self.words, self.panels = (
            seat.click,
            seat.keys,
            seat.words,
            seat.panels,
        )

    def pixel(self, place, height=FINGER):
        frame = self.game.match.tilemap.frame
        return self.game.view.state.pixel_of(
            self.seat.session.hud.display.size, complex(*place) - frame.corner, height
        )

    def tap(self, place, off=0j, height=FINGER):
        self.panels()
        at = self.pixel(place, height) + off
        self.router.pointer_down(LEFT_MOUSE, at.real, at.imag)
        self.router.pointer_up(LEFT_MOUSE, at.real, at.imag)
        self.seat.session.advance(0)

    def hover(self, place):
        at = self.pixel(place)
        self.router.mouse_moved(at.real, at.imag)
        self.seat.session.advance(0)

    def stroke(self, *places, pointer="finger", release=True):
        self.panels()
        first, *rest = map(self.pixel, places)
        self.router.pointer_down(pointer, first.real, first.imag)
        for at in rest:
            self.router.pointer_moved(pointer, at.real, at.imag)
            self.seat.session.advance(0)
        if release:
            self.router.pointer_up(pointer, at.real, at.imag)
            self.seat.session.advance(0)

    def drag(self, **fingers):
        """Each goes from one pixel to another."""
        for name, (start, _) in fingers.items():
            self.router.pointer_down(name.replace("_", " "), start.real, start.imag)
        for fraction in range(1, 11):
            for name, (start, end) in fingers.items():
                at = start + (end - start) * fraction / 10
                self.router.pointer_moved(name.replace("_", " "), at.real, at.imag)
            self.seat.session.advance(0.1)
        for name, (_, end) in fingers.items():
            self.router.pointer_up(name.replace("_", " "), end.real, end.imag)
        self.seat.session.advance(1)


@pytest.fixture
def table(sit):  # noqa: F811
    def start(pond, size=(1280, 720), look_at=None):
        game = AeolusGame(pond.match, paused=True)
        seat = sit(Screen(game), size=size)
        seat.panels()
        if look_at:
            game.view.state.orbit.look_at((complex(*look_at) - pond.match.tilemap.frame.corner) * 8)
        return Table(seat, game)

    return start
