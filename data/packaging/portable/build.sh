#!/bin/sh
# Makes BUILD/warpway-VERSION-MACHINE.tar.gz: a static program beside its data.
# Usage: build.sh BUILD ARCHITECTURE DATA...
set -eu
umask 022
export LC_ALL=C
here=$(dirname "$0")
build=$1 architecture=$2
shift 2

# Debian's armhf libraries need ARMv7. armel's run on ARMv6, and softfp code can call them.
case $architecture in
amd64 | x86_64) machine=x86_64 debian=amd64 target=x86_64-linux-gnu flags= ;;
arm64 | aarch64) machine=aarch64 debian=arm64 target=aarch64-linux-gnu flags= ;;
armv6 | armv6l | armhf)
    machine=armv6l debian=armel target=arm-linux-gnueabi
    flags=' -marm -march=armv6 -mfpu=vfp -mfloat-abi=softfp' ;;
i386 | i686) machine=i686 debian=i386 target=i686-linux-gnu flags= ;;
*)
    echo "There is no portable archive for '$architecture'. ARCHITECTURE is one of: amd64 (x86_64)," \
        "arm64 (aarch64), armv6 (armv6l, armhf; it runs on ARMv7 too), i386 (i686)." >&2
    exit 1 ;;
esac

version=$("$here/../version.sh")
name=warpway-$version-$machine
objects=$build/portable-$machine
libraries=$objects/libraries
folder=$objects/$name

compile() {
    # shellcheck disable=SC2086 # With no jobs there must be no word.
    PKG_CONFIG_SYSROOT_DIR=$libraries PKG_CONFIG_LIBDIR=$libraries/pkgconfig PKG_CONFIG_PATH='' \
        make -s --no-print-directory ${JOBS:-} all STATIC=yes BUILD="$objects" DATA_FOLDER= \
        CC="$target-gcc" AR="$target-ar" CFLAGS="-O2 -static$flags" \
        CPPFLAGS="-isystem $libraries/usr/include" LDFLAGS="-L$libraries/lib -Wl,--fatal-warnings"
}

gather() {
    rm -rf "$folder"
    mkdir -p "$folder/data"
    "$target-strip" -o "$folder/warpway" "$objects/warpway"
    cp -R "$@" "$folder/data"
    cp -R "$libraries/licences" LICENSE "$folder"
    cp data/packaging/sdl-notice.txt "$folder/licences"
    cat "$here/NOTICE.txt" "$libraries/sources.txt" >"$folder/licences/NOTICE.txt"
    sed "s/@VERSION@/$version/; s/@MACHINE@/$machine/" "$here/README.txt" >"$folder/README.txt"
}

# The default time is long past, since tar warns of the future on a board that has no clock.
pack() {
    tar -c -f "$folder.tar" -C "$objects" --format=ustar --sort=name --owner=0 --group=0 \
        --numeric-owner --mode=u=rwX,go=rX,a-s --mtime="@${SOURCE_DATE_EPOCH:-946684800}" "$name"
    gzip -9nf "$folder.tar"
    mv "$folder.tar.gz" "$build"
    echo "Made $build/$name.tar.gz"
}

"$here/../install-packages.sh" build "portable-$debian"
# make cannot see that these scripts' flags have changed.
if [ ! -d "$libraries" ] || [ -n "$(find "$here" -name '*.sh' -newer "$libraries")" ]; then
    rm -rf "$objects"
    "$here/libraries.sh" "$libraries" "$debian" "$target" "-O2$flags"
fi
compile
gather "$@"
pack
