"""The commands that a script gives. Each checks its arguments, and stands for one of the rules'."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields

from tidegrid.core.checks import checked_place, known_name, whole_number
from tidegrid.games.aeolus.script.places import Place, point_of, tile_of
from tidegrid.games.aeolus.sim import commands as sim
from tidegrid.games.aeolus.sim.map.pieces import CLASSES
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.rules import POSEIDON, TOWERS, Building, Power
from tidegrid.games.aeolus.sim.systems.combat import facing_of

BUILDINGS: dict[str, Building] = {
    **{kind: kind for kind in TOWERS},
    **{"yard": "yard", "temple": "temple", "shield pylon": "pylon", "mooring yard": "yard"},
}
POWERS: dict[str, Power] = {"tailwind": "tailwind", "wall": "wall", "wind wall": "wall"}
MOST_TURNS = 8


def building_named(name: object) -> Building:
    return BUILDINGS[known_name("kind", name, BUILDINGS)]


def _checked(name: str, value: object) -> object:
    """A command's argument, in its usual form."""
    match name:
        case "kind":
            return building_named(value)
        case "power":
            return POWERS[known_name(name, value, POWERS)]
        case "slot":
            return whole_number(name, value, 0, len(CLASSES) - 1)
        case "turn":
            return whole_number(name, value, 0, MOST_TURNS - 1)
    x, y = (int(each) if each.is_integer() else each for each in checked_place(name, value))
    return x, y


@dataclass(frozen=True)
class Command(ABC):
    """Base class for what a bot returns, and what `Match.give` takes.

    A place stands for the nearest tile. A bad argument raises ValueError when the command is made.
    """

    def __post_init__(self) -> None:
        for field in fields(self):
            if (value := getattr(self, field.name)) is not field.default:
                object.__setattr__(self, field.name, _checked(field.name, value))

    @abstractmethod
    def _on(self, tilemap: TileMap) -> sim.Command:
        """The rules' own command."""


def for_the_rules(command: object, tilemap: TileMap) -> sim.Command:
    if not isinstance(command, Command):
        raise ValueError(f"a command must be one from tidegrid.aeolus, not {command!r}")
    return command._on(tilemap)


@dataclass(frozen=True)
class Lay(Command):
    """Lays a piece of road. `Snapshot.lay_towards` and `Snapshot.placings` make these."""

    slot: int
    """Which piece of the hand, from 0 to 2."""
    socket: Place
    """Where it starts."""
    turn: int = 0
    """Which of its rotations and mirror images."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Lay(self.slot, tile_of(tilemap.frame, self.socket), self.turn)


@dataclass(frozen=True)
class Reroll(Command):
    """Replaces every piece in the hand."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Reroll()


@dataclass(frozen=True)
class Discard(Command):
    """Replaces one piece in the hand."""

    slot: int
    """Which piece, from 0 to 2."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Discard(self.slot)


@dataclass(frozen=True)
class Unbind(Command):
    """Removes a tile of road that no other road depends on, for a small refund."""

    place: Place
    """The tile."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Unbind(tile_of(tilemap.frame, self.place))


@dataclass(frozen=True)
class Build(Command):
    """Starts a tower or a Yard. A tower on a road closes it to ships."""

    kind: str
    """One of "vane", "battery", "pylon", "mast" and "yard", in any letter case."""
    place: Place
    """One of `Snapshot.sites(kind)`."""
    towards: Place | None = None
    """What a Battery faces, to an eighth of a turn. With None, it is Poseidon's Great Temple."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        kind, tile = building_named(self.kind), tile_of(tilemap.frame, self.place)
        facing = _facing(tilemap, tile, self.towards) if kind == "battery" else 0
        return sim.Build(kind, tile, facing)


@dataclass(frozen=True)
class Aim(Command):
    """Turns a Battery, which then cannot fire for 3 s."""

    place: Place
    """Where it stands."""
    towards: Place
    """What it is to face."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        tile = tile_of(tilemap.frame, self.place)
        return sim.Aim(tile, _facing(tilemap, tile, self.towards))


@dataclass(frozen=True)
class Bless(Command):
    """Makes a Vane or a Battery shoot further and harder, for good."""

    place: Place
    """Where it stands."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Bless(tile_of(tilemap.frame, self.place))


@dataclass(frozen=True)
class Repair(Command):
    """Restores a structure's health, over some seconds."""

    place: Place
    """Where it stands."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Repair(tile_of(tilemap.frame, self.place))


@dataclass(frozen=True)
class Salvage(Command):
    """Removes one of your structures, for half its price."""

    place: Place
    """Where it stands."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Salvage(tile_of(tilemap.frame, self.place))


@dataclass(frozen=True)
class BuyHauler(Command):
    """Launches a hauler, which finds ore by itself. A Yard moors three."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.BuyHauler()


@dataclass(frozen=True)
class Refit(Command):
    """Converts the fleet to hydrogen: haulers carry more, and never wait for the wind."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Refit()


@dataclass(frozen=True)
class Offering(Command):
    """Turns 90 Supply into 4 Favor."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Offering()


@dataclass(frozen=True)
class SendPriest(Command):
    """Sends the priest to claim an island with a Temple or, if it is yours, to wait there."""

    place: Place
    """Any tile of the island, such as `Island.place`."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.SendPriest(tilemap.ground[tile_of(tilemap.frame, self.place)])


@dataclass(frozen=True)
class Cast(Command):
    """Uses a power. A Tailwind speeds all your vessels, and a Wall shields a place."""

    power: str
    """Either "tailwind" or "wall", in any letter case."""
    place: Place | None = None
    """The middle of a Wall."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.power == "wall" and self.place is None:
            raise ValueError("a Wall needs a place")

    def _on(self, tilemap: TileMap) -> sim.Command:
        tile = NONE if self.place is None else tile_of(tilemap.frame, self.place)
        return sim.Cast(POWERS[self.power], tile)


@dataclass(frozen=True)
class Defy(Command):
    """Plays on after Zeus's verdict, until a Great Temple falls. It is for `Match.give`."""

    def _on(self, tilemap: TileMap) -> sim.Command:
        return sim.Defy()


def _facing(tilemap: TileMap, tile: int, towards: Place | None) -> int:
    home = tilemap.points[tilemap.centres[POSEIDON]]
    target = home if towards is None else point_of(tilemap.frame, towards)
    return facing_of(target - tilemap.points[tile])
