"""Writes docs/api.md from the docstrings of the public names. Run it from the project root."""

import ast
import enum
import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from types import ModuleType

import tidegrid
import tidegrid.gym

PAGE = Path("docs/api.md")
HEAD = """# API reference

Every public name, after `import tidegrid as tg`. [Scenes](scenes.md), [the games](python-api.md)
and [the examples](examples.md) show them at work. `scripts/api_reference.py` makes this page from
the docstrings.
"""


class MissingDocstringError(Exception):
    """A public name that does not say what it is."""


def reference() -> str:
    modules = [tidegrid, *submodules(tidegrid), tidegrid.gym]
    missing: list[str] = []
    parts = [HEAD, *(part for module in modules for part in describe_module(module, missing))]
    if missing:
        raise MissingDocstringError(", ".join(missing))
    return "\n".join(parts)


def public(module: ModuleType) -> dict[str, object]:
    """Its `__all__` or, with none, its constants and its own classes and functions."""
    names = getattr(module, "__all__", None) or [
        name
        for name, each in vars(module).items()
        if name.isupper() or getattr(each, "__module__", "").startswith(module.__name__)
    ]
    return {name: getattr(module, name) for name in sorted(names, key=str.lower)}


def submodules(module: ModuleType) -> Iterator[ModuleType]:
    for each in public(module).values():
        if isinstance(each, ModuleType):
            yield each
            yield from submodules(each)


def describe_module(module: ModuleType, missing: list[str]) -> Iterator[str]:
    prefix = module.__name__ if module is tidegrid.gym else "tg" + module.__name__[8:]
    named = {name: it for name, it in public(module).items() if not isinstance(it, ModuleType)}
    defined = {
        n: it
        for n, it in named.items()
        if inspect.isclass(it) or inspect.isfunction(inspect.unwrap(it))
    }
    yield f"## `{prefix}`\n"
    if module is not tidegrid:
        yield docstring(module, prefix, missing)
    if values := [f"`{name}`" for name in named if name not in defined]:
        yield f"Constants and types: {', '.join(values)}.\n"
    yield " · ".join(f"[{n}](#{f'{prefix}{n}'.replace('.', '').lower()})" for n in defined) + "\n"
    for name, each in defined.items():
        yield f"### `{prefix}.{name}`\n"
        if maker := initialiser(each) if inspect.isclass(each) else each:
            yield f"`{name}{signature(maker)}`\n"
        yield docstring(each, name, missing)
        if inspect.isclass(each):
            yield from describe_class(each, missing)


def initialiser(kind: type) -> object | None:
    """Its `__init__`, unless that is made from its fields or is Python's own."""
    code = getattr(kind.__init__, "__code__", None)
    return kind.__init__ if code and "tidegrid" in code.co_filename else None


def describe_class(kind: type, missing: list[str]) -> Iterator[str]:
    if initialiser(kind):
        if kind.__init__.__doc__ and "__init__" in vars(kind):
            yield docstring(kind.__init__, "", missing)
    elif lines := fields(kind):
        yield "Its fields, which are its arguments too:\n\n```text\n{}\n```\n".format(
            "\n".join(lines)
        )
    if issubclass(kind, enum.Enum):
        yield f"Members: {', '.join(f'`{member.name}`' for member in kind)}.\n"
    listed = [base for base in kind.__mro__[1:] if base in public(tidegrid).values()]
    if listed:
        yield f"It has all that [`{listed[0].__name__}`](#tg{listed[0].__name__.lower()}) has.\n"
    members: dict[str, object] = {}
    for base in reversed(kind.__mro__):
        is_ours = base.__module__.startswith("tidegrid")
        if is_ours and not any(issubclass(each, base) for each in listed):
            members |= {name: it for name, it in vars(base).items() if not name.startswith("_")}
    for name, member in sorted(members.items()):
        if name in getattr(kind, "__annotations__", ()):  # a field, which the signature shows
            continue
        if isinstance(member, property | cached_property):
            heading = name
        elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            heading = f"{name}{signature(getattr(kind, name))}"
        else:
            continue
        text = docstring(getattr(kind, name), f"{kind.__name__}.{name}", missing)
        yield f"- `{heading}`\n\n{re.sub('(?m)^(?=.)', '  ', text)}"


def source_of(thing: object) -> tuple[ast.stmt, list[str]]:
    """Types and defaults are shown as written, since Pythons print their values differently."""
    source = textwrap.dedent(inspect.getsource(thing))
    return ast.parse(source).body[0], source.splitlines()


def signature(function: object) -> str:
    node, _ = source_of(function)
    arguments = re.sub(r"^(self|cls)\b(, )?", "", ast.unparse(node.args))
    returns = ast.unparse(node.returns).strip("'")
    return f"({arguments})" + ("" if returns == "None" else f" -> {returns}")


def fields(kind: type) -> list[str]:
    """The lines that declare a record's fields, with their comments and docstrings."""
    node, lines = source_of(kind)
    shown = []
    for each in node.body[1:]:
        if isinstance(each, ast.AnnAssign) and not each.target.id.startswith("_"):
            shown += [line.strip() for line in lines[each.lineno - 1 : each.end_lineno]]
        elif isinstance(each, ast.Expr):
            shown.append(textwrap.indent(inspect.cleandoc(each.value.value), "    "))
    return shown


def docstring(thing: object, name: str, missing: list[str]) -> str:
    """Python gives a record that has none its signature, so the source is what counts."""
    text = inspect.getdoc(thing)
    if not text or (inspect.isclass(thing) and not ast.get_docstring(source_of(thing)[0])):
        missing.append(name)
    return f"{text}\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
