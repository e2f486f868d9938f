"""`python -m bundle [FOLDER]`: builds the download for this system, into dist/ by default."""

import platform
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from tidegrid.app.desktop.icon import draw_icon

HERE = Path(__file__).parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# PyInstaller would strip every library, which breaks those that a wheel's repair has patched.
WITH_DEBUG_INFO = ("libpython*", "python3*/lib-dynload/*", "pyglm/*.so")


def build(out: Path) -> Path:
    """Returns the zip file, which holds one folder."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        work, folder = Path(name), Path(name, "Tidegrid")
        options = ["--log-level", "WARN", "--workpath", work / "work", "--distpath", work]
        command = [sys.executable, "-m", "PyInstaller", *options, HERE / "tidegrid.spec"]
        subprocess.run(list(map(str, command)), cwd=HERE.parent, check=True)
        if SYSTEM == "linux":
            large = [file for each in WITH_DEBUG_INFO for file in folder.glob(f"_internal/{each}")]
            subprocess.run(["strip", "--strip-debug", *large], check=True)
            draw_icon(256).save(folder / "_internal" / "icon.png")
            shutil.copy(HERE / "add-to-menu.sh", folder)
        elif SYSTEM == "macos":
            shutil.rmtree(folder)  # the app has its own copy
            folder.mkdir()
            shutil.move(work / "Tidegrid.app", folder)
        shutil.move(work / "work" / "licences", folder)
        shutil.copy(HERE / "README.txt", folder)
        stem = f"Tidegrid-{version('tidegrid')}-{SYSTEM}-{platform.machine().lower()}"
        write_zip(folder, archive := out / f"{stem}.zip")
    return archive


def write_zip(folder: Path, archive: Path) -> None:
    """Keeps links as links, which `shutil` does not: they save space, and an app needs them."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = path.lstat().st_mode << 16
                packed.writestr(link, str(path.readlink()))
            else:
                packed.write(path, name)


if __name__ == "__main__":
    made = build(Path(sys.argv[1] if sys.argv[1:] else "dist"))
    print(f"{made}: {made.stat().st_size / 1e6:.1f} MB")
