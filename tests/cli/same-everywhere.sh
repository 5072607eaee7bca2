#!/bin/sh
# Plays the same stretches with the native build and with a command that emulates another machine's.
# The results hold state_hash and pixels_hash, and must be identical, as must the scaled screens.
set -eu
[ $# -ge 4 ] || { echo "usage: $0 NATIVE ITS-BEST-SIMD EMULATOR... PROGRAM" >&2; exit 2; }
native=$1 best=$2
shift 2
emulated=$*

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

fail() {
    echo "$emulated: $1" >&2
    exit 1
}

play() {
    "$@" --pilot auto --display memory --json --state "$folder" --screen-shot "$folder/screen.png"
    cksum <"$folder/screen.png"
}

compare() {
    want=$(play "$native" play "$@")
    # shellcheck disable=SC2086 # The command is meant to split into words.
    got=$(play $emulated play "$@")
    printf '%s\n' "$*" "$want" "$got"
    case $want in *state_hash*pixels_hash*) ;; *) fail "the native build printed no hashes" ;; esac
    [ "$want" = "$got" ] || fail "the two builds disagree"
}

# No processor has both of these, and the refusal names the best that it does have.
case $best in neon) foreign=sse2 ;; *) foreign=neon ;; esac
# shellcheck disable=SC2086
$emulated --display memory --frames 1 --simd $foreign 2>&1 | grep -q "best it has is $best" ||
    fail "it did not pick $best"

compare raid --level 1 --frames 6000 --size 640x360
compare raid --level 3 --frames 300 --size 800x600 --rotation 90 --scanlines on
compare raid --level 5 --frames 300 --size 320x240 --rotation 180
compare rally --level 1 --frames 1200 --size 1024x768
compare rally --level 2 --frames 60 --size 1024x600
compare rally --level 3 --frames 60 --size 1024x600 --scaling nearest --depth 16

# The preview shows every pixel of a circuit that has been invented and built.
for setting in country desert snow harbour; do
    "$native" new rally "$folder/native/$setting.tmx" --seed 7 --setting $setting >/dev/null
    $emulated new rally "$folder/other/$setting.tmx" --seed 7 --setting $setting >/dev/null
done
diff -rq "$folder/native" "$folder/other" || fail "the two builds make different circuits"
