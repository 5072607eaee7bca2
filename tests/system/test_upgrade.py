"""Carrying an older stick's data into a new image.

The samples are from a stick of release 1eb74f8. It had a price of 3, a PIN of 100, an added level and
two added options. It took four coins and a high score, and then lost its power, so its journal is open.
"""
import lzma
import zlib
from pathlib import Path

from debian import run
from disk import MIB, PACKAGING, Disk, built
from stick import StickCase

SAMPLES = Path(__file__).with_name("samples")


class Upgrade(StickCase):
    def first_stick(self):
        blank = self.folder / "blank.img"
        run("truncate", "-s", "121M", blank)
        run("sh", "-c", f"printf '1MiB,48MiB,ef,*\\n49MiB,72MiB,83\\n' | sfdisk -q {blank}")
        run("mformat", "-i", f"{blank}@@1M", "-F", "-v", "WARPWAY", "-T", 48 * 2048, "-h", 64, "-s", 32)
        stick = Disk(blank, self.folder / "old.img")
        stick.make_folder("warpway")
        stick.write("warpway/grub.cfg", (SAMPLES / "first-stick-grub.cfg").read_bytes())
        stick.write_at(49 * MIB, lzma.decompress((SAMPLES / "first-stick-data.xz").read_bytes()))
        return stick

    def upgrade(self, stick):
        before = zlib.crc32(stick.path.read_bytes())
        run(PACKAGING / "pc/upgrade.sh", stick.path, built("pc", ".img"), self.folder / "upgraded.img")
        self.assertEqual(zlib.crc32(stick.path.read_bytes()), before)
        return Disk(self.folder / "upgraded.img", self.folder / "new.img")

    def test_the_first_release_keeps_its_scores_settings_levels_and_options(self):
        self.disk = self.upgrade(self.first_stick())
        self.add_shell()
        self.switch_on(has_shell=True)
        self.wait_for_title()
        self.wait_to_read("bold", "COINS 1/3")
        self.open_service_menu("0100")
        self.choose("EXPORT", heading="EXPORTED")
        self.assertRegex(self.guest.run("cat /box/exports/*/scores.txt"), " 5660 +AAA")
        self.assertRegex(self.guest.run("cat /box/exports/*/counts.txt"), r"coins taken +4\b")
        self.assertNotIn("repaired", self.guest.run("cat /box/exports/*/log.txt"))
        self.guest.run("grep 'music = 3' /data/settings.ini && grep '<map' /box/levels/raid/mine.tmx")
        self.assertRegex(self.guest.run("cat /proc/cmdline"),
                         "WARPWAY_DISK=.*--kiosk --scroller ring.* consoleblank=77")

    def test_a_stick_with_a_drop_box_keeps_that_too(self):
        self.set_in_notepad(price=2)
        self.set_options("--kiosk --rotation 90")
        self.disk.write("levels/rally/Zoë.tmx", "a track")
        self.disk.write("exports/bench-001.txt", "a result")
        self.disk.change_data(f"write {SAMPLES}/first-stick-grub.cfg scores")
        new = self.upgrade(self.disk)
        for name in ("settings.txt", "warpway/grub.cfg", "levels/rally/Zoë.tmx", "exports/bench-001.txt"):
            self.assertEqual(new.read(name), self.disk.read(name))
        self.assertEqual(new.saved("scores"), (SAMPLES / "first-stick-grub.cfg").read_text())

    def test_any_other_disk_is_refused(self):
        self.disk.write_at(self.disk.partition(2)[1], bytes(MIB))
        with self.assertRaisesRegex(AssertionError, "has no warpway-data partition"):
            self.upgrade(self.disk)
        self.assertEqual(list(self.folder.glob("upgraded*")), [])
