"""Rotated consoles, a panel with only an fbdev driver, and uevents that change nothing."""
import base64
import gzip

from PIL import Image

from common import pictures
from common.program import wait_for
from console_case import PLAY_CALM
from guest import BOCHS, Parts, spare_modules
from screen_case import ScreenCase

CABLES = ["card0-Virtual-1", "card1-Virtual-2"]


class Screens(ScreenCase):
    parts = BOCHS + spare_modules("vfb") + Parts(
        ["-device", "virtio-gpu-pci,id=second,xres=640,yres=480"], ["virtio_pci", "virtio-gpu"],
        kernel_options=["video=Virtual-1:640x480,rotate=90", "video=Virtual-2:640x480,rotate=180"])
    degrees = 270  # video= counts anticlockwise.

    def test_each_screen_follows_its_own_video_option(self):
        self.assertRegex(self.examine()[1], "270 degrees clockwise, to follow rotate= in the kernel's video=")
        self.assertNotIn("rotated", self.examine("--rotation 90")[1])
        self.start_calm_level()
        self.quit()
        self.start(f"{PLAY_CALM} --card card1")
        wait_for("the ship upside down",
                 lambda: pictures.find(pictures.ship(), self.guest.screen("second").rotate(180)))
        self.quit()

    def test_it_follows_a_console_that_was_rotated_later(self):
        self.addCleanup(self.guest.run, "echo 3 >/sys/class/graphics/fbcon/rotate_all")
        self.guest.run("echo 1 >/sys/class/graphics/fbcon/rotate_all")
        self.degrees = 90
        self.assertIn("90 degrees clockwise, to follow the text console", self.examine()[1])
        for display in ("drm", "fbdev"):
            self.start_calm_level(f"--display {display}")
            self.quit()

    def test_a_uevent_that_changed_nothing_does_not_pause(self):
        # QEMU's EDID lists TV modes, which have aspect ratios. Reopening would pause, and ignore the keys.
        for display in ("drm", "fbdev"):
            self.start_calm_level(f"--display {display}")
            self.guest.run("sleep 1; echo change >/sys/class/drm/card0/uevent")  # Once it has ticked.
            self.assert_steers(self.guest.holding, "right", 1)
            self.assertIsNone(self.find(pictures.words("large", "PAUSED")))
            self.quit()

    def panel(self):
        packed = self.guest.run(f"head -c {640 * 480 * 4} /dev/fb2 | gzip -1 | base64")
        return Image.frombytes("RGB", (640, 480), gzip.decompress(base64.b64decode(packed)), "raw", "RGBX")

    def test_beside_idle_cards_it_plays_on_a_panel_until_a_screen_is_plugged_in(self):
        for cable in CABLES:
            self.addCleanup(self.set_cable, "detect", cable)
            self.set_cable("off", cable)
        self.assertIn("no screen is connected to /dev/fb", self.examine("--display fbdev")[1])
        self.guest.run("insmod /spare/*vfb.ko vfb_enable=1 mode_option=640x480-32 videomemorysize=2000000")
        screen, notes = self.examine()
        self.assertEqual(screen, "/dev/fb2 640x480 32-bit")
        self.assertIn("SPI panel", notes)
        self.assertEqual(self.examine("--display fbdev")[0], screen)

        self.start(f"{PLAY_CALM} --scaling whole")
        wait_for("the ship on the panel", lambda: pictures.find(pictures.ship(), self.panel()))
        self.set_cable("detect", CABLES[0])
        wait_for("the card to be opened", lambda: "/dev/dri/card0" in self.open_files())
        wait_for("a picture", lambda: not self.screen().getcolors(16))
        self.guest.press("ctrl", "c")
        self.finish()
