"""A game that is ready to run, and the ways into and out of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tidegrid.app.game import Game
from tidegrid.app.menu.page import Row
from tidegrid.storage.saves import SaveSlot

if TYPE_CHECKING:
    from tidegrid.app.session import Session

Errand: TypeAlias = Callable[["Session"], None]


class Play(NamedTuple):
    game: Game
    slot: SaveSlot | None = None  # with none, it is never saved
    menu_rows: Callable[["Session"], Sequence[Row]] = lambda _: ()
    problems: Sequence[str] = ()  # met in loading it
    errands: Mapping[str, Errand] = {}  # the actions that need the session, such as leaving
    begin: Errand = lambda _: None
    reopen: "Callable[[], Play] | None" = None  # for coming back from another game
    recorded: bool = True  # if `--record` is on
    browsed: SaveSlot | None = None  # with `reopen`, the menu offers its other saves


class Door(NamedTuple):
    """A game, as the pause menu of another offers it."""

    label: str
    about: str
    open: Callable[[], Play]
