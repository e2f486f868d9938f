"""The drawables of everything that lives, and of the voyage's own particles."""

from functools import partial

import numpy as np

from tidegrid.core.angles import direction_of
from tidegrid.core.arrays import Ints
from tidegrid.games.sail.sim.fleet import STEP_SECONDS
from tidegrid.games.sail.view.encounters.act import Act, Course
from tidegrid.games.sail.view.encounters.director import FLIGHT_SECONDS, STIRRED_SECONDS
from tidegrid.games.sail.view.life.blocks import RECORD, Habit, block_mesh
from tidegrid.games.sail.view.life.lanterns import Lanterns
from tidegrid.games.sail.view.life.rainbow import Rainbow
from tidegrid.games.sail.view.life.residents import SLACK, Residents, Roster, sight
from tidegrid.games.sail.view.life.shafts import Shafts
from tidegrid.games.sail.view.life.visitors import Visitors
from tidegrid.games.sail.view.materials import on_map
from tidegrid.games.sail.view.parts import Moment, SceneSetup
from tidegrid.render import Drawable, Layer, Lights, Material, Particles
from tidegrid.render.scene.effects.particles import NEAR_FADE

FLOCK_REACH = 110.0  # from the boat, of gulls that come and go
FAR_AWAY = (1e5, 1e5, 0.0, 0.0)  # a boat that frightens nothing


class Wildlife:
    """Shows the creatures of the tiles in view, and those of the voyage's encounters."""

    def __init__(self, setup: SceneSetup) -> None:
        scene, world, fine = setup.scene, setup.world, setup.quality.fine
        self._setup, self._encounters = setup, setup.effects.encounters
        defines = {habit.name: habit.value for habit in Habit} | {
            "SIGHT": sight(fine),
            "FLIGHT_SECONDS": FLIGHT_SECONDS,
            "STIRRED_SECONDS": STIRRED_SECONDS,
        }
        # In `fine` the water shows and mirrors what is opaque. In `fast` they are blended over it.
        material = partial(
            Material, "sail/life/creature.frag", u_boat=FAR_AWAY, **on_map(world, **defines)
        )
        self._material = material(layer=Layer.OPAQUE if fine else Layer.SUBMERGED, u_shadow=False)
        block = block_mesh()
        self._settled = scene.add(Drawable(block, self._material, RECORD))
        self._posed = scene.add(Drawable(block, self._material, RECORD))
        shadow = material(layer=Layer.DECALS, u_shadow=True)
        self._shadows = scene.add(Drawable(block, shadow, RECORD))
        self._particles = scene.add(
            Particles(vertex="sail/life/spray.vert", defines={"NEAR_FADE": NEAR_FADE})
        )
        self._shafts, self._rainbow = Shafts(setup), Rainbow(setup)
        self._lanterns = Lanterns(setup)
        self._glows = scene.add(Lights()) if fine else None
        self._by_day, self._by_night = (Residents(world, fine, night) for night in (False, True))
        self._tiles: Ints = np.zeros(0, int)
        self._acts: list[Act] = []
        self._visitors: Visitors | None = None
        self._revision = -1
        self._towers: list[complex] = []
        self._shows_night = False
        self._roster: Roster | None = None  # None when the residents are out of date

    def set_tiles(self, tiles: Ints) -> None:
        self._tiles, self._roster = tiles, None

    def update(self, moment: Moment) -> None:
        encounters, pose, still = self._encounters, moment.pose, self._setup.reduced_motion
        if self._revision != encounters.revision:
            self._catch_up()
        night, roster = moment.lighting.lamps > 0, self._roster
        if not roster or night != self._shows_night or abs(moment.focus - roster.focus) > SLACK:
            roster = self._roster = self._settle(moment, night)
        # In `fine` the water mirrors some that are out of view, so all are drawn.
        if not self._setup.quality.fine and (seen := roster.cull(moment.projection)) is not None:
            self._settled.set(seen)
        if self._visitors:
            boat = Course(complex(pose.x, pose.z), direction_of(pose.heading))
            if still:
                placements = encounters.lead.still_placements(boat)
            else:
                placements = [p for act in encounters.acts for p in act.placements(pose.time, boat)]
            self._pose(self._visitors.records(placements, self._towers))
        if not still:
            stirred = encounters.stirred
            self._material.set(u_boat=(pose.x, pose.z, stirred.real, stirred.imag))
            self._particles.sync(self._setup.effects.pool, pose.time - STEP_SECONDS)

    def _pose(self, records: bytes) -> None:
        self._posed.set(records)
        self._shadows.set(records)

    def _catch_up(self) -> None:
        encounters = self._encounters
        self._revision, self._roster = encounters.revision, None
        acts = encounters.acts
        if self._setup.reduced_motion:
            acts = [encounters.lead.guides] if encounters.lead.guides else []
        if acts != self._acts:
            self._acts, self._visitors = acts, Visitors(acts) if acts else None
            self._pose(b"")
        self._shafts.refresh()
        self._lanterns.refresh()
        self._rainbow.refresh()

    def _settle(self, moment: Moment, night: bool) -> Roster:
        startled = {} if self._setup.reduced_motion else self._encounters.startled
        groups = self._by_day.groups(self._tiles, moment.focus, startled)
        if night:
            groups += self._by_night.groups(self._tiles, moment.focus, {})
        roster = Roster(groups, moment.focus)
        if self._setup.quality.fine:
            self._settled.set(b"".join(roster.records))
        if self._glows:
            self._glows.set(self._by_night.lights(self._tiles) if night else b"")
        if self._visitors and self._visitors.birds:
            boat = complex(moment.pose.x, moment.pose.z)
            self._towers = self._by_day.habitats.towers(boat, FLOCK_REACH)
        self._shows_night = night
        return roster
