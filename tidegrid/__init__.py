"""Tidegrid: a pixel-art sailing game, and the small OpenGL engine under it."""

from typing import TYPE_CHECKING

from tidegrid.core.errors import TidegridError

if TYPE_CHECKING:
    from tidegrid.games.sail.voyage import Voyage

__all__ = ["TidegridError", "Voyage"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that importing a simulation does not load the renderer.
    if name == "Voyage":
        from tidegrid.games.sail.voyage import Voyage

        return Voyage
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
