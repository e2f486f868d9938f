#!/bin/sh
# Lists Tidegrid among your applications, with its icon. Run it again if you move this folder.
set -eu
folder=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
cat > "$menu/tidegrid.desktop" <<END
[Desktop Entry]
Type=Application
Name=Tidegrid
Comment=Sail a pixel-art sea
Path=$folder
Exec=env ./tidegrid
Icon=$folder/_internal/icon.png
Categories=Game;
END
echo "Added. To take it off the menu, delete $menu/tidegrid.desktop"
