"""A match as plain data, for `--control`. It tells no more of Poseidon than the player knows."""

import math
from collections.abc import Iterable
from typing import Any

from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.routes.fitting import Step
from tidegrid.games.aeolus.control.routes.works import total
from tidegrid.games.aeolus.files.save import digest
from tidegrid.games.aeolus.sim.rules import AEOLUS, ROLE_NAMES
from tidegrid.games.aeolus.sim.systems.verdict import temple_health
from tidegrid.games.aeolus.view.knowledge import has_ore
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState


def report(view_state: ViewState, screen: tuple[int, int]) -> dict[str, Any]:
    match, orbit = view_state.match, view_state.orbit
    tilemap, side, network = match.tilemap, match.sides[AEOLUS], match.networks[AEOLUS]

    def place(point: complex) -> dict[str, Any]:
        at, pixel = point + tilemap.frame.corner, view_state.pixel_of(screen, point)
        x, y = round(at.real, 2), round(at.imag, 2)
        return {"x": x, "y": y, "pixel": [round(pixel.real), round(pixel.imag)]}

    def tile(number: int) -> dict[str, Any]:
        return place(tilemap.points[number])

    return {
        "seed": tilemap.seed,
        "size": [tilemap.frame.width, tilemap.frame.height],
        "step": match.now,
        "seconds": match.seconds,
        "hash": digest(match),
        "outcome": match.outcome
        and {"winner": ROLE_NAMES[match.outcome.winner], "ending": match.outcome.ending},
        "wave": match.tide.launched,
        "temper": match.tide.temper.name,
        "supply": side.supply,
        "favor": side.favor,
        "deliveries": side.deliveries,
        "temple_health": temple_health(match, side),
        "hand": list(side.hand),
        "camera": {
            **place(orbit.target / TILE),
            "heading": orbit.heading,
            "tilt": math.degrees(orbit.lens.pitches[0]),
            "distance": orbit.distance / TILE,
        },
        "islands": [
            {
                **tile(tilemap.centres[n]),
                "has_ore": has_ore(match, n),
                "touched": n in network.touched,
                "claimed": n in network.claimed,
            }
            for n in view_state.knowledge.islands
        ],
        "sockets": [{**tile(n), "at_end": n in network.end_sockets} for n in network.sockets],
        "roads": [
            {**tile(n), "supported": n in network.supported, "raw": network.is_raw(n)}
            for n in side.roads
        ],
        "lanes": [tile(n) for n in side.seen_roads],
        "structures": [
            {
                **tile(each.tile),
                "side": ROLE_NAMES[each.role],
                "kind": each.kind,
                "health": each.health,
                "finished": each.progress == 1,
            }
            for each in view_state.knowledge.structures()
        ],
        "vessels": [
            {
                **place(vessel.at),
                "side": ROLE_NAMES[role],
                "kind": vessel.kind,
                "task": vessel.task,
                "cargo": vessel.cargo,
            }
            for role, vessel, *_ in view_state.fleet.values()
        ],
    }


def plan_report(view_state: ViewState, planner: Planner) -> dict[str, Any]:
    """The lesson, and what the player has in hand or has drawn."""
    match, works, stroke = view_state.match, planner.works, planner.stroke
    frame = match.tilemap.frame

    def places(tiles: Iterable[int]) -> list[list[float]]:
        return [[at.real, at.imag] for at in (frame.points[tile] + frame.corner for tile in tiles)]

    def pieces(steps: list[Step]) -> dict[str, Any]:
        cells = (tile for step in steps for tile in step.placing.cells)
        return {"pieces": len(steps), "tiles": places(cells)}

    return {
        "lesson": match.tide.lesson,
        "ghost": places(planner.ghost.cells if planner.ghost else ()),
        "stroke": stroke and {**pieces(stroke.quote.own_steps), "price": stroke.quote.price},
        "routes": [
            {**pieces(steps), "price": total(steps), "waiting": works.waits_for_favor}
            for steps in map(works.steps_of, works.routes)
        ],
    }
