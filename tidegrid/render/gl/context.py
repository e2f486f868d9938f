"""The GL context, its program cache and its render state."""

import sys
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

import moderngl

from tidegrid.core.errors import TidegridError
from tidegrid.render.gl.program import Program
from tidegrid.render.gl.software import is_software
from tidegrid.render.gl.source import Define, Source, any_edited

GL_VERSION = 330
GL_FAILURES = (moderngl.Error, MemoryError)  # what a driver's refusal is raised as
NO_GL_REMEDIES = {
    "win32": (
        "Install the newest graphics driver from Intel, AMD or NVIDIA. With no graphics card, as "
        "in a virtual machine, install the OpenGL Compatibility Pack from the Microsoft Store."
    ),
    "darwin": "It comes with macOS. Log in at the Mac itself: a virtual machine may not have it.",
    "linux": (
        "Install your graphics driver, or Mesa with its EGL and GL libraries. On Debian and "
        "Ubuntu: sudo apt-get install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0"
    ),
}
BLEND_FUNCTIONS = {
    "alpha": (moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA),  # premultiplied
    "add": (moderngl.ONE, moderngl.ONE),
    "multiply": (moderngl.DST_COLOR, moderngl.ZERO),
}

Depth = Literal["off", "test", "write"]  # "write" tests too
Blend = Literal["off", "alpha", "add", "multiply"]


def no_opengl(cause: object) -> TidegridError:
    """The error for a context that cannot be made, with the remedy for this system."""
    remedy = NO_GL_REMEDIES.get(sys.platform, "Install a graphics driver that has it.")
    return TidegridError(
        f"Tidegrid needs OpenGL 3.3, and cannot start it. {remedy}\nThe driver said: {cause}"
    )


class RenderState(NamedTuple):
    """Depth testing, blending and back-face culling."""

    depth: Depth = "off"
    blend: Blend = "off"
    cull: bool = True


class Gpu:
    """A GL context, with its programs and state. It sets the context's `gc_mode`."""

    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        # Dropped objects wait for `context.gc()`, which is called while the context is current.
        context.gc_mode = "context_gc"
        context.default_texture_unit = 0  # for uploads; samplers start at 1
        self.name: str = context.info["GL_RENDERER"]
        self.max_side: int = context.info["GL_MAX_RENDERBUFFER_SIZE"]
        self.programs: dict[Hashable, Program] = {}
        self._user_files: dict[Hashable, dict[Path, str]] = {}  # as each program read them
        self._by_text: WeakValueDictionary[Hashable, Program] = WeakValueDictionary()
        self._state: RenderState | None = None
        self._depth_is_masked, self._blend = False, "off"
        self._elsewhere = context.simple_framebuffer((1, 1)) if is_software(self.name) else None

    def program(
        self,
        vertex: str | Path,
        fragment: str | Path,
        defines: Mapping[str, Define] = {},
        includes: Mapping[str, str] = {},
    ) -> Program:
        """Compiles each variant once, and again if a user's file in it has been edited.

        Defines that a shader never names make no new variant.
        """
        key = vertex, fragment, repr(sorted(defines.items())), *includes.items()
        if key not in self.programs or any_edited(self._user_files[key]):
            stages = (
                Source(vertex, defines, includes),
                Source(fragment, {**defines, "FRAGMENT_SHADER": True}, includes),
            )
            texts = tuple(stage.text for stage in stages)
            if (program := self._by_text.get(texts)) is None:
                program = self._by_text[texts] = Program(self.context, str(fragment), *stages)
            self.programs[key] = program
            self._user_files[key] = stages[0].user_files | stages[1].user_files
        return self.programs[key]

    def use(self, framebuffer: moderngl.Framebuffer) -> None:
        """Binds a framebuffer to draw into. Call `set_state` before drawing."""
        self._mask_depth(False)  # or a later clear would leave the depth as it is
        framebuffer.use()
        self._framebuffer, self._state = framebuffer, None

    def set_state(self, state: RenderState) -> None:
        """Sets depth testing, blending and culling, if they differ."""
        if state != self._state:
            self._state, (depth, blend, cull) = state, state
            flags = moderngl.CULL_FACE if cull else moderngl.NOTHING
            if depth != "off":
                flags |= moderngl.DEPTH_TEST
                self._mask_depth(depth == "test")
            if blend != "off":
                flags |= moderngl.BLEND
                if blend != self._blend:
                    self.context.blend_func, self._blend = BLEND_FUNCTIONS[blend], blend
            self.context.enable_only(flags)

    def _mask_depth(self, masked: bool) -> None:
        if masked != self._depth_is_masked:
            self._framebuffer.depth_mask, self._depth_is_masked = not masked, masked

    @contextmanager
    def discarding(self) -> Iterator[None]:
        """Within it, draw calls change no pixel. The driver still compiles what they need."""
        self._framebuffer.scissor = (0, 0, 0, 0)
        try:
            yield
        finally:
            self._framebuffer.scissor = None  # type: ignore[assignment]

    def flush(self) -> None:
        """Has a software driver start to fill what is drawn so far, beside the next vertices.

        moderngl has no glFlush, but a change of framebuffer does the same.
        """
        if self._elsewhere:
            self._elsewhere.clear()
            self.use(self._framebuffer)

    def end_frame(self) -> None:
        """Leaves depth writable, so that the next clear works, and frees dropped objects."""
        self._mask_depth(False)
        self._blend = "off"  # other code may set its own before the next frame
        self.context.gc()

    def check_memory(self) -> None:
        """Raises MemoryError if the driver has run out."""
        if self.context.error == "GL_OUT_OF_MEMORY":
            raise MemoryError("the graphics driver is out of memory")

    def recover(self) -> None:
        """After a failure: frees what was half made, and clears GL's error."""
        self.context.gc()
        _ = self.context.error
