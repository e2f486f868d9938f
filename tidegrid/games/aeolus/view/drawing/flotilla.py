"""The vessels between two steps. They are arrays here, so that a frame has no loop."""

import math
from itertools import compress

import numpy as np

from tidegrid.core.arrays import lifted
from tidegrid.games.aeolus.view.drawing.gauges import SMALL, gauge, health_color
from tidegrid.games.aeolus.view.drawing.stock import AIRSHIPS, AT_SEA, PROPS, Stock
from tidegrid.games.aeolus.view.fleet import DrawnVessel
from tidegrid.games.aeolus.view.models.catalog import stature
from tidegrid.games.aeolus.view.palette import TILE, Guise
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import BlobShadows, Frustum, Instances, instance_records, rgba, set_yaw
from tidegrid.render.scene.effects.decals import BLOB

SIZE = 0.86 * TILE  # so that two can lie abreast on a lane
BOW = 0.6  # tiles ahead of a boat's middle
SHADE = rgba("#02122a", 0.38)


class Flotilla:
    """The instances, blob shadows and health of the vessels in view."""

    def __init__(self, view_state: ViewState, stock: Stock, slant: complex) -> None:
        self._slant = slant
        self._view_state, self._stock, self.shadows = view_state, stock, BlobShadows()
        self._ships: dict[Instances, slice] = {}

    def on_step(self, frustum: Frustum, margin: float) -> None:
        specs, guises = self._view_state.match.rules.specs, self._view_state.guises

        def key_of(drawn: DrawnVessel) -> tuple[str, Guise]:
            is_laden = guises[drawn.role] == "air" and drawn.vessel.cargo
            return f"laden {drawn.model}" if is_laden else drawn.model, guises[drawn.role]

        fleet = sorted(self._view_state.fleet.values(), key=key_of)
        places = np.array([each.after.at for each in fleet], complex) * TILE
        fleet = list(compress(fleet, frustum.sees(places, margin + 2 * TILE)))
        keys = [key_of(each) for each in fleet]
        for model in self._ships:
            model.set(b"")
        self._ships = {}
        for key in dict.fromkeys(keys):
            first = keys.index(key)
            model = self._stock.named(*key, AT_SEA if key[1] == "sea" else AIRSHIPS)
            self._ships[model] = slice(first, first + keys.count(key))
        poses = np.array([(each.before, each.after) for each in fleet], complex).reshape(-1, 2, 3)
        self._from, self._change = poses[:, 0], poses[:, 1] - poses[:, 0]
        self._ids = ids = np.array([each.vessel.id for each in fleet], float)
        self._adrift = np.flatnonzero([each.vessel.task == "adrift" for each in fleet])
        self._burn_rates = 2.2 + ids * 0.37 % 1.5
        burners = [name.endswith("hauler") and guise == "air" for name, guise in keys]
        self._burn_tints = np.outer(burners, (0.25, 0.1, -0.2))
        self._records = instance_records(np.zeros((len(fleet), 3)), scale=SIZE, phase=ids * 2.4)
        healths = [v.health / (specs[v.kind].health * v.strength) for _, v, *_ in fleet]
        self._hurt = [
            (n, stature(*key) * SIZE / TILE, key[1], h, health_color(fleet[n].role, key[1], h))
            for n, (key, h) in enumerate(zip(keys, healths, strict=True))
            if h < 1
        ]
        self._aloft = np.array([guise == "air" for _, guise in keys], bool)
        self._blobs = np.zeros(self._aloft.sum(), BLOB)
        self._blobs["radius"], self._blobs["color"] = 0.42 * TILE, SHADE
        self._afloat = np.flatnonzero(~self._aloft)
        self._wakes = self._records[self._afloat]
        self._wakes["scale"][:, 2] *= 1.35 + np.minimum(abs(self._change[self._afloat, 0]) * 4, 0.8)
        self._wake = self._stock.named("wake", "sea", PROPS)
        self._wake.set(b"")

    def animate(self, interpolation: float, time: float) -> list[bytes]:
        """Returns the gauges of those that are hurt."""
        at, height, heading = (self._from + self._change * interpolation).T
        records, height = self._records, height.real + 0.025 * np.sin(time * 2 + self._ids)
        records["translation"] = lifted(at, height) * TILE
        set_yaw(records, heading.real + math.pi / 2)
        if len(afloat := self._afloat):
            bows = at[afloat] + BOW * np.exp(1j * heading.real[afloat])
            self._wakes["translation"] = lifted(bows, 0.02) * TILE
            self._wakes["rotation"] = records["rotation"][afloat] * (0, 1, 0, 1)
            self._wake.set(self._wakes)
        if roughness := self._view_state.weather.roughness:  # they roll and pitch
            roll = np.exp(1j * (time * 2.1 + self._ids)) * 0.1 * roughness
            rotation = records["rotation"]
            rotation[:, 0], rotation[:, 2] = roll.real, roll.imag
            rotation[:, 1::2] *= math.sqrt(1 - (0.1 * roughness) ** 2)
        if len(self._adrift):
            spin = time * 1.4 + self._ids[self._adrift]
            parts = 0.4 * np.sin(spin * 1.7), np.sin(spin), 0.4 * np.cos(spin * 1.3), np.cos(spin)
            records["rotation"][self._adrift] = (parts / np.linalg.norm(parts, axis=0)).T
        burn = np.maximum(np.sin(time * self._burn_rates + self._ids), 0) ** 4
        records["tint"] = 1 + burn[:, None] * self._burn_tints
        for model, rows in self._ships.items():
            model.set(records[rows])
        self._blobs["centre"] = lifted((at + self._slant * 1.5 * height)[self._aloft] * TILE, 0.3)
        self.shadows.set(self._blobs)
        return [
            gauge(at.item(n), height.item(n) + top, SMALL, guise, health, color)
            for n, top, guise, health, color in self._hurt
        ]
