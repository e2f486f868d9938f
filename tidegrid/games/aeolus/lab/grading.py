"""Picks Poseidon's four tempers from all the genomes that were bred."""

import itertools

import numpy as np

from tidegrid.core.arrays import Floats

TARGETS = np.array([0.0, 0.14, 0.3, 0.5])  # how often each rung should beat the champion
HARSHNESS = np.array([0.12, 0.38, 0.62, 0.85])  # about where its genes should lie
GAPS, SIZE = 0, 1  # in a genome
USUAL_SIZE = 0.5
CANDIDATES_A_RUNG = 2
TRUST_IN_DUELS = 0.7  # the rest goes to the fit, which has seen many more matches


def _inputs(genomes: Floats) -> Floats:
    return np.column_stack([np.ones(len(genomes)), genomes - 0.5])


def _fit(genomes: Floats, wins: Floats) -> Floats:
    """A genome has had only a few matches, so its wins are read off a fit through them all."""
    inputs = _inputs(genomes)
    return np.linalg.solve(inputs.T @ inputs + 0.1 * np.eye(inputs.shape[1]), inputs.T @ wins)


def shortlist(genomes: Floats, wins: Floats) -> tuple[Floats, Floats]:
    """Candidates, and how often each should win.

    The champion is done before most genes tell, but a human is not. So a rung must also be about
    as harsh in every gene, above all in its gaps, and all send waves of the usual size.
    """
    weights, genomes, taken = _fit(genomes, wins), genomes.copy(), []
    genomes[:, SIZE] = USUAL_SIZE
    expected = (_inputs(genomes) @ weights).round(6)
    for target, harshness in zip(TARGETS, HARSHNESS, strict=True):
        off = abs(np.delete(genomes, SIZE, axis=1) - harshness).mean(axis=1)
        misfit = (
            3 * abs(expected.clip(0) - target) + 4 * off + 2 * abs(genomes[:, GAPS] - harshness)
        )
        for _ in range(CANDIDATES_A_RUNG):
            taken.append(best := int(misfit.argmin()))
            misfit[(genomes == genomes[best]).all(axis=1)] = 1e6
    return genomes[taken], expected[taken]


def rungs(candidates: Floats, expected: Floats, wins: Floats) -> Floats:
    """The four whose wins are nearest to the targets, with wins rising and gaps shortening."""
    believed = TRUST_IN_DUELS * wins + (1 - TRUST_IN_DUELS) * expected

    def misfit(order: tuple[int, ...]) -> float:
        strengths, gaps = believed[list(order)], candidates[list(order), GAPS]
        disorder = (np.diff(strengths) <= 0).sum() + 2 * (np.diff(gaps) <= 0).sum()
        return float(disorder + abs(strengths - TARGETS).sum() + abs(gaps - HARSHNESS).sum() / 2)

    chosen = candidates[
        list(min(itertools.permutations(range(len(candidates)), len(TARGETS)), key=misfit))
    ]
    chosen[:, GAPS] = np.linspace(chosen[0, GAPS], chosen[-1, GAPS], len(chosen))  # in even steps
    return chosen
