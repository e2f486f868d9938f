"""Imports SDL without its notice about where the library came from."""

import warnings

with warnings.catch_warnings():
    warnings.simplefilter("ignore", UserWarning)
    import sdl2
    from moderngl_window.context.sdl2.window import Window as SdlWindow
    from sdl2 import sdlmixer

__all__ = ["SdlWindow", "sdl2", "sdlmixer"]
