"""Reads a muster from a TOML file."""

import re
import reprlib
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

import tomlkit
from tomlkit.exceptions import TOMLKitError

from tidegrid.core.checks import seed_text, whole_number
from tidegrid.core.errors import TidegridError
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import (
    MAX_BODIES,
    MAX_FORMATIONS,
    Entry,
    Muster,
    objections,
)
from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.storage.files import read_text

MAX_BYTES = 32 << 10
TABLES = ("court", "tide")
KEYS = ("type", "count", "size", "rarity", "seed")
SPELLINGS = {"guard": "reefguard", "nautilu": "nautili"}  # once folded
Choice = TypeVar("Choice", bound=Enum)


def read_muster(path: Path) -> Muster:
    try:
        return parse_muster(read_text(path, MAX_BYTES))
    except OSError as error:
        raise TidegridError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise TidegridError(f"{path}: {str(error).rstrip('.')}.") from error


def parse_muster(text: str) -> Muster:
    try:
        tables = tomlkit.parse(text).unwrap()
    except (TOMLKitError, RecursionError) as error:
        raise ValueError(f"it is not valid TOML ({error})") from error
    return muster_from(tables)


def muster_from(tables: Mapping[str, Any]) -> Muster:
    tables = _lowered(tables, TABLES, "table")
    court, tide = (_shoal(name, tables.get(name, [])) for name in TABLES)
    if problems := objections(muster := Muster((court, tide))):
        advice = "Each [[court]] or [[tide]] table adds `count` of them"
        raise ValueError(" ".join([*problems, advice]))
    return muster


def _shoal(name: str, tables: object) -> tuple[Entry, ...]:
    entries = []
    for number, table in enumerate(tables if isinstance(tables, list | tuple) else [tables], 1):
        try:
            entries.append(_entry(table))
        except ValueError as error:
            raise ValueError(f"[[{name}]] entry {number}: {error}") from error
    return tuple(entries)


def _entry(table: object) -> Entry:
    if not isinstance(table, dict):
        raise ValueError(f"it must be a table with the keys {', '.join(KEYS)}")
    fields = _lowered(table, KEYS, "key")
    return Entry(
        _choice("type", fields.get("type"), Kind),
        whole_number("count", fields.get("count", 1), 1, MAX_FORMATIONS),
        whole_number("size", fields["size"], 1, MAX_BODIES) if "size" in fields else None,
        _choice("rarity", fields.get("rarity", Tier.COMMON.value), Tier),
        seed_text("seed", fields["seed"]) if "seed" in fields else None,
    )


def _lowered(table: Mapping[str, Any], allowed: tuple[str, ...], what: str) -> dict[str, Any]:
    lowered = {}
    for key, value in table.items():
        if str(key).lower() not in allowed:
            raise ValueError(f"unknown {what} {reprlib.repr(key)}; use {', '.join(allowed)}")
        if key.lower() in lowered:
            raise ValueError(f"{key} is given in two spellings; keep one")
        lowered[key.lower()] = value
    return lowered


def _choice(key: str, typed: object, choices: type[Choice]) -> Choice:
    for choice in choices:
        if _folded(choice.value) == _folded(str(typed)):
            return choice
    fault = "is missing" if typed is None else f"cannot be {reprlib.repr(typed)}"
    raise ValueError(f"{key} {fault}; use {', '.join(choice.value for choice in choices)}")


def _folded(name: str) -> str:
    singular = re.sub(r"[\s_-]", "", name.lower()).removesuffix("s")
    return SPELLINGS.get(singular, singular)
