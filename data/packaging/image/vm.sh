#!/bin/sh
# Boots an image from a virtual USB stick, in a window. The image itself is not written to.
# Usage: vm.sh IMAGE [QEMU'S OPTIONS]
set -eu
image=$1
shift
if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    echo "The virtual machine's window needs a desktop. On a console, use 'make run'." >&2
    exit 1
fi
if [ -w /dev/kvm ]; then
    machine="-accel kvm -cpu host"
else
    machine="-accel tcg"
    echo "/dev/kvm is not open to you, so the processor is emulated and the game will be slow." >&2
fi
# shellcheck disable=SC2086 # The options are meant to split into words.
exec qemu-system-x86_64 -name warpway $machine -m 512 -nic none -vga none \
    -device VGA,xres=1280,yres=720,refresh_rate=60000 -device intel-hda -device hda-output \
    -drive if=none,id=stick,format=raw,snapshot=on,file="$image" \
    -device qemu-xhci -device usb-storage,drive=stick,bootindex=0 "$@"
