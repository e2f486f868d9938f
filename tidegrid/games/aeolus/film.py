"""Pictures of a demonstration: a time-lapse of the whole, and a portrait of each side."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from PIL import Image

from tidegrid.app.export.pictures import OffscreenRenderer, save_picture
from tidegrid.app.export.video import Clip, Frames, write_video
from tidegrid.games.aeolus.demonstration import of_the_champion
from tidegrid.games.aeolus.sim.map.tilemap import TileMap
from tidegrid.games.aeolus.view.palette import GUISES, Guise
from tidegrid.ui import Display

PORTRAIT = (390, 844)
TICK = 0.05  # seconds; short enough that no touch passes unseen
PORTRAIT_SHARE = 0.7  # of the way through


class Screening:
    """A demonstration that is advanced in fixed ticks, and its running time."""

    def __init__(self, tilemap: TileMap, guise: Guise, size: tuple[int, int]) -> None:
        self.game, self.seconds = of_the_champion(tilemap, guise), 0.0
        self.game.planner.screen = size

    def tick(self) -> None:
        self.game.pass_time(TICK)
        self.seconds += TICK


def length(tilemap: TileMap) -> float:
    """Of WATCH, in seconds."""
    screening = Screening(tilemap, "air", PORTRAIT)
    while not screening.game.is_done:
        screening.tick()
    return screening.seconds


def portrait(tilemap: TileMap, guise: Guise, seconds: float) -> Image.Image:
    """Of home, at the next moment when no menu is open."""
    screening = Screening(tilemap, guise, PORTRAIT)
    game = screening.game
    while screening.seconds < seconds or (game.demonstrator.busy and not game.match.outcome):
        screening.tick()
    game.view.state.go_home(PORTRAIT)
    return OffscreenRenderer(game).picture(Display(PORTRAIT), "fine", None)


def film(tilemap: TileMap, video: Path, seconds: float, size: tuple[int, int] | None) -> list[Path]:
    """The portraits go beside the video. Returns the files."""
    whole = cache(partial(length, tilemap))  # not before the video's name has been checked

    def frames(display: Display, count: int) -> Iterator[Image.Image]:
        screening = Screening(tilemap, "air", display.size)
        renderer = OffscreenRenderer(screening.game)
        for frame in range(count):
            while screening.seconds < whole() * (frame + 1) / count:
                screening.tick()
            yield renderer.picture(display, "auto", None, screening.game.clock.interpolation)

    def shoot(display: Display, fps: int) -> tuple[Frames, int]:
        return frames(display, count := round(seconds * fps)), count

    write_video(video, Clip(size or PORTRAIT), shoot)
    portraits = [video.with_name(f"{video.stem}-{guise}.png") for guise in GUISES]
    for guise, path in zip(GUISES, portraits, strict=True):
        save_picture(portrait(tilemap, guise, whole() * PORTRAIT_SHARE), path)
    return [video, *portraits]
