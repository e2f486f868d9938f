"""The player's voyages on disk: one for each seed and size, and which was chosen last."""

from contextlib import suppress
from typing import NamedTuple

from tidegrid.games.sail.files import v1
from tidegrid.games.sail.files.save import SAVE, Saved
from tidegrid.storage.archive import Format
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.save_folder import folder_name
from tidegrid.storage.saves import SaveSlot


class Sea(NamedTuple):
    """What tells one voyage from another."""

    seed: str
    tiles: int


CHOICE = Format("sail choice", 1, 2 << 20, v1.read_choice).then(
    lambda stored: Sea(stored.seed, stored.tiles)
)


def slot_for(sea: Sea) -> SaveSlot:
    folder = saves_folder() / "sail" / f"{folder_name(sea.seed)}-{sea.tiles}"
    return SaveSlot(folder, _describe, lambda saved: saved.fleet.earlier_steps)


def _describe(saved: Saved) -> str:
    return f"{saved.fleet.explored_count[0]}/{len(saved.world.biomes)} tiles explored"


def choice_slot() -> SaveSlot:
    return SaveSlot(saves_folder() / "sail" / "chosen")


def remember_choice(sea: Sea) -> None:
    choice_slot().update(CHOICE, lambda _: CHOICE.archive(v1.Sea(sea.seed, sea.tiles)))


def saved_voyages() -> tuple[list[tuple[Sea, int]], list[str]]:
    """Each with the tiles that it has explored, the latest first; and what could not be read."""
    found, problems = [], []
    with suppress(OSError):
        for folder in set((saves_folder() / "sail").iterdir()) - {choice_slot().folder}:
            slot = SaveSlot(folder)
            if saved := slot.load(SAVE):
                sea = Sea(saved.world.seed, saved.world.grid.tiles)
                explored = saved.fleet.explored_count.item(0)
                if folder == slot_for(sea).folder:
                    found.append((slot.path.stat().st_mtime, sea, explored))
                else:
                    problems.append(
                        f"A copy of a voyage's folder, with {explored} tiles explored, is kept: "
                        f"{folder}. To play it, rename it to {slot_for(sea).folder.name}."
                    )
            problems += slot.problems
    return [(sea, count) for _, sea, count in sorted(found, key=lambda each: -each[0])], problems
