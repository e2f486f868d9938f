"""A real X server, a real window manager, and the real game in a window on them."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

resource = pytest.importorskip("resource", reason="these tests need X11 and its tools")

PATIENCE_SECONDS = 30


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.03)
    return result


class Player:
    """Sits at one running game."""

    until = staticmethod(until)

    def __init__(self, display, args):
        self.display, self.environment = display, os.environ | {"DISPLAY": display}
        (orders, order_writer), (self._done, done) = os.pipe(), os.pipe()
        self._orders = os.fdopen(order_writer, "w", buffering=1)
        launcher = Path(__file__).with_name("with_devices.py")
        self.process = subprocess.Popen(
            list(map(str, [sys.executable, launcher, orders, done, *args, "--control"])),
            env=self.environment,
            pass_fds=[orders, done],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        os.close(orders)
        os.close(done)

    def sit_down(self):
        self.ask("get")
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid)
        self.activate()

    def activate(self):
        """While no window is active, xdotool's --sync gives up at once, and keys go astray."""
        self.xdotool("windowactivate", self.window)
        until(lambda: self.xdotool("getwindowfocus", "-f") == self.window)

    def limit(self, kind, most):
        resource.prlimit(self.process.pid, kind, (most, resource.RLIM_INFINITY))

    def close_window(self):
        self.keys("x")  # X's first fake key changes the keymap, and Openbox is deaf meanwhile
        self.xdotool("key", "alt+F4")

    def run(self, *command):
        result = subprocess.run(
            list(map(str, command)),
            env=self.environment,
            capture_output=True,
            text=True,
            check=True,
            timeout=PATIENCE_SECONDS,
        )
        return result.stdout.strip()

    def xdotool(self, *args):
        return self.run("xdotool", *args)

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline() or pytest.fail(self.process.stderr.read()))

    def ask(self, op, **fields):
        reply = self.send(json.dumps({"op": op, **fields}))
        assert reply["ok"], reply
        return reply["result"]

    def __getitem__(self, key):
        return self.ask("get")[key]

    def panels(self):
        return {panel["name"]: panel for panel in self.ask("hud")["panels"]}

    def button(self, label):
        def rects():
            buttons = [button for panel in self.panels().values() for button in panel["buttons"]]
            return [button["rect"] for button in buttons if button["label"] == label]

        x, y, width, height = until(rects)[0]
        return x + width // 2, y + height // 2

    def finger(self, kind, finger, x=0, y=0):
        width, height = self.ask("hud")["size"]
        self.device("finger", kind, finger, x / width, y / height)

    def device(self, *order):
        print(*order, file=self._orders)
        os.read(self._done, 1)
        self.settle()

    def crash(self):
        """Gives what it printed."""
        print("crash", file=self._orders)
        assert self.process.wait(PATIENCE_SECONDS) == 1
        return self.process.stderr.read()

    def settle(self):
        """Each reply follows a frame, so by the last one the game has read its events."""
        for _ in range(3):
            self.ask("get")

    def keys(self, *keys):
        self.xdotool("key", *keys)
        self.settle()

    def read_prompt(self):
        """Waits until a prompt that has just appeared takes input. Says whether there was one."""
        guarded = "guarded" in self.ask("hud")
        until(lambda: not guarded or "guarded" not in self.ask("hud"))
        return guarded

    def click(self, *labels):
        for label in labels:
            x, y = self.button(label)
            if self.read_prompt():  # it takes no click from a mouse that has not moved
                self.xdotool("mousemove", "--window", self.window, x - 12, y)
            self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)
            self.settle()

    def tap(self, *labels):
        for label in labels:
            place = self.button(label)
            self.read_prompt()
            self.finger("DOWN", 0, *place)
            self.finger("UP", 0, *place)

    @contextmanager
    def dragging(self, start, end, touch):
        """Holds the mouse or a finger down at the end of a drag."""
        if touch:
            self.finger("DOWN", 0, *start)
            self.finger("MOTION", 0, *end)
            yield
            self.finger("UP", 0, *end)
        else:
            to = "mousemove", "--window", self.window
            self.xdotool(*to, *start, "mousedown", 1, *to, *end)
            self.settle()
            yield
            self.xdotool("mouseup", 1)
            self.settle()

    def press(self, *buttons):
        for button in buttons:
            self.device("button", button, 1)
            self.device("button", button, 0)

    def words(self, panel):
        return " ".join(self.panels().get(panel, {"text": []})["text"])

    def quit(self):
        self.ask("quit")
        assert self.process.wait(PATIENCE_SECONDS) == 0

    def complaints(self):
        """Ends the game, and gives what it printed."""
        self.process.kill()
        return self.process.stderr.read()

    def rect(self):
        """The window's content on the screen. xdotool's own figure counts the title bar twice."""
        self.xdotool("mousemove", "--window", self.window, 0, 0)
        at = dict(part.split(":") for part in self.xdotool("getmouselocation").split())
        return int(at["x"]), int(at["y"]), *self.ask("hud")["size"]

    def screen(self):
        """What the X server really shows in the window."""
        x, y, width, height = self.rect()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)

    def leave(self):
        self.process.kill()
        self._orders.close()
        os.close(self._done)
        with self.process:
            return self.process.stderr.read()


@pytest.fixture
def few_draws(monkeypatch):
    """For tests that never look at the screen: most frames skip drawing, which is slow."""
    monkeypatch.setenv("SECONDS_BETWEEN_DRAWS", "0.2")


@pytest.fixture
def screen_size():
    return "1280x1000"


@pytest.fixture
def display(screen_size):
    """New for each test, so that no held key or layout carries over."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{screen_size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        name = f":{server.stdout.readline().strip()}"
        environment = os.environ | {"DISPLAY": name}
        with subprocess.Popen(["openbox"], env=environment, stderr=subprocess.DEVNULL) as manager:
            probe = ["xdotool", "get_num_desktops"]
            until(
                lambda: subprocess.run(probe, env=environment, capture_output=True).returncode == 0
            )
            yield name
            manager.kill()
        server.terminate()


@pytest.fixture
def play(display):
    players = []

    def start(*args, command=(), memory=None, window=("--window", "640x360")):
        players.append(Player(display, [*command, *window, *args]))
        if memory:
            players[-1].limit(resource.RLIMIT_AS, memory)
        players[-1].sit_down()
        return players[-1]

    yield start
    assert not "".join(player.leave() for player in players)
