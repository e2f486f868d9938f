"""The player's hand: a tap opens a menu, a choice makes a ghost, and CONFIRM gives a command."""

from collections.abc import Iterator

from tidegrid.core.arrays import Records
from tidegrid.games.aeolus.sim import commands as c
from tidegrid.games.aeolus.sim.chart import NONE
from tidegrid.games.aeolus.sim.pieces import WAYS_IN
from tidegrid.games.aeolus.sim.placing import free_plots
from tidegrid.games.aeolus.sim.priests import priest_of
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.actions import PIECES
from tidegrid.games.aeolus.view.ghost import Ghost, Ghostly, reach_marks
from tidegrid.games.aeolus.view.marks import Mark
from tidegrid.games.aeolus.view.offers import Offer, offers, pathways
from tidegrid.games.aeolus.view.palette import GOLD, GOOD, LAND
from tidegrid.games.aeolus.view.spectacle import Plan, Spectacle
from tidegrid.render.color import rgba
from tidegrid.ui.widgets import INK, WARNING

SNAP = 28  # points
BODY = 0.55  # tiles above its foot, where a structure or a vessel is aimed at
BACKING = Mark(rgba("#10203a", 0.55), 0.215, 1)  # gold alone is lost on sand and foam
COAST_SOCKET = Mark(GOLD, 0.17, 0.075)
END_SOCKET = Mark(GOLD, 0.22, 0.075, inside=0.3, pulse=0.14)
PLOT = Mark(rgba("#ffe07a"), 0.12, 0.055, inside=0.4, square=True)
SHRINE = Mark(GOLD, 0.34, 0.1, pulse=0.12)
ERRAND = Mark(GOOD, 0.72, 0.08, pulse=0.08)
CHOSEN = Mark(rgba("#ffffff"), 0.5, 0.07, square=True)
HOVERED = Mark(rgba("#ffffff", 0.55), 0.5, 0.04, square=True)


class Planner:
    def __init__(self, spectacle: Spectacle) -> None:
        self._spectacle, self._match = spectacle, spectacle.match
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
        self.revision += (action, advice) != (self.cue, self.advice)
        self.cue, self.advice = action, advice

    def tap(self, pixel: complex) -> None:
        self.complaint = ""
        if self.ghost:
            if not self.ghost.tap(self._tile_under(pixel)):
                self.cancel()
            return
        tile, miss = self._snap(pixel)
        was_busy, was_at = self.busy, self.spot
        self.cancel()
        if (vessel := self._vessel_at(pixel, min(miss, SNAP * 0.7 * self.scale))) != NONE:
            self.vessel = vessel
        elif tile != was_at and not (was_busy and miss > SNAP * self.scale):
            self.open(tile, pixel)

    def open(self, tile: int, pixel: complex) -> None:
        self.cancel()
        self.spot, self.opened_at = tile, pixel
        self._spectacle.cues.append(("click", 1.0))

    def hover(self, pixel: complex | None) -> bool:
        """Returns whether it has come to another tile."""
        was, self.hovered = (
            self.hovered,
            NONE if pixel is None or self.ghost else self._snap(pixel)[0],
        )
        return was != self.hovered

    def press(self, action: str) -> None:
        if action == "cancel":
            self.cancel()
        elif action in ("previous", "next") and self.spot != NONE:
            actions = [offer.action for offer in self.offers if not offer.unfit]
            at = actions.index(self.focus) if self.focus in actions else -0.5
            self.focus = actions[
                (int(at + 1) if action == "next" else round(at - 0.6)) % len(actions)
            ]
        elif self.ghost and action in ("turn", "next"):
            self.ghost.turn()
        elif action == "confirm":
            self._confirm()
        elif action in PIECES and self.spot == NONE:
            tile = self.ghost.tile if self.ghost else self.hovered
            self._choose(pathways(self._match, max(tile, 0))[PIECES.index(action)])
        elif self.spot != NONE and (
            offer := next((o for o in self.offers if o.action == action), None)
        ):
            self._choose(offer)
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
        elif isinstance(command, Ghostly) and self._needs_confirming(command):
            self.cancel()
            self.ghost = Ghost(self._match, command)
            self._spectacle.cues.append(("click", 1.0))
        elif isinstance(command, c.Unbind):  # the menu goes on to the next end
            links = self._match.sides[AEOLUS].roads[command.tile].links
            self.give(command)
            self.spot = next(
                (command.tile + self._match.chart.ways[w] for w in WAYS_IN[links]), NONE
            )
        elif self.give(command) and offer.action in ("tailwind", "temple"):
            self.cancel()

    def _needs_confirming(self, command: Ghostly) -> bool:
        if isinstance(command, c.SendPriest):  # only if it would call him away
            priest = priest_of(self._match.sides[AEOLUS])
            return bool(
                priest and priest.island not in (NONE, *self._match.networks[AEOLUS].claimed)
            )
        return not (isinstance(command, c.Cast) and command.power == "tailwind")

    def give(self, command: c.Command) -> bool:
        match = self._match
        if reason := c.give(match, match.sides[AEOLUS], command):
            self._complain(reason)
        else:
            self._spectacle.cues.append(("click", 1.0))
            self._spectacle.notice(match.events)
            self.last_given = command
            if isinstance(command, c.SendPriest):
                at = match.chart.points[match.chart.centres[command.island]]
                self._spectacle.ticker.say(
                    "Your priest sets out.", INK, self._spectacle.now + 4, at
                )
        return not reason

    def _complain(self, reason: str) -> None:
        spectacle, self.complaint = self._spectacle, reason
        spectacle.cues.append(("refused", 1.0))
        if self.spot == NONE and not self.ghost:
            spectacle.ticker.say(reason, WARNING, spectacle.now + 4)

    def refresh(self) -> None:
        """After anything has changed."""
        match, spectacle = self._match, self._spectacle
        self.revision += 1
        if self.ghost and (reason := self.ghost.command.objection(match, match.sides[AEOLUS])):
            self.cancel()
            self._complain(reason)
        if match.outcome or self.vessel not in (NONE, *spectacle.fleet):
            self.cancel()
        self.offers = offers(match, self.spot) if self.spot != NONE else []
        spectacle.plan = (
            self.ghost.plan() if self.ghost else Plan([*self._markers()] * (not match.outcome))
        )

    def _shrines(self) -> list[int]:
        """Where the priest could raise a Temple."""
        match = self._match
        islands = match.networks[AEOLUS].touched.difference(*(n.claimed for n in match.networks))
        centres = (match.chart.centres[island] for island in islands)
        return [tile for tile in centres if tile not in match.sides[AEOLUS].structures]

    def _markers(self) -> Iterator[Records]:
        match, points = self._match, self._match.chart.points
        side, network = match.sides[AEOLUS], match.networks[AEOLUS]
        yield BACKING.at([points[tile] for tile in network.sockets])
        yield COAST_SOCKET.at([points[t] for t in network.sockets if t not in network.end_sockets])
        yield END_SOCKET.at([points[tile] for tile in network.end_sockets])
        yield PLOT.at([points[tile] for tile in free_plots(match, side)])
        shrines = [points[tile] for tile in self._shrines()]
        yield BACKING._replace(radius=0.44).at(shrines)
        yield SHRINE.at(shrines)
        if (priest := priest_of(side)) and priest.island != NONE:
            yield ERRAND.at([points[match.chart.centres[priest.island]]])
        if self.hovered != NONE:
            yield HOVERED.at([points[self.hovered]])
        if self.spot != NONE:
            yield CHOSEN.at([points[self.spot]])
            if there := side.structures.get(self.spot) or side.seen_structures.get(self.spot):
                yield from reach_marks(match, there.kind, self.spot, there.facing)

    def _tile_under(self, pixel: complex) -> int:
        return self._match.chart.frame.tile_at(self._spectacle.point_at(self.screen, pixel))

    def _snap(self, pixel: complex) -> tuple[int, float]:
        """The nearest thing within reach and how far off it is, or else the bare tile."""
        match, spectacle = self._match, self._spectacle
        side, under = match.sides[AEOLUS], self._tile_under(pixel)
        flat = (
            *match.networks[AEOLUS].sockets,
            *free_plots(match, side),
            *self._shrines(),
            *side.roads,
        )
        standing = (*side.structures, *side.seen_structures)
        spots = [(tile, LAND) for tile in (*flat, *standing, *{under} & side.seen_roads.keys())]
        spots += [(tile, LAND + BODY) for tile in standing]
        misses = [
            (abs(spectacle.pixel_of(self.screen, match.chart.points[tile], height) - pixel), tile)
            for tile, height in spots
            if match.chart.apart(tile, under) < 5
        ]
        miss, tile = min(misses, default=(1e6, under))
        on_island = match.chart.ground[under] >= 0 and match.chart.ground[tile] < 0
        if miss > SNAP * self.scale or (
            on_island and under not in free_plots(match, side) and miss > SNAP / 2 * self.scale
        ):
            return under, 0.9 * SNAP * self.scale if match.chart.ground[under] >= 0 else 1e6
        return tile, miss

    def _vessel_at(self, pixel: complex, within: float) -> int:
        misses = [
            (
                abs(
                    self._spectacle.pixel_of(self.screen, each.after.at, each.after.height + BODY)
                    - pixel
                ),
                number,
            )
            for number, each in self._spectacle.fleet.items()
        ]
        miss, number = min(misses, default=(1e6, NONE))
        return number if miss < within else NONE
