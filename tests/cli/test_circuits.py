"""Tracks that are built from a line: `new rally`, and editing what it makes."""
import json
import shutil
import subprocess

from PIL import Image

from cli_case import FAILED, WRONG_USAGE, CliCase
from common.program import DATA, NO_DESKTOP, WARPWAY, output_of, run_program

SETTINGS = ("country", "desert", "snow", "harbour")


class Circuits(CliCase):
    def new(self, name, *options):
        output_of("new", "rally", self.folder / name, *options)
        return self.folder / name

    def findings(self, track):
        report = json.loads(run_program(WARPWAY, "check", track, "--json").stdout)
        return [f"{f['severity']}: {f['message']}" for f in report["findings"] if f["severity"] != "note"]

    def race(self, track):
        return json.loads(output_of("play", "rally", "--level", track, "--pilot", "auto", "--frames", 500,
                                    "--json"))

    def test_a_seed_in_each_setting_passes_check_and_has_a_preview(self):
        for seed, setting in enumerate(SETTINGS):
            with self.subTest(setting):
                track = self.new(f"{setting}.tmx", "--seed", seed, "--setting", setting.upper())
                self.assertIn(f'"{setting.upper()} {seed}"', track.read_text())
                self.assertEqual(self.findings(track), [])
                with Image.open(f"{track}.png") as preview:
                    self.assertGreater(len(preview.convert("RGB").getcolors(9999)), 60)

    def test_tiled_opens_it_with_its_preview_and_what_tiled_saves_races_alike(self):
        track = self.new("my.tmx", "--seed", 7)
        tiled = {"env": NO_DESKTOP | {"QT_QPA_PLATFORM": "offscreen"}, "capture_output": True, "check": True}
        subprocess.run(["tmxrasterizer", "--hide-layer=road", "--scale=0.25", track,
                        self.folder / "seen.png"], **tiled)
        with Image.open(self.folder / "seen.png") as seen:
            self.assertEqual(seen.getextrema()[3], (255, 255))
        for kind, name in (("tmx", "saved.tmx"), ("json", "saved.tmj")):
            subprocess.run(["tiled", "--export-map", kind, track, self.folder / name], **tiled)
            self.assertEqual(self.race(self.folder / name), self.race(track))

    def test_moving_a_point_moves_the_road_and_the_preview_can_be_renewed(self):
        track = self.new("my.tmx")
        before, preview = self.race(track), self.folder / "my.tmx.png"
        picture = preview.read_bytes()
        track.write_text(track.read_text().replace('points="0,0 ', 'points="300,-120 '))
        self.assertNotEqual(self.race(track)["state_hash"], before["state_hash"])
        self.assertEqual(self.findings(track), [])
        output_of("render", track, "-o", preview)
        self.assertNotEqual(preview.read_bytes(), picture)

    def test_each_mistake_gets_one_message(self):
        track = self.new("my.tmx")
        text = track.read_text()
        for old, new, message in (
                ('points="0,0 ', 'points="-900,1200 ', r"error: the road .* near \d+,\d+; move"),
                ('value="country"', 'value="dessert"', "error: property 'setting' .* did you mean 'desert'"),
                ('value="80"', 'value="800"', "error: property 'width' is '800', .* 56 to 160"),
                ('name="setting"', 'name="theme"',
                 "error: a map with a 'road' needs the property 'setting'")):
            with self.subTest(new):
                track.write_text(text.replace(old, new))
                [error] = self.findings(track)
                self.assertRegex(error, message)

    def test_a_painted_track_may_have_a_setting_and_a_seed_of_its_own(self):
        folder = shutil.copytree(DATA / "rally", self.folder / "rally",
                                 ignore=shutil.ignore_patterns("sprites"))
        track = folder / "level1.tmx"
        plain = self.race(track)
        track.write_text(track.read_text().replace(
            "<properties>", '<properties><property name="setting" value="my garden"/>'
            '<property name="seed" value="sunflower"/><property name="weather" value="fine"/>', 1))
        self.assertEqual(self.race(track), plain)

    def test_another_games_road_is_not_built(self):
        town = self.write("town.tmx",
                          '<map width="99" height="99" tilewidth="16" tileheight="16"><objectgroup>'
                          '<object type="road" x="300" y="300"><polygon points="0,0 900,0 0,900"/></object>'
                          "</objectgroup></map>")
        output_of("render", town, "-o", self.folder / "town.png")
        with Image.open(self.folder / "town.png") as picture:
            self.assertEqual(len(picture.getcolors()), 1)

    def test_a_damaged_kit_is_named(self):
        track = self.new("my.tmx")
        data = shutil.copytree(DATA, self.folder / "data",
                               ignore=shutil.ignore_patterns("generators", "raid"))
        kit = data / "kits/country.json"
        for text, cause in ((kit.read_text().replace('"firs"', '"furs"'), "has no usable 'firs'"),
                            ("{}", "is damaged"), ("{", "country.json: ")):
            kit.write_text(text)
            self.assert_refused(FAILED, ["play", "rally", "--level", track, "--data", data], cause)

    def test_raid_takes_no_seed_or_setting(self):
        for options, cause in ((["raid", "--seed", 1], "--seed has no effect in raid"),
                               (["raid", "--setting", "snow"], "--setting has no effect in raid"),
                               (["rally", "--setting", "moon"], "harbour")):
            self.assert_refused(WRONG_USAGE, ["new", options[0], self.folder / "my.tmx", *options[1:]], cause)
        self.assertEqual(list(self.folder.iterdir()), [])
