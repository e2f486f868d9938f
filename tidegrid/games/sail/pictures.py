"""Pictures of a voyage from any camera, with or without fog."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.core.arrays import Size
from tidegrid.games.sail.game import SailGame
from tidegrid.games.sail.sim.world import TILE_SIZE
from tidegrid.games.sail.view.materials import CACHE_TILES
from tidegrid.render import Camera, Projection
from tidegrid.ui import Display

PART_SPAN = (CACHE_TILES - 5) * TILE_SIZE  # of ground; the rest of the cache is for what overhangs
Box = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class SailPictures:
    """Draws a voyage. A view of more map than a scene holds at once is put together from parts."""

    def __init__(self, game: SailGame) -> None:
        self._view, self._renderer = game.view, OffscreenRenderer(game)

    def draw(
        self,
        size: Size,
        quality: str,
        camera: Camera | None = None,
        fog: bool = True,
        hud: bool = False,
        touch: bool | None = None,
        interpolation: float = 1.0,
    ) -> Image.Image:
        """A picture in parts has no HUD."""
        self._view.climate.fog = fog
        if not fog and isinstance(camera, Camera) and self._view.world.grid.tiles > CACHE_TILES:
            boxes = list(_parts(camera.projection(size), (0, 0, *size))) if camera.width else []
            if len(boxes) > 1:
                return self._mosaic(size, quality, camera, boxes)
        return self._renderer.picture(Display(size), quality, touch, interpolation, hud, camera)

    def _mosaic(self, size: Size, quality: str, camera: Camera, boxes: list[Box]) -> Image.Image:
        assert camera.width
        whole, projection = Image.new("RGB", size), camera.projection(size)
        for left, top, right, bottom in boxes:
            middle = projection.ground_at(complex(left + right, top + bottom) / 2)
            target = middle.real, 0.0, middle.imag
            eye = [
                at + way * camera.far / 2 for at, way in zip(target, projection.back, strict=True)
            ]
            width = camera.width * (right - left) / size[0]
            part = replace(camera, eye=eye, target=target, width=width)
            display = Display((right - left, bottom - top))
            picture = self._renderer.picture(display, quality, None, hud=False, camera=part)
            whole.paste(picture, (left, top))
        return whole


def _parts(projection: Projection, box: Box) -> Iterator[Box]:
    """Halves a box of an orthographic picture until the ground under each part is small enough."""
    left, top, right, bottom = box
    corner = projection.ground_at(complex(left, top))
    across = (projection.ground_at(complex(right, top)) - corner) * (right - left > 1)
    down = (projection.ground_at(complex(left, bottom)) - corner) * (bottom - top > 1)
    if max(abs(across.real) + abs(down.real), abs(across.imag) + abs(down.imag)) <= PART_SPAN:
        yield box
    elif abs(across) > abs(down):
        yield from _parts(projection, (left, top, (left + right) // 2, bottom))
        yield from _parts(projection, ((left + right) // 2, top, right, bottom))
    else:
        yield from _parts(projection, (left, top, right, (top + bottom) // 2))
        yield from _parts(projection, (left, (top + bottom) // 2, right, bottom))
