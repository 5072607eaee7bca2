"""The PC's image on other PCs, and when things go wrong."""
import io

from PIL import Image as Picture

import ram_disk
from cabinet import Survey
from common import maps
from debian import run
from disk import Disk
from initramfs import READY
from machine import VGA, wait_long_for
from stick import UEFI, StickCase

WATCHDOG_SECONDS = 30


class Image(Survey, StickCase):
    def assert_plays_on(self, *hardware):
        self.boot_stick(*hardware, has_shell=False)
        self.wait_for_title()
        self.assert_power_button_switches_off()

    def test_a_virtio_screen(self):
        self.assert_plays_on("-device", "virtio-vga,xres=640,yres=480")

    def test_a_card_with_no_driver_by_uefi(self):
        self.set_options("--kiosk --scaling whole")  # It is 800x600.
        self.assert_plays_on(*UEFI, "-device", "ramfb")

    def test_a_card_with_no_driver_by_bios(self):
        self.set_options("--kiosk --scaling whole")
        self.assert_plays_on("-device", "ati-vga")

    def test_nomodeset_keeps_a_radeon_on_the_boot_framebuffer(self):
        """The driver crashes on this card, of which QEMU emulates only a part."""
        self.set_options("--kiosk --scaling whole", "nomodeset")
        self.assert_plays_on("-device", "ati-vga,model=rv100")

    def test_radeon_has_every_file_that_it_may_ask_for(self):
        """QEMU has no card that the driver can run."""
        system = ram_disk.unpack(self.disk.read("warpway/a/system"), self.folder / "system")
        wanted = run("modinfo", "-F", "firmware", next(system.glob("lib/modules/*/radeon.ko"))).split()
        self.assertIn("radeon/kabini_me.bin", wanted)
        self.assertEqual([name for name in wanted if not (system / "lib/firmware" / name).is_file()], [])

    def assert_plays_from_ide(self, driver, kernel_options=""):
        self.add_shell()
        self.set_options(kernel=kernel_options)
        self.boot(["qemu-system-x86_64", "-drive", f"if=ide,{self.drive()}", *VGA])
        self.wait_for_title()
        self.guest.run("grep '^/dev/sda2 /data ext4 rw' /proc/mounts")
        self.assertEqual(self.guest.run("cat /sys/class/scsi_host/host0/proc_name"), driver)

    def test_an_ide_disk(self):
        self.assert_plays_from_ide("ata_piix")

    def test_an_ide_disk_whose_controller_has_no_driver_of_its_own(self):
        self.assert_plays_from_ide("ata_generic", "module_blacklist=ata_piix ata_generic.all_generic_ide=1")

    def assert_secure_boot_refuses_a_changed(self, name, complaint):
        self.add_shell()
        contents = bytearray(self.disk.read(name))
        contents[len(contents) // 2] ^= 1
        self.disk.write(name, contents)
        self.boot_stick(*self.secure_firmware(), *VGA, has_shell=False)
        while complaint not in (line := self.guest.next_line()):
            self.assertNotIn(READY, line, "it booted")

    def test_secure_boot_refuses_a_changed_shim(self):
        self.assert_secure_boot_refuses_a_changed("EFI/BOOT/BOOTX64.EFI", "Access Denied")

    def test_secure_boot_refuses_a_changed_kernel(self):
        self.assert_secure_boot_refuses_a_changed("warpway/a/kernel", "bad shim signature")

    def test_without_kiosk_mode_the_menus_offer_a_level_from_the_drop_box(self):
        self.disk.write("levels/raid/mine.tmx", maps.calm_level())
        self.set_options("")
        self.switch_on()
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

    def assert_grub_shows_only_the_logo(self, *hardware):
        picture = Picture.open(io.BytesIO(self.disk.read("warpway/a/splash.png")))

        def fills_the_same_area():
            area = self.guest.screen().resize(picture.size, Picture.NEAREST).getbbox()
            return area and all(abs(got - wanted) < 4 for got, wanted in zip(area, picture.getbbox()))

        self.disk.write("warpway/grub.cfg", "while set a=1; do set a=1; done\n")
        self.switch_on(*hardware)
        wait_long_for("the logo alone", fills_the_same_area)

    def test_grub_shows_the_logo_by_bios(self):
        self.assert_grub_shows_only_the_logo()

    def test_grub_shows_the_logo_under_secure_boot(self):
        self.assert_grub_shows_only_the_logo(*self.secure_firmware())

    def test_a_write_protected_stick_plays_and_refuses_an_update(self):
        self.set_in_notepad(price=2, pin=1234)
        self.disk.write("next.update", self.make_update("next")[0])
        self.add_shell()
        self.boot(["qemu-system-x86_64", "-drive", f"if=virtio,readonly=on,{self.drive()}", *VGA])
        self.wait_long_to_read("bold", "COINS 0/2")
        self.guest.run("grep ' /data ext4 ro' /proc/mounts")
        self.assertIn("write-protected", self.guest.run(f"xargs -0 </proc/{self.game_process()}/cmdline"))

    def test_a_broken_grub_cfg_reboots_and_gives_no_prompt(self):
        self.set_options('"')
        self.switch_on()
        self.assertEqual(self.guest.wait_for_end(), "guest-reset")

    def test_of_two_updates_the_newer_stays_and_one_with_no_room_is_refused(self):
        for name, time in (("b-older", 1), ("a-newer", 2)):
            header, contents = self.make_update(name)[0].split(b"\n", 1)
            words = header.split()
            self.disk.write(f"{name}.update", b"%s %s %s %d %s\n" % (*words[:3], time, words[4]) + contents)
        roomy = Disk(self.disk.path, self.folder / "roomy.img")

        self.disk.write("ballast", bytes(self.disk.partition(1)[2] - len(contents) * 7 // 2))
        self.switch_on()
        self.wait_for_log("a-newer.update is refused: the drop box is full")
        self.guest.cut_power()
        self.assertEqual(self.disk.slot(), "warpway/a")
        self.disk.check_box()

        self.disk = roomy
        self.switch_on()
        self.assertEqual(self.guest.wait_for_end(), "guest-reset")
        self.switch_on()
        log = self.wait_for_log("Updated to a-newer")
        self.assertIn("b-older.update is refused: a-newer.update is newer", log)

    def test_the_data_partition_is_repaired_but_lost_settings_close_the_cabinet(self):
        self.set_in_notepad(price=2)
        self.switch_on()
        self.wait_for_title()
        self.assert_power_button_switches_off()

        self.disk.change_data("sif settings.ini links_count 5")
        self.switch_on()
        self.wait_for_log("The data partition was damaged, and has been repaired")
        self.assert_power_button_switches_off()

        self.set_in_notepad(price="")
        self.disk.change_data("clri <2>")  # The top folder.
        self.switch_on()
        self.wait_long_to_read("large", "OUT OF ORDER")
