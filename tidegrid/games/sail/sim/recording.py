"""A voyage as sampled states and events, and the way back from them to a moving boat."""

import numpy as np

from tidegrid.core.angles import turn_between
from tidegrid.core.archive import Archive, Format
from tidegrid.core.arrays import Records
from tidegrid.core.track import MAX_RECORDING_BYTES, StoredTrack, Track
from tidegrid.games.sail.sim.fleet import Fleet
from tidegrid.games.sail.sim.shore import inside_rim
from tidegrid.games.sail.sim.step import Bumps, Events
from tidegrid.games.sail.sim.stored_world import Sea, stored_explored, stored_world, world_arrays
from tidegrid.games.sail.sim.world import World

STEPS_A_SAMPLE = 3
SAMPLE = np.dtype(
    [("step", "<u4"), ("at", "<c8"), ("heading", "<f4"), ("speed", "<f4"), ("zoom", "<f4")]
)
MARK = np.dtype([("step", "<u4"), ("tile", "<u4"), ("explored", "?")])
BUMP = np.dtype([("step", "<u4"), ("at", "<c8"), ("force", "<f4")])
FIRST_BOAT = np.zeros(1, np.intp)


class Tape:
    """Records the first boat, from the fleet's present step on."""

    def __init__(self, world: World, fleet: Fleet, zoom: float) -> None:
        self._world, self._fleet, self._start, self._zoom = world, fleet, fleet.steps, zoom
        self._first_explored = np.packbits(fleet.explored[0])
        self._explored = fleet.explored[0].copy()
        self._samples, self._marks, self._bumps = Track(SAMPLE), Track(MARK), Track(BUMP)
        self._sample()

    @property
    def _step(self) -> int:
        return self._fleet.steps - self._start

    def follow(self, events: Events, zoom: float) -> None:
        self._zoom = zoom
        if self._step % STEPS_A_SAMPLE == 0:
            self._sample()
        if len(events.discoverers):
            self._explored[events.tiles[0]] = True
            self._marks.grow(1)[0] = self._step, events.tiles[0], True
        for bumps in events.bumps:
            self._bumps.grow(1)[0] = self._step, bumps.place[0], bumps.force[0]

    def catch_up(self) -> None:
        """After a change that no step made."""
        self._sample()
        tiles = (self._explored != self._fleet.explored[0]).nonzero()[0]
        self._explored[tiles] ^= True
        marks = self._marks.grow(len(tiles))
        marks["step"], marks["tile"], marks["explored"] = self._step, tiles, self._explored[tiles]

    def archive(self) -> Archive:
        self._sample()
        return RECORDING.archive(
            Sea(self._world.seed, self._world.grid.tiles),
            explored=self._first_explored,
            samples=self._samples.records,
            marks=self._marks.records,
            bumps=self._bumps.records,
            **world_arrays(self._world),
        )

    def _sample(self) -> None:
        fleet = self._fleet
        boat = fleet.position.item(0), fleet.heading.item(0), fleet.speed.item(0)
        self._samples.grow(1)[0] = self._step, *boat, self._zoom


class Recording:
    """Moves a fleet of one as the recorded boat moved. It uses none of the rules."""

    def __init__(self, archive: Archive) -> None:
        self.world = stored_world(archive)
        self._first_explored = stored_explored(archive, self.world)
        self._samples = StoredTrack(archive, "samples", SAMPLE)
        self._marks = StoredTrack(archive, "marks", MARK)
        self._bumps = StoredTrack(archive, "bumps", BUMP)
        samples, bumps = self._samples.records, self._bumps.records
        if not len(samples) or np.diff(self._samples.steps, prepend=0).max() > STEPS_A_SAMPLE:
            raise ValueError("samples are missing")
        values = (samples["speed"] / 100, samples["heading"] / 1e4, bumps["force"] / 100)
        if any((abs(column) > 1).any() for column in values):
            raise ValueError("a value is out of range")
        if (self._marks.records["tile"] >= len(self.world.biomes)).any():
            raise ValueError("a tile is off the map")
        self.last_step: int = self._samples.steps.item(-1)

    def seek(self, fleet: Fleet, step: int) -> None:
        fleet.steps = step
        fleet.explored[0] = self._first_explored
        _mark(fleet, self._marks.between(-1, step))
        self._place(fleet)

    def step(self, fleet: Fleet) -> tuple[Events, bool]:
        """Also says whether the chart changed in a way that sailing alone does not explain."""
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

    def _place(self, fleet: Fleet) -> None:
        earlier, later, share = self._samples.around(fleet.steps)
        (_, at, heading, speed, _), (_, to, next_heading, next_speed, _) = (
            earlier.item(),
            later.item(),
        )
        fleet.position = inside_rim(self.world, np.array([at + (to - at) * share]))
        fleet.heading[0] = (heading + turn_between(heading, next_heading) * share) % 360
        fleet.speed[0] = speed + (next_speed - speed) * share


def _mark(fleet: Fleet, marks: Records) -> None:
    latest_first = marks[::-1]
    tiles, latest = np.unique(latest_first["tile"], return_index=True)
    fleet.explored[0, tiles] = latest_first["explored"][latest]
    fleet.explored_count[0] = np.count_nonzero(fleet.explored[0])


RECORDING = Format("sail recording", version=1, max_bytes=MAX_RECORDING_BYTES, open=Recording)
