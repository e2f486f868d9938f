"""Converters for the records that both saves and recordings hold.

Where a live record and its stored form have the same fields, one `copy_` function converts either
way. It names every field, and the type checker checks it against both types, so a live field that
changes is an error here. Split the function in two then: the stored form never changes.
"""

from typing import TypeVar

from msgspec.structs import replace

from tidegrid.games.reef.files import v1, v3
from tidegrid.games.reef.sim.army.kinds import Kind, Stats
from tidegrid.games.reef.sim.army.sheets import Sheet, Tier
from tidegrid.games.reef.sim.battle import Edge, Event, Happening, State
from tidegrid.games.reef.sim.ground.field import Field, Ground, Patch, Trench

AnyField = TypeVar("AnyField", Field, v1.Field)
AnyPatch = TypeVar("AnyPatch", Patch, v3.Patch)
AnyStats = TypeVar("AnyStats", Stats, v1.Stats)

LOGGED_EVENTS = 5000  # the latest
KINDS: dict[v1.Kind, Kind] = {
    "Reef Guard": Kind.GUARD,
    "Urchins": Kind.URCHINS,
    "Rays": Kind.RAYS,
    "Nautili": Kind.NAUTILI,
    "Leviathans": Kind.LEVIATHANS,
    "Drowned": Kind.DROWNED,
}
TIERS: dict[v1.Tier, Tier] = {
    "Common": Tier.COMMON,
    "Uncommon": Tier.UNCOMMON,
    "Rare": Tier.RARE,
    "Epic": Tier.EPIC,
    "Legendary": Tier.LEGENDARY,
}
STORED_KINDS = {kind: name for name, kind in KINDS.items()}
STORED_TIERS = {tier: name for name, tier in TIERS.items()}
# In the order of their stored numbers.
EDGES = (Edge.FRONT, Edge.FLANK, Edge.REAR)
STATES = (State.STANDING, State.ROUTING, State.GONE)
HAPPENINGS = (
    *(Happening.CHARGE, Happening.FLANK, Happening.REAR, Happening.BREAK),
    *(Happening.RALLY, Happening.DESTROYED, Happening.LEFT, Happening.IMPALED),
)


def store_field(field: Field) -> tuple[v1.Field, v3.Ground | None]:
    if not (live := field.generated):
        return _copy_field(field, v1.Field), None
    return _copy_field(field, v1.Field), v3.Ground(
        name=live.name,
        shelves=_copy_patches(live.shelves, v3.Patch),
        trenches=tuple(v3.Trench(start=t.start, end=t.end, width=t.width) for t in live.trenches),
        outcrops=_copy_patches(live.outcrops, v3.Patch),
        kelp=_copy_patches(live.kelp, v3.Patch),
        current=live.current,
    )


def load_field(field: v1.Field, stored: v3.Ground | None) -> Field:
    ground = stored and Ground(
        name=stored.name,
        shelves=_copy_patches(stored.shelves, Patch),
        trenches=tuple(Trench(start=t.start, end=t.end, width=t.width) for t in stored.trenches),
        outcrops=_copy_patches(stored.outcrops, Patch),
        kelp=_copy_patches(stored.kelp, Patch),
        current=stored.current,
    )
    return replace(_copy_field(field, Field), generated=ground)


def _copy_patches(
    old: tuple[Patch, ...] | tuple[v3.Patch, ...], into: type[AnyPatch]
) -> tuple[AnyPatch, ...]:
    return tuple(into(at=patch.at, radius=patch.radius) for patch in old)


def _copy_field(old: Field | v1.Field, into: type[AnyField]) -> AnyField:
    return into(
        scale=old.scale,
        half_width=old.half_width,
        half_length=old.half_length,
        plain_depth=old.plain_depth,
        channel_depth=old.channel_depth,
        channel_width=old.channel_width,
        shelf_depth=old.shelf_depth,
        shelf_radius=old.shelf_radius,
        shelf_x=old.shelf_x,
        shelf_y=old.shelf_y,
        deep_depth=old.deep_depth,
    )


def store_sheet(sheet: Sheet) -> v1.Sheet:
    kind, tier = STORED_KINDS[sheet.kind], STORED_TIERS[sheet.tier]
    stats = _copy_stats(sheet.stats, v1.Stats)
    return v1.Sheet(name=sheet.name, kind=kind, tier=tier, traits=sheet.traits, stats=stats)


def load_sheet(stored: v1.Sheet) -> Sheet:
    kind, tier, stats = KINDS[stored.kind], TIERS[stored.tier], _copy_stats(stored.stats, Stats)
    return Sheet(name=stored.name, kind=kind, tier=tier, traits=stored.traits, stats=stats)


def store_log(log: list[Event]) -> list[v1.Event]:
    return [
        v1.Event(step=e.step, what=HAPPENINGS.index(e.what), whom=e.whom, by=e.by, lost=e.lost)
        for e in log[-LOGGED_EVENTS:]
    ]


def load_log(stored: list[v1.Event]) -> list[Event]:
    return [
        Event(step=e.step, what=HAPPENINGS[e.what], whom=e.whom, by=e.by, lost=e.lost)
        for e in stored
    ]


def _copy_stats(old: Stats | v1.Stats, into: type[AnyStats]) -> AnyStats:
    return into(
        bodies=old.bodies,
        files=old.files,
        spacing=old.spacing,
        health=old.health,
        attack=old.attack,
        defence=old.defence,
        reach=old.reach,
        speed=old.speed,
        charge=old.charge,
        nerve=old.nerve,
        turn_rate=old.turn_rate,
        wheel_rate=old.wheel_rate,
        tires=old.tires,
        contagion=old.contagion,
    )
