"""The player's voyages on disk: one for each seed and size, and which was chosen last."""

from contextlib import suppress

from tidegrid.core.archive import Format
from tidegrid.core.folders import saves_folder
from tidegrid.core.saves import SaveSlot, folder_name
from tidegrid.games.sail.sim.save import SAVE, Saved
from tidegrid.games.sail.sim.stored_world import Sea

CHOICE = Format("sail choice", version=1, max_bytes=2 << 20, open=lambda file: file.facts(Sea))


def slot_for(sea: Sea) -> SaveSlot:
    return SaveSlot(saves_folder() / "sail" / f"{folder_name(sea.seed)}-{sea.tiles}")


def choice_slot() -> SaveSlot:
    return SaveSlot(saves_folder() / "sail" / "chosen")


def remember_choice(sea: Sea) -> None:
    slot = choice_slot()
    slot.load(CHOICE)
    try:
        slot.write(CHOICE.archive(sea))
    finally:
        slot.release()


def saved_voyages() -> list[tuple[Sea, int]]:
    """With the tiles that each has explored. The one that was sailed last comes first."""
    found = []
    with suppress(OSError):
        for folder in (saves_folder() / "sail").iterdir():
            slot = SaveSlot(folder)
            if saved := slot.load(SAVE):
                found.append((slot.path.stat().st_mtime, sea_of(saved), saved.fleet.explored_count))
    return [(sea, count.item(0)) for _, sea, count in sorted(found, key=lambda each: -each[0])]


def sea_of(saved: Saved) -> Sea:
    return Sea(saved.world.seed, saved.world.grid.tiles)
