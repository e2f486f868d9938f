"""What a `Battle` tells a script: its formations, its field and its history."""

from tidegrid.games.reef.script.history import Event, History
from tidegrid.games.reef.script.records import Field, Formation, Patch

__all__ = ["Event", "Field", "Formation", "History", "Patch"]
