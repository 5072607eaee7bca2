"""A portable archive, unpacked in a root that holds nothing else, and what it must do there."""
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from common import archives
from common.program import PATIENCE_SECONDS, output_of
from debian import run

IN_MEMORY = ["--display", "memory", "--size", "480x360"]
BENCH = ["bench", "--scene", "classic", "--frames", "20", "--json"]
FLIGHT = ["play", "raid", "--level", "1", "--pilot", "auto", "--frames", "300", "--json"]
RACE = ["play", "rally", "--level", "1", "--pilot", "auto", "--frames", "300", "--json"]


class InEmptyRoot:
    """To mix into a TestCase."""
    machine = None
    emulator = []  # A static program and its options.

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        run("tar", "-x", "-f", archives.path_of(self.machine), "-C", self.root)
        self.folder = f"/{archives.name_of(self.machine)}"
        self.program = f"{self.folder}/warpway"
        if self.emulator:
            shutil.copy(shutil.which(self.emulator[0]), self.root / "emulator")

    def attempt(self, *arguments, program=None, cwd="/", environment=None):
        launcher = ["/emulator", *self.emulator[1:]] if self.emulator else []
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        return subprocess.run([shutil.which("unshare"), *as_root, f"--root={self.root}", f"--wd={cwd}",
                               *launcher, program or self.program, *arguments],
                              env=environment or {}, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              timeout=PATIENCE_SECONDS)

    def result_of(self, *arguments, **options):
        done = self.attempt(*arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_the_benchmark_draws_what_the_ordinary_build_does(self):
        result = self.result_of(*BENCH, *IN_MEMORY)
        self.assertEqual(result["pixels_hash"], json.loads(output_of(*BENCH))["pixels_hash"])
        self.assertIn("-static", result["machine"]["build"])

    def test_both_games_play_as_in_the_ordinary_build(self):
        for game in (FLIGHT, RACE):
            self.assertEqual(self.result_of(*game, *IN_MEMORY), json.loads(output_of(*game)))

    def test_the_doctor_finds_the_data_and_offers_no_cure_for_the_silence(self):
        found = self.result_of("doctor", "--json")
        self.assertEqual((found["data"], found["sound"]["device"]), (f"{self.folder}/data", "silent"))
        self.assertEqual({problem["area"] for problem in found["problems"]}, {"screen", "input"})
        self.assertIn("build has no sound", self.attempt("doctor").stdout)
