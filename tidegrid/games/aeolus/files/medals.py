"""The file of the medals that the trials have given, and of the player's personal bests."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tidegrid.games.aeolus.files import v3
from tidegrid.games.aeolus.sim.systems.goals import LIMITS, NO_MEDALS, Medals
from tidegrid.games.aeolus.sim.trial import Measure, Trial
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.profile import Profile


class Cabinet(NamedTuple):
    """All that the player has won."""

    medals: Mapping[str, Medals] = {}  # by the trial's name, as is the next
    bests: Mapping[str, float] = {}
    fastest: Mapping[str, float] = {}  # seconds to win a match, by the temper that he opened in

    def medals_of(self, trial: Trial) -> Medals:
        return self.medals.get(trial.name, NO_MEDALS)


class Result(NamedTuple):
    """A winning figure, and the best before it."""

    measure: Measure
    figure: float
    before: float | None

    @property
    def best(self) -> float:
        better = min if self.measure in LIMITS else max
        return self.figure if self.before is None else better(self.figure, self.before)


def best_measure(trial: Trial) -> Measure:
    """What a trial's personal best counts: whatever its second medal does."""
    return trial.goals[1].measure


def dump(cabinet: Cabinet) -> Archive:
    awards = [v3.Award(*each) for each in cabinet.medals.items()]
    return MEDALS.archive(v3.Medals(awards, dict(cabinet.bests), dict(cabinet.fastest)))


def load(stored: v3.Medals) -> Cabinet:
    medals = {award.trial: award.medals for award in stored.awards}
    return Cabinet(medals, stored.bests, stored.fastest)


def awarding(trial: Trial, earned: Medals, figure: float) -> Callable[[Cabinet], Cabinet]:
    """The change for a trial that is won. It takes no medal away."""

    def award(cabinet: Cabinet) -> Cabinet:
        first, second, third = map(max, cabinet.medals_of(trial), earned)
        best = Result(best_measure(trial), figure, cabinet.bests.get(trial.name)).best
        medals = {**cabinet.medals, trial.name: (first, second, third)}
        return cabinet._replace(medals=medals, bests={**cabinet.bests, trial.name: best})

    return award


def timing(temper: str, seconds: float) -> Callable[[Cabinet], Cabinet]:
    """The change for a match that is won."""

    def time(cabinet: Cabinet) -> Cabinet:
        best = Result("seconds", seconds, cabinet.fastest.get(temper)).best
        return cabinet._replace(fastest={**cabinet.fastest, temper: best})

    return time


MEDALS = Format("aeolus medals", 1, 1 << 20, v3.read_medals).then(load)


class MedalsFile(Profile[Cabinet]):
    """The medals on disk. In a demo there is no file."""

    def __init__(self, demo: bool = False) -> None:
        folder = None if demo else saves_folder() / "aeolus-medals"
        super().__init__(folder, MEDALS, dump, Cabinet())
