"""What `fast` and `fine` each draw."""

from dataclasses import dataclass

from tidegrid.render.software import is_software


@dataclass(frozen=True)
class Quality:
    name: str
    fine: bool
    samples: int
    shadow_texels: int  # across the map of everything that stands still
    moving_shadow_texels: int  # fewer in `fine`, where the filter turns them into a soft edge

    @property
    def defines(self) -> tuple[str, ...]:
        return ("FINE",) if self.fine else ()


FAST = Quality("fast", fine=False, samples=0, shadow_texels=2048, moving_shadow_texels=256)
FINE = Quality("fine", fine=True, samples=4, shadow_texels=4096, moving_shadow_texels=144)
QUALITY_NAMES = ("auto", "fast", "fine")


def choose_quality(name: str, renderer: str) -> Quality:
    if name not in QUALITY_NAMES:
        raise ValueError(f"quality must be one of {', '.join(QUALITY_NAMES)}, not {name!r}")
    return FAST if name == "fast" or (name == "auto" and is_software(renderer)) else FINE
