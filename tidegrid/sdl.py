"""Imports SDL without its notice about where the library came from."""

import warnings

with warnings.catch_warnings():
    warnings.simplefilter("ignore", UserWarning)
    import sdl2
    from moderngl_window.context.sdl2.window import Window as SdlWindow
    from sdl2 import sdlmixer

__all__ = ["SdlWindow", "as_text", "sdl2", "sdlmixer"]


def as_text(string: bytes | None) -> str:
    """A string that SDL returned, which may be null."""
    return (string or b"").decode(errors="replace")
