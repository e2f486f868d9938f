"""Pictures of a game, made with no display, and their files."""

import io
from pathlib import Path

from PIL import Image

from tidegrid.app.game import Game
from tidegrid.app.presenter import Presenter
from tidegrid.core.errors import TidegridError
from tidegrid.input.controls import Controls
from tidegrid.render import Camera, Quality
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import explaining_lack_of_memory
from tidegrid.render.quality import choose_quality
from tidegrid.storage.files import write_atomically
from tidegrid.ui import Display
from tidegrid.ui.hud import Hud

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}


class OffscreenRenderer:
    """Draws a game into images. It keeps the game's scene and GL objects between them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._controls = Controls(game.actions)
        self._presenters: dict[Quality, Presenter] = {}

    def __getstate__(self) -> dict[str, object]:
        """A copy makes GL objects of its own when it needs them."""
        return {**vars(self), "_presenters": {}}

    def picture(
        self,
        display: Display,
        quality: str,
        touch: bool | None,
        interpolation: float = 1.0,
        hud: bool = True,
        camera: Camera | None = None,
    ) -> Image.Image:
        """With `touch` None, the HUD shows no controls of any kind.

        A `camera` takes the place of the game's own.
        """
        if not isinstance(camera, Camera | None):
            raise ValueError(f"camera must be a Camera or None, not {camera!r}")
        with headless_gpu() as gpu, explaining_lack_of_memory(display.size):
            chosen = choose_quality(quality, gpu.name)
            if chosen not in self._presenters:
                self._presenters[chosen] = Presenter(gpu, Hud(display))
            presenter, self._controls.touch = self._presenters[chosen], bool(touch)
            presenter.set_view(self._game.view, quality)
            presenter.free_camera = camera
            presenter.hud.resize(display)
            self._game.resize(presenter.hud.area)
            controls = None if touch is None else self._controls
            presenter.hud.set_panels(self._game.panels(presenter.hud.area, controls) if hud else ())
            self._game.view.show_marks(hud)
            return presenter.picture(interpolation)


def picture_format(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise TidegridError(f"Cannot write {path}: end its name with {', '.join(FORMATS)}.")
    return FORMATS[path.suffix.lower()]


def save_picture(picture: Image.Image, path: Path) -> None:
    encoded = io.BytesIO()
    picture.save(encoded, picture_format(path), quality=92)
    write_atomically(path, encoded.getvalue())
