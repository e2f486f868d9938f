"""The two qualities, and the choice between them."""

from typing import NamedTuple

from tidegrid.core.checks import QUALITY_NAMES
from tidegrid.render.gl.software import is_software


class Quality(NamedTuple):
    """What `fast` or `fine` draws with."""

    name: str
    fine: bool
    samples: int  # for multisampling
    shadow_texels: int  # across a static map
    dynamic_shadow_texels: int  # fewer in `fine`, where PCF turns them into a soft edge
    light_texels: int  # across the light map
    # The effects of `fine` that a slow GPU can do without.
    reflections: bool = False
    contact_shading: bool = False
    bloom: bool = False


FAST = Quality("fast", False, 0, shadow_texels=2048, dynamic_shadow_texels=256, light_texels=192)
FINE = Quality("fine", True, 4, 3072, 256, 512, reflections=True, contact_shading=True, bloom=True)


def choose_quality(name: str, gpu_name: str) -> Quality:
    if name not in QUALITY_NAMES:
        raise ValueError(f"quality must be one of {', '.join(QUALITY_NAMES)}, not {name!r}")
    return FAST if name == "fast" or (name == "auto" and is_software(gpu_name)) else FINE
