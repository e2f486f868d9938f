"""Converts the whole state of a match to and from its stored form."""

from collections.abc import Sequence
from typing import TypeVar

from tidegrid.games.aeolus.files import parts, v1, v3
from tidegrid.games.aeolus.files.parts import mapped
from tidegrid.games.aeolus.sim import state
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.games.aeolus.sim.state import Event, Mind, Side, Temper, Tide, Vessel
from tidegrid.games.aeolus.sim.trial import Trial

AnyVessel = TypeVar("AnyVessel", Vessel, v1.Vessel)
AnyMind = TypeVar("AnyMind", Mind, v1.Mind)
AnyTemper = TypeVar("AnyTemper", Temper, v1.Temper)


def store_state(match: Match, events: Sequence[Event] = ()) -> v3.State:
    """The stored form of a match. It shares the match's lists: encode it before the next step."""
    return v3.State(
        now=match.now,
        serial=match.serial,
        sides=(_store_side(match.sides[0]), _store_side(match.sides[1])),
        tide=_store_tide(match.tide),
        ore=match.ore,
        outcome=parts.copy_outcome(match.outcome, v1.Outcome) if match.outcome else None,
        defied=match.defied,
        events=[parts.copy_event(event, v1.Event) for event in events],
        rites=parts.store_rites(match),
    )


def load_state(tilemap: TileMap, stored: v3.State, trial: Trial | None) -> Match:
    sides = _load_side(stored.sides[0]), _load_side(stored.sides[1])
    parts.load_rites(sides, stored.rites)
    match = Match(
        tilemap, trial.rules if trial else RULES, sides, _load_tide(stored.tide), stored.ore
    )
    match.trial = trial
    match.now, match.serial, match.defied = stored.now, stored.serial, stored.defied
    match.outcome = parts.copy_outcome(stored.outcome, state.Outcome) if stored.outcome else None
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
        roads=mapped(parts.copy_segment, live.roads, v1.Segment),
        structures=mapped(parts.copy_structure, live.structures, v1.Structure),
        vessels=[_copy_vessel(vessel, v1.Vessel) for vessel in live.vessels],
        refunds=live.refunds,
        hydrogen=live.hydrogen,
        powers=mapped(parts.copy_casting, live.powers, v1.Casting),
        hauler_at=live.hauler_at,
        priest_at=live.priest_at,
        deliveries=live.deliveries,
        seen_roads=live.seen_roads,
        seen_structures=mapped(parts.copy_sighting, live.seen_structures, v1.Sighting),
        mind=_copy_mind(live.mind, v1.Mind),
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
        roads=mapped(parts.copy_segment, stored.roads, state.Segment),
        structures=mapped(parts.copy_structure, stored.structures, state.Structure),
        vessels=[_copy_vessel(vessel, Vessel) for vessel in stored.vessels],
        refunds=stored.refunds,
        hydrogen=stored.hydrogen,
        powers=mapped(parts.copy_casting, stored.powers, state.Casting),
        hauler_at=stored.hauler_at,
        priest_at=stored.priest_at,
        deliveries=stored.deliveries,
        seen_roads=stored.seen_roads,
        seen_structures=mapped(parts.copy_sighting, stored.seen_structures, state.Sighting),
        mind=_copy_mind(stored.mind, Mind),
    )


def _copy_vessel(old: Vessel | v1.Vessel, into: type[AnyVessel]) -> AnyVessel:
    return into(
        id=old.id,
        kind=old.kind,
        at=old.at,
        tile=old.tile,
        health=old.health,
        route=old.route,
        pace=old.pace,
        strength=old.strength,
        task=old.task,
        until=old.until,
        island=old.island,
        cargo=old.cargo,
        tacking=old.tacking,
        mark=old.mark,
        ready_at=old.ready_at,
        revealed_until=old.revealed_until,
    )


def _copy_mind(old: Mind | v1.Mind, into: type[AnyMind]) -> AnyMind:
    return into(
        gun_at=old.gun_at,
        answer_at=old.answer_at,
        roads_at=old.roads_at,
        pieces=old.pieces,
        assault_until=old.assault_until,
        progress_at=old.progress_at,
        best_standing=old.best_standing,
        attack_spent=old.attack_spent,
        earned=old.earned,
        tries=old.tries,
        shunned=old.shunned,
    )


def _store_tide(live: Tide) -> v1.Tide:
    return v1.Tide(
        next_at=live.next_at,
        ladder=tuple(_copy_temper(temper, v1.Temper) for temper in live.ladder),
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
        ladder=tuple(_copy_temper(temper, Temper) for temper in stored.ladder),
        rung=stored.rung,
        climbed_to=stored.climbed_to,
        lesson=stored.lesson,
        waited=stored.waited,
        launched=stored.launched,
        surge_until=stored.surge_until,
        fog_until=stored.fog_until,
    )


def _copy_temper(old: Temper | v1.Temper, into: type[AnyTemper]) -> AnyTemper:
    return into(
        name=old.name,
        wave_gaps=old.wave_gaps,
        wave_size=old.wave_size,
        pieces=old.pieces,
        attack_share=old.attack_share,
        temples=old.temples,
        guard_guns=old.guard_guns,
        haulers=old.haulers,
        reroute_delay=old.reroute_delay,
        wall_threshold=old.wall_threshold,
    )
