"""`play rally`, into memory."""
import json
import xml.etree.ElementTree as ET

from PIL import Image

from cli_case import FAILED, WRONG_USAGE, CliCase
from common import pictures, tracks
from common.program import in_memory, output_of, run_program

STRETCH = ("--pilot", "auto", "--frames", 900)  # Long enough for bends, knocks and skid marks.


def race(*arguments, level=1, **options):
    return json.loads(output_of("play", "rally", "--level", level, "--json", *arguments, **options))


class Rally(CliCase):
    def test_cleared_means_finished_and_lost_means_out_of_time(self):
        finished, idle = race("--pilot", "auto"), race("--pilot", "idle", "--state", self.folder)
        self.assertEqual((finished["outcome"], idle["outcome"]), ("cleared", "lost"))
        self.assertGreater(idle["ticks"], finished["ticks"] + 30 * 60)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_every_four_way_scroller_gives_the_same_pixels(self):
        expected = race(*STRETCH, level=2)
        for scroller, balancer in [("overscan", "on"), ("world", "on"), ("shift", "on"), ("ring", "off")]:
            with self.subTest(scroller=scroller, balancer=balancer):
                result = race(*STRETCH, "--scroller", scroller, "--balancer", balancer, level=2)
                self.assertEqual(result, expected)
        self.assert_refused(FAILED, ["play", "rally", "--pilot", "auto", "--scroller", "mirror"], "mirror")

    def test_every_scroller_and_screen_gives_the_same_split_race(self):
        two = (*STRETCH, "--players", 2)
        expected = race(*two)
        for scroller in ("overscan", "world", "shift"):
            with self.subTest(scroller=scroller):
                self.assertEqual(race(*two, "--scroller", scroller, "--balancer", "off"), expected)
        self.assertEqual(race(*two, size="360x640")["state_hash"], expected["state_hash"])
        self.assertGreater(expected["score"], race(*STRETCH)["score"] * 5 / 4, "the pilot drives both")

    def test_two_players_and_a_knockout_fill_an_upright_screen(self):
        for size in ("360x640", "384x512"):
            for event in ("race", "knockout"):
                result = race("--pilot", "auto", "--frames", 1, "--players", 2, "--event", event, size=size)
                self.assertGreater(result["screen_fill"], 0.99, (size, event))

    def test_the_track_is_named_across_both_halves(self):
        race("--pilot", "auto", "--frames", 1, "--players", 2, "--shot", self.folder / "a.png")
        with Image.open(self.folder / "a.png") as shot:
            self.assertTrue(pictures.find(pictures.words("large", "MEADOW PARK"), shot.convert("RGB")))

    def test_a_wide_screen_sees_more_of_the_same_race(self):
        narrow, wide = race(*STRETCH), race(*STRETCH, size="640x360")
        self.assertEqual(narrow["state_hash"], wide["state_hash"])
        self.assertNotEqual(narrow["pixels_hash"], wide["pixels_hash"])

    def test_each_car_and_event_is_a_different_race(self):
        choices = [("--car", car) for car in ("swift", "Bullet", "brute", "hopper")]
        choices += [("--event", event) for event in ("trial", "arcade", "knockout")]
        self.assertEqual(len({race(*STRETCH, *choice)["state_hash"] for choice in choices}), len(choices))
        self.assert_refused(WRONG_USAGE, ["play", "raid", "--car", "brute"], "for rally")

    def track_marked_in_reverse(self):
        (self.folder / "open.png").write_bytes(tracks.tileset_png())
        Image.new("RGB", (16, 16), "magenta").save(self.folder / "mark.png")
        plain = tracks.open_track("open.png")
        width, height = (int(ET.fromstring(plain).get(side)) for side in ("width", "height"))
        marks = ('<tileset firstgid="900" tilewidth="16" tileheight="16"><image source="mark.png"/></tileset>'
                 f'<layer width="{width}" height="{height}" visible="0"><properties>'
                 '<property name="reversed" type="bool" value="true"/></properties>'
                 f'<data encoding="csv">{",".join(["900"] * width * height)}</data></layer>')
        return self.write("open.tmx", plain.replace("</map>", marks + "</map>"))

    def test_a_layer_for_the_reversed_track_is_drawn_only_there_even_if_hidden(self):
        level = self.track_marked_in_reverse()
        for direction in ("forward", "reverse"):
            race("--frames", 1, "--pilot", "auto", "--direction", direction, "--shot", self.folder / "a.png",
                 level=level)
            with Image.open(self.folder / "a.png") as shot:
                colours = {colour for _, colour in shot.convert("RGB").getcolors(1 << 20)}
            self.assertEqual((255, 0, 255) in colours, direction == "reverse")
        findings = run_program(*in_memory("check", level, "--json")).stdout
        self.assertEqual(json.loads(findings)["notes"], 0, findings)

    def test_check_finds_a_fault_that_shows_only_in_reverse(self):
        level = self.track_marked_in_reverse()
        (self.folder / "mark.png").unlink()
        self.assertRegex(run_program(*in_memory("check", level)).stdout,
                         "warning: it cannot be raced in reverse: .*mark.png")

    def test_a_damaged_hidden_layer_does_not_stop_a_race_in_reverse(self):
        level = self.track_marked_in_reverse()
        damaged = '<layer width="2" height="2" visible="0"><data encoding="csv">1,x</data></layer>'
        level.write_text(level.read_text().replace("</map>", damaged + "</map>"))
        result = race("--frames", 1, "--pilot", "auto", "--direction", "reverse", level=level)
        self.assertEqual(result["ticks"], 1)
        findings = run_program(*in_memory("check", level)).stdout
        self.assertRegex(findings, "note: ignored, since layer .* is hidden")
        self.assertNotIn("in reverse", findings)

    def test_check_finds_a_limit_that_hidden_tiles_pass_only_in_reverse(self):
        (self.folder / "open.png").write_bytes(tracks.tileset_png())
        tiles = ",".join(map(str, range(70000, 70000 + 257 * 256)))
        hidden = f'<layer width="257" height="256" visible="0"><data encoding="csv">{tiles}</data></layer>'
        level = self.write("open.tmx", tracks.open_track("open.png").replace("<layer", hidden + "<layer", 1))
        self.assertRegex(run_program(*in_memory("check", level)).stdout,
                         "warning: it cannot be raced in reverse: .*different tiles")

    def test_a_map_of_ones_own_is_a_track(self):
        (self.folder / "open.png").write_bytes(tracks.tileset_png())
        level = self.write("open.tmx", tracks.open_track("open.png"))
        self.assertEqual(race("--pilot", "auto", level=level)["outcome"], "cleared")

    def test_the_clock_ends_an_arcade_run_and_says_so(self):
        result = race("--pilot", "idle", "--event", "arcade")
        self.assertEqual(result["outcome"], "lost")
        race("--pilot", "idle", "--event", "arcade", "--frames", result["ticks"] - 30,
             "--shot", self.folder / "a.png")
        with Image.open(self.folder / "a.png") as shot:
            self.assertTrue(pictures.find(pictures.words("large", "OUT OF TIME"), shot.convert("RGB")))

    def test_it_is_a_scene_of_the_benchmark(self):
        result = json.loads(output_of("bench", "--scene", "rally:3", "--frames", 100, "--runs", 1, "--json"))
        self.assertEqual((result["scene"], result["frames"]), ("rally:3", 100))
