"""The file of the medals that the trials have given."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from tidegrid.games.aeolus.files import v3
from tidegrid.games.aeolus.sim.systems.goals import NO_MEDALS, Medals
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.profile import Profile

Cabinet: TypeAlias = Mapping[str, Medals]  # by the trial's name


def dump(cabinet: Cabinet) -> Archive:
    return MEDALS.archive(v3.Medals([v3.Award(*each) for each in cabinet.items()]))


def load(stored: v3.Medals) -> Cabinet:
    return {award.trial: award.medals for award in stored.awards}


def awarding(trial: str, earned: Medals) -> Callable[[Cabinet], Cabinet]:
    """The change that adds medals, and takes none away."""

    def award(cabinet: Cabinet) -> Cabinet:
        first, second, third = map(max, cabinet.get(trial, NO_MEDALS), earned)
        return {**cabinet, trial: (first, second, third)}

    return award


MEDALS = Format("aeolus medals", 1, 1 << 20, v3.read_medals).then(load)


class MedalsFile(Profile[Cabinet]):
    """The medals on disk. In a demo there is no file."""

    def __init__(self, demo: bool = False) -> None:
        super().__init__(None if demo else saves_folder() / "aeolus-medals", MEDALS, dump, {})
