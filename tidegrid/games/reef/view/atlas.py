"""What the atlases of far bodies and of small growth share."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tidegrid.core.arrays import Floats, Size
from tidegrid.render import Material, RenderState, RenderTexture


def new_atlas(
    size: Size, vertex: str, defines: Mapping[str, float], **uniforms: Any
) -> tuple[RenderTexture, Material]:
    """A texture to draw meshes into, and the material for it. `vertex` places and colors them."""
    texture = RenderTexture(size, smooth=True, repeat=False, mipmaps=True, depth=True)
    state = RenderState("write")
    return texture, Material(
        "reef/bodies/creature.frag", vertex, state=state, defines=defines, **uniforms
    )


def padded_box(low: Floats, high: Floats, margin: float) -> Floats:
    """Left, bottom, right and top, each moved out by a fraction of the box's size."""
    return np.append(low - margin * (high - low), high + margin * (high - low))
