"""Checks that the parts of a file agree with each other. They use none of the rules."""

from collections.abc import Iterable

import numpy as np

from tidegrid.games.aeolus.files import v1, v2, v3


def checked_save(save: v2.Save[v3.State]) -> v2.Save[v3.State]:
    MapChecker(save.map).check_state(save.state)
    return save


def checked_recording(recording: v2.Recording[v3.ShownFrame]) -> v2.Recording[v3.ShownFrame]:
    """Checks the first frame now, and each of the others as it is read."""
    checker = MapChecker(recording.map)

    def frame_at(step: int) -> v3.ShownFrame:
        checker.check_frame(frame := recording.frame_at(step))
        return frame

    frame_at(0)
    return recording._replace(frame_at=frame_at)


def _check_rites(rites: v3.Rites, own: Iterable[int], seen: Iterable[int]) -> None:
    if {*rites.blessed, *rites.repaired_until}.difference(own) or {*rites.seen_blessed} - {*seen}:
        raise ValueError("a blessing or a repair has no structure")


class MapChecker:
    """Checks a map, and then what stands on it. It raises ValueError."""

    def __init__(self, stored: v2.Map) -> None:
        terrain, land, wind = stored
        width, height = (side * terrain.screens for side in terrain.screen)
        margin, stride = terrain.margin, width + terrain.margin
        self._land, self._islands = land, terrain.islands
        self._ways = (1, stride, -1, -stride)
        self._corner = complex(width - 1, height - 1) / 2
        inside = np.pad(np.ones((height, width), bool), ((margin, margin), (0, margin)))
        fits = np.array_equal(land != v1.BEYOND, inside.ravel())
        if not fits or land.min() < v1.BEYOND or land.max() >= len(terrain.islands):
            raise ValueError("its land does not fit its map")
        if abs(wind).min() < 0.01 or abs(wind).max() > 1.01:
            raise ValueError("its wind is out of range")
        for number, island in enumerate(terrain.islands):
            barren = island.quarry == v1.NONE and not island.ore
            for tile in [island.centre] if barren else [island.centre, island.quarry]:
                if not (0 <= tile < len(land) and land[tile] == number):
                    raise ValueError(f"island {number} is not on its own land")

    def check_state(self, state: v3.State) -> None:
        if [side.role for side in state.sides] != [0, 1]:
            raise ValueError("it does not have two sides")
        self._check_ore(state.ore)
        for side in state.sides:
            _check_rites(
                state.rites.get(side.role, v3.Rites()), side.structures, side.seen_structures
            )
            self._check_side(side.role, side, side.vessels, over=state.outcome is not None)
            self._check_knowledge(side)
            self._check_tiles([tile for vessel in side.vessels for tile in vessel.route])
            if len(side.stock) != len(self._islands) or not all(
                v1.NONE <= vessel.island < len(self._islands) for vessel in side.vessels
            ):
                raise ValueError("its state is not of this map")

    def check_frame(self, frame: v3.ShownFrame) -> None:
        self._check_ore(frame.ore)
        self._check_knowledge(frame.player)
        for role, side in enumerate((frame.aeolus, frame.poseidon)):
            seen = {} if role else frame.player.seen_structures
            _check_rites(frame.rites.get(role, v3.Rites()), side.structures, seen)
            vessels = side.vessels.values()
            self._check_side(role, side, vessels, over=frame.outcome is not None)
            self._check_tiles([v.next_tile for v in vessels if v.next_tile is not None])

    def _check_ore(self, ore: list[float]) -> None:
        if len(ore) != len(self._islands) or any(
            left and island.quarry == v1.NONE
            for left, island in zip(ore, self._islands, strict=True)
        ):
            raise ValueError("its ore is not of this map")

    def _check_knowledge(self, side: v1.Side | v2.Player) -> None:
        self._check_tiles([*side.seen_roads, *side.seen_structures])
        if len(side.explored) != (len(self._land) + 7) // 8:
            raise ValueError("its state is not of this map")

    def _check_side(
        self,
        role: int,
        side: v1.Side | v2.ShownSide,
        vessels: Iterable[v1.Vessel | v2.ShownVessel],
        over: bool,
    ) -> None:
        tiles = [*side.roads, *side.structures]
        for vessel in vessels:
            tiles.append(vessel.tile)
            if abs(vessel.at.real) > self._corner.real or abs(vessel.at.imag) > self._corner.imag:
                raise ValueError("something is off the map")
        self._check_tiles(tiles)
        temple = side.structures.get(self._islands[role].centre)
        if not over and (temple is None or temple.kind != "great temple"):
            raise ValueError("a Great Temple is missing")
        for tile, structure in side.structures.items():
            if structure.tile != tile or (self._land[tile] == v1.WATER) != (tile in side.roads):
                raise ValueError("a structure has nothing to stand on")
        for tile, segment in side.roads.items():
            for way, offset in enumerate(self._ways):
                if segment.links >> way & 1:
                    near = side.roads.get(tile + offset)
                    if near is None or not near.links >> (way + 2) % 4 & 1:
                        raise ValueError("a road links to nothing")

    def _check_tiles(self, tiles: list[int]) -> None:
        if tiles and not (
            0 <= min(tiles) <= max(tiles) < len(self._land) and self._land[tiles].min() > v1.BEYOND
        ):
            raise ValueError("something is off the map")
