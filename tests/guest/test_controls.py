"""Keyboard hotplug, and the keys that control the program."""
import io
import random

from PIL import Image

from common import maps, pictures
from common.program import wait_for
from console_case import PLAY_CALM, ConsoleCase
from guest import BOCHS, USB, Parts

LANDMARK = Image.frombytes("RGB", (32, 32), random.Random(1).randbytes(32 * 32 * 3))


def png_of(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


class Controls(ConsoleCase):
    parts = BOCHS + USB + Parts(files={"/deadly.tmx": maps.deadly_level(),
                                       "/wide.tmx": maps.wide_map("landmark.png", column=14, row=8),
                                       "/landmark.png": png_of(LANDMARK)})

    def input_nodes(self):
        return set(self.guest.run("ls /dev/input 2>/dev/null || :").split())

    def plug_in_keyboard(self):
        """Returns the path of its node."""
        before = self.input_nodes()
        self.guest.qmp("device_add", driver="usb-kbd", id="second")
        return "/dev/input/" + wait_for("the keyboard's node", lambda: self.input_nodes() - before).pop()

    def unplug_keyboard(self, node):
        self.guest.qmp("device_del", id="second")
        wait_for("the keyboard's node to go", lambda: not self.guest.succeeds(f"test -e {node}"))

    def assert_only_usb_keys_steer(self):
        count_ps2_interrupts = "grep i8042 /proc/interrupts"
        before = self.guest.run(count_ps2_interrupts)
        self.assert_keys_steer()
        self.assertEqual(self.guest.run(count_ps2_interrupts), before)

    def test_a_second_keyboard(self):
        self.type_command(PLAY_CALM)
        node = self.plug_in_keyboard()
        self.guest.press("ret")
        self.wait_until_playing()
        self.assert_only_usb_keys_steer()
        self.unplug_keyboard(node)
        self.assertEqual(self.quit()["outcome"], "stopped")

    def plug_in_during_play(self):
        node = self.plug_in_keyboard()
        self.wait_until_opened(node)
        return node

    def test_a_keyboard_plugged_in_after_the_last_device_has_gone(self):
        self.start_calm_level()
        self.guest.run("mv /dev/input /dev/aside")  # The kernel removes the folder with its last node.
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        node = self.plug_in_during_play()
        self.assert_only_usb_keys_steer()
        self.unplug_keyboard(node)
        self.quit()

    def test_a_keyboard_plugged_in_during_play_and_pulled_out_with_a_key_down(self):
        self.start_calm_level()
        node = self.plug_in_during_play()
        self.assert_only_usb_keys_steer()
        self.guest.set_keys(["right"], True)
        wait_for("the ship to bank", lambda: not self.find(pictures.ship()))
        self.unplug_keyboard(node)
        self.assert_steers(self.guest.holding, "left", -1)
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_enter_flies_again_after_a_loss(self):
        self.start("warpway play raid --level /deadly.tmx --seed 1 --json")
        self.decline_to_continue()
        self.wait_to_read("large", "HIGH SCORES")
        self.guest.press("ret")
        self.wait_to_see(pictures.ship())
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_f1_shows_the_xray_where_f3_and_f4_change_the_engine(self):
        self.start_calm_level()
        for key, font, text in [("f1", "small_lime", "MIRROR"), ("f3", "small", "OFF:"),
                                ("f4", "small_lime", "OVERSCAN"), ("f3", "small_lime", "ON:")]:
            self.assertIsNone(self.find(pictures.words(font, text)), text)
            self.guest.press(key)
            self.wait_to_read(font, text)
        self.guest.press("f1")
        wait_for("the X-ray to close", lambda: not self.find(pictures.words("bold_gold", "F1 CLOSE")))
        self.quit()

    def assert_scrolls(self, key, axis, direction):
        before = self.wait_to_see(LANDMARK)
        self.guest.press(key)
        wait_for(f"'{key}' to scroll the map",
                 lambda: ((self.find(LANDMARK) or before)[axis] - before[axis]) * direction > 0)

    def test_the_arrows_scroll_a_viewed_map(self):
        self.start("warpway view /wide.tmx")
        self.assert_scrolls("right", axis=0, direction=-1)
        self.assert_scrolls("down", axis=1, direction=-1)
        self.assert_scrolls("left", axis=0, direction=1)
        self.assert_scrolls("up", axis=1, direction=1)
        self.guest.press("esc")
        self.finish()
