"""Runs each measurement in a process of its own, so that none disturbs another's GL or memory."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

import click

from bench.probes import stolen_seconds

Result = TypeVar("Result")


def apart(job: Callable[..., Result], *args: object) -> Result:
    progress(f"Measuring: {job.__name__}")
    before = stolen_seconds()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        result = pool.submit(job, *args).result()
    if (stolen := stolen_seconds() - before) > 0.2:
        progress(f"  The host took {stolen:.1f} s of processor time from that measurement")
    return result


def progress(message: str) -> None:
    click.echo(message, err=True)
