#!/bin/sh
# Plays if there is a screen. If there is none, shows what the game would have looked like.
set -u
build=$1

"$build/warpway" && exit 0

echo "So the pilot flies the level into memory instead." >&2
set -e
"$build/warpway" play raid --level 1 --pilot auto --display memory
"$build/warpway" play raid --level 1 --pilot auto --display memory --frames 6300 \
    --shot "$build/screenshot.png" >/dev/null
echo "A screenshot is in $build/screenshot.png"
