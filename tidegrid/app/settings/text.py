"""Settings as TOML: parsing with validation, writing a whole file, and editing one in place."""

import json
import re
import reprlib
from collections.abc import Iterator, Mapping, MutableMapping
from functools import lru_cache
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from tidegrid.app.settings.options import GROUPS, OPTIONS, Settings
from tidegrid.input.bindings import DEVICES, Actions, Bindings, Device
from tidegrid.input.names import describe, inputs_named

VERSION = 1

Name = tuple[str, ...]  # ("quality",), or (game, device, action)
Values = dict[Name, Any]
Games = Mapping[str, Actions]


class Parsed(NamedTuple):
    """The valid settings in a file, and a message for each invalid one."""

    values: Values
    problems: list[str]


def parse(text: str, games: Games) -> Parsed:
    """Parses a settings file. An invalid setting is reported and skipped; the rest still count."""
    try:
        typed = _entries(text)
    except (TOMLKitError, RecursionError) as error:
        remedy = 'Write lines such as quality = "fast" or vsync = false.'
        return Parsed({}, [f"it is not valid TOML ({error}). {remedy}"])
    version = dict(typed).get(("version",), VERSION)
    if type(version) is int and version > VERSION:
        return Parsed({}, [f"it has version {version}, from a newer Tidegrid. Update to use it."])
    parsed = Parsed({}, [])
    for name, value in typed:
        try:
            if name in parsed.values:
                raise ValueError("is given twice. Keep one.")
            parsed.values[name] = _checked(name, value, games, parsed.values)
        except ValueError as error:
            parsed.problems.append(f"{'.'.join(name)[:60]} {error}")
    return parsed


@lru_cache(maxsize=2)
def _entries(text: str) -> tuple[tuple[Name, object], ...]:
    """Cached, since one change in the menu reads the file before and after, twice each."""
    return tuple(_flattened(tomlkit.parse(text).unwrap(), ()))


def _normalized(key: str) -> str:
    return re.sub(r"[- ]", "_", key.strip().lower())


def _flattened(table: Mapping[str, Any], within: Name) -> Iterator[tuple[Name, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*within, _normalized(key)))
        else:
            yield (*within, _normalized(key)), value


def _checked(name: Name, value: object, games: Games, earlier: Values) -> object:
    shown = reprlib.repr(value).lower() if isinstance(value, bool) else reprlib.repr(value)
    match name:
        case ("version",):
            if type(value) is not int or value != VERSION:
                raise ValueError(f"cannot be {shown}. Use {VERSION}.")
            return value
        case (key,) if key in OPTIONS:
            if (accepted := OPTIONS[key].accept(value)) is None:
                raise ValueError(f"cannot be {shown}. Use {OPTIONS[key].allowed}.")
            return accepted
        case (table, *_, key) if key in OPTIONS and key not in games.get(table, ()):
            raise ValueError(f"is not a setting. Move {key} above the first [table].")
        case (game, "keys" | "gamepad" as device, action) if game in games:
            if action not in games[game]:
                raise ValueError(f"is not an action. Use {', '.join(games[game])}.")
            inputs = _inputs("keys" if device == "keys" else "gamepad", value)
            for other, taken in earlier.items():
                if other[:2] == name[:2] and (shared := set(inputs) & set(taken)):
                    raise ValueError(f"has {min(shared)}, as {other[2]} does. Give it to one only.")
            return inputs
    tables = ", ".join(f"[{game}.{device}]" for game in games for device in DEVICES)
    raise ValueError(f"is not a setting. Use {', '.join(OPTIONS)}, or the tables {tables}.")


def _inputs(device: Device, value: object) -> tuple[str, ...]:
    inputs: list[str] = []
    for typed in value if isinstance(value, list) else [value]:
        named = inputs_named(device, str(typed)) if type(typed) in (str, int) else ()
        if not named:
            raise ValueError(f"cannot be {reprlib.repr(typed)}. Use {describe(device)}.")
        inputs += named
    return tuple(dict.fromkeys(inputs))


def settings_from(values: Values, games: Games) -> Settings:
    chosen = {name: values[name,] for name in OPTIONS if (name,) in values}
    bindings = {game: _bindings(values, game, actions) for game, actions in games.items()}
    return Settings(**chosen, bindings=bindings)


def _bindings(values: Values, game: str, actions: Actions) -> Bindings:
    """A game's bindings. An input that the player gave to one action is no default of another."""
    bindings = {}
    for device in DEVICES:
        chosen = {name[2]: inputs for name, inputs in values.items() if name[:2] == (game, device)}
        taken = {name for inputs in chosen.values() for name in inputs}
        bindings[device] = {
            name: chosen.get(name, tuple(n for n in getattr(action, device) if n not in taken))
            for name, action in actions.items()
        }
    return bindings


def as_toml(settings: Settings) -> str:
    lines = [f"version = {VERSION}"]
    for group, options in GROUPS.items():
        lines += ["", f"# {group}"]
        for name, option in options.items():
            lines.append(f"{name} = {json.dumps(getattr(settings, name))}  # {option.allowed}")
    lines += ["", "# Keys are named by their place on a US keyboard, whatever your layout."]
    for game, bindings in settings.bindings.items():
        for device, bound in bindings.items():
            lines.append(f"[{game}.{device}]")
            lines += [*(f"{action} = {json.dumps(names)}" for action, names in bound.items()), ""]
    return "\n".join(lines)


def edited(text: str, changes: Values) -> str:
    """TOML text with some values changed. All comments, order and spelling are kept."""
    document = tomlkit.parse(text)
    for (*tables, last), value in changes.items():
        table: Any = document
        for key in tables:
            if _as_typed(table, key) not in table:
                inline = isinstance(table, tomlkit.items.InlineTable)
                table[key] = tomlkit.inline_table() if inline else tomlkit.table(table is document)
            table = table[_as_typed(table, key)]
        table[_as_typed(table, last)] = list(value) if isinstance(value, tuple) else value
    return tomlkit.dumps(document)


def _as_typed(table: MutableMapping[str, Any], key: str) -> str:
    return next((typed for typed in table if _normalized(typed) == key), key)
