"""The things that a snapshot lists."""

from dataclasses import dataclass

from tidegrid.games.aeolus.script.places import Place


@dataclass(frozen=True)
class Island:
    """An island that you have found."""

    place: Place
    """The site of its temple."""
    has_ore: bool
    """Whether its quarry has any left."""
    touched: bool
    """Whether your supported road reaches it."""
    owner: str | None
    """Who has claimed it, as far as you know: "aeolus", "poseidon" or None."""


@dataclass(frozen=True)
class Structure:
    """A building. One of Poseidon's is as you last saw it."""

    kind: str
    """One of "great temple", "temple", "yard", "vane", "battery", "pylon" and "mast"."""
    place: Place
    """Its tile."""
    health: float
    """From 0 to 1."""
    finished: bool
    """Whether the building work is over."""
    blessed: bool
    """Whether it shoots further and harder."""
    range: float
    """How many tiles it shoots or, for a Pylon, shields."""
    heading: float
    """The way that a Battery faces, in degrees clockwise from north."""


@dataclass(frozen=True)
class Vessel:
    """A ship: one of yours, or one of Poseidon's that is in sight."""

    kind: str
    """One of "hauler", "priest", "skiff", "trireme" and "barge"."""
    place: Place
    """Where it is, which may be between tiles."""
    health: float
    """As a fraction of its kind's usual. A strong wave's craft start above 1."""
    range: float
    """How many tiles it shoots, or 0 if it is unarmed."""
    task: str
    """Such as "idle", "outbound", "loading", "homebound", "consecrating" or "adrift"."""
    cargo: float
    """The Supply that one of your haulers carries."""
