"""What can be checked of each image without booting it. For a Pi, that is all that its firmware sees."""
import json
import lzma
import platform
import re
import tempfile
import unittest
from pathlib import Path

import firmware
import ram_disk
from common.program import ROOT, play
from debian import run
from disk import BOX_START, PACKAGING, Disk, built

DROP_BOX = {"README.txt", "settings.txt", "levels", "exports", "warpway"}
PI_FILES = {"config.txt", "cmdline.txt", "slot.txt", "bootcode.bin", "start.elf", "fixup.dat"}
KERNELS = {"arm64": "linux-image-arm64", "armel": "linux-image-rpi", "armhf": "linux-image-armmp"}
# Drivers that the trees ask for, and that a cabinet does without.
UNNEEDED = {"genet", "hci_uart", "leds_gpio", "mdio_bcm_unimac", "pwm_bcm2835", "snd_soc_bcm2835_i2s",
            "spi_bcm2835", "spi_bcm2835aux", "v3d"}


def debians(architecture, package):
    return ROOT / "build/system" / architecture / package


class AnyImage:
    @classmethod
    def setUpClass(cls):
        if platform.machine() != "x86_64":
            raise unittest.SkipTest("the images are made on x86-64")
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.disk = Disk(built(cls.board, ".img"), cls.folder / "disk.img")

    def test_compressed_it_is_the_same_and_under_100_megabytes(self):
        packed = built(self.board, ".img.xz")
        self.assertLess(packed.stat().st_size, 100_000_000)
        with lzma.open(packed) as unpacked, open(self.disk.path, "rb") as image:
            while piece := image.read(2**24):
                self.assertTrue(unpacked.read(len(piece)) == piece)
            self.assertEqual(unpacked.read(), b"")

    def test_any_computer_shows_the_drop_box(self):
        self.assertEqual([self.disk.partition(number)[0] for number in (1, 2)], [0x0c, 0x83])
        self.assertEqual(self.disk.read_at(BOX_START + 71, 19), b"WARPWAY    FAT32   ")
        self.disk.check_box()
        self.assertEqual(self.disk.names(), DROP_BOX | self.boot_files)
        self.assertEqual(self.disk.names("levels"), {"raid", "rally"})

    def test_its_texts_suit_notepad(self):
        for name, sources in {"README.txt": ["README.txt"], "settings.txt": self.settings}.items():
            text = b"".join((PACKAGING / "drop-box" / source).read_bytes() for source in sources)
            self.assertEqual(self.disk.read(name), text.replace(b"\n", b"\r\n"))

    def test_an_update_beside_two_systems_leaves_100_megabytes(self):
        self.assertGreater(self.disk.partition(1)[2] - 3 * built(self.board, ".update").stat().st_size, 10**8)


class AnyCard(AnyImage):
    settings = ["settings.txt", "settings-pi.txt"]

    def models(self):
        for name, model in firmware.MODELS[self.board].items():
            architecture = "arm64" if self.board == "pi64" else "armhf" if name[0] == "2" else "armel"
            yield name, model, architecture

    def system(self, architecture):
        root = self.folder / f"system-{architecture}"
        if not root.exists():
            ram_disk.unpack(self.disk.read(f"warpway/a/system-{architecture}"), root)
        return root

    def run_debians_hook(self, architecture):
        """In a folder that stands for the root. Returns its /boot/firmware."""
        root, kernel = self.folder / f"hook-{architecture}", debians(architecture, KERNELS[architecture])
        if not root.exists():
            image = next(kernel.glob("boot/vmlinuz-*"))
            hook = self.firmware_package / "etc/kernel/postinst.d/z50-raspi-firmware"
            script = re.sub(r"(?<![\w}])/(?=boot|etc/)", f"{root}/", hook.read_text())
            ram_disk.put(root, "hook", "ischroot() { true; }\nDEB_MAINT_PARAMS=configure\n"
                         + script.replace("/usr/lib/linux-image-", f"{kernel}/usr/lib/linux-image-"))
            ram_disk.put(root, "etc/default/raspi-firmware", f"KERNEL_ARCH={architecture}\nROOTPART=none\n")
            ram_disk.put(root, f"boot/{image.name}", image.read_bytes())
            ram_disk.put(root, "boot/initrd.img-1", "")
            run("sh", root / "hook")
        return root / "boot/firmware"

    def test_each_model_gets_the_settings_kernel_and_tree_that_debians_hook_would_give_it(self):
        for name, model, architecture in self.models():
            with self.subTest(name):
                reference = self.run_debians_hook(architecture)
                wanted = firmware.settings(lambda file: (reference / file).read_bytes(), model)
                config = firmware.settings(self.disk.read, model)
                files = firmware.boot_files(self.disk, model)
                self.assertTrue(files["kernel"] == (reference / wanted.pop("kernel")).read_bytes())
                del wanted["initramfs"]
                self.assertEqual({key: config.get(key) for key in [*wanted, "arm_64bit"]},
                                 {"arm_64bit": None} | wanted)
                tree = "bcm2836-rpi-2-b" if name == "2 v1.2" else model.tree
                self.assertEqual(files["tree"], (reference / f"{tree}.dtb").read_bytes())
                self.assertIn(f"{model.own_tree}.dtb", self.disk.names(config["os_prefix"]))
                self.assertEqual(config["initramfs"], f"system-{architecture}")
                self.assertRegex(files["cmdline"], rb'\AWARPWAY_OPTIONS="--kiosk" .*\n\Z')

    def test_the_firmware_is_debians_and_has_its_notice(self):
        for name in self.boot_files - {"config.txt", "cmdline.txt", "slot.txt"}:
            self.assertTrue(self.disk.read(name)
                            == (self.firmware_package / "usr/lib/raspi-firmware" / name).read_bytes(), name)
        self.assertIn(b"Broadcom Corporation", self.disk.read("warpway/licences/raspi-firmware.txt"))

    def test_every_device_in_the_trees_has_its_driver(self):
        """QEMU lacks most of them, and all that are a Pi 4's own."""
        for name, model, architecture in self.models():
            with self.subTest(name):
                tree = firmware.boot_files(self.disk, model)["tree"]
                kernel = debians(architecture, KERNELS[architecture])
                aliases = re.findall(r"(?m)^alias of:N\*T\*C([^* ]+) (\S+)$",
                                     next(kernel.glob("lib/modules/*/modules.alias")).read_text())
                wanted = {module for device, module in aliases if f"{device}\0".encode() in tree}
                present = {path.stem for path in self.system(architecture).glob("lib/modules/*/*.ko")}
                self.assertIn("vc4", wanted)
                self.assertEqual(wanted - {name.replace("-", "_") for name in present} - UNNEEDED, set())
                self.assertIn("CONFIG_GPIO_CDEV=y", next(kernel.glob("boot/config-*")).read_text())

    def test_its_programs_run_on_the_oldest_processor_and_the_game_has_sound(self):
        root = self.system(self.architecture)

        def emulate(program, *arguments):
            return run(*self.emulator, "-L", root, "-E", f"LD_LIBRARY_PATH={root}/lib", root / program,
                       *arguments)

        arguments = ["--pilot", "auto", "--frames", 120]
        result = json.loads(emulate("usr/bin/warpway", "play", "raid", "--level", 1, "--json", *arguments,
                                    "--display", "memory", "--size", "480x360", "--state", root / "data"))
        self.assertEqual(result["pixels_hash"], play(*arguments)["pixels_hash"])
        self.assertIn("amixer", emulate("usr/bin/amixer", "--version"))
        self.assertIn("libasound.so.2", run("readelf", "-d", root / "usr/bin/warpway"))
        self.assertIn("IEC958_SUBFRAME_LE", (root / "usr/share/alsa/cards/vc4-hdmi.conf").read_text())
        self.assertTrue(any(root.glob("lib/modules/*/snd-soc-hdmi-codec.ko")))


class Pc(AnyImage, unittest.TestCase):
    board, boot_files, settings = "pc", {"EFI"}, ["settings.txt"]


class Pi64(AnyCard, unittest.TestCase):
    board, boot_files = "pi64", PI_FILES | {"start4.elf", "fixup4.dat"}
    architecture, emulator = "arm64", ["qemu-aarch64", "-cpu", "cortex-a53"]
    firmware_package = debians(architecture, "raspi-firmware")


class Pi32(AnyCard, unittest.TestCase):
    board, boot_files = "pi32", PI_FILES
    architecture, emulator = "armel", ["qemu-arm", "-cpu", "arm1176"]
    firmware_package = debians(architecture, "raspi-firmware")
