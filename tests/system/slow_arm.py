"""The ARM packages, and the arm64 one's game on an emulated Cortex-A53, the Pi 3's processor."""
import json
import re
from pathlib import Path

import ram_disk
from common import maps, pictures
from common.program import DATA
from debian import CACHE, assert_lintian_is_content, run
from kernel import Kernel
from machine import MachineCase, package_for

LIBRARIES = Path("/usr/lib/aarch64-linux-gnu")


def unpacked(package):
    run(DATA / "packaging/unpack.sh", CACHE / package, f"{package}:arm64")
    return CACHE / package


def add_libraries(root, program):
    for name in re.findall(r"NEEDED.*\[(.+)\]", run("readelf", "--dynamic", program)):
        if not (root / "lib" / name).exists():
            library = LIBRARIES / name if (LIBRARIES / name).exists() else Path("/lib", LIBRARIES.name, name)
            ram_disk.put(root, f"lib/{name}", library.read_bytes())
            add_libraries(root, library)


class Arm(MachineCase):
    def test_each_package_is_for_its_own_processor_and_passes_lintian(self):
        for architecture, processor in (("arm64", "AArch64"), ("armhf", "ARM")):
            with self.subTest(architecture):
                root = self.folder / architecture
                run("dpkg", "-x", package_for(architecture), root)
                self.assertRegex(run("readelf", "-h", root / "usr/bin/warpway"), rf"Machine: +{processor}\n")
                assert_lintian_is_content(package_for(architecture))

    def boot_arm64(self):
        root, kernel = self.folder / "root", Kernel(unpacked("linux-image-arm64"))
        run("dpkg", "-x", package_for("arm64"), root)
        add_libraries(root, root / "usr/bin/warpway")
        ram_disk.put(root, "serial-shell", ram_disk.SERIAL_SHELL)
        ram_disk.put(root, "calm.tmx", maps.calm_level())
        archive = ram_disk.pack_with_init(
            root, next(unpacked("busybox-static").glob("**/bin/busybox")),
            kernel.modules(["virtio_pci", "virtio-gpu", "virtio_input", "evdev"]),
            "mount -t proc proc /proc; mount -t sysfs sysfs /sys; exec /serial-shell")
        self.boot(["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-kernel", kernel.image,
                   "-initrd", archive, "-append", "console=ttyAMA0 quiet loglevel=1",
                   "-device", "virtio-gpu-pci,xres=640,yres=480", "-device", "virtio-keyboard-pci"])

    def play(self, options):
        self.guest.run(f"/usr/bin/warpway play raid {options} --state /state --json >/out 2>/err & true")

    def quit(self):
        self.guest.press("esc")
        self.guest.run("wait $! || { cat /err; false; }")
        return json.loads(self.guest.run("cat /out"))

    def test_arm64_plays_on_virtio_gpu_with_the_same_pixels_as_here(self):
        self.boot_arm64()
        self.play("--level /calm.tmx")
        self.wait_to_see(pictures.ship())
        self.assert_steers(self.guest.holding, "left", -1)
        self.assert_steers(self.guest.holding, "right", 1)
        self.quit()

        self.play("--level 1 --pilot auto")
        self.wait_to_see(pictures.ship())
        self.wait_for_terrain()
        self.guest.press("p")
        screen = self.paused_screen()
        self.assert_same_as_in_memory(screen, self.quit())
