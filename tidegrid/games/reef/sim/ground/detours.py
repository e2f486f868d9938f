"""Ways round outcrops and kelp. They are round and apart, so no search is needed."""

from collections.abc import Sequence

from tidegrid.games.reef.sim.ground.field import Field, Patch

MOST_BERTH, KELP_BERTH = 6.0, 1.0  # metres; a wide formation squeezes past
BENDS = 3  # how many times a leg is halved to follow a rim
SLACK = 0.6


def obstacles(field: Field, half_width: float, shuns_kelp: bool) -> list[Patch]:
    """What a formation's middle should keep out of."""
    berth = min(half_width, MOST_BERTH)
    grown = [Patch(rock.at, rock.radius + berth) for rock in field.outcrops]
    if shuns_kelp:
        grown += [Patch(bed.at, bed.radius + KELP_BERTH) for bed in field.kelp]
    return grown


def detour(patches: Sequence[Patch], start: complex, goal: complex) -> list[complex]:
    """The corners to turn at. A way that starts or ends in a patch only goes no deeper."""
    shrunk = [Patch(p.at, min(p.radius, abs(start - p.at), abs(goal - p.at))) for p in patches]
    return _corners(shrunk, start, goal, BENDS)


def _corners(patches: list[Patch], start: complex, goal: complex, bends: int) -> list[complex]:
    if not bends or not (way := goal - start):
        return []
    for patch in sorted(patches, key=lambda patch: abs(patch.at - start)):
        along = ((patch.at - start) / way).real
        aside = start + way * along - patch.at
        if 0 < along < 1 and abs(aside) < patch.radius - SLACK:
            outward = aside if abs(aside) > 1e-6 else way * 1j
            corner = patch.at + outward / abs(outward) * (patch.radius + SLACK)
            before = _corners(patches, start, corner, bends - 1)
            return [*before, corner, *_corners(patches, corner, goal, bends - 1)]
    return []
