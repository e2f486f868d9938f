"""Picks Poseidon's four tempers, so that no gene softens as he grows angrier.

They lie on the line from his meekest genome to his harshest, where every duel says something about
each. CALM and ENRAGED are its ends. A first round of duels spans it, and a second looks closely at
its harsh part, to place ANGRY. STERN is half-way to that: the champion loses too seldom there for a
few duels to place it.
"""

import numpy as np

from tidegrid.core.arrays import Floats

ANGRY_WINS = 0.42  # how often he should beat the champion
# Here he has one guard gun fewer than at the end. Each is a step that a smooth curve cannot fit.
ANGRY_PLACES = (0.72, 0.85)
CLOSER_WINS = np.array([0.25, 0.4, 0.55, 0.7])  # where the second round looks
TRIED = np.linspace(0.3, 1, 8)  # places on the line, from 0 to 1
GAPS, SIZE, GUARD = 0, 1, 5  # in a genome
USUAL_SIZE = 0.5
AVERAGED = 4  # genomes at each end, since one has had only three matches
# Of the curves that are fitted. Within these, the rungs always differ.
MIDDLES, SLOPES = np.meshgrid(np.linspace(0.5, 1, 51), np.linspace(5, 20, 31))


def line(founders: Floats, heirs: Floats) -> Floats:
    """The two ends of the line. Founders run from meek to harsh, and heirs from least fit to most.

    A gene that the champion never tested has drifted, so the far end takes the harsher of the two.
    Along the line the gaps between waves shorten, and their size stays as it is. The guard ends at
    its largest, since to a rush little else tells the harshest rungs apart.
    """
    harsh, fit = (each[-AVERAGED:].mean(axis=0) for each in (founders, heirs))
    far = np.maximum(harsh, fit)
    ends = np.array([np.minimum(founders[:AVERAGED].mean(axis=0), far), far])
    ends[:, GAPS], ends[:, SIZE] = (0, 1), USUAL_SIZE
    ends[1, GUARD] = 1
    return ends


def along(ends: Floats, places: Floats) -> Floats:
    genomes: Floats = ends[0] + places[:, None] * (ends[1] - ends[0])
    return genomes.round(6)


def places(tried: Floats, wins: Floats, duels: Floats, wanted: Floats) -> Floats:
    """Where on the line he wins as often as `wanted`, by the logistic curve that fits best.

    At each place that was tried, he won the fraction `wins` of so many `duels`.
    """
    odds = SLOPES.reshape(-1, 1) * (tried - MIDDLES.reshape(-1, 1))  # as logarithms
    best = ((wins * odds - np.logaddexp(0, odds)) * duels).sum(axis=1).round(9).argmax()
    wanted_odds: Floats = np.log(wanted / (1 - wanted))
    return (MIDDLES.item(best) + wanted_odds / SLOPES.item(best)).clip(0)


def rungs(angry: float) -> Floats:
    """The places of all four, given where the duels put ANGRY."""
    angry = float(np.clip(angry, *ANGRY_PLACES))
    return np.array([0, angry / 2, angry, 1])
