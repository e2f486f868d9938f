"""Draws the vessels between two steps. They are arrays here, so that a frame has no loop."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from tidegrid.core.arrays import Records
from tidegrid.core.particles import lifted, particles
from tidegrid.games.aeolus.view.gauges import Gauge, health_color
from tidegrid.games.aeolus.view.models.ships import ship
from tidegrid.games.aeolus.view.palette import LAND, SUN_SLANT, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render.color import rgba
from tidegrid.render.instances import face, instances
from tidegrid.render.mesh import Mesh
from tidegrid.render.models import Model

SHADE, BILLOW = rgba("#02122a", 0.55), rgba("#2bc4e8")


class Flotilla:
    def __init__(
        self, view_state: ViewState, model: Callable[[object, Callable[[], Mesh]], Model]
    ) -> None:
        self._view_state, self._model = view_state, model
        self._ships: dict[Model, slice] = {}

    def launch(self) -> None:
        """After a step."""
        specs = self._view_state.match.rules.specs
        fleet = sorted(self._view_state.fleet.values(), key=lambda each: (each.model, each.role))
        self._ships = {}
        for index, each in enumerate(fleet):
            key = each.model, self._view_state.guises[each.role]
            model = self._model(key, partial(ship, *key))
            self._ships[model] = slice(self._ships.get(model, slice(index, 0)).start, index + 1)
        poses = np.array([(each.before, each.after) for each in fleet], complex).reshape(-1, 2, 3)
        self._from, self._change = poses[:, 0], poses[:, 1] - poses[:, 0]
        self._ids = np.array([each.vessel.id for each in fleet], float)
        self._adrift = np.flatnonzero([each.vessel.task == "adrift" for each in fleet])
        self._burns = np.array(
            [
                (each.model, self._view_state.guises[each.role]) == ("hauler", "air")
                for each in fleet
            ]
        )
        self._afloat = instances(np.zeros((len(fleet), 3)), scale=TILE, phase=self._ids * 2.4)
        fractions = [v.health / (specs[v.kind].health * v.strength) for _, v, *_ in fleet]
        self._hurt = [
            (n, fraction, health_color(fleet[n].role))
            for n, fraction in enumerate(fractions)
            if fraction < 1
        ]
        # A boat crosses an island on a billow of its own, in place of a shadow.
        self._beached = np.array(
            [self._view_state.guises[e.role] == "sea" and e.after.height > LAND / 2 for e in fleet],
            bool,
        )
        sizes = np.where(self._beached, 2.1 * TILE, TILE)[:, None]
        self._blots = particles(
            len(fleet),
            life=1e9,
            color=np.where(self._beached[:, None], BILLOW, SHADE),
            first_size=sizes,
            last_size=sizes,
            lies_flat=1,
            softness=1,
        )

    def move(self, blend: float, time: float) -> tuple[Records, list[Gauge]]:
        """Returns their blots of shade, as particles, and their gauges."""
        at, height, heading = (self._from + self._change * blend).T
        height = height.real + 0.025 * np.sin(time * 2 + self._ids)
        placed = self._afloat
        placed["place"] = lifted(at, height) * TILE
        face(placed, heading.real + math.pi / 2)
        if len(self._adrift):
            spin = time * 1.4 + self._ids[self._adrift]
            tumble = np.column_stack(
                [0.4 * np.sin(spin * 1.7), np.sin(spin), 0.4 * np.cos(spin * 1.3), np.cos(spin)]
            )
            placed["rotation"][self._adrift] = tumble / np.linalg.norm(
                tumble, axis=1, keepdims=True
            )
        burn = (
            np.maximum(np.sin(time * (2.2 + self._ids * 0.37 % 1.5) + self._ids), 0) ** 4
            * self._burns
        )
        placed["tint"] = 1 + burn[:, None] * (0.45, 0.28, 0.02)
        for model, rows in self._ships.items():
            model.show(placed[rows])
        shade = at + SUN_SLANT * height * 1.5 * ~self._beached
        self._blots["origin"] = lifted(shade, 0.03 + LAND * self._beached) * TILE
        moving = [
            (at.item(n), height.item(n) + 1.2, fraction, color) for n, fraction, color in self._hurt
        ]
        return self._blots, moving

    def draw(self) -> None:
        for model in self._ships:
            model.draw()
