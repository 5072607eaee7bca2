"""Saved data must survive power cuts.

A person's game gives one save in a minute, and a cut would never fall within it. So beside the game a
program saves scores without a pause, through the same function, and most cuts fall within a save.

The firmware, GRUB and unpacking are most of an emulated boot. Only the first and last boots go through
them, and for the others it is checked that what they read has not changed by a byte.
"""
import lzma
import os
import random
import re
import sys
import time

from debian import run
from machine import BUILD, VGA
from stick import StickCase

CUTS = int(os.environ.get("CUTS", 50))
XZ_START = b"\xfd7zXZ\0"
TABLES = 40
KEPT = TABLES * 10  # Each score is the best yet, so the tables hold the latest.


class PowerCuts(StickCase):
    def unpack_boot_files(self):
        """Returns QEMU's arguments to start from them."""
        files = self.disk.copy_slot(self.folder / "slot")
        packed = (files / "kernel").read_bytes()
        (files / "vmlinux").write_bytes(lzma.LZMADecompressor().decompress(packed[packed.index(XZ_START):]))
        run("sh", "-c", "zstd -dc system >initramfs", cwd=files)
        options = re.search(r"WARPWAY_OPTIONS=.*quiet.*", self.disk.read("warpway/grub.cfg").decode())[0]
        return ["-kernel", files / "vmlinux", "-initrd", files / "initramfs", "-append", options]

    def saved_scores(self):
        self.guest.run("grep ' /data ext4 rw' /proc/mounts")
        self.assertNotIn("damaged", self.guest.run("ls /data"))
        text = self.guest.attempt("cat /data/scores")[1]
        return sorted(map(int, re.findall(r"(?m)^score keen-\d+ (\d+)", text)))

    def save_until_cut(self, first, chance):
        """Returns the last score that was confirmed."""
        self.guest.start(f"/keen-scorer /data {TABLES} {first}")
        lines = [self.guest.next_line() for _ in range(chance.randint(1, 10))]
        time.sleep(chance.uniform(0, 0.5))
        confirmed = list(map(int, lines + self.guest.cut_power()))
        self.guest.close()
        self.assertEqual(confirmed, list(range(first, first + len(confirmed))))
        return confirmed[-1]

    def test_every_boot_comes_up_with_every_confirmed_score(self):
        self.add_shell(BUILD / "keen-scorer")
        chance, confirmed = random.Random(1), 0
        short_cut, as_made = self.unpack_boot_files(), self.disk.box_checksum()
        for cut in range(CUTS + 1):
            self.assertEqual(self.disk.box_checksum(), as_made)
            self.boot_stick(*VGA, *(short_cut if 0 < cut < CUTS else []))
            self.wait_for_title()
            saved = self.saved_scores()
            best = max(saved, default=0)
            print(f"after {cut} cuts: {confirmed} confirmed, {best} on the stick", file=sys.stderr)
            self.assertGreaterEqual(best, confirmed)
            self.assertEqual(saved, list(range(1, best + 1))[-KEPT:])
            if cut < CUTS:
                confirmed = self.save_until_cut(best + 1, chance)
