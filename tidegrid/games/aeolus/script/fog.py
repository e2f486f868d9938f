"""A copy of a match that holds only what the player knows of Poseidon."""

from copy import copy

from msgspec.structs import replace

from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON
from tidegrid.games.aeolus.sim.sight import sighting
from tidegrid.games.aeolus.sim.state import Mind, Side, Sighting, Structure, Vessel
from tidegrid.games.aeolus.view.knowledge import has_ore


def through_the_fog(match: Match, islands: list[int]) -> Match:
    """The rules and the bots' helpers can be asked about it, and cannot give anything away.

    `islands` are those that the player has found. Each has an ore of 1 or 0. Call `rebuild` on it.
    """
    ore = [float(n in islands and has_ore(match, n)) for n in range(len(match.ore))]
    sides = _ours(match.sides[AEOLUS]), _his(match)
    known = Match(match.tilemap, match.rules, sides, copy(match.tide), ore, match.wind)
    known.now, known.outcome, known.trial = match.now, match.outcome, match.trial
    return known


def _ours(side: Side) -> Side:
    return replace(
        side,
        hand=[*side.hand],
        stock=[*side.stock],
        roads={tile: copy(each) for tile, each in side.roads.items()},
        structures={tile: copy(each) for tile, each in side.structures.items()},
        vessels=[replace(each, route=[]) for each in side.vessels],
        refunds={**side.refunds},
        powers={power: copy(each) for power, each in side.powers.items()},
        seen_roads={**side.seen_roads},
        seen_structures={**side.seen_structures},
        mind=Mind(),
    )


def _his(match: Match) -> Side:
    """His structures as they were last seen, and his vessels in sight. His lanes are in `_ours`."""
    (us, him), sight, now = match.sides, match.sights[AEOLUS], match.now
    seen: dict[int, Sighting] = us.seen_structures | {
        tile: sighting(each, now)
        for tile, each in him.structures.items()
        if sight[tile] or each.revealed_until > now
    }
    structures = {
        tile: Structure(
            last.kind,
            tile,
            last.health,
            finished_at=0 if last.finished else now + 1,
            facing=last.facing,
            blessed=last.blessed,
        )
        for tile, last in sorted(seen.items())
    }
    tile_at = match.tilemap.frame.tile_at
    vessels = [
        Vessel(0, each.kind, each.at, tile_at(each.at), each.health, task=each.task)
        for each in him.vessels
        if match.sees(us, each)
    ]
    return Side(POSEIDON, 0, 0, [], 0, [], b"", structures=structures, vessels=vessels)
