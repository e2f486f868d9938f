"""Measures text and breaks it into lines."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from PIL.ImageFont import FreeTypeFont

from tidegrid.ui.widgets import Text

# Whole words keep their kerning and need fewer quads. Numbers are endless, so they go by digit.
WORD_OR_CHARACTER = re.compile(r"[^\W\d]{1,16}|.")
LONGEST_LINE = 200  # characters; no more could fit, so no more are measured


@lru_cache(maxsize=8192)
def _advance(face: FreeTypeFont, run: str) -> float:
    # The font's own space is too tight at small sizes.
    return round(face.size * 0.23) if run == " " else face.getlength(run)


class Typesetter(NamedTuple):
    face: FreeTypeFont
    tracking: int

    def runs(self, line: str) -> list[tuple[str, float]]:
        """The parts that are each one quad, and how far each moves the pen."""
        runs = list(line) if self.tracking else WORD_OR_CHARACTER.findall(line)
        return [(run, _advance(self.face, run) + self.tracking) for run in runs]

    def width(self, line: str) -> int:
        return max(round(sum(advance for _, advance in self.runs(line))) - self.tracking, 0)

    def lines(self, text: Text, room: int) -> list[str]:
        letters = text.text
        if text.elide:
            letters = letters[:LONGEST_LINE] if text.elide == "end" else letters[-LONGEST_LINE:]
        if not letters.isprintable():
            letters = "".join(letter if letter.isprintable() else "?" for letter in letters)
        if self.width(letters) <= room:
            return [letters]
        if text.elide:
            kept = self._fitting(letters if text.elide == "end" else letters[::-1], room, "…")
            return [f"{letters[:kept]}…" if text.elide == "end" else f"…{letters[-kept:]}"]
        lines = self._wrap(re.split(f"(?<={re.escape(text.break_after)}) ", letters), room)
        return [part for line in lines for part in self._cut(line, room)]

    def _fitting(self, letters: str, room: float, ending: str = "") -> int:
        """How many of the letters fit, but at least one."""
        counts = range(1, min(len(letters), LONGEST_LINE) + 1)
        return max(bisect_right(counts, room, key=lambda n: self.width(letters[:n] + ending)), 1)

    def _cut(self, word: str, room: int) -> list[str]:
        """A word that is wider than a line, such as a path, in parts that fit."""
        parts = []
        while len(word) > 1 and self.width(word[:LONGEST_LINE]) > room:
            count = self._fitting(word, room)
            count = max(word.rfind(mark, 1, count) for mark in " /\\") + 1 or count
            parts.append(word[:count].rstrip())
            word = word[count:]
        return [*parts, word]

    def _wrap(self, words: list[str], room: int) -> list[str]:
        """As few lines as fit, made as even as they can be, so that no word is left on its own."""

        def fill(limit: float) -> list[str]:
            lines = words[:1]
            for word in words[1:]:
                if self.width(f"{lines[-1]} {word}") <= limit:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
            return lines

        lines = fill(room)
        for fraction in (0.9, 0.8, 0.7, 0.6):
            if len(narrower := fill(room * fraction)) > len(lines):
                break
            lines = narrower
        return lines
