#!/bin/sh
# The time from starting the program to its exit after one picture, with the files in the cache.
# That is more than the wait for the title, or for a level to load. Making the screen's buffers
# is part of starting, but not of loading, so levels get small ones.
set -eu
[ $# -eq 1 ] || { echo "usage: $0 WARPWAY" >&2; exit 2; }
warpway=$1 runs=15
state=$(mktemp -d)
trap 'rm -r "$state"' EXIT

measure() {
    name=$1
    shift
    : >"$state/times"
    for _ in $(seq $runs); do
        start=$(date +%s%N)
        "$warpway" "$@" --frames 1 --display memory --state "$state" >"$state/log" 2>&1 ||
            { cat "$state/log" >&2; exit 1; }
        echo $((($(date +%s%N) - start) / 1000000)) >>"$state/times"
    done
    sort -n -o "$state/times" "$state/times"
    printf '%-8s %6s %6s\n' "$name" "$(sed -n 1p "$state/times")" "$(sed -n $((runs / 2 + 1))p "$state/times")"
}

printf 'Milliseconds, over %s runs.\n%-8s %6s %6s\n' $runs '' least median
measure title
for level in 1 2 3 4 5; do measure "raid:$level" play raid --level $level --pilot auto --size 640x360; done
for track in $(seq 12); do measure "rally:$track" play rally --level "$track" --pilot auto --size 640x360; done
