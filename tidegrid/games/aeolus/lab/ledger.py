"""Fights batches of duels, and keeps their results in a checkpoint.

A search is a pure function of its results. So to resume one is to run it again from the top, with
the batches that are already known coming from the file.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from tidegrid.core.errors import TidegridError
from tidegrid.core.parallel import run_all
from tidegrid.games.aeolus.genomes import read_json
from tidegrid.games.aeolus.lab.duel import Duel, Result, fight
from tidegrid.games.aeolus.sim.rules import MAP_RULES, RULES
from tidegrid.storage.files import write_atomically

REMEDY = "Give another --out, or move it away to start again."


class Batch(Struct):
    """The results of one batch of duels."""

    fingerprint: str  # of the duels and the rules
    results: list[Result]


class Checkpoint(Struct):
    """The contents of a checkpoint file."""

    version: Literal[1]
    command: str
    batches: list[Batch]


class Ledger:
    """Runs batches of duels, or reads their results from the checkpoint if it has them."""

    def __init__(self, path: Path, command: str, jobs: int | None) -> None:
        self._path, self._jobs = path, jobs
        blank = Checkpoint(1, command, [])
        self._kept = read_json(path, Checkpoint, REMEDY) if path.exists() else blank
        if self._kept.command != command:
            raise TidegridError(f"{path} is the checkpoint of `{self._kept.command}`. {REMEDY}")
        self.results: list[Result] = []
        self._done = 0

    def fight(self, stage: str, duels: Sequence[Duel]) -> list[Result]:
        batches = self._kept.batches
        described = msgspec.json.encode(duels) + repr((RULES, MAP_RULES)).encode()
        fingerprint = hashlib.sha256(described).hexdigest()[:16]
        if self._done == len(batches):
            fought = run_all(fight, duels, self._jobs, "match", stage)
            batches.append(Batch(fingerprint, fought))
            write_atomically(self._path, msgspec.json.encode(self._kept))
        batch, self._done = batches[self._done], self._done + 1
        same_seeds = [result.seed for result in batch.results] == [duel.seed for duel in duels]
        if batch.fingerprint != fingerprint or not same_seeds:
            raise TidegridError(f"{self._path} was altered, or made under other rules. {REMEDY}")
        self.results += batch.results
        return batch.results
