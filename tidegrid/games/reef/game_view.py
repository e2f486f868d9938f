"""A battle as it is seen and heard, whoever commands it."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import asdict

from tidegrid.app.game import View
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.angles import heading_of, turn_between
from tidegrid.games.reef.control.actions import MINIMAP
from tidegrid.games.reef.hud import floats, words
from tidegrid.games.reef.hud.minimap import place_at
from tidegrid.games.reef.hud.readouts import Readouts, is_roomy
from tidegrid.games.reef.hud.report import hero_of, result
from tidegrid.games.reef.sim.battle import Battle, Formation, Leg, State
from tidegrid.games.reef.view.scene import ReefScene
from tidegrid.games.reef.view.sounds import synthesise
from tidegrid.games.reef.view.state import FURTHEST, ROAM, ViewState
from tidegrid.input.controls import Controls
from tidegrid.input.free_camera import CameraBounds
from tidegrid.input.orbit_input import OrbitInput
from tidegrid.render import Quality
from tidegrid.ui import LayoutArea, Panel

FOLLOW_SECONDS, ENDING_SECONDS = 4.0, 1.1
KEEP_UP_SECONDS, CLOSING_SECONDS = 0.35, 1.5
OVER_THE_SHOULDER, ALONG_THE_FRONT = -50.0, -78.0  # degrees; deep ranks rise, and hide the front
DEEP = 5.0  # metres of half depth
HEADROOM = 1.5  # of a free camera, over the floor
BARS_HEIGHT = 205  # points, at the top and bottom together
UPRIGHT_PULL = 0.82  # with no panels at its sides, the field can fill the width
FRAMED_FOR = LayoutArea(1250, 690, (1280, 720), 1)


def _standing_back(area: LayoutArea) -> float:
    """Where the panels take more of the window, the camera stands back to fit between them."""
    usual, free = (1 - BARS_HEIGHT / max(each.height, 330) for each in (FRAMED_FOR, area))
    between_sides = FRAMED_FOR.width / area.width if is_roomy(area) else 1
    upright = area.height > area.width and not is_roomy(area)
    return max(usual / free, between_sides, 1) * (UPRIGHT_PULL if upright else 1)


def summary(battle: Battle) -> str:
    return f"{battle.name} battle, {words.clock(battle.steps)} in"


def _describe_leg(leg: Leg) -> dict[str, Any]:
    if leg.target is not None:
        return {"attack": leg.target}
    heading = leg.facing and heading_of(leg.facing.conjugate()) % 360
    return {"x": leg.to.real, "y": leg.to.imag, "heading": heading}


class ReefView(View):
    """The camera, effects, sound and read-outs of a battle."""

    title = "Tidegrid: Reef"
    hud_seconds = 0.0  # its words float along with the field

    def __init__(self, battle: Battle) -> None:
        self.battle, self.state = battle, ViewState(battle)
        self.orbit_input, self.readouts = OrbitInput(self.state.orbit), Readouts(self.state)
        self._followed: list[Formation] = []
        self._closing_in = 0.0  # seconds left

    def look(self, seconds: float, controls: Controls) -> list[complex]:
        """Moves the camera, and returns where fingers tapped."""
        if MINIMAP in controls.pointed:
            self.state.orbit.look_at(place_at(self.battle.field, controls.pointed[MINIMAP]))
            self.orbit_input.used = True
        before = self.state.orbit.target
        taps = self.orbit_input.steer(seconds, controls)
        if self._followed and (MINIMAP in controls.pointed or self._pans(controls, before)):
            self._followed = []
        self._keep_up(seconds)
        self.state.settle_camera()
        return taps

    def _pans(self, controls: Controls, before: complex) -> bool:
        """Zooming moves the target too."""
        held = any(action.startswith("pan_") for action in controls.held) or self.orbit_input.held
        return held and self.state.orbit.target != before

    def toggle_following(self, formations: list[Formation]) -> None:
        """Comes down behind the foremost of these, or goes back to taking in the fight."""
        self._followed = [] if self._followed else formations
        self.orbit_input.used, self._closing_in = bool(self._followed), CLOSING_SECONDS
        if not self._followed:
            self.state.orbit.heading = 0.0
            self.state.orbit.look_at(*self.state.framing())

    def watch_the_rout(self) -> None:
        """Comes down behind the victors' best formation."""
        victors = [each for each in self.battle.formations if each.state is State.STANDING]
        if victors and not self.state.reduced_motion:
            self._followed, self._closing_in = [hero_of(victors)], 3 * ENDING_SECONDS
            self.orbit_input.used = True

    def _distance_to_fight(self, formation: Formation) -> float:
        enemies = self.battle.standing(1 - formation.side)
        return min((enemy.gap_to(formation.anchor) for enemy in enemies), default=0)

    def _keep_up(self, seconds: float) -> None:
        self._followed = [each for each in self._followed if each.state is not State.GONE]
        if followed := self._followed:
            orbit, leader = self.state.orbit, min(followed, key=self._distance_to_fight)
            reach = leader.half_width + leader.half_depth
            middle = leader.anchor + leader.facing * (leader.half_depth + 2)
            lag = ENDING_SECONDS if self.battle.outcome else KEEP_UP_SECONDS
            eases = math.inf if self.state.reduced_motion else seconds / lag
            self._closing_in -= seconds
            closing = self._closing_in > 0
            orbit.drift(middle.conjugate(), eases, 1.3 * reach + 18 if closing else None)
            if closing:
                wanted = heading_of(leader.facing.conjugate())
                wanted += ALONG_THE_FRONT if leader.half_depth > DEEP else OVER_THE_SHOULDER
                orbit.heading += turn_between(orbit.heading, wanted) * (1 - math.exp(-eases))

    def follow_the_fighting(self, seconds: float) -> None:
        """The camera drifts after it, until the player takes the camera over."""
        if not self.orbit_input.used and not self.state.reduced_motion:
            target, distance = self.state.framing()
            self.state.orbit.drift(target, seconds / FOLLOW_SECONDS, distance)
            self.state.settle_camera()

    def resize(self, area: LayoutArea) -> None:
        self.state.screen, self.state.point_height = area.screen, area.scale / area.screen[1]
        self.state.orbit.pull = _standing_back(area)

    def panels(self, area: LayoutArea) -> Sequence[Panel]:
        readouts = self.readouts
        sides = [readouts.log(), readouts.minimap(area)] if is_roomy(area) else []
        if self.battle.outcome:
            sides.append(result(self.battle))
        return [readouts.top_bar(area, None), *sides, *floats.announcements(self.state, area)]

    def show_marks(self, shown: bool) -> None:
        self.state.shows_marks = shown

    def camera_bounds(self) -> CameraBounds:
        field, terrain = self.battle.field, self.state.terrain
        return CameraBounds(
            centre=0j,
            corner=field.corner * ROAM,
            distances=(5.0, FURTHEST * field.scale),
            lowest_pitch=-12.0,
            highest_target=20.0,
            floor=lambda point: terrain.height(point.conjugate()) + HEADROOM,
        )

    def summary(self) -> str:
        return summary(self.battle)

    def scene(self, quality: Quality, reduced_motion: bool) -> ReefScene:
        self.state.reduced_motion = reduced_motion
        return ReefScene(quality, self.state)

    def synthesiser(self) -> Callable[[], Sounds]:
        return synthesise

    def listen(self) -> Mix:
        return self.state.listen()

    def describe(self) -> dict[str, Any]:
        battle, orbit = self.battle, self.state.orbit
        return {
            "name": battle.name,
            "seed": battle.seed,
            "field": battle.field.ground.name,
            "seconds": battle.seconds,
            "outcome": battle.outcome and battle.outcome.value,
            "camera": {
                "x": orbit.target.real,
                "y": -orbit.target.imag,
                "heading": orbit.heading,
                "distance": orbit.distance,
            },
            "formations": [self._describe_formation(formation) for formation in battle.formations],
        }

    def _describe_formation(self, formation: Formation) -> dict[str, Any]:
        sheet = formation.sheet
        return {
            "id": formation.id,
            "side": ("court", "tide")[formation.side],
            "name": sheet.name,
            "type": sheet.kind.value,
            "rarity": sheet.tier.value,
            "traits": list(sheet.traits),
            "size": sheet.stats.bodies,
            "bodies": formation.count,
            "state": formation.state.name.lower(),
            "pressure": formation.pressure,
            "pinned": formation.pinned,
            **self.locate(formation.anchor),
            "heading": heading_of(formation.facing.conjugate()) % 360,
            "orders": [_describe_leg(leg) for leg in formation.legs],
            "record": asdict(formation.record),
        }

    def locate(self, point: complex) -> dict[str, Any]:
        at = self.state.terrain.pixel_of(self.state.orbit.projection(self.state.screen), point)
        pixel = None if at is None else [round(at.real), round(at.imag)]
        return {"x": point.real, "y": point.imag, "pixel": pixel}
