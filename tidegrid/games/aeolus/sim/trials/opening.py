"""The opening position of a trial."""

import numpy as np
from msgspec.structs import replace

from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import steps
from tidegrid.games.aeolus.sim.sight import explored, sighting
from tidegrid.games.aeolus.sim.trial import Trial

SHOWN_ROUND = 3  # tiles round each Temple of his that start explored


def new_trial(trial: Trial) -> Match:
    founder = (
        replace(trial.temper, temples=trial.his_temples) if trial.his_temples else trial.temper
    )
    match = new_match(generate_map(trial.seed), trial.rules, (founder,))
    tide, us = match.tide, match.sides[0]
    tide.waited = steps(trial.head_start)
    tide.next_at += tide.waited
    for _ in range(tide.waited):
        play_step(match)
    us.supply, us.favor = trial.rules.opening_supply, trial.rules.opening_favor
    match.trial, tide.ladder = trial, (trial.temper,)
    if trial.fogbound:
        tide.fog_until = match.now + steps(trial.rules.verdict_seconds) + 1
        us.explored = bytes(len(us.explored))
    if trial.his_temples:
        _show_his_temples(match)
    match.changed(us)
    match.settle()
    return match


def _show_his_temples(match: Match) -> None:
    (us, him), known = match.sides, explored(match.tilemap, match.sides[0])
    for tile, structure in him.structures.items():
        if structure.kind == "temple":
            us.seen_structures[tile] = sighting(structure, match.now)
            known[tile + match.tilemap.frame.disc(SHOWN_ROUND)] = True
    us.explored = np.packbits(known).tobytes()
