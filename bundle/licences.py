"""Gathers the licences of everything that PyInstaller has put in the download."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
STATED = ("License", "License-Expression", "Author", "Home-page", "Project-URL")
CODE = (".py", ".pyc", ".pyi")


def write_licences(modules: Iterable[str], folder: Path) -> None:
    """Makes a folder for each distribution. Stops the build if one has no licence to copy."""
    shutil.rmtree(folder, ignore_errors=True)
    owners = packages_distributions()
    packages = {name.partition(".")[0] for name in modules} - sys.stdlib_module_names - {"tidegrid"}
    if unowned := {name for name in packages - owners.keys() if not name.startswith("_")}:
        sys.exit(f"No installed distribution has {', '.join(unowned)}, so its licence is unknown.")
    # PyInstaller's bootloader is in each program.
    for name in {"pyinstaller", *(name for each in packages for name in owners.get(each, ()))}:
        found = distribution(name)
        files = (file for file in found.files or () if file.suffix not in CODE)
        licences = {
            Path(*file.parts[1:]): Path(file.locate())
            for file in files
            if LICENCE.search(str(file))
        }
        _copy(licences, own := folder / f"{found.name}-{found.version}")
        # Some licence files only point elsewhere.
        stated = (f"{key}: {text}\n" for key in STATED for text in found.metadata.get_all(key, ()))
        (own / "metadata.txt").write_text("".join(stated), "utf-8")
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    python = {Path(file.name): file for home in homes for file in home.glob("LICENSE*.txt")}
    _copy(python, folder / f"Python-{sysconfig.get_python_version()}")


def _copy(files: dict[Path, Path], folder: Path) -> None:
    if not files:
        sys.exit(f"{folder.name} came with no licence file.")
    for name, source in files.items():
        (target := folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
