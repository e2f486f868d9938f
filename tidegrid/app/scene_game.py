"""Runs a user's scene in a window, with the usual menu and settings."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game, SceneUpdater, View
from tidegrid.core.arrays import Size
from tidegrid.core.checks import checked_size
from tidegrid.input.bindings import DEVICES, Actions
from tidegrid.input.controls import Controls
from tidegrid.input.orbit_input import ORBIT_ACTIONS, OrbitInput
from tidegrid.render import Camera, Orbit, Quality, Scene
from tidegrid.storage.folders import settings_file
from tidegrid.ui import Display, LayoutArea, Panel


class SceneView(View):
    """The view of a ready-made scene."""

    def __init__(self, scene: Scene, camera: Camera | Orbit, title: str) -> None:
        self._updater, self.title = _Unchanged(scene, camera), title
        self.reduced_motion = False

    def scene(self, quality: Quality, reduced_motion: bool) -> SceneUpdater:
        self.reduced_motion = reduced_motion
        return self._updater


class _Unchanged(NamedTuple):
    """A `SceneUpdater` that leaves the scene to its owner."""

    scene: Scene
    camera: Camera | Orbit

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        return camera or self.camera.projection(size).camera


class SceneGame(Game):
    """A scene as a game. An `Orbit` camera is steered by the player.

    `update` is called before each frame, with the seconds since the last and the controls. `hud`
    gives the panels. `actions` are named inputs, which the player can rebind, and which
    `controls.tapped` and `controls.held` report. The title also names the settings file.
    """

    view: SceneView

    def __init__(
        self,
        scene: Scene,
        camera: Camera | Orbit,
        update: Callable[[float, Controls], None] = lambda seconds, controls: None,
        hud: Callable[[], Sequence[Panel]] = tuple,
        actions: Actions = Game.actions,
        title: str = "Scene",
    ) -> None:
        super().__init__(SceneView(scene, camera, title))
        self._scene, self._update, self._hud = scene, update, hud
        self._orbit_input = OrbitInput(camera, free=True) if isinstance(camera, Orbit) else None
        self.actions = {**ORBIT_ACTIONS, **actions} if self._orbit_input else actions
        name = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:40]
        self.name = "scene" if name in ("", settings_file().stem) else name

    def advance(self, seconds: float, controls: Controls) -> None:
        if self._orbit_input:
            self._orbit_input.steer(seconds, controls)
        if not self.view.reduced_motion:
            self._scene.time += seconds
        self._update(seconds, controls)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        return self._hud()

    def render(self, size: Size = (1280, 720), quality: str = "auto") -> Image.Image:
        """One frame, with its HUD. It needs no display."""
        return OffscreenRenderer(self).picture(Display(checked_size(size)), quality, touch=False)

    def run(self, size: Size | None = None) -> None:
        """Opens a window, and returns when it is closed. With no size, it fits the desktop."""
        from tidegrid.app.loop import MainLoop, Options  # so that `render` does not load SDL
        from tidegrid.app.screens import Screen
        from tidegrid.app.settings.store import SettingsStore
        from tidegrid.input.names import bindable

        for name, action in self.actions.items():
            for device in DEVICES:
                if not set(given := getattr(action, device)) <= set(bindable(device)):
                    known = ", ".join(bindable(device))
                    raise ValueError(
                        f"{name} has unknown {device} {given!r}. Give a tuple of: {known}"
                    )
        path = settings_file().with_name(f"{self.name}.toml")
        store = SettingsStore(path, {self.name: self.actions})
        options = Options(None if size is None else checked_size(size), logs_crashes=False)
        MainLoop(Screen(self), store, options).run()


def run(scene: Scene, camera: Camera | Orbit, size: Size | None = None, **options: Any) -> None:
    """Shows a scene in a window. The options are those of `SceneGame`."""
    SceneGame(scene, camera, **options).run(size)
