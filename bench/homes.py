"""Keeps a measured or tested game away from the player's own files."""

from pathlib import Path

PARTS = {  # what platformdirs reads: on Linux and macOS, then on Windows
    "XDG_CONFIG_HOME": "config",
    "XDG_DATA_HOME": "data",
    "XDG_PICTURES_DIR": "pictures",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "data",
    "WIN_PD_OVERRIDE_MYPICTURES": "pictures",
}


def home_in(folder: str | Path) -> dict[str, str]:
    """The environment variables that put settings, saves and screenshots under a folder."""
    return {name: str(Path(folder, part)) for name, part in PARTS.items()}
