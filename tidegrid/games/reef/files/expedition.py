"""Converts an expedition to and from its file, and keeps the player's progress."""

from typing import Literal, NamedTuple, cast

from tidegrid.games.reef.files import expedition_v1, parts, save, v1
from tidegrid.games.reef.files.checks import checked_expedition
from tidegrid.games.reef.files.formations import copy_record
from tidegrid.games.reef.sim.battle import Record
from tidegrid.games.reef.sim.expedition.state import Expedition, Phase, Veteran
from tidegrid.storage.archive import Archive, Format
from tidegrid.storage.folders import saves_folder
from tidegrid.storage.profile import Profile

STORED = Format("reef expedition", 1, 16 << 20, expedition_v1.read_save).then(checked_expedition)
PROGRESS = Format("reef progress", 1, 1 << 20, expedition_v1.read_progress).then(
    lambda stored: stored.classic_won
)


class SavedExpedition(NamedTuple):
    """An expedition and its battle are one file, so that neither can be ahead of the other."""

    expedition: Expedition
    battle: save.Saved | None = None


def dump(saved: SavedExpedition) -> Archive:
    live, battle = saved.expedition, saved.battle and save.store(saved.battle)
    facts = expedition_v1.Facts(
        seed=live.seed,
        difficulty=cast(Literal["easy", "normal", "hard"], live.difficulty),
        roster=tuple(map(_store_veteran, live.roster)),
        phase=live.phase.value,
        won=live.won,
        battle=battle.facts if battle else None,
    )
    return STORED.archive(facts, **(battle.bodies if battle else {}))


def load(stored: expedition_v1.Save) -> SavedExpedition:
    facts, roster = stored.facts, tuple(map(_load_veteran, stored.facts.roster))
    expedition = Expedition(facts.seed, facts.difficulty, roster, Phase(facts.phase), facts.won)
    return SavedExpedition(expedition, save.load(stored.battle) if stored.battle else None)


def dump_progress(classic_won: bool) -> Archive:
    return PROGRESS.archive(expedition_v1.Progress(classic_won=classic_won))


def progress_file(demo: bool = False) -> Profile[bool]:
    """Whether Classic has been won."""
    folder = None if demo else saves_folder() / "reef-progress"
    return Profile(folder, PROGRESS, dump_progress, default=False)


def _store_veteran(live: Veteran) -> expedition_v1.Veteran:
    return expedition_v1.Veteran(
        name=live.name,
        kind=parts.STORED_KINDS[live.kind],
        tier=parts.STORED_TIERS[live.tier],
        traits=live.traits,
        size=live.size,
        bodies=live.bodies,
        record=copy_record(live.record, v1.Record),
        joined=live.joined,
        battles=live.battles,
        dead=live.dead,
        renown=live.renown,
        news=live.news,
    )


def _load_veteran(stored: expedition_v1.Veteran) -> Veteran:
    return Veteran(
        name=stored.name,
        kind=parts.KINDS[stored.kind],
        tier=parts.TIERS[stored.tier],
        traits=stored.traits,
        size=stored.size,
        bodies=stored.bodies,
        record=copy_record(stored.record, Record),
        joined=stored.joined,
        battles=stored.battles,
        dead=stored.dead,
        renown=stored.renown,
        news=stored.news,
    )


EXPEDITION = STORED.then(load)
