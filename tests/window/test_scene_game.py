"""A user's own scene in a real window."""

import os
import subprocess
import sys

from PIL import ImageGrab

from tests.window.conftest import PATIENCE_SECONDS, until

PROGRAM = """
import tidegrid as tg

scene = tg.Scene()
scene.add(tg.Instances(tg.Mesh.box((50, 1, 50), "red"), [(0, 0, 0)]))

def update(seconds, controls):
    if "fail" in controls.tapped:
        raise KeyError("my own mistake")

actions = {"fail": tg.Action("Fail", ("F",))}
try:
    tg.run(scene, tg.Camera((0, 9, 1)), (320, 240), update=update, actions=actions)
except KeyError as error:
    print(error)
"""


def test_it_draws_takes_its_keys_and_passes_on_an_exception(display, home):
    environment = os.environ | {"DISPLAY": display}

    def xdotool(*args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(
            command, env=environment, capture_output=True, text=True
        ).stdout.strip()

    def is_red():
        place = dict(
            line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split()
        )
        pixel = int(place["X"]) + 160, int(place["Y"]) + 120
        red, green, _ = ImageGrab.grab(xdisplay=display).getpixel(pixel)[:3]
        return red > 150 and green < 30

    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM], env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            window = until(lambda: xdotool("search", "--onlyvisible", "--pid", process.pid))
            xdotool("windowactivate", window)
            until(lambda: xdotool("getwindowfocus", "-f") == window and is_red())
            xdotool("key", "f")
            assert "my own mistake" in process.communicate(timeout=PATIENCE_SECONDS)[0]
        finally:
            process.kill()
    assert not list(home.rglob("*.log"))


def test_update_can_close_the_window(display, home):
    program = "from tidegrid import *; run(Scene(), size=(160, 120), update=lambda _, c: c.quit())"
    environment = os.environ | {"DISPLAY": display}
    command = [sys.executable, "-c", program]
    assert subprocess.run(command, env=environment, timeout=PATIENCE_SECONDS).returncode == 0
