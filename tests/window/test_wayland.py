"""A real compositor which, like GNOME's, draws no title bars."""

import json
import os
import subprocess
import sys

import pytest

from tests.window.conftest import PATIENCE_SECONDS, until
from tidegrid.app.desktop import wayland

LOCALE_AS_ON_TURKISH_WINDOWS = """
import locale, sys
from tidegrid.cli import main

def setlocale(category, name=None, real=locale.setlocale):
    if name not in (None, "C"):
        raise locale.Error("unsupported locale setting")
    return real(category, name) if name else "Turkish_Türkiye.1254"

locale.setlocale = setlocale
main(sys.argv[1:])
"""


@pytest.fixture
def compositor(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("run")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    screen = ["--width=1024", "--height=600", "--scale=2"]
    command = ["weston", "--backend=headless-backend.so", "--socket=w", "--no-config", *screen]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            until((folder / "w").exists)
            monkeypatch.setenv("WAYLAND_DISPLAY", "w")
            yield
        finally:
            server.terminate()


def run(*args, orders="", **environment):
    return subprocess.run(
        [sys.executable, *args],
        env=os.environ | environment,
        input=orders,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
        check=True,
    )


def test_the_window_is_native_sharp_and_decorated_though_x11_is_on_offer(compositor, display):
    orders = '{"op": "hud"}\n{"op": "quit"}\n'
    args = ("-c", LOCALE_AS_ON_TURKISH_WINDOWS, "--window", "320x240", "--control")
    result = run(*args, orders=orders, DISPLAY=display, WAYLAND_DEBUG="client")
    assert json.loads(result.stdout.splitlines()[0])["result"]["size"] == [640, 480]
    assert 'set_app_id("tidegrid")' in result.stderr
    assert ".get_subsurface(" in result.stderr  # libdecor's title bar


def test_where_nothing_would_draw_a_title_bar_it_keeps_to_x11(compositor, display, tmp_path):
    report = run("-m", "tidegrid", "doctor", DISPLAY=display, LIBDECOR_PLUGIN_DIR=str(tmp_path))
    assert "Video driver: x11" in report.stdout
    assert "OpenGL in a window: llvmpipe" in report.stdout


def test_the_compositors_own_title_bars_are_enough(compositor, tmp_path, monkeypatch):
    monkeypatch.setenv("LIBDECOR_PLUGIN_DIR", str(tmp_path))
    assert not wayland.has_title_bars()
    monkeypatch.setattr(wayland, "SERVER_SIDE_DECORATION", b"xdg_wm_base")  # one that it offers
    assert wayland.has_title_bars()
    monkeypatch.setenv("WAYLAND_DISPLAY", "gone")
    assert not wayland.has_title_bars()
