"""The PC's image, as a USB stick."""
import shutil
from pathlib import Path

from image_case import ImageCase
from machine import VGA

UEFI = ["-bios", "/usr/share/ovmf/OVMF.fd"]
OVMF = Path("/usr/share/OVMF")


class StickCase(ImageCase):
    board, serial_port, options_file = "pc", "ttyS0", "warpway/grub.cfg"

    def boot_stick(self, *hardware, **options):
        self.boot(["qemu-system-x86_64", "-drive", f"if=none,id=stick,{self.drive()}",
                   "-device", "qemu-xhci", "-device", "usb-storage,drive=stick,bootindex=1", *hardware],
                  **options)

    def switch_on(self, *hardware, has_shell=False):
        self.boot_stick(*VGA, *hardware, has_shell=has_shell)

    def secure_firmware(self):
        """QEMU's arguments for a PC with Secure Boot on, and Microsoft's keys."""
        variables = shutil.copy(OVMF / "OVMF_VARS_4M.ms.fd", self.folder)
        return ["-machine", "q35,smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on",
                "-drive", f"if=pflash,format=raw,readonly=on,file={OVMF}/OVMF_CODE_4M.ms.fd",
                "-drive", f"if=pflash,format=raw,file={variables}"]
