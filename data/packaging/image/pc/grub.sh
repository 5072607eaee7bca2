#!/bin/sh
# Makes an unsigned GRUB with what the .cfg files use. Usage: grub.sh PLATFORM PREFIX OUTPUT [MODULE...]
set -eu
platform=$1 prefix=$2 output=$3
shift 3
grub-mkimage -O "$platform" -p "$prefix" -o "$output" part_msdos fat normal configfile linux all_video \
    gfxterm gfxterm_background png probe echo sleep reboot "$@"
