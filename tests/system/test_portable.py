"""This machine's portable archive."""
import platform
import shutil
import tarfile
import unittest

from common import archives
from common.program import ROOT, run_program
from empty_root import FLIGHT, IN_MEMORY, InEmptyRoot


class Native(InEmptyRoot, unittest.TestCase):
    machine = platform.machine()

    def test_it_finds_its_data_however_it_is_started(self):
        (self.root / "bin").mkdir()
        (self.root / "bin/link").symlink_to(f"..{self.program}")
        for start in [{"program": "./warpway", "cwd": self.folder},
                      {"program": f"..{self.program}", "cwd": "/bin"},
                      {"program": "warpway", "environment": {"PATH": f"/bin:{self.folder}"}},
                      {"program": "link", "environment": {"PATH": "/bin"}}]:
            self.assertEqual(self.result_of("doctor", "--json", **start)["data"], f"{self.folder}/data")

    def test_no_other_copy_of_the_data_stands_in_for_its_own(self):
        for place in ("data", "share/warpway", "usr/share/warpway", "usr/local/share/warpway"):
            (self.root / place / "fonts").mkdir(parents=True)
        self.assertEqual(self.result_of("doctor", "--json")["data"], f"{self.folder}/data")
        shutil.rmtree(f"{self.root}{self.folder}/data")
        self.assertIn(f"cannot find the game's data in {self.folder}/data;",
                      self.attempt(*FLIGHT, *IN_MEMORY).stderr)

    def test_it_says_that_it_has_no_window(self):
        self.assertIn("no window; run it on a text console", self.attempt("--display", "window").stderr)

    def test_it_is_one_folder_with_its_notices_and_no_trace_of_the_build_machine(self):
        with tarfile.open(archives.path_of(self.machine)) as archive:
            members = archive.getmembers()
            self.assertEqual([member.name for member in members if member.isfile()
                              and bytes(ROOT) in archive.extractfile(member).read()], [])
        paths = [member.name.split("/") for member in members]
        self.assertEqual(paths, sorted(paths))
        self.assertEqual({"/".join(["", *path[:2]]).removeprefix(self.folder) for path in paths},
                         {"", "/LICENSE", "/README.txt", "/data", "/licences", "/warpway"})
        self.assertLessEqual({"NOTICE.txt", "LGPL-2.1.txt", "glibc.txt", "libxmp.txt", "sdl-notice.txt",
                              "yajl.txt", "libstb.txt"},
                             {path[-1] for path in paths})
        self.assertEqual({(member.uid, member.gid, member.uname, member.mtime) for member in members},
                         {(0, 0, "", members[0].mtime)})


class Architectures(unittest.TestCase):
    def test_an_unknown_one_is_refused_with_the_list(self):
        done = run_program("make", "portable", "ARCHITECTURE=vax", cwd=ROOT)
        self.assertNotEqual(done.returncode, 0)
        self.assertRegex(done.stderr, "no portable archive for 'vax'.*amd64.*arm64.*armv6.*i386")
