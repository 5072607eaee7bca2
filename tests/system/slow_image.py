"""The boot image on other PCs, and when things go wrong."""
from common import maps
from debian import run
from initramfs import READY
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

    def test_nomodeset_keeps_a_radeon_on_the_boot_framebuffer(self):
        """The driver crashes on this card, of which QEMU emulates only a part."""
        self.add_shell(game_options="--kiosk --scaling whole", kernel_options="nomodeset")
        self.assert_plays_on("-device", "ati-vga,model=rv100")

    def test_radeon_has_every_file_that_it_may_ask_for(self):
        """QEMU has no card that the driver can run."""
        system = self.folder / "system"
        system.mkdir()
        (system / "packed").write_bytes(self.read_file("warpway/system"))
        run("sh", "-c", "zstd -dc packed | cpio --quiet -i", cwd=system)
        wanted = run("modinfo", "-F", "firmware", next(system.glob("lib/modules/*/radeon.ko"))).split()
        self.assertIn("radeon/kabini_me.bin", wanted)
        self.assertEqual([name for name in wanted if not (system / "lib/firmware" / name).is_file()], [])

    def assert_plays_from_ide(self, driver, kernel_options=""):
        self.add_shell(kernel_options=kernel_options)
        self.boot(["qemu-system-x86_64", "-drive", f"if=ide,format=raw,file={self.stick}", *VGA])
        self.wait_for_title()
        self.guest.run("grep '^/dev/sda2 /data ext4 rw' /proc/mounts")
        self.assertEqual(self.guest.run("cat /sys/class/scsi_host/host0/proc_name"), driver)

    def test_an_ide_disk(self):
        self.assert_plays_from_ide("ata_piix")

    def test_an_ide_disk_whose_controller_has_no_driver_of_its_own(self):
        self.assert_plays_from_ide("ata_generic", "module_blacklist=ata_piix ata_generic.all_generic_ide=1")

    def assert_secure_boot_refuses_a_changed(self, name, complaint):
        self.add_shell()
        contents = bytearray(self.read_file(name))
        contents[len(contents) // 2] ^= 1
        self.write_file(name, contents)
        self.boot_stick(*self.secure_firmware(), *VGA, has_shell=False)
        while complaint not in (line := self.guest.next_line()):
            self.assertNotIn(READY, line, "it booted")

    def test_secure_boot_refuses_a_changed_shim(self):
        self.assert_secure_boot_refuses_a_changed("EFI/BOOT/BOOTX64.EFI", "Access Denied")

    def test_secure_boot_refuses_a_changed_kernel(self):
        self.assert_secure_boot_refuses_a_changed("warpway/kernel", "bad shim signature")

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
