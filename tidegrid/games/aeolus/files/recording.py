"""Recording and playback of what a match shows after each step."""

import msgspec

from tidegrid.core.errors import TidegridError
from tidegrid.games.aeolus.files import parts, v1, v2, v3
from tidegrid.games.aeolus.files.chapters import ChapterWriter
from tidegrid.games.aeolus.files.checks import checked_recording
from tidegrid.games.aeolus.files.parts import mapped
from tidegrid.games.aeolus.files.state import store_state
from tidegrid.games.aeolus.sim import state
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES
from tidegrid.games.aeolus.sim.state import Event, Side, Temper, Tide, Vessel
from tidegrid.storage import merge_patch
from tidegrid.storage.archive import Archive, Format, pair_of_point
from tidegrid.storage.track import MAX_RECORDING_BYTES

STORED = (
    Format("aeolus recording", 1, MAX_RECORDING_BYTES, v1.read_recording)
    .upgraded(v2.read_recording, v2.migrate_recording)
    .upgraded(v3.read_recording, v3.migrate_recording)
)


class Recorder:
    """Records a match, from its present step on."""

    def __init__(self, match: Match) -> None:
        self._match, self._chapters = match, ChapterWriter(v2.CHAPTER_STEPS)
        self._last: merge_patch.Json = {}
        self.on_step([])

    def on_step(self, events: list[Event]) -> None:
        shown = v3.frame_of(store_state(self._match, events))
        frame = msgspec.to_builtins(shown, enc_hook=pair_of_point, str_keys=True)
        before = {} if self._chapters.at_chapter_start else self._last
        self._chapters.add(msgspec.json.encode(merge_patch.diff(before, frame)))
        self._last = frame

    def archive(self) -> Archive:
        facts, arrays = parts.store_setting(self._match)
        chapters, starts = self._chapters.arrays()
        return STORED.archive(facts, **arrays, chapters=chapters, starts=starts)


class Recording:
    """A recorded match. It can be shown but not played, since what is not drawn is left blank."""

    def __init__(self, played: v3.Recording) -> None:
        stored, trial = checked_recording(played.content), parts.load_trial(played.trial)
        self._frame_at, self.last_step = stored.frame_at, stored.last_step
        first = stored.frame_at(0)
        tilemap, rules = parts.load_map(stored.map), trial.rules if trial else RULES
        self.match = Match(tilemap, rules, _load_sides(first), _load_tide(first.tide), first.ore)
        self.match.trial = trial
        self.restore(0)

    def restore(self, step: int) -> list[Event]:
        """Sets the match to a step, counted from the recording's start, and returns its events."""
        try:
            frame = self._frame_at(step)
        except (ValueError, RecursionError) as error:
            raise TidegridError(f"The recording is damaged at step {step} ({error}).") from error
        match = self.match
        match.now, match.ore, match.defied = frame.now, frame.ore, frame.defied
        match.sides, match.tide = _load_sides(frame), _load_tide(frame.tide)
        match.outcome = parts.copy_outcome(frame.outcome, state.Outcome) if frame.outcome else None
        match.rebuild()
        return [parts.copy_event(event, Event) for event in frame.events]


def _load_sides(frame: v3.ShownFrame) -> tuple[Side, Side]:
    us, player = _load_side(frame, AEOLUS, frame.aeolus), frame.player
    us.deliveries, us.seen_roads = player.deliveries, player.seen_roads
    us.explored = player.explored
    us.seen_structures = mapped(parts.copy_sighting, player.seen_structures, state.Sighting)
    sides = us, _load_side(frame, POSEIDON, frame.poseidon)
    parts.load_rites(sides, frame.rites)
    return sides


def _load_side(frame: v2.ShownFrame, role: int, shown: v2.ShownSide) -> Side:
    return Side(
        role=role,
        supply=shown.supply,
        favor=shown.favor,
        hand=frame.player.hand,
        draws=0,
        stock=[0.0] * len(frame.ore),
        explored=bytes(len(frame.player.explored)),
        roads=mapped(parts.copy_segment, shown.roads, state.Segment),
        structures=mapped(parts.copy_structure, shown.structures, state.Structure),
        vessels=[_load_vessel(number, vessel) for number, vessel in shown.vessels.items()],
        hydrogen=shown.hydrogen,
        powers=mapped(parts.copy_casting, shown.powers, state.Casting),
    )


def _load_vessel(number: int, shown: v2.ShownVessel) -> Vessel:
    return Vessel(
        id=number,
        kind=shown.kind,
        at=shown.at,
        tile=shown.tile,
        health=shown.health,
        route=[] if shown.next_tile is None else [shown.next_tile],
        strength=shown.strength,
        task=shown.task,
        cargo=shown.cargo,
        tacking=shown.tacking,
        ready_at=int(shown.has_fired),
        revealed_until=shown.revealed_until,
    )


def _load_tide(shown: v2.ShownTide) -> Tide:
    return Tide(
        next_at=shown.next_at,
        ladder=(Temper(shown.temper),),
        lesson=shown.lesson,
        waited=shown.waited,
        launched=shown.launched,
        surge_until=shown.surge_until,
        fog_until=shown.fog_until,
    )


RECORDING = STORED.then(Recording)
