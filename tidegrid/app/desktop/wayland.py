"""Whether a native Wayland window would have a title bar."""

import os
import socket
import struct
from contextlib import suppress
from pathlib import Path

DISPLAY, REGISTRY, CALLBACK = 1, 2, 3  # object ids; the protocol fixes the first
GET_REGISTRY, SYNC = 1, 0  # the display's requests
HEADER = struct.Struct("=II")  # an object, then the message's size and opcode
SERVER_SIDE_DECORATION = b"zxdg_decoration_manager_v1"
TIMEOUT_SECONDS = 2


def has_title_bars() -> bool:
    """Whether there is a compositor, and either it or libdecor draws them. GNOME's does not."""
    if name := os.environ.get("WAYLAND_DISPLAY"):
        with suppress(OSError, struct.error):
            offered = _globals(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))
            return SERVER_SIDE_DECORATION in offered or _has_libdecor_plugin()
    return False


def _globals(path: Path) -> bytes:
    """The registry's announcements, as sent. SDL does not tell what the compositor offers."""
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.settimeout(TIMEOUT_SECONDS)
        compositor.connect(str(path))
        for request, new_id in ((GET_REGISTRY, REGISTRY), (SYNC, CALLBACK)):
            compositor.sendall(struct.pack("=III", DISPLAY, 12 << 16 | request, new_id))
        with compositor.makefile("rb") as events:
            announced = b""
            while (header := HEADER.unpack(events.read(HEADER.size)))[0] == REGISTRY:
                announced += events.read((header[1] >> 16) - HEADER.size)
            return announced


def _has_libdecor_plugin() -> bool:
    """Without one, libdecor loads and draws nothing."""
    if chosen := os.environ.get("LIBDECOR_PLUGIN_DIR"):
        folders = list(map(Path, chosen.split(":")))
    else:
        patterns = ("lib*/libdecor/plugins-1", "lib/*-linux-*/libdecor/plugins-1")
        folders = [folder for pattern in patterns for folder in Path("/usr").glob(pattern)]
    return any(any(folder.glob("*.so")) for folder in folders)
