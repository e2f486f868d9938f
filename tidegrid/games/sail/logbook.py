"""The player's voyages on disk: one for each seed and size, and which was chosen last."""

from contextlib import suppress

from tidegrid.core.archive import Format
from tidegrid.core.folders import saves_folder
from tidegrid.core.saves import SaveSlot, folder_name
from tidegrid.games.sail.sim.save import SAVE
from tidegrid.games.sail.sim.stored_world import Sea

CHOICE = Format("sail choice", version=1, max_bytes=2 << 20, open=lambda file: file.facts(Sea))


def slot_for(sea: Sea) -> SaveSlot:
    return SaveSlot(saves_folder() / "sail" / f"{folder_name(sea.seed)}-{sea.tiles}")


def choice_slot() -> SaveSlot:
    return SaveSlot(saves_folder() / "sail" / "chosen")


def remember_choice(sea: Sea) -> None:
    slot = choice_slot()
    slot.load(CHOICE)
    slot.write_and_release(CHOICE.archive(sea))


def saved_voyages() -> tuple[list[tuple[Sea, int]], list[str]]:
    """Each with the tiles that it has explored, the latest first; and what could not be read."""
    found, problems = [], []
    with suppress(OSError):
        for folder in set((saves_folder() / "sail").iterdir()) - {choice_slot().folder}:
            slot = SaveSlot(folder)
            if saved := slot.load(SAVE):
                sea = Sea(saved.world.seed, saved.world.grid.tiles)
                found.append((slot.path.stat().st_mtime, sea, saved.fleet.explored_count.item(0)))
            problems += slot.problems
    return [(sea, count) for _, sea, count in sorted(found, key=lambda each: -each[0])], problems
