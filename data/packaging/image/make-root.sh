#!/bin/sh
# Fills a new folder with the system that every image runs from memory, but for its kernel's modules.
# Usage: make-root.sh ROOT SYSROOT TARGET OBJECTS DATA... where SYSROOT has the libraries, and may be /.
set -eu
here=$(dirname "$0")
root=$1 sysroot=$2 target=$3 objects=$4
shift 4

first_of() {
    for path in "$@"; do [ ! -e "$path" ] || { echo "$path" && return; }; done
    echo "There is no $1" >&2
    return 1
}

library() { first_of "$sysroot/lib/$target/$1" "$sysroot/usr/lib/$target/$1"; }

add_libraries_of() {
    for name in $(readelf -d "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
        [ ! -e "$root/lib/$name" ] || continue
        path=$(library "$name")
        cp "$path" "$root/lib/$name"
        add_libraries_of "$path"
    done
}

add_program() {
    "$target-strip" -o "$root/usr/bin/$(basename "$1")" "$1"
    add_libraries_of "$1"
}

cp -R "$here/root" "$root"
(cd "$root" && mkdir -p bin box data dev lib proc run sys usr/bin usr/share/alsa usr/share/warpway)
ln -s lib "$root/lib64" # Where a PC's programs look for their loader.
cp "$sysroot/bin/busybox" "$root/bin"
ln -s busybox "$root/bin/sh"
ln -s ../bin/busybox "$root/sbin/modprobe" # Where the kernel looks for it.

alsa_utils=$sysroot
if [ "$sysroot" = / ]; then
    alsa_utils=build/system/alsa-utils
    "$here/../unpack.sh" $alsa_utils alsa-utils
fi
add_program "$alsa_utils/usr/bin/amixer"
for tool in e2fsck fsck.fat; do add_program "$sysroot/sbin/$tool"; done
add_program "$objects/warpway"
add_program "$objects/splash"

cp -R "$@" "$root/usr/share/warpway"
# cards/ is what turns samples into the subframes that a Pi's HDMI takes.
for part in alsa.conf cards ctl pcm; do cp -RL "$sysroot/usr/share/alsa/$part" "$root/usr/share/alsa"; done
