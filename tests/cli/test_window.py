"""The desktop window, on a private Xvfb."""
import contextlib
import json
import subprocess

from PIL import ImageGrab

from cli_case import FAILED, CliCase
from common import maps, pictures
from common.program import NO_DESKTOP, ODD_SETTINGS, PATIENCE_SECONDS, WARPWAY, run_program
from common.watching import Watching


class Window(Watching, CliCase):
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

    def test_keys_move_the_ship_and_quit(self):
        self.open_window("480x360", "--level", self.write("calm.tmx", maps.calm_level()))
        self.wait_to_see(pictures.ship())
        self.assert_steers(self.holding, "Left", -1)
        self.assert_steers(self.holding, "Right", 1)
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_the_window_shows_the_memory_displays_picture(self):
        self.write("settings.ini", ODD_SETTINGS)  # Which a pilot ignores, even with keys to hand.
        self.open_window("1024x768", "--level", 1, "--pilot", "auto")
        self.wait_for_terrain()
        self.xdotool("key", "p")
        screen = self.paused_screen()
        self.assert_same_as_in_memory(screen, self.quit())

    def test_without_a_desktop_it_says_what_to_check(self):
        done = run_program("env", f"XDG_RUNTIME_DIR={self.folder}", WARPWAY, "play", "raid",
                           "--display", "window")
        self.assertEqual((done.returncode, done.stdout), (FAILED, ""))
        self.assertIn("check DISPLAY", done.stderr)
