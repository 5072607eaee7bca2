"""The PC's image, from a USB stick through each firmware."""
from cabinet import FirstDay, Mishaps
from common.program import wait_for
from disk import MIB, Disk, built
from machine import VGA
from recording import RECORDER, Recording
from stick import UEFI, StickCase

# Unlike the plain guest's, this card has a mixer, which starts muted as a real one does.
SOUND = [*RECORDER.qemu_arguments, "-device", "intel-hda", "-device", "hda-output,audiodev=recorder"]


class Image(FirstDay, Mishaps, StickCase):
    def test_it_carries_the_licence_of_amds_firmware(self):
        notice = self.disk.read("warpway/licences/firmware-amd-graphics.txt").decode()
        self.assertRegex(notice, r"radeon/.*\n(.+\n)*?Copyright: .*Advanced Micro Devices")

    def test_under_secure_boot_the_kernel_is_locked_down_and_every_part_works(self):
        self.add_shell()
        self.boot_stick(*self.secure_firmware(), *VGA, *SOUND)
        self.wait_for_title()
        self.guest.run("mount -t securityfs none /sys/kernel/security")
        self.assertIn("[integrity]", self.guest.run("cat /sys/kernel/security/lockdown"))
        self.guest.run("grep ' /data ext4 rw' /proc/mounts")
        descriptors = self.guest.run(f"ls -l /proc/{self.game_process()}/fd")
        self.assertIn("/dev/dri/card0", descriptors)
        self.assertIn("/dev/watchdog", descriptors)
        recording = Recording(self.guest)
        self.guest.tap("ret")
        recording.wait_for_sound()

        # No emulated PC has these, so they are only loaded.
        self.guest.run("modprobe radeon && modprobe pata_atiixp")
        self.assertEqual(self.guest.run("cat /sys/module/snd_intel_dspcfg/parameters/dsp_driver"), "1")
        self.guest.run("head -c -1 /lib/modules/*/pata_via.ko >/unsigned.ko")
        self.assertIn("Key was rejected", self.guest.attempt("insmod /unsigned.ko")[1])
        self.assert_power_button_switches_off()

    def test_untouched_it_boots_by_uefi_takes_its_own_signature_and_obeys_the_power_button(self):
        signature = self.disk.read_at(440, 4)
        self.boot_stick(*UEFI, *VGA, has_shell=False)
        self.wait_for_title()
        self.assert_power_button_switches_off()
        self.assertNotEqual(self.disk.read_at(440, 4), signature)

    def test_without_its_data_partition_it_is_out_of_order_and_says_why(self):
        self.disk.write_at(self.disk.partition(2)[1], bytes(MIB))
        self.boot_stick(*VGA, has_shell=False)
        self.wait_long_to_read("large", "OUT OF ORDER")
        self.wait_long_to_read("small", "/MISSING-DATA-PARTITION")
        self.assert_power_button_switches_off()

    def test_an_update_goes_on_after_a_power_cut_that_left_its_folder_half_made(self):
        self.disk.write("next.update", self.make_update("next")[0])
        self.disk.half_make_folder("warpway/b")
        self.switch_on()
        self.assertEqual(self.guest.wait_for_end(), "guest-reset")
        self.assertEqual(self.disk.slot(), "warpway/b")
        self.disk.check_box()

    def test_by_bios_beside_a_cabinets_own_disk_it_has_its_data_sound_and_usb_keys(self):
        cabinet = Disk(built("pc", ".img"), self.folder / "cabinet.img")
        cabinet.write_at(440, b"used")
        self.add_shell()
        self.set_options("--kiosk --scroller ring")
        self.boot_stick(*VGA, *SOUND, "-drive", f"if=virtio,format=raw,file={cabinet.path}")
        self.wait_for_title()
        game = self.game_process()
        self.assertEqual(self.guest.run(f"xargs -0 </proc/{game}/cmdline"),
                         "/usr/bin/warpway --state /data --drop-box /box "
                         "--boot-options --kiosk --scroller ring")
        self.assertEqual(self.guest.run("test -e /dev/vda2 && grep -o '^/dev/[^,]*' /proc/mounts"),
                         "/dev/sda1 /box vfat ro\n/dev/sda2 /data ext4 rw")

        self.guest.qmp("device_add", driver="usb-kbd")
        node = wait_for("the keyboard's driver", lambda: self.guest.attempt(
            "grep -A5 'QEMU USB Keyboard' /proc/bus/input/devices | grep -o 'event[0-9]*'")[1].strip())
        wait_for("the game to open it", lambda: self.guest.succeeds(f"ls -l /proc/{game}/fd | grep {node}"))

        recording = Recording(self.guest)
        self.guest.tap("ret")
        recording.wait_for_sound()
        self.assert_power_button_switches_off()
