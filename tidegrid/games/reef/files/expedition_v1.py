"""Version 1 of an expedition's save, and of the player's progress. Once released, never edit it."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from tidegrid.games.reef.files import v1, v3
from tidegrid.storage.archive import Archive, Schema

BATTLES = 7


class Veteran(Schema, frozen=True):
    """A formation of the expedition."""

    name: Annotated[str, Meta(min_length=1, max_length=60, pattern=r"\S")]
    kind: v1.Kind
    tier: v1.Tier
    traits: Annotated[tuple[Annotated[str, Meta(max_length=30)], ...], Meta(max_length=3)]
    size: v1.Size
    bodies: Annotated[int, Meta(ge=0, le=500)]
    record: v1.Record
    joined: Annotated[int, Meta(ge=1, le=BATTLES)]
    battles: Annotated[int, Meta(ge=0, le=BATTLES)]
    dead: v1.Count
    renown: v1.Count
    news: Annotated[str, Meta(max_length=120)]


class Facts(Schema, frozen=True):
    """The part of an expedition's save that is stored as JSON."""

    seed: str
    difficulty: Literal["easy", "normal", "hard"]
    roster: Annotated[tuple[Veteran, ...], Meta(min_length=1, max_length=5 + BATTLES)]
    phase: Literal["camp", "battle", "won", "lost"]
    won: Annotated[int, Meta(ge=0, le=BATTLES)]
    battle: v3.SaveFacts | None  # the one in hand, whose bodies are the file's arrays


class Save(NamedTuple):
    """The contents of an expedition's save."""

    facts: Facts
    battle: v3.Save | None


class Progress(Schema, frozen=True):
    """What outlasts every battle."""

    classic_won: bool


def read_save(archive: Archive) -> Save:
    facts = archive.facts(Facts)
    if not facts.battle:
        archive.refuse_other_arrays()
        return Save(facts, None)
    return Save(facts, v3.Save(facts.battle, v1.read_bodies(archive, facts.battle)))


def read_progress(archive: Archive) -> Progress:
    archive.refuse_other_arrays()
    return archive.facts(Progress)
