"""Where a piece or a structure may go, and what a piece would join."""

from collections.abc import Container

from tidegrid.games.aeolus.sim.map.pieces import Footprint, footprints
from tidegrid.games.aeolus.sim.map.tilemap import WATER, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import TEMPLES, TOWERS, Building
from tidegrid.games.aeolus.sim.state import Side


def fits(
    tilemap: TileMap, side: Side, towers: Container[int], socket: int, piece: Footprint
) -> bool:
    ground, roads = tilemap.ground, side.roads
    for offset in piece.offsets:
        if ground[tile := socket + offset] != WATER or tile in roads or tile in towers:
            return False
    return True


def turns_that_fit(match: Match, side: Side, slot: int, socket: int) -> list[int]:
    """The turns of a piece that fit at a socket, as far as the side knows."""
    pieces = footprints(side.hand[slot], match.tilemap.frame.stride)
    known = side.seen_structures
    return [n for n, piece in enumerate(pieces) if fits(match.tilemap, side, known, socket, piece)]


def laid_out(match: Match, side: Side, socket: int, piece: Footprint) -> dict[int, int]:
    """The links of each new tile.

    A prong joins any road beside it, as does a tile in a breach. Raw ends and fraying road join
    any tile.
    """
    network, cells = match.networks[side.role], {}
    for offset, links in zip(piece.offsets, piece.links, strict=True):
        for way, onward in enumerate(match.tilemap.ways):
            near = socket + offset + onward
            if near in side.roads and (
                offset in piece.prongs
                or network.is_raw(near)
                or near not in network.supported
                or socket + offset in network.breaches
            ):
                links |= 1 << way
        cells[socket + offset] = links
    return cells


def why_not_build(match: Match, side: Side, kind: Building, tile: int) -> str:
    """Why the structure cannot be built on the tile, or "" if it can."""
    tilemap, foe, network = match.tilemap, match.foe_of(side), match.networks[side.role]
    if kind != "yard" and kind not in TOWERS:
        is_temple = kind in TEMPLES
        return "Only the priest raises Temples." if is_temple else "There is no such building."
    if not tilemap.holds(tile):
        return "That is off the map."
    if tile in side.structures or (tile in foe.structures and match.sights[side.role][tile]):
        return "Something stands there already."
    if (island := tilemap.ground[tile]) == WATER:
        if kind == "yard":
            return "A Yard needs land."
        if tile in side.roads and tile not in network.whole:
            return "That road is still binding."
        if not (
            tile in network.supported or tile in network.end_sockets or tile in network.breaches
        ):
            return "At sea, a tower needs your supported road, or a socket at one of its ends."
    elif island not in network.touched:
        return "No supported road of yours touches that island."
    elif island in match.networks[foe.role].claimed:
        return "The enemy has claimed that island."
    elif tile not in tilemap.plots[island]:
        return "That ground is kept for the temple or the quarry."
    elif not network.influences(tile):
        return "That is outside your influence. Raise a Temple nearby."
    return "Something stands there already." if tile in foe.structures else ""


def free_plots(match: Match, side: Side) -> list[int]:
    network, foe = match.networks[side.role], match.foe_of(side)
    return [
        tile
        for island in sorted(network.touched - match.networks[foe.role].claimed)
        for tile in match.tilemap.plots[island]
        if tile not in side.structures
        and tile not in foe.structures
        and (island in network.claimed or network.influences(tile))
    ]


def sites(match: Match, side: Side, kind: Building) -> list[int]:
    network = match.networks[side.role]
    places = (*free_plots(match, side), *network.end_sockets, *network.breaches, *network.supported)
    return [tile for tile in dict.fromkeys(places) if not why_not_build(match, side, kind, tile)]
