"""A battle as the shell sees it, when nobody is in command: in a picture or a replay."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import asdict

from tidegrid.app.game import Game
from tidegrid.audio.synthesis import Mix, Sounds
from tidegrid.core.angles import heading_of
from tidegrid.core.clock import FixedStepClock
from tidegrid.games.reef.control.actions import ACTIONS, MINIMAP
from tidegrid.games.reef.files.recording import Recorder
from tidegrid.games.reef.hud import floats, words
from tidegrid.games.reef.hud.minimap import place_at
from tidegrid.games.reef.hud.readouts import Readouts, is_roomy
from tidegrid.games.reef.sim.battle import STEP_SECONDS, Battle, Formation
from tidegrid.games.reef.view.scene import ReefScene
from tidegrid.games.reef.view.sounds import synthesise
from tidegrid.games.reef.view.state import ViewState
from tidegrid.input.controls import Controls
from tidegrid.input.orbit_input import OrbitInput
from tidegrid.render.gpu import Gpu
from tidegrid.render.quality import Quality
from tidegrid.storage.archive import Archive
from tidegrid.ui.display import LayoutArea
from tidegrid.ui.widgets import Panel

FOLLOW_SECONDS = 4.0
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


class WatchedBattle(Game):
    name = "reef"
    title = "Tidegrid: Reef"
    actions = ACTIONS
    hud_seconds = 0.0  # its words float along with the field

    def __init__(self, battle: Battle) -> None:
        self.battle, self.clock = battle, FixedStepClock(STEP_SECONDS)
        self.view_state = ViewState(battle)
        self.eye = OrbitInput(self.view_state.orbit)
        self._readouts, self._recorder = Readouts(self.view_state), Recorder(battle)
        self._screen = (1280, 720)

    def look(self, seconds: float, controls: Controls) -> list[complex]:
        """Moves the camera, and returns where fingers tapped."""
        if MINIMAP in controls.pointed:
            self.view_state.orbit.look_at(place_at(self.battle.field, controls.pointed[MINIMAP]))
            self.eye.used = True
        return self.eye.steer(seconds, controls)

    def follow_the_fighting(self, seconds: float) -> None:
        """The camera drifts after it, until the player takes the camera over."""
        if not self.eye.used and not self.view_state.reduced_motion:
            target, distance = self.view_state.framing()
            self.view_state.orbit.drift(target, seconds / FOLLOW_SECONDS, distance)

    def panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        self._screen, self.view_state.points_share = area.screen, area.scale / area.screen[1]
        self.view_state.orbit.pull = _standing_back(area)
        return [*self._own_panels(area, controls), *floats.announcements(self.view_state, area)]

    def _own_panels(self, area: LayoutArea, controls: Controls | None) -> Sequence[Panel]:
        sides = [self._readouts.log(), self._readouts.minimap(area)] if is_roomy(area) else []
        return [self._readouts.top_bar(area, None), *sides]

    def summary(self) -> str:
        return summary(self.battle)

    def scene(self, gpu: Gpu, quality: Quality, reduced_motion: bool) -> ReefScene:
        self.view_state.reduced_motion = reduced_motion
        return ReefScene(gpu, quality, self.view_state)

    def synthesiser(self) -> Callable[[], Sounds]:
        return synthesise

    def listen(self) -> Mix:
        return self.view_state.listen()

    def state(self) -> dict[str, Any]:
        battle, orbit = self.battle, self.view_state.orbit
        return {
            "name": battle.name,
            "seed": battle.seed,
            "seconds": battle.seconds,
            "outcome": battle.outcome and battle.outcome.value,
            "camera": {
                "x": orbit.target.real,
                "y": -orbit.target.imag,
                "heading": orbit.heading,
                "distance": orbit.distance,
            },
            "formations": [self._describe(formation) for formation in battle.formations],
        }

    def _describe(self, formation: Formation) -> dict[str, Any]:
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
            **self._place(formation.anchor),
            "heading": heading_of(formation.facing.conjugate()) % 360,
            "orders": [
                {
                    "x": leg.to.real,
                    "y": leg.to.imag,
                    "heading": leg.facing and heading_of(leg.facing.conjugate()) % 360,
                }
                if leg.target is None
                else {"attack": leg.target}
                for leg in formation.legs
            ],
            "record": asdict(formation.record),
        }

    def _place(self, point: complex) -> dict[str, Any]:
        at = self.view_state.terrain.pixel_of(self.view_state.orbit.camera(self._screen), point)
        return {
            "x": point.real,
            "y": point.imag,
            "pixel": None if at is None else [round(at.real), round(at.imag)],
        }

    def record(self) -> Callable[[], Archive]:
        return self._recorder.archive
