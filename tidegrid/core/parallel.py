"""Runs many jobs on all cores, with a progress bar."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from tqdm import tqdm

from tidegrid.core.errors import TidegridError

Task = TypeVar("Task")
Result = TypeVar("Result")
MOST_WORKERS = 61 if sys.platform == "win32" else sys.maxsize  # the most that Windows waits on


def run_all(
    job: Callable[[Task], Result],
    tasks: Sequence[Task],
    jobs: int | None,
    unit: str,
    label: str | None = None,
) -> list[Result]:
    """Runs the job on each task, in `jobs` processes, and gives the results in task order."""
    if jobs == 1 or len(tasks) == 1:
        with tqdm(tasks, label, unit=unit) as shown:  # it ends its line before any error is shown
            return [job(task) for task in shown]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or each worker starts a thread a core
    spawn = multiprocessing.get_context("spawn")
    lifeline, held = spawn.Pipe(duplex=False)
    workers = jobs and min(jobs, MOST_WORKERS)
    with lifeline, ProcessPoolExecutor(workers, spawn, _start_worker, (lifeline,)) as pool, held:
        try:
            futures = [pool.submit(job, task) for task in tasks]
            with tqdm(futures, label, unit=unit) as awaited:
                return [future.result() for future in awaited]
        except BrokenExecutor as error:
            raise TidegridError(
                "A worker process was killed, perhaps for lack of memory. Try fewer --jobs."
            ) from error


def run_seeds(job: Callable[[str], Result], seeds: Sequence[int], jobs: int | None) -> list[Result]:
    return run_all(job, list(map(str, seeds)), jobs, "seed")


def _start_worker(lifeline: Connection) -> None:
    """A worker ends as soon as its parent closes the pipe: by finishing, failing or dying."""

    def end_with_parent() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process in the terminal
    threading.Thread(target=end_with_parent, daemon=True).start()
