"""A copy of the boot image, as a PC's USB stick."""
import shutil
from pathlib import Path

import ram_disk
from common.program import DATA
from debian import run
from machine import BUILD, MachineCase

IMAGE = BUILD / "warpway.img"
DATA_PARTITION_START = 49 * 2**20
UEFI = ["-bios", "/usr/share/ovmf/OVMF.fd"]
OVMF = Path("/usr/share/OVMF")


class StickCase(MachineCase):
    def setUp(self):
        super().setUp()
        self.stick = shutil.copy(IMAGE, self.folder / "stick.img")
        self.extra = self.folder / "extra"

    def boot_stick(self, *hardware, **options):
        self.boot(["qemu-system-x86_64", "-drive", f"if=none,id=stick,format=raw,file={self.stick}",
                   "-device", "qemu-xhci", "-device", "usb-storage,drive=stick,bootindex=1", *hardware],
                  **options)

    def secure_firmware(self):
        """QEMU's arguments for a PC with Secure Boot on, and Microsoft's keys."""
        variables = shutil.copy(OVMF / "OVMF_VARS_4M.ms.fd", self.folder)
        return ["-machine", "q35,smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on",
                "-drive", f"if=pflash,format=raw,readonly=on,file={OVMF}/OVMF_CODE_4M.ms.fd",
                "-drive", f"if=pflash,format=raw,file={variables}"]

    def read_file(self, name):
        run("mcopy", "-n", "-i", f"{self.stick}@@1M", f"::{name}", self.folder / "copy")
        return (self.folder / "copy").read_bytes()

    def write_file(self, name, contents):
        (self.folder / "copy").write_bytes(contents)
        run("mcopy", "-o", "-i", f"{self.stick}@@1M", self.folder / "copy", f"::{name}")

    def add_shell(self, *programs, game_options="--kiosk", kernel_options=""):
        """Adds a shell, which the image lacks, and self.extra in a second initramfs."""
        inittab = (DATA / "packaging/image/root/etc/inittab").read_text()
        ram_disk.put(self.extra, "etc/inittab", inittab + "ttyS0::respawn:/serial-shell\n")
        ram_disk.put(self.extra, "serial-shell", ram_disk.SERIAL_SHELL)
        for program in programs:
            run("strip", "-o", self.extra / program.name, program)

        menu = self.read_file("warpway/grub.cfg").decode()
        menu = menu.replace("/warpway/system", "/warpway/system /warpway/extra.cpio")
        menu = menu.replace('="--kiosk"', f'="{game_options}" {kernel_options}')
        self.write_file("warpway/grub.cfg", menu.encode())
        self.write_file("warpway/extra.cpio", ram_disk.pack(self.extra).read_bytes())
