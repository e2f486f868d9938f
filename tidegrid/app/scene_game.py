"""Runs a user's scene in a window, with the usual menu and settings."""

import math
import re
import warnings
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.app.game import Game, SceneUpdater, View
from tidegrid.app.scene_input import (
    USUAL_ACTIONS,
    OwnActions,
    checking_names,
    merged_actions,
    suggestion,
)
from tidegrid.app.scripting.scripted import ScriptedGame
from tidegrid.audio.sound import Sound, played
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.arrays import Size
from tidegrid.core.checks import checked_size, finite_number
from tidegrid.input.controls import Controls
from tidegrid.input.orbit_input import ORBIT_ACTIONS, OrbitInput
from tidegrid.render import Camera, FollowCamera, Orbit, Quality, Scene
from tidegrid.render.headless import camera_for
from tidegrid.render.renderer import AnyCamera
from tidegrid.storage.folders import settings_file
from tidegrid.ui import Display, LayoutArea, Panel, Widget, label
from tidegrid.ui.checks import button_actions, checked_panel

Update = Callable[[float, Controls], object]
HudMaker = Callable[[], str | Panel | Widget | Sequence[str | Panel | Widget | None] | None]

STEP_SECONDS = 1 / 60  # with no window


class SceneView(View):
    """The view of a ready-made scene, and the sounds that its program plays."""

    def __init__(self, scene: Scene, camera: AnyCamera, title: str, ambience: Sound | None) -> None:
        self._updater, self.title = _Unchanged(scene, camera), title
        self._loops = {"ambience": ambience.samples} if ambience else {}
        self.reduced_motion = False

    def scene(self, quality: Quality, reduced_motion: bool) -> SceneUpdater:
        self.reduced_motion = reduced_motion
        return self._updater

    def synthesiser(self) -> Callable[[], Sounds]:
        return self._sounds

    def listen(self) -> Mix:
        clips = [played.popleft() for _ in range(len(played))]
        return Mix(dict.fromkeys(self._loops, 1.0), clips=clips)

    def _sounds(self) -> Sounds:
        return Sounds(self._loops, {"volume preview": Sound.tone(660).samples})


class _Unchanged(NamedTuple):
    """A `SceneUpdater` that leaves the scene to its owner."""

    scene: Scene
    camera: AnyCamera

    def update(self, size: Size, interpolation: float, camera: Camera | None = None) -> Camera:
        return camera or self.camera.projection(size).camera


class SceneGame(Game, ScriptedGame):
    """A scene with input, a HUD and sound, to `run` in a window or to play with no display.

    `camera` is a `Camera`, a `FollowCamera`, or an `Orbit`, which the player steers. With None it
    is an `Orbit` that frames the scene.

    `update(seconds, controls)` is called before each frame, with the time since the last one and
    the `Controls`. `hud()` returns a string, a widget, a `Panel` such as `ui.label` makes, or a
    list of them.

    `actions` maps names to the `Action`s that the player can rebind. They join the usual ones:
    "up", "down", "left" and "right", on WASD, the arrows and the left stick, and "action" on Space,
    or with an `Orbit` its own. They take their keys from those, and None removes one. `ambience`
    is a `Sound` that loops. `title` names the window and the settings file.
    """

    view: SceneView

    def __init__(
        self,
        scene: Scene,
        camera: AnyCamera | None = None,
        update: Update | None = None,
        hud: HudMaker | None = None,
        actions: OwnActions | None = None,
        title: str = "Scene",
        ambience: Sound | None = None,
    ) -> None:
        camera = camera_for(scene, camera)
        super().__init__(SceneView(scene, camera, title, ambience))
        self._scene, self._camera, self._update, self._hud = scene, camera, update, hud
        self._orbit_input = OrbitInput(camera, free=True) if isinstance(camera, Orbit) else None
        usual = ORBIT_ACTIONS if self._orbit_input else USUAL_ACTIONS
        self.actions = merged_actions(usual, actions or {})
        self._button_actions: set[str] = set()  # all that the HUD has shown
        self._passed_names: set[object] = {"zoom_in", "zoom_out"}  # `Controls.zoom` reads these
        self._held: set[str] = set()  # at the end of the last `play`
        self._close_window: Callable[[], None] | None = None
        name = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:40]
        self.name = "scene" if name in ("", settings_file().stem) else name
        self._offscreen, self._has_advanced = OffscreenRenderer(self), False

    @property
    def has_quit(self) -> bool:
        """Whether `update` has called `controls.quit()`. If so, `play` does nothing."""
        return self._has_quit

    def advance(self, seconds: float, controls: Controls) -> None:
        """Runs one frame: moves the scene's time and the camera, and calls `update`."""
        self._has_advanced = True
        if self._orbit_input:
            self._orbit_input.steer(seconds, controls)
        if not self.view.reduced_motion:
            self._scene.time += seconds
        if self._update:
            with checking_names(controls, self._check_name):
                self._update(seconds, controls)
        if controls.wants_to_quit:
            self._has_quit = True
            if self._close_window:
                self._close_window()
        if isinstance(self._camera, FollowCamera):
            self._camera.advance(seconds)

    def _check_name(self, name: object) -> None:
        """With a HUD it can only warn, since the name may be that of a button yet to be shown."""
        if name in self.actions or name in self._button_actions or name in self._passed_names:
            return
        if not self._hud:
            raise ValueError(self._no_such_action(name))
        self._passed_names.add(name)
        if suggestion(name, [*self.actions, *USUAL_ACTIONS]):
            warnings.warn(self._no_such_action(name), stacklevel=3)

    def _no_such_action(self, name: object) -> str:
        known = [*self.actions, *sorted(self._button_actions - self.actions.keys())]
        return (
            f"There is no action {name!r}.{suggestion(name, known)} There are: {', '.join(known)}"
        )

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        return self._hud_panels()

    def _hud_panels(self) -> list[Panel]:
        """Strings are the lines of one panel. It and any bare widgets go at the top left."""
        given = self._hud() if self._hud else ()
        parts = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
        if wrong := [each for each in parts if not isinstance(each, str | Panel | Widget | None)]:
            raise TypeError(f"hud must return strings, widgets or Panels, not {wrong[0]!r}")
        text = "\n".join(each for each in parts if isinstance(each, str))
        panels = [
            checked_panel(each if isinstance(each, Panel) else Panel("top left", (0, 0), each))
            for each in parts
            if isinstance(each, Panel | Widget)
        ]
        for panel in panels:
            self._button_actions.update(button_actions(panel.content))
        return [label(text), *panels] if text else panels

    def play(self, seconds: float, *held: str) -> None:
        """Lets `seconds` pass with no window, in frames of 1/60 s at most.

        The actions named in `held`, which may be buttons', are down throughout. Each is tapped in
        the first frame, unless the last call held it too. `play(0)` lets go of all.
        """
        count = math.ceil(finite_number("seconds", seconds, 0) / STEP_SECONDS - 1e-6)
        if unknown := set(held) - self.actions.keys() - self._button_actions:
            self._hud_panels()
            if unknown := unknown - self._button_actions:
                raise ValueError(self._no_such_action(min(unknown)))
        controls = Controls(self.actions)
        controls.press_pointer("program", dict.fromkeys(held, 0j))
        controls.tapped -= self._held
        self._held = set(held) if count else self._held.intersection(held)
        for _ in range(count):
            if self._has_quit:
                break
            self.advance(seconds / count, controls)
            controls.end_frame()

    def render(
        self,
        size: Size = (1280, 720),
        quality: str = "auto",
        *,
        hud: bool = True,
        camera: AnyCamera | None = None,
    ) -> Image.Image:
        """Draws one frame as a Pillow image, with no display. A `camera` replaces the game's."""
        size = checked_size(size)
        if camera is not None:
            camera = camera_for(self._scene, camera).projection(size).camera
        return self._offscreen.picture(Display(size), quality, False, hud=bool(hud), camera=camera)

    def _play(self, seconds: float) -> None:
        self.play(seconds)

    def _frame(self, size: Size, quality: str, options: dict[str, Any]) -> Image.Image:
        if not self._has_advanced:  # or a video would open on what `update` has yet to place
            self.advance(0.0, Controls(self.actions))
        return super()._frame(size, quality, options)

    def run(self, size: Size | None = None) -> None:
        """Opens a window, and returns when it is closed. With no `size`, it fits the desktop.

        An exception in `update` or `hud` closes the window, and reaches the caller as it is.
        """
        from tidegrid.app.loop import MainLoop, Options  # so that `render` does not load SDL
        from tidegrid.app.screens import Screen
        from tidegrid.app.settings.store import SettingsStore

        path = settings_file().with_name(f"{self.name}.toml")
        store = SettingsStore(path, {self.name: self.actions})
        options = Options(None if size is None else checked_size(size), logs_crashes=False)
        played.clear()
        loop = MainLoop(Screen(self), store, options)
        self._has_quit, self._close_window = False, loop.session.quit
        try:
            loop.run()
        finally:
            self._close_window = None


def run(
    scene: Scene,
    camera: AnyCamera | None = None,
    size: Size | None = None,
    *,
    update: Update | None = None,
    hud: HudMaker | None = None,
    actions: OwnActions | None = None,
    title: str = "Scene",
    ambience: Sound | None = None,
) -> None:
    """Shows a scene in a window with the usual menu, and returns when it is closed.

    With no `size` in pixels, the window fits the desktop. The rest is as for `SceneGame`.
    """
    SceneGame(scene, camera, update, hud, actions, title, ambience).run(size)
