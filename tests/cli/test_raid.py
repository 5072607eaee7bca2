"""Raid's own flags: ships, missions, and starting part of the way in."""
import itertools
import shutil

from cli_case import FAILED, WRONG_USAGE, CliCase
from common import maps
from common.program import DATA, LEVELS, output_of, play

SHIPS = ("kestrel", "shrike", "bastion")
PILOT = ("--pilot", "auto")


class Ships(CliCase):
    def test_help_lists_them_and_the_first_is_the_default(self):
        self.assertIn("--ship " + "|".join(SHIPS), output_of("play", "--help"))
        results = [play(*PILOT, "--frames", 600, "--ship", ship.title()) for ship in SHIPS]
        self.assertEqual(len({result["pixels_hash"] for result in results}), len(SHIPS))
        self.assertEqual(play(*PILOT, "--frames", 600), results[0])
        self.assert_refused(WRONG_USAGE, ["play", "rally", "--ship", "shrike"], "--ship is for raid")

    def test_the_pilot_clears_every_level_in_the_other_two(self):
        for seed, (level, ship) in enumerate(itertools.product(LEVELS, SHIPS[1:])):
            with self.subTest(level=level, ship=ship):
                result = play(*PILOT, "--ship", ship, "--seed", seed, level=level, size="480x360")
                self.assertEqual(result["outcome"], "cleared")


class Missions(CliCase):
    def test_a_rush_is_only_the_boss_and_needs_one(self):
        result = play(*PILOT, "--mission", "rush")
        self.assertEqual(result["outcome"], "cleared")
        self.assertLess(result["ticks"], 90 * 60)
        level = self.write("calm.tmx", maps.calm_level())
        self.assert_refused(FAILED, ["play", "raid", "--level", level, "--mission", "rush"],
                            "calm.tmx: a boss rush needs a level with a boss")

    def test_an_idle_pilot_falls_sooner_in_the_second_loop(self):
        first, second = (sum(play("--pilot", "idle", "--mission", mission, level=level)["ticks"]
                             for level in LEVELS) for mission in ("arcade", "loop"))
        self.assertLess(second, first)


class PartOfTheWayIn(CliCase):
    def test_a_row_a_position_and_a_share_name_the_same_place(self):
        level = self.write("short.tmx", maps.tiled_map(9, 25))  # With its 200 px of space, 1,000 px.
        whole = play(*PILOT, level=level)["ticks"]
        for place in ("400", "59,400", "60%"):
            with self.subTest(place):
                self.assertEqual(play(*PILOT, "--at", place, level=level)["ticks"], whole - 600)

    def test_only_what_lies_ahead_is_met(self):
        level = self.write("two.tmx", maps.tiled_map(9, 100, [("fuel", 144, 2800), ("hangar", 144, 900)]))
        scores = [play(*PILOT, *at, level=level)["score"] for at in ((), ("--at", 850), ("--at", 200))]
        self.assertTrue(scores[0] > scores[1] > scores[2], scores)

    def test_the_boss_is_not_skipped_by_starting_beyond_it(self):
        for place in ("Boss", "100%"):
            with self.subTest(place):
                self.assertIn(play(*PILOT, "--at", place)["ticks"] // 60, range(20, 120))

    def test_a_place_that_is_not_there_is_refused(self):
        level = self.write("short.tmx", maps.tiled_map(9, 25))
        for status, place, cause in [(FAILED, "801", "short.tmx: row 801 is outside this level"),
                                     (FAILED, "boss", "short.tmx: this level has no boss"),
                                     (WRONG_USAGE, "101%", "not '101%'"), (WRONG_USAGE, "%", "not '%'")]:
            with self.subTest(place):
                self.assert_refused(status, ["play", "raid", "--level", level, "--at", place], cause)
        self.assert_refused(WRONG_USAGE, ["play", "rally", "--at", "50%"], "--at has no effect in rally")


class Tilesets(CliCase):
    def test_a_new_levels_folder_has_all_that_the_games_own_levels_need(self):
        output_of("new", "raid", self.folder / "my.tmx")
        for level in LEVELS:
            with self.subTest(level):
                copy = shutil.copy(DATA / f"raid/level{level}.tmx", self.folder)
                self.assertEqual(*(play(*PILOT, "--frames", 400, level=name) for name in (copy, level)))
