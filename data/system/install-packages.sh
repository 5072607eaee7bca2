#!/bin/sh
# Installs the Debian or Ubuntu packages that the named groups need and this machine lacks.
# Elsewhere it lists what is missing. Groups: build, test, peers, lint, cross.
set -eu

# One need a line: its package, then a command that succeeds when the need is met.
needs_of() {
    case $1 in
    build) cat <<'END'
build-essential command -v cc
pkg-config command -v pkg-config
libdrm-dev pkg-config libdrm
libevdev-dev pkg-config libevdev
libexpat1-dev pkg-config expat
libpng-dev pkg-config libpng
zlib1g-dev pkg-config zlib
libjansson-dev pkg-config jansson
libinih-dev pkg-config inih
libasound2-dev pkg-config alsa
libxmp-dev pkg-config libxmp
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
xvfb command -v Xvfb
xdotool command -v xdotool
END
    ;;
    peers) echo 'libpixman-1-dev pkg-config pixman-1' ;;
    lint) cat <<'END'
clang-format command -v clang-format
clang-tidy command -v clang-tidy
shellcheck command -v shellcheck
flake8 /usr/bin/python3 -m flake8 --version
mypy /usr/bin/python3 -m mypy --version
python3-numpy /usr/bin/python3 -c 'import numpy'
END
    ;;
    cross) cat <<'END'
gcc-aarch64-linux-gnu command -v aarch64-linux-gnu-gcc
libc6-dev-arm64-cross test -e /usr/aarch64-linux-gnu/include/stdio.h
libdrm-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libdrm.so
libevdev-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libevdev.so
libexpat1-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libexpat.so
libpng-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libpng.so
libjansson-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libjansson.so
libinih-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libinih.so
libasound2-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libasound.so
libxmp-dev:arm64 test -e /usr/lib/aarch64-linux-gnu/libxmp.so
qemu-user command -v qemu-aarch64
END
    ;;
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

case $missing in *:arm64*) $as_root dpkg --add-architecture arm64 ;; esac
$as_root apt-get update -qq || echo "Some package lists are stale; trying with what there is." >&2
# shellcheck disable=SC2086 # The list is meant to split into words.
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
