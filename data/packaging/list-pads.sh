#!/bin/sh
# Prints the controller mappings that are built into an SDL2 library, as C strings; or none without one.
# Usage: list-pads.sh [LIBRARY]
set -eu
[ $# -gt 0 ] || exit 0
export LC_ALL=C

# Left out are the twins that go by a button's label instead of its place, and do-it-yourself
# encoders, which share an id and are each wired their own way.
grep -aoE '[0-9a-f]{32},[[:print:]]+,[a-z]+:[[:print:]]+' "$1" |
    grep -vE 'hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS|^.{8}(c016|790000000600)' |
    sed -E 's/["\\?]//g; s/.*/"&",/'
