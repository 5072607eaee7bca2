#!/bin/sh
# The time from starting the program to its exit after the title's first picture, with the files in
# the cache.
set -eu
[ $# -eq 1 ] || { echo "usage: $0 WARPWAY" >&2; exit 2; }
warpway=$1 runs=15
state=$(mktemp -d)
trap 'rm -r "$state"' EXIT

for _ in $(seq $runs); do
    start=$(date +%s%N)
    "$warpway" --frames 1 --display memory --state "$state" >"$state/log" 2>&1 ||
        { cat "$state/log" >&2; exit 1; }
    echo $((($(date +%s%N) - start) / 1000000)) >>"$state/times"
done
echo "The title takes $(sort -n "$state/times" | sed -n $((runs / 2 + 1))p) ms, the median of $runs."
