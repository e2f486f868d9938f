"""Picks Poseidon's four tempers, so that no gene softens as he grows angrier.

Three lie on the line from his meekest genome to his harshest, where every duel says something
about each. Wins jump along it as whole-numbered genes step, so ANGRY is a cross of its neighbours.
"""

import numpy as np
from numpy.random import Generator

from tidegrid.core.arrays import Floats

# How often each should beat the champion: CALM, STERN and ENRAGED, then ANGRY.
ON_THE_LINE, BETWEEN = np.array([0.005, 0.09, 0.58]), 0.38
TRIED = np.linspace(0.3, 1, 8)  # places on the line, from 0 to 1
GAPS, SIZE = 0, 1  # in a genome
USUAL_SIZE = 0.5
AVERAGED = 4  # genomes at each end, since one has had only three matches
# Of the curves that are fitted. Within these, the rungs always differ.
MIDDLES, SLOPES = np.meshgrid(np.linspace(0.5, 1, 51), np.linspace(5, 20, 31))


def line(founders: Floats, heirs: Floats) -> Floats:
    """The two ends of the line. Founders run from meek to harsh, and heirs from least fit to most.

    A gene that the champion never tested has drifted, so the far end takes the harsher of the two.
    Along the line the gaps between waves shorten, and their size stays as it is.
    """
    harsh, fit = (each[-AVERAGED:].mean(axis=0) for each in (founders, heirs))
    far = np.maximum(harsh, fit)
    ends = np.array([np.minimum(founders[:AVERAGED].mean(axis=0), far), far])
    ends[:, GAPS], ends[:, SIZE] = (0, 1), USUAL_SIZE
    return ends


def along(ends: Floats, places: Floats) -> Floats:
    genomes: Floats = ends[0] + places[:, None] * (ends[1] - ends[0])
    return genomes.round(6)


def places(wins: Floats) -> Floats:
    """Where the rungs go on the line, from the logistic curve that best fits his wins."""
    odds = SLOPES.reshape(-1, 1) * (TRIED - MIDDLES.reshape(-1, 1))  # as logarithms
    best = (wins * odds - np.logaddexp(0, odds)).sum(axis=1).round(9).argmax()
    wanted: Floats = np.log(ON_THE_LINE / (1 - ON_THE_LINE))
    return (MIDDLES.item(best) + wanted / SLOPES.item(best)).clip(0)


def crosses(random: Generator, stern: Floats, enraged: Floats) -> Floats:
    """Two random crosses and their opposites, so that each gene is tried both ways."""
    harsher = random.random((2, len(stern))) < 0.5
    genomes = np.where(np.concatenate([harsher, ~harsher]), enraged, stern)
    genomes[:, GAPS] = (stern[GAPS] + enraged[GAPS]) / 2
    return genomes
