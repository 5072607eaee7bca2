"""Each Pi card's own kernel, system and partitions, on QEMU's Pis."""
from cabinet import FirstDay, Mishaps, Playing, Survey
from card import QEMU_OPTIONS, CardCase
from disk import Disk


class Pi3(FirstDay, Mishaps, Survey, CardCase):
    board, model, machine = "pi64", "3", "raspi3b"


class Zero(FirstDay, Mishaps, Survey, CardCase):
    """It is given only the memory that a 256 MB Pi 1 has left."""
    board, model, machine = "pi32", "Zero", "raspi0"
    megabytes, qemu_options = 512, f"{QEMU_OPTIONS} mem=224M"


class Pi2(Playing, CardCase):
    """The Zero's card, with its other kernel."""
    board, model, machine = "pi32", "2", "raspi2b"

    def test_a_score_outlasts_a_power_cut(self):
        self.prepare_at_another_computer()
        self.make_a_high_score_and_cut_the_power()


class FromUsb(CardCase):
    """The tree says so as a Pi 4's would. The card in the slot is a warpway card too."""
    board, model, machine = "pi64", "3", "raspi3b"

    def fill_in_tree(self):
        super().fill_in_tree()
        self.put_in_tree("/chosen/bootloader", "boot-mode", "u", 4)

    def test_it_uses_the_stick_and_can_do_without_vc4(self):
        self.add_shell()
        self.set_options(kernel="module_blacklist=vc4,vchiq")
        stick = Disk(self.disk.path, self.folder / "stick.img")
        self.switch_on("-drive", f"if=none,id=stick,format=raw,file={stick.path}",
                       "-device", "usb-storage,drive=stick", has_shell=True)
        self.wait_for_title()
        self.assertEqual(self.guest.run("grep -o '^/dev/[^ ]* [^ ]*' /proc/mounts"),
                         "/dev/sda1 /box\n/dev/sda2 /data")
        self.guest.run("test -e /dev/mmcblk?p2 && test -c /dev/gpiochip0 && ! test -e /sys/module/vc4")
