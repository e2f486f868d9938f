"""Converts the whole state of a match to and from its stored form."""

from collections.abc import Sequence

from tidegrid.games.aeolus.files import parts, v1
from tidegrid.games.aeolus.files.parts import mapped
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Event, Mind, Side, Temper, Tide, Vessel


def store_state(match: Match, events: Sequence[Event] = ()) -> v1.State:
    """It shares lists with the match, so encode it before the next step."""
    return v1.State(
        now=match.now,
        serial=match.serial,
        sides=(_store_side(match.sides[0]), _store_side(match.sides[1])),
        tide=_store_tide(match.tide),
        ore=match.ore,
        outcome=parts.store_outcome(match.outcome) if match.outcome else None,
        defied=match.defied,
        events=[parts.store_event(event) for event in events],
    )


def load_state(tilemap: TileMap, stored: v1.State) -> Match:
    sides = _load_side(stored.sides[0]), _load_side(stored.sides[1])
    match = Match(tilemap, RULES, sides, _load_tide(stored.tide), stored.ore)
    match.now, match.serial, match.defied = stored.now, stored.serial, stored.defied
    match.outcome = parts.load_outcome(stored.outcome) if stored.outcome else None
    match.rebuild()
    return match


def _store_side(live: Side) -> v1.Side:
    return v1.Side(
        role=live.role,
        supply=live.supply,
        favor=live.favor,
        hand=live.hand,
        draws=live.draws,
        stock=live.stock,
        explored=live.explored,
        roads=mapped(parts.store_segment, live.roads),
        structures=mapped(parts.store_structure, live.structures),
        vessels=[_store_vessel(vessel) for vessel in live.vessels],
        refunds=live.refunds,
        hydrogen=live.hydrogen,
        powers=mapped(parts.store_casting, live.powers),
        hauler_at=live.hauler_at,
        priest_at=live.priest_at,
        deliveries=live.deliveries,
        seen_roads=live.seen_roads,
        seen_structures=mapped(parts.store_sighting, live.seen_structures),
        mind=_store_mind(live.mind),
    )


def _load_side(stored: v1.Side) -> Side:
    return Side(
        role=stored.role,
        supply=stored.supply,
        favor=stored.favor,
        hand=stored.hand,
        draws=stored.draws,
        stock=stored.stock,
        explored=stored.explored,
        roads=mapped(parts.load_segment, stored.roads),
        structures=mapped(parts.load_structure, stored.structures),
        vessels=[_load_vessel(vessel) for vessel in stored.vessels],
        refunds=stored.refunds,
        hydrogen=stored.hydrogen,
        powers=mapped(parts.load_casting, stored.powers),
        hauler_at=stored.hauler_at,
        priest_at=stored.priest_at,
        deliveries=stored.deliveries,
        seen_roads=stored.seen_roads,
        seen_structures=mapped(parts.load_sighting, stored.seen_structures),
        mind=_load_mind(stored.mind),
    )


def _store_vessel(live: Vessel) -> v1.Vessel:
    return v1.Vessel(
        id=live.id,
        kind=live.kind,
        at=live.at,
        tile=live.tile,
        health=live.health,
        route=live.route,
        pace=live.pace,
        strength=live.strength,
        task=live.task,
        until=live.until,
        island=live.island,
        cargo=live.cargo,
        tacking=live.tacking,
        mark=live.mark,
        ready_at=live.ready_at,
        revealed_until=live.revealed_until,
    )


def _load_vessel(stored: v1.Vessel) -> Vessel:
    return Vessel(
        id=stored.id,
        kind=stored.kind,
        at=stored.at,
        tile=stored.tile,
        health=stored.health,
        route=stored.route,
        pace=stored.pace,
        strength=stored.strength,
        task=stored.task,
        until=stored.until,
        island=stored.island,
        cargo=stored.cargo,
        tacking=stored.tacking,
        mark=stored.mark,
        ready_at=stored.ready_at,
        revealed_until=stored.revealed_until,
    )


def _store_mind(live: Mind) -> v1.Mind:
    return v1.Mind(
        gun_at=live.gun_at,
        answer_at=live.answer_at,
        roads_at=live.roads_at,
        pieces=live.pieces,
        assault_until=live.assault_until,
        progress_at=live.progress_at,
        best_standing=live.best_standing,
        attack_spent=live.attack_spent,
        earned=live.earned,
        tries=live.tries,
        shunned=live.shunned,
    )


def _load_mind(stored: v1.Mind) -> Mind:
    return Mind(
        gun_at=stored.gun_at,
        answer_at=stored.answer_at,
        roads_at=stored.roads_at,
        pieces=stored.pieces,
        assault_until=stored.assault_until,
        progress_at=stored.progress_at,
        best_standing=stored.best_standing,
        attack_spent=stored.attack_spent,
        earned=stored.earned,
        tries=stored.tries,
        shunned=stored.shunned,
    )


def _store_tide(live: Tide) -> v1.Tide:
    return v1.Tide(
        next_at=live.next_at,
        ladder=tuple(map(_store_temper, live.ladder)),
        rung=live.rung,
        climbed_to=live.climbed_to,
        lesson=live.lesson,
        waited=live.waited,
        launched=live.launched,
        surge_until=live.surge_until,
        fog_until=live.fog_until,
    )


def _load_tide(stored: v1.Tide) -> Tide:
    return Tide(
        next_at=stored.next_at,
        ladder=tuple(map(_load_temper, stored.ladder)),
        rung=stored.rung,
        climbed_to=stored.climbed_to,
        lesson=stored.lesson,
        waited=stored.waited,
        launched=stored.launched,
        surge_until=stored.surge_until,
        fog_until=stored.fog_until,
    )


def _store_temper(live: Temper) -> v1.Temper:
    return v1.Temper(
        name=live.name,
        wave_gaps=live.wave_gaps,
        wave_size=live.wave_size,
        pieces=live.pieces,
        attack_share=live.attack_share,
        temples=live.temples,
        guard_guns=live.guard_guns,
        haulers=live.haulers,
        reroute_delay=live.reroute_delay,
        wall_threshold=live.wall_threshold,
    )


def _load_temper(stored: v1.Temper) -> Temper:
    return Temper(
        name=stored.name,
        wave_gaps=stored.wave_gaps,
        wave_size=stored.wave_size,
        pieces=stored.pieces,
        attack_share=stored.attack_share,
        temples=stored.temples,
        guard_guns=stored.guard_guns,
        haulers=stored.haulers,
        reroute_delay=stored.reroute_delay,
        wall_threshold=stored.wall_threshold,
    )
