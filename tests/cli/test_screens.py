"""What a screen gets, for each way of fitting the picture to it."""
import json

from PIL import Image

from cli_case import CliCase
from common import pictures
from common.program import in_memory, output_of, run_program


class Screens(CliCase):
    def shoot(self, size, *options):
        """The picture and the screen, some way into level 1."""
        paths = self.folder / "picture.png", self.folder / "screen.png"
        done = run_program(*in_memory("play", "raid", "--level", 1, "--pilot", "idle", "--frames", 90,
                                      "--balancer", "off", "--shot", paths[0], "--screen-shot", paths[1],
                                      *options, size=size))
        self.assertEqual(done.returncode, 0, done.stderr)
        return [Image.open(path).convert("RGB") for path in paths]

    def test_raid_takes_the_shape_of_the_screen(self):
        for size, shape in (("1280x720", (640, 360)), ("320x240", (480, 360)), ("720x240", (480, 360)),
                            ("720x1280", (288, 512)), ("800x1280", (288, 460)), ("480x640", (288, 384)),
                            ("720x720", (288, 384))):
            with self.subTest(size):
                picture, _ = self.shoot(size)
                self.assertEqual(picture.size, shape)
                self.assertTrue(pictures.find(pictures.words("small_gold", "PRESS"), picture))

    def test_on_an_upright_screen_raid_fills_the_width_between_its_panels(self):
        for size in ("720x1280", "480x640"):
            with self.subTest(size):
                picture, screen = self.shoot(size)
                self.assertEqual(screen.getbbox(), (0, 0, *screen.size))
                top = (picture.height - 360) // 2
                self.assertLess(pictures.find(pictures.words("bold_gold", "0000"), picture)[1], top)
                self.assertIn(pictures.find(pictures.ship(), picture)[1], range(top, top + 360))

    def test_the_picture_is_turned_clockwise(self):
        for degrees, size in ((90, "1024x576"), (180, "1280x720"), (270, "1024x576")):
            with self.subTest(degrees):
                picture, screen = self.shoot(size, "--rotation", degrees)
                want = pictures.on_screen(picture.rotate(-degrees, expand=True), screen.size)
                self.assertEqual(want.getbbox(), (0, 0, *screen.size))
                self.assertIsNone(pictures.differing_area(screen, want))

    def test_the_safe_area_leaves_a_black_border(self):
        _, screen = self.shoot("720x240", "--safe-area", 5)
        self.assertEqual(screen.getbbox(), (36, 12, 684, 228))

    def test_scanlines_dim_every_third_row(self):
        picture, screen = self.shoot("1440x1080", "--scanlines", "on")
        plain = pictures.on_screen(picture, screen.size)
        for y in range(300, 306):
            row = (0, y, screen.width, y + 1)
            want = plain.crop(row).point(lambda value: (value + 1) // 2) if y % 3 == 2 else plain.crop(row)
            self.assertIsNone(pictures.differing_area(screen.crop(row), want), y)

    def test_play_and_bench_name_the_same_scaling_and_how_much_it_fills(self):
        for size, options, scaling, fill in (("1024x600", [], "smooth", 800 * 600 / (1024 * 600)),
                                             ("1024x600", ["--scaling", "nearest"], "nearest", 800 / 1024),
                                             ("1024x600", ["--scaling", "whole"], "whole", 0.375),
                                             ("1920x1080", [], "whole", 1)):
            for command in (["play", "raid", "--pilot", "auto"], ["bench", "--scene", "raid:1"]):
                with self.subTest(size=size, options=options, command=command[0]):
                    result = json.loads(output_of(*command, "--frames", 5, "--json", *options, size=size))
                    self.assertEqual((result["scaling"], result["frame_rate"]), (scaling, 60))
                    self.assertAlmostEqual(result["screen_fill"], fill, places=3)

    def test_bench_follows_the_saved_screen_settings(self):
        self.write("settings.ini", "[screen]\nscaling = nearest\n")
        result = json.loads(output_of("bench", "--scene", "drive", "--frames", 5, "--json",
                                      "--state", self.folder, size="1024x600"))
        self.assertEqual(result["scaling"], "nearest")

    def test_16_bits_keep_the_top_bits_of_each_colour(self):
        def top_bits(screen):
            return screen.point([value >> shift for shift in (3, 2, 3) for value in range(256)])

        for scaling in ("fit", "nearest"):
            deep, shallow = (self.shoot("1024x600", "--scaling", scaling, "--depth", depth)[1]
                             for depth in (32, 16))
            self.assertIsNotNone(pictures.differing_area(deep, shallow))
            self.assertIsNone(pictures.differing_area(top_bits(deep), top_bits(shallow)))
