"""Writes docs/api.md from the docstrings of the public names. Run it from the project root."""

import ast
import enum
import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType

import tidegrid
import tidegrid.gym
from tidegrid.app.game import Game

PAGE = Path("docs/api.md")
HEAD = """# API reference

Every public name, after `import tidegrid as tg`. [Scenes](scenes.md), [the games](python-api.md)
and [the examples](examples.md) show them at work. `scripts/api_reference.py` makes this page from
the docstrings. The everyday names come first, and then
[those for building on the engine](#building-on-the-engine).
"""
TYPES_HEAD = """## Types

Signatures use these short names. `ArrayLike` is numpy's: an array, a number, or lists of numbers.
A `Size` is (width, height) in pixels, a `Point` is (x, y, z), and a `Place` is (x, y) on a game's
map. A color's channels run from 0 to 1, and its string is CSS.
"""
ENGINE_HEAD = """## Building on the engine

These are for your own GL context, shadow maps, input or HUD layout.
"""
ENGINE_NAMES = {
    *("DynamicShadows", "Gpu", "ParticlePool", "Profiler", "Renderer"),
    *("RenderTarget", "RenderTexture", "StaticShadows", "Display", "LayoutArea"),
}
ENGINE_MEMBERS = {  # of the everyday classes
    "Camera": "above",
    "Controls": "end_frame gesture is_down move_pointer press_pointer release release_all "
    "set_input",
    "Environment": "lighting shadow_runs",
    "Glyph": "coverage",
    "Instances": "bounds packed",
    "Lighting": "lighting",
    "Mesh": "is_closed is_faceted is_plain is_standard",
    "Orbit": "drift ease",
    "Particles": "sync",
    "Scene": "draw_into",
}
CAMEL_CASE = re.compile(r"\b[A-Z][a-z]\w*")


class MissingDocstringError(Exception):
    """A public name that does not say what it is."""


class Notes:
    """What is gathered for other parts of the page, as the names are described."""

    def __init__(self) -> None:
        self.missing: list[str] = []  # the names with no docstring
        self.engine_names: list[str] = []
        self.engine_members: list[str] = []
        self.aliases: dict[str, set[str]] = {}  # modules may each have their own of one name

    def find_aliases(self, code: str, module: str) -> None:
        """Notes the type aliases in some code of a module, and those that they use."""
        for name in CAMEL_CASE.findall(re.sub("#.*", "", code)):
            match definitions(module).get(name):
                case ast.ImportFrom(module=source) if source.startswith("tidegrid"):
                    self.find_aliases(name, source)
                case ast.Assign(value=value) | ast.AnnAssign(value=value):
                    known = self.aliases.setdefault(name, set())
                    if (text := ast.unparse(value)) not in known:
                        known.add(text)
                        self.find_aliases(text, module)


def reference() -> str:
    modules, notes = [tidegrid, *submodules(tidegrid), tidegrid.gym], Notes()
    everyday = [part for module in modules for part in describe_module(module, notes)]
    if notes.missing:
        raise MissingDocstringError(", ".join(notes.missing))
    aliases = sorted(
        f"{name} = {text}\n" for name, texts in notes.aliases.items() for text in texts
    )
    types = TYPES_HEAD, f"```text\n{''.join(aliases)}```\n"
    engine = ENGINE_HEAD, *notes.engine_names, *notes.engine_members
    return "\n".join([HEAD, *types, *everyday, *engine])


@cache
def definitions(module: str) -> dict[str, ast.stmt]:
    """The statements that import or assign a module's names."""
    found = {}
    for node in ast.parse(inspect.getsource(importlib.import_module(module))).body:
        match node:
            case ast.ImportFrom():
                found |= {each.asname or each.name: node for each in node.names}
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                found[name] = node
    return found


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


def describe_module(module: ModuleType, notes: Notes) -> Iterator[str]:
    prefix = module.__name__ if module is tidegrid.gym else "tg" + module.__name__[8:]
    named = {name: it for name, it in public(module).items() if not isinstance(it, ModuleType)}
    defined = {
        n: it
        for n, it in named.items()
        if inspect.isclass(it) or inspect.isfunction(inspect.unwrap(it))
    }
    yield f"## `{prefix}`\n"
    if module is not tidegrid:
        yield docstring(module, prefix, notes)
    if values := [f"`{name}`" for name in named if name not in defined]:
        yield f"Constants and types: {', '.join(values)}.\n"
    links = [f"[{n}](#{anchor(prefix, n)})" for n in defined if n not in ENGINE_NAMES]
    yield " · ".join(links) + "\n"
    for name, each in defined.items():
        parts = list(describe(prefix, name, each, notes))
        if name in ENGINE_NAMES:
            notes.engine_names += parts
        else:
            yield from parts


def anchor(prefix: str, name: str) -> str:
    return f"{prefix}{name}".replace(".", "").lower()


def describe(prefix: str, name: str, thing: object, notes: Notes) -> Iterator[str]:
    yield f"### `{prefix}.{name}`\n"
    if maker := initialiser(thing) if inspect.isclass(thing) else thing:
        yield f"`{name}{signature(maker, notes)}`\n"
    yield docstring(thing, name, notes)
    if inspect.isclass(thing):
        yield from describe_class(thing, notes)
        members = describe_members(thing, notes)
        if engine := [members.pop(each) for each in ENGINE_MEMBERS.get(name, "").split()]:
            notes.engine_members += [f"### More of `{prefix}.{name}`\n", *engine]
        yield from members.values()


def initialiser(kind: type) -> object | None:
    """Its `__init__`, unless that is made from its fields or is Python's own."""
    code = getattr(kind.__init__, "__code__", None)
    return kind.__init__ if code and "tidegrid" in code.co_filename else None


def describe_class(kind: type, notes: Notes) -> Iterator[str]:
    if initialiser(kind):
        if kind.__init__.__doc__ and "__init__" in vars(kind):
            yield docstring(kind.__init__, "", notes)
    elif lines := fields(kind):
        notes.find_aliases("\n".join(each for each in lines if each[0] != " "), kind.__module__)
        yield "Its fields, which are its arguments too:\n\n```text\n{}\n```\n".format(
            "\n".join(lines)
        )
    if issubclass(kind, enum.Enum):
        yield f"Members: {', '.join(f'`{member.name}`' for member in kind)}.\n"
    if listed := listed_bases(kind):
        yield f"It has all that [`{listed[0].__name__}`](#tg{listed[0].__name__.lower()}) has.\n"


def listed_bases(kind: type) -> list[type]:
    return [base for base in kind.__mro__[1:] if base in public(tidegrid).values()]


def describe_members(kind: type, notes: Notes) -> dict[str, str]:
    """Its methods and properties by name, without the hooks that the application calls."""
    members: dict[str, object] = {}
    hooks = vars(Game) if issubclass(kind, Game) else ()
    for base in reversed(kind.__mro__):
        is_ours = base.__module__.startswith("tidegrid")
        if is_ours and not any(issubclass(each, base) for each in listed_bases(kind)):
            members |= {n: it for n, it in vars(base).items() if n[0] != "_" and n not in hooks}
    described = {}
    for name, member in sorted(members.items()):
        if name in getattr(kind, "__annotations__", ()):  # a field, which the signature shows
            continue
        if isinstance(member, property | cached_property):
            heading = name
        elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            heading = f"{name}{signature(getattr(kind, name), notes)}"
        else:
            continue
        text = docstring(getattr(kind, name), f"{kind.__name__}.{name}", notes)
        described[name] = f"- `{heading}`\n\n{re.sub('(?m)^(?=.)', '  ', text)}"
    return described


def source_of(thing: object) -> tuple[ast.stmt, list[str]]:
    """Types and defaults are shown as written, since Pythons print their values differently."""
    source = textwrap.dedent(inspect.getsource(thing))
    return ast.parse(source).body[0], source.splitlines()


def signature(function: object, notes: Notes) -> str:
    node, _ = source_of(function)
    arguments = re.sub(r"^(self|cls)\b(, )?", "", ast.unparse(node.args))
    returns = ast.unparse(node.returns).strip("'")
    notes.find_aliases(f"{arguments} {returns}", function.__module__)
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


def docstring(thing: object, name: str, notes: Notes) -> str:
    """Python gives a record that has none its signature, so the source is what counts."""
    text = inspect.getdoc(thing)
    if not text or (inspect.isclass(thing) and not ast.get_docstring(source_of(thing)[0])):
        notes.missing.append(name)
    return f"{text}\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
