"""What a script reads of a battle: its formations and its field."""

from dataclasses import dataclass
from typing import NamedTuple

from tidegrid.core.angles import heading_of
from tidegrid.games.reef.sim import battle as sim
from tidegrid.games.reef.sim.army.muster_file import TABLES as SIDES
from tidegrid.games.reef.sim.ground import field as ground

Place = tuple[float, float]


@dataclass(frozen=True)
class Formation:
    """One formation, as it was when it was read. Orders take it, its `id` or its `name`."""

    id: int
    """Its index in `Battle.formations`, and its column in a `History`."""
    name: str
    """What its banner says."""
    side: str
    """Either "court" or "tide"."""
    type: str
    """One of "Reef Guard", "Urchins", "Rays", "Nautili", "Leviathans" and "Drowned"."""
    place: Place
    """Its middle: metres east and north of the field's centre."""
    heading: float
    """The way that it faces, in degrees clockwise from north."""
    size: int
    """How many bodies it began with."""
    bodies: int
    """How many are still on the field."""
    morale: float
    """The nerve that it has left, from 1 down to 0, where it breaks."""
    state: str
    """One of "standing", "routing" and "gone". Only one that stands takes orders."""
    pinned: bool
    """Whether it is struck in front, and so cannot turn."""
    foes: tuple[int, ...]
    """The ids of the unbroken enemies that it is in a melee with."""
    target: int | None
    """The id of the enemy that it is attacking, if any."""
    has_orders: bool
    """Whether it has a move or an attack still to finish."""


class Patch(NamedTuple):
    """A round part of the sea floor."""

    place: Place
    """Its middle."""
    radius: float
    """In metres."""


@dataclass(frozen=True)
class Field:
    """The ground of a battle. Its centre is (0, 0)."""

    name: str
    """What the game calls it."""
    size: tuple[float, float]
    """Metres from west to east, and from south to north."""
    shelves: tuple[Patch, ...]
    """Shallow ground, from which a formation strikes a little harder."""
    outcrops: tuple[Patch, ...]
    """Rocks, which formations go round."""
    kelp: tuple[Patch, ...]
    """Beds that slow a formation too much for a charge."""
    current: tuple[float, float]
    """The fractions of its speed that a formation gains by going east, and north."""


def heading(formation: sim.Formation) -> float:
    return heading_of(formation.facing.conjugate()) % 360


def morale(formation: sim.Formation) -> float:
    return max(1 - formation.alarm, 0.0) if formation.state is sim.State.STANDING else 0.0


def read_formation(formation: sim.Formation) -> Formation:
    return Formation(
        id=formation.id,
        name=formation.sheet.name,
        side=SIDES[formation.side],
        type=formation.sheet.kind.value,
        place=_pair(formation.anchor),
        heading=heading(formation),
        size=formation.sheet.stats.bodies,
        bodies=formation.count,
        morale=morale(formation),
        state=formation.state.name.lower(),
        pinned=formation.pinned,
        foes=tuple(formation.foes),
        target=formation.target,
        has_orders=bool(formation.legs),
    )


def read_field(field: ground.Field) -> Field:
    features = field.ground
    shelves, outcrops, kelp = (
        tuple(Patch(_pair(patch.at), patch.radius) for patch in patches)
        for patches in (features.shelves, features.outcrops, features.kelp)
    )
    size = _pair(2 * field.corner)
    return Field(features.name, size, shelves, outcrops, kelp, _pair(features.current))


def _pair(point: complex) -> Place:
    return float(point.real), float(point.imag)
