import os
import signal

import pytest
from hypothesis import settings

from bench.homes import home_in

# Goldens need a known rasteriser, and nothing may lean on more than OpenGL 3.3.
os.environ.update(
    LIBGL_ALWAYS_SOFTWARE="1", MESA_GL_VERSION_OVERRIDE="3.3", MESA_GLSL_VERSION_OVERRIDE="330"
)
# NVIDIA's driver ignores those, so Mesa is asked for by name.
os.environ.setdefault(
    "__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json"
)
os.environ.setdefault("__GLX_VENDOR_LIBRARY_NAME", "mesa")
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.pop("DISPLAY", None)
os.environ.pop("WAYLAND_DISPLAY", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="rewrite the golden images")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may meet a real player's files, or another test's."""
    folder = tmp_path_factory.mktemp("home")
    for name, path in home_in(folder).items():
        monkeypatch.setenv(name, path)
    return folder


@pytest.fixture(autouse=True)
def usual_signals():
    """Commands that run inside this process set handlers of their own."""
    numbers = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
    handlers = {number: signal.getsignal(number) for number in numbers}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture
def voyage():
    from tidegrid import Voyage

    return Voyage()
