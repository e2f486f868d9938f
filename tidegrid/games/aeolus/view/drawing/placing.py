"""Which models stand where: structures, their fittings, and the villages round them."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS, WATER
from tidegrid.games.aeolus.sim.rules import STEP_SECONDS, TEMPLES
from tidegrid.games.aeolus.view.knowledge import Standing, has_ore
from tidegrid.games.aeolus.view.models.catalog import DOTS_AHEAD, HOUSES, MOORING_DOTS, stature
from tidegrid.games.aeolus.view.models.layout import ground_height, layout
from tidegrid.games.aeolus.view.palette import LAND, Guise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Rgb

Key = tuple[str, Guise]
PLAIN, IN_HAZE, ASLEEP = (1.0, 1.0, 1.0), (0.84, 0.88, 0.95), (0.95, 0.84, 0.84)
RISING, GHOSTLY, UNLIT = (1.0, 1.1, 1.25), (0.8, 1.5, 1.0), (0.22, 0.2, 0.22)
HOUSE_SECONDS, RAISING_SECONDS = 14.0, 1.5  # between two houses, and to raise one
HEAD_STARTS = {"temple": 0.0, "great temple": 4.5 * HOUSE_SECONDS}


class Figure(NamedTuple):
    """One instance of a model."""

    at: complex
    foot: float = LAND
    turn: float = 0.0
    size: float = 1.0
    height: float = 1.0  # as a fraction of its full height
    tint: Rgb = PLAIN
    spins: bool = False
    casts_shadow: bool = True
    lean: float = 0.0
    tile: int | None = None  # of a structure, which can be jolted


def structures(view_state: ViewState, standing: Iterable[Standing]) -> Iterator[tuple[Key, Figure]]:
    match, planned = view_state.match, view_state.shown_plan.structure
    fleets = [sum(v.kind == "hauler" for v in side.vessels) for side in match.sides]
    for each in (*standing, *filter(None, [planned])):
        at, guise = match.tilemap.points[each.tile], view_state.guises[each.role]
        foot, real = ground_height(match.tilemap, each.tile), each is not planned
        tint = _tint(each) if real else GHOSTLY
        plain = Figure(at, foot, tint=tint, casts_shadow=real)
        figure = plain._replace(
            turn=view_state.gunfire.turn_of(each),
            height=0.3 + 0.7 * each.progress,
            spins=real and each.progress == 1 and each.in_sight and each.awake,
            lean=0.4 * max(0.35 - each.health, 0),
            tile=each.tile if real else None,
        )
        yield (view_state.gunfire.model_of(each), guise), figure
        if each.blessed:
            top = foot + stature(each.kind, guise) * figure.height + 0.36
            yield ("halo", guise), Figure(at, top, size=0.62, casts_shadow=False)
        if match.tilemap.ground[each.tile] == WATER:
            yield ("plinth", guise), plain._replace(turn=0.3 * math.sin(each.tile * 2.4))
        if each.kind == "yard" and each.progress == 1 and real:
            for across in MOORING_DOTS:
                fleets[each.role] -= 1
                tint = PLAIN if fleets[each.role] >= 0 and each.in_sight else UNLIT
                yield ("lamp", guise), Figure(at + complex(across, DOTS_AHEAD), foot, tint=tint)


def _tint(each: Standing) -> Rgb:
    """What is badly hurt is singed, in sight or not, but keeps its god's value."""
    tint = PLAIN if each.progress == 1 else RISING
    red, green, blue = IN_HAZE if not each.in_sight else tint if each.awake else ASLEEP
    soot = max(0.6 - each.health, 0)
    return red * (1 - 0.05 * soot), green * (1 - 0.12 * soot), blue * (1 - 0.2 * soot)


def fittings(view_state: ViewState, islands: list[int]) -> Iterator[tuple[Key, Figure]]:
    match = view_state.match
    tilemap, points = match.tilemap, match.tilemap.points
    for island in islands:
        if has_ore(match, island):
            yield ("gems", "air"), Figure(points[tilemap.islands[island].quarry])
    for side, landings in zip(match.sides, view_state.landings, strict=True):
        guise = view_state.guises[side.role]
        if (home := tilemap.centres[side.role]) not in side.structures and side.role in islands:
            yield ("ruin", guise), Figure(points[home])
        for tile, link in landings.items():
            if tilemap.shore[tile] in islands:
                way = link.bit_length() - 1
                at = points[tile] + HEADINGS[way] * 0.4
                yield ("gate", guise), Figure(at, turn=(way + 1) * math.pi / 2)


def sea_islands(view_state: ViewState) -> set[int]:
    """The islands that are known to be the sea god's, which turn to basalt and coral."""
    role, ground = view_state.guises.index("sea"), view_state.match.tilemap.ground
    temples = (each for each in view_state.standing if each.kind in TEMPLES and each.progress == 1)
    return {role, *(ground[each.tile] for each in temples if each.role == role)}


def villages(
    view_state: ViewState, islands: list[int], ages: dict[int, float]
) -> Iterator[tuple[Key, Figure]]:
    """A claimed island gains a house every so often, outwards from its harbour.

    `ages` keeps how old each temple was when last seen, so that a village does not grow unwatched.
    """
    match, tilemap = view_state.match, view_state.match.tilemap
    temples = [each for each in view_state.standing if each.kind in TEMPLES and each.progress == 1]
    for each in temples:
        if (island := tilemap.ground[each.tile]) not in islands:
            continue
        if each.in_sight and (real := match.sides[each.role].structures.get(each.tile)):
            ages[each.tile] = (match.now - real.finished_at) * STEP_SECONDS
        age = ages.get(each.tile, HOUSE_SECONDS) + HEAD_STARTS[each.kind]
        guise, tint = view_state.guises[each.role], PLAIN if each.in_sight else IN_HAZE
        for n, (at, foot, luck) in enumerate(layout(tilemap, island).houses):
            raised = (age - n * HOUSE_SECONDS) / RAISING_SECONDS
            if raised <= 0:
                break
            size = (0.85 + 0.4 * luck) * min(raised, 1)
            yield (
                (HOUSES[int(luck * 97) % 2], guise),
                Figure(at, foot, luck * 37 % 1.2 - 0.6, size, tint=tint),
            )
