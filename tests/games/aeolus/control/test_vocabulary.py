"""Each side's vocabulary covers every text that differs between the sides."""

import ast
import re
from pathlib import Path

import pytest

from tests.games.aeolus.pond import Pond, at
from tidegrid.games.aeolus import sim
from tidegrid.games.aeolus.control.routes import course
from tidegrid.games.aeolus.control.teaching import intent
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.sim.commands import Unbind
from tidegrid.games.aeolus.view import ticker, words
from tidegrid.games.aeolus.view.words import AIR, SEA

AIR_ONLY = [
    *(ours for ours, theirs in zip(AIR, SEA, strict=True) if ours != theirs and type(ours) is str),
    *(name for kind, name in AIR.names.items() if name != SEA.names[kind]),
]
HAS_AIR_WORD = re.compile(rf"\b({'|'.join(AIR_ONLY)})s?\b", re.IGNORECASE).search


def sentences_in(node):
    """The capitalised strings but for docstrings. An f-string has {} for each of its fields."""
    match node:
        case ast.Expr(ast.Constant()):
            return
        case ast.Constant(str(text)) if text[:1].isupper():
            yield text
        case ast.JoinedStr(parts):
            text = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
            if text[:1].isupper() or (text.startswith("{}") and text.endswith((".", "!", "?"))):
                yield text
        case _:
            for child in ast.iter_child_nodes(node):
                yield from sentences_in(child)


@pytest.fixture(scope="module")
def rules_sentences():
    """The trials' texts are templates, and so need no second version."""
    paths = Path(sim.__file__).parent.rglob("*.py")
    sources = (path.read_text("utf-8") for path in paths if path.parent.name != "trials")
    return {text for source in sources for text in sentences_in(ast.parse(source))}


def test_every_sentence_of_the_rules_with_an_air_word_has_a_sea_version(rules_sentences):
    needed = set(filter(HAS_AIR_WORD, rules_sentences)) - {"TAILWIND"}  # the wind, not the power
    assert needed - SEA.sentences.keys() == set()
    assert not [text for text in needed if "{}" in text], "an f-string cannot be looked up"


def test_every_sea_sentence_replaces_one_that_the_rules_have(rules_sentences):
    assert SEA.sentences.keys() - rules_sentences == set()


def test_every_template_can_be_filled_and_takes_its_sides_words_from_the_vocabulary():
    tables = words.USES, words.TASKS, words.PRIEST_TASKS, ticker.OMENS, ticker.OUTDATES
    lines = ticker.CUT, ticker.TACKING, ticker.STRANDED, *intent.PLAIN.values(), course.JOINS
    for template in (*lines, *(text for table in tables for text in table.values())):
        assert "{" not in AIR.fill(template) + SEA.fill(template)
        assert not HAS_AIR_WORD(re.sub(r"\{.+?\}", "", template))


def test_the_sea_side_is_refused_in_its_own_words():
    game = AeolusGame(Pond().match, guise="sea")
    game.planner.give(Unbind(at(20, 20)))
    assert game.view.state.ticker.lines[0].text == "There is no lane of yours to unbind there."
