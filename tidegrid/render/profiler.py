"""Times the passes of a frame."""

import time
from collections import defaultdict

from tidegrid.render.gl.context import Gpu


class Profiler:
    """Milliseconds for each pass, in each frame while it is a renderer's `profiler`.

    It waits for the GPU after every pass, which slows the frame as a whole.
    """

    def __init__(self, gpu: Gpu) -> None:
        self.milliseconds: dict[str, list[float]] = defaultdict(list)
        self._gpu = gpu
        self.start()

    def start(self) -> None:
        """Waits for the driver, and starts the first lap's clock."""
        self._gpu.context.finish()
        self._began = time.perf_counter()

    def lap(self, name: str) -> None:
        """Records the time since the last lap, or since `start`."""
        began = self._began
        self.start()
        self.milliseconds[name].append((self._began - began) * 1e3)
