"""A test case with a scratch folder. Nothing here may open a console, a DRM device or a keyboard."""
import tempfile
import unittest
from pathlib import Path

from common.program import in_memory, run_program

FAILED, WRONG_USAGE = 1, 2


class CliCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def assert_refused(self, status, arguments, cause, cwd=None, **options):
        """The cause must be on stderr, and nothing on stdout."""
        done = run_program(*in_memory(*arguments, **options), cwd=cwd)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.assertRegex(done.stderr, r"(?m)^warpway: ")
        self.assertIn(str(cause), done.stderr)
