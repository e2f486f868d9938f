"""A battle in Reef: the line pins the enemy, and the Rays strike its back. Then a plot of it.

python examples/3_battle.py [PICTURE.png]      (it needs matplotlib: the `plots` extra)
"""

import sys
from math import dist

import matplotlib.pyplot as plt

import tidegrid as tg

battle = tg.Battle(preset="classic", seed="7", player=None)
rays = [own for own in battle.court if own.type == "Rays"]
line = [own for own in battle.court if own.type != "Rays"]
battle.attack(line, min(battle.tide, key=lambda foe: abs(foe.place[0])))
battle.move(rays, (50, 0))  # round the east end of the enemy's line
battle.move(rays, (30, 25), heading=225, queue=True)

while not battle.outcome and battle.seconds < 180:
    pinned = [foe for foe in battle.tide if foe.pinned]
    for own in battle.court:
        targets = pinned if own.type == "Rays" and battle.seconds < 40 else pinned or battle.tide
        if targets and not (own.has_orders or own.foes):
            battle.attack(own, min(targets, key=lambda foe: dist(foe.place, own.place)))
    battle.advance(0.5)
print(f"After {battle.seconds:g} s, the outcome is {battle.outcome}.")

history = battle.history  # arrays, as [sample, formation]
figure, (paths, morale) = plt.subplots(1, 2, figsize=(11, 4.4), layout="constrained")
for side, color in (("court", "coral"), ("tide", "steelblue")):
    ids = [each.id for each in battle.formations if each.side == side]
    paths.plot(history.x[:, ids], history.y[:, ids], color=color)
    paths.scatter(history.x[0, ids], history.y[0, ids], color=color, label=side)
    morale.plot(history.seconds, history.morale[:, ids], color=color)
paths.set(title="Paths, from the dots", xlabel="metres east", ylabel="metres north", aspect=1)
paths.legend()
morale.set(title="Morale", xlabel="seconds")
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "battle.png")
