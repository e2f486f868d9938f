"""A bot's choice of road pieces: towards a goal, across a cut, or to close a loop."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.commands import Lay, Reroll
from tidegrid.games.aeolus.sim.map.pieces import Footprint, footprints
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.map.wind import multipliers
from tidegrid.games.aeolus.sim.placing import fits
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Errand
from tidegrid.games.aeolus.sim.systems.economy import mean_wind

SOCKETS_TRIED = 6
SHORE_TOLL = 1.6  # a road that ends by a coast lands there, and goes no further
GUN_TOLL, LANE_TOLL, LANE_BERTH = 2.0, 0.4, 3.5
CLUTTER = 0.15  # tiles of progress that each tile of a piece must earn
FORK_WORTH = 0.6  # tiles of progress that a spare end is worth: it is a second chance
LONGEST_PIECE = 4.5
LOOP_GAIN, LOOP_REACH = 0.14, 6  # in raw wind, and in tiles from half-way


def _placings(look: Perception, socket: int) -> Iterator[tuple[int, int, Footprint]]:
    tilemap, side = look.tilemap, look.side
    for slot, shape in enumerate(side.hand):
        for turn, piece in enumerate(footprints(shape, tilemap.frame.stride)):
            if fits(tilemap, side, side.seen_structures, socket, piece):
                yield slot, turn, piece


def _lands_on(look: Perception, socket: int, piece: Footprint, island: int) -> bool:
    shore = look.tilemap.shore
    return any(shore[socket + offset] == island for offset in piece.offsets)


def _raw_prongs(look: Perception, socket: int, piece: Footprint) -> list[int]:
    shore, roads = look.tilemap.shore, look.side.roads
    east, south, west, north = look.tilemap.ways
    return [
        tile
        for offset in piece.prongs
        if shore[tile := socket + offset] == NONE
        and tile + east not in roads
        and tile + south not in roads
        and tile + west not in roads
        and tile + north not in roads
    ]


def open_sockets(look: Perception) -> list[int]:
    """The sockets that vessels can reach from home."""
    tilemap, network = look.tilemap, look.network
    reached = look.match.routes(look.side).to(look.home).costs
    return [
        socket
        for socket in network.sockets
        if network.end_sockets.get(socket, tilemap.centres[tilemap.shore[socket]]) in reached
    ]


def _wary_course(look: Perception, goals: Sequence[int], walls: Iterable[int] = ()) -> list[float]:
    """How much road it takes from each tile to the goals, keeping clear of known dangers."""
    guns = sorted((look.tilemap.frame.tile_at(at), reach) for at, reach in look.guns)
    lanes = sorted(look.side.seen_roads) if look.side.role == AEOLUS else []  # only he has craft
    return _course(look.tilemap, tuple(goals), tuple(guns), tuple(lanes), tuple(walls))


@lru_cache(maxsize=16)
def _course(
    tilemap: TileMap,
    goals: tuple[int, ...],
    guns: tuple[tuple[int, float], ...] = (),
    lanes: tuple[int, ...] = (),
    walls: tuple[int, ...] = (),
) -> list[float]:
    tolls = np.where(np.array(tilemap.shore) == NONE, 1.0, SHORE_TOLL)
    for tile, reach in guns:
        tolls[tile + tilemap.frame.disc(reach)] += GUN_TOLL
    tolls[np.array(lanes, int)[:, None] + tilemap.frame.disc(LANE_BERTH)] += LANE_TOLL
    tolls[list(walls)] = math.inf
    return tilemap.spread(goals, (tolls.tolist(),) * 4)


def extend(
    look: Perception,
    errand: Errand,
    goals: Sequence[int],
    sockets: Sequence[int],
    island: int = NONE,
    forks: float = FORK_WORTH,
    wary: bool = True,
) -> Orders:
    """Lays one piece towards the goals, landing on `island` if it can.

    It lays nothing while the errand's last piece is still binding, since any other socket would
    start a second road.
    """
    side, last = look.side, look.side.mind.pieces.get(errand)
    binding = (s.piece == last for s in side.roads.values() if s.whole_at > look.now)
    if side.favor < look.rules.piece_price or not sockets or any(binding):
        return
    left = _wary_course(look, goals) if wary else _course(look.tilemap, tuple(goals))
    if not (best := _best_piece(look, left, sockets, island, forks)):
        # Its own road may shut in the nearest sockets. Going round it takes a new search.
        left = _wary_course(look, goals, side.roads)
        sockets = [socket for socket in sockets if left[socket] < math.inf]
        best = _best_piece(look, left, sockets, island, forks)
    if best:
        yield best
        side.mind.pieces[errand] = look.match.serial
    elif sockets and side.favor >= 4 * look.rules.piece_price:
        yield Reroll()


def _best_piece(
    look: Perception, left: Sequence[float], sockets: Sequence[int], island: int, forks: float
) -> Lay | None:
    best, best_score = None, math.inf
    for socket in sorted(sockets, key=left.__getitem__)[:SOCKETS_TRIED]:
        for slot, turn, piece in _placings(look, socket):
            if island != NONE and _lands_on(look, socket, piece, island):
                score = len(piece.prongs) + len(piece.offsets) * CLUTTER - 100
            else:
                prongs = _raw_prongs(look, socket, piece)
                score = min([left[tile] for tile in prongs], default=math.inf)
                if score >= left[socket]:
                    continue
                score += len(piece.offsets) * CLUTTER - forks * (len(prongs) - 1)
            if score < best_score:
                best, best_score = Lay(slot, socket, turn), score
    return best


def repair(look: Perception) -> Orders:
    """Reconnects fraying road near the break. It avoids joining at a tower, which blocks ships."""
    side, network, tilemap = look.side, look.network, look.tilemap
    if len(network.supported) == len(side.roads) or side.favor < look.rules.piece_price:
        return
    fraying = {tile: s.unbinds_at for tile, s in side.roads.items() if s.unbinds_at}
    if len(fraying) <= 2 and not any(
        t in side.structures or tilemap.shore[t] != NONE for t in fraying
    ):
        return
    near_break = sorted(fraying, key=fraying.__getitem__)[:4]
    gaps = {s: min(tilemap.apart(s, tile) for tile in near_break) for s in network.sockets}
    sockets = sorted((s for s in gaps if gaps[s] <= LONGEST_PIECE), key=gaps.__getitem__)
    joins = []
    for socket in sockets[:SOCKETS_TRIED]:
        for slot, turn, piece in _placings(look, socket):
            if joined := _joined(look, socket, piece, fraying):
                by_towers = all(near in side.structures for near in joined)
                soonest = min(fraying[near] for near in joined)
                joins.append(((by_towers, soonest, len(piece.prongs)), Lay(slot, socket, turn)))
    if joins:
        yield min(joins, key=lambda join: join[0])[1]


def _joined(look: Perception, socket: int, piece: Footprint, tiles: Container[int]) -> list[int]:
    return [
        near
        for offset in piece.offsets
        for way in look.tilemap.ways
        if (near := socket + offset + way) in tiles
    ]


def close_loop(look: Perception, island: int) -> Orders:
    """Lays a piece of a second road to a near island, if the wind would help haulers one way."""
    tilemap, routes = look.tilemap, look.match.routes(look.side)
    centre = tilemap.centres[island]
    if centre not in routes.to(look.home).costs or look.side.favor < look.rules.piece_price:
        return
    if any(segment.whole_at > look.now for segment in look.side.roads.values()):
        return
    options = [option for outward in (True, False) for option in _loops(look, island, outward)]
    for _, socket, left in sorted(options, key=lambda option: -option[0])[:2]:
        if best := _best_piece(look, left, [socket], island, forks=-1):
            yield best
            return


def _loops(
    look: Perception, island: int, outward: bool
) -> Iterator[tuple[float, int, list[float]]]:
    """Each start of a road that haulers would prefer one way: its merit, socket and course."""
    match, tilemap, routes = look.match, look.tilemap, look.match.routes(look.side)
    centre, tree = tilemap.centres[island], (routes.out_of if outward else routes.to)(look.home)
    order = -1 if outward else 1
    wind = mean_wind(match, tree.path(centre)[::order])
    if wind >= look.rules.tailwind_from:
        return
    middle = (tilemap.points[centre] + tilemap.points[look.home]) / 2
    shut = abs(tilemap.frame.places - middle) > LOOP_REACH
    shut[list(look.side.roads)] = True
    tolls = np.where(shut, math.inf, multipliers(match.wind.field, look.rules.wind_effect) ** -2)
    coast = [tile for tile in tilemap.coasts[island] if not shut[tile]]
    left = tilemap.spread(coast, np.roll(tolls, 2 * outward, axis=0).tolist())
    for socket in open_sockets(look):
        is_begun = socket in look.network.end_sockets
        if left[socket] < math.inf and (is_begun or tilemap.shore[socket] == look.side.role):
            path = tilemap.way_down(left, socket)
            cost = tilemap.apart(look.home, socket) + left[socket] + tilemap.apart(path[-1], centre)
            gain = mean_wind(match, path[::-order]) - wind
            if cost < tree.costs[centre] and gain > LOOP_GAIN:
                yield gain + is_begun, socket, left
