#!/bin/sh
# Installs the Debian or Ubuntu packages that are missing. Usage: install-packages.sh run|test|dist PYTHON
set -eu
purpose=$1
python=$2

# Elsewhere the README lists what to install.
command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || exit 0

# Compilers for `noise` and moderngl, OpenGL, and what SDL loads to open a window.
wanted="gcc g++ libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0
        libx11-6 libxext6 libxcursor1 libxfixes3 libxi6 libxrandr2
        libwayland-egl1 libwayland-cursor0 libxkbcommon0 libdecor-0-0 libdecor-0-plugin-1-cairo"
if [ "$purpose" != run ]; then
    # PyInstaller reads libraries with it.
    wanted="$wanted binutils"
fi
if [ "$purpose" = test ]; then
    wanted="$wanted xvfb xauth xdotool openbox x11-utils x11-xkb-utils glslang-tools weston unzip"
fi

missing=""
for package in $wanted; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done
# A Python from elsewhere may bring these itself.
"$python" -c 'import ensurepip' 2>/dev/null || missing="$missing python3-venv"
"$python" -c 'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null ||
    missing="$missing python3-dev"
[ -n "$missing" ] || exit 0

echo "Installing missing system packages:$missing"
sudo=""
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "That needs root, and there is no sudo. As root, run: apt-get install$missing"
        exit 1
    fi
    sudo=sudo
fi
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
