#!/bin/sh
# Makes BUILD/warpway.img from this machine's own build and libraries, with no mount and no root.
# Usage: build.sh BUILD DATA...
set -eu
export LC_ALL=C PATH="$PATH:/usr/sbin:/sbin" MTOOLS_SKIP_CHECK=1
here=$(dirname "$0")
build=$1
shift
# In MiB. The first holds the partition table and GRUB's BIOS half.
BOOT_START=1 BOOT_SIZE=48 DATA_START=49 DATA_SIZE=72

[ "$(uname -m)" = x86_64 ] || { echo "The image is for PCs, and is made on one." >&2; exit 1; }
kernel=build/guest/kernel
"$here/../unpack.sh" $kernel linux-image-amd64 linux-image-generic
version=$(basename $kernel/lib/modules/*)
work=$(mktemp -d "$build/image.XXXXXX")
trap 'rm -rf "$work"' EXIT
root=$work/root
image=$work/image
data_uuid=$(cat /proc/sys/kernel/random/uuid)

# Other systems lay out their firmware and signed loaders differently, so their images go without.
is_debian() { grep -q '^ID=debian$' /etc/os-release; }

packages=build/system
fetch() { "$here/../unpack.sh" "$packages/$1" "$1"; }

# For a package whose licence wants its notice to go with every copy.
fetch_with_notice() {
    fetch "$1"
    install -D -m 644 "$packages/$1/usr/share/doc/$1/copyright" "$work/boot/warpway/licences/$1.txt"
}

add_program() {
    strip -o "$root/usr/bin/$(basename "$1")" "$1"
    ldd "$1" | grep -o '/[^ ]*' | while read -r library; do install -D "$library" "$root$library"; done
}

# radeon removes the boot framebuffer before it looks for a chip's files, so none may be missing.
add_radeon_firmware() {
    fetch_with_notice firmware-amd-graphics
    from=$(find $packages/firmware-amd-graphics -path '*/lib/firmware')
    files=$(modinfo -b $kernel -k "$version" -F firmware radeon)
    for file in $files; do install -D -m 644 "$from/$file" "$root/lib/firmware/$file"; done
}

driver_names() {
    grep '^[a-z]' "$here/drivers" | while read -r pattern; do
        find "$kernel/lib/modules/$version/kernel" -path "*/kernel/$pattern" -printf '%f\n'
    done | sed 's/\.ko.*//'
    [ ! -d "$root/lib/firmware/radeon" ] || echo radeon
}

# Modules are never stripped: that would remove the signatures that Secure Boot demands.
add_drivers() {
    modules=lib/modules/$version
    driver_names | xargs modprobe -C /dev/null -d $kernel -S "$version" --show-depends -a >"$work/modules"
    mkdir -p "$root/$modules"
    awk '$1 == "insmod" { print $2 }' "$work/modules" | sort -u | xargs cp -t "$root/$modules"
    find "$root/$modules" -name '*.xz' -exec xz -d {} + -o -name '*.zst' -exec zstd -q -d --rm {} +
    cp "$kernel/$modules"/modules.builtin* "$kernel/$modules/modules.order" "$root/$modules"
    depmod -b "$root" "$version"
}

# The whole system lives in memory, so nothing but saved data is ever written to the disk.
make_system() {
    cp -R "$here/root" "$root"
    (cd "$root" && mkdir -p bin data dev proc sbin sys usr/bin usr/share/alsa usr/share/warpway)
    cp /bin/busybox "$root/bin"
    /bin/busybox --list | grep -v '^busybox$' | while read -r name; do ln -s busybox "$root/bin/$name"; done
    ln -s bin/busybox "$root/init"
    ln -s ../bin/busybox "$root/sbin/modprobe" # Where the kernel looks for it.
    add_program "$build/warpway"
    install -D -m 644 "$here/../sdl-notice.txt" "$work/boot/warpway/licences/SDL.txt"
    fetch alsa-utils
    add_program $packages/alsa-utils/usr/bin/amixer
    cp -R "$@" "$root/usr/share/warpway"
    for part in alsa.conf cards ctl pcm; do cp -RL /usr/share/alsa/$part "$root/usr/share/alsa"; done
    echo 'audio:x:29:' >"$root/etc/group"
    echo "$data_uuid" >"$root/etc/data-uuid"
    ! is_debian || add_radeon_firmware
    add_drivers
    (cd "$root" && find . | sort | cpio --quiet -o -H newc -R 0:0) >"$work/system.cpio"
    zstd -q -6 "$work/system.cpio" -o "$work/system"
}

make_grub() {
    platform=$1 prefix=$2 output=$3
    shift 3
    grub-mkimage -O "$platform" -p "$prefix" -o "$output" part_msdos fat normal linux all_video "$@"
}

# The firmware trusts shim, which trusts Debian's GRUB and kernel. That GRUB looks in EFI/debian.
add_signed_loaders() {
    fetch_with_notice shim-signed
    fetch_with_notice grub-efi-amd64-signed
    efi=$work/boot/EFI
    cp $packages/shim-signed/usr/lib/shim/shimx64.efi.signed "$efi/BOOT/BOOTX64.EFI"
    cp $packages/grub-efi-amd64-signed/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed "$efi/BOOT/grubx64.efi"
    mkdir "$efi/debian"
    echo 'configfile /warpway/grub.cfg' >"$efi/debian/grub.cfg"
}

make_boot_partition() {
    mkdir -p "$work/boot/EFI/BOOT" "$work/boot/warpway"
    if is_debian; then
        add_signed_loaders
    else
        make_grub x86_64-efi /warpway "$work/boot/EFI/BOOT/BOOTX64.EFI"
    fi
    cp "$kernel/boot/vmlinuz-$version" "$work/boot/warpway/kernel"
    cp "$work/system" "$here/grub.cfg" "$work/boot/warpway"
    mformat -i "$image@@${BOOT_START}M" -F -v WARPWAY -T $((BOOT_SIZE * 2048)) -H $((BOOT_START * 2048)) -h 64 -s 32
    mcopy -i "$image@@${BOOT_START}M" -s "$work"/boot/* ::
}

make_data_partition() {
    mke2fs -q -t ext4 -b 4096 -m 0 -L warpway-data -U "$data_uuid" -E lazy_itable_init=0 \
        "$work/data" ${DATA_SIZE}M >/dev/null
    for folder in / levels levels/raid levels/rally; do # Open to any user of another computer.
        [ $folder = / ] || echo "mkdir $folder"
        echo "sif $folder mode 040777"
    done | debugfs -w -f - "$work/data" >/dev/null 2>&1
    dd if="$work/data" of="$image" bs=1M seek=$DATA_START conv=notrunc,sparse status=none
}

# The boot sector loads whatever follows it. Its last 72 bytes are the partition table's.
add_bios_loader() {
    make_grub i386-pc '(,msdos1)/warpway' "$work/core" biosdisk
    dd if=/usr/lib/grub/i386-pc/boot.img of="$image" bs=440 count=1 conv=notrunc status=none
    dd if="$work/core" of="$image" bs=512 seek=1 conv=notrunc status=none
}

make_system "$@"
truncate -s $((DATA_START + DATA_SIZE))M "$image"
printf '%s\n' "${BOOT_START}MiB,${BOOT_SIZE}MiB,ef,*" "${DATA_START}MiB,${DATA_SIZE}MiB,83" | sfdisk -q "$image"
make_boot_partition
make_data_partition
add_bios_loader
mv "$image" "$build/warpway.img"
echo "$build/warpway.img is ready for a USB stick, or for 'make vm'."
