"""The sailing game's panels."""

from functools import lru_cache
from itertools import islice, zip_longest

from msgspec.structs import replace

from tidegrid.games.sail.sim.biomes import NAMES
from tidegrid.games.sail.sim.fleet import Fleet
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.land.landmarks import Landmark
from tidegrid.games.sail.view.palette import LOOKS
from tidegrid.input.bindings import BindingLabels
from tidegrid.render import rgba
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.hud import GAP
from tidegrid.ui.layout import LINE_HEIGHT
from tidegrid.ui.parts import heading, reading, shortened
from tidegrid.ui.style import (
    BODY,
    FIGURE,
    GOLD,
    LARGE,
    MUTED,
    PADDING,
    PANEL,
    PRESSED,
    SMALL,
    TITLE,
)
from tidegrid.ui.widgets import CENTRE, END, START, Box, Button, Meter, Panel, Space, Text

TAGLINE = "Sail the biome chart — mangroves, coral shelves, volcanic waters, and open ocean."
GOAL = "Explore the full grid map."
HELM = ("ahead", "left", "astern", "right")  # in the order of "WASD"
ARROWS = ["Up", "Left", "Down", "Right"]

NARROWEST_HINT = 155
KEY, KEY_GAP, WAKE_DIAMETER = 48, 2, 104


def _cramped(area: LayoutArea) -> bool:
    return area.shorter < 530


def _stretch(area: LayoutArea) -> float:
    """The full width on a narrow screen, where panels stack and look tidier so; otherwise 0."""
    return area.width - 1 if area.width < 440 else 0


def _biome_width(area: LayoutArea) -> float:
    return _stretch(area) or (272 if _cramped(area) else 340)


@lru_cache(maxsize=4)
def title_panel(area: LayoutArea) -> Panel:
    name_size, tagline_size = (LARGE, SMALL) if _cramped(area) else (TITLE, BODY)
    words = heading("Tidegrid", name_size), Text(TAGLINE, tagline_size, MUTED)
    lines = Box(words, gap=1, padding=PADDING, min_size=(_stretch(area), 0), skin=PANEL)
    return Panel("title", (START, START), lines, max_width=330)


@lru_cache(maxsize=16)
def status_panel(area: LayoutArea, tile: tuple[int, int], point: str, speed: str) -> Panel:
    size = LARGE if _cramped(area) else FIGURE
    columns = (
        reading("Tile", "{},{}".format(*tile), 3.5 * size, size),
        reading("Heading", point, 3 * size, size),
        reading("Speed", speed, 4.7 * size, size),
    )
    width = _stretch(area)
    gap = 28 if width else 6
    box = Box(columns, row=True, gap=gap, padding=PADDING, min_size=(width, 0), skin=PANEL)
    return Panel("status", (CENTRE, START), box, slides=True)


@lru_cache(maxsize=4)
def biome_panel(
    area: LayoutArea, biome: int, explored: int, tiles: int, landmark: Landmark | None
) -> Panel:
    """A landmark takes the place of the biome's description. A cramped one gives just its name."""
    width = _biome_width(area)
    name_size, text_size, padding = (LARGE, SMALL, 7) if _cramped(area) else (TITLE, BODY, 10)
    look = LOOKS[biome]
    about = [Text(look.description, text_size, MUTED, align=CENTRE)]
    line_count = 1 if _cramped(area) else 2
    if landmark:
        name = Text(landmark.name, text_size, GOLD, "Semibold")
        about = [name, Text(landmark.description, text_size, MUTED, elide="end")][:line_count]
    # As tall as either needs, so that the panel holds still.
    height = line_count * (text_size * LINE_HEIGHT + 1 / area.scale) + 4
    lines = (
        heading(NAMES[biome], name_size, rgba(look.accent)),
        Box(tuple(about), align=CENTRE, min_size=(0, height)),
        Meter(explored / tiles, width - 72, rgba(look.accent), height=2),
        Space(height=padding * 0.5),
        Text(f"Explored {explored}/{tiles} tiles", text_size),
    )
    box = Box(lines, align=CENTRE, padding=PADDING, min_size=(width, 0), skin=PANEL)
    return Panel("biome", (CENTRE, END), box, max_width=width, slides=True)


def hint(legend: BindingLabels) -> str:
    """The line that explains the controls, in the player's own keys or gamepad buttons."""
    boost = f"{legend.name('boost')} to boost"
    if legend.device == "gamepad":
        left, right = legend.name("left"), legend.name("right")
        one_control = left.removesuffix(" left") == right.removesuffix(" right")
        steer = left.removesuffix(" left") if one_control else f"{left}, {right}"
        return f"{legend.name('ahead')} to sail • {steer} to steer • {boost} • {GOAL}"
    sets: list[str] = []
    for keys in islice(zip_longest(*map(legend.names, HELM)), 2):
        names = list(filter(None, keys))
        if sets and len(names) < len(HELM):
            break
        letters = len(names) == len(HELM) and all(len(name) == 1 for name in names)
        sets.append("Arrow keys" if names == ARROWS else ("" if letters else ", ").join(names))
    return f"{' / '.join(sets) or legend.name('ahead')} to sail • {boost} • {GOAL}"


def chase_tip(legend: BindingLabels, touch: bool) -> str:
    if touch:
        return "Chase view: spread two fingers on the sea."
    inputs = list(legend.names("zoom_in")[:1])
    if legend.device == "keys":
        inputs = ["the wheel", *(f"the {key} key" for key in inputs)]
    return f"Chase view: zoom in with {' or '.join(inputs)}." if inputs else ""


@lru_cache(maxsize=4)
def hint_panel(area: LayoutArea, legend: BindingLabels) -> Panel:
    beside_biome = (area.width - _biome_width(area)) / 2 - GAP - 2
    size, padding = (SMALL, (7, 6)) if _cramped(area) else (BODY, PADDING)
    text = Text(hint(legend), size, MUTED, align=CENTRE, break_after="•")
    box = Box((text,), align=CENTRE, padding=padding, min_size=(_stretch(area), 0), skin=PANEL)
    width = beside_biome if beside_biome >= NARROWEST_HINT * size / 12 else area.width
    return Panel("hint", (END, END), box, max_width=width)


@lru_cache(maxsize=8)
def touch_panels(held: frozenset[str]) -> tuple[Panel, Panel]:
    def button(
        label: str, action: str, face: Text, side: float, radius: float, reach: tuple[float, float]
    ) -> Button:
        skin = replace(PRESSED if action in held else PANEL, radius=radius)
        box = Box((face,), align=CENTRE, min_size=(side, side), skin=skin)
        return Button(label, action, box, reach)

    # Arrows reach into the pad's corners, so one thumb can drive and steer together.
    def arrow(label: str, action: str, glyph: str, reach: tuple[float, float]) -> Button:
        return button(label, action, Text(glyph, FIGURE), KEY, PANEL.radius, reach)

    corner, edge = KEY + 10, 8
    sides = (
        arrow("Left", "left", "◀", (edge, corner)),
        Space(KEY, KEY),
        arrow("Right", "right", "▶", (edge, corner)),
    )
    rows = (
        arrow("Up", "ahead", "▲", (corner, edge)),
        Box(sides, row=True, gap=KEY_GAP),
        arrow("Down", "astern", "▼", (corner, edge)),
    )
    label = Text("Wake", FIGURE, tracking=1)
    wake = button("Wake", "wake", label, WAKE_DIAMETER, WAKE_DIAMETER, (edge, edge))
    pad = Box(rows, gap=KEY_GAP, align=CENTRE)
    return Panel("dpad", (START, END), pad), Panel("boost", (END, END), wake)


def quoted(seed: str, longest: int = 40) -> str:
    return f"“{shortened(seed, longest)}”"


def summary(world: World, fleet: Fleet) -> str:
    return f"Seed {quoted(world.seed)} • {fleet.explored_count[0]}/{len(world.biomes)} tiles"
