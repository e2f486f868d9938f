"""A user's bot: loading it from a file, and giving it its turn."""

import os
import sys
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, TypeAlias

from tidegrid.core.errors import OrderError
from tidegrid.games.aeolus.script.commands import Command, for_the_rules
from tidegrid.games.aeolus.script.snapshot import Snapshot
from tidegrid.games.aeolus.sim import commands as sim
from tidegrid.games.aeolus.sim.bots.player import PERIOD
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS

Bot: TypeAlias = Callable[[Snapshot], Command | Iterable[Command | None] | None]
Note: TypeAlias = Callable[[sim.Command], object]
MOST_COMMANDS = 1000  # in one turn
MODULE_NAME = "_tidegrid_bot"


def give(match: Match, command: object) -> sim.Command:
    """Carries out a script's command, or raises OrderError. Returns the rules' own."""
    order = for_the_rules(command, match.tilemap)
    if reason := sim.give(match, match.sides[AEOLUS], order):
        raise OrderError(f"{command} was refused. {reason}")
    return order


def take_turn(match: Match, bot: Bot, note: Note = lambda command: None) -> None:
    """If it is the bot's turn, carries out what it decides. `note` is told of each command."""
    if match.now % PERIOD:
        return
    seen = Snapshot(match)
    decided = bot(seen)
    if isinstance(decided, Generator):
        _converse(match, decided, seen, note)
    else:
        is_several = isinstance(decided, Iterable) and not isinstance(decided, str | dict)
        commands: Any = decided if is_several else [decided]
        _converse(match, (command for command in commands), seen, note)


def _converse(match: Match, turn: Generator[Any, Any, object], seen: Snapshot, note: Note) -> None:
    """Each `yield` gives a new snapshot, or raises the refusal in the bot."""
    resume: Callable[[], Any] = partial(next, turn)
    with suppress(StopIteration):
        for _ in range(MOST_COMMANDS):
            command = resume()
            try:
                if command is not None:
                    note(give(match, command))
                    seen = Snapshot(match)
            except ValueError as error:
                # A bot cannot foresee a refusal that comes of what the fog hides.
                if not (isinstance(error, OrderError) and seen.can(command)):
                    resume = partial(turn.throw, error.with_traceback(None))
                    continue
            resume = partial(turn.send, seen)
        raise ValueError(f"a bot may give {MOST_COMMANDS} commands in a turn, and this gave more")


def load_bot(address: str) -> Bot:
    """Runs the file of "FILE.py:FUNCTION" afresh, so that its globals start anew."""
    file, _, name = address.rpartition(":")
    if not file.lower().endswith(".py") or not name:
        raise ValueError(f"name your bot as FILE.py:FUNCTION, not {address!r}")
    path = Path(file).absolute()
    spec = spec_from_file_location(MODULE_NAME, path)
    if not (os.path.isfile(path) and spec and spec.loader):  # noqa: PTH113 (it never raises)
        raise ValueError(f"there is no file {path}")
    module = sys.modules[MODULE_NAME] = module_from_spec(spec)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # for the modules beside it
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise ValueError(f"{file} could not be loaded:\n{users_traceback(error)}") from None
    if not callable(bot := getattr(module, name, None)):
        own = [k for k, v in vars(module).items() if getattr(v, "__module__", "") == MODULE_NAME]
        raise ValueError(f"{file} has no function {name!r}; it has {', '.join(own) or 'none'}")
    return bot


def users_traceback(error: BaseException) -> str:
    """From the first frame that is not Tidegrid's own."""
    package, frames = Path(__file__).parents[3], error.__traceback__
    while frames and package in Path(frames.tb_frame.f_code.co_filename).parents:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
