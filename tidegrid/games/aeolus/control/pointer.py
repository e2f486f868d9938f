"""The mouse, fingers and reticle on the world: taps, hovering, and the drags that are no pan."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.aim import Aim
from tidegrid.games.aeolus.control.framing import besieged_from, outline
from tidegrid.games.aeolus.control.ghosts.orders import AimGhost
from tidegrid.games.aeolus.control.ghosts.piece import PieceGhost
from tidegrid.games.aeolus.control.ghosts.tower import TowerGhost
from tidegrid.games.aeolus.control.markers import shrines
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.control.routes.stroke import stroke_starts
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.combat import facing_of
from tidegrid.games.aeolus.view.palette import NARROW, TILE
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.input.controls import LEFT_MOUSE, RIGHT_MOUSE, WORLD_ONLY_BUTTONS, Controls, Gesture
from tidegrid.input.orbit_input import OrbitInput

# Points. A drag snaps less far than a tap, so that there is sea left to pan by.
SNAP, GRAB, SLACK = 28, 20, 11
EDGE = 44  # within which a stroke scrolls the view
EDGE_SHARE = 0.075  # of the width, on a narrow screen
DWELL_SECONDS, RAMP_SECONDS = 0.25, 0.6  # so that a stroke can end near the edge
SCROLL_SPEED = 0.45  # of the camera's distance a second, at the very edge
BAR, STACKED_BAR = 170, 290  # at the bottom of the screen, which the bar of a ghost may cover
TOP = 230  # of a narrow screen, which the chips and the ticker may cover
LEAST_AIM = 0.9  # tiles; a shorter drag aims nothing


@dataclass
class Drag:
    """A pointer that went down on something that can be dragged."""

    pointer: Hashable
    does: Literal["draw", "place", "aim"]
    tile: int
    start: complex
    at: complex
    moved: bool = False
    scrolled: bool = False
    at_edge_for: float = 0


class Pointer:
    """Turns gestures into the planner's input. Those that it has no use for steer the camera."""

    def __init__(self, view_state: ViewState, planner: Planner, camera: OrbitInput) -> None:
        self._view_state, self._planner, self._camera = view_state, planner, camera
        self._match, self._changed = view_state.match, DirtyTracker()
        self.drag: Drag | None = None
        self.by_reticle = False  # whether the last choice was made at the middle of the screen
        self.hovers = False  # whether there is a pointer that a ghost can follow
        self._right_down: complex | None = None
        self._mouse: complex | None = None
        self._nudge: complex | None = None

    @property
    def is_held(self) -> bool:
        return self.drag is not None or self._camera.held

    def update(self, seconds: float, controls: Controls) -> None:
        planner, had_gestures = self._planner, bool(controls.gestures)
        if had_gestures or self._mouse != controls.hover:
            self.by_reticle, self._mouse = False, controls.hover
        pointing = self._pointing(controls)
        self.hovers = pointing is not None or not (controls.touch or controls.hover is None)
        planner.age_complaint()
        if controls.touch and planner.held_action == "wall":  # only its key casts it when repeated
            controls.tapped.discard("wall")
        for_camera: list[Gesture] = []
        for gesture in controls.gestures:
            for_camera += self._take(gesture, may_grab=not (for_camera or self._camera.held))
        controls.gestures = for_camera
        if self.drag and not controls.is_down(self.drag.pointer):  # the focus was lost
            self._give_up()
        looked_at = self._view_state.orbit.target
        for pixel in self._camera.steer(seconds, controls):
            self.tap(pixel)
        if (
            planner.spot != NONE
            and self._camera.held
            and looked_at != self._view_state.orbit.target
        ):
            planner.press("cancel")  # the menu would be left behind
        if self.drag and self.drag.moved:
            self._scroll(self.drag, seconds)
            self._pull(self.drag)
        elif not self._camera.held:
            self._hover(pointing)
            self._keep_ghost_in_view(seconds)
        if had_gestures and (not for_camera or for_camera[-1].phase == "up"):
            planner.refresh()

    def _pointing(self, controls: Controls) -> complex | None:
        """With the touch controls on, a mouse is only a finger, and an idle gamepad is nothing."""
        if self.by_reticle:
            return complex(*controls.screen) / 2
        return None if controls.touch else controls.pointing

    def confirm(self, anyway: bool = False) -> None:
        """The confirm key. With nothing open, it opens the menu at the middle of the screen.

        Only `anyway` passes a warning that came unasked, so that pressing on and on never does.
        """
        planner, stroke = self._planner, self._planner.stroke
        if planner.ghost and planner.ghost.is_settling:
            return
        offered = stroke.middle if stroke and stroke.is_offered else None
        at = planner.ghost.at if planner.ghost else offered
        if at is not None and not self._shows(at):  # nothing is spent unseen
            self._view_state.orbit.look_at(at * TILE)
            planner.complain("It was out of view. Confirm again if this is the place.")
            planner.refresh()
            return
        if planner.ghost and planner.ghost.warns_unasked and not (anyway or planner.cue):
            planner.complain(f"Not built. {planner.ghost.warning()}")
            planner.refresh()
            return
        if planner.spot != NONE or planner.ghost or planner.stroke:
            planner.press("confirm")
            return
        self.by_reticle = True
        self.tap(complex(*planner.screen) / 2)
        planner.suggest()

    def _shows(self, point: complex) -> bool:
        pixel = self._view_state.pixel_of(self._planner.screen, point)
        return pixel == self._on_screen(pixel)

    def _take(self, gesture: Gesture, may_grab: bool) -> list[Gesture]:
        """Acts on a gesture, and returns those that the camera should have instead."""
        (pointer, phase, at), drag = gesture, self.drag
        if drag and pointer == drag.pointer:
            drag.at = at
            if not drag.moved and abs(at - drag.start) > SLACK * self._planner.scale:
                self._begin(drag)
            if drag.moved and self.drag:
                self._pull(drag, refresh=False)
            if phase == "up" and self.drag:
                self._release(drag)
            return []
        if drag and phase == "down":  # a second finger pinches, and another button gives up
            self._give_up()
            return (
                []
                if drag.pointer == LEFT_MOUSE
                else [Gesture(drag.pointer, "down", drag.at), gesture]
            )
        if pointer == RIGHT_MOUSE:
            self._right_button(gesture)
        elif phase == "down" and may_grab and pointer not in WORLD_ONLY_BUTTONS:
            self.drag = self._grab(pointer, at)
            return [] if self.drag else [gesture]
        return [gesture]

    def _right_button(self, gesture: Gesture) -> None:
        """A click of it puts down whatever is in hand."""
        down, slack = self._right_down, SLACK * self._planner.scale
        if gesture.phase == "down":
            self._right_down = gesture.at
        elif down is not None and abs(gesture.at - down) > slack:
            self._right_down = None
        elif down is not None and gesture.phase == "up":
            self._planner.cancel()

    def _grab(self, pointer: Hashable, pixel: complex) -> Drag | None:
        planner, ghost, aim = self._planner, self._planner.ghost, self._aim(pixel, GRAB)
        if isinstance(ghost, TowerGhost) and ghost.can_turn:
            site = aim.among(ghost.sites)
            return None if site is None else Drag(pointer, "place", site, pixel, pixel)
        standing = self._match.sides[AEOLUS].structures
        under = standing.get(aim.tile()[1])
        if under and under.kind == "battery":
            return Drag(pointer, "aim", under.tile, pixel, pixel)
        starts = stroke_starts(self._match, planner.works)
        if planner.stroke:
            starts = {planner.stroke.start: planner.stroke.start}
        start = aim.among(starts)
        return None if start is None else Drag(pointer, "draw", starts[start], pixel, pixel)

    def _begin(self, drag: Drag) -> None:
        planner, ghost = self._planner, self._planner.ghost
        drag.moved = True
        gun = self._match.sides[AEOLUS].structures.get(drag.tile)
        if drag.does == "draw":
            planner.begin_stroke(drag.tile, held=True)
        elif drag.does == "aim" and gun:
            turned = c.Aim(drag.tile, (gun.facing + 1) % c.FACINGS)
            planner.hold(AimGhost(self._view_state, turned))
        elif isinstance(ghost, TowerGhost):
            ghost.put(replace(ghost.command, tile=drag.tile))

    def _pull(self, drag: Drag, refresh: bool = True) -> None:
        planner, point = self._planner, self._aim(self._on_screen(drag.at)).point
        way = point - self._match.tilemap.points[drag.tile]
        if stroke := planner.stroke:
            stroke.trail.draw_to(point)
            shown: object = stroke.line
        elif (ghost := planner.ghost) and ghost.tile == drag.tile:
            aimed = replace(ghost.command, facing=facing_of(way))
            if abs(way) >= LEAST_AIM and aimed in ghost.turns():
                ghost.put(aimed)
            shown = ghost.command
        else:  # it was cancelled, or what it held is gone
            self.drag = None
            return
        if refresh and self._changed("drag", shown):
            planner.refresh()

    def _release(self, drag: Drag) -> None:
        planner, ghost, self.drag = self._planner, self._planner.ghost, None
        way = self._aim(drag.at).point - self._match.tilemap.points[drag.tile]
        if not drag.moved:
            self.tap(drag.start)
        elif drag.does == "draw":
            planner.confirm()
        elif ghost and abs(way) >= LEAST_AIM and ghost.command.facing == facing_of(way):
            if self.hovers or not isinstance(ghost, TowerGhost):  # a finger pays only by CONFIRM
                planner.confirm()
        elif drag.does == "aim":
            planner.cancel()

    def _give_up(self) -> None:
        if self.drag and self.drag.moved and self.drag.does != "place":
            self._planner.press("cancel")
        self.drag = None

    def _scroll(self, drag: Drag, seconds: float) -> None:
        """Pans once a stroke has been held at an edge. Over land, only the very edge counts."""
        (width, height), aim = self._planner.screen, self._aim(self._on_screen(drag.at))
        edge = min(EDGE * self._planner.scale, EDGE_SHARE * width)
        inset = min(drag.at.real, width - drag.at.real, drag.at.imag, height - drag.at.imag)
        ashore = self._planner.works.waters.ground[aim.bare_tile] >= 0
        at_edge = inset < (edge / 3 if ashore and not drag.scrolled else edge)
        drag.at_edge_for = drag.at_edge_for + seconds if at_edge and drag.does == "draw" else 0
        if drag.at_edge_for > DWELL_SECONDS:
            # Straight towards the pointer, so that the line goes on as it was heading.
            orbit, drag.scrolled, self._camera.used = self._view_state.orbit, True, True
            way = aim.point * TILE - orbit.target
            strength = min(1.5 * (1 - inset / edge), 1, drag.at_edge_for / RAMP_SECONDS)
            step = strength * SCROLL_SPEED * orbit.distance * seconds
            orbit.look_at(orbit.target + way / abs(way) * step)

    def _on_screen(self, pixel: complex) -> complex:
        width, height = self._planner.screen
        return complex(min(max(pixel.real, 0), width), min(max(pixel.imag, 0), height))

    def tap(self, pixel: complex) -> None:
        planner, aim = self._planner, self._aim(pixel)
        planner.complaint.text = ""
        if planner.stroke and not planner.stroke.is_offered:
            if not self.by_reticle:
                planner.stroke.trail.point_at(aim.point)
            if self.hovers:
                planner.confirm()
        elif not (planner.ghost and self._tap_with_ghost(aim)):
            self._select(aim)
        planner.refresh()

    def _select(self, aim: Aim) -> None:
        planner = self._planner
        miss, tile = aim.tile()
        was_busy, was_at = planner.busy, planner.spot
        planner.cancel()
        if planner.works.route_at(aim.bare_tile) != NONE and miss > aim.reach / 2:
            miss, tile = 0, aim.bare_tile
        if (vessel := aim.vessel(within=miss)) is not None:
            planner.vessel = vessel
        elif tile != was_at and not (was_busy and miss > aim.reach):
            planner.open(tile, aim.pixel)

    def _tap_with_ghost(self, aim: Aim) -> bool:
        """A mouse confirms what it has been shown, and a finger only moves the ghost there.

        Returns False for a tap on something else that has a menu of its own.
        """
        planner, ghost = self._planner, self._planner.ghost
        assert ghost
        if self.hovers and ghost.is_settling:
            return True
        wanted = ghost.towards(aim.point, aim.tiles_reached)
        if isinstance(ghost, TowerGhost) and self._is_on_other_business(aim):
            return False
        if isinstance(ghost, PieceGhost) and not self.hovers and aim.bare_tile in ghost.cells:
            ghost.turn()
        elif wanted is None:
            planner.complain(ghost.why_not_at(aim.point))
        elif isinstance(ghost, TowerGhost):
            if self.hovers and ghost.tile == wanted.tile:
                planner.confirm()
            else:
                ghost.put(wanted)
        elif self.hovers:
            ghost.follow(aim.point, aim.tiles_reached)
            planner.confirm()
        else:
            ghost.put(wanted)
            if isinstance(ghost, PieceGhost) and not ghost.points_at(aim.point):
                planner.complain("This piece does not fit that way.")
        return True

    def _is_on_other_business(self, aim: Aim) -> bool:
        standing = self._match.sides[AEOLUS].structures.get(tile := aim.bare_tile)
        has_menu = standing and standing.kind in ("yard", "great temple")
        return bool(has_menu) or tile in shrines(self._match)

    def _hover(self, pixel: complex | None) -> None:
        planner = self._planner
        camera = self._view_state.orbit.projection(planner.screen)
        if not self._changed("hover", pixel, camera, planner.stroke):
            return
        aim = None if pixel is None else self._aim(pixel)
        if stroke := planner.stroke:
            was = stroke.line
            if aim and not stroke.is_offered:
                (stroke.trail.draw_to if self.by_reticle else stroke.trail.point_at)(aim.point)
            changed = was != stroke.line
        elif planner.ghost:
            changed = planner.ghost.follow(aim and aim.point, aim.tiles_reached if aim else 0)
            planner.complaint.text = "" if changed else planner.complaint.text
        else:
            before, planner.hovered = planner.hovered, aim.tile()[1] if aim else NONE
            changed = before != planner.hovered
        if changed:
            planner.refresh()

    def _keep_ghost_in_view(self, seconds: float) -> None:
        """Pans to a ghost that has come to rest off the screen, or under its own bar."""
        planner, view_state, ghost = self._planner, self._view_state, self._planner.ghost
        if self._changed("rest", ghost and not ghost.is_following and ghost.tile):
            self._nudge = ghost.at if ghost and not ghost.is_following else None
        if self._nudge is not None:
            (width, height), edge = planner.screen, EDGE * planner.scale
            at = view_state.pixel_of(planner.screen, self._nudge)
            bar = STACKED_BAR if width < NARROW * planner.scale else BAR
            lowest = height - bar * planner.scale
            hidden = at.imag > max(lowest, 0.55 * height) and abs(at.real - width / 2) < 7 * edge
            if hidden or not self._shows(self._nudge):
                view_state.orbit.drift(self._nudge * TILE, 3 * seconds)
            elif not seconds:
                return
            elif (target := self._view_of_siege(self._nudge)) is not None:
                view_state.orbit.drift(target, 3 * seconds)
            else:
                self._nudge = None

    def _view_of_siege(self, site: complex) -> complex | None:
        """On a phone, where to look so that a site and the temple by it lie between the panels.

        None if they do already, or cannot.
        """
        view_state, screen, scale = self._view_state, self._planner.screen, self._planner.scale
        temple = besieged_from(self._match, self._match.tilemap.frame.tile_at(site))
        if temple is None or screen[0] >= NARROW * scale:
            return None
        box, at = outline(view_state, screen, temple), view_state.pixel_of(screen, site)
        first, last = min(box.y, at.imag), max(box.y + box.height, at.imag)
        top, foot = TOP * scale, screen[1] - STACKED_BAR * scale
        if last - first > foot - top - SLACK * scale or (top <= first and last <= foot):
            return None
        middle = complex(*screen) / 2
        wanted = view_state.point_at(screen, middle + 0.5j * (first + last - top - foot))
        target = view_state.orbit.target + (wanted - view_state.point_at(screen, middle)) * TILE
        has_moved = self._changed("siege", view_state.orbit.target, site)  # the rim may stop it
        return target if has_moved else None

    def _aim(self, pixel: complex, reach: float = SNAP) -> Aim:
        return Aim(self._view_state, self._planner.screen, pixel, reach * self._planner.scale)
