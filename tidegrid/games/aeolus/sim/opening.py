"""The opening position of a new match."""

from tidegrid.games.aeolus.sim.map.pieces import CLASSES, drawn
from tidegrid.games.aeolus.sim.map.tilemap import NONE, TileMap
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES, Building, Rules, steps
from tidegrid.games.aeolus.sim.state import Side, Structure, Temper, Tide


def new_match(
    tilemap: TileMap, rules: Rules = RULES, ladder: tuple[Temper, ...] = (Temper(),), rung: int = 0
) -> Match:
    tide = Tide(steps(rules.waves[0].seconds * ladder[rung].wave_gaps), ladder, rung)
    sides = _side(tilemap, rules, AEOLUS), _side(tilemap, rules, POSEIDON)
    match = Match(tilemap, rules, sides, tide, [float(island.ore) for island in tilemap.islands])
    match.rebuild()
    for side in sides:
        match.launch(side, "hauler", tilemap.centres[side.role])
        match.launch(side, "priest", tilemap.centres[side.role])
        match.changed(side)
    match.settle()
    return match


def _side(tilemap: TileMap, rules: Rules, role: int) -> Side:
    """A side as it starts: its Vane towards the enemy, and its Yard on the coast behind."""
    home, enemy_home = tilemap.centres[role], tilemap.centres[1 - role]
    plots = sorted(tilemap.plots[role], key=lambda tile: tilemap.apart(tile, enemy_home))
    coastal = [tile for tile in plots if any(tilemap.shore[tile + w] != NONE for w in tilemap.ways)]
    built: dict[int, Building] = {home: "great temple", coastal[-1]: "yard", plots[0]: "vane"}
    return Side(
        role,
        rules.opening_supply,
        rules.opening_favor,
        hand=[drawn(tilemap.seed, role, slot, slot) for slot in range(len(CLASSES))],
        draws=len(CLASSES),
        stock=[0.0] * len(tilemap.islands),
        explored=bytes(-(-tilemap.frame.size // 8)),
        structures={t: Structure(kind, t, rules.specs[kind].health) for t, kind in built.items()},
    )
