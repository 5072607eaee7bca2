"""The packages on Debian 13, where 32-bit ARM has a wider time_t. ARM programs run under qemu-user."""
import json

from common.program import DATA, play
from debian import Root, run
from emulation import launcher_for
from machine import MachineCase, package_for

ARMHF_COMPILER = "arm-linux-gnueabihf-gcc"
ARMHF_TOOLS = ["env", f"CC={ARMHF_COMPILER}",
               "PKG_CONFIG_LIBDIR=/usr/lib/arm-linux-gnueabihf/pkgconfig:/usr/share/pkgconfig"]


class Debian13(MachineCase):
    def assert_installs_and_plays(self, architecture):
        with launcher_for(architecture) as launcher:
            root = Root(self.folder / "debian", "trixie", architecture, launcher)
            root.install(package_for(architecture))
            self.assertLessEqual({"libasound2t64", "libpng16-16t64"}, root.packages())

            flight = ["--pilot", "auto", "--frames", "300"]
            installed = root.run("warpway", "play", "raid", "--level", "1", *flight, "--display", "memory",
                                 "--size", "480x360", "--json")
            self.assertEqual(json.loads(installed), play(*flight))

    def test_armhf(self):
        self.assert_installs_and_plays("armhf")

    def test_arm64(self):
        self.assert_installs_and_plays("arm64")

    def test_amd64(self):
        self.assert_installs_and_plays("amd64")


class TimeCheck(MachineCase):
    def widen(self, *calls):
        """Returns the dependencies that a program with these calls would get."""
        source, program = self.folder / "calls.c", self.folder / "calls"
        source.write_text("".join(f"void {call}(void), (*use_{call})(void) = {call};\n" for call in calls))
        run(ARMHF_COMPILER, "-shared", "-fPIC", source, "-o", program)
        return run(*ARMHF_TOOLS, DATA / "packaging/debian/time64.sh", program,
                   "libasound2 (>= 1.0.16), libc6, libpng16-16").strip()

    def test_calls_without_a_time_get_both_names(self):
        self.assertEqual(self.widen("snd_pcm_writei", "png_init_io", "libevdev_next_event"),
                         "libasound2 (>= 1.0.16) | libasound2t64 (>= 1.0.16), libc6, "
                         "libpng16-16 | libpng16-16t64")

    def test_a_time_t_timeval_or_timespec_fails_the_build(self):
        for call in ("png_convert_from_time_t", "snd_pcm_status_get_tstamp", "snd_pcm_htimestamp"):
            with self.subTest(call), self.assertRaisesRegex(AssertionError, f"\n{call} passes a time_t"):
                self.widen("snd_pcm_writei", call)

    def test_so_does_a_library_that_it_cannot_check(self):
        with self.assertRaisesRegex(AssertionError, "missing from HEADERS"):
            self.widen("sqlite3_open")
