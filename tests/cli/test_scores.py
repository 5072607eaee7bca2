"""`warpway scores`, on the samples of each format."""
import json
import shutil

from cli_case import FAILED, CliCase
from common.program import ROOT, WARPWAY, output_of, run_program

SAMPLES = ROOT / "tests" / "unit" / "samples"


class Scores(CliCase):
    def use(self, version):
        (self.folder / "tracks").mkdir()
        shutil.copy(SAMPLES / f"scores-{version}", self.folder / "scores")
        shutil.copy(SAMPLES / f"track-{version}", self.folder / "tracks" / "rally-2")

    def listed(self):
        return json.loads(output_of("scores", "--json", "--state", self.folder))

    def test_format_1_is_listed_whole_and_left_as_it_is(self):
        self.use(1)
        listed = self.listed()
        self.assertEqual(listed["tables"][0], {"name": "raid-normal", "earlier_scoring": True, "scores": [
            {"points": 250300, "initials": "ACE", "level": 4, "assisted": False},
            {"points": 98000, "initials": " 7 ", "level": 1, "assisted": False},
            {"points": 98000, "initials": "J.K", "level": 2, "assisted": True}]})
        self.assertEqual(listed["tables"][1]["name"], "some-later-game")
        self.assertEqual(listed["tracks"], [
            {"name": "rally-2", "title": "MILL LANE", "lap_ms": 26120, "race_ms": 84210,
             "races": [{"laps": 3, "ms": 84210}], "ghost_ms": 26480, "earlier_rules": True}])
        self.assertEqual(len(list(self.folder.rglob("*"))), 3)

    def test_format_2_has_counts_and_races_of_any_length(self):
        self.use(2)
        self.assertEqual(self.listed()["kiosk"], {"coins": 900, "spent": 890, "unspent": 10,
                                                  "games": {"raid": 870, "rally": 0}, "joins": 0})
        text = " ".join(output_of("scores", "--state", self.folder).split())
        for part in ("raid-hard, under earlier scoring points initials level 1 10000 ACE 1",
                     "at reduced speed", "99000 J.K 2",
                     "MY OVAL 0:26.120 1:24.210 (3 laps) 2:20.300 (5 laps), under earlier rules",
                     "coins taken 900"):
            self.assertIn(part, text)

    def test_nothing_saved_is_an_empty_list(self):
        self.assertEqual((self.listed()["tables"], self.listed()["tracks"]), ([], []))

    def test_a_file_that_cannot_be_read_is_a_failure(self):
        (self.folder / "scores").mkdir()
        done = run_program(WARPWAY, "scores", "--state", self.folder)
        self.assertEqual(done.returncode, FAILED)
        self.assertIn("not a regular file", done.stderr)
