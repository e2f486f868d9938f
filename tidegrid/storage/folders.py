"""The per-user paths of settings, saves, logs and screenshots."""

from pathlib import Path

import platformdirs

APPLICATION = "tidegrid"


def settings_file() -> Path:
    return platformdirs.user_config_path(APPLICATION, appauthor=False) / "settings.toml"


def saves_folder() -> Path:
    return platformdirs.user_data_path(APPLICATION, appauthor=False) / "saves"


def logs_folder() -> Path:
    return platformdirs.user_data_path(APPLICATION, appauthor=False) / "logs"


def screenshots_folder() -> Path:
    return platformdirs.user_pictures_path() / "Tidegrid"
