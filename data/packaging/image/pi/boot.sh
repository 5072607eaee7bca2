#!/bin/sh
# Adds a Pi's firmware, kernels and systems to the folder that becomes the first partition.
# Usage: boot.sh BOX ROOT pi64|pi32
set -eu
here=$(dirname "$0")
box=$1 root=$2 board=$3
slot=$box/warpway/a

add_firmware() {
    package=$("$here/fetch.sh" "$1" raspi-firmware)
    shift
    for file in "$@"; do cp "$package/usr/lib/raspi-firmware/$file" "$box"; done
    cp "$package/usr/share/doc/raspi-firmware/copyright" "$box/warpway/licences/raspi-firmware.txt"
}

add_kernel() {
    architecture=$1
    kernel=$("$here/fetch.sh" "$architecture" "$2")
    cp "$kernel"/boot/vmlinuz-* "$slot/kernel-$architecture"
    "$here/../pack-system.sh" "$root" "$kernel" "$here/drivers" "$slot/system-$architecture"
    sed -n "s/^$architecture //p" "$here/trees" | while read -r names; do
        tree=$(find "$kernel/usr/lib" -name "${names%% *}.dtb")
        for name in $names; do cp "$tree" "$slot/$name.dtb"; done
    done
}

# vc4 puts off starting until it has these, and busybox's modprobe does not know that.
printf '%s\n' i2c_bcm2835 snd_soc_hdmi_codec >>"$root/etc/modules"
if [ "$board" = pi64 ]; then
    add_firmware arm64 bootcode.bin start.elf fixup.dat start4.elf fixup4.dat
    add_kernel arm64 linux-image-arm64
else
    add_firmware armel bootcode.bin start.elf fixup.dat
    add_kernel armel linux-image-rpi
    add_kernel armhf linux-image-armmp # It runs armel's programs too.
fi
cat "$here/config.txt" "$here/config-$board.txt" >"$box/config.txt"
cp "$here/cmdline.txt" "$box"
echo 'os_prefix=warpway/a/' >"$box/slot.txt"
