"""Turns a muster into a battle: lines in the middle, fast formations on the wings."""

import itertools
import math

import numpy as np

from tidegrid.games.reef.sim.army.kinds import FAST
from tidegrid.games.reef.sim.army.muster import TIDE, Entry, Muster, Placement, objections
from tidegrid.games.reef.sim.army.sheets import EPITHETS, Sheet, make_sheet
from tidegrid.games.reef.sim.battle import Battle, Bodies, Formation
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.sim.ground.generator import generate_ground
from tidegrid.games.reef.sim.ranks import dress, fall_in, half_extents

GAP, GAP_BETWEEN_ROWS, WINGS_BACK = 3, 10, 10
MOST_ABREAST = 8
ROOM_ASIDE, ROOM_BEHIND = 24, 18  # between the armies and the edge of the field

Stand = tuple[int, Sheet, complex, complex]  # side, sheet, anchor and facing


def deploy(muster: Muster, seed: str) -> Battle:
    if problems := objections(muster):
        raise ValueError(" ".join(problems))
    names: set[str] = set()
    sheets = [
        draw_sheets(shoal, f"{seed}/{side}", names) for side, shoal in enumerate(muster.shoals)
    ]
    return line_up(sheets, seed, muster)


def line_up(shoals: list[list[Sheet]], seed: str, muster: Muster) -> Battle:
    """Places these formations as the muster says, on a field that has room for them."""
    stands: list[Stand] = []
    for side, sheets in enumerate(shoals):
        north = 1 if side == TIDE else -1
        for sheet, at in zip(sheets, _places(sheets, muster.placements[side]), strict=True):
            stands.append((side, sheet, complex(at.real, at.imag * north), -1j * north))
    field = _field_for(stands, seed if muster.new_field else None)
    return arrange(stands, seed, muster.name, field)


def arrange(stands: list[Stand], seed: str, name: str, field: Field) -> Battle:
    formations, first = [], 0
    for number, (side, sheet, anchor, facing) in enumerate(stands):
        formations.append(Formation(number, side, sheet, first, anchor, facing, sheet.stats.bodies))
        first += sheet.stats.bodies
    battle = Battle(seed, name, field, formations, Bodies.blank(first))
    for formation in formations:
        battle.bodies.slot[formation.bodies] = np.arange(formation.count)
        dress(battle, formation)
        fall_in(battle, formation)
    return battle


def draw_sheets(shoal: tuple[Entry, ...], seed: str, names: set[str]) -> list[Sheet]:
    """A sheet for each formation, with a name that is not in `names`, to which it is added."""
    sheets: list[Sheet] = []
    for entry in shoal:
        for copy in range(entry.formations):
            own = f"{seed}/{len(sheets)}" if entry.seed is None else f"{entry.seed}/{copy}"
            for attempt in itertools.count():
                sheet = make_sheet(own + "+" * attempt, entry.kind, entry.tier, entry.size)
                # A seed that the player chose gives the same sheet, whoever else is there.
                if entry.seed is not None or not names & _marks(sheet, names):
                    break
            sheets.append(sheet)
            names |= _marks(sheet, names)
    return sheets


def _marks(sheet: Sheet, names: set[str]) -> set[str]:
    """The names that a sheet reserves: its own and, while there are enough, its first word."""
    return {sheet.name, sheet.name.split()[0]} if len(names) < len(EPITHETS) else {sheet.name}


def _places(sheets: list[Sheet], placement: Placement) -> list[complex]:
    """Where each formation starts, as if on the northern side."""
    halves = [half_extents(sheet.stats, sheet.stats.bodies) for sheet in sheets]
    fast = [index for index, sheet in enumerate(sheets) if sheet.kind in FAST]
    line = [index for index in range(len(sheets)) if index not in fast]
    if not line:
        line, fast = fast, []
    front = placement.line + 3 * max(max(depth for _, depth in halves) - 4, 0)
    places = _rows(line, halves, MOST_ABREAST, complex(placement.shift, front), 0)
    reach = max(abs(at.real - placement.shift) + halves[index][0] for index, at in places.items())
    for east in (1, -1):
        wing = [i for i, way in zip(fast, itertools.cycle(placement.wings)) if way == east]
        inner = complex(placement.shift + east * (reach + GAP), front + WINGS_BACK)
        abreast = 2 if all(halves[index][0] < 10 for index in wing) else 1
        places |= _rows(wing, halves, abreast, inner, east)
    return [places[index] for index in range(len(sheets))]


def _rows(
    members: list[int], halves: list[tuple[float, float]], most: int, start: complex, align: int
) -> dict[int, complex]:
    """Places formations in rows: centred on the start if `align` is 0, east if 1, west if -1."""
    places = {}
    abreast = math.ceil(len(members) / math.ceil(len(members) / most)) if members else 1
    for first in range(0, len(members), abreast):
        row = members[first : first + abreast]
        width = sum(2 * halves[index][0] + GAP for index in row) - GAP
        x = (align - 1) * width / 2
        for index in row:
            places[index] = start + x + halves[index][0]
            x += 2 * halves[index][0] + GAP
        start += (2 * max(halves[index][1] for index in members) + GAP_BETWEEN_ROWS) * 1j
    return places


def _field_for(stands: list[Stand], seed: str | None) -> Field:
    """With no seed, it is the reef pass."""
    usual, scale, front = Field(), 1.0, math.inf
    for _, sheet, at, _ in stands:
        wide, deep = half_extents(sheet.stats, sheet.stats.bodies)
        across = (abs(at.real) + wide) / (usual.half_width - ROOM_ASIDE)
        scale = max(scale, across, (abs(at.imag) + deep) / (usual.half_length - ROOM_BEHIND))
        front = min(front, abs(at.imag) - deep)
    if seed is None:
        return Field(scale)
    return Field(scale, generated=generate_ground(seed, scale, front - GAP))
