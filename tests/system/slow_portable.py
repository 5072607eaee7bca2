"""Every portable archive, under qemu-user, on the oldest processor that it is meant for."""
import unittest

from empty_root import BENCH, IN_MEMORY, InEmptyRoot


class Emulated(InEmptyRoot):
    simd = None

    def test_it_picks_the_best_kernels_that_the_processor_has(self):
        self.assertEqual(self.result_of(*BENCH, *IN_MEMORY)["machine"]["simd"], self.simd)

    def test_it_loads_a_level_with_its_music(self):
        done = self.attempt("check", f"{self.folder}/data/rally/level1.tmx")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


class Opteron(Emulated, unittest.TestCase):
    machine, simd, emulator = "x86_64", "sse2", ["qemu-x86_64-static", "-cpu", "Opteron_G1"]


class CortexA53(Emulated, unittest.TestCase):
    machine, simd, emulator = "aarch64", "neon", ["qemu-aarch64-static", "-cpu", "cortex-a53"]


class Arm1176(Emulated, unittest.TestCase):
    machine, simd, emulator = "armv6l", "scalar", ["qemu-arm-static", "-cpu", "arm1176"]


class CortexA7(Emulated, unittest.TestCase):
    """The same archive, on a later Pi."""
    machine, simd, emulator = "armv6l", "neon", ["qemu-arm-static", "-cpu", "cortex-a7"]


class Pentium2(Emulated, unittest.TestCase):
    machine, simd, emulator = "i686", "scalar", ["qemu-i386-static", "-cpu", "pentium2"]
