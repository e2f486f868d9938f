"""The vessels between two steps. They are arrays here, so that a frame has no loop."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from tidegrid.core.arrays import lifted
from tidegrid.games.aeolus.view.drawing.gauges import Gauge, gauge, health_color
from tidegrid.games.aeolus.view.models.ships import ship
from tidegrid.games.aeolus.view.palette import LAND, SUN_SLANT, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import BlobShadows, Instances, Mesh, instance_records, rgba, set_yaw
from tidegrid.render.scene.decals import BLOB

SHADE, BILLOW = rgba("#02122a", 0.55), rgba("#2bc4e8")


class Flotilla:
    """The instances, blob shadows and health of the vessels. `model` gives a mesh's `Instances`."""

    def __init__(
        self, view_state: ViewState, model: Callable[[object, Callable[[], Mesh]], Instances]
    ) -> None:
        self._view_state, self._model, self.shadows = view_state, model, BlobShadows()
        self._ships: dict[Instances, slice] = {}

    def on_step(self) -> None:
        specs, guises = self._view_state.match.rules.specs, self._view_state.guises
        fleet = sorted(self._view_state.fleet.values(), key=lambda each: (each.model, each.role))
        keys = [(each.model, guises[each.role]) for each in fleet]
        for model in self._ships:
            model.set(b"")
        self._ships = {}
        for key in dict.fromkeys(keys):
            first = keys.index(key)
            self._ships[self._model(key, partial(ship, *key))] = slice(
                first, first + keys.count(key)
            )
        poses = np.array([(each.before, each.after) for each in fleet], complex).reshape(-1, 2, 3)
        self._from, self._change = poses[:, 0], poses[:, 1] - poses[:, 0]
        self._ids = ids = np.array([each.vessel.id for each in fleet], float)
        self._adrift = np.flatnonzero([each.vessel.task == "adrift" for each in fleet])
        self._burn_rates = 2.2 + ids * 0.37 % 1.5
        self._burn_tints = np.outer([key == ("hauler", "air") for key in keys], (0.45, 0.28, 0.02))
        self._records = instance_records(np.zeros((len(fleet), 3)), scale=TILE, phase=ids * 2.4)
        healths = [v.health / (specs[v.kind].health * v.strength) for _, v, *_ in fleet]
        self._hurt = [(n, h, health_color(fleet[n].role)) for n, h in enumerate(healths) if h < 1]
        # A boat crosses an island on a billow of its own, in place of a shadow.
        ashore = [guises[each.role] == "sea" and each.after.height > LAND / 2 for each in fleet]
        beached = np.array(ashore, bool)
        self._slants = np.where(beached, 0, SUN_SLANT * 1.5)
        self._blob_heights = np.where(beached, 0.03 + LAND, 0.03) * TILE
        self._blobs = np.zeros(len(fleet), BLOB)
        self._blobs["radius"] = np.where(beached, 1.05 * TILE, TILE / 2)
        self._blobs["color"] = np.where(beached[:, None], BILLOW, SHADE)

    def animate(self, interpolation: float, time: float) -> list[Gauge]:
        """Returns the gauges of those that are hurt."""
        at, height, heading = (self._from + self._change * interpolation).T
        records, height = self._records, height.real + 0.025 * np.sin(time * 2 + self._ids)
        records["translation"] = lifted(at, height) * TILE
        set_yaw(records, heading.real + math.pi / 2)
        if len(self._adrift):
            spin = time * 1.4 + self._ids[self._adrift]
            parts = 0.4 * np.sin(spin * 1.7), np.sin(spin), 0.4 * np.cos(spin * 1.3), np.cos(spin)
            records["rotation"][self._adrift] = (parts / np.linalg.norm(parts, axis=0)).T
        burn = np.maximum(np.sin(time * self._burn_rates + self._ids), 0) ** 4
        records["tint"] = 1 + burn[:, None] * self._burn_tints
        for model, rows in self._ships.items():
            model.set(records[rows])
        self._blobs["centre"] = lifted((at + self._slants * height) * TILE, self._blob_heights)
        self.shadows.set(self._blobs)
        return [gauge(at.item(n), height.item(n) + 1.2, h, color) for n, h, color in self._hurt]
