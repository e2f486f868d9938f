"""The pages that change settings and bindings."""

from functools import partial

from tidegrid.app.hud.notices import Notices
from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.page import Cell, Page, Row, button, confirmation, stepper
from tidegrid.app.settings.live import LiveSettings
from tidegrid.app.settings.options import CLIMATE, GAMEPAD, GROUPS, OPTIONS
from tidegrid.input.bindings import Device

TITLES: dict[Device, str] = {"keys": "Keyboard", "gamepad": GAMEPAD}
SHOWN_BINDINGS = 2  # the file may give an action more inputs than the menu shows


class SettingsPages:
    """The settings menu: a page for each group of options, and for each device's bindings."""

    def __init__(self, menu: Menu, live: LiveSettings, notices: Notices, game: str) -> None:
        """`game` names the bindings to offer."""
        self._menu, self._live, self._notices, self._game = menu, live, notices, game
        self._store = live.store

    def index(self) -> Page:
        groups = (group for group in self._live.groups() if group != GAMEPAD)
        pages = {
            **{group: partial(self._group, group) for group in groups},
            **{title: partial(self._bindings, device) for device, title in TITLES.items()},
        }
        rows = [button(title, partial(self._menu.open, page)) for title, page in pages.items()]
        return Page("Settings", rows)

    def _group(self, group: str) -> Page:
        rows = []
        for name, option in GROUPS[group].items():
            value = option.format(getattr(self._store.now, name))
            rows.append(
                stepper(option.label, value, partial(self._step, name), self._live.help_for(name))
            )
        return Page(group, rows, audible=group == "Sound", shows_scene=group == CLIMATE)

    def _step(self, name: str, direction: int) -> None:
        before = getattr(self._store.now, name)
        if (after := OPTIONS[name].stepped(before, direction)) != before:
            self._live.set_option(name, after)

    def _bindings(self, device: Device) -> Page:
        rows = [*self._group(GAMEPAD).rows] if device == "gamepad" else []
        first = len(rows)
        for action, (label, *_) in self._store.games[self._game].items():
            names = (*self._live.controls.legend.names(action, device), *["—"] * SHOWN_BINDINGS)
            cells = []
            for place in range(SHOWN_BINDINGS):
                rebind = partial(self._menu.open, partial(self._capture, device, action, place))
                cells.append(Cell(f"{label} {place + 1}", rebind, names[place]))
            rows.append(Row(cells, label))
        reset = partial(self._menu.open, partial(self._confirm_reset, device))
        return Page(TITLES[device], [*rows, button("Restore defaults", reset)], first_row=first)

    def _capture(self, device: Device, action: str, place: int) -> Page:
        """The page that waits for the key or button to bind to an action."""
        actions = self._store.games[self._game]

        def bind(name: str | None) -> None:
            self._menu.back()
            bound = self._store.now.bindings[self._game][device]
            if device == "gamepad" and name in bound[action][place : place + 1]:
                name = None
            for other in bound.keys() - {action}:
                if name in bound[other]:
                    self._notices.news("binding", f"That was taken from “{actions[other].label}”.")
            with self._live.changing():
                self._store.bind(self._game, device, action, place, name)

        note = {
            "keys": "Press the new key. Delete clears it, and Esc cancels.",
            "gamepad": "Press a button or tilt a stick. The present one clears it; Start cancels.",
        }[device]
        cancel = Cell("Cancel", self._menu.back)
        clear = Cell("Clear", partial(bind, None), style="danger")
        return Page(actions[action].label, [Row([cancel, clear])], note, capture=(device, bind))

    def _confirm_reset(self, device: Device) -> Page:
        def reset() -> None:
            self._menu.back()
            with self._live.changing():
                self._store.reset_bindings(self._game, device)

        note = f"Your {TITLES[device].lower()} bindings will be replaced."
        cancel = Cell("Cancel", self._menu.back)
        return confirmation("Restore?", note, cancel, Cell("Restore", reset))
