"""A file in each version of each stored format still opens, and one from the future is refused."""
import json
import shutil
from pathlib import Path

from cli_case import FAILED, CliCase
from common.program import output_of, play

SAMPLES = Path(__file__).parent / "samples"


class FormatTest(CliCase):
    def test_a_level_in_format_1_with_every_class_and_property_plays_as_it_first_did(self):
        for difficulty, ticks in (("easy", 6355), ("normal", 6351), ("hard", 6390)):
            result = play("--pilot", "auto", "--difficulty", difficulty, level=SAMPLES / "level-1.tmx")
            self.assertEqual((result["outcome"], result["ticks"]), ("cleared", ticks))

    def test_a_painted_track_in_format_1_is_clean_with_todays_tileset(self):
        report = json.loads(output_of("check", SAMPLES / "track-1.tmx", "--json"))
        self.assertEqual((report["errors"], report["warnings"], report["pilot"]["finishes"]), (0, 0, True))

    def test_a_level_in_a_newer_format_is_refused(self):
        shutil.copy(SAMPLES / "level-1.png", self.folder)
        text = (SAMPLES / "level-1.tmx").read_text()
        newer = self.write("new.tmx", text.replace('mat" type="int" value="1"', 'mat" type="int" value="2"'))
        self.assert_refused(FAILED, ["play", "raid", "--level", newer], "new.tmx:2: the level is in format 2")

    def test_a_benchmark_result_in_format_1_can_be_compared(self):
        sample = SAMPLES / "bench-1.json"
        report = output_of("bench", "--diff", sample, sample)
        frame = json.loads(sample.read_text())["results"][1]["stages"]["frame"]
        p50, p99 = (f"{frame[name]:.1f}" for name in ("p50_us", "p99_us"))
        self.assertIn("classic balancer-off", report)
        self.assertIn(["frame", p50, p50, "+0.0%", p99, p99, "+0.0%"], map(str.split, report.splitlines()))
