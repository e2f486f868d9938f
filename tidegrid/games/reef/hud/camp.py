"""The panels between an expedition's battles: the camp, and the roll of honour."""

from collections.abc import Sequence

from tidegrid.games.reef.control.actions import NEW_BATTLE, NEW_EXPEDITION, OFFERS
from tidegrid.games.reef.hud.minimap import field_map
from tidegrid.games.reef.hud.portraits import portrait
from tidegrid.games.reef.hud.roster import card_skin, comparison, in_rows
from tidegrid.games.reef.hud.words import ROLES
from tidegrid.games.reef.sim.army.kinds import Kind
from tidegrid.games.reef.sim.army.muster import COURT, TIDE
from tidegrid.games.reef.sim.army.sheets import TRAITS, Tier, strength
from tidegrid.games.reef.sim.battle import Battle
from tidegrid.games.reef.sim.expedition.campaign import Offer, offers, reinforce
from tidegrid.games.reef.sim.expedition.honours import RENOWN, next_tier
from tidegrid.games.reef.sim.expedition.state import BATTLES, Expedition, Phase, Veteran
from tidegrid.games.reef.view.palette import SIDE_COLORS, TIER_COLORS
from tidegrid.render import Rgba
from tidegrid.ui import (
    CENTRE,
    END,
    Box,
    Button,
    LayoutArea,
    Meter,
    Panel,
    Space,
    Text,
    Widget,
    row,
    style,
)
from tidegrid.ui.parts import dialog, heading, push_button
from tidegrid.ui.style import BODY, CAPTION, DIM, GOLD, LARGE, MUTED, SMALL, TEXT_COLOR

WIDEST, CARD_WIDTH = 900, 82
MOST_NEWS = 3
ROOMY_HEIGHT = 610  # with less, the camp leaves out what the cards below the battle also show
LINE, COLUMNS = 26, ("Battles", "Kills", "Routs", "Dead")


def trail(expedition: Expedition) -> Box:
    """A bar for each battle: gold for those won, and red for one that was lost."""

    def color(index: int) -> Rgba:
        if index != expedition.won:
            return GOLD if index < expedition.won else DIM
        return style.DANGER if expedition.phase is Phase.LOST else TEXT_COLOR

    return row(*(Meter(1, 26, color(index), 5) for index in range(BATTLES)), gap=4)


def camp(expedition: Expedition, battle: Battle, area: LayoutArea) -> Panel:
    """`battle` is the next, as it would be with no reinforcement."""
    width, roomy = min(area.width - 40, WIDEST), area.height >= ROOMY_HEIGHT
    title = f"Battle {expedition.number} of {BATTLES}: {battle.name}, at {battle.field.ground.name}"
    shoals = [[f.sheet for f in battle.formations if f.side == side] for side in (0, 1)]
    parts: list[Widget] = [trail(expedition), Text(title, LARGE, GOLD, "Semibold", align=CENTRE)]
    if roomy and width > 700:
        parts.append(row(field_map(battle), comparison(shoals, width - 200, [TIDE]), gap=16))
    else:
        parts.append(comparison(shoals, min(width, 620), [TIDE] if roomy else []))
    if roomy and width > 500:
        parts.append(in_rows([_card(each) for each in expedition.living], CARD_WIDTH, width))
    if roomy and (news := _news(expedition)):
        parts.append(Box(news, gap=1, align=CENTRE))
    abreast = width > 500
    each = min((width - 16) // 3, 250) if abreast else width
    choices = (
        _offer(expedition, offer, action, each)
        for offer, action in zip(offers(expedition), OFFERS, strict=True)
    )
    parts += [Text("Choose one reinforcement", BODY), Box(tuple(choices), row=abreast, gap=6)]
    content = dialog(*parts, max_width=width + 38)
    return Panel("camp", (CENTRE, CENTRE), content, dialog=True, unprompted=True)


def _card(veteran: Veteran) -> Box:
    inner, tier = CARD_WIDTH - 8, next_tier(veteran)
    since = RENOWN[veteran.tier]
    progress = (veteran.renown - since) / (RENOWN[tier] - since) if tier else 1
    rank = "▲ " * bool(veteran.news) + veteran.tier.value
    parts = (
        portrait(veteran.kind, COURT, 44),
        Text(veteran.name, CAPTION, elide="end"),
        Text(
            f"{veteran.bodies} of {veteran.size}",
            CAPTION,
            MUTED if veteran.bodies == veteran.size else SIDE_COLORS[COURT],
        ),
        Text(rank, CAPTION, TIER_COLORS[veteran.tier], elide="end"),
        Meter(min(max(progress, 0), 1), inner, TIER_COLORS[tier or Tier.LEGENDARY]),
    )
    skin, size = card_skin(veteran.tier), (CARD_WIDTH, 0)
    return Box(parts, False, 2, CENTRE, (4, 4), size, skin, CARD_WIDTH)


def _news(expedition: Expedition) -> tuple[Text, ...]:
    """Who fell in the last battle, and who rose."""
    lines = [
        Text(f"{each.name} has fallen.", BODY, style.DANGER)
        for each in expedition.roster
        if not each.bodies and each.last_battle == expedition.won
    ]
    lines += [
        Text(f"{each.name}. {each.news}.", BODY, TIER_COLORS[each.tier], "Semibold", elide="end")
        for each in expedition.living
        if each.news
    ]
    if (more := len(lines) - MOST_NEWS) > 1:
        return *lines[:MOST_NEWS], Text(f"{more} more rose in rank.", SMALL, MUTED)
    return tuple(lines)


def _offer(expedition: Expedition, offer: Offer, action: str, width: float) -> Button:
    def worth(state: Expedition) -> float:
        return sum(strength(veteran.sheet) for veteran in state.living)

    if recruit := offer.recruit:
        kind, tier, label = recruit.kind, recruit.tier, recruit.name
        rank = "" if tier is Tier.COMMON else f"{tier.value} "
        what = f"{offer.bodies} {rank}{kind.value}"
        about = ", ".join(TRAITS[name].effect for name in recruit.traits) or ROLES[kind]
    else:
        kind, tier, label = Kind.GUARD, Tier.COMMON, "Fresh ranks"
        what, about = f"{offer.bodies} bodies", "Every formation is whole again"
    gain = worth(reinforce(expedition, offer)) - worth(expedition)
    words = (
        Text(label, BODY, TEXT_COLOR, "Semibold", elide="end"),
        Text(what, SMALL, TIER_COLORS[tier], elide="end"),
        Text(about, CAPTION, MUTED, elide="end"),
        Text(f"Strength +{gain:.0f}", CAPTION, style.GOOD),
    )
    picture = portrait(kind, COURT, 60 if width > 210 else 40)
    text = Box(words, min_size=(width - picture.size[0] - 20, 0))
    face = Box((picture, text), True, 8, CENTRE, (6, 6), (width, 0), card_skin(tier), width)
    return Button(label, action, face, on_release=True)


def roll_of_honour(expedition: Expedition, area: LayoutArea) -> Panel:
    won, wide = expedition.phase is Phase.WON, area.width > 720
    headline = "The Tide is turned" if won else "The expedition is lost"
    told = f"{expedition.won} of {BATTLES} battles won, on {expedition.difficulty}."
    ranked = sorted(expedition.roster, key=lambda veteran: -veteran.renown)
    shown = ranked[: max(int((area.height - 250) // LINE), 1)]
    head = _line(Space(22), Text("Roll of honour", SMALL, GOLD), COLUMNS, Text(""), wide)
    table = Box((head, *(_honoured(veteran, wide) for veteran in shown)))
    buttons = row(
        push_button("New expedition", NEW_EXPEDITION, 120, style.PRIMARY),
        push_button("New battle", NEW_BATTLE, 94),
    )
    title = heading(headline, style.TITLE if wide else LARGE, GOLD if won else style.DANGER)
    content = dialog(title, trail(expedition), Text(told, BODY), table, buttons)
    return Panel("roll of honour", (CENTRE, CENTRE), content, dialog=True, unprompted=True)


def _honoured(veteran: Veteran, wide: bool) -> Box:
    color, record = TIER_COLORS[veteran.tier] if veteran.bodies else DIM, veteran.record
    fate = ", ".join((veteran.tier.value, *veteran.traits))
    if not veteran.bodies:
        fate = f"Fell in battle {veteran.last_battle}. {fate}"
    figures = veteran.battles, record.kills, record.routed, veteran.dead
    name, note = (Text(words, SMALL, color, elide="end") for words in (veteran.name, fate))
    return _line(portrait(veteran.kind, COURT, 22), name, figures, note, wide)


def _line(lead: Widget, name: Text, figures: Sequence[object], note: Text, wide: bool) -> Box:
    cells = [lead, Box((name,), min_size=(96, 0), max_width=96)]
    cells += [Box((Text(str(n), SMALL, MUTED),), align=END, min_size=(38, 0)) for n in figures]
    if wide:
        cells.append(Box((note,), padding=(10, 0), min_size=(300, 0), max_width=300))
    return Box(tuple(cells), row=True, gap=5, align=CENTRE, min_size=(0, LINE))
