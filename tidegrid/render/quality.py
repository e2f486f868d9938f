"""The two qualities, the first choice between them, and the levels of `auto`."""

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


class Level(NamedTuple):
    """One step of `auto`, which goes down them on a slow machine."""

    label: str
    cost: float  # a first guess at its frame time, as a fraction of `fine`'s
    quality: Quality
    render_scale: float = 1.0


_UNMIRRORED = FINE._replace(reflections=False)
_UNSHADED = _UNMIRRORED._replace(contact_shading=False)
_PLAIN = _UNSHADED._replace(bloom=False)
LEVELS = (
    Level("fine", 1.0, FINE),
    Level("fine, without reflections", 0.85, _UNMIRRORED),
    Level("fine, without reflections or contact shading", 0.8, _UNSHADED),
    Level("fine, without reflections, contact shading or bloom", 0.7, _PLAIN),
    Level("fine, without its effects or smooth edges", 0.45, _PLAIN._replace(samples=0)),
    Level("fast", 0.12, FAST),
    Level("fast, at 75% resolution", 0.08, FAST, 0.75),
    Level("fast, at 50% resolution", 0.045, FAST, 0.5),
    Level("fast, at 33% resolution", 0.028, FAST, 1 / 3),
    Level("fast, at 25% resolution", 0.022, FAST, 0.25),
)
