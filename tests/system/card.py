"""A Pi's image, as the card of one of QEMU's Pis. QEMU runs no firmware, so this does its work."""
import os

import firmware
from debian import run
from image_case import ImageCase

WIDTH, HEIGHT = 640, 480
SCREEN = ["-global", f"bcm2835-fb.xres={WIDTH}", "-global", f"bcm2835-fb.yres={HEIGHT}",
          "-global", "bcm2835-fb.bpp=32", "-global", "bcm2835-fb.pixo=0"]
CARD_BYTES = 2**29  # QEMU wants a power of two.
# The kernel would crash on devices that QEMU lacks.
QEMU_OPTIONS = "initcall_blacklist=bcm2835_power_driver_init module_blacklist=vchiq"


class CardCase(ImageCase):
    """A subclass names the board, the model, and QEMU's machine."""
    serial_port, options_file = "ttyAMA0", "cmdline.txt"
    megabytes, qemu_options = 1024, QEMU_OPTIONS

    def put_in_tree(self, node, name, kind, *values):
        run("fdtput", "-p", "-t", kind, self.folder / "tree", node, name, *values)

    def fill_in_tree(self):
        address = f"{self.megabytes * 2**20 - 63 * 2**20:x}"
        screen = f"/framebuffer@{address}"
        self.put_in_tree(screen, "compatible", "s", "simple-framebuffer")
        self.put_in_tree(screen, "reg", "x", address, f"{WIDTH * HEIGHT * 4:x}")
        self.put_in_tree(screen, "format", "s", "a8r8g8b8")
        for name, value in {"width": WIDTH, "height": HEIGHT, "stride": WIDTH * 4}.items():
            self.put_in_tree(screen, name, "u", value)
        self.put_in_tree("/soc/usb@7e980000", "dr_mode", "s", "host")
        if "bluetooth" in run("fdtget", "-l", self.folder / "tree", "/soc/serial@7e201000"):
            run("fdtput", "-r", self.folder / "tree", "/soc/serial@7e201000/bluetooth")  # For the shell.

    def drives(self):
        os.truncate(self.disk.path, CARD_BYTES)
        return ["-drive", f"if=sd,{self.drive()}"]

    def switch_on(self, *hardware, has_shell=False):
        files = firmware.boot_files(self.disk, firmware.MODELS[self.board][self.model])
        for part, contents in files.items():
            (self.folder / part).write_bytes(contents)
        self.fill_in_tree()
        self.boot(["qemu-system-aarch64", "-M", self.machine, "-m", str(self.megabytes),
                   "-kernel", self.folder / "kernel", "-initrd", self.folder / "initramfs",
                   "-dtb", self.folder / "tree",
                   "-append", f"{self.qemu_options} {files['cmdline'].decode().splitlines()[0]}",
                   *SCREEN, "-device", "usb-kbd", *self.drives(), *hardware], has_shell=has_shell)
