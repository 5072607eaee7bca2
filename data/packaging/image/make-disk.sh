#!/bin/sh
# Makes a disk image: a FAT partition with a folder's contents, and an empty data partition.
# Usage: make-disk.sh BOX ID IMAGE, where ID is eight hex digits by which the system knows its disk.
set -eu
export MTOOLS_SKIP_CHECK=1
box=$1 id=$2 image=$3
# In MiB. The drop box has room for two systems, an update, and 150 MB of the operator's.
BOX_START=1 BOX_SIZE=311 DATA_START=312 DATA_SIZE=72

truncate -s $((DATA_START + DATA_SIZE))M "$image"
printf '%s\n' "label-id: 0x$id" "${BOX_START}MiB,${BOX_SIZE}MiB,c,*" "${DATA_START}MiB,${DATA_SIZE}MiB,83" |
    sfdisk -q "$image"

mformat -i "$image@@${BOX_START}M" -F -v WARPWAY -N "$id" -c 8 -T $((BOX_SIZE * 2048)) \
    -H $((BOX_START * 2048)) -h 64 -s 32
mcopy -i "$image@@${BOX_START}M" -s -Q "$box"/* ::

mke2fs -q -F -t ext4 -b 4096 -m 0 -L warpway-data -E lazy_itable_init=0 "$image.data" ${DATA_SIZE}M >/dev/null
debugfs -w -R 'sif / mode 040777' "$image.data" >/dev/null 2>&1 # Open to any user of another computer.
dd if="$image.data" of="$image" bs=1M seek=$DATA_START conv=notrunc,sparse status=none
rm "$image.data"
