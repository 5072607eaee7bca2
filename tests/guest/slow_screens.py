"""Screens that need a module built from source: simpledrm's damage clips, and a laptop's panel."""
import sys
import tempfile
from pathlib import Path

import vkms
from common.program import wait_for
from console_case import PLAY_CALM, ConsoleCase
from guest import BOCHS, Parts, counted_clock, spare_modules
from initramfs import SPARE_VT
from screen_case import ScreenCase

SYS_PPOLL = "271"  # On x86-64.


def simpledrm():
    """At 1280x720 in 32 bits, which is VESA mode 0x18f in QEMU. Two built-in drivers would take it first."""
    return Parts(["-device", "VGA"], vkms.NEEDS,
                 kernel_options=["vga=0x38f", "initcall_blacklist=simplefb_driver_init,vesafb_driver_init"],
                 files={f"/modules/9-{name}.ko": vkms.module(name)
                        for name in ("simpledrm", "firmware-screen")})


class Simpledrm(ScreenCase):
    parts = simpledrm()

    def test_the_doctor_knows_that_it_takes_clips(self):
        self.assertIn("damage clips", self.examine()[1])

    def test_nothing_stale_is_left_on_the_screen(self):
        self.start("warpway play raid --level 1 --pilot auto --scaling whole --json")
        self.wait_for_terrain()
        self.guest.run("sleep 8")  # For the score and the radar to change.
        self.guest.press("p")
        screen = self.paused_screen()
        self.assert_same_as_in_memory(screen, self.quit())


class SimpledrmCost(ConsoleCase):
    parts = simpledrm() + counted_clock(0)

    def busy_ms_a_frame(self, environment):
        """The kernel copies in a thread of its own, so this counts every thread of the guest."""
        def busy_ms(frames):
            times = self.guest.run(f"cat /proc/schedstat >/before; {environment} warpway play raid --level 1 "
                                   f"--pilot auto --frames {frames} >/dev/null 2>&1; "
                                   "awk '/^cpu0/ { print $8 }' /before /proc/schedstat").split()
            return (int(times[1]) - int(times[0])) / 1e6

        busy_ms(60)  # The first run after booting costs more.
        return (busy_ms(660) - busy_ms(60)) / 600

    def test_clips_save_the_kernel_work(self):
        clipped, whole = self.busy_ms_a_frame(""), self.busy_ms_a_frame("WARPWAY_DRM_NO_DAMAGE=1")
        print(f"\n{clipped:.2f} ms a frame with clips, {whole:.2f} without", file=sys.stderr)
        self.assertLess(clipped, whole * 0.9)


def shut_lid_table():
    """An ACPI table's body: Device (LID0) { Name (_HID, EisaId ("PNP0C0D")) Name (_LID, Zero) }."""
    device = b"LID0" + b"\x08_HID\x0c\x41\xd0\x0c\x0d" + b"\x08_LID\x00"
    return b"\x5b\x82" + bytes([len(device) + 1]) + device


class Laptop(ScreenCase):
    """Card 0 is a panel that is mounted upside down, and card 1 a monitor."""
    parts = Parts(modules=["vkms-laptop"], programs=[Path(__file__).with_name("crtc_colour.c")],
                  kernel_options=["video=eDP-1:640x480,rotate=180"]) + Parts(BOCHS.qemu_arguments)
    tint = ["DEGAMMA_LUT=65535,51000,25500", "GAMMA_LUT=65535,51000,25500"]

    @classmethod
    def setUpClass(cls):
        table = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "lid.aml")
        table.write_bytes(shut_lid_table())
        cls.parts += Parts(["-acpitable", f"sig=SSDT,data={table}"]) + spare_modules("button", "bochs")
        super().setUpClass()
        cls.guest.run("for module in /spare/*; do insmod $module 2>/dev/null; done; rmmod button")

    def properties(self):
        return sorted(self.guest.run("crtc_colour").split())

    def stop(self):
        """The properties change part way through a modeset, and the game ignores keys until that is over."""
        system_call = f"cut -d ' ' -f 1 /proc/{self.processes()[1]}/syscall"
        wait_for("the game to wait for input", lambda: self.guest.run(system_call) == SYS_PPOLL)
        self.guest.press("ctrl", "c")
        self.assertEqual(self.read("status"), "0")
        self.guest.press("ret")
        wait_for("the game to end", lambda: not self.guest.succeeds("pidof warpway head"))

    def test_a_tint_and_the_planes_rotation_are_off_in_play_and_put_back(self):
        self.guest.run("crtc_colour tint")
        as_found = [*self.tint, "rotation=180"]
        self.assertEqual(self.properties(), as_found)
        self.assertEqual(self.guest.run("cat /sys/class/graphics/fbcon/rotate"), "0")
        self.assertRegex(self.examine()[1], r"rotated 180 degrees.*\(GAMMA_LUT, DEGAMMA_LUT\)")
        for self.environment in ("", "WARPWAY_DRM_LEGACY=1"):
            self.start(PLAY_CALM)
            wait_for("neutral properties", lambda: self.properties() == [])
            self.guest.run(f"chvt {SPARE_VT}")
            self.assertEqual(self.properties(), as_found)
            self.guest.run(f"chvt {self.vt}")
            wait_for("neutral properties again", lambda: self.properties() == [])
            self.stop()
            self.assertEqual(self.properties(), as_found)

    def test_a_shut_lid_loses_to_a_monitor_even_one_plugged_in_later(self):
        self.assertIn("eDP-1", self.examine()[0])
        self.guest.run("insmod /spare/*-button.ko")
        self.addCleanup(self.guest.run, "rmmod button")
        screen, notes = self.examine()
        self.assertIn("card1 Virtual-1", screen)
        self.assertIn("the lid is shut", notes)
        self.assertIn("eDP-1", self.examine("--connector eDP-1")[0])

        self.set_cable("off", "card1-Virtual-1")
        self.start(PLAY_CALM)
        self.assertIn("/dev/dri/card0", self.open_files())
        self.set_cable("detect", "card1-Virtual-1")
        wait_for("a picture on the monitor", lambda: not self.screen().getcolors(16))
        self.stop()


class FbconOption(ScreenCase):
    parts, degrees = BOCHS + Parts(kernel_options=["fbcon=rotate:1"]), 90

    def test_the_game_is_the_same_way_up_as_the_console(self):
        self.start_calm_level()
        self.quit()
