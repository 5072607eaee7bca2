#!/bin/sh
# Puts GRUB's BIOS half before the first partition. Usage: add-bios-loader.sh IMAGE
set -eu
"$(dirname "$0")/grub.sh" i386-pc '(,msdos1)/EFI/debian' "$1.core" biosdisk
# The boot sector loads whatever follows it. Its last 72 bytes are the partition table's.
dd if=/usr/lib/grub/i386-pc/boot.img of="$1" bs=440 count=1 conv=notrunc status=none
dd if="$1.core" of="$1" bs=512 seek=1 conv=notrunc status=none
rm "$1.core"
