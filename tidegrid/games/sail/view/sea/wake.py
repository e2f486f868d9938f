"""The boat's foam: round its hull, off its bow, and along its track."""

import math
from itertools import pairwise

import numpy as np

from tidegrid.games.sail.sim.fleet import STEP_SECONDS, TOP_SPEED
from tidegrid.games.sail.view.boat import shadow_square
from tidegrid.games.sail.view.chase import TRACK_LENGTH, TRACK_STEPS, Chase, Pose
from tidegrid.games.sail.view.materials import on_map
from tidegrid.games.sail.view.parts import SceneSetup
from tidegrid.games.sail.view.sea.water_cache import Box
from tidegrid.render import Drawable, Material, Mesh, RenderState
from tidegrid.render.scene.drawable import packer

HALF_WIDTH, SPREAD = 4.4, 3.3  # of the strip that holds the foam, and what it gains in a second
SECONDS = (TRACK_LENGTH - 1) * TRACK_STEPS * STEP_SECONDS
BOW, STERN = 7.0, -6.0  # how far the foam round the hull reaches
STRIDE = 3.0  # further than the boat sails between two points of its track
WITH_BOAT = -1.0  # as the time of birth of a segment's end
# Which side, which end, and which of the four copies.
CORNER = np.dtype([("corner", "f4", 4)])
# Each end's x, z, heading and pace; then each one's time of birth, and offset ahead.
SEGMENT = np.dtype([("newer", "f4", 4), ("older", "f4", 4), ("born", "f4", 4)])
_pack = packer(SEGMENT)


class Wake:
    """A strip along the boat's track, which is drawn into the water's texture."""

    def __init__(self, setup: SceneSetup, chase: Chase) -> None:
        self._chase, self._is_still = chase, setup.reduced_motion
        sizes = {"WAKE_HALF_WIDTH": HALF_WIDTH, "WAKE_SPREAD": SPREAD, "WAKE_SECONDS": SECONDS}
        blended = RenderState(blend="alpha", cull=False)
        material = Material("sail/sea/wake.frag", state=blended, **on_map(setup.world, **sizes))
        corners = [((x, y, *copy),) for copy in np.ndindex(2, 2) for y in (0, 1) for x in (-1, 1)]
        triangles = np.arange(4)[:, None] * 4 + (0, 1, 2, 2, 1, 3)
        self.drawable = Drawable(Mesh(np.array(corners, CORNER), triangles), material, SEGMENT)
        self._newest: Pose | None = None

    def update(self, pose: Pose, run: complex) -> None:
        """Sets `records`, and `box`, which holds the foam and the boat's shadow."""
        if (track := self._chase.track)[0] is not self._newest:
            self._newest = track[0]
            self._lay([] if self._is_still else list(track), complex(pose.x, pose.z), run)
        self.drawable.material.set(u_boat=_end(pose), u_clock=pose.time)

    def _lay(self, track: list[Pose], boat: complex, run: complex) -> None:
        nowhere = (0.0,) * 8
        pieces = [_pack(*nowhere, WITH_BOAT, BOW, WITH_BOAT, STERN)]
        ends = [(_end(pose), pose.time, 1.5) for pose in track[1:]]
        for (newer, *born), (older, *older_born) in pairwise(
            [(nowhere[:4], WITH_BOAT, 1.5), *ends]
        ):
            pieces.append(_pack(*newer, *older, *born, *older_born))
        self.records = b"".join(pieces)
        offset, width = shadow_square(run)
        shadow = boat + offset
        circles = [
            (boat.real, boat.imag, BOW + STRIDE),
            (shadow.real, shadow.imag, width / 2 + STRIDE),
        ]
        for pose in track[::-3]:
            age = track[0].time - pose.time + TRACK_STEPS * STEP_SECONDS
            circles.append((pose.x, pose.z, HALF_WIDTH + SPREAD * age))
        sides = [(x - r, z - r, x + r, z + r) for x, z, r in circles]
        west, north, east, south = zip(*sides, strict=True)
        self.box: Box = min(west), min(north), max(east), max(south)


def _end(pose: Pose) -> tuple[float, float, float, float]:
    return pose.x, pose.z, math.radians(pose.heading), abs(pose.speed) / TOP_SPEED
