#!/bin/sh
# Makes an initramfs of ROOT and a kernel's modules: those in the shared list, and in DRIVERS.
# Usage: pack-system.sh ROOT KERNEL DRIVERS OUTPUT
set -eu
root=$1 kernel=$2 drivers=$3 output=$4
version=$(basename "$kernel"/lib/modules/*)
modules=lib/modules/$version

driver_names() {
    grep -h '^[a-z]' "$(dirname "$0")/drivers" "$drivers" | while read -r pattern; do
        find "$kernel/$modules/kernel/${pattern%%/*}" -path "*/kernel/$pattern" -name '*.ko*' -printf '%f\n'
    done | sed 's/\.ko.*//'
}

# Modules are never stripped: that would remove the signatures that Secure Boot demands.
add_drivers() {
    needs=$(driver_names | xargs modprobe -C /dev/null -d "$kernel" -S "$version" --show-depends -a)
    mkdir -p "$root/$modules"
    echo "$needs" | awk '$1 == "insmod" { print $2 }' | sort -u | xargs cp -t "$root/$modules"
    find "$root/$modules" -name '*.xz' -exec xz -d {} + -o -name '*.zst' -exec zstd -q -d --rm {} +
    cp "$kernel/$modules"/modules.builtin* "$kernel/$modules/modules.order" "$root/$modules"
    depmod -b "$root" "$version"
}

add_drivers
(cd "$root" && find . | sort | cpio --quiet -o -H newc -R 0:0) >"$root.cpio"
zstd -q -6 --rm "$root.cpio" -o "$output"
rm -r "$root/lib/modules"
