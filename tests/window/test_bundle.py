"""The download, built and unpacked as a player has it. It is built once, for one long test."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from bundle.__main__ import build
from tests.window.conftest import PATIENCE_SECONDS, until
from tidegrid import Voyage


@pytest.mark.timeout(400)
def test_the_download_works_with_no_python(display, tmp_path):
    archive = build(tmp_path)
    assert archive.stat().st_size < 60e6
    subprocess.run(["unzip", "-q", archive, "-d", home := tmp_path / "мои игры"], check=True)
    folder = home / "Tidegrid"
    licences = " ".join(path.name.lower() for path in (folder / "licences").iterdir())
    assert all(name in licences for name in ("python", "numpy", "sdl2-dll", "noise", "font"))
    assert not [*folder.rglob("libstdc++*"), *folder.rglob("lib*GL.so*")]
    bare = os.environ | {"PATH": str(home), "DISPLAY": display}

    def run(*args, orders=""):
        command = [folder / "tidegrid", *args]
        return subprocess.check_output(command, env=bare, cwd=home, input=orders, text=True)

    run("shot", "a.png", "--window", "320x180", "--quality", "fast")
    assert Image.open(home / "a.png").tobytes() == Voyage().render((320, 180), "fast").tobytes()
    for game in ("sail", "reef", "aeolus"):
        replies = run(game, "--control", "--window", "320x180", orders='{"op": "quit"}\n')
        assert json.loads(replies)["ok"]
    batch = run("reef", "balance", "--preset", "monsters", "--seeds", "2", "--jobs", "2", "--json")
    assert json.loads(batch)["battles"] == 2
    assert "(download)" in run("doctor")

    subprocess.run(folder / "add-to-menu.sh", check=True)
    (entry,) = Path(os.environ["XDG_DATA_HOME"]).rglob("tidegrid.desktop")
    listed = dict(line.split("=") for line in entry.read_text("utf-8").splitlines()[1:])
    assert listed["Exec"] == f'"{folder}/tidegrid"' and Image.open(listed["Icon"]).width == 256

    assert b"needs OpenGL 3.3" in message_box(folder, bare | {"MESA_GL_VERSION_OVERRIDE": "2.1"})
    next(folder.rglob("libSDL2_mixer*")).unlink()
    assert b"could not start" in message_box(folder, bare)


def message_box(folder, environment):
    """Double-clicks the program, dismisses its box, and gives what it also printed."""
    x11 = os.environ | {"DISPLAY": environment["DISPLAY"]}
    with subprocess.Popen(folder / "tidegrid", env=environment, stderr=subprocess.PIPE) as clicked:
        try:
            search = ["xdotool", "getactivewindow", "getwindowname"]
            until(
                lambda: subprocess.run(search, env=x11, capture_output=True).stdout == b"Tidegrid\n"
            )
            assert clicked.poll() is None  # the message box waits to be read

            def dismissed():
                subprocess.run(["xdotool", "key", "Return"], env=x11, check=True)
                return clicked.poll() is not None

            until(dismissed)
            assert clicked.wait(PATIENCE_SECONDS) == 1
            return clicked.stderr.read()
        finally:
            clicked.kill()
