"""The five levels, settings that must not affect scripted runs, and the attract loop, into memory."""
import itertools

from PIL import Image

from cli_case import WRONG_USAGE, CliCase
from common import pictures
from common.program import LEVELS, ODD_SETTINGS, in_memory, output_of, play, run_program

TICKS_PER_MINUTE = 60 * 60
STRETCH = ("--pilot", "auto", "--frames", 3000)  # Long enough for hits that flash and blasts that shake.


class Levels(CliCase):
    def test_the_auto_pilot_clears_each_in_three_to_four_minutes(self):
        for level in LEVELS:
            with self.subTest(level=level):
                result = play("--pilot", "auto", "--difficulty", "normal", level=level)
                self.assertEqual(result["outcome"], "cleared")
                self.assertGreaterEqual(result["ticks"], 3 * TICKS_PER_MINUTE)
                self.assertLessEqual(result["ticks"], 4 * TICKS_PER_MINUTE)

    def test_idle_and_random_pilots_lose_each(self):
        for level, pilot in itertools.product(LEVELS, ("idle", "random")):
            with self.subTest(level=level, pilot=pilot):
                self.assertEqual(play("--pilot", pilot, level=level)["outcome"], "lost")


class Difficulty(CliCase):
    def test_each_is_another_game_and_normal_is_the_default(self):
        results = {name: play(*STRETCH, "--difficulty", name) for name in ("easy", "normal", "hard")}
        self.assertEqual(len({result["pixels_hash"] for result in results.values()}), 3)
        self.assertEqual(play(*STRETCH), results["normal"])

    def test_an_idle_pilot_lasts_longer_on_easier_ones(self):
        def ticks_survived(name):
            return sum(play("--pilot", "idle", "--difficulty", name, level=level)["ticks"]
                       for level in LEVELS)

        easy, normal, hard = map(ticks_survived, ("easy", "normal", "hard"))
        self.assertGreater(easy, normal)
        self.assertGreater(normal, hard)

    def test_an_unknown_one_is_refused_with_the_choices(self):
        self.assert_refused(WRONG_USAGE, ["play", "raid", "--difficulty", "brutal"], "easy|normal|hard")


class State(CliCase):
    def test_a_pilot_saves_nothing(self):
        for pilot, outcome in [("auto", "cleared"), ("random", "lost")]:
            with self.subTest(pilot):
                self.assertEqual(play("--pilot", pilot, "--state", self.folder)["outcome"], outcome)
                self.assertEqual(list(self.folder.iterdir()), [])

    def test_settings_do_not_change_a_pilots_game(self):
        self.write("settings.ini", ODD_SETTINGS)
        for stretch in (STRETCH, ("--pilot", "auto", "--frames", 60)):  # A level opens by naming keys.
            with self.subTest(stretch):
                self.assertEqual(play(*stretch, "--state", self.folder), play(*stretch))

    def test_a_bad_line_is_reported_with_its_number_and_the_game_goes_on(self):
        self.write("settings.ini", "[game]\nspeed = 80\n\ndifficulty = brutal\n")
        done = run_program(*in_memory("--frames", 1, "--state", self.folder))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stderr, r"\Awarpway: .*settings\.ini:4: .*'brutal'.*\n\Z")


class AttractLoop(CliCase):
    def screen_after(self, frames):
        """Its name; or None, as when the demo's caption has blinked off."""
        output_of("--frames", frames, "--shot", self.folder / "shot.png", "--state", self.folder)
        with Image.open(self.folder / "shot.png") as file:
            shot = file.convert("RGB")
        signs = {"title": ("bold_gold", "PLAY"), "demo": ("large", "DEMO"),
                 "scores": ("large", "HIGH SCORES")}
        return next((name for name, sign in signs.items() if pictures.find(pictures.words(*sign), shot)),
                    None)

    def test_the_title_gives_way_to_a_demo_and_the_scores_and_comes_back(self):
        screens = filter(None, map(self.screen_after, range(10, 2 * TICKS_PER_MINUTE, 250)))
        changes = (name for name, _ in itertools.groupby(screens))
        self.assertEqual(list(itertools.islice(changes, 4)), ["title", "demo", "scores", "title"])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["shot.png"])
