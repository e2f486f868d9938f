"""What the player has open or in hand, and the presses that turn it into commands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tidegrid.core.dirty import DirtyTracker
from tidegrid.games.aeolus.control.actions import ARMS, CALL_OFF, DRAW, LOOP, PIECES
from tidegrid.games.aeolus.control.complaint import Complaint
from tidegrid.games.aeolus.control.cuts import Cut, find_cut
from tidegrid.games.aeolus.control.ghosts import orders
from tidegrid.games.aeolus.control.ghosts.ghost import Ghost
from tidegrid.games.aeolus.control.ghosts.piece import PieceGhost
from tidegrid.games.aeolus.control.ghosts.tower import TowerGhost, next_site, site_meant
from tidegrid.games.aeolus.control.hazards import threat_marks, unseen_marks
from tidegrid.games.aeolus.control.markers import JOINS, markers, socket_marks
from tidegrid.games.aeolus.control.offers import Offer, Offers
from tidegrid.games.aeolus.control.routes import loops
from tidegrid.games.aeolus.control.routes.overlay import ghost_road, route_marks, unbound_road
from tidegrid.games.aeolus.control.routes.stroke import Forecast, Stroke, stroke_starts
from tidegrid.games.aeolus.control.routes.works import Works
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.map.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.map.tilemap import NONE
from tidegrid.games.aeolus.sim.rules import AEOLUS, TOWERS
from tidegrid.games.aeolus.sim.systems.priests import priest_of
from tidegrid.games.aeolus.view.palette import TILE
from tidegrid.games.aeolus.view.state import Plan, ViewState
from tidegrid.games.aeolus.view.ticker import CUT, GRAVE, SIEGE
from tidegrid.ui.style import TEXT_COLOR

RECEIPT_SECONDS = 1.2  # for which a stroke's price stays after it is let go


class Planner:
    """The player's selection (a menu, a ghost, a stroke or a vessel), and their routes."""

    def __init__(self, view_state: ViewState) -> None:
        self._view_state, self._match = view_state, view_state.match
        self._words, self._changed = view_state.words, DirtyTracker()
        self.screen, self.scale = (1280, 720), 1.0
        self.works = Works(view_state, self._give_quietly)
        self.spot = NONE  # the tile whose menu is open
        self.opened_at = 0j  # a pixel
        self.offers: list[Offer] = []  # of the menu, or beside the ghost
        self._listed: set[str] | None = None  # fixed while a menu is open, so that nothing moves
        self.focus = ""  # the action that the keys or a gamepad have reached
        self.cue = ""  # the action that a tutor or a demonstrator points out
        self.last_given: c.Command | None = None
        self.complaint = Complaint(view_state)
        self.no_loop = ""  # why the menu of a quarry or its road has no Loop
        self.ghost: Ghost[Any] | None = None
        self.stroke: Stroke | None = None
        self.receipt: tuple[Forecast, float] | None = None  # the last stroke's, and until when
        self.cut: Cut | None = None
        self.vessel = NONE  # the id of the one that was tapped
        self.hovered = NONE
        self.revision = 0
        self.refresh()

    @property
    def busy(self) -> bool:
        return self.spot != NONE or self.vessel != NONE or bool(self.ghost or self.stroke)

    def cancel(self) -> None:
        self.spot, self.ghost, self.stroke, self.vessel = NONE, None, None, NONE
        self.focus, self.complaint.text, self.no_loop, self._listed = "", "", "", None

    def point_out(self, action: str) -> None:
        if action != self.cue:
            self.cue = action
            self.revision += 1

    def open(self, tile: int, pixel: complex) -> None:
        self.cancel()
        self.spot, self.opened_at = tile, pixel
        self._click()

    def hold(self, ghost: Ghost[Any]) -> None:
        self.cancel()
        self.ghost = ghost
        self._click()

    def begin_stroke(self, start: int, held: bool) -> Stroke:
        self.cancel()
        self.stroke, self.receipt = Stroke(self._view_state, self.works, start, held), None
        self._click()
        return self.stroke

    def press(self, action: str) -> None:
        if action == "cancel":
            self.cancel()
        elif action in ("previous", "next"):
            self._step_through(1 if action == "next" else -1)
        elif action == "turn" and self.ghost:
            self.ghost.turn()
            self.complaint.text = ""
        elif action == "confirm":
            self.confirm()
        elif action == "mend":
            self._mend()
        elif action.startswith(f"{CALL_OFF} "):
            self.works.cancel(int(action.removeprefix(CALL_OFF)))
        elif offer := self._offer_for(action):
            self._choose(offer)
        self.refresh()

    def confirm(self) -> None:
        if self.stroke:
            self._lay(self.stroke)
        elif self.ghost:
            self.complaint.text = ""
            if self.give(self.ghost.command) and not self.ghost.carry_on():
                self.cancel()
        elif self.focus:
            self.press(self.focus)
        elif self.spot != NONE and not self.suggest():
            self.complain("Choose with the arrows or the D-pad first.")

    def suggest(self) -> bool:
        """Focuses a menu's first offer that spends nothing unseen. False if there is none."""
        fit = [each for each in self.offers if not each.unfit]
        harmless = (each.action for each in fit if each.is_previewed or each.action == self.cue)
        self.focus = next(harmless, "")
        self.revision += 1
        return bool(self.focus)

    def _lay(self, stroke: Stroke) -> None:
        quote, forecast = stroke.quote, stroke.forecast()
        self.cancel()
        if quote.steps:
            self.works.accept(quote)
            self.receipt = forecast, self._view_state.now + RECEIPT_SECONDS
            self._click()
        elif len(stroke.line) > 1:  # or else it was brought back to its start, to give it up
            self.complain(self._words.fill(quote.note))

    def _mend(self) -> None:
        if self.cut and self.cut.mend:
            self.give(self.cut.mend)
        elif self.cut:
            self.complain("No piece in your hand can rejoin it.")

    def _step_through(self, way: int) -> None:
        """Moves the focus in a menu, or takes the next piece or tower in hand."""
        fit = [offer for offer in self.offers if not offer.unfit][::way]
        if self.ghost:
            fit = [offer for offer in fit if offer.action in (*PIECES, *ARMS) and not offer.reason]
        actions = [offer.action for offer in fit]
        current = self.held_action if self.ghost else self.focus
        if fit:
            offer = fit[(actions.index(current) + 1 if current in actions else 0) % len(fit)]
            if self.ghost:
                self._choose(offer)
            else:
                self.focus, self.complaint.text = offer.action, ""

    @property
    def held_action(self) -> str:
        """The action that would pick up what is in hand."""
        match self.ghost and self.ghost.command:
            case c.Lay(slot):
                return PIECES[slot]
            case c.Build(kind) | c.Cast(kind):
                return str(kind)
        return ""

    @property
    def _middle(self) -> int:
        return self._match.tilemap.frame.tile_at(self._view_state.orbit.target / TILE)

    def _offer_for(self, action: str) -> Offer | None:
        """One that is on show or else, for a shortcut key, the one nearest to the pointer."""
        match, offers = self._match, self.offers
        if action in (*PIECES, *ARMS) and all(offer.action != action for offer in offers):
            tiles = self.ghost.tile if self.ghost else NONE, self.spot, self.hovered, self._middle
            tile = next(tile for tile in tiles if tile != NONE)
            if action in PIECES and self.spot == NONE:
                sockets = match.networks[AEOLUS].sockets
                tile = min(sockets, key=partial(match.tilemap.apart, tile), default=tile)
            here = Offers(match, self._words, tile)
            offers = [*here.pieces(), *here.with_tower(), here.tailwind()]
        return next((offer for offer in offers if offer.action == action), None)

    def _reason_against(self, action: str) -> str:
        return offer.reason if (offer := self._offer_for(action)) else ""

    def _choose(self, offer: Offer) -> None:
        match, command, self.complaint.text = self._match, offer.command, ""
        if offer.reason:
            self.complain(offer.reason, partial(self._reason_against, offer.action))
        elif offer.action == DRAW:
            self.begin_stroke(stroke_starts(match, self.works)[self.spot], held=False)
        elif offer.action == LOOP:
            self._offer_loop(loops.quarry_served(match, self.spot))
        elif command is None:
            self.works.cancel(self.works.route_at(self.spot))
            self.cancel()
        elif isinstance(command, c.Build):
            self._pick_up(command)
        elif ghost := self._ghost_for(command):
            self.hold(ghost)
        elif isinstance(command, c.Unbind):  # the menu goes on to the next end
            links = match.sides[AEOLUS].roads[command.tile].links
            self.give(command)
            ways = match.tilemap.ways
            self.spot = next((command.tile + ways[way] for way in WAYS_IN[links]), NONE)
        elif self.give(command):
            if isinstance(self.ghost, PieceGhost) and offer.action in ("reroll", "discard"):
                self._take_new_piece(self.ghost.command.slot)
            elif offer.action in ("tailwind", "temple", "bless", "repair") and self.spot != NONE:
                self.cancel()

    def _offer_loop(self, island: int) -> None:
        match, view_state = self._match, self._view_state
        sockets = stroke_starts(match, self.works).values()
        if line := loops.best_loop(self.works, view_state.knowledge.explored, sockets, island):
            (stroke := self.begin_stroke(line[0], held=False)).offer(line)
            view_state.orbit.look_at(stroke.middle * TILE)
        else:
            self.complain(loops.why_none(match, self._words, island))

    def _judge_loop(self) -> None:
        """The search is slow, so it is made as a menu opens, and again only if its terms change."""
        match, works = self._match, self.works
        terms = self.spot, works.revision, match.wind.field.item(self.spot)
        if self._changed("loop", *terms) or self._listed is None:
            island, explored = (
                loops.quarry_served(match, self.spot),
                self._view_state.knowledge.explored,
            )
            sockets = stroke_starts(match, works).values()
            has_none = island != NONE and not any(loops.paying(works, explored, sockets, island))
            self.no_loop = loops.why_none(match, self._words, island) if has_none else ""

    def _pick_up(self, build: c.Build) -> None:
        """From a menu it starts on that tile, and otherwise on the site nearby that suits it."""
        match, site = self._match, None if self.spot == NONE else build.tile
        is_chosen = site is not None and not build.objection(match, match.sides[AEOLUS])
        if is_chosen and not self.cue:  # a tutor or a demonstrator means the very tile
            site = site_meant(match, build.kind, build.tile)
        elif not is_chosen:
            # A key may be pressed with the mouse left anywhere, so the view counts too.
            in_view = () if self.busy else (self._middle,)
            site = next_site(match, build.kind, self._last_built_near(build.tile), *in_view)
        if site is None:
            self.complain("There is nowhere near here to build it.")
        else:
            self.hold(TowerGhost(self._view_state, build.kind, site, is_chosen))

    def _last_built_near(self, tile: int) -> int:
        """The tile of a tower just placed with the ghost, which the next thing is meant to help."""
        last, apart = self.last_given, self._match.tilemap.apart
        holds_arms = self.held_action in ARMS
        if holds_arms and isinstance(last, c.Build) and apart(last.tile, tile) < 10:
            return last.tile
        return tile

    def _ghost_for(self, command: c.Command) -> Ghost[Any] | None:
        """None for a command that needs no confirming."""
        match, view_state = self._match, self._view_state
        match command:
            case c.Lay():
                return PieceGhost(view_state, command)
            case c.Aim():
                return orders.AimGhost(view_state, command)
            case c.Salvage():
                return orders.SalvageGhost(view_state, command)
            case c.Cast("wall", tile) if self.spot == NONE:
                near = orders.structure_by(match, self._last_built_near(tile))
                return orders.WallGhost(view_state, orders.best_wall(match, near))
            case c.Cast("wall"):
                return orders.WallGhost(view_state, command)
            case c.SendPriest():  # only if it would call him away
                priest = priest_of(match.sides[AEOLUS])
                if priest and priest.island not in (NONE, *match.networks[AEOLUS].claimed):
                    return orders.PriestGhost(view_state, command)
        return None

    def _take_new_piece(self, slot: int) -> None:
        assert self.ghost
        pieces = Offers(self._match, self._words, self.ghost.tile).pieces()
        fitting = [each.command for each in (pieces[slot], *pieces) if not each.unfit]
        self.ghost = self._ghost_for(fitting[0]) if fitting and fitting[0] else None
        if not self.ghost:
            self.complain("None of the new pieces fits there.")

    def give(self, command: c.Command) -> bool:
        match, view_state = self._match, self._view_state
        if reason := c.refusal(match, match.sides[AEOLUS], command):
            self.complain(reason, partial(c.refusal, match, match.sides[AEOLUS], command))
            return False
        self._give_quietly(command)
        self._drop_complaint()
        if isinstance(command, c.Build) and command.kind == "battery":
            self.works.note_gun(command.tile)
        self._click()
        self.last_given = command
        if isinstance(command, c.SendPriest):
            at = match.tilemap.points[match.tilemap.centres[command.island]]
            view_state.ticker.say("Your priest sets out.", TEXT_COLOR, view_state.now + 4, at)
        return True

    def _give_quietly(self, command: c.Command) -> bool:
        refused = c.give(self._match, self._match.sides[AEOLUS], command)
        self._view_state.notice(self._match.events)
        return not refused

    def _click(self) -> None:
        self._view_state.cues.append(("click", 1.0))

    def complain(self, reason: str, ask_again: Callable[[], str] | None = None) -> None:
        """With `ask_again`, its figures keep up with the match, and it goes once it is untrue."""
        self.complaint.make(reason, ask_again, self._has_no_panel)

    @property
    def _has_no_panel(self) -> bool:
        return self.spot == NONE and not self.ghost

    def _drop_complaint(self) -> None:
        self.complaint.drop()
        self.revision += 1

    def age_complaint(self) -> None:
        """Call it every frame: while the match is paused, nothing else would end a complaint."""
        if self.complaint.is_old:
            self._drop_complaint()

    def refresh(self) -> None:
        """Drops a stale selection, and rebuilds the offers and marks. Call it after any change."""
        match = self._match
        self.revision += 1
        self._view_state.ticker.age_answer(match.seconds)
        if self.ghost and (reason := self.ghost.keep_up()):
            self.cancel()
            self.complain(reason)
        if self.stroke and not self.stroke.can_go_on():
            self.cancel()
            self.complain("The end that you were drawing from is gone.")
        if match.outcome or self.vessel not in (NONE, *self._view_state.fleet):
            self.cancel()
        if self._changed("cut", match.revision, match.sides[AEOLUS].draws):
            self.cut = find_cut(match)
            self._report_cut()
        if (ticker := self._view_state.ticker).tells_of(SIEGE) and not self.works.has_spurs():
            ticker.withdraw(SIEGE)
        self.offers = self._offers()
        self.complaint.review(self.busy, self._has_no_panel)
        self._view_state.plan = Plan() if match.outcome else self._plan()

    def _report_cut(self) -> None:
        if cut := self.cut:
            advice = "Rejoin it." if cut.mend else "No piece reaches it."
            text = f"{self._words.fill(CUT)} {cut.loss.told(self._words)} will fall. {advice}"
            self._view_state.ticker.say_cut(text, cut.at, GRAVE + cut.loss.weight)

    def _offers(self) -> list[Offer]:
        match, action = self._match, self.held_action
        if self.ghost and action:
            here = Offers(match, self._words, self.ghost.tile)
            if action in PIECES:
                return here.with_piece(PIECES.index(action))
            return here.with_tower() if action in (*TOWERS, "wall") else []
        if self.spot == NONE:
            return []
        starts, planned = stroke_starts(match, self.works), self.works.route_at(self.spot) != NONE
        self._judge_loop()
        offers = Offers(match, self._words, self.spot).menu(starts, planned, self.no_loop)
        if self._listed is None:
            self._listed = {offer.action for offer in offers if not offer.unfit}
        return [offer for offer in offers if offer.action in self._listed]

    def _plan(self) -> Plan:
        match, works, stroke = self._match, self.works, self.stroke
        if self.ghost:
            plan = self.ghost.plan()
        elif stroke:
            plan = Plan([*socket_marks(match), *stroke.marks()])
        else:
            plan = Plan([*markers(match, self.hovered, self.spot, works.open_tips())])
        steps = (stroke and stroke.quote.steps) or works.steps
        marks, road = [*plan.marks], unbound_road(match, steps) | dict(plan.road)
        if near := list(self.ghost.cells) if self.ghost else stroke and stroke.tiles:
            marks[:0] = threat_marks(match, near)
        marks.append(unseen_marks(match, self._view_state.knowledge))
        if steps:
            marks[:0] = route_marks(works.waters, steps)
            road = ghost_road(works.waters, steps) | road
        if self.cut and self.cut.mend and not (self.ghost or stroke):
            road |= self.cut.mend.cells(match, match.sides[AEOLUS])
            marks.append(JOINS.at([match.tilemap.points[self.cut.mend.socket]]))
        return Plan(marks, road, plan.structure)
