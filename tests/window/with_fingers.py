"""Runs `tidegrid` and pushes a finger event for each line on a descriptor: X cannot fake touch."""

import os
import sys
import threading

from tidegrid.cli import main
from tidegrid.shell.sdl import sdl2


def push_fingers(lines):
    for line in lines:
        kind, finger, x, y = line.split()
        event = sdl2.SDL_Event()
        event.type = getattr(sdl2, f"SDL_FINGER{kind}")
        event.tfinger.touchId, event.tfinger.fingerId = 99, int(finger)
        event.tfinger.x, event.tfinger.y = float(x), float(y)
        sdl2.SDL_PushEvent(event)


threading.Thread(target=push_fingers, args=(os.fdopen(int(sys.argv[1])),), daemon=True).start()
main(sys.argv[2:])
