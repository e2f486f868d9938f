#!/bin/sh
# Lists Tidegrid among your applications, with its icon. Run it again if you move this folder.
set -eu
folder=$(cd "$(dirname "$0")" && pwd)
quoted=$(printf %s "$folder" | sed 's/["`$]/\\\\&/g; s/%/%%/g')
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
cat > "$menu/tidegrid.desktop" <<END
[Desktop Entry]
Type=Application
Name=Tidegrid
Comment=Sail a pixel-art sea
TryExec=$folder/tidegrid
Exec="$quoted/tidegrid"
Icon=$folder/_internal/icon.png
Categories=Game;
END
echo "Added. To take it off the menu, delete $menu/tidegrid.desktop"
