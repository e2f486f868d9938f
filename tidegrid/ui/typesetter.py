"""Measures text and breaks it into lines."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from PIL.ImageFont import FreeTypeFont

from tidegrid.ui.widgets import Text

# Whole words keep their kerning and save quads. Numbers go by digit, to bound the atlas.
WORD_OR_CHARACTER = re.compile(r"[^\W\d]{1,16}|.")
LONGEST_LINE = 200  # characters; no more could fit, so no more are measured


@lru_cache(maxsize=8192)
def _advance(face: FreeTypeFont, run: str) -> float:
    # The font's own space is too tight at small sizes.
    return round(face.size * 0.23) if run == " " else face.getlength(run)


class Typesetter(NamedTuple):
    """Text measurement and line breaking for one font and letter spacing, in pixels."""

    face: FreeTypeFont
    tracking: int

    def runs(self, line: str) -> list[tuple[str, float]]:
        """Splits a line into runs of one quad each, with the advance of each."""
        runs = list(line) if self.tracking else WORD_OR_CHARACTER.findall(line)
        return [(run, _advance(self.face, run) + self.tracking) for run in runs]

    def width(self, line: str) -> int:
        return max(round(sum(advance for _, advance in self.runs(line))) - self.tracking, 0)

    def lines(self, text: Text, limit: int) -> list[str]:
        letters = text.text
        if text.elide:
            letters = letters[:LONGEST_LINE] if text.elide == "end" else letters[-LONGEST_LINE:]
        if not letters.isprintable():
            letters = "".join(letter if letter.isprintable() else "?" for letter in letters)
        if self.width(letters) <= limit:
            return [letters]
        if text.elide:
            kept = self._fitting(letters if text.elide == "end" else letters[::-1], limit, "…")
            return [f"{letters[:kept]}…" if text.elide == "end" else f"…{letters[-kept:]}"]
        lines = self._wrap(re.split(f"(?<={re.escape(text.break_after)}) ", letters), limit)
        return [part for line in lines for part in self._cut(line, limit)]

    def _fitting(self, letters: str, limit: float, ending: str = "") -> int:
        """How many of the letters fit, but at least one."""
        counts = range(1, min(len(letters), LONGEST_LINE) + 1)
        return max(bisect_right(counts, limit, key=lambda n: self.width(letters[:n] + ending)), 1)

    def _cut(self, word: str, limit: int) -> list[str]:
        """Splits a word that is wider than a line, such as a path, into parts that fit."""
        parts = []
        while len(word) > 1 and self.width(word[:LONGEST_LINE]) > limit:
            count = self._fitting(word, limit)
            count = max(word.rfind(mark, 1, count) for mark in " /\\") + 1 or count
            parts.append(word[:count].rstrip())
            word = word[count:]
        return [*parts, word]

    def _wrap(self, words: list[str], limit: int) -> list[str]:
        """Wraps words into the fewest lines, balanced so that no word is left on its own."""

        def fill(width: float) -> list[str]:
            lines = words[:1]
            for word in words[1:]:
                if self.width(f"{lines[-1]} {word}") <= width:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
            return lines

        lines = fill(limit)
        for fraction in (0.9, 0.8, 0.7, 0.6):
            if len(narrower := fill(limit * fraction)) > len(lines):
                break
            lines = narrower
        return lines
