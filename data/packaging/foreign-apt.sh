#!/bin/sh
# Gives apt its own lists in FOLDER, for any architecture, from this machine's Debian mirrors.
# It needs no root. Afterwards, set APT_CONFIG to FOLDER/apt.conf.
# Usage: foreign-apt.sh FOLDER ARCHITECTURE COMPONENTS TYPE... where a TYPE is deb or deb-src.
set -eu
unset APT_CONFIG
mkdir -p "$1/lists/partial"
folder=$(realpath "$1") architecture=$2 components=$3
shift 3

for type in "$@"; do
    apt-get indextargets --format "$type \$(REPO_URI) \$(RELEASE) $components" 'Origin: Debian' \
        'Identifier: Packages'
done | sort -u >"$folder/sources.list"
[ -s "$folder/sources.list" ] || {
    echo "apt has no list from a Debian mirror. Build on Debian, after 'apt-get update'." >&2
    exit 1
}
touch "$folder/status"
cat >"$folder/apt.conf" <<END
Dir::State::Lists "$folder/lists"; Dir::State::Status "$folder/status"; Dir::Cache "$folder";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Etc::SourceList "$folder/sources.list"; Dir::Etc::SourceParts "-";
APT::Architecture "$architecture"; APT::Architectures { "$architecture"; };
APT::Sandbox::User ""; Acquire::Languages "none";
END
APT_CONFIG=$folder/apt.conf apt-get -qq update
