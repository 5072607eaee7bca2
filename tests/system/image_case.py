"""A machine that boots one of the images, and what a person at it can do."""
import re

import ram_disk
import write_log
from common import maps, pictures
from common.program import wait_for
from debian import run
from disk import PACKAGING, Disk, built
from machine import MachineCase, wait_long_for
from menu_case import MenuCase


class ImageCase(MachineCase):
    """A subclass names the board, its serial port and its file of options, and has switch_on."""
    cursor_y, point_at, enter_pin = MenuCase.cursor_y, MenuCase.point_at, MenuCase.enter_pin
    choose, end_game, take_ship = MenuCase.choose, MenuCase.end_game, MenuCase.take_ship

    def setUp(self):
        super().setUp()
        self.disk = Disk(built(self.board, ".img"), self.folder / "disk.img")
        self.extra = self.folder / "extra"
        self.guest = self.write_log = None

    def boot(self, command, **options):
        if self.guest:
            self.guest.close()  # It may still be ending, with the disk locked.
        super().boot(command, **options)

    def drive(self):
        if self.write_log:
            return write_log.drive(self.disk, self.write_log)
        return f"format=raw,file={self.disk.path}"

    def set_options(self, game="--kiosk", kernel=""):
        self.disk.edit(self.options_file, 'WARPWAY_OPTIONS="--kiosk"', f'WARPWAY_OPTIONS="{game}" {kernel}')

    def add_shell(self, *programs):
        """Adds a shell, which the images lack."""
        inittab = (PACKAGING / "root/etc/inittab").read_text()
        ram_disk.put(self.extra, "etc/inittab", f"{inittab}{self.serial_port}::respawn:/serial-shell\n")
        ram_disk.put(self.extra, "serial-shell", ram_disk.SERIAL_SHELL)
        for program in programs:
            run("strip", "-o", self.extra / program.name, program)
        self.disk.add_to_system(self.extra)

    def shorten_first_level(self):
        ram_disk.put(self.extra, "usr/share/warpway/raid/level1.tmx", maps.empty_level())
        self.disk.add_to_system(self.extra)

    def set_in_notepad(self, **values):
        """Notepad may add a byte order mark, and adds no last line end."""
        text = self.disk.read("settings.txt").decode("utf-8-sig")
        for key, value in values.items():
            text, count = re.subn(rf"(?m)^{key} =.*\r$", f"{key} = {value}\r", text)
            self.assertEqual(count, 1, key)
        self.disk.write("settings.txt", text.rstrip().encode("utf-8-sig"))

    def make_update(self, release):
        """The built update, with another name for its release. Returns it, and its folder."""
        slot, extra = self.folder / release, self.folder / f"{release}-extra"
        slot.mkdir()
        run("sh", "-c", f"tail -n +2 {built(self.board, '.update')} | tar -x", cwd=slot)
        ram_disk.put(extra, "etc/release", f"{release}\n")
        for system in slot.glob("system*"):
            system.write_bytes(system.read_bytes() + ram_disk.compress(extra))
        run(PACKAGING / "pack-update.sh", slot, self.board, self.folder / "made.update")
        return (self.folder / "made.update").read_bytes(), slot

    def tap(self, key):
        self.guest.tap(key)

    def tap_for(self, key, font, text):
        self.tap(key)
        self.wait_to_read(font, text)

    def wait_long_to_read(self, font, text):
        wait_long_for(f"the words '{text}'", lambda: self.find(pictures.words(font, text)))

    def wait_for_log(self, text):
        """Returns the whole log."""
        return wait_long_for(f"'{text}' in the log",
                             lambda: text in (log := self.disk.saved("kiosk-log")) and log)

    def sign_high_score(self):
        """As AAA. Returns the screen with the table."""
        self.wait_to_read("large", "HIGH SCORE!")
        underline = pictures.words("bold_gold", "===")
        for _ in "AA":
            place = wait_for("the underline", lambda: self.find(underline))
            self.tap("z")
            wait_for("it to move on", lambda: self.find(underline) not in (None, place))
        self.tap("z")
        heading = pictures.words("large", "HIGH SCORES")
        return wait_for("the table", lambda: pictures.find(heading, screen := self.screen()) and screen)

    def open_service_menu(self, pin):
        self.tap("9")
        self.enter_pin(pin)
        self.wait_to_read("large", "SERVICE")
