"""GLSL source: includes, defines, and the file and line that each line came from."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tidegrid.core.errors import TidegridError

# The folder is in the package once installed, and beside it in a clone.
_PACKAGE = Path(__file__).parents[2]
BUILT_IN = (_PACKAGE if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent) / "shaders"
INCLUDE = re.compile(r'\s*#include\s*(?:"(.+?)"|(<\w+>))')
WORD = re.compile(r"\w+")
COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/|\([^()]*\)")  # and arguments, which hold commas
UNIFORM = re.compile(r"\buniform\s+(?:\w+p\s+(?=\w+\s+\w))?(\w+)\s+([^;{]+);")
VARYING = re.compile(r"(?:^|;)\s*(?:\w+\s+)?(in|out)\s+(?:\w+p\s+)?\w+\s+([^;{]+)(?=;)", re.M)
# Mesa writes 0:12(5), NVIDIA 0(12) and a space, and AMD, Intel and Apple 0:12.
LOG_POSITION = re.compile(r"\b0[:(](\d+)\)?(?:\(\d+\))?(?: (?=:))?")

Define = bool | int | float | tuple[float, ...]


class ShaderError(TidegridError):
    """A shader that is missing, does not compile, or was given the wrong uniforms."""


class Declaration(NamedTuple):
    """A uniform, as the source declares it."""

    type: str
    is_array: bool
    has_default: bool


class Source:
    """One shader stage, with its includes expanded. Each file is included only once.

    `#include <name>` takes its text from `includes["<name>"]`. Any other entry of `includes`
    names a file to read in place of its key.
    """

    def __init__(
        self, name: str | Path, defines: Mapping[str, Define] = {}, includes: Mapping[str, str] = {}
    ) -> None:
        self._includes = includes
        self.files: set[Path | str] = set()
        self.user_files: dict[Path, str] = {}  # the text of those that are not the engine's
        lines = list(self._expand(path := find_shader(name)))
        self._own_text = path.read_text("utf-8-sig")
        versions = [number for number, (text, _) in enumerate(lines, 1) if "#version" in text]
        if not versions:
            raise ShaderError(f"{name} must start with the line: #version 330 core")
        after_version, words = versions[0], set(WORD.findall("\n".join(text for text, _ in lines)))
        lines[after_version:after_version] = [
            (f"#define {key} {_literal(value)}", f"<defines>:{key}")
            for key, value in defines.items()
            if value is not False and key in words
        ]
        # Some drivers refuse what is not ASCII, even in a comment.
        self.text = "\n".join(text for text, _ in lines).encode("ascii", "replace").decode()
        self._origins = [origin for _, origin in lines]

    def uniforms(self) -> dict[str, Declaration]:
        """Every declared uniform by name, including those that the compiler will drop as unused."""
        return {
            re.split(r"\W", each.strip())[0]: Declaration(kind, "[" in each, "=" in each)
            for kind, declarators in UNIFORM.findall(COMMENT.sub("", self.text))
            for each in declarators.split(",")
        }

    def varyings(self, direction: str, included: bool) -> set[str]:
        """The names that it declares as "in" or as "out", with or without its includes' own."""
        found = VARYING.findall(COMMENT.sub("", self.text if included else self._own_text))
        lists = [names.split(",") for each, names in found if each == direction]
        return {re.split(r"\W", name.strip())[0] for names in lists for name in names}

    def with_file_names(self, log: str) -> str:
        """A compiler's log, with each position in the expanded text replaced by file:line."""
        last = len(self._origins)
        return LOG_POSITION.sub(lambda found: self._origins[min(int(found[1]), last) - 1], log)

    def _expand(self, file: Path | str) -> Iterator[tuple[str, str]]:
        """Yields each line and its origin. A string is the name of a generated include."""
        if file in self.files:
            return
        self.files.add(file)
        text = file.read_text("utf-8-sig") if isinstance(file, Path) else self._includes[file]
        if isinstance(file, Path) and not file.is_relative_to(BUILT_IN):
            self.user_files[file] = text
        for line, origin, included in _parsed(str(file), text):
            if included is None:
                yield line, origin
            elif included.startswith("<") and included in self._includes:
                yield from self._expand(included)
            else:
                name = self._includes.get(included, included)
                yield from self._expand(find_shader(name, Path(file).parent, f"{origin}: "))


@lru_cache(maxsize=256)
def _parsed(name: str, text: str) -> list[tuple[str, str, str | None]]:
    """Each line, its origin, and what it includes. Most files are included many times."""
    found = [(line, INCLUDE.match(line)) for line in text.splitlines()]
    return [
        (line, f"{name}:{number}", match and (match[1] or match[2]))
        for number, (line, match) in enumerate(found, 1)
    ]


def any_edited(texts: Mapping[Path, str]) -> bool:
    """Whether any of these files now has other text. One that has gone does not count."""
    return any(
        path.is_file() and path.read_text("utf-8-sig") != text for path, text in texts.items()
    )


def find_shader(name: str | Path, folder: Path | None = None, asked_by: str = "") -> Path:
    """Looks beside the including file, if there is one, then in `shaders/`, then here."""
    places = [folder / name, BUILT_IN / name] if folder else [BUILT_IN / name, Path(name)]
    for path in places:
        if path.is_file():
            return path.absolute()
    raise ShaderError(f"{asked_by}There is no shader file {Path(folder or '', name).absolute()}.")


def _literal(value: Define) -> str:
    if isinstance(value, tuple):
        return f"vec{len(value)}({', '.join(map(str, value))})"
    return f"({int(value) if isinstance(value, int) else value})"
