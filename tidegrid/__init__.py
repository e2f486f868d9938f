"""Tidegrid: an OpenGL renderer, and three games on it.

The public names load on first use, so that importing a simulation does not load the renderer.
`__init__.pyi` lists them.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
