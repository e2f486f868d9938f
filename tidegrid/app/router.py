"""Input routing: each input goes to the menu, while it is open, or else to the game's controls."""

from collections.abc import Hashable
from typing import Protocol

from tidegrid.app.hud.notices import Notices
from tidegrid.app.hud.overlays import OPEN_MENU
from tidegrid.app.menu.menu import Command, Menu
from tidegrid.input.bindings import Device
from tidegrid.input.controls import MOUSE_BUTTONS, PRESSED, WORLD_ONLY_BUTTONS, Controls, Gesture
from tidegrid.input.dialog import DialogFocus
from tidegrid.input.guard import REFUSED, InputGuard
from tidegrid.input.names import bindable
from tidegrid.ui.hud import Hud

DIRECTIONS: tuple[Command, ...] = ("up", "down", "left", "right")
MENU_KEYS: dict[str, Command] = {
    **{direction.title(): direction for direction in DIRECTIONS},
    **{"Return": "accept", "Keypad Enter": "accept", "Tab": "down", "Escape": "back"},
}
MENU_LETTERS: dict[str, Command] = {  # except where they are typed
    **dict(zip("WSAD", DIRECTIONS, strict=True)),
    **{"Space": "accept", "Backspace": "back"},
}
MENU_BUTTONS: dict[str, Command] = {
    **{f"{part} {way}": way for part in ("D-pad", "Left stick") for way in DIRECTIONS},
    **{"A": "accept", "B": "back"},
}
DIALOG_ACTIONS: dict[str, Command] = {"confirm": "accept", "previous": "left", "next": "right"}
RELEASED = 0.35  # well under PRESSED, so that a trembling stick presses once
FIRST_REPEAT, REPEAT = 0.45, 0.14  # seconds


class Host(Protocol):
    """What the router needs from the application."""

    hud: Hud
    menu: Menu
    controls: Controls
    notices: Notices
    guard: InputGuard
    dialog: DialogFocus

    def escape(self) -> None: ...

    def pause(self) -> None: ...

    def hotkey(self, key: str) -> None: ...

    def use_device(self, device: Device, keep_touch: bool = False) -> None: ...


class Router:
    """The dispatcher of key, pointer and gamepad input to the menu, a dialog or the game."""

    def __init__(self, host: Host) -> None:
        self._host, self._menu, self._controls = host, host.menu, host.controls
        self._guard, self._dialog = host.guard, host.dialog
        self._prompt_at_press: dict[Hashable, int] = {}  # the guard's serial, for each pointer
        self._pressed_on: dict[Hashable, str] = {}  # the menu button under each pointer
        self._armed: dict[Hashable, set[str]] = {}  # actions that wait for each pointer to lift
        self._on_world: set[Hashable] = set()  # pointers that went down clear of the HUD
        self._pad_presses: set[tuple[int, str]] = set()
        self._repeating: tuple[int, str] | None = None
        self._repeat_in = self._wheel = 0.0
        self._last_menu_input = ""  # the key or gamepad button that last worked the menu

    def key_down(self, key: str, repeat: bool) -> None:
        if key in ("F3", "F11", "F12"):
            if not repeat:
                self._host.hotkey(key)
            return
        self._host.use_device("keys")
        if self._menu.places:
            self._menu_key(key, repeat)
        elif command := self._dialog_command_for("keys", key):
            if not repeat:
                self._dialog_command(command)
        elif key != "Escape":
            self._controls.set_input(key, "keys", key, 1.0, tap=not repeat)
        elif not repeat:
            self._host.escape()

    def key_up(self, key: str) -> None:
        self._controls.release(key)

    def typed(self, text: str) -> None:
        if (page := self._menu.page()) and page.typed:
            page.typed(text)

    def wheel(self, notches: float) -> None:
        if self._menu.places:
            rows, self._wheel = divmod(self._wheel - notches, 1)
            self._menu.scroll(int(rows))
        else:
            self._controls.wheel += notches

    def pointer_down(self, pointer: Hashable, x: float, y: float) -> None:
        hud, controls = self._host.hud, self._controls
        buttons = {} if pointer in WORLD_ONLY_BUTTONS else hud.actions_at(x, y)
        if pointer in MOUSE_BUTTONS:
            self._host.use_device("keys", keep_touch=True)
        else:
            controls.touch, controls.hover, controls.hovered = True, None, ""
        self._guard.track(complex(x, y) / hud.area.scale, is_motion=False)
        self._prompt_at_press[pointer] = self._guard.serial
        if not all(self._admits(pointer, action) for action in buttons):
            self._pressed_on.pop(pointer, None)
        elif self._menu.places:
            self._pressed_on[pointer] = next(iter(buttons), "")
            self.pointer_moved(pointer, x, y)
        elif OPEN_MENU in buttons:
            self._host.pause()
        else:
            self._armed[pointer] = waiting = buttons.keys() & hud.waits_for_release()
            controls.press_pointer(pointer, buttons)
            controls.tapped -= waiting
            self._on_world.discard(pointer)
            if not buttons and not hud.covers(x, y):
                self._on_world.add(pointer)
                controls.gesture(Gesture(pointer, "down", complex(x, y)))

    def _admits(self, pointer: Hashable, action: str) -> bool:
        admitted = self._guard.admits_pointer(action, is_mouse=pointer in MOUSE_BUTTONS)
        if not admitted and not self._guard.waiting:
            self._host.notices.news(REFUSED, "To choose that, move the mouse and click again.")
        return admitted

    def mouse_moved(self, x: float, y: float) -> None:
        self._guard.track(complex(x, y) / self._host.hud.area.scale, is_motion=True)
        self._controls.hover, self._controls.over_hud = complex(x, y), self._host.hud.covers(x, y)
        self._controls.hovered = next(iter(self._host.hud.actions_at(x, y)), "")
        for button in MOUSE_BUTTONS:
            self.pointer_moved(button, x, y)

    def mouse_left(self) -> None:
        self._controls.hover, self._controls.hovered = None, ""

    def pointer_moved(self, pointer: Hashable, x: float, y: float) -> None:
        if pointer in self._on_world and not self._menu.places:
            self._controls.gesture(Gesture(pointer, "move", complex(x, y)))
        elif pointer in WORLD_ONLY_BUTTONS:
            return
        elif self._menu.places:
            self._menu.hover(next(iter(self._host.hud.actions_at(x, y)), ""))
        elif self._controls.is_down(pointer):
            self._controls.move_pointer(pointer, self._host.hud.actions_at(x, y))

    def pointer_up(self, pointer: Hashable, x: float, y: float) -> None:
        if pointer in self._on_world and self._controls.is_down(pointer):
            self._controls.gesture(Gesture(pointer, "up", complex(x, y)))
        self._on_world.discard(pointer)
        under = set(self._host.hud.actions_at(x, y))
        if self._prompt_at_press.pop(pointer, None) != self._guard.serial:
            under -= self._guard.prompt.buttons.keys()  # newer than the press
        if (armed := self._armed.pop(pointer, None)) and self._controls.is_down(pointer):
            self._controls.tapped |= armed & under
        self._controls.release(pointer)
        action = self._pressed_on.pop(pointer, "")
        if self._menu.places and action in under:
            self._last_menu_input = ""
            self._menu.click(action)

    def pad_input(self, pad: int, name: str, strength: float) -> None:
        source = pad, name
        pressed = strength >= PRESSED and source not in self._pad_presses
        if pressed:
            self._pad_presses.add(source)
            self._host.use_device("gamepad")
        elif strength < RELEASED:
            self._pad_presses.discard(source)
        if pressed and (command := self._dialog_command_for("gamepad", name)):
            self._dialog_command(command)
        elif not self._menu.places or not strength:
            self._controls.set_input(source, "gamepad", name, strength, tap=pressed)
        if pressed and self._menu.places:
            self._menu_button(source)
        elif pressed and name == "Start":
            self._host.pause()

    def pad_plugged(self, pad: int, name: str, plugged: bool) -> None:
        self._host.notices.news("gamepad", f"{name} {'connected' if plugged else 'disconnected'}")
        if not plugged:
            for input_name in (*bindable("gamepad"), "Start"):
                self.pad_input(pad, input_name, 0.0)
            if self._controls.legend.device == "gamepad":
                self._host.pause()
                self._host.use_device("keys")

    def repeat(self, seconds: float) -> bool:
        """Auto-repeats a gamepad direction held in the menu. Returns whether it repeated."""
        self._repeat_in -= seconds
        if self._repeating not in self._pad_presses or self._repeat_in > 0:
            return False
        self._repeat_in = REPEAT
        self._menu_command(MENU_BUTTONS[self._repeating[1]], repeat=True)
        return True

    def _menu_command(self, command: Command, repeat: bool) -> None:
        """Runs a menu command. On a prompt, the focus cannot move until the guard allows it."""
        if command in DIRECTIONS and self._guard.prompt.buttons:
            if not repeat and self._guard.admits_key():
                self._menu.command(command)
        elif command in DIRECTIONS or not repeat:
            self._menu.command(command)

    def _dialog_command_for(self, device: Device, name: str) -> Command | None:
        """An input's command in an open dialog: by the player's bindings, else the menu's."""
        if not self._dialog.is_open:
            return None
        bound = self._controls.legend.bindings[device]
        for action, command in DIALOG_ACTIONS.items():
            if name in bound.get(action, ()):
                return command
        fixed = (MENU_KEYS if device == "keys" else MENU_BUTTONS).get(name)
        return None if fixed == "back" else fixed

    def _dialog_command(self, command: Command) -> None:
        if not self._guard.admits_key():
            return
        if command != "accept":
            self._dialog.move(-1 if command in ("up", "left") else 1)
        elif self._dialog.action:
            self._controls.tap(self._dialog.action)

    def _is_double_press(self, name: str) -> bool:
        """Whether this is a quick second press of the input that opened the rebinding page."""
        return name == self._last_menu_input and not self._guard.admits_key()

    def _menu_key(self, key: str, repeat: bool) -> None:
        page = self._menu.page()
        assert page
        if page.capture and page.capture[0] == "keys" and key != "Escape":
            if not repeat and key in bindable("keys") and not self._is_double_press(key):
                page.capture[1](None if key == "Delete" else key)
        elif page.typed and key == "Backspace":
            page.typed("\b")
        else:
            command = MENU_KEYS.get(key) or (None if page.typed else MENU_LETTERS.get(key))
            # Letters and Tab are games' keys too, so they never lead to a destructive choice.
            stray = self._guard.prompt.buttons and command in DIRECTIONS and key.lower() != command
            if command and not stray:
                self._last_menu_input = key
                self._menu_command(command, repeat)

    def _menu_button(self, source: tuple[int, str]) -> None:
        page, name = self._menu.page(), source[1]
        assert page
        self._repeating = None
        if page.capture and page.capture[0] == "gamepad":
            if name not in bindable("gamepad"):
                self._menu.back()
            elif not self._is_double_press(name):
                page.capture[1](name)
        elif name == "Start":
            (self._menu.back if page.typed else self._menu.close)()
        elif command := MENU_BUTTONS.get(name):
            self._last_menu_input = name
            self._menu_command(command, repeat=False)
            if command in DIRECTIONS:
                self._repeating, self._repeat_in = source, FIRST_REPEAT
