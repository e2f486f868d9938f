"""Every number of the rules, with its reason. Distances are tiles, and times are seconds.

Some name the sweep that varies them; docs/aeolus-lab.md tells how to run it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

STEPS_A_SECOND = 5  # nothing moves a whole tile in a step, and a batch stays quick
STEP_SECONDS = 1 / STEPS_A_SECOND
AEOLUS, POSEIDON = 0, 1  # the two roles, and the numbers of their home islands
ROLE_NAMES = ("aeolus", "poseidon")

Building: TypeAlias = Literal["great temple", "temple", "yard", "vane", "battery", "pylon", "mast"]
Ship: TypeAlias = Literal["hauler", "priest", "skiff", "trireme", "barge"]
Power: TypeAlias = Literal["tailwind", "wall"]
TEMPLES: tuple[Building, ...] = ("great temple", "temple")
TOWERS: tuple[Building, ...] = ("vane", "battery", "pylon", "mast")
GUN_TOWERS: tuple[Building, ...] = ("vane", "battery")
CRAFT: tuple[Ship, ...] = ("skiff", "trireme", "barge")


def steps(seconds: float) -> int:
    return round(seconds * STEPS_A_SECOND)


@dataclass(frozen=True, slots=True)
class Spec:
    """The statistics of one kind of building or ship."""

    health: float
    price: int = 0  # Supply
    build: float = 0
    range: float = 0
    damage: float = 0
    reload: float = 0
    sight: float = 6  # as far as a Battery shoots, so that a lone gun is not blind
    speed: float = 0
    bounty: float = 0


SPECS: Mapping[Building | Ship, Spec] = {
    # It outranges a Battery, so no siege is free. Four guns fell it in 13 s.
    "great temple": Spec(800, range=6.5, damage=10, reload=1),
    # Cheap, since the priest's time is the real price.
    "temple": Spec(250, 20, build=10),
    # Two haulers' price, so that a fleet grows in steps.
    "yard": Spec(160, 30, build=6),
    # Two Vanes match a Battery's fire for about its price: they trade range for no blind side.
    "vane": Spec(110, 20, build=3, range=4, damage=8, reload=1),
    "battery": Spec(130, 35, build=5, range=6, damage=32, reload=2),
    # The cheapest health there is.
    "pylon": Spec(220, 25, build=4, range=2),
    # Cheap enough to lose.
    "mast": Spec(60, 10, build=2, sight=9),
    # Sweep `hauler`. It pays for itself in two trips.
    "hauler": Spec(40, 15, speed=2, bounty=1),
    "priest": Spec(60, speed=2, bounty=1),
    # A Battery sinks a skiff in one shot and a trireme in two; a barge is its match.
    "skiff": Spec(30, range=3, damage=4, reload=1, speed=3, bounty=0.5),
    "trireme": Spec(64, range=4, damage=14, reload=2, speed=2, bounty=0.5),
    "barge": Spec(180, range=6, damage=36, reload=3, speed=1.2, bounty=1.5),
}


class Wave(NamedTuple):
    """One of Poseidon's attacks: when it comes, what is in it, and what he says."""

    seconds: float
    craft: tuple[int, int, int]  # skiffs, triremes, barges
    strength: float
    line: str
    omen: Literal["", "snap", "surge", "fog"] = ""


# Each brings one new thing, and the gaps leave time to rebuild. With a second barge in the late
# waves, a builder seldom lasts to the verdict against an angry Poseidon.
WAVES = (
    Wave(40, (2, 0, 0), 0.7, "Who ropes my sky?"),
    Wave(80, (3, 0, 0), 0.75, "Go home."),
    Wave(125, (2, 1, 0), 0.8, "Oars out."),
    Wave(170, (3, 2, 0), 0.9, "I count your knots."),
    Wave(220, (2, 2, 1), 1.0, "This one snaps.", "snap"),
    Wave(270, (4, 2, 0), 1.0, "Rise, waters.", "surge"),
    Wave(320, (3, 2, 1), 1.05, "Steer blind.", "fog"),
    Wave(370, (4, 3, 1), 1.1, "Your altars next.", "surge"),
    Wave(420, (5, 3, 1), 1.2, "Drown."),
)


@dataclass(frozen=True)
class MapRules:
    """The limits on a generated map.

    Lengths marked "scales" are for 3×3 screens, and grow with the map's side.
    """

    screen: tuple[int, int] = (10, 16)  # what a phone shows at once
    islands_a_screen: float = 14 / 9  # leaves room to pass between any two
    across: tuple[int, int] = (3, 5)  # a temple, a quarry and a few plots
    ore: tuple[int, int] = (500, 1500)  # a poor quarry runs dry within a match
    clearance: int = 2  # so that a tile of water has at most one coast
    hop: int = 7  # two pieces
    rolls: int = 40  # bounds the time that a map takes
    homes_apart: tuple[int, int] = (50, 62)  # scales; half a minute of binding
    interior_share: float = 0.36  # of the way between the homes, where the interior starts
    interior_away: tuple[int, int] = (14, 24)  # scales; beyond influence, within a short road
    interior_slack: int = 3  # scales; one piece
    interior_islands: int = 3  # so that neither side can be shut out by one claim
    approach: int = 4  # a trireme's range
    junction_tiles: int = 7  # the road that a Temple is counted as, in the cost of a hop chain
    chain_cost: tuple[float, float] = (1.1, 1.6)  # dearer than going straight, but not foolish
    circuit_wind: float = 1.08  # enough for a loop to be seen to pay
    firing_sites: int = 3  # the smallest siege that can win
    ore_gap: float = 0.15  # between the halves
    home_sockets: int = 6  # two loops and two more roads
    home_plots: int = 4  # room for a defence
    wind_strength: tuple[float, float] = (0.6, 1.0)  # never so slack that direction is moot
    supply_away: tuple[float, float] = (
        6.5,
        9.6,
    )  # from a bridge of one piece to the edge of influence
    supply_angle: float = 0.75  # radians between the two, at least: room for both
    home_slide: float = 2.2  # scales; along one rim, as far as the homes' distance allows
    eddy_radius: float = 5  # takes in the way to one quarry and back


@dataclass(frozen=True)
class Rules:
    """The tunable numbers of a match."""

    specs: Mapping[Building | Ship, Spec] = field(default_factory=lambda: dict(SPECS))
    waves: tuple[Wave, ...] = WAVES

    # Roads
    piece_price: int = 4  # sweep `pieces`; one price, so that shape alone decides
    reroll_price: int = 2  # less than a wasted piece
    discard_price: int = 1  # half a reroll, for a third of its choice
    unbind_refund: int = 1  # a mistake costs time, and little else
    bind_seconds: float = 0.6  # slower than a hauler: the road is seen to grow
    fray_seconds: float = 3  # time to notice a cut and pause
    unbind_seconds: float = 0.4  # faster than binding, so a late repair loses ground
    end_health: float = 30  # a skiff needs a quarter of a minute for an end
    end_damage: float = 0.45  # sweep `waves`; guns are for towers, not for eating road
    road_sight: float = 3  # a skiff's range: whatever bites an end can be seen
    great_influence: float = 10  # takes in the two supply islands
    influence: float = 6  # a Temple's own island, and little more

    # Wind
    wind_effect: float = 0.35  # with and against differ by about a factor of two
    shift_seconds: float = 30  # a few trips
    shift_degrees: float = 25  # a good circuit stays good
    tailwind_from: float = 1.10  # a tenth quicker is the least that can be seen
    headwind_below: float = 0.91  # where the air's floor starts
    floors: tuple[float, float] = (0.91, 0.98)  # sweep `wind`; by role: the sea feels it less
    adverse_below: float = 0.75  # sweep `wind`; only a road dead into a strong wind
    longest_wait: float = 15  # half a shift, so that no fleet is stuck
    tack_speed: float = 0.6  # slow enough that a loop or a refit pays
    drift_speed: float = 1  # half a hauler's, so that a rescue can overtake it
    drift_decay: float = 0.08  # a dozen tiles in which to be rescued
    loosed_seconds: float = 2  # long enough to drift clear of the sealed road

    # Economy
    opening_supply: float = 100  # sweep `purse`; a fleet or a few guns, but no winning siege
    opening_favor: float = 100  # sweep `purse`; a road across the map, with some to spare
    great_favor: float = 0.1  # sweep `favor`; a piece every 40 s, so more must be earned
    temple_favor: float = 0.03  # sweep `favor`; a few Temples double it
    circuit_favor: float = 1  # times the load and the wind's gain; at 2, one loop ends all want
    mining: float = 1  # sweep `ore`; about what one hauler on a short road carries
    temple_mining: float = 1.5  # times that; a Temple repays its price within a minute
    stockpile: float = 60  # a minute's cut loses nothing
    capacity: int = 12  # sweep `hauler`; a short round trip's mining
    hydrogen_capacity: int = 24  # sweep `hauler`; doubled, so that far quarries pay
    refit_price: int = 60  # four haulers, so it suits a grown fleet
    dwell_seconds: float = 2  # sweep `hauler`; long enough to be seen loading
    moorings: int = 3  # a Yard's; the first serves the two supply islands
    free_hauler_seconds: float = 30  # no side is ever without a way to earn
    priest_seconds: float = 25  # losing him costs a few Temples' time
    salvage_share: float = 0.5  # judgment-tuned (sweep `pieces`); moving a gun costs something
    spoils_share: float = 0.25  # less than salvage, so trading guns makes nobody rich
    bounty_factor: float = 2  # sweep `bounty`; a wave beaten pays for the road that it ate

    # Combat
    arc_degrees: float = 90  # a Battery can be outflanked
    aim_seconds: float = 3  # more than a shot, less than a new gun
    reveal_seconds: float = 2  # a Battery's reload: one that keeps firing stays seen
    shield_share: float = 0.6  # a gun and its Pylon fall at about the same time
    # Judgment-tuned (sweep `powers`). Tailwind is small change; a Wall is over two pieces.
    power_prices: Mapping[Power, int] = field(default_factory=lambda: {"tailwind": 4, "wall": 10})
    power_seconds: Mapping[Power, float] = field(
        default_factory=lambda: {"tailwind": 10, "wall": 12}  # a Wall outlasts any building work
    )
    recharge_seconds: float = 20  # so neither power is always on
    tailwind_speed: float = 1.5  # a convoy gains about one load
    wall_radius: float = 2.5  # a cluster, not a front
    wall_stops: float = 0.75  # a gun lives through its building and a few shots
    blessing_price: int = 14  # Favor; a rush can afford one only by going without a Wall
    blessing_range: float = 1.5  # a Battery then outranges a Great Temple, if a Mast spots for it
    blessing_damage: float = 1.5  # half a gun more, on no more ground
    offering_price: int = 90  # Supply; so dear that it is only for a hoard
    offering_favor: int = 4  # a piece
    repair_price: int = 4  # Favor; less than the road that a fallen tower takes with it
    repair_seconds: float = 10  # too slow to outlast a siege
    repair_rate: float = 12  # health a second: a whole gun, or a seventh of a Great Temple

    # Poseidon
    alarm_within: float = 20  # of his Great Temple; a road from there arrives in ten seconds
    decision_seconds: float = 2  # sweep `decisions`; about a human's pace
    warning_seconds: float = 8  # enough to raise any gun
    launch_gap: float = 0.6  # craft leave in file, so that they can be counted
    surge_seconds: float = 15  # the time that a wave takes to arrive
    surge_speed: float = 1.5  # as the player's Tailwind
    surge_reach: float = 3  # as far as a lane sees
    surge_damage: float = 2  # it wears a gun, and fells none
    fog_seconds: float = 20  # most of one wave's fight
    fog_sight: float = 0.5  # a Battery then sees no further than a skiff shoots
    wrath_seconds: float = 30  # barely time to rebuild
    wrath_gain: float = 0.15  # sweep `waves`; it outgrows a defence that stands still
    wrath_cap: float = 1.8  # a strong economy can hold it for ever
    most_craft: int = 40  # bounds the cost of a step

    ward_seconds: float = 0  # for which his Great Temple cannot be hurt, in a trial
    temples_ward: bool = False  # in a trial, nor can it while any Temple of his stands

    # His temper
    angered_above: float = 0.55  # the player's fraction of the score: about two islands' lead
    soothed_below: float = 0.45  # the same distance the other way
    closing_within: float = 0.6  # of the way between the homes; a rush is there by wave 1
    unrelenting_waves: int = 3  # a player who saves for a siege is behind, but not in trouble
    learning: float = 0.3  # three matches make most of his opinion
    forgetting: float = 0.25  # four matches cool him by a rung
    skill_weight: float = 1.5  # skill alone opens ANGRY at most
    peak_weight: float = 0.5  # with it, two kills at his angriest open ENRAGED
    first_skill: float = 0.4  # a little under even
    first_peak: float = 1  # with it, a newcomer meets STERN

    # The verdict
    verdict_seconds: float = 600  # one sitting
    score_temple: float = 100  # the unit of the others
    score_island: float = 15  # seven outweigh an untouched Great Temple
    score_segment: float = 0.5  # of road to an island, which is so worth a third of it
    score_vessel: float = 1  # so that a wave afloat does not decide it
    score_wealth: float = 0.02  # hoarding is the worst use of anything

    def range_of(self, kind: Building | Ship, blessed: bool = False) -> float:
        return self.specs[kind].range + (self.blessing_range if blessed else 0)


MAP_RULES, RULES = MapRules(), Rules()
