#!/bin/sh
# Adds a PC's loaders, kernel and system to the folder that becomes the first partition.
# Usage: boot.sh BOX ROOT
set -eu
here=$(dirname "$0")
box=$1 root=$2
slot=$box/warpway/a efi=$box/EFI
packages=build/system kernel=build/guest/kernel

# For a package whose licence wants its notice to go with every copy.
fetch_with_notice() {
    "$here/../../unpack.sh" "$packages/$1" "$1"
    install -D -m 644 "$packages/$1/usr/share/doc/$1/copyright" "$box/warpway/licences/$1.txt"
}

# radeon removes the boot framebuffer before it looks for a chip's files, so none may be missing.
add_radeon() {
    fetch_with_notice firmware-amd-graphics
    from=$(find $packages/firmware-amd-graphics -path '*/lib/firmware')
    files=$(modinfo -F firmware $kernel/lib/modules/*/kernel/drivers/gpu/drm/radeon/radeon.ko*)
    mkdir -p "$root/lib/firmware"
    # shellcheck disable=SC2086 # The list is meant to split into words.
    (cd "$from" && cp -L --parents $files "$root/lib/firmware")
    echo 'drivers/gpu/drm/radeon/*' >>"$root.drivers"
}

# The firmware trusts shim, which trusts Debian's GRUB and kernel. That GRUB looks in EFI/debian.
add_signed_loaders() {
    fetch_with_notice shim-signed
    fetch_with_notice grub-efi-amd64-signed
    cp $packages/shim-signed/usr/lib/shim/shimx64.efi.signed "$efi/BOOT/BOOTX64.EFI"
    cp $packages/grub-efi-amd64-signed/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed "$efi/BOOT/grubx64.efi"
}

"$here/../../unpack.sh" $kernel linux-image-amd64 linux-image-generic
mkdir -p "$efi/BOOT" "$efi/debian"
cp -R "$here/root/." "$root"
cp "$here/drivers" "$root.drivers"
# Other systems lay out their firmware and signed loaders differently, so their images go without.
if grep -q '^ID=debian$' /etc/os-release; then
    add_radeon
    add_signed_loaders
else
    "$here/grub.sh" x86_64-efi /EFI/debian "$efi/BOOT/BOOTX64.EFI"
fi
cp "$here/loader.cfg" "$efi/debian/grub.cfg"
cp "$here/grub.cfg" "$box/warpway"
echo 'set system=/warpway/a' >"$box/warpway/slot.cfg"

cp "$here/start.cfg" "$slot"
/usr/bin/python3 -B "$here/splash.py" data/shell/logo.png "$slot/splash.png"
cp $kernel/boot/vmlinuz-* "$slot/kernel"
"$here/../pack-system.sh" "$root" $kernel "$root.drivers" "$slot/system"
