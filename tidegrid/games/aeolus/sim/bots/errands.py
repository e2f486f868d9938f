"""What the player bot does for a trial's goal, beyond its usual play."""

from tidegrid.games.aeolus.sim.bots import gunnery, roadwork
from tidegrid.games.aeolus.sim.bots.perception import Orders, Perception
from tidegrid.games.aeolus.sim.commands import Build
from tidegrid.games.aeolus.sim.placing import free_plots

SAVES_FROM = 0.4  # of the time allowed


def is_saving(look: Perception) -> bool:
    """Whether the goal is a hoard, and it is time to stop investing."""
    trial = look.trial
    hoards = trial is not None and trial.goals[0].measure in ("supply", "favor")
    return hoards and look.match.seconds_played > SAVES_FROM * look.rules.verdict_seconds


def keep_watch(look: Perception) -> Orders:
    """If the goal is to see islands, raises a Mast that shows more, or lays road towards one."""
    match, tilemap, reach = look.match, look.tilemap, look.rules.specs["mast"].sight
    if not look.trial or look.trial.goals[0].measure != "sighted":
        return
    masts, sight = [mast.tile for mast in look.own("mast")], match.sights[look.side.role]
    unseen = [
        centre
        for centre in tilemap.centres
        if not sight[centre] and all(tilemap.apart(centre, mast) > reach for mast in masts)
    ]
    if not unseen:
        return
    sites = (*free_plots(match, look.side), *gunnery.spare_road(look))
    shown = {site: sum(tilemap.apart(site, at) <= reach for at in unseen) for site in sites}
    best = max(shown, key=shown.__getitem__, default=None)
    if best and shown[best] and look.can(mast := Build("mast", best)):
        yield mast
    else:
        nearest = min(unseen, key=lambda centre: tilemap.apart(centre, look.home))
        coast = tilemap.coasts[tilemap.ground[nearest]]
        yield from roadwork.extend(look, "enemy", coast, look.network.sockets)
