"""Converts a formation to and from its stored form."""

from typing import TypeVar

from tidegrid.games.reef.files import v1
from tidegrid.games.reef.files.parts import EDGES, STATES, load_sheet, store_sheet
from tidegrid.games.reef.sim.battle import Blows, Formation, Leg, Record

AnyRecord = TypeVar("AnyRecord", Record, v1.Record)
AnyLeg = TypeVar("AnyLeg", Leg, v1.Leg)


def store_formation(live: Formation) -> v1.Formation:
    return v1.Formation(
        id=live.id,
        side=live.side,
        sheet=store_sheet(live.sheet),
        first=live.first,
        anchor=live.anchor,
        facing=live.facing,
        count=live.count,
        fled=live.fled,
        half_width=live.half_width,
        half_depth=live.half_depth,
        state=STATES.index(live.state),
        record=copy_record(live.record, v1.Record),
        legs=[_copy_leg(leg, v1.Leg) for leg in live.legs],
        route=live.route,
        velocity=live.velocity,
        crowded=live.crowded,
        breaking_off=live.breaking_off,
        blows={striker: _store_blows(blows) for striker, blows in live.blows.items()},
        foes=live.foes,
        touching=live.touching,
        pinned=live.pinned,
        worst_edge=EDGES.index(live.worst_edge),
        wheeling=live.wheeling,
        in_melee=live.in_melee,
        clear=live.clear,
        run_up=live.run_up,
        since_charge=live.since_charge,
        vigour=live.vigour,
        luck=live.luck,
        depth=live.depth,
        wounds=live.wounds,
        drain=live.drain,
        trend=live.trend,
        pressure=live.pressure,
        since_shock=live.since_shock,
        safe=live.safe,
        rallied=live.rallied,
    )


def load_formation(stored: v1.Formation) -> Formation:
    return Formation(
        id=stored.id,
        side=stored.side,
        sheet=load_sheet(stored.sheet),
        first=stored.first,
        anchor=stored.anchor,
        facing=stored.facing,
        count=stored.count,
        fled=stored.fled,
        half_width=stored.half_width,
        half_depth=stored.half_depth,
        state=STATES[stored.state],
        record=copy_record(stored.record, Record),
        legs=[_copy_leg(leg, Leg) for leg in stored.legs],
        route=stored.route,
        velocity=stored.velocity,
        crowded=stored.crowded,
        breaking_off=stored.breaking_off,
        blows={striker: _load_blows(blows) for striker, blows in stored.blows.items()},
        foes=stored.foes,
        touching=stored.touching,
        pinned=stored.pinned,
        worst_edge=EDGES[stored.worst_edge],
        wheeling=stored.wheeling,
        in_melee=stored.in_melee,
        clear=stored.clear,
        run_up=stored.run_up,
        since_charge=stored.since_charge,
        vigour=stored.vigour,
        luck=stored.luck,
        depth=stored.depth,
        wounds=stored.wounds,
        drain=stored.drain,
        trend=stored.trend,
        pressure=stored.pressure,
        since_shock=stored.since_shock,
        safe=stored.safe,
        rallied=stored.rallied,
    )


def copy_record(old: Record | v1.Record, into: type[AnyRecord]) -> AnyRecord:
    flank, rear = old.flank_attacks, old.rear_attacks
    return into(kills=old.kills, flank_attacks=flank, rear_attacks=rear, routed=old.routed)


def _copy_leg(old: Leg | v1.Leg, into: type[AnyLeg]) -> AnyLeg:
    return into(target=old.target, to=old.to, facing=old.facing, pace=old.pace)


def _store_blows(live: Blows) -> v1.Blows:
    return v1.Blows(
        edge=EDGES.index(live.edge),
        at=live.at,
        strikers=live.strikers,
        ahead=live.ahead,
        solid=live.solid,
        idle=live.idle,
        counted=EDGES.index(live.counted),
        charged=live.charged,
    )


def _load_blows(stored: v1.Blows) -> Blows:
    return Blows(
        edge=EDGES[stored.edge],
        at=stored.at,
        strikers=stored.strikers,
        ahead=stored.ahead,
        solid=stored.solid,
        idle=stored.idle,
        counted=EDGES[stored.counted],
        charged=stored.charged,
    )
