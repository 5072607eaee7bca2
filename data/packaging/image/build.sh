#!/bin/sh
# Makes a board's image, a compressed copy and an update in BUILD, with no mount and no root.
# The PC's is of this machine's own build and libraries.
# Usage: build.sh BUILD pc|pi64|pi32 DATA...
set -eu
umask 022
export LC_ALL=C PATH="$PATH:/usr/sbin:/sbin"
here=$(dirname "$0")
build=$1 board=$2
shift 2

# Images in use know their disks by these ids, so they must never change.
case $board in
pc) name=warpway id=57415250 target=x86_64-linux-gnu ;;
pi64) name=warpway-pi64 id=57415264 target=aarch64-linux-gnu ;;
pi32) name=warpway-pi32 id=57415232 target=arm-linux-gnueabi ;;
esac

if [ "$board" = pc ]; then
    [ "$(uname -m)" = x86_64 ] || { echo "The image is for PCs, and is made on one." >&2; exit 1; }
    objects=$build sysroot=/
else
    objects=$build/$board
    sysroot=$("$here/pi/compile.sh" "$objects" "$board")
fi

work=$(realpath "$(mktemp -d "$build/image.XXXXXX")")
trap 'rm -rf "$work"' EXIT
root=$work/root box=$work/box

for_notepad() { sed 's/$/\r/' "$@"; }

fill_drop_box() {
    (cd "$box" && mkdir -p levels/raid levels/rally exports warpway/a warpway/licences)
    for_notepad "$here/drop-box/README.txt" >"$box/README.txt"
    for_notepad "$here/drop-box/settings.txt" >"$box/settings.txt"
    [ "$board" = pc ] || for_notepad "$here/drop-box/settings-pi.txt" >>"$box/settings.txt"
    cp "$here/../sdl-notice.txt" "$box/warpway/licences/SDL.txt"
}

mkdir "$box"
fill_drop_box
"$here/make-root.sh" "$root" "$sysroot" "$target" "$objects" "$@"
echo "$board $id" >"$root/etc/board"
version=$("$here/../version.sh")
echo "$version of $(date -u '+%F %R')" >"$root/etc/release"
if [ "$board" = pc ]; then "$here/pc/boot.sh" "$box" "$root"; else "$here/pi/boot.sh" "$box" "$root" "$board"; fi

"$here/pack-update.sh" "$box/warpway/a" "$board" "$work/$name.update"
"$here/make-disk.sh" "$box" "$id" "$work/$name.img"
[ "$board" != pc ] || "$here/pc/add-bios-loader.sh" "$work/$name.img"
xz -0 -T0 -k "$work/$name.img" # Most of it is empty or compressed already.
mv "$work/$name".* "$build"
echo "$build/$name.img and .img.xz are ready to be written. $build/$name.update updates an older one."
