#!/bin/sh
# Makes a copy of a new image that has an older stick's data, levels and options. It only reads the stick.
# Usage: upgrade.sh STICK IMAGE OUTPUT
set -eu
export LC_ALL=C.UTF-8 PATH="$PATH:/usr/sbin:/sbin" MTOOLS_SKIP_CHECK=1
stick=$1 output=$3
work=$(mktemp -d "$output.XXXXXX")
trap 'rm -rf "$work"' EXIT
image=$work/image

fail() { echo "$stick $1" >&2; exit 1; }

# Prints the start and size of partition 2, in sectors.
data_partition_of() {
    sfdisk -q -l -o Start,Sectors "$1" 2>/dev/null | sed -n 3p
}

# The repair is of a copy. It replays the journal, which may hold the last scores.
read_data() {
    dd if="$stick" of="$work/data" bs=1M iflag=skip_bytes,count_bytes skip=$(($1 * 512)) count=$(($2 * 512)) \
        conv=sparse status=none
    [ "$(stat -c %s "$work/data")" = $(($2 * 512)) ] || fail "is cut short."
    [ "$(e2label "$work/data" 2>/dev/null)" = warpway-data ] || fail "has no warpway-data partition."
    e2fsck -f -y "$work/data" >"$work/log" 2>&1 || [ $? -lt 4 ] || fail "is damaged: $(cat "$work/log")"
}

write_data() {
    truncate -s $(($1 * 512)) "$image"
    cat "$work/data" >>"$image"
    fallocate --dig-holes "$image" 2>/dev/null || :
    echo ",$(($(stat -c %s "$work/data") / 512))" | sfdisk -q -N 2 "$image" >/dev/null
}

# The first sticks had one system, and its name was in grub.cfg.
read_options() {
    mcopy -i "$stick@@1M" ::warpway/grub.cfg "$work/grub.cfg" || fail "has no warpway/grub.cfg."
    # shellcheck disable=SC2016 # These are GRUB's variables.
    sed 's|/warpway/kernel|$system/kernel $system_options|; s|/warpway/system|$system/system|' \
        "$work/grub.cfg" >"$work/box/warpway/grub.cfg"
}

# Their levels were on the data partition. Later sticks have a drop box.
read_operators_files() {
    debugfs -R "rdump levels \"$work/box\"" "$work/data" >/dev/null 2>&1
    if [ -d "$work/box/levels" ]; then
        printf '%s\n' 'link levels levels-before-upgrade' 'unlink levels' |
            debugfs -w -f - "$work/data" >/dev/null 2>&1
        e2fsck -f -y "$work/data" >/dev/null 2>&1 || [ $? -lt 4 ]
    fi
    for name in settings.txt levels exports; do
        ! mdir -i "$stick@@1M" "::$name" >/dev/null 2>&1 || mcopy -s -m -n -i "$stick@@1M" "::$name" "$work/box"
    done
}

[ -r "$stick" ] || fail "cannot be read. For a device, try: sudo setfacl -m u:$(id -un):r $stick"
old=$(data_partition_of "$stick")
[ -n "$old" ] || fail "is not a warpway stick. Name the whole device, not a partition."
mkdir -p "$work/box/warpway"
# shellcheck disable=SC2086 # Two numbers.
read_data $old
read_options
read_operators_files

cp --sparse=always "$2" "$image"
mcopy -s -m -o -Q -i "$image@@1M" "$work"/box/* :: </dev/null ||
    fail "has levels that do not fit the drop box, by their size or their names."
# shellcheck disable=SC2046 # Two numbers.
write_data $(data_partition_of "$image")
mv "$image" "$output"
echo "$output has what was on $stick, and is ready to be written."
