"""Recording and playback of a battle, as sampled states and events."""

from typing import Any

import numpy as np

from tidegrid.core.arrays import Points
from tidegrid.games.reef.files import parts, v1, v3
from tidegrid.games.reef.files.checks import checked_recording
from tidegrid.games.reef.sim.battle import ALIVE, FLED, STEP_SECONDS, Battle, Event, Leg
from tidegrid.games.reef.sim.deploy import arrange
from tidegrid.games.reef.sim.orders import unit
from tidegrid.games.reef.sim.ranks import half_extents
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.track import MAX_RECORDING_BYTES, Track

FEWEST_STEPS_APART, BODIES_A_STEP_APART = 4, 2000
MOST_BYTES = 40 << 20  # past this, the recorder drops every other sample
STORED = (
    Format("reef recording", 1, MAX_RECORDING_BYTES, v1.read_recording)
    .upgraded(v3.read_recording, v3.migrate_recording)
    .then(checked_recording)
)


class Recorder:
    """Records a battle from its present step on, in bounded memory however long it lasts."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.restart()

    def restart(self) -> None:
        """Forgets all that it has, as when a formation is placed before the first step."""
        battle = self._battle
        self._samples = Track(v1.sample_type(len(battle.formations), len(battle.owner)))
        self._apart = max(FEWEST_STEPS_APART, len(battle.owner) // BODIES_A_STEP_APART)
        self._sample()

    def on_step(self) -> None:
        if self._battle.steps % self._apart == 0:
            self._sample()
            if self._samples.records.nbytes > MOST_BYTES:
                self._samples.thin()
                self._apart *= 2

    def archive(self) -> Archive:
        battle = self._battle
        if self._samples.records["step"][-1] != battle.steps:
            self._sample()
        field, ground = parts.store_field(battle.field)
        facts = v3.RecordingFacts(
            seed=battle.seed,
            name=battle.name,
            field=field,
            ground=ground,
            sheets=[(f.side, parts.store_sheet(f.sheet)) for f in battle.formations],
            log=parts.store_log(battle.log),
        )
        fate, gone_at = battle.bodies.fate.copy(), battle.bodies.gone_at.copy()
        return STORED.archive(facts, samples=self._samples.records, fate=fate, gone_at=gone_at)

    def _sample(self) -> None:
        battle = self._battle
        counts = battle.bodies.position.view(float) * (v1.SPAN / abs(battle.field.corner))
        places = counts.clip(-2 * v1.SPAN, 2 * v1.SPAN).astype(np.int16)
        places[::2] = places[::2] & ~1 | battle.bodies.striking
        rows = []
        for f in battle.formations:
            state, edge = parts.STATES.index(f.state), parts.EDGES.index(f.worst_edge)
            target = -1 if f.target is None else f.target
            rows.append((f.anchor, f.facing, f.pressure, f.run_up, state, edge, target))
        self._samples.grow(1)[0] = (battle.steps, *zip(*rows, strict=True), places)


class Recording:
    """A recorded battle. It interpolates between samples, and runs none of the rules."""

    def __init__(self, stored: v3.Recording) -> None:
        facts = stored.facts
        stands = [(side, parts.load_sheet(sheet), 0j, 1j) for side, sheet in facts.sheets]
        field = parts.load_field(facts.field, facts.ground)
        self.battle = arrange(stands, facts.seed, facts.name, field)
        self.battle.bodies.gone_at = stored.gone_at
        self._samples, self._fate = stored.samples, stored.fate
        self._log = parts.load_log(facts.log)
        self.first_step, self.last_step = self._samples.steps[[0, -1]].tolist()

    def restore(self, step: int) -> list[Event]:
        """Sets the battle to a step, and returns that step's events."""
        battle, (earlier, later, fraction) = self.battle, self._samples.around(step)
        bodies, start, end = battle.bodies, self._places(earlier), self._places(later)
        battle.steps, battle.log = step, [event for event in self._log if event.step <= step]
        bodies.position = start + (end - start) * fraction
        bodies.fate = np.where(bodies.gone_at <= step, self._fate, ALIVE).astype(np.uint8)
        bodies.striking = (earlier["bodies"][::2] & 1 > 0) & (bodies.fate == ALIVE)
        counts, fled = (
            np.bincount(battle.owner, bodies.fate == fate).tolist() for fate in (ALIVE, FLED)
        )
        seconds = max(int(later["step"]) - int(earlier["step"]), 1) * STEP_SECONDS
        for f, now, then in zip(battle.formations, _rows(earlier), _rows(later), strict=True):
            anchor, facing, f.pressure, f.run_up, state, edge, target = now
            next_anchor, next_facing = then[:2]
            f.anchor = anchor + (next_anchor - anchor) * fraction
            f.velocity = (next_anchor - anchor) / seconds
            f.facing = unit(facing + (next_facing - facing) * fraction) or 1j
            f.state, f.worst_edge = parts.STATES[state], parts.EDGES[edge]
            f.legs = [Leg(target)] if target >= 0 else []
            f.count, f.fled = int(counts[f.id]), int(fled[f.id])
            f.half_width, f.half_depth = half_extents(f.sheet.stats, f.count)
        battle.outcome = battle.verdict()
        return [event for event in battle.log if event.step == step]

    def _places(self, sample: np.void) -> Points:
        return (sample["bodies"] * (abs(self.battle.field.corner) / v1.SPAN)).view(complex)


def _rows(sample: np.void) -> list[tuple[Any, ...]]:
    return list(zip(*(sample[name].tolist() for name, _ in v1.SAMPLE_COLUMNS), strict=True))


RECORDING = STORED.then(Recording)
