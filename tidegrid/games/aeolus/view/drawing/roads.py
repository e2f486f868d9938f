"""The roads: streams of wind in the air, lanes drawn on the sea's own texels, and the plan."""

from collections.abc import Mapping

import numpy as np

from tidegrid.games.aeolus.sim.rules import AEOLUS, STEP_SECONDS
from tidegrid.games.aeolus.view.drawing.sea import Sea
from tidegrid.games.aeolus.view.palette import LAND, ROAD_HEIGHTS, TILE
from tidegrid.games.aeolus.view.ribbons import LIVE, STRAND, Stretch, strands
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.render import Drawable, Frustum, Layer, Material, RenderState, Scene

JOINTS = 4
VERTICES = 2 * (JOINTS + 1)
DEFINES = {"TILE": TILE, "JOINTS": JOINTS, "HEIGHT": ROAD_HEIGHTS["air"] * TILE}
# What each leaves on the water: the height that it is cast from, its half width, and its opacity.
STAINS = {"air": (ROAD_HEIGHTS["air"] * TILE, 0.24, 0.3), "sea": (0.0, 0.52, 0.55)}


class Roads:
    """Both sides' roads, as far as the player knows them."""

    def __init__(self, scene: Scene, view_state: ViewState, sea: Sea) -> None:
        self._view_state, self._sea = view_state, sea

        def in_air(name: str, order: int, **uniforms: float) -> Drawable:
            state = RenderState("test", "alpha", cull=False)
            shaders = f"aeolus/{name}.frag", None
            material = Material(*shaders, layer=Layer.DECALS, state=state, defines=DEFINES)
            material.set(**uniforms)
            return scene.add(Drawable(VERTICES, material, STRAND, order))

        def on_water(name: str, state: RenderState) -> Drawable:
            shaders = f"aeolus/{name}.frag", f"aeolus/{name}.vert"
            material = sea.water.material(*shaders, state=state, defines=DEFINES)
            return Drawable(VERTICES, material, STRAND)

        self._streams, self._plan = (
            in_air("stream", 0),
            in_air("plan", 1, u_height=(LAND + 0.05) * TILE),
        )
        self._lanes = on_water("lane", RenderState(cull=False))
        self._stains = {
            guise: on_water("stain", RenderState(blend="alpha", cull=False)) for guise in STAINS
        }
        for guise, stain in self._stains.items():
            stain.material.set(u_stain=STAINS[guise], u_moment=(1e6, 1.0))
        self._stained: dict[Drawable, bytes] = {}

    def gather(self) -> None:
        """After the roads or the wind have changed. Call `cull` next."""
        state = self._view_state
        relit = {} if state.reduced_motion else state.relit
        self._strands = {
            guise: np.concatenate(list(state.knowledge.roads(role, relit)))
            for role, guise in enumerate(state.guises)
        }
        stained = {self._stains[guise]: each.tobytes() for guise, each in self._strands.items()}
        if stained != self._stained:
            self._stained = stained
            self._sea.stain(stained)

    def cull(self, frustum: Frustum, margin: float) -> None:
        shown = {}
        for guise, each in self._strands.items():
            middles = each["bend"][:, 0] + 1j * each["bend"][:, 1]
            shown[guise] = each[frustum.sees(middles, TILE + margin)]
        self._streams.set(shown["air"])
        self._live_lanes = shown["sea"][shown["sea"]["presence"] == LIVE].tobytes()

    def show_plan(self, road: Mapping[int, int]) -> None:
        stretches = {tile: Stretch(links) for tile, links in road.items()}
        self._plan.set(strands(self._view_state.match, stretches, AEOLUS))

    def animate(self, interpolation: float) -> None:
        """Call it after the water has been shaded."""
        match = self._view_state.match
        moment = (match.now - 1 + interpolation) * STEP_SECONDS, match.rules.bind_seconds
        for road in (self._lanes, self._streams, self._plan):
            road.material.set(u_moment=moment)
        self._sea.water.draw_over(self._lanes, self._live_lanes)
