"""Turns the player's clicks, drags and keys into a selection and orders."""

from collections.abc import Mapping

from tidegrid.core.picking import nearest
from tidegrid.games.reef.control.actions import GROUPS
from tidegrid.games.reef.sim.army.muster import COURT
from tidegrid.games.reef.sim.battle import Edge, Formation, State
from tidegrid.games.reef.sim.orders import Attack, Halt, Move, Order, first_advance_pace, last_stand
from tidegrid.games.reef.view.banners import LIFT, POINTS, banner_points
from tidegrid.games.reef.view.state import ViewState
from tidegrid.input.bindings import STORE
from tidegrid.input.controls import LEFT_MOUSE, RIGHT_MOUSE, Controls

DRAG_POINTS, PICK_POINTS = 9, 9
BEACON_METRES = 14


class SelectionController:
    """Holds the selection and the control groups, and turns pointer and key input into orders."""

    def __init__(self, view_state: ViewState, groups: Mapping[int, list[int]]) -> None:
        self._view_state, self._battle = view_state, view_state.battle
        self._selected: list[int] = []
        self.groups = dict(groups)  # control groups, by digit
        self._screen, self._adding = (1, 1), False
        self.inspected: int | None = None  # an enemy whose card is on show
        self.hovered: Formation | None = None
        self.box: tuple[complex, complex] | None = None  # pixels, while the left button is down
        self.beacon: complex | None = None  # the wrong button here does not lose the selection
        self.sought: complex | None = None  # a second click on a card asks to see it
        self.preview: Move | None = None
        self._right_press: tuple[complex, complex] | None = None  # the pixel, and the ground

    @property
    def selection(self) -> list[Formation]:
        formations = self._battle.formations
        return [formations[n] for n in self._selected if formations[n].state is State.STANDING]

    def select(self, numbers: list[int], add: bool = False) -> None:
        self._selected, self.inspected = sorted({*numbers, *(self._selected if add else ())}), None

    def prediction(self) -> tuple[Formation, Edge, complex] | None:
        """The enemy under the pointer, the edge that an attack would strike, and from where."""
        enemy, group = self.hovered, self.selection
        if not group or not enemy or enemy.side == COURT or enemy.state is not State.STANDING:
            return None
        places = []
        for own in group:
            queued = self._adding or enemy.id in [leg.target for leg in own.legs]
            places.append(last_stand(own)[0] if queued else own.anchor)
        closest = min(places, key=lambda place: abs(place - enemy.anchor))
        return enemy, enemy.edge_towards(closest), closest

    def read(self, controls: Controls, taps: list[complex]) -> list[Order]:
        self._screen, self._adding = controls.screen, "add" in controls.held
        orders: list[Order] = []
        self.sought = None
        middle = complex(*controls.screen) / 2
        for action in sorted(controls.tapped):
            orders += self._act(action, controls, middle)
        for pointer, phase, at in controls.gestures:
            if pointer == LEFT_MOUSE:
                self._left(phase, at)
            elif pointer == RIGHT_MOUSE:
                orders += self._right(phase, at)
        for at in taps:
            picked = self._pick(at)
            if (picked and picked.side == COURT) or not self.selection:
                self._click(picked)
            else:
                orders += self._order_at(at)
        if not controls.is_down(LEFT_MOUSE):
            self.box = None
        if not controls.is_down(RIGHT_MOUSE):
            self._right_press = self.preview = None
        pointing = controls.pointing
        self.hovered = None if pointing is None or self.preview else self._pick(pointing)
        return orders

    def _act(self, action: str, controls: Controls, middle: complex) -> list[Order]:
        own = [formation.id for formation in self._battle.standing(COURT)]
        if action == "halt":
            return [Halt(self._selected)]
        if action == "order":
            return self._order_at(middle)
        if action == "select":
            self._click(self._pick(middle))
        elif action == "select_all":
            self.select(own)
        elif action in ("previous", "next") and own:
            last = self._selected[-1] if self._selected else -1
            later = [number for number in own if number > last] or own
            earlier = [number for number in own if number < last] or own
            self.select([later[0] if action == "next" else earlier[-1]])
        elif action.startswith("card "):
            formation = self._battle.formations[int(action.split()[1])]
            if self._selected == [formation.id]:
                self.sought = formation.anchor
            self.select([formation.id], self._adding)
        elif action in GROUPS and STORE in controls.held:
            self.groups[GROUPS[action]] = self._selected
        elif GROUPS.get(action) in self.groups:
            self.select(self.groups[GROUPS[action]], self._adding)
        return []

    def _is_drag(self, start: complex, end: complex) -> bool:
        return abs(end - start) > DRAG_POINTS * self._view_state.point_height * self._screen[1]

    def _left(self, phase: str, at: complex) -> None:
        if phase == "down":
            self.box = at, at
        elif self.box and phase == "move":
            self.box = self.box[0], at
        elif self.box and self._is_drag(self.box[0], at):
            self.select(self._boxed(self.box[0], at), self._adding)
        elif self.box:
            picked = self._pick(at)
            if picked or self.beacon is None or abs(self._ground(at) - self.beacon) > BEACON_METRES:
                self._click(picked)

    def _click(self, picked: Formation | None) -> None:
        if picked and picked.side != COURT:
            self.inspected = picked.id
        else:
            self.select([picked.id] if picked else [], self._adding)

    def _right(self, phase: str, at: complex) -> list[Order]:
        if phase == "down":
            self._right_press, self.preview = (at, self._ground(at)), None
        elif self._right_press:
            pressed, to = self._right_press
            drag = Move(self._selected, to, self._ground(at) - to, self._adding)
            self.preview = drag if self._is_drag(pressed, at) and self.selection else None
            if phase == "up":
                self._right_press = None
                return [drag] if self.preview else self._order_at(pressed)
        return []

    def _order_at(self, pixel: complex) -> list[Order]:
        group, picked = self.selection, self._pick(pixel, enemies_first=True)
        if not group:
            return []
        if picked and picked.side != COURT:
            return [Attack(self._selected, picked.id, self._adding, first_advance_pace(group))]
        return [Move(self._selected, self._ground(pixel), None, self._adding)]

    def _ground(self, pixel: complex) -> complex:
        return self._view_state.terrain.point_at(
            self._view_state.orbit.projection(self._screen), pixel
        )

    def _pick(self, pixel: complex, enemies_first: bool = False) -> Formation | None:
        """The formation with bodies or a banner at a pixel. Only a routing one's banner counts."""
        state, at = self._view_state, self._ground(pixel)
        metres, camera = state.metres_a_point(self._screen), state.orbit.projection(self._screen)
        banners = banner_points(self._battle.formations, metres)

        def on_the_sight_line(over: complex, height: float) -> complex:
            """Where it is so far above the floor of a place."""
            return camera.ground_at(pixel, state.terrain.height(over) + height).conjugate()

        def miss(formation: Formation) -> float:
            banner = banners[formation.id]
            gap = abs(banner - on_the_sight_line(banner, LIFT)) - POINTS * 0.3 * metres
            if formation.state is State.STANDING:
                heights = 0, state.schooling.height_of(formation, state.orbit.distance)
                low, high = (on_the_sight_line(formation.anchor, each) for each in heights)
                along = ((formation.anchor - low) / (high - low or 1)).real
                among = low + (high - low) * min(max(along, 0), 1)
                gap = min(max(gap, 0.5), formation.gap_to(at), formation.gap_to(among))
            own = enemies_first and formation.side == COURT
            return gap + (2 if own else 0) + (1 if formation.state is State.ROUTING else 0)

        present = (f for f in self._battle.formations if f.state is not State.GONE)
        return nearest(((miss(f), f) for f in present), PICK_POINTS * metres)[1]

    def _boxed(self, start: complex, end: complex) -> list[int]:
        camera = self._view_state.orbit.projection(self._screen)
        left, right = sorted((start.real, end.real))
        top, bottom = sorted((start.imag, end.imag))

        def inside(point: complex) -> bool:
            at = self._view_state.terrain.pixel_of(camera, point)
            return at is not None and left <= at.real <= right and top <= at.imag <= bottom

        return [
            f.id
            for f in self._battle.standing(COURT)
            if any(inside(f.anchor + f.facing * f.half_width * way) for way in (0, 0.6j, -0.6j))
        ]
