# PyInstaller's recipe, for every system. `python -m bundle` runs it.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

from bundle.licences import write_licences
from tidegrid.app.desktop.diagnosis import LIBRARIES
from tidegrid.app.desktop.icon import draw_icon
from tidegrid.render.gl.source import BUILT_IN

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
VERSION = version("tidegrid")
UNUSED = [
    # The extras, and what only they need.
    *("gymnasium", "imageio_ffmpeg", "matplotlib", "tidegrid.gym", "trimesh"),
    # Optional parts of the dependencies, and of Python.
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk", "tkinter", "pyglet"),
    *("pip", "psutil", "pytest", "setuptools", "yaml", "readline", "sqlite3"),
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma"),
]


def file_version():
    """What Windows shows under Properties, and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
    texts = {"ProductName": "Tidegrid", "FileDescription": "Tidegrid", "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x409, 1200])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


# The pictures and sounds are made by code, so SDL's decoders are left out.
sdl = [
    (source, folder)
    for source, folder in collect_dynamic_libs("sdl2dll")
    if not MACOS and re.match(r"(lib)?SDL2(_mixer)?[-.]", Path(source).name)
]
datas = [
    *collect_data_files("tidegrid", excludes=["shaders"]),
    *(
        (str(file), str("tidegrid/shaders" / file.parent.relative_to(BUILT_IN)))
        for file in BUILT_IN.rglob("*.*")
        if file.suffix != ".pyc"
    ),
    *collect_data_files("font_source_sans_pro", includes=["**/*.otf"]),
    *(collect_data_files("sdl2dll") if MACOS else ()),  # frameworks, taken whole
    *(entry for name in ("tidegrid", *LIBRARIES) for entry in copy_metadata(name)),
]
found = Analysis(["launch.py"], binaries=sdl, datas=datas, excludes=UNUSED)
if sys.platform == "linux":
    # The player's Mesa could not load beside an older copy of a library that it uses.
    found.exclude_system_libraries(["libpython*"])

work = Path(workpath)
write_licences([name for name, *_ in found.pure], work.parent / "licences")
icon = None  # on Linux only a window has one
if WINDOWS or MACOS:
    icon = str(work / ("icon.icns" if MACOS else "icon.ico"))
    sides = (16, 32, 48, 64, 128, 256, *((512, 1024) if MACOS else ()))
    *smaller, largest = map(draw_icon, sides)
    largest.save(icon, append_images=smaller, sizes=[(side, side) for side in sides])

modules = PYZ(found.pure)
# On Windows a program has either a console or none, so there are two.
programs = {"Tidegrid": False, "tidegrid-cli": True} if WINDOWS else {"tidegrid": not MACOS}
shared = {"exclude_binaries": True, "icon": icon, "version": file_version() if WINDOWS else None}
executables = [
    EXE(modules, found.scripts, name=name, console=console, **shared)
    for name, console in programs.items()
]
folder = COLLECT(*executables, found.binaries, found.datas, name="Tidegrid")
if MACOS:
    BUNDLE(folder, name="Tidegrid.app", icon=icon, version=VERSION, bundle_identifier="Tidegrid.Tidegrid")
