import json
from dataclasses import replace

import msgspec
import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tidegrid.cli import main
from tidegrid.games.aeolus import FIRST_HOLDOUT, SWEEP_NAMES
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.lab import duel, ledger
from tidegrid.games.aeolus.lab.evolution import Plan
from tidegrid.games.aeolus.lab.genes import STRATEGY_GENES, breed, strategy_of
from tidegrid.games.aeolus.lab.sweeps import SWEEPS
from tidegrid.games.aeolus.sim.bots.strategy import Strategy
from tidegrid.games.aeolus.sim.rules import RULES

TINY = ("--generations", 2, "--population", 4, "--seeds", 1)


def aeolus(*args):
    return CliRunner().invoke(main, ["aeolus", *map(str, args)])


@given(st.integers(0, 1000))
def test_breeding_keeps_the_two_best_and_every_gene_in_range(seed):
    random = np.random.default_rng(seed)
    genomes, fitness = random.random((18, 14)), random.random(18)
    children = breed(random, genomes, fitness)
    assert children.shape == genomes.shape and tuple(STRATEGY_GENES) == Strategy.__struct_fields__
    assert (children[:2] == genomes[np.argsort(-fitness)[:2]]).all()
    for child in map(strategy_of, children):
        assert all(
            low <= getattr(child, name) <= high for name, (low, high) in STRATEGY_GENES.items()
        )


def test_fitness_ranks_quick_kills_then_verdicts_then_shares():
    def result(winner, ending, seconds, fraction):
        return duel.Result("", winner, ending, seconds, 0, 0, fraction, []).fitness

    ranked = [
        *(result("aeolus", "temple", seconds, 0.5) for seconds in (100, 600)),
        *(result("aeolus", "verdict", 600, fraction) for fraction in (0.9, 0.51)),
        result("poseidon", "verdict", 600, 0.5),
        result("poseidon", "temple", 300, 0.2),
    ]
    assert ranked == sorted(set(ranked), reverse=True)


@pytest.fixture
def short_matches(monkeypatch):
    """Real matches, but Zeus rules after 20 s. Returns the seeds that are played."""
    played = []

    def counted(task):
        played.append(task.seed)
        if task.seed == stop_at[0]:
            raise KeyboardInterrupt
        return duel.fight(task)

    stop_at = [None]
    monkeypatch.setattr(duel, "RULES", replace(RULES, verdict_seconds=20))
    monkeypatch.setattr(ledger, "fight", counted)
    return played, stop_at


def test_an_interrupted_search_goes_on_to_the_same_genomes(tmp_path, short_matches):
    played, stop_at = short_matches
    assert aeolus("evolve", *TINY, "--jobs", 1, "--out", tmp_path / "whole").exit_code == 0
    whole, first_holdout = len(played), played.index(str(FIRST_HOLDOUT))
    assert max(map(int, played[:first_holdout])) < 100 < min(map(int, played[first_holdout:]))

    played.clear()
    stop_at[0] = "6"
    assert aeolus("evolve", *TINY, "--jobs", 1, "--out", tmp_path / "broken").exit_code == 1
    played.clear()
    stop_at[0] = None
    result = aeolus("evolve", *TINY, "--jobs", 1, "--out", tmp_path / "broken", "--json")
    assert len(played) == whole - 24
    written = [(tmp_path / name / "genomes.json").read_text() for name in ("whole", "broken")]
    assert written[0] == written[1] and json.loads(written[0]) == json.loads(result.stdout)

    assert "is the checkpoint of" in aeolus("evolve", "--out", tmp_path / "whole").stderr
    checkpoint = tmp_path / "whole" / "checkpoint.json"
    checkpoint.write_bytes(cut := checkpoint.read_bytes()[:-99])
    assert "kept as it is" in aeolus("evolve", *TINY, "--out", tmp_path / "whole").stderr
    assert checkpoint.read_bytes() == cut


def test_a_census_is_the_same_for_any_jobs_and_agrees_with_the_shipped_results():
    def census(jobs):
        options = [
            "--player",
            "champion2",
            "--temper",
            "ladder",
            "--seeds",
            "3",
            "--json",
            "--first-seed",
        ]
        rows = json.loads(aeolus("census", *options, FIRST_HOLDOUT, "--jobs", jobs).stdout)
        return [row | {"cpu_seconds": 0} for row in rows]

    rows = census(1)
    assert rows == census(2) and shipped().command == Plan().command
    kills = [r["seconds"] for r in rows if (r["winner"], r["ending"]) == ("aeolus", "temple")]
    recorded = shipped().results["champion2 against the ladder"]["kill_seconds"]
    assert kills and kills == recorded[: len(kills)]


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (lambda text: text[:-5], "truncated"),
        (lambda text: text.replace('"fleet"', '"flet"'), "flet"),
        (lambda text: text.replace('"wave_gaps":', '"wave_gaps":-'), "wave_gaps"),
        (lambda text: "\ufeff" + text.replace(",", ",\r\n"), None),
    ],
)
def test_a_genome_file_is_read_as_it_was_saved_or_refused_by_name(tmp_path, edit, says):
    (path := tmp_path / "mine.json").write_bytes(
        edit(msgspec.json.encode(shipped()).decode()).encode()
    )
    result = aeolus(
        "census", "--genomes", path, "--player", "champion", "--temper", "CALM", "--seeds", 1
    )
    assert result.exit_code == bool(says) and (not says or says in result.stderr)


def test_each_of_the_ten_sweeps_includes_the_rules_as_they_stand():
    assert (
        tuple(SWEEPS) == SWEEP_NAMES and len(SWEEPS) == 10 and len(SWEEPS["purse"].variants) == 16
    )
    assert all(list(sweep.variants.values()).count(RULES) == 1 for sweep in SWEEPS.values())
    assert all(name in aeolus("sweep", "gold").stderr for name in SWEEPS)


def test_a_sweep_writes_its_table_and_its_plot(tmp_path):
    rows = json.loads(aeolus("sweep", "bounty", "--seeds", 2, "--out", tmp_path, "--json").stdout)[
        "bounty"
    ]
    assert [row["finding"] == "too few seeds" for row in rows] == [True, True, False, True]
    assert all(0.2 < row["quality"] <= 1 and len(row["matches"]) == 2 for row in rows)
    assert (tmp_path / "bounty.md").read_text().count("±") >= 11
    assert Image.open(tmp_path / "bounty.png").width > 500


def test_a_film_has_a_portrait_of_each_side(tmp_path):
    assert aeolus("film", tmp_path / "win.gif", "--seconds", 1, "--window", "90x160").exit_code == 0
    assert Image.open(tmp_path / "win.gif").n_frames == 20
    air, sea = (np.asarray(Image.open(tmp_path / f"win-{side}.png")) for side in ("air", "sea"))
    assert air.shape == (844, 390, 3) and (air != sea).any(axis=2).mean() > 0.05
