"""Runs many jobs on all cores, with a progress bar."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed
from tqdm import tqdm

Task = TypeVar("Task")
Result = TypeVar("Result")


def run_all(
    job: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None
) -> Iterable[Result]:
    """Runs the job on each task, in `jobs` processes, and yields the results in task order."""
    workers = Parallel(min(jobs or cpu_count(), len(tasks)), return_as="generator")
    return workers(delayed(job)(task) for task in tasks)


def run_seeds(job: Callable[[str], Result], seeds: Sequence[int], jobs: int | None) -> list[Result]:
    results = run_all(job, list(map(str, seeds)), jobs)
    return list(tqdm(results, total=len(seeds), unit="seed"))
