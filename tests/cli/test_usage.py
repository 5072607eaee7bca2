"""Help, wrong usage, and a machine with no screen."""
import glob
import re
import unittest

from PIL import Image

from cli_case import FAILED, WRONG_USAGE, CliCase
from common.program import DATA, WARPWAY, run_program

COMMON_OPTIONS = ["--display", "--size", "--scroller", "--balancer", "--simd", "--data", "--state"]
OWN_OPTIONS = {"play": ["--level", "--pilot", "--seed", "--frames", "--shot", "--json"],
               "view": ["--frames", "--shot"],
               "bench": ["--scene", "--frames", "--runs", "--json", "--csv", "--compare", "--diff"]}


class Usage(CliCase):
    def answer(self, *arguments):
        done = run_program(WARPWAY, *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_help_lists_the_commands(self):
        self.assertLessEqual(set(OWN_OPTIONS), set(re.findall(r"(?m)^  (\w+) ", self.answer("--help"))))

    def test_each_commands_help_lists_its_options(self):
        for command, options in OWN_OPTIONS.items():
            with self.subTest(command):
                text = self.answer(command, "--help")
                self.assertTrue(text.startswith(f"usage: warpway {command}"), text)
                self.assertLessEqual({*options, *COMMON_OPTIONS}, set(text.split()))

    def test_help_fits_a_console(self):
        for command in [[], *([name] for name in re.findall(r"(?m)^  (\w+) ", self.answer("--help")))]:
            lines = self.answer(*command, "--help").splitlines()
            self.assertEqual([line for line in lines if len(line) >= 80], [])

    def test_version(self):
        self.assertRegex(self.answer("--version"), r"^warpway \d+\.\d+")

    def test_wrong_usage_names_the_fault(self):
        for line, cause in [
                ("fly", "'fly'"), ("play", "name one game"), ("play chess", "'chess'"),
                ("play raid --fast", "'--fast'"), ("play raid --fra 1", "'--fra'"),
                ("play raid --scene classic", "'--scene'"), ("play raid --frames 0", "--frames"),
                ("play raid --frames 1x", "'1x'"), ("play raid --frames=", "needs a value"),
                ("play raid --seed -1", "--seed"), ("play raid --seed 4294967296", "--seed"),
                ("play raid --pilot ace", "auto|idle|random"), ("play raid --size 640", "'640'"),
                ("play raid --json=yes", "takes no value"), ("view", "name one Tiled map"),
                ("bench classic", "--scene"), ("bench --scene calm", "'calm'"),
                ("play raid --sound-device a;b", "up to 79 letters"),
                ("bench --report page.html", "saved results"), ("bench --report a.json b.json", "HTML"),
                ("bench --minutes 0", "above 0"), ("bench --diff a b --max-regression nan", "percentage"),
                ("bench --label a\x1bb", "one line"),
                ("bench --plot times.png", "SVG"), ("bench --diff old.json", "two saved results")]:
            with self.subTest(line):
                self.assert_refused(WRONG_USAGE, line.split(), cause)

    def test_a_flag_that_would_be_ignored_is_refused(self):
        for line, flag in [
                ("bench --diff a b --json", "--json"), ("bench --diff a b --csv c", "--csv"),
                ("bench --diff a b --plot c.svg", "--plot"), ("bench --diff a b --runs 2", "--runs"),
                ("bench --max-regression 5", "--max-regression"), ("bench --report a b --json", "--json"),
                ("bench --minutes 1 --runs 2", "--runs"), ("bench --diff a b --label c", "--label"),
                ("bench --compare simd --simd scalar --display memory", "--simd"),
                ("doctor --restore --mode 640x480", "--mode"), ("render a -o b --size 64x64", "--view"),
                ("render a -o b --scroller ring", "--scroller"), ("check a --display drm", "--display"),
                ("scores --size 64x64", "--size"), ("play raid --display memory --vt 3", "--vt"),
                ("play raid --display memory --sound-device hw:0", "--sound-device has no effect"),
                ("bench --display memory --sound-device hw:0", "which is silent"),
                ("play raid --display memory --plane-scaling on", "--plane-scaling"),
                ("play raid --display memory --size 640x480 --mode 800x600", "--mode")]:
            with self.subTest(line):
                done = run_program(WARPWAY, *line.split())
                self.assertEqual((done.returncode, done.stdout), (WRONG_USAGE, ""))
                self.assertIn(flag, done.stderr)

    def test_sdl_is_loaded_for_a_window_and_for_nothing_else(self):
        def libraries_loaded(display):  # The loader's own log, which has dlopen's as well.
            return run_program("env", "LD_DEBUG=files", "SDL_VIDEODRIVER=none", WARPWAY, "play", "raid",
                               "--frames", 2, "--display", display).stderr

        self.assertIn("libSDL2", libraries_loaded("window"))
        self.assertNotIn("libSDL2", libraries_loaded("memory"))


@unittest.skipIf(glob.glob("/dev/dri/card*"), "the game would take this machine's screen")
class NoScreen(CliCase):
    def test_playing_fails_with_the_cause_and_a_way_on(self):
        done = run_program(WARPWAY, "play", "raid", "--level", 1)
        self.assertEqual((done.returncode, done.stdout), (FAILED, ""))
        self.assertIn("no display card", done.stderr)
        self.assertIn("--display memory", done.stderr)

    def test_the_first_run_says_why_and_shows_what_it_can(self):
        (self.folder / "warpway").symlink_to(WARPWAY)
        done = run_program(DATA / "packaging" / "first-run.sh", self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("no display card", done.stderr)
        self.assertRegex(done.stdout, r"(?s)p99.*\n  frame +\d+\.\d")
        self.assertIn(str(self.folder / "screenshot.png"), done.stdout)
        with Image.open(self.folder / "screenshot.png") as shot:
            self.assertIsNone(shot.getcolors(16), "the screenshot is blank")
