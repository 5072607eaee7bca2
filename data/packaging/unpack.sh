#!/bin/sh
# Unpacks a package of the distribution's into a new folder, without installing it or needing root.
# For a kernel's metapackage it takes the kernel that this names, and indexes its modules.
# Usage: unpack.sh FOLDER PACKAGE... where the first package that apt knows is taken.
set -eu
export LC_ALL=C PATH="$PATH:/usr/sbin:/sbin"
folder=$1
shift
[ ! -d "$folder" ] || exit 0
mkdir -p "$(dirname "$folder")"
work=$(realpath "$(mktemp -d "$folder.XXXXXX")")
trap 'rm -rf "$work"' EXIT

kernel_parts_of() {
    apt-cache depends "$1" |
        sed -n -E 's/^ *Depends: (linux-(image|binary|modules|modules-extra)-[0-9][^ ]*)$/\1/p' |
        while read -r part; do
            echo "$part"
            kernel_parts_of "$part"
        done
}

download() {
    for package in "$@"; do
        [ -n "$(apt-cache show "$package" 2>/dev/null)" ] || continue
        parts=$(kernel_parts_of "$package" | sort -u)
        # shellcheck disable=SC2086 # The list is meant to split into words.
        (cd "$work" && apt-get -qq -o APT::Sandbox::User= download ${parts:-$package})
        return
    done
    return 1
}

# Debian keeps firmware in a component that this machine's sources may leave out.
use_firmware_sources() {
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) non-free-firmware' 'Label: Debian' \
        'Identifier: Packages' | sort -u >"$work/firmware.list"
    echo "Dir::Etc::SourceList \"$work/firmware.list\"; Dir::Etc::SourceParts \"-\";" >>"$work/apt.conf"
    apt-get -qq update
}

if ! download "$@"; then # The system's lists are missing or stale, so fetch our own.
    mkdir -p "$work/lists/partial"
    echo "Dir::State::Lists \"$work/lists\"; Dir::Cache \"$work\";" >"$work/apt.conf"
    export APT_CONFIG="$work/apt.conf"
    apt-get -qq update
    case $1 in firmware-*) use_firmware_sources ;; esac
    download "$@" || { echo "apt cannot fetch any of: $*" >&2; exit 1; }
fi

for file in "$work"/*.deb; do dpkg -x "$file" "$work/root"; done
for kernel in "$work"/root/boot/vmlinuz-*; do
    [ -e "$kernel" ] || continue
    [ -e "$work/root/lib" ] || ln -s usr/lib "$work/root/lib"
    depmod -b "$work/root" "${kernel##*/vmlinuz-}"
done
mv -T "$work/root" "$folder" # Last, so that an interrupted run leaves nothing half filled.
