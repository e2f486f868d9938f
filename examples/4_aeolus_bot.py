"""A bot for Aeolus. It mines two quarries, lays a road to Poseidon, and besieges his temple.

python examples/4_aeolus_bot.py [PICTURE.png]
tidegrid aeolus census --player examples/4_aeolus_bot.py:decide --temper calm
"""

import sys
from collections.abc import Generator
from math import dist

import tidegrid as tg
from tidegrid.aeolus import Build, BuyHauler, Cast, Command, Snapshot

WAR_CHEST = 175  # Supply: five Batteries at once, since his temple picks off one at a time
STAGING, GUN_RANGE = 11, 6  # tiles from his temple


def decide(seen: Snapshot) -> Generator[Command | None, Snapshot, None]:
    """Called every 2 s. Each `yield` gives a command, or None, and gets back a new snapshot."""
    target = seen.enemy_home
    seen = yield seen.mend()
    quarries = [island for island in seen.islands if island.has_ore and not island.owner]
    for island in quarries[:2]:
        seen = yield seen.lay_towards(island.place)
    if seen.can(BuyHauler()):
        seen = yield BuyHauler()

    guns = [each.place for each in seen.structures if each.kind == "battery"]
    if not guns and seen.supply < WAR_CHEST:
        yield seen.lay_towards(target, within=STAGING)
        return
    sites = [site for site in seen.sites("battery") if dist(site, target) <= GUN_RANGE]
    if len(sites) < 4:
        seen = yield seen.lay_towards(target, wary=False)
        if not guns:
            return
    for site in sorted(sites, key=lambda site: dist(site, target)):
        if seen.can(gun := Build("battery", site, towards=target)):
            seen = yield gun
            guns.append(site)
    if guns and seen.can(wall := Cast("wall", guns[len(guns) // 2])):
        yield wall


if __name__ == "__main__":
    match = tg.Match(seed="7", player=decide, temper="calm")
    while not match.outcome and all(
        each.health > 0.6 for each in match.look().enemy_structures if each.kind == "great temple"
    ):
        match.advance(1)
    match.advance(0.6)  # for the next shells to be in the air
    match.render().save(sys.argv[1] if len(sys.argv) > 1 else "siege.png")
    match.advance(600)
    print(f"{match.outcome.title() if match.outcome else 'Nobody'} won after {match.seconds:g} s.")
