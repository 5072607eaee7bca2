#!/bin/sh
# Compiles the game for a Pi against Debian's shared libraries, and prints the folder that has those.
# Usage: compile.sh OBJECTS pi64|pi32
set -eu
objects=$1
# Debian's armhf libraries need ARMv7. armel's run on ARMv6, and softfp code can call them.
case $2 in
pi64) architecture=arm64 target=aarch64-linux-gnu flags= ;;
pi32) architecture=armel target=arm-linux-gnueabi flags=' -marm -march=armv6 -mfpu=vfp -mfloat-abi=softfp' ;;
esac

sysroot=$("$(dirname "$0")/fetch.sh" "$architecture" sysroot libc6-dev libdrm-dev libevdev-dev \
    libexpat1-dev libpng-dev zlib1g-dev libzstd-dev libjansson-dev libinih-dev libasound2-dev libxmp-dev \
    libyajl-dev libstb-dev libseat-dev alsa-utils busybox-static dosfstools e2fsprogs)
# shellcheck disable=SC2086 # With no jobs there must be no word.
PKG_CONFIG_SYSROOT_DIR=$sysroot PKG_CONFIG_LIBDIR=$sysroot/usr/lib/$target/pkgconfig PKG_CONFIG_PATH='' \
    make -s --no-print-directory ${JOBS:-} all "$objects/splash" BUILD="$objects" DATA_FOLDER= \
    CC="$target-gcc --sysroot=$sysroot" AR="$target-ar" CFLAGS="-O2$flags" CPPFLAGS= \
    LDFLAGS="-L$sysroot/usr/lib/$target -Wl,-rpath-link=$sysroot/lib/$target" >&2
echo "$sysroot"
