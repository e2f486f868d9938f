"""A battle as sampled states and events, and the way back from them to moving bodies."""

from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct

from tidegrid.core.archive import Archive, Format
from tidegrid.core.arrays import Points
from tidegrid.core.track import MAX_RECORDING_BYTES, StoredTrack, Track
from tidegrid.games.reef.sim.battle import (
    ALIVE,
    FLED,
    STEP_SECONDS,
    Battle,
    Edge,
    Event,
    Leg,
    State,
)
from tidegrid.games.reef.sim.deploy import arrange
from tidegrid.games.reef.sim.field import Field
from tidegrid.games.reef.sim.muster import MAX_FORMATIONS
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.sim.ranks import half_extents
from tidegrid.games.reef.sim.save import MAX_STEPS, check_sides
from tidegrid.games.reef.sim.sheets import Sheet

FEWEST_STEPS_APART, BODIES_A_STEP_APART = 4, 2000
MOST_BYTES = 40 << 20  # past this, a tape drops every other sample
SPAN = 16_000  # the count, in a sample, from the middle of the field to its corner
FORMATION_FIELDS = (
    *(("anchor", "<c8"), ("facing", "<c8"), ("pressure", "<f4"), ("run_up", "<f4")),
    *(("state", "u1"), ("worst_edge", "u1"), ("target", "i1")),
)


class Facts(Struct):
    seed: str
    name: Annotated[str, Meta(max_length=40)]
    field: Field
    sheets: Annotated[list[tuple[int, Sheet]], Meta(max_length=2 * MAX_FORMATIONS)]  # with sides
    log: list[Event]


def sample_type(formations: int, bodies: int) -> np.dtype[np.void]:
    """The lowest bit of a body's x says whether it is striking."""
    columns = [(name, kind, (formations,)) for name, kind in FORMATION_FIELDS]
    return np.dtype([("step", "<u4"), *columns, ("bodies", "<i2", (2 * bodies,))])


class Tape:
    """Records from the battle's present step on, in bounded memory however long that is."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._samples = Track(sample_type(len(battle.formations), len(battle.owner)))
        self._apart = max(FEWEST_STEPS_APART, len(battle.owner) // BODIES_A_STEP_APART)
        self._sample()

    def follow(self) -> None:
        if self._battle.steps % self._apart == 0:
            self._sample()
            if self._samples.records.nbytes > MOST_BYTES:
                self._samples.thin()
                self._apart *= 2

    def archive(self) -> Archive:
        battle = self._battle
        if self._samples.records["step"][-1] != battle.steps:
            self._sample()
        facts = Facts(
            battle.seed,
            battle.name,
            battle.field,
            [(f.side, f.sheet) for f in battle.formations],
            battle.log[-5000:],
        )
        bodies = battle.bodies
        return RECORDING.archive(
            facts,
            samples=self._samples.records,
            fate=bodies.fate.copy(),
            gone_at=bodies.gone_at.copy(),
        )

    def _sample(self) -> None:
        battle = self._battle
        counts = battle.bodies.position.view(float) * (SPAN / abs(battle.field.corner))
        places = counts.clip(-2 * SPAN, 2 * SPAN).astype(np.int16)
        places[::2] = places[::2] & ~1 | battle.bodies.striking
        rows = [
            (
                f.anchor,
                f.facing,
                f.pressure,
                f.run_up,
                f.state,
                f.worst_edge,
                -1 if f.target is None else f.target,
            )
            for f in battle.formations
        ]
        self._samples.grow(1)[0] = (battle.steps, *zip(*rows, strict=True), places)


class Recording:
    """Sets a battle to how the recorded one was. It uses none of the rules."""

    def __init__(self, archive: Archive) -> None:
        facts = archive.facts(Facts)
        check_sides([side for side, _ in facts.sheets])
        self.battle = arrange(
            [(*each, 0j, 1j) for each in facts.sheets], facts.seed, facts.name, facts.field
        )
        bodies, count = len(self.battle.owner), len(facts.sheets)
        self._samples = StoredTrack(archive, "samples", sample_type(count, bodies))
        self._fate, self._log = archive.array("fate", np.uint8, bodies), facts.log
        self.battle.bodies.gone_at = archive.array("gone_at", "<i8", bodies)
        samples, named = (
            self._samples.records,
            [n for e in facts.log for n in (e.whom, max(e.by, 0))],
        )
        if not len(samples) or self._samples.steps[-1] > MAX_STEPS:
            raise ValueError("samples are missing")
        if (
            max(samples["state"].max(), samples["worst_edge"].max(), self._fate.max()) > 2
            or abs(samples["anchor"]).max() > 8 * abs(facts.field.corner)
            or not set(named) <= set(range(count))
        ):
            raise ValueError("a value is out of range")
        self.first_step, self.last_step = self._samples.steps[[0, -1]].tolist()

    def show(self, step: int) -> list[Event]:
        """Returns what happened in that step."""
        battle, (earlier, later, share) = self.battle, self._samples.around(step)
        bodies, start, end = battle.bodies, self._places(earlier), self._places(later)
        battle.steps, battle.log = step, [event for event in self._log if event.step <= step]
        bodies.position = start + (end - start) * share
        bodies.fate = np.where(bodies.gone_at <= step, self._fate, ALIVE).astype(np.uint8)
        bodies.striking = (earlier["bodies"][::2] & 1 > 0) & (bodies.fate == ALIVE)
        counts, fled = (
            np.bincount(battle.owner, bodies.fate == fate).tolist() for fate in (ALIVE, FLED)
        )
        seconds = max(int(later["step"]) - int(earlier["step"]), 1) * STEP_SECONDS
        for f, now, then in zip(battle.formations, _rows(earlier), _rows(later), strict=True):
            f.anchor, f.velocity = now[0] + (then[0] - now[0]) * share, (then[0] - now[0]) / seconds
            f.facing = unit(now[1] + (then[1] - now[1]) * share) or 1j
            f.pressure, f.run_up, f.state, f.worst_edge = (
                now[2],
                now[3],
                State(now[4]),
                Edge(now[5]),
            )
            f.legs = [Leg(now[6])] * (now[6] >= 0)
            f.count, f.fled = int(counts[f.id]), int(fled[f.id])
            f.half_width, f.half_depth = half_extents(f.sheet.stats, f.count)
        return [event for event in battle.log if event.step == step]

    def _places(self, sample: np.void) -> Points:
        return (sample["bodies"] * (abs(self.battle.field.corner) / SPAN)).view(complex)


def _rows(sample: np.void) -> list[tuple[Any, ...]]:
    return list(zip(*(sample[name].tolist() for name, _ in FORMATION_FIELDS), strict=True))


RECORDING = Format("reef recording", version=1, max_bytes=MAX_RECORDING_BYTES, open=Recording)
