"""The per-user paths of settings, saves, logs, screenshots and the window's place."""

from pathlib import Path

import platformdirs

APPLICATION = "tidegrid"


def settings_file() -> Path:
    return platformdirs.user_config_path(APPLICATION, appauthor=False) / "settings.toml"


def saves_folder() -> Path:
    return platformdirs.user_data_path(APPLICATION, appauthor=False) / "saves"


def logs_folder() -> Path:
    return platformdirs.user_data_path(APPLICATION, appauthor=False) / "logs"


def placement_file() -> Path:
    return platformdirs.user_data_path(APPLICATION, appauthor=False) / "window.json"


def screenshots_folder() -> Path:
    return platformdirs.user_pictures_path() / "Tidegrid"


def user_paths() -> dict[str, Path]:
    """Those that a player may look for, each with its label."""
    return {
        "Settings": settings_file(),
        "Saves": saves_folder(),
        "Screenshots": screenshots_folder(),
        "Crash logs": logs_folder(),
    }
