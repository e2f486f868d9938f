"""Runs one job for each of many seeds, on all cores, with a progress bar."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed
from tqdm import tqdm

Result = TypeVar("Result")


def run_seeds(job: Callable[[str], Result], seeds: Sequence[int], jobs: int | None) -> list[Result]:
    """The results are in the order of the seeds, however many jobs ran at once."""
    workers = Parallel(min(jobs or cpu_count(), len(seeds)), return_as="generator")
    results = workers(delayed(job)(str(seed)) for seed in seeds)
    return list(tqdm(results, total=len(seeds), unit="seed"))
