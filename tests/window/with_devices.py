"""Runs `tidegrid` with the fingers, gamepads and faults that X cannot fake, as a pipe orders."""

import os
import sys
import threading
import time

from tidegrid.app.desktop.window import Window
from tidegrid.app.session import Session
from tidegrid.cli import main
from tidegrid.sdl import sdl2

TRIGGERS = (sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT, sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT)


class Devices:
    def finger(self, kind, finger, x, y):
        event = sdl2.SDL_Event()
        event.type = getattr(sdl2, f"SDL_FINGER{kind}")
        event.tfinger.touchId, event.tfinger.fingerId = 99, int(finger)
        event.tfinger.x, event.tfinger.y = float(x), float(y)
        sdl2.SDL_PushEvent(event)

    def plug(self):
        self.index = sdl2.SDL_JoystickAttachVirtual(sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
        self.pad = sdl2.SDL_JoystickOpen(self.index)
        for trigger in TRIGGERS:
            sdl2.SDL_JoystickSetVirtualAxis(self.pad, trigger, -32768)

    def unplug(self):
        sdl2.SDL_JoystickDetachVirtual(self.index)

    def button(self, name, state):
        button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        sdl2.SDL_JoystickSetVirtualButton(self.pad, button, int(state))

    def axis(self, name, value):
        axis = sdl2.SDL_GameControllerGetAxisFromString(name.encode())
        fraction = float(value) * 2 - 1 if axis in TRIGGERS else float(value)
        sdl2.SDL_JoystickSetVirtualAxis(self.pad, axis, round(fraction * 32767))

    def crash(self):
        def fail(*args):
            raise ZeroDivisionError("in a frame")

        Window.flip = fail

    def obey(self, orders, done):
        for order in orders:
            verb, *args = order.split()
            getattr(self, verb)(*args)
            os.write(done, b".")


def seldom(draw, seconds):
    due = 0.0

    def maybe(*args):
        nonlocal due
        if time.monotonic() >= due:
            draw(*args)
            due = time.monotonic() + seconds

    return maybe


if seconds := float(os.environ.get("SECONDS_BETWEEN_DRAWS", 0)):
    Session.draw = seldom(Session.draw, seconds)
orders, done = os.fdopen(int(sys.argv[1])), int(sys.argv[2])
threading.Thread(target=Devices().obey, args=(orders, done), daemon=True).start()
main(sys.argv[3:])
