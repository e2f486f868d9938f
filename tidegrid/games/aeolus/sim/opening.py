"""Sets out a new match."""

from tidegrid.games.aeolus.sim.chart import NONE, Chart
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.pieces import CLASSES, drawn
from tidegrid.games.aeolus.sim.rules import AEOLUS, POSEIDON, RULES, Building, Rules, steps
from tidegrid.games.aeolus.sim.state import Side, Structure, Temper, Tide


def new_match(
    chart: Chart, rules: Rules = RULES, ladder: tuple[Temper, ...] = (Temper(),), rung: int = 0
) -> Match:
    tide = Tide(steps(rules.waves[0].seconds * ladder[rung].wave_gaps), ladder, rung)
    sides = _side(chart, rules, AEOLUS), _side(chart, rules, POSEIDON)
    match = Match(chart, rules, sides, tide, [float(island.ore) for island in chart.islands])
    match.rebuild()
    for side in sides:
        match.launch(side, "hauler", chart.centres[side.role])
        match.launch(side, "priest", chart.centres[side.role])
        match.changed(side)
    match.settle()
    return match


def _side(chart: Chart, rules: Rules, role: int) -> Side:
    """The Vane faces the enemy, and the Yard is on the coast behind the temple."""
    plots = sorted(chart.plots[role], key=lambda tile: chart.apart(tile, chart.centres[1 - role]))
    coastal = [tile for tile in plots if any(chart.shore[tile + w] != NONE for w in chart.ways)]
    built: dict[int, Building] = {
        chart.centres[role]: "great temple",
        coastal[-1]: "yard",
        plots[0]: "vane",
    }
    return Side(
        role,
        rules.opening_supply,
        rules.opening_favor,
        hand=[drawn(chart.seed, role, slot, slot) for slot in range(len(CLASSES))],
        draws=len(CLASSES),
        stock=[0.0] * len(chart.islands),
        explored=bytes(-(-chart.frame.size // 8)),
        structures={t: Structure(kind, t, rules.specs[kind].health) for t, kind in built.items()},
    )
