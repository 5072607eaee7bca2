"""A kiosk on a real console: lockdown, credits, service and power-off."""
import re

import pads
from common import pictures
from common.program import wait_for
from console_case import TAKEN
from guest import Parts
from initramfs import ROOT_VT
from menu_case import STATE
from pad_case import PadCase

POWER_OFF = 10


class Kiosk(PadCase):
    parts = PadCase.parts + Parts(modules=["button"])

    def start_new_kiosk(self):
        """Returns the PIN that it makes, which is still on the screen."""
        self.guest.run("[ -d /data ] || cp -r /usr/share/warpway /data; cp /calm.tmx /data/raid/level1.tmx")
        self.start(f"warpway --state {STATE} --data /data --kiosk")
        self.wait_to_read("large", "SERVICE PIN")
        pin = re.search(r"(?m)^pin = (\d{4})$", self.saved("settings.ini"))[1]
        self.wait_to_read("large", " ".join(pin))
        return pin

    def test_no_key_gets_a_visitor_out_and_the_power_button_shuts_down(self):
        self.guest.run("echo 1 >/proc/sys/kernel/sysrq")
        pin = self.start_new_kiosk()
        self.guest.tap("z")
        self.wait_for_title()
        for chord in (["esc"], ["esc"], ["ctrl", "c"], ["ctrl", "alt", "f2"], ["alt", "f2"], ["power"],
                      ["ctrl", "alt", "delete"], ["alt", "print", "r"], ["alt", "print", "k"]):
            self.guest.press(*chord)
        self.guest.tap("ret")
        self.take_ship()
        self.wait_to_see(pictures.ship())
        self.assertEqual((self.front_vt(), self.console_state()), (ROOT_VT, TAKEN))
        self.guest.qmp("system_powerdown")
        self.finish(POWER_OFF)
        self.assertIn(f"PIN is {pin}", self.read("err"))

    def test_an_encoder_alone_sets_itself_up_pays_plays_and_services(self):
        self.guest.run("mv /dev/input /dev/aside")  # The keyboard still types at the shell.
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        pin = self.start_new_kiosk()
        pad = self.plug_in_while_running(pads.CABINET)
        self.tap = lambda key: pad.tap({"z": "fire", "x": "bomb"}.get(key, key))
        pad.tap("fire")
        self.hold_to_set_up(pad)
        self.wait_to_read("bold", "FREE PLAY")
        pad.tap("service")
        self.enter_pin(pin)
        self.wait_to_read("large", "SERVICE")
        pad.tap("fire")
        self.wait_to_read("large", "SWITCH TEST")
        with pad.holding("spare", "up"):
            self.wait_to_read("small_lime", "BTN_BASE +ABS_Y")
        pad.tap("service")
        self.wait_to_read("large", "SERVICE")
        self.choose("CABINET", heading="CABINET")
        for price in (1, 2):
            pad.tap("right")
            self.wait_to_read("small_gold", f"< {price} >")
        self.choose("BACK", heading="SERVICE")
        pad.tap("service")
        self.wait_to_read("bold", "COINS 0/2")
        pad.tap("coin", times=3)
        self.wait_to_read("bold", "CREDITS 1   COINS 1/2")
        pad.tap("start")
        self.take_ship()
        self.assert_steers(pad.holding, "left", -1)
        pad.tap("service")
        pad.tap("coin")
        wait_for("the coin to be saved", lambda: "kiosk-coins 4" in self.saved("scores"))
        pad.tap("start")
        self.end_game()
        self.wait_to_read("large", "HIGH SCORES")
        pad.tap("fire")
        self.wait_for_title()
        pad.tap("service")
        self.enter_pin(pin)
        self.choose("SHUT DOWN", heading="SHUT DOWN?")
        self.choose("YES")
        self.finish(POWER_OFF)
        for line in ("progress kiosk-coins 4", "progress kiosk-spent 2", "progress kiosk-raid 1"):
            self.assertIn(line, self.saved("scores"))

    def test_it_counts_on_a_read_only_disk_and_says_so(self):
        self.guest.run(f"mount -t tmpfs none {STATE}")
        self.addCleanup(self.guest.run, f"umount -l {STATE}")
        self.save("settings.ini", "[kiosk]\nprice = 1\npin = off\n")
        self.guest.run(f"mount -o remount,ro {STATE}")
        self.start_at_title("--kiosk")
        self.guest.tap("5")
        self.wait_to_read("bold", "CREDITS 1")
        self.wait_to_read("bold_red", "NEW SCORES WILL BE LOST")
        self.guest.tap("9")
        self.wait_to_read("large", "SERVICE")
        self.choose("COUNTS", heading="COUNTS")
        wait_for("a count", lambda: self.find(pictures.words("bold_gold", "1")))
        self.guest.run(f"kill {self.processes()[0]}")
        self.finish()
        self.assertEqual(self.read("err").count("Read-only file system"), 1)
