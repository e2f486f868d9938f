"""The genomes that `tidegrid aeolus evolve` found, and the file that holds them."""

from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from tidegrid.core.errors import TidegridError
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL, Strategy
from tidegrid.games.aeolus.sim.state import Temper
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Memory
from tidegrid.storage.files import read_text

MAX_BYTES = 16 << 20
Content = TypeVar("Content")


class Genomes(Struct, forbid_unknown_fields=True):
    """The contents of a genomes file: two champions, a builder and a ladder of tempers."""

    version: Literal[1]
    command: str
    champion: Strategy
    champion2: Strategy
    ladder: Annotated[tuple[Temper, ...], Meta(min_length=len(RUNGS), max_length=len(RUNGS))]
    builder: Strategy = TRIAL
    results: dict[str, Any] = {}

    def player(self, name: str) -> Strategy:
        bred = {"champion": self.champion, "champion2": self.champion2, "builder": self.builder}
        return TRIAL if name == "trial" else bred[name]

    def tempers(self, name: str, opening: str | None = None) -> tuple[tuple[Temper, ...], int]:
        """A ladder, and the rung to start on. Only "ladder" has more than one, and an `opening`."""
        if name == "ladder":
            return self.ladder, RUNGS.index(opening) if opening else Memory().opening_rung
        return (Temper() if name == "even" else self.ladder[RUNGS.index(name)],), 0


def read_json(path: Path, kind: type[Content], remedy: str) -> Content:
    try:
        return msgspec.json.decode(read_text(path, MAX_BYTES), type=kind)
    except OSError as error:
        raise TidegridError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        message = f"Cannot read {path}: {error}. It is kept as it is. {remedy}"
        raise TidegridError(message) from error


def read_genomes(path: Path) -> Genomes:
    return read_json(path, Genomes, "`tidegrid aeolus evolve` writes a sound one.")


@cache
def shipped() -> Genomes:
    with as_file(files(__package__) / "genomes.json") as path:
        return read_genomes(path)
