"""Poseidon's nine waves, their omens, and the wrath after them."""

import numpy as np

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, TEMPLES, Wave, steps
from tidegrid.games.aeolus.sim.state import Event
from tidegrid.games.aeolus.sim.systems.combat import Target, hurt
from tidegrid.games.aeolus.sim.systems.temper import take_stock


def wave_numbered(match: Match, number: int) -> Wave:
    """The wave with a number, from 1. After the last, that one repeats and grows stronger."""
    rules, last = match.rules, match.rules.waves[-1]
    if (repeats := number - len(rules.waves)) <= 0:
        return rules.waves[number - 1]
    strength = min(last.strength + repeats * rules.wrath_gain, rules.wrath_cap)
    return last._replace(seconds=last.seconds + repeats * rules.wrath_seconds, strength=strength)


def sizes(match: Match, number: int) -> list[int]:
    wave = wave_numbered(match, number)
    return [round(count * match.tide.temper.wave_size) for count in wave.craft]


def in_wrath(match: Match) -> bool:
    return match.tide.launched >= len(match.rules.waves)


def turn_tide(match: Match) -> None:
    tide, now = match.tide, match.now
    if tide.lesson:
        tide.next_at, tide.waited = tide.next_at + 1, tide.waited + 1
    if now == tide.next_at - steps(match.rules.warning_seconds):
        take_stock(match)
        line = wave_numbered(match, tide.launched + 1).line
        match.events.append(Event("warning", POSEIDON, what=line, amount=tide.launched + 1))
    if now >= tide.next_at:
        _launch(match)
    if now == tide.fog_until:
        match.changed(match.sides[AEOLUS])
    if now < tide.surge_until and now % steps(1) == 0:
        _surge(match)


def _launch(match: Match) -> None:
    tide, rules, side = match.tide, match.rules, match.sides[POSEIDON]
    tide.launched += 1
    wave, origin = wave_numbered(match, tide.launched), _origin(match)
    gap = wave_numbered(match, tide.launched + 1).seconds - wave.seconds
    tide.next_at = match.now + steps(gap * (1 if in_wrath(match) else tide.temper.wave_gaps))
    room = rules.most_craft - sum(vessel.kind in CRAFT for vessel in side.vessels)
    counts = zip(CRAFT, sizes(match, tide.launched), strict=True)
    # The slowest leave first, so that the wave is less strung out when it arrives.
    kinds = [kind for kind, count in counts for _ in range(count)][::-1][: max(room, 0)]
    for place, kind in enumerate(kinds):
        craft = match.launch(side, kind, origin, wave.strength)
        craft.until = match.now + steps(place * rules.launch_gap)
    if wave.omen == "surge":
        tide.surge_until = match.now + steps(rules.surge_seconds)
    elif wave.omen == "fog":
        tide.fog_until = max(tide.fog_until, match.now + steps(rules.fog_seconds))
        match.changed(match.sides[AEOLUS])
    at = match.tilemap.points[origin]
    match.events.append(Event("wave", POSEIDON, at, wave.omen, len(kinds)))


def _origin(match: Match) -> int:
    """His supported temple that is nearest to the foremost thing that Aeolus holds."""
    tilemap, theirs = match.tilemap, match.networks[AEOLUS]
    holdings = [*(each.tile for each in theirs.awake), *theirs.supported]
    foremost = min(holdings, key=lambda tile: tilemap.apart(tile, tilemap.centres[POSEIDON]))
    temples = [each.tile for each in match.networks[POSEIDON].awake if each.kind in TEMPLES]
    return min(temples, key=lambda tile: tilemap.apart(tile, foremost))


def _surge(match: Match) -> None:
    """Deals one second of surge damage to Aeolus's structures near Poseidon's lanes."""
    side, places = match.sides[AEOLUS], match.tilemap.frame.places
    lanes = places[np.array(list(match.networks[POSEIDON].whole), int)]
    for tile, structure in side.structures.items():
        if (abs(lanes - places[tile]) <= match.rules.surge_reach).any():
            target = Target(structure.kind, match.tilemap.points[tile], tile, structure)
            hurt(match, side, target, match.rules.surge_damage)
