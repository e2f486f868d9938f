"""Recording and playback of a voyage, as sampled states and events."""

from bisect import bisect_right

import numpy as np

from tidegrid.core.angles import turn_between
from tidegrid.core.arrays import Records
from tidegrid.games.sail.files import v1, v2
from tidegrid.games.sail.files.world import load_explored, load_world, map_arrays
from tidegrid.games.sail.sim.fleet import Fleet
from tidegrid.games.sail.sim.shore import inside_rim
from tidegrid.games.sail.sim.step import Bumps, Events
from tidegrid.games.sail.sim.world import World
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.track import MAX_RECORDING_BYTES, Track

STEPS_A_SAMPLE = 3
STORED = Format("sail recording", 1, MAX_RECORDING_BYTES, v1.read_recording).upgraded(
    v2.read_recording, v2.migrate_recording
)
FIRST_BOAT = np.zeros(1, np.intp)
Fixed = tuple[float | None, str | None]  # an hour and a weather, or None for one that runs on


class Recorder:
    """Records the first boat, from the fleet's present step on."""

    def __init__(self, world: World, fleet: Fleet, zoom: float) -> None:
        self._world, self._fleet, self._start, self._zoom = world, fleet, fleet.steps, zoom
        self._map = map_arrays(world, fleet.explored[0])
        self._explored = fleet.explored[0].copy()
        self._samples, self._marks, self._bumps = Track(v1.SAMPLE), Track(v1.MARK), Track(v1.BUMP)
        self._age, self._fixes = fleet.steps + int(fleet.earlier_steps), Track(v2.FIX)
        self._fixed: Fixed = None, None
        self._sample()

    @property
    def _step(self) -> int:
        return self._fleet.steps - self._start

    def on_step(self, events: Events, zoom: float) -> None:
        self._zoom = zoom
        if self._step % STEPS_A_SAMPLE == 0:
            self._sample()
        if len(events.discoverers):
            self._explored[events.tiles[0]] = True
            self._marks.grow(1)[0] = self._step, events.tiles[0], True
        for bumps in events.bumps:
            self._bumps.grow(1)[0] = self._step, bumps.place[0], bumps.force[0]

    def on_fix(self, hour: float | None, weather: str | None) -> None:
        """Records that the hour and the weather are fixed from now on, or run on."""
        if self._fixed != (hour, weather):
            self._fixed, hour = (hour, weather), v2.RUNNING_HOUR if hour is None else hour
            self._fixes.grow(1)[0] = self._step, hour, v2.WEATHERS.index(weather)

    def catch_up(self) -> None:
        """Records a change that no step made, such as a patch."""
        self._sample()
        tiles = (self._explored != self._fleet.explored[0]).nonzero()[0]
        self._explored[tiles] ^= True
        marks = self._marks.grow(len(tiles))
        marks["step"], marks["tile"], marks["explored"] = self._step, tiles, self._explored[tiles]

    def archive(self) -> Archive:
        self._sample()
        return STORED.archive(
            v2.RecordingFacts(self._world.seed, self._world.grid.tiles, self._age),
            samples=self._samples.records,
            marks=self._marks.records,
            bumps=self._bumps.records,
            fixes=self._fixes.records,
            **self._map,
        )

    def _sample(self) -> None:
        fleet = self._fleet
        boat = fleet.position.item(0), fleet.heading.item(0), fleet.speed.item(0)
        self._samples.grow(1)[0] = self._step, *boat, self._zoom


class Recording:
    """A recorded voyage. It moves a fleet of one between samples, and runs none of the rules."""

    def __init__(self, recording: v2.Recording) -> None:
        stored, self._age, fixes = recording
        self.world, self._first_explored = load_world(stored.map), load_explored(stored.map)
        self._samples, self._marks, self._bumps = stored.samples, stored.marks, stored.bumps
        self.last_step: int = self._samples.steps.item(-1)
        self._fix_steps: list[int] = fixes.steps.tolist()
        self._fixes: list[Fixed] = [(None, None)] + [
            (None if hour == v2.RUNNING_HOUR else hour, v2.WEATHERS[weather])
            for _, hour, weather in fixes.records.tolist()
        ]

    def seek(self, fleet: Fleet, step: int) -> None:
        fleet.steps, fleet.earlier_steps = step, self._age
        fleet.explored[0] = self._first_explored
        _mark(fleet, self._marks.between(-1, step))
        self._place(fleet)

    def step(self, fleet: Fleet) -> tuple[Events, bool]:
        """Plays one step. Returns its events, and whether a patch changed the explored tiles."""
        fleet.steps += 1
        self._place(fleet)
        tiles = self.world.grid.tiles_at(fleet.position)
        marks = self._marks.between(fleet.steps - 1, fleet.steps)
        sailed_in = len(marks) == 1 and marks["explored"][0]
        if sailed_in:
            tiles[0] = marks["tile"][0]  # between samples, the boat may be a hair short of it
        if len(marks):
            _mark(fleet, marks)
        hit = self._bumps.between(fleet.steps - 1, fleet.steps)[:1]
        bumps = [Bumps(FIRST_BOAT, hit["force"], hit["at"])] if len(hit) else []
        return Events(FIRST_BOAT[: int(sailed_in)], tiles, bumps), len(marks) > sailed_in

    def zoom_at(self, step: int) -> float:
        return float(self._samples.around(step)[0]["zoom"])

    def fixed_at(self, step: int) -> Fixed:
        return self._fixes[bisect_right(self._fix_steps, step)]

    def _place(self, fleet: Fleet) -> None:
        earlier, later, fraction = self._samples.around(fleet.steps)
        _, at, heading, speed, _ = earlier.item()
        _, to, next_heading, next_speed, _ = later.item()
        fleet.position = inside_rim(self.world, np.array([at + (to - at) * fraction]))
        fleet.heading[0] = (heading + turn_between(heading, next_heading) * fraction) % 360
        fleet.speed[0] = speed + (next_speed - speed) * fraction


def _mark(fleet: Fleet, marks: Records) -> None:
    latest_first = marks[::-1]
    tiles, latest = np.unique(latest_first["tile"], return_index=True)
    fleet.explored[0, tiles] = latest_first["explored"][latest]
    fleet.explored_count[0] = np.count_nonzero(fleet.explored[0])


RECORDING = STORED.then(Recording)
