"""A bot's results on many maps."""

import pickle
import sys
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor
from functools import partial

from tidegrid.core.checks import seed_text, whole_number
from tidegrid.core.errors import TidegridError
from tidegrid.core.parallel import run_all
from tidegrid.games.aeolus import SCREENS
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.lab.duel import Result, play_out
from tidegrid.games.aeolus.script.bots import Bot, take_turn, users_traceback
from tidegrid.games.aeolus.script.settings import Setup, checked_setup
from tidegrid.games.aeolus.sim.contest import play_step


def census(
    player: str | Bot = "trial",
    seeds: Iterable[str | int] = range(8),
    *,
    temper: str | None = None,
    opening: str | None = None,
    trial: str | None = None,
    screens: int = SCREENS,
    jobs: int | None = None,
) -> list[Result]:
    """Plays a match to its end on each seed, and gives their results in order.

    `jobs` run at once, or with None one on each core. The other arguments are as for `Match`.
    A bot that raises ends it with a `TidegridError`, which names the seed and has the traceback.

    Each worker imports your program, so call this under `if __name__ == "__main__":`. A bot that
    cannot be imported, such as a lambda or one from a notebook, plays in this process alone.
    A bot that keeps state in globals should be named as "FILE.py:FUNCTION", which is loaded afresh
    for each match.
    """
    setup = checked_setup(None, player, temper, opening, trial, screens, shipped())
    if not isinstance(seeds, Iterable) or isinstance(seeds, str):
        raise ValueError(f"seeds must be several, such as range(24), not {seeds!r}")
    jobs = None if jobs is None else whole_number("jobs", jobs, 1, 1024)
    try:
        return run_census(setup, seeds, jobs if _can_be_sent(setup.bot) else 1)
    except TidegridError as error:
        if not isinstance(error.__cause__, BrokenExecutor):
            raise
        raise TidegridError(
            'A worker process stopped. Call census under `if __name__ == "__main__":`, '
            "or pass jobs=1."
        ) from None


def run_census(setup: Setup, seeds: Iterable[str | int], jobs: int | None) -> list[Result]:
    texts = [seed_text("seed", seed) for seed in seeds]
    return run_all(partial(_on_seed, setup), texts, jobs, "seed")


def _on_seed(setup: Setup, seed: str) -> Result:
    match, bot = setup._replace(seed=seed).new_match(), setup.new_bot()

    def step() -> None:
        try:
            if bot:
                take_turn(match, bot)
        except (Exception, SystemExit) as error:
            where = f"on seed {seed}, at {match.seconds_played:g} s"
            raise TidegridError(f"The bot failed {where}:\n{users_traceback(error)}") from None
        play_step(match, setup.strategy)

    return play_out(seed, match, step)


def _can_be_sent(bot: object) -> bool:
    """Whether another process could import it."""
    try:
        pickled = pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    main = getattr(sys.modules["__main__"], "__file__", "<stdin>")
    return b"__main__" not in pickled or main != "<stdin>"
