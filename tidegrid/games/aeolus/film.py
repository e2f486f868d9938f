"""Pictures of a demonstration: a time-lapse of the whole, and a portrait of each side."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from PIL import Image

from tidegrid.games.aeolus.demonstration import Demonstration
from tidegrid.games.aeolus.sim.chart import Chart
from tidegrid.games.aeolus.sim.rules import POSEIDON
from tidegrid.games.aeolus.sim.verdict import temple_health
from tidegrid.games.aeolus.view.palette import GUISES, TILE, Guise
from tidegrid.shell.pictures import Photographer, save_picture
from tidegrid.shell.video import Clip, Frames, write_video
from tidegrid.ui.display import Display

PORTRAIT = (390, 844)
TICK = 0.05  # seconds; short enough that no touch passes unseen
CLIMAX_HEALTH = 0.6


class Screening:
    def __init__(self, chart: Chart, guise: Guise, size: tuple[int, int]) -> None:
        self.game, self.seconds = Demonstration(chart, guise), 0.0
        self.game.planner.screen = size

    def run_until(self, seconds: float) -> None:
        while self.seconds < seconds:
            self.game.pass_time(TICK, TICK)
            self.seconds += TICK


def rehearse(chart: Chart) -> tuple[float, float]:
    """How many seconds WATCH lasts, and when the siege is at its height."""
    screening, climax = Screening(chart, "air", PORTRAIT), 0.0
    game = screening.game
    while not game.is_done:
        screening.run_until(screening.seconds + TICK / 2)
        healthy = temple_health(game.match, game.match.sides[POSEIDON]) > CLIMAX_HEALTH
        if healthy and not (game.demonstrator.busy or game.match.outcome):
            climax = screening.seconds
    return screening.seconds, climax


def film(chart: Chart, video: Path, seconds: float, size: tuple[int, int] | None) -> list[Path]:
    """The portraits go beside the video. Returns the files."""
    rehearsal = cache(partial(rehearse, chart))  # not before the video's name has been checked

    def frames(display: Display, count: int) -> Iterator[Image.Image]:
        screening = Screening(chart, "air", display.size)
        photographer = Photographer(screening.game)
        for frame in range(count):
            screening.run_until(rehearsal()[0] * (frame + 1) / count)
            yield photographer.picture(display, "auto", None, screening.game.clock.blend)

    def shoot(display: Display, fps: int) -> tuple[Frames, int]:
        return frames(display, count := round(seconds * fps)), count

    write_video(video, Clip(size or PORTRAIT), shoot)
    portraits = [video.with_name(f"{video.stem}-{guise}.png") for guise in GUISES]
    for guise, path in zip(GUISES, portraits, strict=True):
        (screening := Screening(chart, guise, PORTRAIT)).run_until(rehearsal()[1])
        screening.game.spectacle.orbit.look_at(chart.points[chart.centres[POSEIDON]] * 0.85 * TILE)
        save_picture(Photographer(screening.game).picture(Display(PORTRAIT), "fine", None), path)
    return [video, *portraits]
