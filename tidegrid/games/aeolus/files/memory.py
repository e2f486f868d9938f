"""The file in which Poseidon remembers the player."""

from tidegrid.games.aeolus.files import v1
from tidegrid.games.aeolus.sim.systems.temper import Change, Memory
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.saves import SaveSlot


def dump(memory: Memory) -> Archive:
    return MEMORY.archive(v1.Memory(skill=memory.skill, peak=memory.peak, taught=memory.taught))


def load(stored: v1.Memory) -> Memory:
    return Memory(skill=stored.skill, peak=stored.peak, taught=stored.taught)


MEMORY = Format("aeolus memory", 1, 1 << 20, v1.read_memory).then(load)


class MemoryFile:
    """Poseidon's memory on disk, and the changes that wait to be written.

    Changes apply to the file as it is when they are written, so two windows lose none.
    """

    def __init__(self, demo: bool = False) -> None:
        """In a demo there is no file."""
        self._slot = None if demo else SaveSlot(saves_folder() / "aeolus-memory")
        self._unsaved: list[Change] = []

    @property
    def problems(self) -> list[str]:
        return self._slot.problems if self._slot else []

    def read(self) -> Memory:
        """The memory, with the changes that are not written yet."""
        return self._changed(self._slot.load(MEMORY) if self._slot else None)

    def change(self, change: Change) -> None:
        self._unsaved.append(change)

    def write(self) -> None:
        """Writes the changes. If it raises TidegridError, they wait for the next call."""
        if self._slot:
            self._slot.update(MEMORY, lambda stored: dump(self._changed(stored)))
            self._unsaved = []

    def _changed(self, stored: Memory | None) -> Memory:
        memory = stored or Memory()
        for change in self._unsaved:
            memory = change(memory)
        return memory
