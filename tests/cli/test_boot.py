"""What a machine with no shell starts the game with: boot options, a notice and a drop box."""
import json

from PIL import Image

from cli_case import CliCase
from common import pictures
from common.program import in_memory, run_program


class Boot(CliCase):
    def setUp(self):
        super().setUp()
        self.box = self.folder / "box"
        self.box.mkdir()
        self.write("settings.ini", "[kiosk]\npin = 42\nprice = 1\n")

    def boot(self, *arguments, frames=3):
        done = run_program(*in_memory("--state", self.folder, "--drop-box", self.box, "--frames", frames,
                                      "--shot", self.folder / "shot.png", *arguments))
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stderr

    def shows(self, font, text):
        with Image.open(self.folder / "shot.png") as shot:
            return bool(pictures.find(pictures.words(font, text), shot.convert("RGB")))

    def test_good_options_apply_and_quotes_keep_a_word_together(self):
        self.assertEqual(self.boot("--boot-options", " --kiosk\t--notice 'two  words'\r"),
                         "warpway: two  words\n")
        self.assertTrue(self.shows("large", "INSERT COIN"))
        self.assertTrue(self.shows("small", "TWO  WORDS"))

    def test_no_options_give_the_usual_menus(self):
        self.assertEqual(self.boot("--boot-options", "", "--notice", ""), "")
        self.assertTrue(self.shows("bold", "QUIT"))

    def test_bad_options_are_shown_and_the_cabinet_stays_locked(self):
        for options, cause in [("--kisok", "unknown option '--kisok'"), ("--rotation 45", "not '45'"),
                               ("kiosk", "unexpected 'kiosk'"), ("--help", "--help has no effect"),
                               ("--data /missing", "/missing"), ("--notice", "needs a value")]:
            with self.subTest(options):
                self.assertIn(cause, self.boot("--boot-options", options))
                self.assertTrue(self.shows("small", "WARPWAY_OPTIONS IS IGNORED"))
                self.assertTrue(self.shows("large", "INSERT COIN"))
                self.assertIn(cause, (self.folder / "kiosk-log").read_text())

    def test_a_survey_leaves_each_result_in_the_drop_box(self):
        (self.box / "settings.txt").write_text("[kiosk]\r\nenabled = on\r\nbenchmark = on\r\n")
        exports = self.box / "exports"
        exports.mkdir()
        (exports / "bench-001.json").write_text("cut short")
        self.boot(frames=30)
        self.assertTrue(self.shows("small", "SAVED IN EXPORTS AS BENCH-002"))
        self.assertRegex(json.loads((exports / "bench-002.json").read_text())["label"], "^bench-002")
        self.assertIn("This is not about a screen", (exports / "bench-002.txt").read_text())
        self.assertIn("bench-002", (exports / "benchmarks.html").read_text())
        self.assertEqual((exports / "bench-001.json").read_text(), "cut short")
