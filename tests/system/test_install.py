"""make install and uninstall, and the manual page."""
import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from common.program import DATA, ROOT, WARPWAY, output_of, run_program
from debian import run

PREFIX = "opt/games"


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()}


def help_of(*command):
    return run(WARPWAY, *command, "--help")


class Install(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(folder.cleanup)
        self.destination = Path(folder.name)
        self.prefix = self.destination / PREFIX
        self.make("install")

    def make(self, target):
        run("make", target, f"BUILD={WARPWAY.parent}", "-o", WARPWAY, f"DESTDIR={self.destination}",
            f"PREFIX=/{PREFIX}", cwd=ROOT, umask=0o077)

    def test_it_plays_from_the_installed_data_wherever_that_is_moved(self):
        moved = self.prefix.rename(self.destination / "moved")
        flight = ["play", "raid", "--level", 1, "--pilot", "auto", "--frames", 60, "--json"]
        command = [moved / "bin/warpway", *flight, "--display", "memory", "--size", "480x360"]
        self.assertEqual(json.loads(run_program(*command, cwd="/").stdout), json.loads(output_of(*flight)))
        shutil.rmtree(moved / "share/warpway/raid")  # The checkout's copy must not stand in.
        self.assertIn("share/warpway/raid", run_program(*command).stderr)

    def test_all_the_data_is_there_for_every_user_and_none_of_its_sources(self):
        wanted = {path for path in files_in(DATA) if path.parts[0] not in ("generators", "packaging")}
        self.assertEqual(files_in(self.prefix / "share/warpway"), wanted)
        self.assertEqual(list(self.prefix.rglob("*.gif")), [])
        self.assertEqual([path for path in self.prefix.rglob("*") if not path.stat().st_mode & 0o004], [])

    def test_the_unit_names_the_prefix_and_not_the_staging_folder(self):
        unit = (self.prefix / "lib/systemd/system/warpway-kiosk.service").read_text()
        self.assertIn(f"\nExecStart=/{PREFIX}/bin/warpway --kiosk", unit)

    def test_uninstall_removes_its_own_files_and_no_others(self):
        others = {Path("bin/other"), Path("share/warpway/levels/raid/mine.tmx"),
                  Path("share/warpway/raid/mine.tmx")}
        for path in [*others, "share/warpway/raid/from-an-older-version"]:
            (self.prefix / path).parent.mkdir(parents=True, exist_ok=True)
            (self.prefix / path).touch()
        with open(self.prefix / "share/doc/warpway/data-files.txt", "a") as manifest:
            manifest.write("raid/from-an-older-version\n")
        self.make("install")
        self.make("uninstall")
        self.assertEqual(files_in(self.prefix), others)

    def test_the_manual_page_has_every_command_and_option_of_help(self):
        shown = run_program("env", "MANWIDTH=300", "LC_ALL=C", "man", "--warnings", "-l",
                            self.prefix / "share/man/man1/warpway.1")
        self.assertEqual((shown.returncode, shown.stderr), (0, ""))
        self.assertIn(run(WARPWAY, "--version").strip(), shown.stdout)
        title, *rest = re.split(r"(?m)^   ([a-z]+): ", shown.stdout)
        sections = dict(zip(rest[::2], rest[1::2]))
        self.assertEqual(list(sections), re.findall(r"(?m)^  ([a-z]+) ", help_of()))
        self.assertIn("play", sections)
        for command, section in [([], title), *(([name], text) for name, text in sections.items())]:
            options = help_of(*command).partition("\n  -")[2]
            self.assertIn(" ".join(options.split()), " ".join(section.split()), command)
