"""An output is never an input or another output, is checked first, and appears whole or not at all."""
import os
import resource
import shlex
import subprocess
import unittest

from cli_case import FAILED, CliCase
from common.program import DATA, NO_DESKTOP, WARPWAY, in_memory, output_of, run_program

PLAY = ("play", "raid", "--pilot", "auto", "--frames", 1)
BENCH = ("bench", "--scene", "classic", "--frames", 60)


class Outputs(CliCase):
    def setUp(self):
        super().setUp()
        output_of("new", "raid", "coast.tmx", cwd=self.folder)

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_spared(self, arguments, cause):
        before = self.contents()
        self.assert_refused(FAILED, arguments, cause, cwd=self.folder)
        self.assertEqual(self.contents(), before)

    def test_none_replaces_a_file_of_the_map(self):
        (self.folder / "link.png").symlink_to("coast.png")
        for arguments in [("render", "coast.tmx", "-o", "coast.png"),
                          ("render", "coast.tmx", "-o", "link.png"),
                          ("view", "coast.tmx", "--screen-shot", "./coast.png"),
                          (*PLAY, "--level", "coast.tmx", "--shot", "targets.png")]:
            with self.subTest(arguments):
                self.assert_spared(arguments, "part of the map")

    def test_none_replaces_a_file_of_another_kind(self):
        for arguments in [("render", "coast.tmx", "-o"), (*PLAY, "--shot"), ("--frames", 1, "--shot"),
                          (*BENCH, "--csv"), (*BENCH, "--trace"), (*BENCH, "--plot")]:
            with self.subTest(arguments):
                self.assert_spared((*arguments, "coast.tmx"), "coast.tmx, which is not")

    def test_none_replaces_a_tiled_file_in_json(self):
        for text in ('{"height": 1, "layers": []}', '\ufeff {"tilewidth": 8}', '{"object": {}}'):
            with self.subTest(text):
                self.write("mine.json", text)
                self.assert_spared((*BENCH, "--trace", "mine.json"), "mine.json, which is a Tiled file")
        self.write("mine.json", '{"other": {"layers": []}}')
        output_of(*BENCH, "--trace", "mine.json", cwd=self.folder)

    def test_none_replaces_an_image_that_the_map_names_but_does_not_draw(self):
        self.write("bare.tmj", '{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [], '
                               '"tilesets": [{"firstgid": 1, "source": "coast.tsx"}]}')
        self.assert_spared(("render", "bare.tmj", "-o", "coast.png"), "part of the map")

    def test_none_replaces_the_games_data(self):
        (self.folder / "data" / "fonts").mkdir(parents=True)
        (self.folder / "data/fonts/bold.png").write_bytes((DATA / "fonts/bold.png").read_bytes())
        self.assert_spared((*PLAY, "--data", "data", "--shot", "data/fonts/bold.png"), "the game's data")

    def test_no_two_share_a_file(self):
        self.assert_spared((*PLAY, "--shot", "a.png", "--screen-shot", "./a.png"), "both name")
        self.assert_spared((*BENCH, "--csv", "a", "--trace", "a"), "both name")
        with open(self.folder / "a.json", "w") as file:
            done = subprocess.run(in_memory(*BENCH, "--json", "--trace", file.name), stdout=file,
                                  stderr=subprocess.PIPE, text=True, env=NO_DESKTOP)
        self.assertIn("standard output", done.stderr)

    def test_a_bad_path_is_found_before_the_work(self):
        for path in ("missing/a.csv", "."):
            done = run_program(*in_memory(*BENCH, "--csv", path), cwd=self.folder)
            self.assertEqual((done.returncode, done.stdout), (FAILED, ""))
            self.assertRegex(done.stderr, r"\Awarpway: cannot write .*\n\Z")

    def test_an_earlier_output_is_replaced_through_its_link_and_keeps_its_mode(self):
        (self.folder / "link").symlink_to("times.txt")
        for frames in (60, 70):
            output_of(*BENCH, "--frames", frames, "--csv", "link", cwd=self.folder)
            self.assertEqual(len((self.folder / "times.txt").read_text().splitlines()), 1 + frames)
            self.assertEqual((self.folder / "times.txt").stat().st_mode & 0o777 == 0o604, frames == 70)
            (self.folder / "times.txt").chmod(0o604)

    def test_a_pipe_is_written_directly(self):
        self.assertIn("\nrun,frame,", "\n" + output_of(*BENCH, "--csv", "/dev/stdout"))

    def test_a_full_disk_leaves_the_old_file(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        for arguments in [("render", "coast.tmx", "-o", "a.png"), (*PLAY, "--shot", "b.png"),
                          (*BENCH, "--csv", "c.csv")]:
            with self.subTest(arguments):
                output_of(*arguments, cwd=self.folder)
                before = self.contents()
                done = run_program(*in_memory(*arguments), cwd=self.folder, preexec_fn=fill_disk)
                self.assertEqual(done.returncode, FAILED)
                self.assertIn("File too large", done.stderr)
                self.assertEqual(self.contents(), before)

    def test_new_prints_names_safely_and_as_a_shell_takes_them(self):
        self.assertNotIn("\x1b", output_of("new", "raid", "a\x1b[2J.tmx", cwd=self.folder))
        name = "it's \"$HOME\" `id`.tmx"
        last_line = output_of("new", "raid", name, cwd=self.folder).splitlines()[-1]
        self.assertEqual(shlex.split(last_line)[-1], name)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give files away")
    def test_what_root_makes_in_a_users_folder_is_the_users(self):
        (self.folder / "home").mkdir()
        os.chown(self.folder / "home", 4321, 4321)
        run_program(WARPWAY, "new", "raid", self.folder / "home/.local/share/my.tmx")
        self.assertEqual({path.stat().st_uid for path in (self.folder / "home").rglob("*")}, {4321})
        self.assertTrue((self.folder / "home/.local/share/my.tmx").exists())
