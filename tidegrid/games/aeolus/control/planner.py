"""The input state machine: a tap opens a menu, a choice makes a ghost, and CONFIRM commits it."""

from tidegrid.games.aeolus.control.actions import PIECES
from tidegrid.games.aeolus.control.aim import Aim
from tidegrid.games.aeolus.control.ghost import Ghost, GhostCommand
from tidegrid.games.aeolus.control.markers import markers
from tidegrid.games.aeolus.control.offers import Offer, offers, pathways
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.sim.systems.priests import priest_of
from tidegrid.games.aeolus.view.state import Plan, ViewState
from tidegrid.ui.style import TEXT_COLOR, WARNING

SNAP = 28  # points


class Planner:
    """The player's current selection (a menu, a ghost or a vessel), and the input that edits it."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state, self._match = view_state, view_state.match
        self._words = view_state.words
        self.screen, self.scale = (1280, 720), 1.0
        self.spot = NONE  # the tile whose menu is open
        self.opened_at = 0j  # a pixel
        self.offers: list[Offer] = []
        self.focus = ""  # the action that the keys or a gamepad have reached
        self.cue = ""  # the action that a tutor or a demonstrator points out
        self.advice = ""  # the tutor's; a popup repeats it, since it may hide the tutor's card
        self.last_given: c.Command | None = None
        self.discarding = False
        self.complaint = ""
        self.ghost: Ghost | None = None
        self.vessel = NONE  # the id of the one that was tapped
        self.hovered = NONE
        self.revision = 0
        self.refresh()

    @property
    def busy(self) -> bool:
        return self.spot != NONE or self.ghost is not None or self.vessel != NONE

    def cancel(self) -> None:
        self.spot, self.ghost, self.vessel = NONE, None, NONE
        self.focus, self.complaint, self.discarding = "", "", False

    def point_out(self, action: str, advice: str = "") -> None:
        if (action, advice) != (self.cue, self.advice):
            self.cue, self.advice = action, advice
            self.revision += 1

    def tap(self, pixel: complex) -> None:
        self.complaint, aim = "", self._aim(pixel)
        if self.ghost:
            turning = aim.bare_tile in self.ghost.cells
            if not self.ghost.tap(aim.bare_tile):
                self.cancel()
            elif not (turning or self.ghost.points_at(aim.bare_tile)):
                self._complain("This piece does not fit that way.")
            return
        miss, tile = aim.tile()
        was_busy, was_at = self.busy, self.spot
        self.cancel()
        if (vessel := aim.vessel(within=miss)) is not None:
            self.vessel = vessel
        elif tile != was_at and not (was_busy and miss > aim.reach):
            self.open(tile, pixel)

    def open(self, tile: int, pixel: complex) -> None:
        self.cancel()
        self.spot, self.opened_at = tile, pixel
        self._view_state.cues.append(("click", 1.0))

    def hover(self, pixel: complex | None) -> bool:
        """Sets the hovered tile, and returns whether it changed."""
        was = self.hovered
        self.hovered = NONE if pixel is None or self.ghost else self._aim(pixel).tile()[1]
        return was != self.hovered

    def press(self, action: str) -> None:
        if action == "cancel":
            self.cancel()
        elif action in ("previous", "next") and self.spot != NONE:
            actions = [offer.action for offer in self.offers if not offer.unfit]
            if action == "previous":
                actions.reverse()
            following = actions.index(self.focus) + 1 if self.focus in actions else 0
            self.focus = actions[following % len(actions)]
        elif self.ghost and action in ("turn", "next"):
            self.ghost.turn()
            self.complaint = ""
        elif action == "confirm":
            self._confirm()
        elif action in PIECES and self.spot == NONE:
            tile = self.ghost.tile if self.ghost else self.hovered
            self._choose(pathways(self._match, self._words, max(tile, 0))[PIECES.index(action)])
        elif self.spot != NONE and (chosen := [o for o in self.offers if o.action == action]):
            self._choose(chosen[0])
        self.refresh()

    def _confirm(self) -> None:
        if self.ghost:
            if self.give(self.ghost.command):
                self.cancel()
        elif self.spot == NONE:
            self.tap(complex(*self.screen) / 2)
        else:
            self.press(self.focus or "next")

    def _choose(self, offer: Offer) -> None:
        command, self.complaint = offer.command, ""
        if self.discarding and isinstance(command, c.Lay):
            self.discarding = False
            self.give(c.Discard(command.slot))
        elif offer.reason:
            self._complain(offer.reason)
        elif offer.action == "discard":
            self.discarding = not self.discarding
        elif isinstance(command, GhostCommand) and self._needs_confirming(command):
            self.cancel()
            self.ghost = Ghost(self._match, self._words, command)
            self._view_state.cues.append(("click", 1.0))
        elif isinstance(command, c.Unbind):  # the menu goes on to the next end
            links = self._match.sides[AEOLUS].roads[command.tile].links
            self.give(command)
            ways = self._match.tilemap.ways
            self.spot = next((command.tile + ways[way] for way in WAYS_IN[links]), NONE)
        elif self.give(command) and offer.action in ("tailwind", "temple"):
            self.cancel()

    def _needs_confirming(self, command: GhostCommand) -> bool:
        if isinstance(command, c.SendPriest):  # only if it would call him away
            priest = priest_of(self._match.sides[AEOLUS])
            claimed = self._match.networks[AEOLUS].claimed
            return bool(priest and priest.island not in (NONE, *claimed))
        return not (isinstance(command, c.Cast) and command.power == "tailwind")

    def give(self, command: c.Command) -> bool:
        match, view_state = self._match, self._view_state
        if reason := c.give(match, match.sides[AEOLUS], command):
            self._complain(reason)
            return False
        view_state.cues.append(("click", 1.0))
        view_state.notice(match.events)
        self.last_given = command
        if isinstance(command, c.SendPriest):
            at = match.tilemap.points[match.tilemap.centres[command.island]]
            view_state.ticker.say("Your priest sets out.", TEXT_COLOR, view_state.now + 4, at)
        return True

    def _complain(self, reason: str) -> None:
        view_state, self.complaint = self._view_state, self._words.translate(reason)
        view_state.cues.append(("refused", 1.0))
        if self.spot == NONE and not self.ghost:
            view_state.ticker.say(self.complaint, WARNING, view_state.now + 4)

    def refresh(self) -> None:
        """Drops a stale selection, and rebuilds the offers and marks. Call it after any change."""
        match, view_state = self._match, self._view_state
        self.revision += 1
        if self.ghost and (reason := self.ghost.command.objection(match, match.sides[AEOLUS])):
            self.cancel()
            self._complain(reason)
        if match.outcome or self.vessel not in (NONE, *view_state.fleet):
            self.cancel()
        self.offers = offers(match, self._words, self.spot) if self.spot != NONE else []
        if self.ghost:
            view_state.plan = self.ghost.plan()
        elif match.outcome:
            view_state.plan = Plan()
        else:
            view_state.plan = Plan([*markers(match, self.hovered, self.spot)])

    def _aim(self, pixel: complex) -> Aim:
        return Aim(self._view_state, self.screen, pixel, SNAP * self.scale)
