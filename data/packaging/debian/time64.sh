#!/bin/sh
# Prints an armhf package's dependencies, widened to the names that Debian 13 gives its libraries.
# There time_t has 64 bits, so this fails if the program passes one to any library but libc, which
# takes both sizes. CC and PKG_CONFIG_LIBDIR are as for the build.
# Usage: time64.sh PROGRAM DEPENDS
set -eu
program=$1 depends=$2
HEADERS='alsa/asoundlib.h expat.h ini.h jansson.h libevdev/libevdev.h png.h xf86drm.h xf86drmMode.h
    xmp.h yajl/yajl_parse.h zlib.h zstd.h zstd_errors.h'
flags=$(pkg-config --cflags libdrm libevdev libpng)

# shellcheck disable=SC2086 # The flags are meant to split into words.
compile() { ${CC:-cc} $flags -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -x c -g -S -o - "$@" -; }

# Debugging information names just the types that these calls reach, through structures too.
types_used_by() {
    {
        for header in $HEADERS; do echo "#include <$header>"; done
        echo '_Static_assert(sizeof(struct input_event) == 16, "it must not grow with time_t");'
        for call in "$@"; do echo "__typeof__($call) *use_$call;"; done
    } | compile -D_TIME_BITS=64 || { echo "$0: is a library missing from HEADERS?" >&2; exit 1; }
}

passes_time() {
    types=$(types_used_by "$@") || exit 1
    printf '%s\n' "$types" | grep -q -E '"(__)?time(64)?_t[\\"]'
}

if ! echo '#include <time.h>
    _Static_assert(sizeof(time_t) == 4, "");' | compile >/dev/null 2>&1; then
    echo "$depends" # It was built for the new libraries.
    exit
fi

symbols=$(readelf --wide --dyn-syms "$program")
calls=$(echo "$symbols" | awk '$5 == "GLOBAL" && $7 == "UND" && $8 !~ /@(GLIBC|GCC)_/ {
    sub(/@.*/, "", $8); print $8 }')
# shellcheck disable=SC2086 # The list is meant to split into words.
if passes_time $calls; then
    for call in $calls; do
        ! passes_time "$call" || echo "$call passes a time_t, whose size differs on Debian 13." >&2
    done
    exit 1
fi
echo "$depends" | sed -E 's/(libasound2|libpng16-16)( \([^)]*\))?(,|$)/\1\2 | \1t64\2\3/g'
