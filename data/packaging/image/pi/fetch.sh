#!/bin/sh
# Unpacks Debian's packages for another architecture, once, and prints their folder.
# Usage: fetch.sh ARCHITECTURE PACKAGE, or, to have what they depend on too, ARCHITECTURE NAME PACKAGE...
set -eu
packaging=$(dirname "$0")/../..
architecture=$1 name=$2
shift 2
cache=$PWD/build/system/$architecture
folder=$cache/$name
[ $# = 0 ] || folder=$folder-$(echo "$@" | cksum | cut -d ' ' -f 1)

unpack_together() {
    work=$(mktemp -d "$folder.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    mkdir "$work/partial"
    apt-get -qq -o "Dir::Cache::Archives=$work" -o Debug::NoLocking=1 install --download-only \
        --no-install-recommends "$@"
    for file in "$work"/*.deb; do dpkg -x "$file" "$work/root"; done
    # Absolute links would lead to this machine's files.
    find "$work/root" -lname '/*' | while read -r link; do
        ln -s -f -n -r "$work/root$(readlink "$link")" "$link"
    done
    # Since Debian 13 the packages count on this link.
    [ -e "$work/root/lib" ] || ln -s usr/lib "$work/root/lib"
    mv -T "$work/root" "$folder" # Last, so that an interrupted run leaves nothing half filled.
}

if [ ! -d "$folder" ]; then
    echo "Fetching Debian's $name for $architecture"
    [ -n "$(find "$cache/apt/pkgcache.bin" -mmin -30 2>/dev/null)" ] ||
        "$packaging/foreign-apt.sh" "$cache/apt" "$architecture" 'main non-free-firmware' deb
    export APT_CONFIG="$cache/apt/apt.conf"
    if [ $# = 0 ]; then "$packaging/unpack.sh" "$folder" "$name"; else unpack_together "$@"; fi
fi >&2
echo "$folder"
