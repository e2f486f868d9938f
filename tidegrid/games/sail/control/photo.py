"""Where photo mode's camera may go on a voyage, and what it turns round."""

from tidegrid.games.sail.sim.world import TILE_SIZE, World
from tidegrid.games.sail.view.land.islands import arrange_scenery
from tidegrid.input.free_camera import CameraBounds, Subject

ROAM = 4 * TILE_SIZE  # from the boat, each way
BOAT_MIDDLE = 3.0  # above the water
CLEARANCE = 2.0  # over the swell, and over scenery
SLOPE = 4.0  # the camera climbs over what stands in its way, and does not leap
REACH = 3  # tiles, from which the tallest landmark's slope may come


def camera_bounds(world: World, boat: complex) -> CameraBounds:
    scenery = arrange_scenery(world)

    def floor(point: complex) -> float:
        standing = scenery.standing_on(world.grid.around(point, REACH))
        tops = (s.top - SLOPE * max(abs(point - s.centre) - s.radius, 0) for s in standing)
        return max([0.0, *tops]) + CLEARANCE

    return CameraBounds(
        centre=boat,
        corner=complex(ROAM, ROAM),
        distances=(14.0, 130.0),
        lowest_pitch=-20.0,
        highest_target=40.0,
        floor=floor,
        subject=Subject(boat, BOAT_MIDDLE),
    )
