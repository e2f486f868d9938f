"""The frame limiter."""

import time


class FrameLimiter:
    """Spaces frames by a running deadline, so that a sleep that overruns shortens the next."""

    def __init__(self) -> None:
        self._deadline = time.perf_counter()

    def wait(self, period: float) -> None:
        """Sleeps until the next frame is due. A frame that was late is not made up for."""
        now = time.perf_counter()
        self._deadline = max(self._deadline + period, now)
        if self._deadline > now:
            time.sleep(self._deadline - now)
