"""A bot's choice of road pieces: towards a goal, across a cut, or to close a loop."""

import math
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

import numpy as np

from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.commands import Lay, Reroll
from tidegrid.games.aeolus.sim.map.pieces import Footprint, footprints
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.placing import fits
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.state import Errand
from tidegrid.games.aeolus.sim.systems.combat import GUNS
from tidegrid.games.aeolus.sim.systems.economy import mean_wind

SOCKETS_TRIED = 6
SHORE_TOLL = 2.5  # a road that ends by a coast lands there, and goes no further
GUN_TOLL, LANE_TOLL, LANE_BERTH = 2.0, 1.5, 3.5
CLUTTER = 0.45  # tiles of progress that each tile of a piece must earn
FORK_WORTH = 0.6  # tiles of progress that a spare end is worth: it is a second chance
LONGEST_PIECE = 4.5
LOOP_GAIN = 0.2  # in raw wind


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


def _wary_course(look: Perception, goals: Sequence[int]) -> list[float]:
    """How much road it takes from each tile to the goals, keeping clear of known dangers."""
    seen, specs = look.side.seen_structures, look.rules.specs
    guns = sorted((t, specs[last.kind].range) for t, last in seen.items() if last.kind in GUNS)
    lanes = sorted(look.side.seen_roads) if look.side.role == AEOLUS else []  # only he has craft
    return _course(look.tilemap, tuple(goals), tuple(guns), tuple(lanes))


@lru_cache(maxsize=16)
def _course(
    tilemap: TileMap,
    goals: tuple[int, ...],
    guns: tuple[tuple[int, float], ...] = (),
    lanes: tuple[int, ...] = (),
) -> list[float]:
    tolls = np.where(np.array(tilemap.shore) == NONE, 1.0, SHORE_TOLL)
    for tile, reach in guns:
        tolls[tile + tilemap.frame.disc(reach)] += GUN_TOLL
    tolls[np.array(lanes, int)[:, None] + tilemap.frame.disc(LANE_BERTH)] += LANE_TOLL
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
    if best := _best_piece(look, left, sockets, island, forks):
        yield best
        side.mind.pieces[errand] = look.match.serial
    elif side.favor >= 4 * look.rules.piece_price:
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
        and (offset in piece.prongs or look.network.is_raw(near))
    ]


def close_loop(look: Perception, island: int) -> Orders:
    """Lays a second road from home to a near island, if the wind would help haulers one way."""
    match, tilemap, routes = look.match, look.tilemap, look.match.routes(look.side)
    centre, back = tilemap.centres[island], routes.to(look.home)
    if centre not in back.costs or look.side.favor < look.rules.piece_price:
        return
    outward = tilemap.points[centre] - tilemap.points[look.home]
    homeward_wind = mean_wind(match, back.path(centre))
    outward_wind = mean_wind(match, routes.out_of(look.home).path(centre)[::-1])
    best, best_gain = None, LOOP_GAIN
    for socket in tilemap.coasts[look.side.role]:
        if look.network.is_free(socket) and tilemap.apart(socket, centre) < abs(outward):
            for slot, turn, piece in _placings(look, socket):
                if _lands_on(look, socket, piece, island):
                    wind = sum(match.wind.field.item(socket + offset) for offset in piece.offsets)
                    along = (wind / len(piece.offsets) / outward * abs(outward)).real
                    boost = look.rules.wind_effect * along
                    gain = max(1 + boost - outward_wind, 1 - boost - homeward_wind)
                    if gain > best_gain:
                        best, best_gain = Lay(slot, socket, turn), gain
    if best:
        yield best
