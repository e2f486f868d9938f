"""The shapes that roads are made of, and the hand that offers them."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from tidegrid.core.streams import stream
from tidegrid.games.aeolus.sim.map.tilemap import HEADINGS

Shape: TypeAlias = Literal["two", "three", "four", "L", "S", "T", "arm", "cross", "comb"]

# In the order of binding, each beside an earlier one. The first cell lies on the socket.
CELLS: dict[Shape, tuple[complex, ...]] = {
    "two": (0, 1),
    "three": (0, 1, 2),
    "four": (0, 1, 2, 3),
    "L": (0, 1, 2, 2 + 1j),
    "S": (0, 1, 1 + 1j, 2 + 1j),
    "T": (0, 1, 2, 2 + 1j, 2 - 1j),
    "arm": (0, 1, 2, 1 + 1j),
    "cross": (0, 1, 2, 3, 2 + 1j, 2 - 1j),
    "comb": (0, 1, 1j, -1j, 1 + 1j, 1 - 1j),
}
# One piece of each class is always in hand: one prong, two, and more.
CLASSES: tuple[tuple[Shape, ...], ...] = (
    ("two", "three", "four", "L", "S"),
    ("T", "arm"),
    ("cross", "comb"),
)


class Footprint(NamedTuple):
    """The tiles that a shape covers, in one rotation."""

    offsets: tuple[int, ...]  # from the socket
    links: tuple[int, ...]  # for each cell, a bit for each way to another cell
    prongs: tuple[int, ...]  # offsets of the loose ends


def opposite(way: int) -> int:
    return (way + 2) % 4


WAYS_IN = [tuple(way for way in range(4) if links >> way & 1) for links in range(16)]


@cache
def footprints(shape: Shape, stride: int) -> tuple[Footprint, ...]:
    """Each rotation and mirror image that differs from the others."""
    found: dict[frozenset[tuple[int, int]], Footprint] = {}
    for mirrored in (False, True):
        for turn in HEADINGS:
            cells = [(cell.conjugate() if mirrored else cell) * turn for cell in CELLS[shape]]
            offsets = tuple(round(cell.real) + round(cell.imag) * stride for cell in cells)
            links = _links(cells)
            prongs = (at for at, ways in zip(offsets, links, strict=True) if ways.bit_count() == 1)
            footprint = Footprint(offsets, links, tuple(filter(None, prongs)))
            found.setdefault(frozenset(zip(offsets, links, strict=True)), footprint)
    return tuple(found.values())


def _links(cells: list[complex]) -> tuple[int, ...]:
    """Each cell's links. It joins only the first cell beside it, so a comb's teeth stay apart."""
    links = [0] * len(cells)
    for index, cell in enumerate(cells[1:], 1):
        parent = next(n for n, other in enumerate(cells) if abs(cell - other) == 1)
        way = HEADINGS.index(cell - cells[parent])
        links[parent] |= 1 << way
        links[index] |= 1 << opposite(way)
    return tuple(links)


def drawn(seed: str, role: int, draw: int, slot: int, other_than: Shape | None = None) -> Shape:
    """The shape for a numbered draw. The count of draws is all the state that a save needs."""
    shapes = [shape for shape in CLASSES[slot] if shape != other_than]
    return shapes[int(stream(seed, f"hand {role} {draw}").random() * len(shapes))]
