"""Draws every body in view: with more parts the nearer it is, and as a speck when far."""

from collections import defaultdict

import numpy as np

from tidegrid.core.arrays import Points
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.battle import ALIVE, KILLED, STEP_SECONDS, Battle, Formation, State
from tidegrid.games.reef.view.models.creatures import MODELS, distant
from tidegrid.games.reef.view.palette import SIDE_HEX, TRIMS
from tidegrid.games.reef.view.terrain import Terrain
from tidegrid.render.batch import Batch
from tidegrid.render.camera import Camera
from tidegrid.render.color import rgb
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality

BODY = np.dtype(
    [
        *(("before", "f4", 3), ("after", "f4", 3), ("facing", "f4", 2)),
        *((name, "f4") for name in ("size", "side", "routing", "striking", "died_at", "seed")),
    ]
)
CORPSE_SECONDS = 60.0  # as in body.glsl
NEVER = 1e9
LIVERIES = [rgb(code) for pair in zip(SIDE_HEX, TRIMS, strict=True) for code in pair]
SPECK_PIXELS = 6.0  # of spacing, below which a body is a speck
CLOSE_PIXELS = 26.0  # and above which it has all its parts, and grain
MOST_CLOSE = {"fast": 260, "fine": 2000}
MOST_IN_FULL = {"fast": 3500, "fine": 20_000}

Model = tuple[Kind, bool] | None  # a type and whether it is close, or else the speck


class Creatures:
    def __init__(self, gpu: Gpu, quality: Quality, battle: Battle, terrain: Terrain) -> None:
        self._gpu, self._battle, self._terrain = gpu, battle, terrain
        self._most_in_full, self._most_close = MOST_IN_FULL[quality.name], MOST_CLOSE[quality.name]
        self._batches: dict[Model, Batch] = {}
        self._shades = Batch(gpu, gpu.program("reef/shade"), BODY)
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
        records["routing"], records["striking"], records["died_at"] = (
            routing & alive,
            bodies.striking,
            died_at,
        )
        self._shown = alive | (
            (bodies.fate == KILLED) & (died_at > battle.seconds - CORPSE_SECONDS)
        )

        facing = np.array([f.facing for f in battle.formations])[owner]
        facing = np.where(routing, facing * self._askew, facing)
        for formation in battle.formations:
            if formation.worst_edge:
                self._face_outwards(formation, facing[formation.bodies])
        turned = facing.conj().astype(np.complex64).view(np.float32).reshape(-1, 2)
        np.copyto(
            records["facing"], turned, where=(alive | ~records["facing"].any(axis=1))[:, None]
        )

    def _face_outwards(self, formation: Formation, facing: Points) -> None:
        """Those that strike back from a flank or the rear turn to do it."""
        bodies = self._battle.bodies
        local = (bodies.position[formation.bodies] - formation.anchor) / formation.facing
        outward = (local.real / formation.half_depth) ** 3 + 1j * (
            local.imag / formation.half_width
        ) ** 3
        facing *= np.where(bodies.striking[formation.bodies], np.exp(1j * np.angle(outward)), 1)

    def choose(self, camera: Camera, screen: tuple[int, int]) -> None:
        """The nearest are drawn in full, for as long as the allowance lasts."""
        seen = []
        for formation in self._battle.formations:
            at = formation.anchor.conjugate()
            away = abs(complex(abs(at - complex(camera.eye[0], camera.eye[2])), camera.eye[1]))
            pixel, scale = camera.pixel_of(at), camera.pixels_per_unit / away
            spread = (
                (formation.half_width + formation.half_depth + 8)
                * scale
                * (3 if formation.state else 1.2)
            )
            if pixel is None or (
                -spread < pixel.real < screen[0] + spread
                and -spread < pixel.imag < screen[1] + spread
            ):
                seen.append((-scale * formation.sheet.stats.spacing, formation.id))
        parts: dict[Model, list[bytes]] = defaultdict(list, {model: [] for model in self._batches})
        drawn = 0
        for smallness, number in sorted(seen):
            formation = self._battle.formations[number]
            records = self._bodies[formation.bodies].compress(self._shown[formation.bodies])
            drawn += len(records)
            few = len(self._bodies) <= self._most_in_full
            in_full = few or (drawn <= self._most_in_full and -smallness >= SPECK_PIXELS)
            close = drawn <= self._most_close and -smallness >= CLOSE_PIXELS
            parts[(formation.sheet.kind, close) if in_full else None].append(records.tobytes())
        for model, each in parts.items():
            self._batch(model).show(b"".join(each))
        self._shades.show(b"".join(part for model in parts if model for part in parts[model]))

    def _batch(self, model: Model) -> Batch:
        if model not in self._batches:
            program = self._gpu.program("reef/creature", *["GRAINED"] * bool(model and model[1]))
            program["u_liveries"] = LIVERIES
            mesh = MODELS[model[0]](model[1]) if model else distant()
            self._batches[model] = Batch(self._gpu, program, BODY, mesh, ("u_materials",))
        return self._batches[model]

    def draw_shadows(self, blend: float) -> None:
        self._shades.draw(u_moment=self._moment(blend))

    def draw(self, blend: float) -> None:
        moment = self._moment(blend)
        for batch in self._batches.values():
            batch.draw(u_moment=moment)

    def _moment(self, blend: float) -> tuple[float, float]:
        return blend, self._battle.seconds - (1 - blend) * STEP_SECONDS
