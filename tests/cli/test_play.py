"""`play` and `view`, into memory."""
import json
import re
import shutil
import signal
import subprocess
from pathlib import Path

from PIL import Image

from cli_case import FAILED, CliCase
from common import maps, pictures
from common.program import (DATA, NO_DESKTOP, PATIENCE_SECONDS, in_memory, output_of, play, play_and_shoot,
                            run_program, wait_for)

STRETCH = ("--pilot", "auto", "--frames", 1500)  # Long enough for terrain, fights and wrecks.


class Outcomes(CliCase):
    def test_the_result_has_its_fields(self):
        result = play(*STRETCH)
        self.assertEqual(set(result),
                         {"outcome", "ticks", "score", "missed_flips", "state_hash", "pixels_hash",
                          "scaling", "screen_fill", "frame_rate"})
        self.assertEqual((result["outcome"], result["ticks"], result["missed_flips"]), ("stopped", 1500, 0))
        self.assertGreater(result["score"], 0)
        self.assertRegex(result["state_hash"] + result["pixels_hash"], r"^[0-9a-f]{32}$")

    def test_the_auto_pilot_clears_level_1(self):
        for seed in (1, 2, 3):
            with self.subTest(seed=seed):
                self.assertEqual(play("--pilot", "auto", "--seed", seed)["outcome"], "cleared")

    def test_sigterm_stops_the_game_with_a_result(self):
        def is_listening():
            blocked = re.search(r"SigBlk:\s*(\w+)", Path(f"/proc/{game.pid}/status").read_text())[1]
            return int(blocked, 16) >> (signal.SIGTERM - 1) & 1

        level = self.write("calm.tmx", maps.calm_level())
        command = in_memory("play", "raid", "--level", level, "--pilot", "idle", "--json", size="3840x2160")
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=NO_DESKTOP) as game:
            wait_for("the game to listen for signals", is_listening)
            game.terminate()
            output = game.communicate(timeout=PATIENCE_SECONDS)[0]
        self.assertEqual((game.returncode, json.loads(output)["outcome"]), (0, "stopped"))


class Sameness(CliCase):
    def test_the_seed_decides_the_game(self):
        first, again, other = (play(*STRETCH, "--seed", seed) for seed in (7, 7, 8))
        self.assertEqual(first, again)
        self.assertNotEqual(first["state_hash"], other["state_hash"])
        self.assertNotEqual(first["pixels_hash"], other["pixels_hash"])

    def test_every_scroller_and_balancer_setting_gives_the_same_pixels(self):
        expected = play(*STRETCH)
        for scroller in ("mirror", "overscan", "world", "shift", "ring"):
            for balancer in ("on", "off"):
                with self.subTest(scroller=scroller, balancer=balancer):
                    self.assertEqual(play(*STRETCH, "--scroller", scroller, "--balancer", balancer), expected)

    def test_each_instruction_set_gives_the_same_pixels_or_is_refused(self):
        expected = play(*STRETCH, "--simd", "scalar")
        processor = Path("/proc/cpuinfo").read_text().split()
        for simd in ("sse2", "avx2", "neon"):
            with self.subTest(simd):
                probe = ["play", "raid", "--frames", 1, "--simd", simd]
                if simd in processor or run_program(*in_memory(*probe)).returncode == 0:
                    self.assertEqual(play(*STRETCH, "--simd", simd), expected)
                else:
                    self.assert_refused(FAILED, probe, f"cannot use {simd}")

    def test_the_shot_is_unscaled_and_as_wide_as_the_screen_allows(self):
        states = set()
        for size, width in [("480x360", 480), ("1024x768", 480), ("1280x720", 640), ("1920x1080", 640)]:
            with self.subTest(size):
                result, shot = play_and_shoot("--pilot", "idle", "--frames", 60, size=size)
                self.assertEqual(shot.size, (width, 360))
                self.assertTrue(pictures.find(pictures.ship(), shot))
                states.add(result["state_hash"])
        self.assertEqual(len(states), 1)


class Files(CliCase):
    def test_the_data_is_found_from_any_directory(self):
        self.assertEqual(play(*STRETCH, cwd=self.folder), play(*STRETCH))

    def test_a_copy_of_the_data_is_used(self):
        copy = shutil.copytree(DATA, self.folder / "copy")
        self.assertEqual(play(*STRETCH, "--data", copy), play(*STRETCH))
        (copy / "raid/sprites/ship.png").unlink()
        self.assert_refused(FAILED, ["play", "raid", "--data", copy], copy / "raid/sprites/ship.png")

    def test_a_level_of_ones_own(self):
        self.write("short.tmx", maps.tiled_map(9, 2))
        self.assertEqual(play("--pilot", "idle", level="short.tmx", cwd=self.folder)["outcome"], "cleared")

    def test_what_is_missing_is_named(self):
        missing = self.folder / "missing"
        self.assert_refused(FAILED, ["play", "raid", "--level", missing], missing)
        self.assert_refused(FAILED, ["play", "raid", "--level", 99], "no level 99")
        self.assert_refused(FAILED, ["play", "raid", "--data", missing], missing)
        self.assert_refused(FAILED, ["view", missing], missing)

    def test_a_faulty_level_is_named_with_its_line(self):
        sound = maps.tiled_map(9, 20, [("fuel", 50, 50), ("depot", 90, 90)])
        for fault, text, line in [
                ("class", sound.replace("depot", "dragon"), maps.FIRST_OBJECT_LINE + 1),
                ("number", sound.replace('x="50"', 'x="left"'), maps.FIRST_OBJECT_LINE),
                ("xml", sound.replace("</objectgroup>", "</layer>"), maps.FIRST_OBJECT_LINE + 2),
                ("width", maps.tiled_map(10, 20), 2)]:
            with self.subTest(fault):
                path = self.write(f"{fault}.tmx", text)
                self.assert_refused(FAILED, ["play", "raid", "--level", path], f"{path}:{line}: ")

    def test_a_shot_that_cannot_be_saved_fails(self):
        shot = self.folder / "missing" / "shot.png"
        self.assert_refused(FAILED, ["view", DATA / "raid/level1.tmx", "--shot", shot], shot)


class View(CliCase):
    def setUp(self):
        super().setUp()
        self.tile = Image.new("RGB", (32, 32), "orange")
        self.tile.save(self.folder / "tile.png")
        self.map = self.write("wide.tmx", maps.wide_map("tile.png", column=3, row=2))

    def test_a_map_opens_at_its_top_left_corner(self):
        output_of("view", self.map, "--shot", self.folder / "shot.png")
        with Image.open(self.folder / "shot.png") as shot:
            self.assertEqual(pictures.find(self.tile, shot.convert("RGB")), (3 * 32, 2 * 32))

    def test_mirror_refuses_a_wide_map_and_names_another_scroller(self):
        self.assert_refused(FAILED, ["view", self.map, "--scroller", "mirror"], "use --scroller ring")
