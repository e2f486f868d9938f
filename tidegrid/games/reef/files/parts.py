"""Converts what saves and recordings both hold to and from its stored form.

Every field is named on both sides, so that the type checker finds a live one that has changed.
"""

from tidegrid.games.reef.files import v1
from tidegrid.games.reef.sim.army.kinds import Kind, Stats
from tidegrid.games.reef.sim.army.sheets import Sheet, Tier
from tidegrid.games.reef.sim.battle import Edge, Event, Happening, State
from tidegrid.games.reef.sim.field import Field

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


def store_field(field: Field) -> v1.Field:
    return v1.Field(
        scale=field.scale,
        half_width=field.half_width,
        half_length=field.half_length,
        plain_depth=field.plain_depth,
        channel_depth=field.channel_depth,
        channel_width=field.channel_width,
        shelf_depth=field.shelf_depth,
        shelf_radius=field.shelf_radius,
        shelf_x=field.shelf_x,
        shelf_y=field.shelf_y,
        deep_depth=field.deep_depth,
    )


def load_field(stored: v1.Field) -> Field:
    return Field(
        scale=stored.scale,
        half_width=stored.half_width,
        half_length=stored.half_length,
        plain_depth=stored.plain_depth,
        channel_depth=stored.channel_depth,
        channel_width=stored.channel_width,
        shelf_depth=stored.shelf_depth,
        shelf_radius=stored.shelf_radius,
        shelf_x=stored.shelf_x,
        shelf_y=stored.shelf_y,
        deep_depth=stored.deep_depth,
    )


def store_sheet(sheet: Sheet) -> v1.Sheet:
    return v1.Sheet(
        name=sheet.name,
        kind=STORED_KINDS[sheet.kind],
        tier=STORED_TIERS[sheet.tier],
        traits=sheet.traits,
        stats=_store_stats(sheet.stats),
    )


def load_sheet(stored: v1.Sheet) -> Sheet:
    return Sheet(
        name=stored.name,
        kind=KINDS[stored.kind],
        tier=TIERS[stored.tier],
        traits=stored.traits,
        stats=_load_stats(stored.stats),
    )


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


def _store_stats(stats: Stats) -> v1.Stats:
    return v1.Stats(
        bodies=stats.bodies,
        files=stats.files,
        spacing=stats.spacing,
        health=stats.health,
        attack=stats.attack,
        defence=stats.defence,
        reach=stats.reach,
        speed=stats.speed,
        charge=stats.charge,
        nerve=stats.nerve,
        turn_rate=stats.turn_rate,
        wheel_rate=stats.wheel_rate,
        tires=stats.tires,
        contagion=stats.contagion,
    )


def _load_stats(stored: v1.Stats) -> Stats:
    return Stats(
        bodies=stored.bodies,
        files=stored.files,
        spacing=stored.spacing,
        health=stored.health,
        attack=stored.attack,
        defence=stored.defence,
        reach=stored.reach,
        speed=stored.speed,
        charge=stored.charge,
        nerve=stored.nerve,
        turn_rate=stored.turn_rate,
        wheel_rate=stored.wheel_rate,
        tires=stored.tires,
        contagion=stored.contagion,
    )
