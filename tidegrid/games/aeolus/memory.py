"""The file in which Poseidon remembers the player."""

from tidegrid.core.archive import Format
from tidegrid.core.folders import saves_folder
from tidegrid.core.saves import SaveSlot
from tidegrid.games.aeolus.sim.temper import Change, Memory

MEMORY: Format[Memory] = Format("aeolus memory", 1, 1 << 20, lambda archive: archive.facts(Memory))


class MemoryFile:
    def __init__(self) -> None:
        self._slot = SaveSlot(saves_folder() / "aeolus-memory")
        self._unsaved: Memory | None = None

    @property
    def problems(self) -> list[str]:
        return self._slot.problems

    def read(self) -> Memory:
        stored = self._slot.load(MEMORY)
        return self._unsaved or stored or Memory()

    def change(self, changed: Change) -> None:
        """If it raises TidegridError, the change still holds until the game is closed."""
        self._unsaved = changed(self.read())
        self._slot.write_and_release(MEMORY.archive(self._unsaved))
        self._unsaved = None
