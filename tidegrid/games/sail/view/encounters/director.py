"""Decides, from what the boat does, when creatures come and go."""

import cmath
import math
from random import Random

from tidegrid.core.angles import direction_of
from tidegrid.core.streams import stream
from tidegrid.games.sail.sim.biomes import Biome
from tidegrid.games.sail.sim.fleet import STEP_SECONDS, Fleet
from tidegrid.games.sail.sim.world import World
from tidegrid.games.sail.view.encounters.act import Act, Course, Figure
from tidegrid.games.sail.view.encounters.dolphins import BowRiders, Ring
from tidegrid.games.sail.view.encounters.finale import Finale
from tidegrid.games.sail.view.encounters.lead import Lead
from tidegrid.games.sail.view.encounters.shores import Shores
from tidegrid.games.sail.view.encounters.splashes import Splashes
from tidegrid.games.sail.view.encounters.whales import Breach, Whale
from tidegrid.render import ParticlePool

ADVANCE_STEPS, REVIEW_STEPS = 4, 20  # acts advance this often, and begin and end this often
STIRRED_SECONDS = 2.6  # how long the water behind the boat frightens fish
STIRRING = 1 - math.exp(-1.5 * STEP_SECONDS)
STARTLING_DISTANCE = 25.0  # from an island's centre
FLIGHT_SECONDS = 13.0  # from when a wading bird is startled until it is at rest again

RIDING_SPEED, DAWDLING_SPEED = 10.0, 4.0
OPEN_WATER = 12.0  # of room, at the boat and ahead of it
RUN_UP_SECONDS = 2.0  # at speed in open water, before dolphins notice
PATIENCE_SECONDS = 3.0  # that they stay with a slow boat, or in murky water
FIRST_POD, POD_REST, RIDE_SECONDS = 12.0, (45.0, 75.0), (14.0, 20.0)
# In the order in which they come, so that the rare ones are kept for later: figure and sizes.
PODS = (
    (Figure.DOLPHIN, (1.35, 1.2, 1.25)),
    (Figure.DOLPHIN, (1.4, 1.25, 0.8, 1.2)),
    (Figure.PINK_DOLPHIN, (1.3, 1.15)),
    (Figure.DOLPHIN, (1.25, 1.4, 1.15, 1.2, 1.3)),
    (Figure.ORCA, (1.8, 1.6)),
)
FIRST_WHALE, WHALE_REST = 70.0, (110.0, 150.0)
WHALE_CUES_SEEN, WHALE_RETRY = 3, 25.0
WHALES = (
    (Whale, Figure.WHALE),
    (Breach, Figure.WHALE),
    (Whale, Figure.WHITE_WHALE),
    (Breach, Figure.WHITE_WHALE),
)
# Where a whale may begin, as ahead + starboard × j, and its turn from the boat's course.
WHALE_TRACKS = [
    (complex(ahead, aside * side), turn * side)
    for ahead, aside, turn in ((26, 22, 0.0), (33, 38, -0.6), (20, 24, 0.5), (14, 36, 0.0))
    for side in (1, -1)
]
FINALE_BREACH = (3.0, 11.0)  # the seconds of the finale in which a whale looks for room


class Encounters:
    """The acts in progress, the birds that are startled, and the lead to the last tiles."""

    def __init__(self, world: World, pool: ParticlePool) -> None:
        self._world, self._shores = world, Shores(world, 0j)
        self._splashes = Splashes(pool, stream(world.seed, "splashes"))
        self.noises = self._splashes.noises
        self.lead = Lead(world.grid, self._splashes)
        self.revision = 0  # rises when the acts, beacons, lanterns or startled birds change
        self.reset(0.0)

    def reset(self, now: float) -> None:
        self._random = Random(stream(self._world.seed, "encounters").random())
        self._splashes.random = stream(self._world.seed, "splashes")
        self._pods = self._whales = self._tries = self._lanterns_lit = 0
        self.acts: list[Act] = []
        self.finale: Finale | None = None
        self.startled: dict[int, float] = {}  # by an island's tile, when the boat came near it
        self.stirred = 0j  # from the boat to the end of the water that it has stirred
        self._whale: Whale | None = None  # until it has been seen
        self._riders_pleased = now
        self._riders: BowRiders | None = None
        self._next_pod, self._next_whale = now + FIRST_POD, now + FIRST_WHALE
        self._running_since, self._tile, self._breach_due = now, -1, False
        self.lead.reset(now)
        self.noises.clear()
        self.revision += 1

    def catch_up(self, fleet: Fleet) -> None:
        """After the fleet was changed from outside. That earns no finale."""
        boat = _course(fleet)
        self._shores.move_to(boat.position)
        self._tile = -1
        self._review_lead(fleet, boat, at_once=True)

    def on_step(self, fleet: Fleet, tile: int, discovered: bool) -> None:
        ahead = direction_of(fleet.heading.item(0))
        self.stirred -= (ahead * fleet.speed.item(0) * STIRRED_SECONDS + self.stirred) * STIRRING
        if fleet.steps % ADVANCE_STEPS and not discovered:
            return
        now, boat = fleet.seconds, Course(fleet.position.item(0), ahead)
        if tile != self._tile:
            self._tile = tile
            self._shores.move_to(boat.position)
        if discovered:
            self.lead.on_discovery(now)
            if fleet.explored_count.item(0) == len(self._world.biomes):
                self._celebrate(now, boat)
        for act in self.acts:
            act.advance(now, boat)
        if discovered or fleet.steps % REVIEW_STEPS == 0:
            self._review_lead(fleet, boat, at_once=False)
            self._startle(now, boat)
            self._retire(now)
            if self.finale:
                self._conduct(self.finale, now, boat)
            else:
                self._review_pod(now, boat, fleet.speed.item(0))
                self._review_whale(now, boat)

    def _begin(self, act: Act) -> None:
        self.acts = [*self.acts, act]
        self.revision += 1

    def _retire(self, now: float) -> None:
        if any(now > act.end for act in self.acts):
            self.acts = [act for act in self.acts if now <= act.end]
            self.finale = self.finale if self.finale in self.acts else None
            self._riders = self._riders if self._riders in self.acts else None
            self.revision += 1

    def _review_lead(self, fleet: Fleet, boat: Course, at_once: bool) -> None:
        lead, left = self.lead, len(self._world.biomes) - fleet.explored_count.item(0)
        self.revision += lead.review(fleet.explored[0], left, boat, fleet.seconds, at_once)
        if lead.guides and lead.guides not in self.acts:
            self._begin(lead.guides)

    def _startle(self, now: float, boat: Course) -> None:
        flying = {tile: at for tile, at in self.startled.items() if now < at + FLIGHT_SECONDS}
        if abs(self.stirred) > STIRRED_SECONDS:  # they get used to a boat that lies still
            for tile, centre, _ in self._shores.islands:
                if abs(centre - boat.position) < STARTLING_DISTANCE:
                    flying.setdefault(tile, now)
        if flying != self.startled:
            self.startled = flying
            self.revision += 1

    def _review_pod(self, now: float, boat: Course, speed: float) -> None:
        room = min(self._shores.room(boat.position + boat.ahead * far) for far in (0, 14))
        biome = self._world.biomes.item(self._tile)
        if speed < RIDING_SPEED or room < OPEN_WATER or biome > Biome.CORAL:
            self._running_since = now
        if speed > DAWDLING_SPEED and biome <= Biome.CORAL:
            self._riders_pleased = now
        if self._riders:
            if now > self._riders_pleased + PATIENCE_SECONDS:
                self._riders.leave(now)
        elif now >= max(self._next_pod, self._running_since + RUN_UP_SECONDS):
            figure, sizes = PODS[self._pods % len(PODS)]
            end, cast = now + self._random.uniform(*RIDE_SECONDS), [(figure, s) for s in sizes]
            self._riders = BowRiders(now, end, cast, self._shores, self._splashes)
            self._pods, self._next_pod = self._pods + 1, end + self._random.uniform(*POD_REST)
            self._begin(self._riders)

    def _review_whale(self, now: float, boat: Course) -> None:
        """One that the boat sailed away from does not count, and soon comes again."""
        if self._whale and self._whale.cues_seen >= WHALE_CUES_SEEN:
            self._whale, self._whales = None, self._whales + 1
            self._next_whale = now + self._random.uniform(*WHALE_REST)
        if now >= self._next_whale and self._world.biomes.item(self._tile) == Biome.OCEAN:
            kind, figure = WHALES[self._whales % len(WHALES)]
            self._whale = self._call_whale(kind, figure, now, boat, deep=True)
            if self._whale:
                self._next_whale = now + WHALE_RETRY

    def _call_whale(
        self, kind: type[Whale], figure: Figure, now: float, boat: Course, deep: bool
    ) -> Whale | None:
        """Tries just one track, the next in turn, so that no step takes long."""
        self._tries += 1
        offset, turn = WHALE_TRACKS[self._tries % len(WHALE_TRACKS)]
        # It is further ahead of a fast boat, which would leave it behind.
        origin = boat.position + offset * boat.ahead - self.stirred * 0.9
        track, world = Course(origin, boat.ahead * cmath.rect(1, turn)), self._world
        if deep and world.biomes.item(world.grid.nearest_tile(origin)) != Biome.OCEAN:
            return None
        if not kind.fits(world, track):
            return None
        whale = kind(now, track, figure, self._random.uniform(0.95, 1.1), self._splashes)
        self._begin(whale)
        return whale

    def _celebrate(self, now: float, boat: Course) -> None:
        if self._riders:
            self._riders.leave(now)
        self.finale = Finale(now, boat, self._world, self._splashes, self._random)
        figures = [Figure.DOLPHIN, Figure.DOLPHIN, Figure.DOLPHIN, Figure.PINK_DOLPHIN] * 2
        cast = [(figure, self._random.uniform(1.15, 1.4)) for figure in figures]
        self._begin(self.finale)
        self._begin(Ring(now, self.finale.end - 2.0, cast, self._shores, self._splashes))
        self._breach_due, self._lanterns_lit = True, len(self.finale.lanterns)

    def _conduct(self, finale: Finale, now: float, boat: Course) -> None:
        if len(finale.lanterns) != self._lanterns_lit:
            self._lanterns_lit = len(finale.lanterns)
            self.revision += 1
        if self._breach_due and FINALE_BREACH[0] < now - finale.start < FINALE_BREACH[1]:
            self._breach_due = not self._call_whale(Breach, Figure.WHALE, now, boat, deep=False)


def _course(fleet: Fleet) -> Course:
    return Course(fleet.position.item(0), direction_of(fleet.heading.item(0)))
