"""What fills the screen when a formation breaks."""

import numpy as np

from tidegrid.core.streams import stream
from tidegrid.games.reef.sim.battle import Edge
from tidegrid.games.reef.view.palette import SHOUTS
from tidegrid.games.reef.view.state import SHOUT_SECONDS, ViewState
from tidegrid.render import Drawable, Layer, Material, Projection, RenderState, Scene

RAYS, SEGMENTS = 44, 48
RAY = np.dtype([(name, "f4") for name in ("angle", "width", "length")])
BAND = np.dtype([("is_wave", "f4")])


class ShoutEffect:
    """The edges flush, and a wave spreads from the formation. A blow from behind adds rays."""

    def __init__(self, scene: Scene) -> None:
        state = RenderState(blend="alpha", cull=False)
        bands = Material(
            "reef/effects/shout.frag",
            "reef/effects/shout_band.vert",
            layer=Layer.OVERLAY,
            state=state,
            defines={"SEGMENTS": float(SEGMENTS)},
        )
        self._bands = scene.add(Drawable(2 * SEGMENTS + 2, bands, BAND))
        self._bands.set([(0,), (1,)])
        rays = Material("reef/effects/shout.frag", layer=Layer.OVERLAY, state=state)
        self._rays, self._born = scene.add(Drawable(3, rays, RAY)), -1.0

    def show(self, state: ViewState, projection: Projection, wanted: bool) -> None:
        shout = state.shout if wanted else None
        self._bands.visible = shout is not None
        self._rays.visible = bool(shout and shout.edge is Edge.REAR and shout.born == shout.since)
        if not shout:
            return
        if shout.born != self._born:
            self._born = shout.born
            self._rays.set(_rays(shout.event.step))
        (width, height), at = projection.size, state.terrain.pixel_of(projection, shout.at)
        x, y = (0.0, 0.0) if at is None else (2 * at.real / width - 1, 1 - 2 * at.imag / height)
        _, color = SHOUTS[state.battle.formations[shout.event.whom].side]
        shared = {"u_swell": shout.swell(state.now), "u_color": color, "u_centre": (x, y)}
        self._rays.material.set(**shared)
        self._bands.material.set(**shared, u_spent=(state.now - shout.born) / SHOUT_SECONDS)


def _rays(step: int) -> np.ndarray:
    nudge, size = stream(str(step), "shout").random((2, RAYS))
    rays = np.zeros(RAYS, RAY)
    rays["angle"] = (np.arange(RAYS) + 0.9 * nudge) / RAYS * 2 * np.pi
    rays["width"], rays["length"] = 0.003 + 0.011 * size**2, 0.1 + 0.28 * size**2
    return rays
