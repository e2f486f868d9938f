"""Times a field of lit, shadowed boxes that all move in every frame, beside Panda3D."""

import math
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

import tidegrid as tg
from bench.measure import apart
from bench.probes import DriverMeter
from tidegrid.core.arrays import Floats, Size
from tidegrid.render.gl.software import spread_rasteriser_threads
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen

WARM_UP_FRAMES = 10
WIDTH, GROUND_WIDTH, GROUND_COLOR = 200.0, 1200.0, "#8fb573"
CAMERA = tg.Camera((55, 115, 190), (10, 0, 30))  # which sees every box


class Field(NamedTuple):
    """What both programs draw."""

    boxes: int
    frames: int
    window: Size

    @property
    def box(self) -> tg.Mesh:
        side = 0.6 * WIDTH / math.sqrt(self.boxes)
        return tg.Mesh.box((side, side, side))

    @property
    def ground(self) -> tg.Mesh:
        return tg.Mesh.plane((GROUND_WIDTH, GROUND_WIDTH), GROUND_COLOR)

    @property
    def tints(self) -> Floats:
        return np.random.default_rng(0).uniform(0.4, 1, (self.boxes, 3))

    def motion(self) -> Iterator[tuple[Floats, Floats]]:
        """Each frame's positions and yaws."""
        across = math.ceil(math.sqrt(self.boxes))
        z, x = (np.array(np.divmod(np.arange(self.boxes), across)) / across - 0.5) * WIDTH
        for frame in range(WARM_UP_FRAMES + self.frames):
            phase = np.hypot(x, z) / 8 - frame / 20
            positions = np.stack([x + np.cos(phase) / 2, 4 + 3 * np.sin(phase), z], axis=1)
            yield positions.astype("f4"), (phase * 20).astype("f4")


class Times(NamedTuple):
    """Median milliseconds for a frame. The processor's are for all threads."""

    frame: float
    processor: float
    python: float


def timed(field: Field, draw: Callable[[Floats, Floats], float]) -> Times:
    """`draw` moves the boxes, finishes a frame, and returns the seconds that were Python's."""
    spread_rasteriser_threads()
    rows = []
    for positions, yaws in field.motion():
        began, used = time.perf_counter(), time.process_time()
        python = draw(positions, yaws)
        spent = time.perf_counter() - began
        rows.append((spent, time.process_time() - used, python))
    return Times(*(1000 * median(each) for each in zip(*rows[WARM_UP_FRAMES:], strict=True)))


def tidegrid_times(field: Field, picture: Path, sky: bool) -> Times:
    """With no `sky` there are no cloud shadows either, so the picture is the peer's."""
    scene = tg.Scene()
    if not sky:
        scene.environment = scene.environment.lighting._replace(has_sky=False)
    boxes = scene.add(tg.Instances(field.box, np.zeros((field.boxes, 3)), tint=field.tints))
    scene.add(tg.Instances(field.ground, [(0, 0, 0)], casts_shadow=False))
    with headless_gpu() as gpu, (driver := DriverMeter()).watching():
        renderer, target = tg.Renderer(gpu, "fast"), offscreen(gpu, field.window)

        def draw(positions: Floats, yaws: Floats) -> float:
            began, driver.seconds = time.thread_time(), 0.0
            boxes.positions, boxes.yaw = positions, yaws
            renderer.draw(scene, CAMERA, target)
            python = time.thread_time() - began - driver.seconds
            gpu.context.finish()
            return python

        times = timed(field, draw)
        target.read().save(picture)
    return times


def report(field: Field, out: Path) -> str:
    out.mkdir(parents=True, exist_ok=True)
    rows = {
        "Tidegrid, with sky and cloud shadows": apart(
            tidegrid_times, field, out / "instances-sky.png", True
        ),
        "Tidegrid": apart(tidegrid_times, field, out / "instances.png", False),
    }
    if find_spec("panda3d"):
        from bench.peer.instances import panda_times

        rows["Panda3D"] = apart(panda_times, field, out / "instances-panda3d.png")
    lines = [
        f"| {field.boxes:,} boxes | Frame, ms | Processor, ms | Python, ms |",
        "|---|---|---|---|",
    ]
    lines += [
        "| {} | {:.1f} | {:.1f} | {:.2f} |".format(name, *each) for name, each in rows.items()
    ]
    if peer := rows.get("Panda3D"):
        ratios = np.divide(peer, rows["Tidegrid"])
        lines.append("| Panda3D's ÷ ours | {:.2f} | {:.2f} | |".format(*ratios))
    return "\n".join(lines)
