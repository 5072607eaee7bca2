#!/bin/sh
# Installs the Debian or Ubuntu packages that the named groups need and this machine lacks.
# Elsewhere it lists what is missing. Groups: build, deb, image, image-pi64, image-pi32, vm, test,
# modules, test-system, test-system-full, test-pi, peers, instructions, fuzz, lint, cross (which is
# for arm64), cross-armhf, cross-i386, and portable-amd64, -arm64, -armel and -i386.
set -eu

# Takes Debian's name for the architecture, its compiler's prefix and its folder of libraries.
needs_of_cross() {
    cat <<END
gcc-$2 command -v $2-gcc
libc6-dev-$1-cross test -e /usr/$2/include/stdio.h
libdrm-dev:$1 test -e /usr/lib/$3/libdrm.so
libevdev-dev:$1 test -e /usr/lib/$3/libevdev.so
libexpat1-dev:$1 test -e /usr/lib/$3/libexpat.so
libyajl-dev:$1 test -e /usr/lib/$3/libyajl.so
libpng-dev:$1 test -e /usr/lib/$3/libpng.so
libzstd-dev:$1 test -e /usr/lib/$3/libzstd.so
libjansson-dev:$1 test -e /usr/lib/$3/libjansson.so
libinih-dev:$1 test -e /usr/lib/$3/libinih.so
libasound2-dev:$1 test -e /usr/lib/$3/libasound.so
libxmp-dev:$1 test -e /usr/lib/$3/libxmp.so
check:$1 test -e /usr/lib/$3/pkgconfig/check.pc
qemu-user command -v qemu-aarch64
END
}

# Takes Debian's name for the architecture, and its compiler's prefix.
needs_of_portable() {
    cat <<END
gcc-$(echo "$2" | tr _ -) command -v $2-gcc
libc6-dev-$1-cross test -e /usr/$2/lib/libc.a || test "\$(dpkg --print-architecture)" = $1
dpkg-dev command -v dpkg-source
END
}

needs_of_any_image() {
    cat <<'END'
cpio command -v cpio
kmod command -v depmod
zstd command -v zstd
xz-utils command -v xz
fdisk command -v sfdisk
mtools command -v mformat
e2fsprogs command -v debugfs
END
}

# One need a line: its package, then a command that succeeds when the need is met.
needs_of() {
    case $1 in
    build) cat <<'END'
build-essential command -v cc
pkg-config command -v pkg-config
libdrm-dev pkg-config libdrm
libevdev-dev pkg-config libevdev
libexpat1-dev pkg-config expat
libyajl-dev pkg-config yajl
libpng-dev pkg-config libpng
libstb-dev test -e /usr/include/stb/stb_image.h
zlib1g-dev pkg-config zlib
libzstd-dev pkg-config libzstd
libjansson-dev pkg-config jansson
libinih-dev pkg-config inih
libasound2-dev pkg-config alsa
libxmp-dev pkg-config libxmp
libseat-dev pkg-config libseat
libsdl2-dev pkg-config sdl2
END
    ;;
    test) cat <<'END'
check pkg-config check
python3-pil /usr/bin/python3 -c 'import PIL'
qemu-system-x86 command -v qemu-system-x86_64
busybox-static ldd /bin/busybox 2>&1 | grep -q 'not a dynamic'
cpio command -v cpio
kmod command -v depmod
zstd command -v zstd
tiled command -v tmxrasterizer
time test -x /usr/bin/time
xvfb command -v Xvfb
xdotool command -v xdotool
END
    ;;
    deb) cat <<'END'
dpkg-dev command -v dpkg-shlibdeps
END
    ;;
    image-pi64) needs_of_any_image; needs_of_portable arm64 aarch64-linux-gnu ;;
    image-pi32) needs_of_any_image; needs_of_portable armel arm-linux-gnueabi ;;
    image) needs_of_any_image; cat <<'END'
busybox-static ldd /bin/busybox 2>&1 | grep -q 'not a dynamic'
dosfstools command -v fsck.fat
python3-pil /usr/bin/python3 -c 'import PIL'
grub-common command -v grub-mkimage
grub-pc-bin test -e /usr/lib/grub/i386-pc/boot.img
grub-efi-amd64-bin test -e /usr/lib/grub/x86_64-efi/linux.mod
END
    ;;
    vm) cat <<'END'
qemu-system-x86 command -v qemu-system-x86_64
qemu-system-gui ls /usr/lib/*/qemu/ui-gtk.so
END
    ;;
    test-system) cat <<'END'
ovmf test -e /usr/share/ovmf/OVMF.fd
debootstrap command -v debootstrap
lintian command -v lintian
man-db command -v mandb
qemu-user command -v qemu-arm
END
    ;;
    test-pi) echo 'qemu-system-arm command -v qemu-system-aarch64'
        echo 'device-tree-compiler command -v fdtput'
        echo 'dosfstools command -v fsck.fat' ;;
    test-system-full) echo 'qemu-system-arm command -v qemu-system-aarch64'
        echo 'qemu-user-static test -e /usr/lib/binfmt.d/qemu-arm.conf' ;;
    modules) echo 'libelf1 test -e /usr/lib/x86_64-linux-gnu/libelf.so.1'
        echo 'xz-utils command -v xz' ;;
    peers) echo 'libpixman-1-dev pkg-config pixman-1'
        echo 'libyuv-dev test -e /usr/include/libyuv.h' ;;
    instructions) echo 'valgrind command -v valgrind' ;;
    fuzz) cat <<'END'
clang command -v clang
libclang-rt-dev ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer*
END
    ;;
    lint) cat <<'END'
clang-format command -v clang-format
clang-tidy command -v clang-tidy
shellcheck command -v shellcheck
flake8 /usr/bin/python3 -m flake8 --version
mypy /usr/bin/python3 -m mypy --version
python3-numpy /usr/bin/python3 -c 'import numpy'
END
    ;;
    cross) needs_of_cross arm64 aarch64-linux-gnu aarch64-linux-gnu ;;
    cross-armhf) needs_of_cross armhf arm-linux-gnueabihf arm-linux-gnueabihf ;;
    cross-i386) needs_of_cross i386 i686-linux-gnu i386-linux-gnu ;;
    portable-amd64) needs_of_portable amd64 x86_64-linux-gnu ;;
    portable-arm64) needs_of_portable arm64 aarch64-linux-gnu ;;
    portable-armel) needs_of_portable armel arm-linux-gnueabi ;;
    portable-i386) needs_of_portable i386 i686-linux-gnu ;;
    *) echo "unknown group: $1" >&2; exit 2 ;;
    esac
}

PATH=$PATH:/usr/sbin:/sbin
missing=
for group in "$@"; do
    needs=$(needs_of "$group")
    while read -r package check; do
        sh -c "$check" </dev/null >/dev/null 2>&1 || missing="$missing $package"
    done <<END
$needs
END
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Please install your system's versions of these Debian packages:$missing" >&2
    exit 1
fi

if [ "$(id -u)" -eq 0 ]; then
    as_root="env"
    echo "Installing with apt:$missing" >&2
elif command -v sudo >/dev/null; then
    as_root="sudo env"
    echo "Installing with apt, through sudo:$missing" >&2
else
    echo "There is no sudo here. As root, run: apt-get install$missing" >&2
    exit 1
fi

for architecture in arm64 armhf i386; do
    case $missing in *:$architecture*) $as_root dpkg --add-architecture $architecture ;; esac
done
$as_root apt-get update -qq || echo "Some package lists are stale; trying with what there is." >&2
# shellcheck disable=SC2086 # The list is meant to split into words.
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
