"""The boot image, from a USB stick through each firmware."""
from common import pictures
from common.program import wait_for
from machine import VGA, wait_long_for
from recording import RECORDER, Recording
from stick import DATA_PARTITION_START, IMAGE, UEFI, StickCase

# Unlike the plain guest's, this card has a mixer, which starts muted as a real one does.
SOUND = [*RECORDER.qemu_arguments, "-device", "intel-hda", "-device", "hda-output,audiodev=recorder"]


class Image(StickCase):
    def test_it_fits_128_megabytes(self):
        self.assertLessEqual(IMAGE.stat().st_size, 128_000_000)

    def test_it_carries_the_licence_of_amds_firmware(self):
        notice = self.read_file("warpway/licences/firmware-amd-graphics.txt").decode()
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

    def test_untouched_it_boots_by_uefi_into_the_game_and_obeys_the_power_button(self):
        self.boot_stick(*UEFI, *VGA, has_shell=False)
        self.wait_for_title()
        self.assert_power_button_switches_off()

    def test_without_its_data_partition_it_is_out_of_order_and_says_why(self):
        with open(self.stick, "r+b") as stick:
            stick.seek(DATA_PARTITION_START)
            stick.write(bytes(2**20))
        self.boot_stick(*VGA, has_shell=False)
        for font, text in [("large", "OUT OF ORDER"), ("small", "/MISSING-DATA-PARTITION")]:
            wait_long_for(text, lambda: self.find(pictures.words(font, text)))
        self.assert_power_button_switches_off()

    def test_by_bios_it_has_data_sound_and_usb_keys_and_respawns(self):
        self.add_shell(game_options="--kiosk --scroller ring")
        self.boot_stick(*VGA, *SOUND)
        self.wait_for_title()
        game = self.game_process()
        self.assertEqual(self.guest.run(f"xargs -0 </proc/{game}/cmdline"),
                         "/usr/bin/warpway --state /data --kiosk --scroller ring")
        self.guest.run("grep '^/dev/sda2 /data ext4 rw' /proc/mounts")

        self.guest.qmp("device_add", driver="usb-kbd")
        node = wait_for("the keyboard's driver", lambda: self.guest.attempt(
            "grep -A5 'QEMU USB Keyboard' /proc/bus/input/devices | grep -o 'event[0-9]*'")[1].strip())
        wait_for("the game to open it", lambda: self.guest.succeeds(f"ls -l /proc/{game}/fd | grep {node}"))

        recording = Recording(self.guest)
        self.guest.tap("ret")
        recording.wait_for_sound()
        self.assert_comes_back_after("KILL")
        self.assert_power_button_switches_off()
