#!/bin/sh
# Makes an update of a slot's folder, and marks the folder as that update.
# Its first line is "warpway-update FORMAT BOARD TIME SHA256". The rest, of which that is the checksum, is
# a tar archive. Images already in use must be able to read it: see root/sbin/install-update.
# Usage: pack-update.sh SLOT BOARD OUTPUT
set -eu
slot=$1 board=$2 output=$3

rm -f "$slot/checksums" "$slot/id"
checksums=$(cd "$slot" && sha256sum -- *)
echo "$checksums" >"$slot/checksums"
(cd "$slot" && tar -c --format=ustar --owner=0 --group=0 --mode=755 -- *) >"$output.tar"
sha256sum <"$output.tar" | cut -d ' ' -f 1 >"$slot/id"
echo "warpway-update 1 $board $(date +%s) $(cat "$slot/id")" | cat - "$output.tar" >"$output"
rm "$output.tar"
