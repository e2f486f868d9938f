"""Every mesh but the islands', by its name and its god. Lengths are in tiles."""

from functools import cache, partial

import numpy as np

from tidegrid.games.aeolus.view.models import air_buildings, airships, boats, sea_buildings
from tidegrid.games.aeolus.view.models.paints import GLOW, SUNFIRE
from tidegrid.games.aeolus.view.models.shapes import gem, halo
from tidegrid.games.aeolus.view.palette import Guise
from tidegrid.render import Mesh, MeshBuilder, Paint, rgb

MOORING_DOTS = (-0.22, 0.0, 0.22)  # across a Yard's apron
DOTS_AHEAD = 0.4
HOUSES = ("cottage", "tower house")
MAKERS = {
    "air": air_buildings.MAKERS | airships.MAKERS | {"halo": partial(halo, paint=SUNFIRE)},
    "sea": sea_buildings.MAKERS | boats.MAKERS | {"halo": partial(halo, paint=GLOW)},
}
# So that towers and airships keep to their tiles, with clear water round them.
TOWER_SCALES = {"battery": 0.92, "vane": 0.8, "pylon": 0.8}
SCALES = {
    "air": TOWER_SCALES | {"plinth": 0.84, "skiff": 0.86, "trireme": 0.82, "barge": 0.82},
    "sea": TOWER_SCALES | {"skiff": 1.08, "trireme": 1.05},
}
# Below these fractions of its health, a Great Temple has lost its spires, and then its crown.
BROKEN_BELOW, GUTTED_BELOW = 0.66, 0.33
TIER = 0.55  # the height of the pieces that a Great Temple breaks into


@cache
def model(name: str, guise: Guise) -> Mesh:
    (_gems if name == "gems" else MAKERS[guise][name])(builder := MeshBuilder())
    mesh = builder.build()
    vertices = mesh.vertices.copy()
    vertices["position"] *= SCALES[guise].get(name, 1)
    return Mesh(vertices, mesh.indices)


def model_name(kind: str, health: float) -> str:
    if kind != "great temple" or health >= BROKEN_BELOW:
        return kind
    return "broken temple" if health >= GUTTED_BELOW else "gutted temple"


@cache
def stature(name: str, guise: Guise) -> float:
    return float(model(name, guise).vertices["position"][:, 1].max())


@cache
def pieces(name: str, guise: Guise) -> list[tuple[Mesh, tuple[float, float, float]]]:
    """A model broken into quarters, tier by tier: each piece about its middle, and that middle."""
    whole = model(name, guise)
    triangles = whole.indices.reshape(-1, 3)
    x, y, z = whole.vertices["position"][triangles].mean(axis=1).T
    tiers = (y // TIER).clip(0, 2)
    parts = np.where(tiers == 2, 8, tiers * 4 + (x > 0.01) * 2 + (z > 0.01))  # its crest is whole
    made = []
    for part in np.unique(parts):
        vertices = whole.vertices[triangles[parts == part].ravel()]
        middle = vertices["position"].mean(axis=0)
        vertices["position"] -= middle
        fronts = np.arange(len(vertices)).reshape(-1, 3)
        made.append((Mesh(vertices, [fronts, fronts[:, ::-1]]), tuple(middle.tolist())))
    return made


def _gems(builder: MeshBuilder) -> None:
    for x, z, height, color in (
        (-0.1, 0.1, 0.46, "#ff5fb0"),
        (0.12, 0.16, 0.34, "#ffd94a"),
        (-0.2, -0.08, 0.32, "#b583ff"),
        (0.04, -0.04, 0.28, "#ff8f4a"),
    ):
        crystal = Paint(rgb(color), emissive=0.45, night_emissive=0.5)
        gem(builder, (1.3 * x, -0.06, 1.3 * z), 0.16, 1.55 * height, crystal)
