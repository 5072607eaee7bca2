#!/bin/sh
# Measures how often `bench --diff --max-regression 10` is right, with 10 runs of 300 frames: for one
# build against itself, and for plain C against the best SIMD.
# Usage: gate.sh PROGRAM [PAIRS] [SCENE...], where the scene "all" is a run without --scene
set -eu
program=$1 pairs=${2:-20}
shift $(($# < 2 ? $# : 2))
[ $# -gt 0 ] || set -- all classic drive raid:costliest
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

measure() {
    [ "$scene" = all ] || set -- --scene "$scene" "$@"
    "$program" bench --display memory --runs 10 --frames 300 --json "$@" 2>/dev/null
}

status_against() {
    "$program" bench --diff "$folder/old" "$folder/$1" --max-regression 10 >/dev/null 2>&1 && echo 0 || echo $?
}

for scene in "$@"; do
    passes=0 failures=0
    for _ in $(seq "$pairs"); do
        measure >"$folder/old"
        measure >"$folder/same"
        measure --simd scalar >"$folder/plain"
        [ "$(status_against same)" != 0 ] || passes=$((passes + 1))
        [ "$(status_against plain)" != 1 ] || failures=$((failures + 1))
    done
    echo "$scene: the same build passes $passes times in $pairs, and plain C fails $failures"
done
