import os

import pytest

from tidegrid.core.errors import TidegridError
from tidegrid.core.parallel import run_all


def test_results_keep_the_order_of_their_tasks():
    assert run_all(abs, range(-40, 0), 2, "task") == list(range(40, 0, -1))


def test_a_jobs_own_error_reaches_the_caller():
    with pytest.raises(ValueError, match="many"):
        run_all(int, ["1", "many", "3"], 2, "task")


def test_a_worker_that_dies_is_reported():
    with pytest.raises(TidegridError, match="fewer --jobs"):
        run_all(os._exit, [1, 1], 2, "task")
