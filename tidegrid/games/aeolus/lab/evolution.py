"""The genetic search: a champion, four tempers bred against it, a second champion, a builder."""

import itertools
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import asdict

from tidegrid.core.arrays import Floats
from tidegrid.core.errors import TidegridError
from tidegrid.core.streams import stream
from tidegrid.games.aeolus import FIRST_HOLDOUT
from tidegrid.games.aeolus.genomes import Genomes
from tidegrid.games.aeolus.lab import genes, grading
from tidegrid.games.aeolus.lab.duel import Duel, Result
from tidegrid.games.aeolus.lab.genes import breed, strategy_of, temper_of
from tidegrid.games.aeolus.lab.ledger import Ledger
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.state import Temper
from tidegrid.games.aeolus.sim.systems.temper import RUNGS, Memory
from tidegrid.storage.files import explaining_failure, write_atomically

DuelOf = Callable[[Floats, str], Duel]  # from a genome and a seed
BEST_FEW, ANGRY = 4, RUNGS.index("angry")
# A strong player and a weak one, to show his temper rise and fall. Both attack late.
SETTLER = Strategy(attack_start=300, temples=6, fleet=9)
NOVICE = Strategy(attack_start=300, temples=0, fleet=2, loops=0)


class Plan(NamedTuple):
    """The size of a search. Every other count follows from these, so a small plan stays small."""

    generations: int = 14
    population: int = 18
    seeds: int = 3  # new ones for each generation
    first_seed: int = 0

    @property
    def command(self) -> str:
        options = (f"--{name.replace('_', '-')} {value}" for name, value in self._asdict().items())
        return " ".join(["tidegrid aeolus evolve", *options])


class Lineage(NamedTuple):
    """Every genome that one stage of the search tried, and its results."""

    genomes: Floats  # every one that was tried, the last generation last
    results: list[list[Result]]  # of each


class Search:
    """One run of the genetic search."""

    def __init__(self, plan: Plan, ledger: Ledger) -> None:
        self._plan, self._ledger = plan, ledger
        self._unused = itertools.count(plan.first_seed)

    def run(self) -> Genomes:
        plan, opening = self._plan, Memory().opening_rung
        founders = self._random("champion").random((plan.population, len(genes.STRATEGY_GENES)))
        champion, heirs = self._champion("champion", founders, (Temper(),), 0)
        ladder = self._ladder(champion)
        first_round = len(self._ledger.results)
        champion2, _ = self._champion("round two", heirs, ladder, opening, play_offs=6)
        builder = self._builder(ladder)
        results = self._holdouts(champion, champion2, builder, ladder)
        results["matches"] = {"to the ladder": first_round, "in all": len(self._ledger.results)}
        return Genomes(1, plan.command, champion, champion2, ladder, builder, results)

    def _random(self, purpose: str) -> np.random.Generator:
        return stream(str(self._plan.first_seed), purpose)

    def _trials(self, stage: str, genomes: Floats, duel: DuelOf, count: int) -> list[list[Result]]:
        """The results of each genome, all on the same `count` seeds, which are new."""
        seeds = [str(next(self._unused)) for _ in range(count)]
        duels = [duel(genome, seed) for genome in genomes for seed in seeds]
        results = self._ledger.fight(stage, duels)
        return [results[start : start + count] for start in range(0, len(results), count)]

    def _evolve(
        self, stage: str, genomes: Floats, generations: int, duel: DuelOf, sign: int
    ) -> Lineage:
        random, tried = self._random(f"{stage} breeding"), []
        results: list[list[Result]] = []
        for generation in range(generations):
            if generation:
                genomes = breed(random, genomes, sign * _fitness(results[-len(genomes) :]))
            tried.append(genomes)
            label = f"{stage} {generation + 1}/{generations}"
            results += self._trials(label, genomes, duel, self._plan.seeds)
        return Lineage(np.concatenate(tried), results)

    def _champion(
        self,
        stage: str,
        founders: Floats,
        ladder: tuple[Temper, ...],
        rung: int,
        express: Callable[[Floats], Strategy] = strategy_of,
        generations: int = 0,
        play_offs: int = 1,
    ) -> tuple[Strategy, Floats]:
        """Evolves a strategy. A few seeds favour the lucky, so the finalists play off on more.

        They are the means of the last generation's best few and best half, and its two best. A mean
        keeps what selection agrees on, and cancels each genome's luck.
        """

        def duel(genome: Floats, seed: str) -> Duel:
            return Duel(seed, express(genome), ladder, rung)

        genomes, results = self._evolve(
            stage, founders, generations or self._plan.generations, duel, 1
        )
        last = genomes[-len(founders) :]
        ranked = last[np.argsort(-_fitness(results[-len(last) :]), kind="stable")]
        means = [ranked[:count].mean(axis=0).round(6) for count in (BEST_FEW, len(last) // 2)]
        finalists = np.array([*means, *ranked[:2]])
        seeds = play_offs * (4 * self._plan.seeds - 1)
        finals = self._trials(f"{stage} final", finalists, duel, seeds)
        return express(finalists[_fitness(finals).argmax()]), last

    def _builder(self, ladder: tuple[Temper, ...]) -> Strategy:
        """Its matches run five times as long as a rush's, so it has fewer generations."""
        plan = self._plan
        founders = self._random("builder").random((plan.population, len(genes.BUILDER_GENES)))
        generations = max(plan.generations // 2, 1)
        return self._champion("builder", founders, ladder, ANGRY, genes.builder_of, generations)[0]

    def _ladder(self, champion: Strategy) -> tuple[Temper, ...]:
        def duel(genome: Floats, seed: str) -> Duel:
            return Duel(seed, champion, (temper_of(genome),))

        # The founders run from meek to harsh.
        plan, random = self._plan, self._random("poseidon")
        count, generations = 2 * plan.population - 4, max(plan.generations * 3 // 7, 1)
        scatter = random.uniform(-0.35, 0.35, (count, len(genes.TEMPER_GENES)))
        founders = (np.linspace(0, 0.8, count)[:, None] + scatter).clip(0, 1)
        genomes, results = self._evolve("Poseidon", founders, generations, duel, -1)
        heirs = genomes[-count:][np.argsort(-_fitness(results[-count:]), kind="stable")]
        chosen = self._grade(grading.line(founders, heirs), duel)
        return tuple(temper_of(genome, name) for genome, name in zip(chosen, RUNGS, strict=True))

    def _grade(self, ends: Floats, duel: DuelOf) -> Floats:
        seeds, tried = self._plan.seeds, grading.TRIED
        duels = self._trials("grading 1/2", grading.along(ends, tried), duel, 3 * seeds + 1)

        def fitted(wanted: Floats) -> Floats:
            return grading.places(tried, _losses(duels), np.array([*map(len, duels)]), wanted)

        closer = fitted(grading.CLOSER_WINS)
        duels += self._trials("grading 2/2", grading.along(ends, closer), duel, 6 * seeds)
        tried = np.concatenate([tried, closer])
        return grading.along(ends, grading.rungs(*fitted(np.array([grading.ANGRY_WINS]))))

    def _holdouts(
        self, champion: Strategy, champion2: Strategy, builder: Strategy, ladder: tuple[Temper, ...]
    ) -> dict[str, Any]:
        """The results on seeds kept out of the search. Nothing is chosen from these."""
        few, opening = 2 * self._plan.seeds, Memory().opening_rung
        tests = {
            "champion against even": (few, champion, (Temper(),), 0),
            "champion2 against the ladder": (few, champion2, ladder, opening),
            "builder against the ladder from angry": (few, builder, ladder, ANGRY),
            "settler against the ladder": (few // 2, SETTLER, ladder, opening),
            "novice against the ladder": (few // 2, NOVICE, ladder, opening),
            **{f"champion against {t.name}": (4 * few, champion, (t,), 0) for t in ladder},
        }
        summaries = {}
        for name, (count, strategy, tempers, rung) in tests.items():
            duels = [Duel(str(FIRST_HOLDOUT + n), strategy, tempers, rung) for n in range(count)]
            summaries[name] = _summary(self._ledger.fight(name, duels))
        return summaries


def _fitness(results: Sequence[Sequence[Result]]) -> Floats:
    return np.array([fmean(result.fitness for result in each) for each in results])


def _losses(results: Sequence[Sequence[Result]]) -> Floats:
    return np.array([fmean(not result.won for result in each) for each in results])


def _summary(results: Sequence[Result]) -> dict[str, Any]:
    return {
        "played": len(results),
        "won": sum(result.won for result in results),
        "kill_seconds": [result.seconds for result in results if result.killed],
        "rungs": ["".join(map(str, result.rungs)) for result in results if len(result.rungs) > 1],
    }


def evolve(plan: Plan, out: Path, jobs: int | None) -> Genomes:
    checkpoint, written = out / "checkpoint.json", out / "genomes.json"
    with explaining_failure(out):
        out.mkdir(parents=True, exist_ok=True)
    if written.exists() and not checkpoint.exists():
        raise TidegridError(f"{written} is from another search. Give another --out.")
    genomes = Search(plan, Ledger(checkpoint, plan.command, jobs)).run()
    content = msgspec.json.format(msgspec.json.encode(genomes)) + b"\n"
    with explaining_failure(written):
        if written.exists() and written.read_bytes() != content:
            raise TidegridError(f"{written} has been changed, and is kept. Move it away first.")
    write_atomically(written, content)
    return genomes


def as_text(genomes: Genomes) -> str:
    named = {name: genomes.player(name) for name in ("champion", "champion2", "builder")}
    lines = []
    for name, genome in (named | {temper.name: temper for temper in genomes.ladder}).items():
        values = (f"{gene} {value}" for gene, value in asdict(genome).items() if gene != "name")
        lines.append(f"{name}: {', '.join(values)}")
    lines += ["", f"On holdout seeds from {FIRST_HOLDOUT}:"]
    for name, each in genomes.results.items():
        if "won" in each:
            kills, won = each["kill_seconds"], f"won {each['won']} of {each['played']}"
            slowest = f", the slowest in {max(kills):.0f} s" if kills else ""
            lines.append(f"{name}: {won}; {len(kills)} kills{slowest}")
    return "\n".join(lines)
