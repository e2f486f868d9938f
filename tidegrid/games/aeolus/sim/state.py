"""The records that hold a match's state, without derived values. Times are counts of steps."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, field

from tidegrid.games.aeolus.sim.map.pieces import Shape
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import Building, Power, Ship

# Limits on the genes in a genomes file.
Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
Amount: TypeAlias = Annotated[float, Meta(ge=0, le=1e9)]
Errand: TypeAlias = Literal["island", "enemy"]
SharedTask: TypeAlias = Literal["idle", "outbound", "waiting", "cut off", "adrift"]
Task: TypeAlias = Literal[SharedTask, "loading", "homebound", "unloading", "consecrating"]


class Segment(Struct, gc=False):
    """A tile of road. A tower at sea stands on one too, which is how it relays support."""

    links: int  # a bit for each way
    health: float
    piece: int
    bound_at: int  # it is seen to bind then; the rules wait for the whole piece
    whole_at: int
    unbinds_at: int = 0  # while it is unsupported


class Structure(Struct, gc=False):
    """A building on one tile, finished or not."""

    kind: Building
    tile: int
    health: float
    finished_at: int = 0
    facing: int = 0  # eighths of a turn clockwise from east
    ready_at: int = 0  # to fire
    revealed_until: int = 0
    blessed: bool = False
    repaired_until: int = 0


class Vessel(Struct, gc=False):
    """A hauler, a priest or one of Poseidon's craft."""

    id: int
    kind: Ship
    at: complex
    tile: int  # where it is, or where its present leg ends
    health: float
    route: list[int] = []  # the legs after that, last first
    pace: float = 1.0  # on this leg
    strength: float = 1.0
    task: Task = "idle"
    until: int = 0  # it does nothing new before then
    island: int = NONE  # that it is bound for
    cargo: float = 0
    tacking: bool = False
    mark: int = NONE  # a tile that a craft fires on before any other
    ready_at: int = 0
    revealed_until: int = 0


class Sighting(Struct, frozen=True, gc=False):
    """An enemy structure as it was last seen."""

    kind: Building
    facing: int
    health: float
    finished: bool
    blessed: bool = False


class Casting(Struct):
    """The latest use of a power: where, until when, and when it is ready again."""

    at: complex = 0j
    until: int = 0
    ready_at: int = 0


class Mind(Struct):
    """What a bot carries from one decision to the next."""

    gun_at: int = 0  # when it may next raise a gun in attack
    answer_at: int = 0  # and in defence
    roads_at: int = 0  # when it may lay new road again, after a cut
    pieces: dict[Errand, int] = {}  # the latest that it laid for each
    assault_until: int = 0
    progress_at: int = 0  # when its siege last got anywhere
    best_standing: float = 1e6
    attack_spent: float = 0
    earned: float = 0
    tries: dict[int, int] = {}  # pieces laid towards each island
    shunned: dict[int, int] = {}  # islands that it failed to reach, and until when


class Side(Struct):
    """All that one of the two players owns and knows."""

    role: int
    supply: float
    favor: float
    hand: list[Shape]
    draws: int
    stock: list[float]  # by island
    explored: bytes  # a bit for each tile
    roads: dict[int, Segment] = {}
    structures: dict[int, Structure] = {}
    vessels: list[Vessel] = []
    refunds: dict[int, int] = {}  # Favor given back so far, by piece
    hydrogen: bool = False
    powers: dict[Power, Casting] = {}
    hauler_at: int = 0  # when a lost fleet or priest is replaced
    priest_at: int = 0
    deliveries: int = 0
    seen_roads: dict[int, int] = {}
    seen_structures: dict[int, Sighting] = {}
    mind: Mind = field(default_factory=Mind)


class Temper(Struct, frozen=True, forbid_unknown_fields=True):
    """The parameters that Poseidon plays by. The defaults are near the middle of each range."""

    name: Annotated[str, Meta(max_length=12)] = "even"
    wave_gaps: Annotated[float, Meta(ge=0.1, le=10)] = 1.0
    wave_size: Annotated[float, Meta(ge=0, le=10)] = 1.0
    pieces: Annotated[int, Meta(ge=0, le=10)] = 1  # in a decision
    attack_share: Amount = 0.5  # of the Supply that he earns
    temples: Count = 3
    guard_guns: Count = 3
    haulers: Count = 5
    reroute_delay: Amount = 5.0
    wall_threshold: Count = 4


class Tide(Struct):
    """The state of Poseidon's waves and temper, and of the tutorial that holds them back."""

    next_at: int
    ladder: tuple[Temper, ...]
    rung: int = 0
    climbed_to: int = 0  # the highest rung that he has risen to
    lesson: int = 0  # of the tutorial, from 1. While there is one, he and Zeus wait
    waited: int = 0
    launched: int = 0  # waves so far
    surge_until: int = 0
    fog_until: int = 0

    @property
    def temper(self) -> Temper:
        return self.ladder[self.rung]


class Outcome(Struct, frozen=True):
    """Who won a match, and how."""

    winner: int
    ending: Literal["temple", "verdict"]


InCombat: TypeAlias = Literal["shot", "wrecked", "sunk", "bounty", "spoils", "power"]
OnLand: TypeAlias = Literal["built", "consecrated", "salvaged", "exhausted"]
ToRoad: TypeAlias = Literal["laid", "frayed", "unbound", "reconnected", "broken"]
ToVessel: TypeAlias = Literal["born", "delivery", "adrift", "rescued", "waiting", "tacking"]
ToMatch: TypeAlias = Literal["warning", "wave", "shift", "temper", "over"]
Happening: TypeAlias = Literal[InCombat, OnLand, ToRoad, ToVessel, ToMatch]


class Event(NamedTuple):
    """Something that happened in a step, for the view, the sound and the HUD to report."""

    happening: Happening
    role: int  # whose thing it happened to, or who did it
    at: complex = 0j
    what: str = ""
    amount: float = 0
    to: complex = 0j
