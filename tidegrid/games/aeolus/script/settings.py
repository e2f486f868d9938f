"""The settings of a scripted match."""

from typing import NamedTuple

from tidegrid.core.checks import known_name, seed_text, whole_number
from tidegrid.games.aeolus import DEFAULT_SEED, MOST_SCREENS, PLAYERS, SCREENS, TEMPERS
from tidegrid.games.aeolus.genomes import Genomes
from tidegrid.games.aeolus.script.bots import Bot, load_bot
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.bots.trial_bots import TRIAL_BOTS
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Temper
from tidegrid.games.aeolus.sim.trials.catalog import TRIALS
from tidegrid.games.aeolus.sim.trials.opening import new_trial


class Setup(NamedTuple):
    """All that decides a match. Aeolus is played by a `strategy`, a `bot`, or neither."""

    seed: str
    screens: int
    ladder: tuple[Temper, ...]
    rung: int
    trial: str | None
    strategy: Strategy | None
    bot: Bot | str | None  # or its address, as FILE.py:FUNCTION

    def new_match(self) -> Match:
        if self.trial:
            return new_trial(TRIALS[self.trial]._replace(seed=self.seed))
        return new_match(generate_map(self.seed, self.screens), RULES, self.ladder, self.rung)

    def new_bot(self) -> Bot | None:
        return load_bot(self.bot) if isinstance(self.bot, str) else self.bot


def checked_setup(
    seed: str | int | None,
    player: str | Bot | None,
    temper: str | None,
    opening: str | None,
    trial: str | None,
    screens: int,
    genomes: Genomes,
) -> Setup:
    screens = whole_number("screens", screens, SCREENS, MOST_SCREENS)
    if trial is not None:
        trial = known_name("trial", trial, TRIALS)
        if (temper, opening, screens) != (None, None, SCREENS):
            raise ValueError("a trial has its own temper and size of map")
    temper = "ladder" if temper is None else known_name("temper", temper, TEMPERS)
    if opening is not None:
        opening = known_name("opening", opening, TEMPERS[:4])
        if temper != "ladder":
            raise ValueError('opening goes with the temper "ladder"')
    if seed is None:
        seed = TRIALS[trial].seed if trial else DEFAULT_SEED
    strategy = None
    if isinstance(player, str) and (":" in player or player.lower().endswith(".py")):
        load_bot(player)  # for its errors, before any match begins
    elif player is not None and not callable(player):
        name, player = known_name("player, unless it is your own bot,", player, PLAYERS), None
        strategy = TRIAL_BOTS[trial] if trial and name == "trial" else genomes.player(name)
    ladder, rung = genomes.tempers(temper, opening)
    return Setup(seed_text("seed", seed), screens, ladder, rung, trial, strategy, player)
