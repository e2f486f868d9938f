"""Short messages for the player, shown over the game or in the menu."""

import sys
from contextlib import suppress
from pathlib import Path

from tidegrid.ui import CENTRE, START, Box, Panel, Text
from tidegrid.ui.parts import shortened
from tidegrid.ui.style import BODY, PADDING, SOLID, TEXT_COLOR, WARNING

NEWS_SECONDS, PROBLEM_SECONDS = 4.0, 20.0
MAX_VISIBLE = 2
MAX_LENGTH = 420  # characters


class Notices:
    """The queue of toast messages. Each has a topic, and replaces any earlier one on that topic."""

    def __init__(self) -> None:
        self._shown: dict[str, tuple[Text, float]] = {}  # with the seconds that it has left
        self._printed: set[str] = set()

    @property
    def texts(self) -> tuple[Text, ...]:
        shown = self._shown.values()
        return tuple(text for text, _ in shown)[-MAX_VISIBLE:] if shown else ()

    def news(self, topic: str, message: str) -> None:
        self._shown[topic] = Text(_brief(message), BODY, TEXT_COLOR, align=CENTRE), NEWS_SECONDS

    def problem(self, topic: str, message: str, seconds: float = PROBLEM_SECONDS) -> None:
        """Shows a warning, and prints it to standard error the first time."""
        self._shown[topic] = Text(_brief(message), BODY, WARNING, align=CENTRE), seconds
        if message not in self._printed:
            self._printed.add(message)
            with suppress(OSError):  # standard error may be a file on a full disk
                print(message, file=sys.stderr)

    def clear(self, topic: str) -> None:
        self._shown.pop(topic, None)

    def advance(self, seconds: float) -> None:
        """Ages the visible notices. Those that are waiting their turn do not age."""
        for topic, (text, left) in list(self._shown.items())[-MAX_VISIBLE:]:
            self._shown[topic] = text, left - seconds
            if left <= seconds:
                self.clear(topic)

    def panel(self) -> Panel:
        box = Box(self.texts, gap=8, align=CENTRE, padding=PADDING, skin=SOLID)
        return Panel("notice", (CENTRE, START), box, max_width=520)


def _brief(message: str) -> str:
    if len(home := Path("~").expanduser().parts) > 1:
        message = message.replace(f"{Path(*home)}/", "~/")
    return shortened(message, MAX_LENGTH)
