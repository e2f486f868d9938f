"""Redraws Aeolus's pictures in the docs. Run it from the project root.

Given a folder, it instead fills that with frames to judge the look by, at both qualities.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from msgspec.structs import replace
from PIL import Image, ImageDraw

from tidegrid.app.export.pictures import OffscreenRenderer
from tidegrid.games.aeolus import DEFAULT_SEED
from tidegrid.games.aeolus.film import film
from tidegrid.games.aeolus.game import AeolusGame
from tidegrid.games.aeolus.genomes import shipped
from tidegrid.games.aeolus.sim.bots.strategy import TRIAL, Strategy
from tidegrid.games.aeolus.sim.contest import play_step
from tidegrid.games.aeolus.sim.map.mapgen import generate_map
from tidegrid.games.aeolus.sim.match import Match
from tidegrid.games.aeolus.sim.opening import new_match
from tidegrid.games.aeolus.sim.rules import AEOLUS, CRAFT, POSEIDON, RULES, SPECS
from tidegrid.games.aeolus.sim.state import Outcome
from tidegrid.games.aeolus.view.effects.emitters import CRASH_SECONDS
from tidegrid.games.aeolus.view.models.catalog import model
from tidegrid.games.aeolus.view.palette import GUISES, TILE, environment
from tidegrid.games.aeolus.view.state import USUAL
from tidegrid.games.aeolus.view.words import NAMES
from tidegrid.render import Camera, Instances, Mesh, Scene, instance_records
from tidegrid.ui import Display
from tidegrid.ui.atlas import font

CELL = 140
DEFENDER = replace(TRIAL, attack_start=1e6, home_guns=5)


def opened(seed: str) -> Match:
    return new_match(generate_map(seed), RULES, *shipped().tempers("ladder"))


def played(seed: str, strategy: Strategy, seconds: float) -> AeolusGame:
    game = AeolusGame(opened(seed))
    game.runner.strategy = strategy
    game.runner.skip(seconds)
    game.view.orbit_input.used = True
    return game


def play_until(game: AeolusGame, wanted: Callable[[], object], more: float = 0) -> None:
    while not wanted() and not game.view.shows_ending:
        game.pass_time(0.05, 0.05)
    for _ in range(round(more / 0.05)):
        game.pass_time(0.05, 0.05)


def siege() -> AeolusGame:
    """The first that the bot wins, as a volley flies at his Great Temple."""
    for seed in map(str, count()):
        match = opened(seed)
        while not match.outcome:
            play_step(match, TRIAL)
        if match.outcome == Outcome(AEOLUS, "temple"):
            break
    game = played(seed, TRIAL, match.seconds - 40)
    state, tilemap = game.view.state, match.tilemap
    home = tilemap.centres[POSEIDON]

    def is_struck() -> bool:
        jolts = state.gunfire.jolts
        return home in jolts and sum(abs(each.push) > 0.15 for each in jolts.values()) > 2

    play_until(game, is_struck, 0.45)
    temple = tilemap.points[home]
    guns = [tilemap.points[each.tile] for each in state.standing]
    guns = [at for at in guns if abs(at - temple) < 7]
    state.orbit.look_at(((temple + sum(guns) / len(guns)) / 2 - 0.1j) * TILE, 21 * TILE)
    return game


def wrath() -> AeolusGame:
    """As a wave sails in line through the storm, between two bolts."""
    state = (game := played(DEFAULT_SEED, replace(DEFENDER, home_guns=2), 450)).view.state

    def craft() -> list[complex]:
        """The places of those that are clear of the rest."""
        places = [each.after.at for each in state.fleet.values() if each.vessel.kind in CRAFT]
        return [at for at in places if sum(abs(at - other) < 1 for other in places) == 1]

    play_until(game, lambda: len(craft()) > 4 and not state.weather.flash)
    if places := craft():
        state.orbit.look_at(sum(places) / len(places) * TILE, USUAL)
    return game


def moments() -> Iterator[tuple[str, AeolusGame]]:
    yield "opening", AeolusGame(opened(DEFAULT_SEED))
    for name, seconds in (("balloons", 45), ("airships", 135)):
        (game := played(DEFAULT_SEED, DEFENDER, seconds)).view.state.go_home()
        yield name, game
    yield "siege", (game := siege())
    play_until(game, lambda: game.match.outcome, CRASH_SECONDS * 0.66)
    yield "fall", game
    yield "wrath", (game := wrath())
    play_until(game, lambda: game.view.state.weather.flash, 0.05)
    yield "lightning", game


def picture(game: AeolusGame, quality: str = "fine") -> Image.Image:
    return OffscreenRenderer(game).picture(Display((1280, 720)), quality, None)


def things() -> Image.Image:
    sheet = Image.new("RGB", (7 * CELL, 4 * CELL))
    for number, kind in enumerate([*SPECS, "refitted", "cottage"]):
        for row, guise in enumerate(GUISES):
            scene, size = Scene(), 1.3 if kind == "great temple" else 0.72
            is_balloon = guise == "air" and kind == "hauler"
            scene.environment = environment(0)
            scene.add(Instances(Mesh.box((200, 0.2, 200), "#2f7fc0"), [(0, 0, 0)]))
            turn = 2.6 if kind == "battery" or 7 <= number < 13 else 0.35
            records = instance_records(np.zeros((1, 3)), turn, TILE * (0.7 if is_balloon else 1))
            scene.add(Instances(model(kind, guise))).set(records)
            middle = (0.75 if number < 7 else 0.6) * size * TILE
            camera = Camera((0, middle + 24 * size, 30 * size), (0, middle * 0.9, 0), 36)
            frame = scene.render(camera, (CELL, CELL), "fine").convert("RGB")
            name = (NAMES | {"refitted": "refitted hauler"}).get(kind, kind).title()
            label = ImageDraw.Draw(frame)
            label.text((CELL / 2, CELL - 2), name, "white", font("Semibold", 14), "md")
            sheet.paste(frame, (number % 7 * CELL, (number // 7 * 2 + row) * CELL))
    return sheet


def sides() -> Image.Image:
    with TemporaryDirectory() as folder:
        _, *portraits = film(generate_map(DEFAULT_SEED), Path(folder, "watch.gif"), 1, (90, 160))
        pair = Image.new("RGB", (800, 844), "white")
        for number, portrait in enumerate(portraits):
            pair.paste(Image.open(portrait), (410 * number, 0))
    return pair


def save_small(image: Image.Image, name: str) -> None:
    """With six bits a channel, which packs far smaller."""
    coarse = image.convert("RGB").point(lambda level: level & ~3 | 2)
    coarse.save(f"docs/images/{name}.png", optimize=True)


def save_photo(image: Image.Image, name: str) -> None:
    image.convert("RGB").save(f"docs/images/{name}.jpg", quality=88, subsampling=0, optimize=True)


if sys.argv[1:]:
    (out := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    for moment, shown in moments():
        for each in ("fast", "fine"):
            picture(shown, each).save(out / f"{moment}-{each}.png")
else:
    save_photo(picture(siege()), "aeolus")
    save_small(things(), "aeolus-things")
    save_photo(sides(), "aeolus-sides")
