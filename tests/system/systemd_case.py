"""A test case with a Debian of its own, which systemd boots."""
import shutil
from pathlib import Path

import ram_disk
from debian import Root, run
from kernel import cached_kernel
from machine import VGA, MachineCase, package_for

KERNEL_OPTIONS = "quiet panic=-1 no_timer_check"
MODULES = ["virtio_pci", "virtio_blk", "crc32c_generic", "ext4", "bochs", "evdev", "button"]
FILES = {
    "serial-shell": ram_disk.SERIAL_SHELL,
    "etc/systemd/system/serial-shell.service": """[Unit]
After=multi-user.target
[Service]
Environment=SYSTEMD_PAGER= SYSTEMD_COLORS=0 TERM=dumb
ExecStart=/serial-shell
StandardInput=tty
TTYPath=/dev/ttyS0
[Install]
WantedBy=graphical.target
""",
}


class SystemdCase(MachineCase):
    def make_disk(self, files, packages=()):
        """It has what the package needs, and the package's file."""
        root = Root(self.folder / "debian")
        needs = run("dpkg-deb", "--field", package_for("amd64"), "Depends").strip()
        root.run("apt-get", "satisfy", "-y", "--no-install-recommends",
                 ", ".join(["systemd-sysv", "udev", "dbus", *packages, needs]))
        shutil.copy(package_for("amd64"), root.path / "warpway.deb")
        for name, text in {**FILES, **files}.items():
            ram_disk.put(root.path, name, text)
        root.run("systemctl", "enable", "serial-shell")
        run("mke2fs", "-q", "-t", "ext4", "-d", root.path, self.folder / "disk", "1G")

    def boot_debian(self, mode):
        kernel = cached_kernel()
        archive = ram_disk.pack_with_init(
            self.folder / "initramfs", Path("/bin/busybox"), kernel.modules(MODULES),
            f"mount -t ext4 -o {mode} /dev/vda /root; exec switch_root /root /sbin/init")
        self.boot(["qemu-system-x86_64", "-kernel", kernel.image, "-initrd", archive,
                   "-append", KERNEL_OPTIONS, *VGA,
                   "-drive", f"if=virtio,format=raw,file={self.folder}/disk"])
