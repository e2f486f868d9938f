"""The spurs of a siege road: loose ends that can each be capped by a gun in range of a temple."""

from collections.abc import Collection, Iterable

from tidegrid.games.aeolus.control.routes.corridor import Placing
from tidegrid.games.aeolus.control.routes.waters import Waters
from tidegrid.games.aeolus.sim.map.tilemap import NONE


def spurs(
    waters: Waters, placings: Iterable[Placing], target: int = NONE, laid: Collection[int] = ()
) -> list[int]:
    """Those that some pieces would leave by a temple or, by default, by any.

    `laid` are loose ends that stand already, and count too if the pieces leave them loose.
    """
    ways, owners, prongs = waters.tilemap.ways, dict[int, int](), dict.fromkeys(laid, NONE)
    for number, placing in enumerate(placings):
        owners |= dict.fromkeys(placing.cells, number)
        tips = (placing.socket + offset for offset in placing.piece.prongs)
        prongs |= dict.fromkeys(filter(waters.is_open, tips), number)
    # Another piece beside a prong joins it.
    ends = {t for t, own in prongs.items() if all(owners.get(t + way, own) == own for way in ways)}
    in_range, found = waters.range_of(target), []
    sites = {
        end: [t for way in ways if (t := end + way) in in_range and t not in owners]
        for end in sorted(ends)
    }

    def has_own_site(end: int) -> bool:
        """A gun between two loose ends would use up both."""
        free = filter(waters.is_free, sites[end])
        return any(sum(site + way in ends for way in ways) == 1 for site in free)

    while capped := [end for end in sites if end in ends and has_own_site(end)]:
        found += capped
        ends.difference_update(capped)
    return found
