"""The boot image on other PCs, and when things go wrong."""
from common import maps
from debian import run
from machine import VGA
from stick import DATA_PARTITION_START, UEFI, StickCase

WATCHDOG_SECONDS = 30


class Image(StickCase):
    def assert_plays_on(self, *hardware):
        self.boot_stick(*hardware, has_shell=False)
        self.wait_for_title()
        self.assert_power_button_switches_off()

    def test_a_virtio_screen(self):
        self.assert_plays_on("-device", "virtio-vga,xres=640,yres=480")

    def test_a_card_with_no_driver_by_uefi(self):
        self.add_shell(game_options="--kiosk --scaling whole")  # It is 800x600.
        self.assert_plays_on(*UEFI, "-device", "ramfb")

    def test_a_card_with_no_driver_by_bios(self):
        self.add_shell(game_options="--kiosk --scaling whole")
        self.assert_plays_on("-device", "ati-vga")

    def test_without_kiosk_mode_the_menus_offer_a_level_from_the_data_partition(self):
        (self.folder / "mine.tmx").write_text(maps.calm_level())
        run("debugfs", "-w", "-R", f"write {self.folder}/mine.tmx levels/raid/mine.tmx",
            f"{self.stick}?offset={DATA_PARTITION_START}")
        self.add_shell(game_options="")
        self.boot_stick(*VGA)
        self.wait_for_title()
        self.guest.tap("z")
        self.wait_to_read("bold", "YOUR LEVELS")

    def test_only_a_hang_reboots_it(self):
        self.add_shell()
        self.boot_stick(*VGA)
        self.wait_for_title()
        game = self.game_process()
        self.guest.press("ctrl", "alt", "delete")
        self.guest.press("alt", "sysrq", "b")
        self.guest.run(f"sleep {WATCHDOG_SECONDS + 5}")
        self.assertEqual(self.game_process(), game)
        self.guest.start(f"kill -STOP {game}")
        self.assertEqual(self.guest.wait_for_end(), "guest-reset")
