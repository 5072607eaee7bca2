#!/bin/sh
# Fills a new folder with one architecture's static libraries from Debian, and their licences.
# It installs nothing, and needs no root.
# Usage: libraries.sh FOLDER DEBIAN-ARCHITECTURE COMPILER-PREFIX CFLAGS
set -eu
export LC_ALL=C
folder=$1 architecture=$2 target=$3 flags=$4
PACKAGES='libdrm-dev libevdev-dev libexpat1-dev libpng-dev zlib1g-dev libzstd-dev libjansson-dev libinih-dev
    libyajl-dev libstb-dev'

mkdir -p "$(dirname "$folder")"
work=$(realpath "$(mktemp -d "$folder.XXXXXX")")
trap 'rm -rf "$work"' EXIT
root=$work/root

# shellcheck disable=SC2016 # These are dpkg's variables.
SOURCE='${source:Package} ${source:Version}\n'

unpack_packages() {
    # shellcheck disable=SC2086 # The list is meant to split into words.
    apt-get -qq download $PACKAGES libc6
    for package in $PACKAGES; do
        dpkg -x "$package"_*.deb "$root"
        source=$(dpkg-deb --showformat "$SOURCE" --show "$package"_*.deb)
        echo "$source" >>sources.txt
        cp "$root/usr/share/doc/$package/copyright" "$root/licences/${source% *}.txt"
    done
    cp "$root"/usr/lib/*/*.a "$root/lib"
    mv "$root/lib/libyajl_s.a" "$root/lib/libyajl.a" # The name that its pkg-config file gives.
    cp "$root"/usr/lib/*/pkgconfig/*.pc "$root/pkgconfig"
}

# The C library is the compiler's. A cross compiler's is repackaged, and names its origin.
credit_glibc() {
    package=$(dpkg -S "$(realpath "$("$target-gcc" -print-file-name=libc.a)")" | sed 's/: .*//')
    # shellcheck disable=SC2016
    dpkg-query --showformat '${Built-Using}\n'"$SOURCE" --show "$package" |
        sed -n -E 's/.*glibc (\(= )?([^)]*).*/glibc \2/p' >>sources.txt
    dpkg -x libc6_*.deb glibc
    cp glibc/usr/share/doc/libc6/copyright "$root/licences/glibc.txt"
    cp /usr/share/common-licenses/LGPL-2.1 "$root/licences/LGPL-2.1.txt"
}

# Debian ships only a shared libxmp.
build_libxmp() (
    apt-get -qq source libxmp >/dev/null
    cd libxmp-*/
    echo "libxmp $(dpkg-parsechangelog -S Version)" >>../sources.txt
    unset MAKEFLAGS # They hold variables that are meant for our own Makefile.
    {
        ./configure --host="$target" --prefix=/usr --enable-static --disable-shared CC="$target-gcc" \
            CFLAGS="$flags -D_FILE_OFFSET_BITS=64" CPPFLAGS= LDFLAGS= &&
            make -j"$(nproc)" AR="$target-ar" lib/libxmp.a
    } >log 2>&1 || { cat log >&2; exit 1; }
    cp lib/libxmp.a "$root/lib"
    cp libxmp.pc "$root/pkgconfig"
    cp include/xmp.h "$root/usr/include"
    cp debian/copyright "$root/licences/libxmp.txt"
)

echo "Fetching Debian's $architecture libraries, and building libxmp"
mkdir -p "$root/lib" "$root/pkgconfig" "$root/licences"
"$(dirname "$0")/../foreign-apt.sh" "$work" "$architecture" main deb deb-src
export APT_CONFIG="$work/apt.conf"
(
    cd "$work"
    unpack_packages
    credit_glibc
    build_libxmp
    sort sources.txt | sed 's/^/    /' >"$root/sources.txt"
)
mv -T "$root" "$folder" # Last, so that an interrupted run leaves nothing half filled.
