"""The file in which Poseidon remembers the player."""

from tidegrid.games.aeolus.files import v1
from tidegrid.games.aeolus.sim.systems.temper import Memory
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.profile import Profile


def dump(memory: Memory) -> Archive:
    return MEMORY.archive(v1.Memory(skill=memory.skill, peak=memory.peak, taught=memory.taught))


def load(stored: v1.Memory) -> Memory:
    return Memory(skill=stored.skill, peak=stored.peak, taught=stored.taught)


MEMORY = Format("aeolus memory", 1, 1 << 20, v1.read_memory).then(load)


class MemoryFile(Profile[Memory]):
    """Poseidon's memory on disk. In a demo there is no file."""

    def __init__(self, demo: bool = False) -> None:
        super().__init__(None if demo else saves_folder() / "aeolus-memory", MEMORY, dump, Memory())
