"""Every write that a guest made, from QEMU's blklogwrites, so that a power cut can be put anywhere."""
import struct

SECTOR = 512
DISCARD = 4
PIECE = 2**20


def drive(disk, log):
    """The part of QEMU's -drive that records."""
    log.write_bytes(b"")
    return f"driver=blklogwrites,file.filename={disk.path},log.filename={log},log-sector-size={SECTOR}"


def writes(log):
    """Offsets and contents. A card's come a sector at a time, so long runs are joined into pieces."""
    found = []
    with open(log, "rb") as file:
        file.seek(SECTOR)
        while len(entry := file.read(SECTOR)) == SECTOR:
            sector, count, flags = struct.unpack_from("<QQQ", entry)
            if count == 0 or flags & DISCARD:
                continue
            offset, contents = sector * SECTOR, file.read(count * SECTOR)
            if found and found[-1][0] + len(found[-1][1]) == offset and len(found[-1][1]) < PIECE:
                found[-1][1].extend(contents)
            else:
                found.append((offset, bytearray(contents)))
    return found
