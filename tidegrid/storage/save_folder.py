"""The naming scheme of the files in a folder of saves."""

import hashlib
import itertools
import re
from contextlib import suppress
from pathlib import Path

from tidegrid.storage.files import first_unused, once_free

# The series: file name prefixes, each followed by a number. The highest `save` is the current one.
SAVE = "save"
REPLACED = "replaced"  # by a later game, as the player chose. Only a few are kept
SET_ASIDE = "set-aside"  # no longer current, and kept until the player deletes it
MOST_REPLACED = 10
# Sync tools' partial downloads, and macOS's attribute files.
NOT_A_SAVE = re.compile(r"^[.~]|\.(tmp|part|partial)$", re.IGNORECASE)


def folder_name(text: str) -> str:
    """A readable folder name that is unique to the text, even where names ignore letter case."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
    words = "-".join(re.findall("[a-z0-9]+", text.lower()))
    return f"{words[:32]}-{digest[:16]}".lstrip("-")


def number_of(path: Path, series: str) -> int:
    """The number in a name such as `save-3.npz`, or 0 if the file is not in that series."""
    found = re.fullmatch(rf"{series}-([1-9][0-9]{{0,8}})\.npz", path.name, re.IGNORECASE)
    return int(found[1]) if found else 0


def is_retired(path: Path) -> bool:
    """Whether a save was replaced or set aside, in which case the player already knows of it."""
    return bool(number_of(path, REPLACED) or number_of(path, SET_ASIDE))


def copy_name(window: str, original: bytes) -> str:
    """The file name of a window's copy of a save. It includes a digest of the original."""
    return f"window-{window}-from-{hashlib.sha256(original).hexdigest()[:8]}.npz"


def is_copy_by(path: Path, window: str) -> bool:
    return path.name.startswith(f"window-{window}-from-") and is_copy(path)


def is_copy_of(path: Path, original: bytes) -> bool:
    return is_copy(path) and path.name.endswith(copy_name("", original).removeprefix("window-"))


def is_copy(path: Path) -> bool:
    return bool(re.fullmatch(r"window-\w+-from-[0-9a-f]{8}\.npz", path.name))


class SaveFolder:
    """A folder of save files in numbered series. Its methods raise OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def saves(self) -> list[Path]:
        """Every save file in the folder, whatever its name."""
        with suppress(FileNotFoundError, NotADirectoryError):
            named = (path for path in self.path.iterdir() if ".npz" in path.name.lower())
            return sorted(path for path in named if not NOT_A_SAVE.search(path.name))
        return []

    def series(self, series: str) -> list[Path]:
        """The files of one series, the highest number first."""
        numbers = {path: number_of(path, series) for path in self.saves()}
        return sorted(filter(numbers.get, numbers), key=numbers.__getitem__, reverse=True)

    def next_in(self, series: str) -> Path:
        last = max((number_of(path, series) for path in self.saves()), default=0)
        return first_unused(self.path / f"{series}-{n}.npz" for n in itertools.count(last + 1))

    def move(self, save: Path, series: str) -> Path:
        """Renames a save to the next number in a series."""
        return once_free(save.rename, self.next_in(series))
