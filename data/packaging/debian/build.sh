#!/bin/sh
# Makes BUILD/warpway_VERSION_ARCHITECTURE.deb, with a cross compiler if need be, and without root.
# Usage: build.sh BUILD ARCHITECTURE
set -eu
umask 022
here=$(realpath "$(dirname "$0")")
build=$1 architecture=$2
version=$("$here/../version.sh")
maintainer="${DEBFULLNAME:-The warpway authors} <${DEBEMAIL:-warpway@warpway.invalid}>"
objects=$build/deb-$architecture
work=$objects/package
root=$work/debian/warpway
docs=$root/usr/share/doc/warpway

# shellcheck disable=SC2086 # With no jobs there must be no word.
run_make() { make -s --no-print-directory ${JOBS:-} "$@"; }

"$here/../install-packages.sh" build deb
run_make BUILD="$build" all
if [ "$architecture" != "$(dpkg --print-architecture)" ]; then
    case $architecture in
    arm64) "$here/../install-packages.sh" cross ;;
    armhf | i386) "$here/../install-packages.sh" "cross-$architecture" ;;
    *) echo "Packages for $architecture are made on $architecture." >&2; exit 1 ;;
    esac
    eval "$(dpkg-architecture -a "$architecture" --print-set 2>/dev/null)"
    tools=$DEB_HOST_GNU_TYPE-
    export CC="${tools}gcc" AR="${tools}ar"
    export PKG_CONFIG_LIBDIR="/usr/lib/$DEB_HOST_MULTIARCH/pkgconfig:/usr/share/pkgconfig"
fi

install_files() {
    run_make install BUILD="$objects" HELP_FROM="$build/warpway" DESTDIR="$root" PREFIX=/usr \
        DATA_FOLDER=/usr/share/warpway CFLAGS='-O2 -fstack-protector-strong' \
        CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS=-Wl,-z,relro,-z,now
    "${tools:-}strip" --remove-section=.comment "$root/usr/bin/warpway"
    mv "$root/usr/lib" "$root/lib" # Debian 12 wants units there.
    gzip -9n "$root/usr/share/man/man1/warpway.1"
    cp LICENSE "$docs/copyright"
    find "$root/usr/share/warpway" -iname 'licen[sc]e*' -exec cat {} + >>"$docs/copyright"
    cat data/packaging/sdl-notice.txt >>"$docs/copyright"
    printf 'warpway (%s) unstable; urgency=medium\n\n  * Built from the source tree.\n\n -- %s  %s\n' \
        "$version" "$maintainer" "$(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" | gzip -9n >"$docs/changelog.gz"
}

add_control_files() {
    touch "$work/debian/control" # dpkg-shlibdeps insists on one.
    mkdir "$root/DEBIAN"
    depends=$(cd "$work" && dpkg-shlibdeps -O debian/warpway/usr/bin/warpway)
    depends=${depends#*=}
    [ "$architecture" != armhf ] || depends=$("$here/time64.sh" "$root/usr/bin/warpway" "$depends")
    sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@MAINTAINER@/$maintainer/" \
        -e "s/@SIZE@/$(du -sk "$root" | cut -f 1)/" -e "s/@DEPENDS@/$depends/" \
        "$here/control" >"$root/DEBIAN/control"
    install "$here/postinst" "$here/prerm" "$here/postrm" "$root/DEBIAN"
    (cd "$root" && find lib usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
}

rm -rf "$work"
install_files
add_control_files
rm -f "$build"/warpway_*_"$architecture".deb
dpkg-deb --root-owner-group -Z gzip --build "$root" "$build"
