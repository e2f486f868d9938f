"""Plays a sweep, and writes its table and plot."""

import io
import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, NamedTuple

from tidegrid.core.parallel import run_all
from tidegrid.games.aeolus.lab.quality import MEASURES, Played, judge
from tidegrid.games.aeolus.lab.sweeps import SWEEPS
from tidegrid.games.aeolus.sim.rules import RULES
from tidegrid.storage.files import write_atomically

SURE = 2.5  # standard errors: with dozens of variants, two would be passed by chance
LEAST_SEEDS = 5
CURRENT, NOISE, UNSURE = "the rules", "noise", "too few seeds"
COLORS = {
    CURRENT: "#d98e04",
    NOISE: "#3b7ea1",
    UNSURE: "#777777",
    "better": "#2a9d55",
    "worse": "#c8402f",
}


class Row(NamedTuple):
    """The results of one variant in a sweep."""

    variant: str
    matches: list[Played]
    change: float  # in quality, from the rules as they stand, seed by seed
    error: float
    finding: str

    def summary(self) -> dict[str, Any]:
        qualities = [match.quality for match in self.matches]
        return {
            **self._asdict(),
            "matches": [{**match._asdict(), "quality": match.quality} for match in self.matches],
            "quality": fmean(qualities),
            "deviation": _deviation(qualities),
        }


def _deviation(values: Sequence[float]) -> float:
    return stdev(values) if len(values) > 1 else 0.0


def play(name: str, seeds: Sequence[int], jobs: int | None) -> list[Row]:
    variants = SWEEPS[name].variants
    tasks = [(rules, str(seed)) for rules in variants.values() for seed in seeds]
    played = iter(run_all(judge, tasks, jobs, "match", name))
    matches = {variant: [next(played) for _ in seeds] for variant in variants}
    current = next(variant for variant, rules in variants.items() if rules == RULES)
    rows = []
    for variant, each in matches.items():
        changes = [a.quality - b.quality for a, b in zip(each, matches[current], strict=True)]
        change, error = fmean(changes), _deviation(changes) / math.sqrt(len(seeds))
        finding = NOISE if abs(change) <= SURE * error else "better" if change > 0 else "worse"
        finding = UNSURE if len(seeds) < LEAST_SEEDS else finding
        rows.append(Row(variant, each, change, error, CURRENT if variant == current else finding))
    return rows


def table(name: str, rows: Sequence[Row]) -> str:
    seeds = [match.seed for match in rows[0].matches]
    heads = ["Variant", "Quality", "Change", "Finding", "Wins", "Seconds"]
    heads += map(str.title, MEASURES)
    lines = [f"# Sweep `{name}`: {SWEEPS[name].subject}", ""]
    lines.append(
        f"Seeds {seeds[0]} to {seeds[-1]}. "
        "After ± stands the deviation across seeds or, for a change, its standard error."
    )
    lines += ["", f"| {' | '.join(heads)} |", "|---" * len(heads) + "|"]
    for row in rows:
        qualities = [match.quality for match in row.matches]
        seconds = [match.seconds for match in row.matches]
        means = (fmean(getattr(match, measure) for match in row.matches) for measure in MEASURES)
        cells = (
            row.variant,
            f"{fmean(qualities):.3f} ± {_deviation(qualities):.3f}",
            "" if row.finding == CURRENT else f"{row.change:+.3f} ± {row.error:.3f}",
            row.finding,
            str(sum(match.won for match in row.matches)),
            f"{fmean(seconds):.0f} ± {_deviation(seconds):.0f}",
            *(f"{mean:.2f}" for mean in means),
        )
        lines.append(f"| {' | '.join(cells)} |")
    if all(row.finding in (CURRENT, NOISE) for row in rows):
        lines += ["", "Every difference is noise, so these figures are judgment-tuned."]
    return "\n".join(lines) + "\n"


def plot(name: str, rows: Sequence[Row]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure((7, 1.2 + 0.3 * len(rows)), dpi=90, layout="constrained")
    axes = figure.subplots()
    for place, row in enumerate(rows):
        qualities = [match.quality for match in row.matches]
        color, places = COLORS[row.finding], [place] * len(qualities)
        axes.scatter(qualities, places, s=14, color=color, alpha=0.45, linewidths=0)
        axes.scatter(fmean(qualities), place, s=170, color=color, marker="|")
    labels = [f"{r.variant} (the rules)" if r.finding == CURRENT else r.variant for r in rows]
    axes.set_yticks(range(len(rows)), labels)
    axes.set_xlabel("Quality: a dot for each seed, and a bar at the mean")
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.set_title(SWEEPS[name].subject[0].upper() + SWEEPS[name].subject[1:])
    figure.savefig(picture := io.BytesIO(), format="png", metadata={"Software": None})
    return picture.getvalue()


def write(name: str, rows: Sequence[Row], out: Path) -> None:
    write_atomically(out / f"{name}.png", plot(name, rows))
    page = f"{table(name, rows)}\n![Quality by seed]({name}.png)\n"
    write_atomically(out / f"{name}.md", page.encode())
