"""Every setting: its default, its allowed values, and how the menu steps through them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tidegrid.core.checks import QUALITY_NAMES, WEATHER_NAMES, clock_hour
from tidegrid.input.bindings import Bindings
from tidegrid.ui.display import Insets
from tidegrid.ui.parts import time_of_day

AUTO = "auto"
CLIMATE = "Hour and weather"  # the group that only a game with a climate offers
ALARMS = "Alarms"  # likewise, for a game with alarms
GAMEPAD = "Gamepad"  # the group that the menu shows with the gamepad's bindings


@dataclass(frozen=True)
class Settings:
    """The value of every setting, and each game's bindings."""

    quality: str = "auto"
    render_scale: float = 1.0
    vsync: bool = True
    frame_cap: int = 0
    fullscreen: bool = False
    interface_scale: float = 1.0
    reduced_motion: bool = False
    safe_area_top: int = 0
    safe_area_right: int = 0
    safe_area_bottom: int = 0
    safe_area_left: int = 0
    volume: float = 0.8
    ambience_volume: float = 1.0
    effects_volume: float = 1.0
    mute: bool = False
    dead_zone: float = 0.35
    hour: float | str = AUTO
    weather: str = AUTO
    pause_on_alarm: str = "offer"
    bindings: Mapping[str, Bindings] = field(default_factory=dict)  # by game

    @property
    def loudness(self) -> float:
        return 0.0 if self.mute else self.volume

    @property
    def fixed_climate(self) -> tuple[float | None, str | None]:
        """The hour and the weather, with None for one that runs on."""
        hour = None if isinstance(self.hour, str) else self.hour
        return hour, None if self.weather == AUTO else self.weather

    @property
    def insets(self) -> Insets:
        return Insets(
            self.safe_area_top, self.safe_area_right, self.safe_area_bottom, self.safe_area_left
        )


@dataclass(frozen=True)
class Choice:
    """An option with a fixed list of values, and the base class of the other kinds."""

    label: str
    help: str
    steps: tuple[Any, ...]

    @property
    def allowed(self) -> str:
        *others, last = (f'"{step}"' for step in self.steps)
        return f"{', '.join(others)} or {last}"

    def accept(self, value: object) -> object:
        """The value normalized, or None if it is not allowed."""
        word = value.strip().lower() if isinstance(value, str) else None
        return word if word in self.steps else None

    def format(self, value: Any) -> str:
        return str(value).capitalize()

    def stepped(self, value: Any, direction: int) -> Any:
        return self.steps[(self.steps.index(value) + direction) % len(self.steps)]


@dataclass(frozen=True)
class Switch(Choice):
    """An on/off option."""

    steps: tuple[Any, ...] = (False, True)

    @property
    def allowed(self) -> str:
        return "true or false"

    def accept(self, value: object) -> object:
        return value if isinstance(value, bool) else None

    def format(self, value: Any) -> str:
        return "On" if value else "Off"


@dataclass(frozen=True)
class Percentage(Choice):
    """A numeric option shown as a percentage: any number from its first step to its last."""

    @property
    def allowed(self) -> str:
        return f"a number from {self.steps[0]:g} to {self.steps[-1]:g}"

    def accept(self, value: object) -> object:
        number = isinstance(value, int | float) and not isinstance(value, bool)
        return value if number and self.steps[0] <= value <= self.steps[-1] else None

    def format(self, value: Any) -> str:
        return f"{value:.0%}"

    def stepped(self, value: Any, direction: int) -> Any:
        """The next step. It never wraps: a volume must not leap from nothing to full."""
        beyond = [step for step in self.steps[::direction] if (step - value) * direction > 0]
        return beyond[0] if beyond else value


@dataclass(frozen=True)
class Count(Percentage):
    """A whole-number option, where zero is shown as "None"."""

    lowest: int = 0  # apart from zero, which is always allowed

    @property
    def allowed(self) -> str:
        zero = "0, or " if self.lowest else ""
        return f"{zero}a whole number from {self.lowest} to {self.steps[-1]}"

    def accept(self, value: Any) -> object:
        if super().accept(value) is None or value % 1 or 0 < value < self.lowest:
            return None
        return int(value)

    def format(self, value: Any) -> str:
        return str(value or "None")


@dataclass(frozen=True)
class Hour(Choice):
    """An hour of the day, or "auto". The menu steps round the clock, and past "auto"."""

    steps: tuple[Any, ...] = (AUTO, 0, 5, 6, 7, 8, 10, 12, 14, 16, 17, 17.5, 18, 18.5, 19, 21)

    @property
    def allowed(self) -> str:
        return f'"{AUTO}", a number from 0 to 24, or a time such as "18:30"'

    def accept(self, value: object) -> object:
        if isinstance(value, int | float) and not isinstance(value, bool):
            return value if 0 <= value <= 24 else None
        if isinstance(value, str):
            with suppress(ValueError):
                return clock_hour("hour", value)
        return super().accept(value)

    def format(self, value: Any) -> str:
        return super().format(value) if value == AUTO else time_of_day(value)

    def stepped(self, value: Any, direction: int) -> Any:
        hours = self.steps[1:][::direction]
        beyond = (hour for hour in hours if value == AUTO or (hour - value) * direction > 0)
        return next(beyond, AUTO)


VOLUMES = tuple(tenths / 10 for tenths in range(11))
INSETS = (0, 10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500)

GROUPS: Mapping[str, Mapping[str, Choice]] = {
    "Graphics": {
        "quality": Choice(
            "Quality",
            "Fine adds reflections, bloom and smooth edges. Auto keeps up with the display.",
            QUALITY_NAMES,
        ),
        "render_scale": Percentage(
            "Render scale",
            "The world's resolution. Lower is faster; text stays sharp.",
            (0.25, 0.33, 0.5, 0.67, 0.75, 1.0, 1.5, 2.0),
        ),
        "vsync": Switch("Vsync", "Draw no more frames than the display shows."),
        "frame_cap": Count(
            "Frame cap",
            "The most frames a second, to save power.",
            (0, 20, 30, 45, 60, 90, 120, 144, 240, 500),
            lowest=10,
        ),
        "fullscreen": Switch("Fullscreen", "Alt+Enter or F11 switches it at any time."),
    },
    "Interface": {
        "interface_scale": Percentage(
            "Interface scale",
            "The size of text and buttons, as far as the window has room.",
            (0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0),
        ),
        "reduced_motion": Switch("Reduced motion", "A camera that never turns, and still scenery."),
        **{
            f"safe_area_{edge}": Count(
                f"{edge.title()} margin",
                "The safe area keeps the interface clear of a notch or a television's edge.",
                INSETS,
            )
            for edge in Insets._fields
        },
    },
    "Sound": {
        "volume": Percentage("Volume", "All sound.", VOLUMES),
        "ambience_volume": Percentage("Ambience", "Water, wind and wildlife.", VOLUMES),
        "effects_volume": Percentage("Effects", "Short sounds, such as bumps and notes.", VOLUMES),
        "mute": Switch("Mute", "Silence, with the volumes kept as they are."),
    },
    GAMEPAD: {
        "dead_zone": Percentage(
            "Dead zone",
            "How far a stick must tilt. Raise it if things move on their own.",
            tuple(twentieths / 20 for twentieths in range(1, 13)),
        ),
    },
    CLIMATE: {
        "hour": Hour("Hour", "On Auto, a day at sea takes 16 minutes."),
        "weather": Choice(
            "Weather", "On Auto, mist and rain drift through.", (AUTO, *WEATHER_NAMES)
        ),
    },
    ALARMS: {
        "pause_on_alarm": Choice(
            "Pause on a cut",
            "When a road is cut, the game can offer to pause, or pause by itself.",
            ("offer", "always", "never"),
        ),
    },
}
OPTIONS = {name: option for group in GROUPS.values() for name, option in group.items()}
