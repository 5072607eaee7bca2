"""A copy of the boot image, as a PC's USB stick."""
import shutil

import ram_disk
from common.program import DATA
from debian import run
from machine import BUILD, MachineCase

IMAGE = BUILD / "warpway.img"
DATA_PARTITION_START = 49 * 2**20
UEFI = ["-bios", "/usr/share/ovmf/OVMF.fd"]


class StickCase(MachineCase):
    def setUp(self):
        super().setUp()
        self.stick = shutil.copy(IMAGE, self.folder / "stick.img")
        self.extra = self.folder / "extra"

    def boot_stick(self, *hardware, **options):
        self.boot(["qemu-system-x86_64", "-drive", f"if=none,id=stick,format=raw,file={self.stick}",
                   "-device", "qemu-xhci", "-device", "usb-storage,drive=stick,bootindex=1", *hardware],
                  **options)

    def add_shell(self, *programs, game_options="--kiosk"):
        """Adds a shell, which the image lacks, and self.extra in a second initramfs."""
        inittab = (DATA / "packaging/image/root/etc/inittab").read_text()
        ram_disk.put(self.extra, "etc/inittab", inittab + "ttyS0::respawn:/serial-shell\n")
        ram_disk.put(self.extra, "serial-shell", ram_disk.SERIAL_SHELL)
        for program in programs:
            run("strip", "-o", self.extra / program.name, program)

        partition = ["-i", f"{self.stick}@@1M"]
        menu = run("mtype", *partition, "::warpway/grub.cfg")
        menu = menu.replace("/warpway/system", "/warpway/system /warpway/extra.cpio")
        (self.folder / "grub.cfg").write_text(menu.replace('="--kiosk"', f'="{game_options}"'))
        run("mcopy", "-o", *partition, ram_disk.pack(self.extra), self.folder / "grub.cfg", "::warpway")
