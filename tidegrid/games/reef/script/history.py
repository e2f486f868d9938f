"""A battle's course, as arrays."""

from array import array
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tidegrid.core.arrays import Bools, Floats, Ints
from tidegrid.games.reef.script.records import heading, morale
from tidegrid.games.reef.sim.battle import STEP_SECONDS, Battle, State

SAMPLE_STEPS = 5


class Event(NamedTuple):
    """Something that happened to a formation."""

    seconds: float
    """When it happened."""
    what: str
    """One of "charge", "impaled", "flank", "rear", "break", "rally", "destroyed" and "left"."""
    formation: int
    """The id of the one that it happened to."""
    by: int | None
    """The id of the one that did it, if any."""


@dataclass(frozen=True, eq=False)
class History:
    """A battle so far, sampled four times a second and at its latest step.

    Each array but `seconds` is indexed [sample, formation's id], so that
    `plt.plot(history.seconds, history.morale, label=history.names)` draws a line for each.
    """

    seconds: Floats
    """The time of each sample."""
    x: Floats
    """Metres east of the field's centre."""
    y: Floats
    """Metres north of the field's centre."""
    heading: Floats
    """Degrees clockwise from north."""
    bodies: Ints
    """How many were on the field."""
    morale: Floats
    """The nerve that was left, from 1 down to 0."""
    standing: Bools
    """Whether it was unbroken."""
    names: tuple[str, ...]
    """Each formation's name, by its id."""
    events: tuple[Event, ...]
    """Every charge, flank attack, break and rally, in order."""


class HistoryRecorder:
    """Samples a battle as it goes."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._samples = battle, array("d")

    def before_step(self) -> None:
        if self._battle.steps % SAMPLE_STEPS == 0:
            self._samples.extend(self._sample())

    def _sample(self) -> list[float]:
        values: list[float] = []
        for f in self._battle.formations:
            values += f.anchor.real, f.anchor.imag, heading(f), f.count, morale(f), f.state
        return values

    def history(self) -> History:
        battle = self._battle
        steps = np.append(np.arange(0, battle.steps, SAMPLE_STEPS), battle.steps)
        table = np.append(self._samples, self._sample())
        columns = table.reshape(len(steps), len(battle.formations), -1).transpose(2, 0, 1)
        x, y, headings, bodies, morales, states = columns
        events = tuple(
            Event(e.step * STEP_SECONDS, e.what.name.lower(), e.whom, None if e.by < 0 else e.by)
            for e in battle.log
        )
        return History(
            seconds=steps * STEP_SECONDS,
            x=x,
            y=y,
            heading=headings,
            bodies=bodies.astype(np.int64),
            morale=morales,
            standing=states == State.STANDING,
            names=tuple(formation.sheet.name for formation in battle.formations),
            events=events,
        )
