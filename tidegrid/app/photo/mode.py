"""The controller that takes a game's place while it is photographed."""

import gc
import math
from collections.abc import Sequence
from contextlib import suppress

from PIL import Image

from tidegrid.app.game import Game, Outdoors, Photogenic
from tidegrid.app.photo.actions import ACTIONS, HOUR_BAR
from tidegrid.app.photo.panel import photo_panel
from tidegrid.app.presenter import Presenter
from tidegrid.core.arrays import Size
from tidegrid.core.checks import WEATHER_NAMES
from tidegrid.core.errors import TidegridError
from tidegrid.input.bindings import PHOTO
from tidegrid.input.controls import Controls
from tidegrid.input.free_camera import FreeCamera, Subject
from tidegrid.render import Camera
from tidegrid.render.gl.context import GL_FAILURES, Gpu
from tidegrid.render.gl.source import ShaderError
from tidegrid.render.scene.sky.environment import WEATHERS
from tidegrid.ui import Display, LayoutArea, Panel
from tidegrid.ui.hud import Hud

SIZES = ((3840, 2160), (2560, 1440), (1920, 1080), (1280, 720))  # that a photo fits, either way up
HOURS_A_SECOND = 2.0
LEAST_HOURS = 1 / 12  # for a press that is over within a frame


def fitted(shape: Size, box: Size) -> Size:
    """The largest size of a shape that fits in a box, turned the same way up."""
    scale = min(max(box) / max(shape), min(box) / min(shape))
    return max(round(shape[0] * scale), 1), max(round(shape[1] * scale), 1)


class PhotoMode(Game):
    """A free camera, and the hour and weather, over a view that stands still."""

    name = "photo"
    actions = ACTIONS

    def __init__(self, game: Game, start: Camera, screen: Size, size_choice: int) -> None:
        """`size_choice` is an index of SIZES. Call `close` afterwards, to put the view back."""
        view = game.view
        assert isinstance(view, Photogenic)
        super().__init__(view)
        bounds, subject = view.camera_bounds(), game.photo_subject()
        if subject and _is_in_view(subject, start, screen):
            bounds = bounds._replace(subject=subject)
        self.free, self._interpolation = FreeCamera(start, bounds), game.clock.interpolation
        self._outdoors = view if isinstance(view, Outdoors) else None
        self._environment = self._outdoors.environment if self._outdoors else None
        self.size_choice, self._hidden = size_choice, False
        self.wants_picture = self.is_over = False
        view.show_marks(False)

    @property
    def camera(self) -> Camera:
        return self.free.camera

    def close(self) -> None:
        self.view.show_marks(True)
        if self._outdoors and self._environment:
            self._outdoors.environment = self._environment

    def advance(self, seconds: float, controls: Controls) -> None:
        tapped, touched = controls.tapped, self.free.steer(seconds, controls)
        self._hidden = self._hidden != ("hide" in tapped) and not touched
        self.size_choice = (self.size_choice + ("size" in tapped)) % len(SIZES)
        self.wants_picture |= "take" in tapped
        self.is_over |= "leave" in tapped or PHOTO in tapped
        if self._outdoors:
            _set_climate(self._outdoors, seconds, controls)

    def dismiss(self) -> bool:
        self.is_over = True
        return True

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        if self._hidden or not controls:
            return ()
        view, legend = self._outdoors, None if controls.touch else controls.legend
        climate = (view.environment.hour, _weather_name(view)) if view else None
        return [photo_panel(area, fitted(area.screen, SIZES[self.size_choice]), climate, legend)]

    def picture(self, gpu: Gpu, screen: Size, reduced_motion: bool) -> Image.Image:
        """What the screen shows, at `fine` and the chosen size. Raises TidegridError."""
        size = fitted(screen, SIZES[self.size_choice])
        picture = None
        with suppress(TidegridError, ShaderError, *GL_FAILURES):
            picture = self._draw(gpu, size, reduced_motion)
        gc.collect()  # its render targets take hundreds of megabytes
        gpu.recover()
        if picture:
            return picture
        remedy = " Choose a smaller size." if self.size_choice < len(SIZES) - 1 else ""
        raise TidegridError(f"This machine could not draw a {size[0]}×{size[1]} photo.{remedy}")

    def _draw(self, gpu: Gpu, size: Size, reduced_motion: bool) -> Image.Image:
        """With a scene and a renderer of its own, so that the window's are left as they are."""
        presenter = Presenter(gpu, Hud(Display(size)))
        presenter.set_view(self.view, "fine", reduced_motion=reduced_motion)
        presenter.free_camera = self.camera
        picture = presenter.picture(self._interpolation)
        gpu.check_memory()
        return picture


def _is_in_view(subject: Subject, camera: Camera, screen: Size) -> bool:
    pixel = camera.projection(screen).pixel_of(*subject)
    return pixel is not None and 0 <= pixel.real <= screen[0] and 0 <= pixel.imag <= screen[1]


def _set_climate(view: Outdoors, seconds: float, controls: Controls) -> None:
    if HOUR_BAR in controls.pointed:
        view.pose_climate(controls.pointed[HOUR_BAR].real * 24, None)
    elif way := controls.axis("earlier", "later"):
        hours = LEAST_HOURS if controls.tapped else HOURS_A_SECOND * seconds
        view.pose_climate((view.environment.hour + way * hours) % 24, None)
    if "weather" in controls.tapped:
        after = WEATHER_NAMES.index(_weather_name(view)) + 1
        view.pose_climate(None, WEATHER_NAMES[after % len(WEATHER_NAMES)])


def _weather_name(view: Outdoors) -> str:
    """The nearest, since a voyage's weather may be on its way from one to another."""
    weather = view.environment.weather
    if isinstance(weather, str):
        return weather
    return min(WEATHERS, key=lambda name: math.dist(WEATHERS[name], weather))
