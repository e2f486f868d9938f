"""Seeded random input for a real window. It goes into SDL's queue, and takes the usual way on."""

import random
from collections.abc import Iterator
from typing import Any

from tidegrid.app.loop import MainLoop
from tidegrid.input.names import scancodes
from tidegrid.sdl import sdl2

SIZES = ((1280, 720), (640, 360), (360, 640), (390, 844), (1024, 640), (64, 64))
OTHER_KEYS = ("Escape", "Return", "Backspace", "Up", "Down", "Left", "Right", "F3", "F11", "F12")
TEXTS = ("a", "Q", "7", " ", "é", "海", "../", "-")
Act = Iterator[None]  # it yields for each frame that it lasts


def push(kind: int, part: str, **fields: Any) -> None:
    event = sdl2.SDL_Event()
    for name, value in fields.items():
        setattr(getattr(event, part), name, value)
    event.type = kind
    sdl2.SDL_PushEvent(event)


class Monkey:
    def __init__(self, loop: MainLoop, seed: str) -> None:
        self._window, self._session, self._random = loop.window, loop.session, random.Random(seed)
        self._acts: list[Act] = []
        self.count = 0

    def stir(self) -> None:
        """Before each frame. Up to three acts overlap."""
        weights = {
            **{self._key: 30, self._press_button: 16, self._click: 16, self._drag: 8},
            **{self._fingers: 8, self._wheel: 4, self._type: 2, self._leave_menu: 8},
            **{self._resize: 0.7, self._look_away: 0.7},
        }
        if len(self._acts) < 3 and self._random.random() < 0.6:
            self._acts.append(self._random.choices([*weights], [*weights.values()])[0]())
            self.count += 1
        self._acts = [act for act in self._acts if next(act, "over") != "over"]

    def _wait(self, most: int) -> Act:
        yield from [None] * self._random.randrange(most)

    def _anywhere(self) -> complex:
        width, height = self._window.size
        return complex(self._random.uniform(-5, width + 5), self._random.uniform(-5, height + 5))

    def _key(self, name: str = "") -> Act:
        bound = self._session.controls.legend.bindings["keys"].values()
        names = [name] if name else [*OTHER_KEYS[:7], *(key for keys in bound for key in keys)] * 8
        chosen = self._random.choice(names if name else [*names, *OTHER_KEYS[7:]])
        push(sdl2.SDL_KEYDOWN, "key", keysym=(key := sdl2.SDL_Keysym(scancodes()[chosen])))
        yield from self._wait(1 if name else self._random.choice((2, 2, 30)))
        push(sdl2.SDL_KEYUP, "key", keysym=key)

    def _leave_menu(self) -> Act:
        if self._session.menu.places:
            yield from self._key("Escape")

    def _stroke(self, button: int, path: list[complex]) -> Act:
        def mouse(kind: int, at: complex) -> None:
            x, y = int(at.real), int(at.imag)
            push(sdl2.SDL_MOUSEMOTION, "motion", x=x, y=y)
            if kind:
                push(kind, "button", button=button, x=x, y=y)

        mouse(sdl2.SDL_MOUSEBUTTONDOWN, path[0])
        for at in path[1:]:
            yield
            mouse(0, at)
        mouse(sdl2.SDL_MOUSEBUTTONUP, path[-1])

    def _press_button(self) -> Act:
        panels = self._session.hud.describe()["panels"]
        if rects := [button["rect"] for panel in panels for button in panel["buttons"]]:
            x, y, width, height = self._random.choice(rects)
            at = complex(x + width / 2, y + height / 2) / self._window.pixel_ratio
            yield from self._stroke(sdl2.SDL_BUTTON_LEFT, [at])

    def _click(self) -> Act:
        yield from self._stroke(self._random.choice((1, 1, 3)), [self._anywhere()])

    def _drag(self) -> Act:
        start, end = self._anywhere(), self._anywhere()
        path = [start + (end - start) * n / 20 for n in range(self._random.randrange(2, 20))]
        yield from self._stroke(self._random.randint(1, 3), path)

    def _fingers(self) -> Act:
        uniform = self._random.uniform
        places = [complex(uniform(0, 1), uniform(0, 1)) for _ in range(self._random.randint(1, 4))]

        def touch(kind: int) -> None:
            for finger, at in enumerate(places):
                push(kind, "tfinger", touchId=99, fingerId=finger, x=at.real, y=at.imag)

        touch(sdl2.SDL_FINGERDOWN)
        for _ in self._wait(12):
            yield
            places[:] = [at + complex(uniform(-1, 1), uniform(-1, 1)) / 30 for at in places]
            touch(sdl2.SDL_FINGERMOTION)
        touch(sdl2.SDL_FINGERUP)

    def _wheel(self) -> Act:
        push(sdl2.SDL_MOUSEWHEEL, "wheel", preciseY=self._random.uniform(-4, 4))
        yield

    def _type(self) -> Act:
        push(sdl2.SDL_TEXTINPUT, "text", text=self._random.choice(TEXTS).encode())
        yield

    def _resize(self) -> Act:
        any_size = self._random.randrange(64, 1280), self._random.randrange(64, 900)
        self._window.size = self._random.choice((*SIZES, any_size, any_size))
        yield

    def _look_away(self) -> Act:
        push(sdl2.SDL_WINDOWEVENT, "window", event=sdl2.SDL_WINDOWEVENT_FOCUS_LOST)
        yield from self._wait(6)
        push(sdl2.SDL_WINDOWEVENT, "window", event=sdl2.SDL_WINDOWEVENT_FOCUS_GAINED)
