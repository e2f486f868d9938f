"""The menu page on which a new battle is chosen or put together."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tidegrid.app.menu.menu import Menu
from tidegrid.app.menu.number_pad import NumberPad
from tidegrid.app.menu.page import Cell, Page, Row
from tidegrid.app.settings.options import Count
from tidegrid.games.reef.hud.portraits import portrait
from tidegrid.games.reef.hud.roster import comparison
from tidegrid.games.reef.sim.army import muster as musters
from tidegrid.games.reef.sim.army.kinds import STATS, Kind, predator, prey
from tidegrid.games.reef.sim.army.muster import MAX_BODIES, MAX_FORMATIONS, Entry, Muster
from tidegrid.games.reef.sim.army.sheets import Sheet, Tier, sheet_of
from tidegrid.games.reef.view.palette import TIER_COLORS
from tidegrid.ui.style import DIM, GOLD, TEXT_COLOR, WARNING

SIZES = Count(
    "", "", (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 40, 60, 80, 120, 160, 250, 350, MAX_BODIES)
)
TIERS = list(Tier)
BLURBS = {
    "Classic": "The lesson: you are outnumbered, but have twice the Rays.",
    "Horde": "A long stand against 168 Drowned, who never break.",
    "Monsters": "Leviathans and Nautili on both sides.",
    "Shoalstorm": "Ten thousand bodies.",
}


def _about(kind: Kind) -> str:
    stats = STATS[kind]
    return (
        f"Health {stats.health:g}, attack {stats.attack:g}, defence {stats.defence:g}, "
        f"speed {stats.speed:g}. Prey: {prey(kind).value}. Predator: {predator(kind).value}."
    )


def _sheets(shoal: list[Entry]) -> list[Sheet]:
    """Without traits, which the battle's seed will draw."""
    sheets = ((sheet_of("", e.kind, e.tier, (), e.size), e.formations) for e in shoal)
    return [sheet for sheet, count in sheets for _ in range(count)]


class MusterSheet:
    """The New battle page: the presets, and a roster for editing a custom muster."""

    def __init__(
        self,
        menu: Menu,
        muster: Muster,
        start: Callable[[Muster], None],
        edited: Callable[[Muster], None],
        expeditions: Callable[[], None] | None,
    ) -> None:
        self._expeditions, self._new_field = expeditions, muster.new_field
        self._menu, self._start, self._edited = menu, start, edited
        self._shoals = [list(shoal) for shoal in muster.shoals]
        self._side, self._open = 0, False

    def page(self) -> Page:
        presets = Row([self._preset(muster) for muster in musters.PRESETS.values()])
        label = "▼ Roster" if self._open else "▶ Roster: make your own"
        toggle = Cell("Roster", self._toggle, label)
        close = Cell("Close", self._menu.back)
        field = "Field: a new one" if self._new_field else "Field: the reef pass"
        about = "A new field has its own shelves, outcrops, kelp and current."
        ground = Cell("Field", self._change_field, field, help=about, brief=field[7:])
        if not self._open:
            rows = [presets, Row([ground, toggle, close])]
            if self._expeditions:
                about = "Seven battles, with formations that carry on from one to the next."
                rows.append(Row([Cell("Expedition", self._expeditions, color=GOLD, help=about)]))
            return Page("New battle", rows, "Choose a preset, or open the roster.", table=True)
        sides = [self._tab(side) for side in (0, 1)]
        kinds = [
            Cell(
                kind.value,
                partial(self._add, kind),
                icon=portrait(kind, self._side, 27),
                help=_about(kind),
            )
            for kind in Kind
        ]
        faults = " ".join(musters.objections(self._muster()))
        start = Cell("Start battle", self._begin, color=DIM)
        start = start if faults else start._replace(style="chosen", color=GOLD)
        fixed = [presets, Row([ground, toggle, close, start]), Row(sides), Row(kinds)]
        entries = [self._row(index) for index in range(len(self._shoals[self._side]))]
        note = f"Press a type to add it to the {musters.SIDE_NAMES[self._side]}."
        page = Page("New battle", fixed + entries, note, table=True, fixed_rows=len(fixed))
        page = page._replace(banner=partial(comparison, list(map(_sheets, self._shoals))))
        return page._replace(note=faults, note_color=WARNING) if faults else page

    def _preset(self, muster: Muster) -> Cell:
        start = partial(self._start, muster._replace(new_field=self._new_field))
        return Cell(muster.name, start, help=BLURBS[muster.name])

    def _tab(self, side: int) -> Cell:
        name = musters.SIDE_NAMES[side]
        bodies, count = musters.totals(tuple(self._shoals[side]))
        text, brief = f"{name}: {bodies} bodies, {count} formations", f"{name}: {bodies} in {count}"
        cell = Cell(name, partial(self._choose, side), text, brief=brief)
        return cell._replace(style="chosen") if side == self._side else cell

    def _row(self, index: int) -> Row:
        entry, number = self._shoals[self._side][index], index + 1
        count = entry.formations

        def change(**fields: object) -> Callable[[], None]:
            return partial(self._change, index, fields)

        def type_in(field: str, title: str, present: int, most: int) -> Callable[[], None]:
            allowed = range(1, most + 1)
            pad = NumberPad(
                self._menu, title, present, allowed, lambda n: self._change(index, {field: n})
            )
            return partial(self._menu.open, pad.page)

        cells = [
            Cell(
                f"Rarity {number}",
                change(tier=TIERS[(TIERS.index(entry.tier) + 1) % len(TIERS)]),
                entry.tier.value,
                color=TEXT_COLOR if entry.tier is Tier.COMMON else TIER_COLORS[entry.tier],
                brief=entry.tier.value[:3],
                help="Rarer ones are stronger, and have traits.",
            ),
            Cell(f"Fewer {number}", change(formations=max(count - 1, 1)), "−", "arrow"),
            Cell(
                f"Count {number}",
                type_in("formations", "Formations", count, MAX_FORMATIONS),
                f"{count} formations" if count > 1 else f"{count} formation",
                brief=f"{count} ×",
            ),
            Cell(f"More {number}", change(formations=min(count + 1, MAX_FORMATIONS)), "+", "arrow"),
            Cell(f"Smaller {number}", change(size=SIZES.stepped(entry.bodies, -1)), "−", "arrow"),
            Cell(
                f"Size {number}",
                type_in("size", "Bodies", entry.bodies, MAX_BODIES),
                f"of {entry.bodies} bodies",
                brief=f"{entry.bodies}",
            ),
            Cell(f"Larger {number}", change(size=SIZES.stepped(entry.bodies, 1)), "+", "arrow"),
            Cell(f"Remove {number}", partial(self._remove, index), "Remove", brief="Drop"),
        ]
        return Row(cells, entry.kind.value, picture=portrait(entry.kind, self._side, 31))

    def _muster(self) -> Muster:
        return Muster((tuple(self._shoals[0]), tuple(self._shoals[1])), new_field=self._new_field)

    def _change_field(self) -> None:
        self._new_field = not self._new_field

    def _toggle(self) -> None:
        self._open = not self._open

    def _choose(self, side: int) -> None:
        self._side = side

    def _add(self, kind: Kind) -> None:
        shoal = self._shoals[self._side]
        if len(shoal) <= MAX_FORMATIONS:  # one too many, so that the sheet says what the limit is
            shoal.append(Entry(kind))
            self._menu.places[-1].sheet = len(shoal)  # the last, where the new row is
            self._edited(self._muster())

    def _change(self, index: int, fields: dict[str, Any]) -> None:
        shoal = self._shoals[self._side]
        shoal[index] = shoal[index]._replace(**fields)
        self._edited(self._muster())

    def _remove(self, index: int) -> None:
        del self._shoals[self._side][index]
        self._edited(self._muster())

    def _begin(self) -> None:
        if not musters.objections(self._muster()):
            self._start(self._muster())
