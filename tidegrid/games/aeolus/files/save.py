"""Converts a match in progress to and from its file. Support, influence and sight are rebuilt."""

import hashlib

import msgspec
import numpy as np

from tidegrid.games.aeolus.files import v1, v2, v3
from tidegrid.games.aeolus.files.checks import checked_save
from tidegrid.games.aeolus.files.parts import load_map, load_trial, store_setting
from tidegrid.games.aeolus.files.state import load_state, store_state
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.storage.archive import Archive, Format, pair_of_point

STORED = (
    Format("aeolus save", 1, 16 << 20, v1.read_save)
    .upgraded(v2.read_save, v2.migrate_save)
    .upgraded(v3.read_save, v3.migrate_save)
)
_ENCODER = msgspec.json.Encoder(enc_hook=pair_of_point)


def dump(match: Match) -> Archive:
    facts, arrays = store_setting(match)
    state = np.frombuffer(_ENCODER.encode(store_state(match)), np.uint8)
    return STORED.archive(facts, **arrays, state=state)


def load(played: v3.Played[v2.Save]) -> Match:
    stored = checked_save(played.content)
    return load_state(load_map(stored.map), stored.state, load_trial(played.trial))


def digest(match: Match) -> str:
    """A hash that is equal for matches in the same state. Whole numbers count as their floats."""
    state = v1.STATE_DECODER.decode(_ENCODER.encode(store_state(match)))
    return hashlib.sha256(_ENCODER.encode(state)).hexdigest()


SAVE = STORED.then(load)
