#!/bin/sh
# Flies the same stretch with the native build and, under emulation, with the aarch64 one.
# The results hold state_hash and pixels_hash, and must be identical.
set -eu
[ $# -eq 2 ] || { echo "usage: $0 NATIVE ARM" >&2; exit 2; }

state=$(mktemp -d)
trap 'rm -r "$state"' EXIT

fly() {
    "$@" play raid --level 1 --pilot auto --frames 6000 --display memory --size 640x360 --json \
        --state "$state"
}

native=$(fly "$1")
arm=$(fly qemu-aarch64 "$2")
printf 'native   %s\naarch64  %s\n' "$native" "$arm"
case $native in
*state_hash*pixels_hash*) ;;
*) echo "The native build printed no hashes." >&2; exit 1 ;;
esac
[ "$native" = "$arm" ] || { echo "The two builds disagree." >&2; exit 1; }
