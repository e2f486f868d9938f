"""Short messages for the player, shown over the game or in the menu."""

import sys
from contextlib import suppress
from pathlib import Path

from tidegrid.ui.parts import shortened
from tidegrid.ui.style import BODY, PADDING, SOLID, TEXT_COLOR, WARNING
from tidegrid.ui.widgets import CENTRE, START, Box, Panel, Text

NEWS_SECONDS, PROBLEM_SECONDS = 4.0, 20.0
MOST_AT_ONCE = 2
LONGEST = 420  # characters


class Notices:
    """Each has a topic, and replaces any earlier one on that topic."""

    def __init__(self) -> None:
        self._shown: dict[str, tuple[Text, float]] = {}  # with the seconds that it has left
        self._printed: set[str] = set()
        self.texts: tuple[Text, ...] = ()

    def news(self, topic: str, message: str) -> None:
        self._post(topic, Text(_brief(message), BODY, TEXT_COLOR, align=CENTRE), NEWS_SECONDS)

    def problem(self, topic: str, message: str, seconds: float = PROBLEM_SECONDS) -> None:
        """It also goes to standard error, once."""
        self._post(topic, Text(_brief(message), BODY, WARNING, align=CENTRE), seconds)
        if message not in self._printed:
            self._printed.add(message)
            with suppress(OSError):  # that may be on the full disk too
                print(message, file=sys.stderr)

    def clear(self, topic: str) -> None:
        if self._shown.pop(topic, None):
            self._list()

    def advance(self, seconds: float) -> None:
        """Those that wait their turn do not age."""
        for topic, (text, left) in list(self._shown.items())[-MOST_AT_ONCE:]:
            self._shown[topic] = text, left - seconds
            if left <= seconds:
                self.clear(topic)

    def panel(self) -> Panel:
        box = Box(self.texts, gap=8, align=CENTRE, padding=PADDING, skin=SOLID)
        return Panel("notice", (CENTRE, START), box, max_width=520)

    def _post(self, topic: str, text: Text, seconds: float) -> None:
        self._shown[topic] = text, seconds
        self._list()

    def _list(self) -> None:
        self.texts = tuple(text for text, _ in self._shown.values())[-MOST_AT_ONCE:]


def _brief(message: str) -> str:
    if len(home := Path("~").expanduser().parts) > 1:
        message = message.replace(f"{Path(*home)}/", "~/")
    return shortened(message, LONGEST)
