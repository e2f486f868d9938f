"""The bodies in view, at three levels of detail: portrait, close, and a miniature."""

import math
from collections import defaultdict
from functools import cache, partial
from itertools import compress
from typing import Any

import numpy as np

from tidegrid.core.arrays import Points, Records
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.sheets import Tier
from tidegrid.games.reef.sim.battle import ALIVE, KILLED, STEP_SECONDS, Battle, Formation, State
from tidegrid.games.reef.view import miniatures
from tidegrid.games.reef.view.clashes import GLARES, Glare
from tidegrid.games.reef.view.impacts import BLOW_SECONDS, Impacts
from tidegrid.games.reef.view.models.creatures import MODELS
from tidegrid.games.reef.view.models.sculpt import Lod
from tidegrid.games.reef.view.palette import LIVERIES, TIER_COLORS
from tidegrid.games.reef.view.place.terrain import Terrain
from tidegrid.games.reef.view.rams import RAM_ENDS, RAM_HEIGHT, RAM_MEETS, RAM_PARTS
from tidegrid.games.reef.view.schooling import Schooling, lift_shown
from tidegrid.render import (
    QUAD,
    Drawable,
    Frustum,
    Layer,
    Material,
    Mesh,
    Projection,
    Quality,
    RenderState,
    Scene,
    Texture,
)

# `before` and `after` are where it stood on the floor at the last two steps. `blow` is Impacts'.
BODY = np.dtype(
    [
        *(("before", "f4", 3), ("after", "f4", 3), ("facing", "f4", 2), ("died_at", "f4")),
        ("blow", "f4", 4),
        ("look", "f4", 4),  # its size, side, tier and a seed
        ("mood", "f4", 4),  # whether it is routing or striking, and how loosely and high it swims
        ("stance", "f4", 4),  # how far it is braced, charging and the leader, and its role in a ram
    ]
)
CORPSE_SECONDS = 60.0
NEVER = 1e9
TIERS = list(Tier)
UNIFORMS: dict[str, Any] = {
    "u_liveries": sum((color for side in LIVERIES for color in side), ()),
    "u_tiers": sum((TIER_COLORS[tier][:3] for tier in Tier), ()),
}
OVER_THE_FLOOR = RenderState(blend="alpha")
JOINTS = {"fast": 4, "fine": 9}  # of each of a streak's two ribbons
ARCS_FROM, ARC_SPENT = 3.6, 0.42  # metres thrown, and the fraction of a throw that leaves an arc
MOST_STREAKS = {"fast": 32, "fine": 700}
DEFINES = {
    **{"CORPSE_SECONDS": CORPSE_SECONDS, "BLOW_SECONDS": BLOW_SECONDS, "GLARES": GLARES},
    **{"BLOB_GAIN": 1.4, "BLOB_EXPONENT": 1.0},
    **{"ARCS_FROM": ARCS_FROM, "ARC_SPENT": ARC_SPENT, "RAM_HEIGHT": RAM_HEIGHT},
    **{"RAM_MEETS": RAM_MEETS, "RAM_PARTS": RAM_PARTS, "RAM_ENDS": RAM_ENDS},
}
FRAGMENTS = {Lod.CLOSE: "reef/bodies/creature.frag", Lod.PORTRAIT: "reef/bodies/portrait.frag"}
SHADOWS = -1  # in the ground layer: on the floor, and under the scenery
SHARING, LARGE = 3, 3.0  # bodies to a shadow, and the spacing above which each keeps its own
CLOSE_PIXELS = {"fast": 26.0, "fine": 13.0}  # of spacing, above which a body is a mesh
MOST_CLOSE = {"fast": 420, "fine": 5000}
PORTRAIT_PIXELS, MOST_PORTRAITS = 64.0, 600  # in `fine` only
MOST_SHADOWS = {"fast": 1200, "fine": 20_000}
ELEVATIONS = {Kind.GUARD: 24.0, Kind.DROWNED: 24.0}  # degrees; the others are seen from higher

Model = tuple[Kind, int, Lod | Tier]  # a type, a side, and a level of detail or a miniature's tier


@cache
def _mesh(kind: Kind, side: int, lod: Lod) -> Mesh:
    return MODELS[kind](lod, side)


class Creatures:
    """A drawable for each type, side and LOD, one for their shadows, and one for their streaks."""

    def __init__(
        self, scene: Scene, quality: Quality, battle: Battle, terrain: Terrain, schooling: Schooling
    ) -> None:
        self._scene, self._battle, self._terrain, self._quality = scene, battle, terrain, quality
        self._drawables: dict[Model, Drawable] = {}
        body = partial(Material, **UNIFORMS)
        self._materials = {
            (lod, rigged): body(
                fragment=FRAGMENTS[lod],
                vertex="reef/bodies/creature.vert",
                defines=DEFINES | {lod.name: True, "RIGGED": rigged},
            )
            for lod in Lod
            for rigged in (False, True)
        }
        flat = partial(Material, layer=Layer.GROUND, state=OVER_THE_FLOOR, defines=DEFINES)
        blob = flat("engine/blob.frag", "reef/bodies/blob.vert", u_tiers=UNIFORMS["u_tiers"])
        self._blobs = scene.add(Drawable(QUAD, blob, BODY, order=SHADOWS))
        streak = Material(
            "reef/bodies/streak.frag",
            layer=Layer.TRANSPARENT,
            state=RenderState("test", "alpha", cull=False),
            defines=DEFINES | {"JOINTS": JOINTS[quality.name]},
            u_liveries=UNIFORMS["u_liveries"],
            u_tiers=UNIFORMS["u_tiers"],
        )
        self.streaks = scene.add(Drawable(4 * JOINTS[quality.name], streak, BODY))
        self._lag: Points | None = None
        self._bodies = bodies = np.zeros(len(battle.owner), BODY)
        looks = [
            (f.sheet.stats.spacing, f.side, TIERS.index(f.sheet.tier), 0) for f in battle.formations
        ]
        bodies["look"] = np.array(looks)[battle.owner]
        bodies["look"][:, 3] = seeds = schooling.seeds
        self._askew, self._schooling = np.exp(1j * (seeds - 0.5)), schooling
        self._shown = np.ones(len(bodies), bool)

    def on_step(self, before: Points, impacts: Impacts, shown: float) -> None:
        """After a step. `before` is where the bodies were, and `shown` is from `lift_shown`."""
        battle, records = self._battle, self._bodies
        bodies, owner = battle.bodies, battle.owner
        facing = np.array([f.facing for f in battle.formations])[owner]
        loose, lift, records["stance"][:, :3], lag = self._schooling.advance(facing)
        lag = lag * shown  # from above, they keep to the outline that orders are given by
        places = before + (lag if self._lag is None else self._lag), bodies.position + lag
        records["before"], records["after"] = map(self._terrain.on_floor, places)
        self._lag, records["stance"][:, 3] = lag, 0
        for ram in impacts.rams:
            records["stance"][ram.pair, 3] = 1, 1 if ram.is_mutual else -1
            for step, when in ("before", battle.seconds - STEP_SECONDS), ("after", battle.seconds):
                records[step][ram.pair] = ram.hold(when, self._terrain, records[step][ram.pair])
        routing = np.array([f.state is not State.STANDING for f in battle.formations])[owner]
        alive = bodies.fate == ALIVE
        died_at = np.where(alive, NEVER, bodies.gone_at * STEP_SECONDS)
        mood, records["died_at"], records["blow"] = records["mood"], died_at, impacts.blows
        mood[:, 0], mood[:, 1] = routing & alive, bodies.striking & (not battle.outcome)
        fresh = died_at > battle.seconds - CORPSE_SECONDS
        self._shown = alive | ((bodies.fate == KILLED) & fresh)

        mood[:, 2], mood[:, 3] = loose, lift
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
            away = math.hypot(formation.gap_to(complex(x, -z)) + 2, height)
            seen.append(
                (-projection.pixels_per_unit / away * formation.sheet.stats.spacing, formation.id)
            )
        parts: dict[Model, list[bytes]] = defaultdict(
            list, {model: [] for model in self._drawables}
        )
        name, eye = self._quality.name, np.array([x, height, z], np.float32)
        near = [formations[number] for size, number in seen if -size >= CLOSE_PIXELS[name]]
        within = self._range_of(MOST_CLOSE[name], near, projection)
        portraits = self._range_of(MOST_PORTRAITS, near, projection) if self._quality.fine else 0
        for smallness, number in sorted(seen):
            formation = formations[number]
            records = self._bodies[formation.bodies].compress(self._shown[formation.bodies])
            kind = formation.sheet.kind, formation.side
            if -smallness >= CLOSE_PIXELS[name]:
                # A leader is larger, so it counts as nearer.
                gaps = np.linalg.norm(records["after"] - eye, axis=1) / (
                    1 + records["stance"][:, 2]
                )
                large = projection.pixels_per_unit * formation.sheet.stats.spacing / PORTRAIT_PIXELS
                close, portrait = gaps <= within, gaps < min(portraits, large)
                for lod, chosen in (Lod.PORTRAIT, portrait), (Lod.CLOSE, close & ~portrait):
                    if chosen.any():
                        parts[(*kind, lod)].append(records.compress(chosen).tobytes())
                records = records.compress(~close)
            parts[(*kind, formation.sheet.tier)].append(records.tobytes())
        for model, each in parts.items():
            self._drawable_of(model).set(b"".join(each))
        shaped = b"".join(part for each in parts.values() for part in each)
        self._shadow(np.frombuffer(shaped, BODY), shares=not (near or self._quality.fine))
        self.streaks.set(self._streaking(np.frombuffer(shaped, BODY)))

    def _shadow(self, records: Records, shares: bool) -> None:
        """From far off shadows merge, so a few bodies can share a larger one."""
        if shares:
            spacings, _, _, seeds = records["look"].T
            records = records.compress((seeds < 1 / SHARING) | (spacings > LARGE))
        self._blobs.set(records[: MOST_SHADOWS[self._quality.name]])
        self._blobs.material.set(u_spread=0.85 * SHARING**0.5 if shares else 1.0)

    def _streaking(self, records: Records) -> Records:
        """The nearest of those that charge, or have just been thrown."""
        blows, since = records["blow"], self._battle.seconds - ARC_SPENT * BLOW_SECONDS
        streaks = (records["stance"][:, 1] > 0.1) | (
            (blows[:, 3] > ARCS_FROM) & (blows[:, 0] > since)
        )
        return records[streaks.nonzero()[0][: MOST_STREAKS[self._quality.name]]]

    def _range_of(self, most: int, near: list[Formation], projection: Projection) -> float:
        """How far from the eye an allowance of so many bodies reaches."""
        if sum(each.sheet.stats.bodies for each in near) <= most:
            return math.inf
        places = np.concatenate([self._bodies["after"][each.bodies] for each in near])
        return float(np.partition(np.linalg.norm(places - projection.eye, axis=1), most)[most])

    def add_meshes(self) -> None:
        """Adds the drawables that each formation will need close up."""
        for formation in self._battle.formations:
            for lod in Lod if self._quality.fine else [Lod.CLOSE]:
                self._drawable_of((formation.sheet.kind, formation.side, lod))

    def _drawable_of(self, model: Model) -> Drawable:
        if model not in self._drawables:
            kind, side, detail = model
            if isinstance(detail, Lod):
                made = Drawable(_mesh(*model), self._materials[detail, kind is Kind.GUARD], BODY)
            else:
                made = Drawable(QUAD, self._miniature(kind, side, detail), BODY)
            self._drawables[model] = self._scene.add(made)
        return self._drawables[model]

    def _miniature(self, kind: Kind, side: int, tier: Tier) -> Material:
        hide, trim, glow, ornament = LIVERIES[side]
        ornament = ornament if tier is Tier.COMMON else TIER_COLORS[tier][:3]
        colors = (1.0, 1.0, 1.0, *hide, *trim, *glow, *ornament, 1.0, 1.0, 1.0)
        mesh, elevation = _mesh(kind, side, Lod.CLOSE), ELEVATIONS.get(kind, 46.0)
        return Material(
            "reef/bodies/miniature.frag",
            state=RenderState("write", "alpha" if self._quality.fine else "off", cull=False),
            defines=DEFINES | miniatures.DEFINES,
            **UNIFORMS,
            **miniatures.draw_miniatures(self._scene, mesh, elevation, colors),
        )

    def interpolate(self, fraction: float, seconds: float, overtime: float, lift: float) -> None:
        swell = min(self._battle.field.scale - 1, 1) * (1 - lift) / (1 - lift_shown(math.inf))
        for drawable in (*self._drawables.values(), self._blobs, self.streaks):
            drawable.material.set(u_moment=(fraction, seconds, overtime, lift), u_swell=swell)

    def light(self, glare: Glare, caustics: Texture, blend: float) -> None:
        """`blend` is from one frame of the caustics to the next."""
        for rigged in False, True:
            self._materials[Lod.CLOSE, rigged].set(u_glare=glare)
            self._materials[Lod.PORTRAIT, rigged].set(
                u_glare=glare, u_caustics=caustics, u_blend=blend
            )
