"""The roads: streams of wind in the air, lanes on the sea, and the plan."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS
from tidegrid.games.aeolus.view.drawing.waters.sea import Sea
from tidegrid.games.aeolus.view.effects.emitters import FALL_SECONDS
from tidegrid.games.aeolus.view.palette import LAND, ROAD_HEIGHTS, TILE, Guise
from tidegrid.games.aeolus.view.ribbons import LIVE, RAW, STRAND, Stretch, rounded_off, strands
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Drawable, Frustum, Layer, Material, RenderState, Rgba, Scene

JOINTS, CURL_JOINTS = 4, 16
DEFINES = {"TILE": TILE, "JOINTS": JOINTS, "HEIGHT": ROAD_HEIGHTS["air"] * TILE}
# What roads leave on the water: whose, the height that it is cast from, half width and color.
# Each replaces what is under it, so a lane's channel leaves an unbroken edge of its foam.
STAINS: tuple[tuple[Guise, float, float, Rgba], ...] = (
    ("air", ROAD_HEIGHTS["air"] * TILE, 0.17, (0.03, 0.12, 0.35, 0.26)),
    ("sea", 0.0, 0.49, (0.6, 0.92, 0.8, 0.8)),
    ("sea", 0.0, 0.4, (0.04, 0.36, 0.46, 0.94)),
    ("sea", 0.0, 0.27, (0.03, 0.22, 0.33, 0.96)),
)


class Roads:
    """Both sides' roads, as far as the player knows them."""

    def __init__(self, scene: Scene, view_state: ViewState, sea: Sea, fine: bool) -> None:
        self._view_state, self._sea, self._fine = view_state, sea, fine

        def in_air(name: str, order: int, joints: int = JOINTS, **uniforms: float) -> Drawable:
            state = RenderState("test", "alpha", cull=False)
            defines = DEFINES | {"JOINTS": joints, "CURLED": joints == CURL_JOINTS}
            shaders = f"aeolus/{name}.frag", None
            material = Material(*shaders, layer=Layer.DECALS, state=state, defines=defines)
            material.set(**uniforms)
            return scene.add(Drawable(2 * (joints + 1), material, STRAND, order))

        def on_water(name: str, blended: bool = False, **rest: Any) -> Drawable:
            state = RenderState("test", "alpha", False) if blended else RenderState(cull=False)
            shaders = f"aeolus/sea/{name}.frag", f"aeolus/sea/{name}.vert"
            material = sea.water.material(*shaders, state=state, defines=DEFINES, **rest)
            return Drawable(2 * (JOINTS + 1), material, STRAND, order=4)

        self._streams, self._curls = in_air("stream", 0), in_air("stream", 0, CURL_JOINTS)
        self._plan = in_air("plan", 2, u_height=(LAND + 0.05) * TILE)
        self._lanes = (
            scene.add(on_water("lane", True, layer=Layer.WATER)) if fine else on_water("lane")
        )
        self._stains = {
            on_water("stain", u_stain=(height, width), u_color=color, u_moment=(1e6, 1.0)): guise
            for guise, height, width, color in STAINS
        }
        self._stained: dict[Drawable, bytes] = {}

    def gather(self) -> None:
        """After the roads or the wind have changed. Call `cull` next."""
        state = self._view_state
        relit = {} if state.reduced_motion else state.relit
        self._strands = {
            guise: np.concatenate(list(state.knowledge.roads(role, relit)))
            for role, guise in enumerate(state.guises)
        }
        stained = {stain: self._strands[guise].tobytes() for stain, guise in self._stains.items()}
        if stained != self._stained:
            self._stained = stained
            capped = {guise: rounded_off(each).tobytes() for guise, each in self._strands.items()}
            self._sea.stain({stain: capped[guise] for stain, guise in self._stains.items()})

    def cull(self, frustum: Frustum, margin: float) -> None:
        shown = {}
        for guise, each in self._strands.items():
            middles = each["bend"][:, 0] + 1j * each["bend"][:, 1]
            shown[guise] = each[frustum.sees(middles, TILE + margin)]
        is_raw = (shown["air"]["endings"] == RAW).any(axis=1)
        self._streams.set(shown["air"][~is_raw])
        self._curls.set(shown["air"][is_raw])
        self._live_lanes = shown["sea"][shown["sea"]["presence"] == LIVE].tobytes()

    def show_plan(self, road: Mapping[int, int]) -> None:
        stretches = {tile: Stretch(links) for tile, links in road.items()}
        self._plan.set(strands(self._view_state.match, stretches, AEOLUS))

    def animate(self, interpolation: float) -> None:
        """Call it after the water has been shaded."""
        state, match = self._view_state, self._view_state.match
        moment = (match.now - 1 + interpolation) * STEP_SECONDS, match.rules.bind_seconds
        for road in (self._lanes, self._streams, self._curls, self._plan):
            road.material.set(u_moment=moment)
        # The wind dies with its god's defeat.
        has_lost = match.outcome and state.guises[match.outcome.winner] != "air"
        gone = (
            (1 if state.reduced_motion else min(state.over_for / FALL_SECONDS, 1))
            if has_lost
            else 0
        )
        for road in (self._streams, self._curls):
            road.material.set(u_strength=1 - 0.7 * gone)
        self._lanes.material.set(u_veil=self._sea.shown_veil)
        if self._fine:
            self._lanes.set(self._live_lanes)
        else:
            self._sea.water.draw_over(self._lanes, self._live_lanes)
