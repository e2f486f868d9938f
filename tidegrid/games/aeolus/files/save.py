"""Converts a match in progress to and from its file. Support, influence and sight are rebuilt."""

import hashlib
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import asdict

from tidegrid.games.aeolus.files import v1, v2, v3
from tidegrid.games.aeolus.files.checks import checked_save
from tidegrid.games.aeolus.files.parts import load_map, load_trial, store_setting
from tidegrid.games.aeolus.files.state import load_state, store_state
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.storage.archive import Archive, Format, pair_of_point

STORED = (
    Format("aeolus save", 1, 16 << 20, v1.read_save)
    .upgraded(v2.read_save, v2.migrate_save)
    .upgraded(v3.read_save, v3.migrate_save)
)
_ENCODER = msgspec.json.Encoder(enc_hook=pair_of_point)
NO_SITTING = v3.Sitting()


class Saved(NamedTuple):
    """A match, and what its player had under way."""

    match: Match
    sitting: v3.Sitting


def dump(match: Match, sitting: v3.Sitting = NO_SITTING) -> Archive:
    facts, arrays = store_setting(match)
    state = np.frombuffer(_ENCODER.encode(store_state(match)), np.uint8)
    return STORED.archive(v3.SaveFacts(**asdict(facts), sitting=sitting), **arrays, state=state)


def load(played: v3.Save) -> Saved:
    stored = checked_save(played.content)
    tilemap = load_map(stored.map)
    for route in played.sitting.roadworks.routes:
        tiles = *route.line, *{route.tip, route.target} - {NONE}
        if not all(map(tilemap.holds, tiles)) or max(route.calls, default=0) >= len(
            tilemap.islands
        ):
            raise ValueError("a planned road is off the map")
    return Saved(load_state(tilemap, stored.state, load_trial(played.trial)), played.sitting)


def digest(match: Match) -> str:
    """A hash that is equal for matches in the same state. Whole numbers count as their floats."""
    state = v3.STATE_DECODER.decode(_ENCODER.encode(store_state(match)))
    return hashlib.sha256(_ENCODER.encode(state)).hexdigest()


SAVED = STORED.then(load)
SAVE = SAVED.then(lambda saved: saved.match)
