"""The desktop window."""
from cli_case import FAILED
from common import maps, pictures
from common.program import ODD_SETTINGS, WARPWAY, run_program
from desktop_case import DesktopCase


class Window(DesktopCase):
    def test_keys_move_the_ship_and_quit(self):
        self.open_window("480x360", "--level", self.write("calm.tmx", maps.calm_level()))
        self.wait_to_see(pictures.ship())
        self.assert_steers(self.holding, "Left", -1)
        self.assert_steers(self.holding, "Right", 1)
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_the_window_shows_the_memory_displays_picture(self):
        self.write("settings.ini", ODD_SETTINGS)  # The autopilot must ignore these.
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
