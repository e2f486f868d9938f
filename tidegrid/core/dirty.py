"""Change detection, which lets a frame skip work whose inputs have not changed."""


class DirtyTracker:
    """A dirty flag for each named piece of work, derived from its last inputs."""

    def __init__(self) -> None:
        self._last_sources: dict[str, tuple[object, ...]] = {}

    def __call__(self, part: str, *sources: object) -> bool:
        """Returns whether the sources differ from those last given for this part."""
        changed = self._last_sources.get(part) != sources
        self._last_sources[part] = sources
        return changed
