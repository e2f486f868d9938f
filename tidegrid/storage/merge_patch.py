"""JSON merge patches (RFC 7386): the difference between two JSON objects that hold no nulls."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


def diff(old: Json, new: Json) -> Json:
    patch: Json = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        if (before := old.get(key)) != value:
            nested = isinstance(before, dict) and isinstance(value, dict)
            patch[key] = diff(old[key], value) if nested else value
    return patch


def patched(old: Json, patch: Json) -> Json:
    """The result of applying a patch. Changes neither argument."""
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict) and isinstance(new.get(key), dict):
            new[key] = patched(new[key], value)
        else:
            new[key] = value
    return new
