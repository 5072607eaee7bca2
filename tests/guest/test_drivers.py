"""Playing on each driver: by atomic commits, by the legacy calls, and through fbdev."""
import time

from common import pictures
from common.program import wait_for
from console_case import PLAY_CALM, ConsoleCase
from guest import BOCHS, CIRRUS, VESAFB, VIRTIO_GPU
from initramfs import PROMPT, SPARE_VT

LEGACY = "WARPWAY_DRM_LEGACY=1"
KERNEL_TICKS_PER_SECOND = 100


class DriverTests:
    mode = (1024, 768)

    def test_the_intended_path_runs_at_60_frames_a_second_at_most(self):
        self.enter("warpway bench --scene classic --frames 60 --json")
        result = self.result()
        self.assertEqual(result["machine"]["display"], self.display)
        self.assertLess(result["fps"], 62)  # The first frame may be up to a tick late.

    def test_keys_move_the_ship_and_score_a_hit(self):
        self.start_calm_level()
        self.assert_keys_steer()
        with self.guest.holding("left", "z"):
            wait_for("a wreck", lambda: any(map(self.find, pictures.fuel_wrecks())))
        self.assertGreater(self.quit()["score"], 0)

    def test_the_screen_is_the_memory_displays_picture(self):
        self.start("warpway play raid --level 1 --pilot auto --size {}x{} --json".format(*self.mode))
        self.wait_for_terrain()
        self.guest.press("p")
        screen = self.paused_screen()
        self.assertEqual(screen.size, self.mode)
        self.assert_same_as_in_memory(screen, self.quit())

    def test_typing_in_play_and_holding_escape_leave_nothing_for_the_shell(self):
        self.start_calm_level()
        self.guest.type("touch leak\n")
        with self.guest.holding("esc"):
            for _ in range(30):  # A PS/2 keyboard repeats a held key itself, but QEMU's does not.
                time.sleep(1 / 30)
                self.guest.set_keys(["esc"], True)
        self.assertEqual(self.result()["outcome"], "stopped")
        self.assertEqual(self.console_words(), ["ok", PROMPT])


class PacingTests:
    def uptime(self):
        return float(self.guest.run("cat /proc/uptime").split()[0])

    def cpu_share(self, process):
        """Over the next second."""
        stat = f"cut -d ' ' -f 14,15 /proc/{process}/stat"
        start, before = self.uptime(), self.guest.run(stat)
        after = self.guest.run(f"sleep 1; {stat}")
        used = sum(map(int, after.split())) - sum(map(int, before.split()))
        return used / KERNEL_TICKS_PER_SECOND / (self.uptime() - start)

    def test_without_vblanks_the_game_keeps_time_and_sleeps(self):
        self.type_command(PLAY_CALM)
        start = self.uptime()
        self.guest.press("ret")
        self.wait_until_playing()
        child = self.processes()[1]
        wait_for("a second of play that is mostly sleep", lambda: self.cpu_share(child) < 0.5)
        self.guest.run("sleep 3")  # So that a game that ran fast would make up for its loading time.
        self.guest.press("esc")
        self.read("status")
        seconds = self.uptime() - start
        self.assertLessEqual(self.result()["ticks"] / seconds, 60)


class SixteenBits:
    def as_shown(self, image):
        return pictures.in_16_bits(image)

    def screen(self):
        return self.as_shown(self.guest.screen())

    def test_switching_away_and_back(self):
        self.start_calm_level()
        self.guest.run(f"echo -en '\\033[H\\033[Jspare' >/dev/tty{SPARE_VT}")
        self.switch_to(SPARE_VT)
        wait_for("the other console's text", self.shows_only_text)
        self.switch_to(self.vt)
        self.wait_to_read("large", "PAUSED")
        self.guest.press("ctrl", "c")
        self.finish()


class BochsAtomic(DriverTests, PacingTests, ConsoleCase):
    parts, display = BOCHS, "drm bochs-drm atomic"


class BochsLegacy(DriverTests, ConsoleCase):
    parts, display, environment = BOCHS, "drm bochs-drm legacy", LEGACY


class VirtioAtomic(DriverTests, PacingTests, ConsoleCase):
    parts, display = VIRTIO_GPU, "drm virtio_gpu atomic"


class VirtioLegacy(DriverTests, ConsoleCase):
    parts, display, environment = VIRTIO_GPU, "drm virtio_gpu legacy", LEGACY


class Cirrus(SixteenBits, DriverTests, ConsoleCase):
    parts, display = CIRRUS, "drm cirrus atomic"

    def test_it_is_driven_at_16_bits(self):
        self.assertIn("RGB565", self.guest.run("warpway doctor"))


class Vesafb(SixteenBits, DriverTests, ConsoleCase):
    parts, display, mode = VESAFB, "fbdev VESA VGA", (640, 480)
