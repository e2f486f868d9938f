"""This program's version, and what it is running on."""

import platform

from tidegrid.core.errors import IS_BUNDLE


def about() -> str:
    from importlib.metadata import version  # slow to load, and seldom needed

    kind = " (download)" if IS_BUNDLE else ""
    system = f"Python {platform.python_version()}, {platform.platform()}, {platform.machine()}"
    return f"tidegrid, version {version('tidegrid')}{kind}\n{system}"
