"""Lets a frame skip the work whose inputs are as they were."""


class DirtyTracker:
    def __init__(self) -> None:
        self._seen: dict[str, tuple[object, ...]] = {}

    def __call__(self, part: str, *sources: object) -> bool:
        """Do these differ from the last that were given for that part?"""
        changed, self._seen[part] = self._seen.get(part) != sources, sources
        return changed
