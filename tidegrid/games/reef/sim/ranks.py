"""A formation's grid of slots, and which body stands in which."""

import numpy as np

from tidegrid.core.arrays import Ints, Points
from tidegrid.games.reef.sim.army.kinds import Stats
from tidegrid.games.reef.sim.battle import ALIVE, Battle, Formation


def half_extents(stats: Stats, count: int) -> tuple[float, float]:
    """Half the width and half the depth of a formation with `count` bodies."""
    count = max(count, 1)
    return min(stats.files, count) * stats.spacing / 2, -(-count // stats.files) * stats.spacing / 2


def slot_offsets(stats: Stats, slots: Ints) -> Points:
    """Each slot's place. They run from a rank's middle outwards, so a short rank is centred."""
    rank, place = np.divmod(slots, stats.files)
    aside = (place + 1) // 2 * (place % 2 * 2 - 1) - (1 - stats.files % 2) / 2
    return (aside * 1j - rank) * stats.spacing


def front_of(formation: Formation) -> complex:
    """The middle of its front rank."""
    ahead = formation.half_depth - formation.sheet.stats.spacing / 2
    return formation.anchor + formation.facing * ahead


def fall_in(battle: Battle, formation: Formation) -> None:
    """Puts every body in its slot at once."""
    offsets = battle.bodies.offset[formation.bodies]
    battle.bodies.position[formation.bodies] = front_of(formation) + offsets * formation.facing


def living(battle: Battle, formation: Formation) -> Ints:
    return (battle.bodies.fate[formation.bodies] == ALIVE).nonzero()[0] + formation.first


def reform(battle: Battle, formation: Formation) -> None:
    """Gives each body the slot that suits where it stands, as after an about-turn."""
    stats, members = formation.sheet.stats, living(battle, formation)
    local = battle.bodies.position[members] / formation.facing
    slots = np.arange(len(members))
    rank = (-local.real.round(3)).argsort(kind="stable").argsort() // stats.files
    left_to_right = np.lexsort((slot_offsets(stats, slots).imag, slots // stats.files))
    battle.bodies.slot[members[np.lexsort((local.imag, rank))]] = left_to_right
    dress(battle, formation)


def close_up(battle: Battle, formation: Formation, fallen: int) -> None:
    """Fills a fallen body's slot: its file steps forward, and the last body joins that file."""
    files, members = formation.sheet.stats.files, living(battle, formation)
    gap, slots = battle.bodies.slot[fallen], battle.bodies.slot[members]
    behind = (slots > gap) & (slots % files == gap % files)
    slots[behind] -= files
    slots[slots == formation.count] = gap + files * np.count_nonzero(behind)
    battle.bodies.slot[members] = slots
    before = formation.half_depth
    dress(battle, formation)
    formation.anchor += formation.facing * (before - formation.half_depth)  # the front stays put


def dress(battle: Battle, formation: Formation) -> None:
    """Updates the formation's size, and its bodies' offsets, from their slots."""
    stats, members = formation.sheet.stats, living(battle, formation)
    slots = battle.bodies.slot[members]
    formation.half_width, formation.half_depth = half_extents(stats, formation.count)
    battle.bodies.offset[members] = slot_offsets(stats, slots)
    at_an_end = (slots < stats.files) | (slots >= formation.count - stats.files)
    battle.bodies.outer[members] = at_an_end | (slots % stats.files >= stats.files - 2)
