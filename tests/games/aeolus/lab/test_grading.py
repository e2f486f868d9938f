import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tidegrid.games.aeolus.lab import grading
from tidegrid.games.aeolus.lab.genes import TEMPER_GENES


def test_the_fit_finds_where_he_wins_as_often_as_is_asked():
    def wins(places):
        return 1 / (1 + np.exp(-10 * (places - 0.8)))

    places = grading.places(grading.TRIED, wins(grading.TRIED), 10, grading.CLOSER_WINS)
    assert wins(places) == pytest.approx(grading.CLOSER_WINS)


@given(st.integers(0, 1000))
def test_whatever_the_duels_say_gaps_shorten_and_no_gene_softens(seed):
    random = np.random.default_rng(seed)
    ends = grading.line(*random.random((2, 8, len(TEMPER_GENES))))
    wins = random.random(len(grading.TRIED)) * random.integers(2)
    (angry,) = grading.places(grading.TRIED, wins, 10, np.array([grading.ANGRY_WINS]))
    steps = np.diff(grading.along(ends, grading.rungs(angry)), axis=0)
    assert (steps >= 0).all() and (steps[:, grading.GAPS] > 0).all()
    assert not steps[:, grading.SIZE].any()
