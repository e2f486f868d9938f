"""The bodies in view, at three levels of detail: close, ordinary, and a speck."""

import math
from collections import defaultdict
from functools import partial
from itertools import compress

import numpy as np

from tidegrid.core.arrays import Points
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.battle import ALIVE, KILLED, STEP_SECONDS, Battle, Formation, State
from tidegrid.games.reef.view.models.creatures import MODELS, distant
from tidegrid.games.reef.view.palette import SIDE_HEX, TRIMS
from tidegrid.games.reef.view.terrain import Terrain
from tidegrid.render import (
    QUAD,
    Detail,
    Drawable,
    Frustum,
    Layer,
    Material,
    Projection,
    Quality,
    RenderState,
    Scene,
    rgb,
)

# `before` and `after` are where it stood on the floor at the last two steps.
BODY = np.dtype(
    [
        *(("before", "f4", 3), ("after", "f4", 3), ("facing", "f4", 2)),
        *((name, "f4") for name in ("size", "side", "routing", "striking", "died_at", "seed")),
    ]
)
CORPSE_SECONDS = 60.0
NEVER = 1e9
LIVERIES = sum((rgb(code) for pair in zip(SIDE_HEX, TRIMS, strict=True) for code in pair), ())
OVER_THE_FLOOR = RenderState(blend="alpha")
BLOB_FALLOFF = {"BLOB_GAIN": 1.4, "BLOB_EXPONENT": 1.0}
SPECK_PIXELS = 6.0  # of spacing, below which a body is a speck
CLOSE_PIXELS = 26.0  # and above which it has all its parts, and a detail texture
MOST_CLOSE = {"fast": 260, "fine": 2000}
MOST_IN_FULL = {"fast": 3500, "fine": 20_000}

Lod = tuple[Kind, bool] | None  # a type and whether it is close, or else the speck


class Creatures:
    """A drawable for each type and LOD, and one for all their blob shadows."""

    def __init__(self, scene: Scene, quality: Quality, battle: Battle, terrain: Terrain) -> None:
        self._scene, self._battle, self._terrain = scene, battle, terrain
        self._most_in_full, self._most_close = MOST_IN_FULL[quality.name], MOST_CLOSE[quality.name]
        self._drawables: dict[Lod, Drawable] = {}
        defines = {"CORPSE_SECONDS": CORPSE_SECONDS, "HIDE": float(Detail.CORAL), **BLOB_FALLOFF}
        body = partial(Material, "reef/vertex_lit.frag", "reef/creature.vert", u_liveries=LIVERIES)
        self._far, self._close = body(defines=defines), body(defines=defines | {"DETAILED": True})
        blob = Material(
            "engine/blob.frag",
            "reef/blob.vert",
            layer=Layer.GROUND,
            state=OVER_THE_FLOOR,
            defines=defines,
        )
        self._blobs = scene.add(Drawable(QUAD, blob, BODY))
        self._bodies = bodies = np.zeros(len(battle.owner), BODY)
        bodies["size"] = np.array([f.sheet.stats.spacing for f in battle.formations])[battle.owner]
        bodies["side"], bodies["seed"] = battle.side, np.arange(len(bodies)) * 0.618034 % 1
        self._askew = np.exp(1j * (bodies["seed"] - 0.5))
        self._shown = np.ones(len(bodies), bool)

    def on_step(self, before: Points) -> None:
        """After a step. `before` is where the bodies were."""
        battle, records = self._battle, self._bodies
        bodies, owner = battle.bodies, battle.owner
        records["before"], records["after"] = map(self._terrain.on_floor, (before, bodies.position))
        routing = np.array([f.state is not State.STANDING for f in battle.formations])[owner]
        alive = bodies.fate == ALIVE
        died_at = np.where(alive, NEVER, bodies.gone_at * STEP_SECONDS)
        records["routing"], records["striking"] = routing & alive, bodies.striking
        records["died_at"] = died_at
        fresh = died_at > battle.seconds - CORPSE_SECONDS
        self._shown = alive | ((bodies.fate == KILLED) & fresh)

        facing = np.array([f.facing for f in battle.formations])[owner]
        facing = np.where(routing, facing * self._askew, facing)
        for formation in battle.formations:
            if formation.worst_edge:
                self._face_outwards(formation, facing[formation.bodies])
        turned = facing.conj().astype(np.complex64).view(np.float32).reshape(-1, 2)
        turning = alive | ~records["facing"].any(axis=1)
        np.copyto(records["facing"], turned, where=turning[:, None])

    def _face_outwards(self, formation: Formation, facing: Points) -> None:
        """Those that strike back from a flank or the rear turn to do it."""
        bodies = self._battle.bodies
        local = (bodies.position[formation.bodies] - formation.anchor) / formation.facing
        ahead, aside = local.real / formation.half_depth, local.imag / formation.half_width
        outward = ahead**3 + 1j * aside**3
        facing *= np.where(bodies.striking[formation.bodies], np.exp(1j * np.angle(outward)), 1)

    def choose_lods(self, projection: Projection) -> None:
        """The nearest are drawn in full, for as long as the allowance lasts."""
        formations, (x, height, z) = self._battle.formations, projection.eye
        points = np.array([f.anchor for f in formations]).conj()
        # The bodies of one that is not standing scatter.
        reach = [(f.half_width + f.half_depth + 8) * (3 if f.state else 1.2) for f in formations]
        seen = []
        for formation in compress(formations, Frustum(projection).sees(points, np.array(reach))):
            away = math.hypot(abs(formation.anchor - complex(x, -z)), height)
            seen.append(
                (-projection.pixels_per_unit / away * formation.sheet.stats.spacing, formation.id)
            )
        parts: dict[Lod, list[bytes]] = defaultdict(list, {lod: [] for lod in self._drawables})
        drawn, few = 0, len(self._bodies) <= self._most_in_full
        for smallness, number in sorted(seen):
            formation = formations[number]
            records = self._bodies[formation.bodies].compress(self._shown[formation.bodies])
            drawn += len(records)
            in_full = few or (drawn <= self._most_in_full and -smallness >= SPECK_PIXELS)
            close = drawn <= self._most_close and -smallness >= CLOSE_PIXELS
            parts[(formation.sheet.kind, close) if in_full else None].append(records.tobytes())
        for lod, each in parts.items():
            self._drawable(lod).set(b"".join(each))
        self._blobs.set(b"".join(part for lod in parts if lod for part in parts[lod]))

    def _drawable(self, lod: Lod) -> Drawable:
        if lod not in self._drawables:
            mesh = MODELS[lod[0]](lod[1]) if lod else distant()
            material = self._close if lod and lod[1] else self._far
            self._drawables[lod] = self._scene.add(Drawable(mesh, material, BODY))
        return self._drawables[lod]

    def interpolate(self, fraction: float) -> None:
        moment = fraction, self._battle.seconds - (1 - fraction) * STEP_SECONDS
        for material in (self._far, self._close, self._blobs.material):
            material.set(u_moment=moment)
