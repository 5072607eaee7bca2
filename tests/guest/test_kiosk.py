"""A kiosk on a real console: lockdown, credits, service and power-off."""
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

    def start_kiosk(self, options="--kiosk"):
        self.start_at_title(options, first_level="/calm.tmx")

    def test_no_key_gets_a_visitor_out_and_the_power_button_shuts_down(self):
        self.guest.run("echo 1 >/proc/sys/kernel/sysrq")
        self.start_kiosk()
        for chord in (["esc"], ["esc"], ["ctrl", "c"], ["ctrl", "alt", "f2"], ["alt", "f2"], ["power"],
                      ["ctrl", "alt", "delete"], ["alt", "print", "r"], ["alt", "print", "k"]):
            self.guest.press(*chord)
        self.guest.tap("ret")
        self.wait_to_see(pictures.ship())
        self.assertEqual((self.front_vt(), self.console_state()), (ROOT_VT, TAKEN))
        self.guest.qmp("system_powerdown")
        self.finish(POWER_OFF)

    def test_an_encoder_alone_sets_itself_up_pays_plays_and_services(self):
        self.save("settings.ini", "[kiosk]\nenabled = on\nprice = 2\n")
        self.guest.run("mv /dev/input /dev/aside")  # The keyboard still types at the shell.
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        self.start_kiosk(options="")
        pad = self.plug_in_while_running(pads.CABINET)
        self.hold_to_set_up(pad)
        self.wait_to_read("bold", "COINS 0/2")
        pad.tap("coin", times=3)
        self.wait_to_read("bold", "CREDITS 1   COINS 1/2")
        pad.tap("start")
        self.assert_steers(pad.holding, "left", -1)
        pad.tap("service")
        self.wait_to_read("large", "SERVICE")
        pad.tap("fire")
        self.wait_to_read("large", "SWITCH TEST")
        with pad.holding("spare", "up"):
            self.wait_to_read("small_lime", "BTN_BASE +ABS_Y")
        pad.tap("service")
        self.wait_to_read("large", "SERVICE")
        self.tap = lambda key: pad.tap({"z": "fire"}.get(key, key))
        self.choose("SHUT DOWN", heading="SHUT DOWN?")
        self.choose("YES")
        self.finish(POWER_OFF)
        for line in ("progress kiosk-coins 3", "progress kiosk-spent 2", "progress kiosk-raid 1"):
            self.assertIn(line, self.saved("scores"))

    def test_it_plays_and_counts_on_a_read_only_disk(self):
        self.guest.run(f"mount -t tmpfs none {STATE}")
        self.addCleanup(self.guest.run, f"umount -l {STATE}")
        self.save("settings.ini", "[kiosk]\nprice = 1\n")
        self.guest.run(f"mount -o remount,ro {STATE}")
        self.start_kiosk()
        self.guest.tap("5")
        self.wait_to_read("bold", "CREDITS 1")
        self.guest.tap("1")
        self.wait_to_see(pictures.ship())
        self.guest.tap("9")
        self.wait_to_read("large", "SERVICE")
        self.choose("COUNTS", heading="COUNTS")
        wait_for("a count", lambda: self.find(pictures.words("bold_gold", "1")))
        self.guest.run(f"kill {self.processes()[0]}")
        self.finish()
        self.assertEqual(self.read("err").count("Read-only file system"), 1)
