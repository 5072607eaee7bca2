"""A test case that plays Raid in a window, on a private Xvfb."""
import contextlib
import json
import subprocess

from PIL import ImageGrab

from cli_case import CliCase
from common.program import NO_DESKTOP, PATIENCE_SECONDS, WARPWAY
from common.watching import Watching


class DesktopCase(Watching, CliCase):
    def launch(self, *command, **options):
        process = subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True,
                                   **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def open_window(self, size, *arguments):
        """The window fills the screen, so it lies under the pointer and gets the keys."""
        server = self.launch("Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, f"{size}x24",
                             stderr=subprocess.DEVNULL)
        self.desktop = NO_DESKTOP | {"DISPLAY": f":{int(server.stdout.readline())}"}
        self.game = self.launch(WARPWAY, "play", "raid", *arguments, "--json", "--display", "window",
                                "--size", size, "--state", self.folder, env=self.desktop)

    def screen(self):
        self.assertIsNone(self.game.poll(), "the game has ended")
        return ImageGrab.grab(xdisplay=self.desktop["DISPLAY"])

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.desktop, check=True)

    @contextlib.contextmanager
    def holding(self, key):
        self.xdotool("keydown", key)
        yield
        self.xdotool("keyup", key)

    def quit(self):
        self.xdotool("key", "Escape")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)
        return json.load(self.game.stdout)
