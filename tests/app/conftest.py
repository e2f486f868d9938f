import pytest

from tests.helpers import open_session
from tidegrid.app.router import Router
from tidegrid.input.controls import LEFT_MOUSE
from tidegrid.render.gl.standalone import headless_gpu


class Seat:
    """Works a session through its router, as the window's events do."""

    def __init__(self, session):
        self.session, self.router = session, Router(session)

    def panels(self):
        return {panel["name"]: panel for panel in self.session.lay_out().describe()["panels"]}

    def words(self, panel):
        return " ".join(self.panels().get(panel, {"text": []})["text"])

    def keys(self, *keys):
        for key in keys:
            self.router.key_down(key, repeat=False)
            self.router.key_up(key)
            self.session.advance(0)

    def pad(self, *buttons):
        for button in buttons:
            self.router.pad_input(0, button, 1.0)
            self.router.pad_input(0, button, 0.0)
            self.session.advance(0)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.session.lay_out()
            self.session.advance(0.1)
        self.session.lay_out()

    def rect(self, label):
        buttons = [button for panel in self.panels().values() for button in panel["buttons"]]
        return next(each["rect"] for each in buttons if each["label"] == label)

    def middle(self, label):
        x, y, width, height = self.rect(label)
        return x + width / 2, y + height / 2

    def press_at(self, x, y, pointer=LEFT_MOUSE):
        self.router.pointer_down(pointer, x, y)
        self.session.lay_out()
        self.router.pointer_up(pointer, x, y)
        self.session.advance(0)
        self.session.lay_out()

    def click(self, *labels, across=0.5):
        """As a player does who means it: a prompt is read first, and the mouse moved there."""
        for label in labels:
            x, y, width, height = rect = self.rect(label)
            if tuple(rect) in self.session.guard.prompt.buttons.values():
                self.wait(1)
                self.router.mouse_moved(x, y)
            self.press_at(x + width * across, y + height / 2)

    def sail(self, seconds):
        self.router.key_down("W", repeat=False)
        for _ in range(round(seconds * 10)):
            self.session.advance(0.1)
        self.router.key_up("W")


@pytest.fixture
def sit(tmp_path):
    seats = []
    with headless_gpu() as gpu:

        def start(screen=None, **options):
            seats.append(Seat(open_session(gpu, tmp_path, screen, **options)))
            return seats[-1]

        yield start
        for seat in seats:
            seat.session.close()


@pytest.fixture(autouse=True)
def small_photos(monkeypatch):
    monkeypatch.setattr("tidegrid.app.photo.mode.SIZES", ((480, 270), (320, 180)))
