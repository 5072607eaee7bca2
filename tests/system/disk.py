"""A stick or card with an image on it, as another computer sees it."""
import re
import struct
import subprocess
import zlib

import ram_disk
from common.program import DATA
from debian import ENVIRONMENT, run
from machine import BUILD

MIB = 2**20
BOX_START = MIB
OPEN_FLAG = 65  # Its byte in the boot sector.
PACKAGING = DATA / "packaging/image"


def built(board, suffix):
    return BUILD / ("warpway" + ("" if board == "pc" else f"-{board}") + suffix)


def mtools(*command):
    return run("env", "LC_ALL=C.UTF-8", *command)


class Disk:
    def __init__(self, image, path):
        self.path = path
        self._box, self._copy = f"{path}@@{BOX_START}", path.with_suffix(".file")
        run("cp", "--sparse=always", image, path)

    def read_at(self, offset, size):
        with open(self.path, "rb") as file:
            file.seek(offset)
            return file.read(size)

    def write_at(self, offset, contents):
        with open(self.path, "r+b") as file:
            file.seek(offset)
            file.write(contents)

    def partition(self, number):
        """Its type, and its start and size in bytes."""
        kind, start, size = struct.unpack("<4xB3xII", self.read_at(430 + 16 * number, 16))
        return kind, start * 512, size * 512

    def read(self, name):
        mtools("mcopy", "-n", "-i", self._box, f"::{name}", self._copy)
        return self._copy.read_bytes()

    def write(self, name, contents):
        """Contents are text or bytes."""
        self._copy.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        mtools("mcopy", "-o", "-i", self._box, self._copy, f"::{name}")

    def edit(self, name, old, new):
        text = self.read(name).decode()
        assert old in text, f"{name} lacks {old}"
        self.write(name, text.replace(old, new))

    def make_folder(self, name):
        mtools("mmd", "-i", self._box, f"::{name}")

    def half_make_folder(self, name):
        """As after a power cut, when the entry has reached the disk and the FAT has not."""
        reserved, copies, sectors = struct.unpack("<14xHB19xI", self.read_at(BOX_START, 40))
        tables = bytearray(self.read_at(BOX_START, (reserved + copies * sectors) * 512))
        self.make_folder(name)
        tables[OPEN_FLAG] |= 1
        self.write_at(BOX_START, tables)

    def names(self, folder=""):
        listing = mtools("mdir", "-a", "-b", "-i", self._box, f"::{folder}")
        return {line.rstrip("/").rsplit("/", 1)[1] for line in listing.splitlines()}

    def is_box_open(self):
        """Linux sets this bit while it may write."""
        return bool(self.read_at(BOX_START + OPEN_FLAG, 1)[0] & 1)

    def box_checksum(self):
        return zlib.crc32(self.read_at(*self.partition(1)[1:]))

    def _copy_partition(self, number):
        _, start, size = self.partition(number)
        run("dd", f"if={self.path}", f"of={self._copy}", "bs=1M", f"skip={start // MIB}",
            f"count={size // MIB}", "conv=sparse")
        return self._copy

    def check_box(self):
        run("fsck.fat", "-n", self._copy_partition(1))

    def saved(self, name):
        """A file of the data partition, as the next boot would find it; or nothing."""
        copy = self._copy_partition(2)
        for command in (["e2fsck", "-p", "-E", "journal_only"], ["debugfs", "-R", f"cat {name}"]):
            done = subprocess.run([*command, copy], env=ENVIRONMENT, capture_output=True)
        return done.stdout.decode(errors="replace")

    def change_data(self, request):
        run("debugfs", "-w", "-R", request, f"{self.path}?offset={self.partition(2)[1]}")

    def slot(self):
        """The folder that the loader will take the system from."""
        switch = "slot.txt" if "slot.txt" in self.names() else "warpway/slot.cfg"
        return re.search(r"warpway/[ab]", self.read(switch).decode())[0]

    def copy_slot(self, folder):
        run("rm", "-rf", folder)
        mtools("mcopy", "-s", "-i", self._box, f"::{self.slot()}", folder)
        return folder

    def add_to_system(self, files):
        """Takes a folder. The kernel unpacks one archive after another."""
        slot, archive = self.slot(), ram_disk.compress(files)
        for name in self.names(slot):
            if name.startswith("system"):
                self.write(f"{slot}/{name}", self.read(f"{slot}/{name}") + archive)
