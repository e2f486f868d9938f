"""The patches of shade that seat a structure on the ground, in `fine`."""

from collections.abc import Iterable

from tidegrid.games.aeolus.sim.map.tilemap import WATER
from tidegrid.games.aeolus.view.knowledge import Standing
from tidegrid.games.aeolus.view.models.layout import ground_height
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import rgba
from tidegrid.render.scene.drawable import packer
from tidegrid.render.scene.effects.decals import BLOB

SHADE = rgba("#081430", 0.8)
RADII = {"temple": 0.7, "yard": 0.72}  # tiles
_pack = packer(BLOB)


def footings(view_state: ViewState, standing: Iterable[Standing]) -> bytes:
    tilemap, records = view_state.match.tilemap, []
    for each in standing:
        if tilemap.ground[each.tile] != WATER:
            at, height = tilemap.points[each.tile] * TILE, ground_height(tilemap, each.tile) + 0.01
            radius = RADII.get(each.kind, 0.48) * TILE
            records.append(_pack(at.real, height * TILE, at.imag, radius, *SHADE))
    return b"".join(records)
