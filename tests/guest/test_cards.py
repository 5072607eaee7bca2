"""DRM devices that are missing, late, replaced or one of several, and connector hotplug."""
import json

from PIL import Image

from common import pictures
from common.program import wait_for
from console_case import AS_FOUND, PLAY_CALM, TAKEN, ConsoleCase
from guest import BOCHS, VESAFB, Parts, spare_modules
from initramfs import SPARE_VT

LOAD_SPARES = "for module in /spare/*; do insmod $module 2>/dev/null; done; :"
BOCHS_DRIVER, VGA_SLOT = "/sys/bus/pci/drivers/bochs-drm", "0000:00:02.0"


class WithoutACard(ConsoleCase):
    parts = Parts(BOCHS.qemu_arguments) + spare_modules("bochs")

    def test_playing_gives_the_cause(self):
        status, output = self.guest.attempt(PLAY_CALM)
        self.assertEqual(status, 1)
        self.assertIn("no display card in /dev/dri", output)
        self.assertEqual(self.console_state(), AS_FOUND)

    def test_the_benchmark_says_why_it_measures_into_memory(self):
        output = self.guest.run("warpway bench --scene classic --frames 5 --size 480x360")
        self.assertRegex(output, "measuring into memory: .*no display card")

    def test_a_budget_is_not_met_in_memory_unless_that_was_asked_for(self):
        command = "warpway bench --scene classic --frames 5 --size 480x360 --budget 60000000"
        status, output = self.guest.attempt(command)
        self.assertEqual((status, "no screen was measured" in output), (1, True))
        self.guest.run(f"{command} --display memory")

    def test_the_doctor_gives_the_fix(self):
        found = json.loads(self.guest.run("warpway doctor --json"))
        self.assertEqual((found["can_play"], found["display"], found["cards"]), (False, None, []))
        self.assertIn("nomodeset", found["problems"][0]["fix"])

    def test_waiting_leaves_the_console_alone_and_can_be_called_off(self):
        self.enter(f"{PLAY_CALM} --wait")
        self.wait_for_message("waiting for a screen")
        self.assertEqual(self.console_state(), AS_FOUND)
        self.guest.press("ctrl", "c")
        self.assertEqual(self.read("status"), "0", self.read("err"))
        self.assertEqual(self.console_state(), AS_FOUND)
        self.guest.press("ret")

    def test_with_wait_it_plays_on_a_card_that_comes_late_and_again_after_it_has_gone(self):
        # Named to run last, since the device cannot be removed.
        self.enter(f"{PLAY_CALM} --wait")
        self.wait_for_message("waiting for a screen")
        self.guest.run(LOAD_SPARES)
        self.wait_to_see(pictures.ship())
        self.assertEqual(self.console_state(), TAKEN)
        self.guest.run(f"echo {VGA_SLOT} >{BOCHS_DRIVER}/unbind")
        wait_for("the game to let go", lambda: not any("/dev/dri" in name for name in self.open_files()))
        self.guest.run(f"echo {VGA_SLOT} >{BOCHS_DRIVER}/bind")
        self.wait_to_read("large", "PAUSED")
        self.guest.press("p")
        self.assert_keys_steer()
        self.quit()


class Takeover(ConsoleCase):
    parts = VESAFB + spare_modules("bochs")

    def test_it_moves_from_the_firmwares_framebuffer_to_the_real_driver(self):
        self.start(PLAY_CALM)
        wait_for("the game to open fb0", lambda: "/dev/fb0" in self.open_files())
        ship = pictures.in_16_bits(pictures.ship())
        wait_for("the ship", lambda: pictures.find(ship, pictures.in_16_bits(self.screen())))
        self.guest.run(LOAD_SPARES)
        self.wait_to_read("large", "PAUSED")
        self.assertIn("/dev/dri/card0", self.open_files())
        self.guest.press("p")
        self.assert_keys_steer()
        self.quit()


class SeveralCards(ConsoleCase):
    """The first card only renders. The third has a panel on its side, and a 240p mode."""
    parts = Parts(modules=["vgem"]) + BOCHS + Parts(
        ["-device", "virtio-gpu-pci,id=panel,xres=640,yres=480"], ["virtio_pci", "virtio-gpu"],
        kernel_options=["video=Virtual-2:720x240MR@60,panel_orientation=right_side_up"])
    cable = "card1-Virtual-1"

    def panel(self):
        return self.guest.screen("panel")

    def test_the_doctor_lists_them_and_its_choice(self):
        found = json.loads(self.guest.run("warpway doctor --json"))
        self.assertEqual([(card["driver"], card["kind"]) for card in found["cards"][:3]],
                         [("vgem", "render-only"), ("bochs-drm", "display"), ("virtio_gpu", "display")])
        self.assertEqual(found["cards"][2]["connectors"][0]["rotation"], 90)
        self.assertRegex(found["screen"], "^/dev/dri/card1 Virtual-1 640x480@60 XRGB8888")

    def test_a_named_card_shows_the_picture_turned_by_its_hint(self):
        self.start(f"{PLAY_CALM} --card virtio_gpu --mode 640x480 --scaling whole")
        wait_for("the ship on its side",
                 lambda: pictures.find(pictures.ship(), self.panel().transpose(Image.ROTATE_90)))
        self.quit()

    def test_a_named_connector_keeps_its_240p_mode_and_is_filled(self):
        self.start(f"{PLAY_CALM} --connector Virtual-2 --rotation 0")
        wait_for("a picture from edge to edge", lambda: not self.panel().getcolors(16)
                 and self.panel().getbbox() == (0, 0, 720, 240))
        self.quit()

    def test_without_its_screen_at_the_start_it_waits(self):
        self.set_cable("off", self.cable)
        self.enter(f"{PLAY_CALM} --card card1")
        self.wait_for_message("no screen is connected to /dev/dri/card1")
        self.set_cable("detect", self.cable)
        self.wait_to_see(pictures.ship())
        self.assertGreater(self.quit()["ticks"], 0)

    def test_unplugging_pauses_and_still_lets_the_player_switch(self):
        self.start(f"{PLAY_CALM} --card card1")
        self.wait_to_see(pictures.ship())
        self.set_cable("off", self.cable)
        self.wait_for_message("waiting for a screen")
        self.switch_to(SPARE_VT)
        self.switch_to(self.vt)
        self.guest.press("esc")
        self.set_cable("detect", self.cable)
        self.wait_to_read("large", "PAUSED")
        self.guest.press("p")
        self.assert_keys_steer()
        self.quit()

    def test_unplugging_moves_the_game_to_the_other_screen(self):
        self.start(f"{PLAY_CALM} --mode 640x480 --rotation 0")
        self.wait_to_see(pictures.ship())
        self.set_cable("off", self.cable)
        wait_for("the pause menu", lambda: pictures.find(pictures.words("large", "PAUSED"), self.panel()))
        self.set_cable("detect", self.cable)
        self.guest.press("ctrl", "c")
        self.finish()
