"""The current settings, and the file that stores them."""

from collections.abc import Mapping
from pathlib import Path

from tidegrid.app.settings.text import Games, Parsed, Values, as_toml, edited, parse, settings_from
from tidegrid.core.errors import TidegridError
from tidegrid.input.bindings import Device, default_bindings
from tidegrid.storage.files import explaining_failure, read_text, write_atomically
from tidegrid.storage.locks import Lock

MAX_BYTES = 32 << 10
LOCK_SECONDS = 2


class SettingsStore:
    """The settings file and the values in force, which are in `now`.

    Later layers win: the file, command-line overrides, unsaved changes, then held values.
    """

    def __init__(
        self, path: Path, games: Games, overrides: Mapping[str, object] | None = None
    ) -> None:
        """`overrides` come from the command line. They last for this run and are never written."""
        self.path, self.games = path, games
        self._overrides: Values = {(name,): value for name, value in (overrides or {}).items()}
        self._unsaved: Values = {}
        self._held: Values = {}
        self._parsed = Parsed({}, [])
        self.reload()

    def reload(self) -> None:
        self._text, before = "", self._parsed.values
        try:
            self._text = read_text(self.path, MAX_BYTES)
            self._parsed = parse(self._text, self.games)
        except (FileNotFoundError, NotADirectoryError):
            self._parsed = Parsed({}, [])
        except OSError as error:
            self._parsed = Parsed({}, [f"it cannot be read ({error.strerror})."])
        except ValueError as error:
            self._parsed = Parsed({}, [f"{error}."])
        for name, value in self._parsed.values.items():
            if value != before.get(name):  # a later edit of the file overrides the menu's change
                self._unsaved.pop(name, None)
                self._held.pop(name, None)
        self.problems = [f"{self.path}: {problem}" for problem in self._parsed.problems]
        self._combine()

    def set(self, name: str, value: object) -> None:
        """Changes and saves a setting.

        Like the other changes, it takes effect even if saving raises TidegridError.
        """
        self._overrides.pop((name,), None)
        self._held.pop((name,), None)
        self._change({(name,): value})

    def hold(self, name: str, value: object) -> None:
        """Changes a setting without saving it, until it is next set or edited in the file."""
        self._held[name,] = value
        self._combine()

    def bind(self, game: str, device: Device, action: str, place: int, name: str | None) -> None:
        """Puts an input at a place in an action's list, taking it from any other action."""
        self.reload()
        bound = self.now.bindings[game][device]
        changes: Values = {
            (game, device, other): tuple(kept for kept in names if kept != name)
            for other, names in bound.items()
            if name in names
        }
        names = (*bound[action][:place], name, *bound[action][place + 1 :])
        changes[game, device, action] = tuple(dict.fromkeys(filter(None, names)))
        self._change(changes)

    def reset_bindings(self, game: str, device: Device) -> None:
        defaults = default_bindings(self.games[game])[device]
        self._change({(game, device, action): names for action, names in defaults.items()})

    def _combine(self) -> None:
        values = self._parsed.values | self._overrides | self._unsaved | self._held
        self.now = settings_from(values, self.games)

    def _change(self, changes: Values) -> None:
        self._unsaved |= changes
        self._combine()
        with explaining_failure(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = Lock(self.path.with_suffix(".lock"))
        if not lock.acquire(LOCK_SECONDS):
            raise TidegridError(f"This change is not saved: another window is writing {self.path}.")
        try:
            self.reload()  # the player, or another window, may have changed it
            self._unsaved |= changes
            self._combine()
            write_atomically(self.path, self._with_changes().encode())
        finally:
            lock.release()
        self._unsaved = {}
        self.reload()

    def _with_changes(self) -> str:
        if not self.problems:
            before = self._text if self._text.strip() else as_toml(settings_from({}, self.games))
            text = edited(before.replace("\r\n", "\n"), self._unsaved)
            if parse(text, self.games) == (parse(before, self.games).values | self._unsaved, []):
                return text.replace("\n", "\r\n") if "\r\n" in before else text
        raise TidegridError(
            f"This change is not saved: {self.path} has a mistake, "
            "so it is left as you typed it. `tidegrid settings` checks it."
        )
