"""The bar at the foot of the screen while something is in hand."""

from tidegrid.games.aeolus.control.actions import ANYWAY
from tidegrid.games.aeolus.control.ghosts.orders import SalvageGhost
from tidegrid.games.aeolus.control.ghosts.piece import PieceGhost
from tidegrid.games.aeolus.control.ghosts.tower import TowerGhost
from tidegrid.games.aeolus.control.planner import Planner
from tidegrid.games.aeolus.hud import sigils
from tidegrid.games.aeolus.hud.parts import amount, is_narrow, wind_both_ways
from tidegrid.games.aeolus.hud.popups.buttons import OfferButtons
from tidegrid.games.aeolus.sim.commands import shortfall
from tidegrid.games.aeolus.sim.rules import AEOLUS
from tidegrid.games.aeolus.view.state import ViewState
from tidegrid.ui import CENTRE, END, Box, Icon, LayoutArea, Panel, Text, Widget, row, style
from tidegrid.ui.parts import BUTTON_HEIGHT, icon_button, push_button

WIDTH, INSET, GAP, TAB = 330, 8, 4, 50


def ghost_bar(
    view_state: ViewState,
    planner: Planner,
    area: LayoutArea,
    buttons: OfferButtons,
    hovers: bool,
    anyway_key: str,
) -> Panel:
    """A ghost's name, effect and buttons, and tabs for what can be taken in its place."""
    match, ghost, width = view_state.match, planner.ghost, min(WIDTH, area.width - 2 * INSET - 1)
    assert ghost
    (name, use), price = ghost.describe(), ghost.command.price(match)
    title: Widget = row(
        Text(name, style.BODY, weight="Semibold"),
        Text(_how(planner, hovers), style.CAPTION, style.GOLD, elide="end"),
    )
    if isinstance(ghost, PieceGhost):
        title, use = wind_both_ways(match.rules, ghost.wind()), use or _how(planner, hovers)
    if ghost.is_one_more:
        use = f"That one is placed. {use}"
    short = shortfall(match.sides[AEOLUS], *price)
    warning = planner.complaint.text or short or ghost.warning()
    if isinstance(ghost, TowerGhost) and ghost.warns_unasked and planner.works.steps:
        warning += " More sites are on their way."
    note = Text(warning or use, style.SMALL, style.WARNING if warning else style.MUTED)
    is_safe = not (isinstance(ghost, TowerGhost | SalvageGhost) and ghost.warning())
    keys = _keys(planner, buttons, width, price, is_safe, bool(short), anyway_key)
    main = Box((title, Box((note,), min_size=(0, 31)), keys), min_size=(width, 0), max_width=width)
    if not planner.offers:
        return _docked(main)
    if not is_narrow(area):
        tab = min(TAB, (area.width - width - 2 * INSET - 10) // len(planner.offers) - GAP)
        tabs = row(*(buttons.cell(offer, tab) for offer in planner.offers), gap=GAP)
        return _docked(row(tabs, main, gap=10))
    each = (width + GAP) // len(planner.offers) - GAP
    tabs = row(*(buttons.cell(offer, each) for offer in planner.offers), gap=GAP)
    return _docked(Box((tabs, main), gap=GAP))


def stroke_bar(
    view_state: ViewState, planner: Planner, area: LayoutArea, buttons: OfferButtons
) -> Panel:
    """The buttons of a stroke that no finger holds."""
    assert planner.stroke
    width = min(WIDTH, area.width - 2 * INSET - 1)
    told = (
        "The best return {road}."
        if planner.stroke.is_offered
        else "Point where the {road} should go."
    )
    text = Text(view_state.words.fill(told), style.BODY)
    keys = _keys(planner, buttons, width, (0, planner.stroke.quote.price))
    return _docked(Box((text, keys), gap=GAP))


def _docked(content: Widget) -> Panel:
    box = Box((content,), padding=(INSET, INSET), skin=style.SOLID)
    return Panel("ghost", (CENTRE, END), box, slides=True)


def _how(planner: Planner, hovers: bool) -> str:
    ghost = planner.ghost
    if isinstance(ghost, PieceGhost):
        return "Point it, and click to lay it." if hovers else "Tap where it should point."
    if isinstance(ghost, TowerGhost):
        press = "Click a lit square" if hovers else "Tap a lit square, then confirm"
        return f"{press}{'; drag to aim' if ghost.can_turn else ''}."
    return ""


def _keys(
    planner: Planner,
    buttons: OfferButtons,
    width: float,
    price: tuple[int, int],
    is_safe: bool = True,
    is_dear: bool = False,
    anyway_key: str = "",
) -> Box:
    (supply, favor), turning, keys = price, planner.cue == "turn", []
    width -= BUTTON_HEIGHT + GAP
    if planner.ghost and planner.ghost.can_turn:
        icon = Icon(sigils.TURN, 15, style.ON_PRIMARY if turning else style.TEXT_COLOR)
        keys.append(push_button("TURN", "turn", 84, buttons.pulse if turning else style.CELL, icon))
        width -= 84 + GAP
    one_more = bool(planner.ghost and planner.ghost.is_one_more and not planner.cue)
    plain = planner.cue != "confirm" and (bool(planner.cue) or is_dear or one_more or not is_safe)
    skin = buttons.pulse if planner.cue == "confirm" else style.CELL if plain else style.PRIMARY
    anyway = "BUILD ANYWAY" if isinstance(planner.ghost, TowerGhost) else "SALVAGE ANYWAY"
    usual = "BUILD ANOTHER" if one_more else "CONFIRM"
    color, text = None if plain else style.ON_PRIMARY, usual if is_safe else anyway
    cost = [amount(f"{supply or favor}", bool(favor), style.BODY, color)] if any(price) else []
    if planner.ghost and planner.ghost.warns_unasked and not planner.cue:
        text = f"{text} ({anyway_key})" if anyway_key else text
        keys.append(push_button(anyway, ANYWAY, width, skin, *cost, text=text, destructive=True))
    else:
        keys.append(push_button("CONFIRM", "confirm", width, skin, *cost, text=text))
    return row(*keys, icon_button("Cancel", "cancel", sigils.CROSS), gap=GAP)
