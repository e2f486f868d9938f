"""All that is on one field's floor."""

from functools import cached_property, lru_cache

from tidegrid.core.arrays import Bytes, Records
from tidegrid.games.reef.sim.ground.field import Field
from tidegrid.games.reef.view.place.cover import Cover, cover_of
from tidegrid.games.reef.view.place.floor_textures import ground_maps
from tidegrid.games.reef.view.place.garden import Bed, plant
from tidegrid.games.reef.view.place.growth import grow
from tidegrid.games.reef.view.place.terrain import Terrain


class Site:
    """A field's terrain, and what stands and grows on it. Each part is made when first needed."""

    def __init__(self, field: Field) -> None:
        self.terrain = Terrain(field)

    @cached_property
    def cover(self) -> Cover:
        return cover_of(self.terrain)

    @cached_property
    def garden(self) -> list[Bed]:
        return plant(self.terrain, self.cover)

    @cached_property
    def growth(self) -> Records:
        return grow(self.terrain, self.cover, self.garden)

    @cached_property
    def shadowed_maps(self) -> tuple[Bytes, Bytes]:
        return ground_maps(self.terrain, self.cover, self.garden)

    @cached_property
    def plain_maps(self) -> tuple[Bytes, Bytes]:
        """With no shadows, for where a shadow map adds them."""
        return ground_maps(self.terrain, self.cover, [])


@lru_cache(maxsize=1)
def site_of(field: Field) -> Site:
    """The last is kept, for a second battle on it, a replay or a change of quality."""
    return Site(field)
