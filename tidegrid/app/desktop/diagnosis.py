"""What this machine offers the games. Each check gives one line, or raises TidegridError."""

from collections.abc import Callable, Iterable
from importlib.metadata import version

import moderngl

from tidegrid.app.desktop.video import monitors, start_video, video_driver
from tidegrid.app.desktop.window import Window
from tidegrid.app.export.video import find_ffmpeg
from tidegrid.audio.mixer import Mixer
from tidegrid.core.errors import TidegridError
from tidegrid.render.gl.software import is_software
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.sdl import as_text, sdl2

LIBRARIES = ("moderngl", "glcontext", "moderngl-window", "pysdl2", "numpy", "pillow")


def _libraries() -> str:
    sdl2.SDL_GetVersion(sdl := sdl2.SDL_version())
    versions = (f"{name} {version(name)}" for name in LIBRARIES)
    return ", ".join([f"SDL {sdl.major}.{sdl.minor}.{sdl.patch}", *versions])


def _video() -> str:
    start_video()
    screens = (
        f"{bounds.width}x{bounds.height} ({usable.width}x{usable.height} usable)"
        for bounds, usable in monitors()
    )
    return f"{video_driver()}; screens of {_listed(screens)}"


def _window() -> str:
    try:
        start_video()
    except TidegridError:
        return "not tried, with no display"
    window = Window((64, 64))
    try:
        return f"{_opengl(window.ctx)}; {window.refresh_rate()} Hz"
    finally:
        window.destroy()


def _headless() -> str:
    with headless_gpu() as gpu:
        return _opengl(gpu.context)


def _opengl(context: moderngl.Context) -> str:
    info = context.info
    kind = "software" if is_software(info["GL_RENDERER"]) else "hardware"
    return f"{info['GL_RENDERER']} ({kind}), by {info['GL_VENDOR']}; OpenGL {info['GL_VERSION']}"


def _audio() -> str:
    mixer = Mixer()
    if not mixer.playing:
        return f"none, so the games are silent ({as_text(sdl2.SDL_GetError())})"
    outputs = range(sdl2.SDL_GetNumAudioDevices(0))
    names = _listed(as_text(sdl2.SDL_GetAudioDeviceName(index, 0)) for index in outputs)
    driver = as_text(sdl2.SDL_GetCurrentAudioDriver())
    mixer.close()
    return f"{driver}; outputs: {names}"


def _gamepads() -> str:
    sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
    return _listed(
        as_text(sdl2.SDL_JoystickNameForIndex(index))
        + ("" if sdl2.SDL_IsGameController(index) else " (not used: its layout is unknown)")
        for index in range(sdl2.SDL_NumJoysticks())
    )


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"


CHECKS: dict[str, Callable[[], str]] = {
    "Libraries": _libraries,
    "Video driver": _video,
    "OpenGL in a window": _window,
    "OpenGL with no window": _headless,
    "Audio": _audio,
    "Gamepads": _gamepads,
    "ffmpeg": find_ffmpeg,
}
