"""A console test case whose screen may be mounted on its side, or upside down."""
import json

from common import pictures
from console_case import PLAY_CALM, ConsoleCase


class ScreenCase(ConsoleCase):
    degrees = 0  # Clockwise, as the console and the game should both be drawn.

    def screen(self):
        """The right way up."""
        return self.guest.screen().rotate(self.degrees, expand=True)

    def shows_only_text(self):
        """Two colours, with the ink all in the top left corner."""
        screen = self.screen()
        box = screen.getbbox()
        return screen.getcolors(2) and box and box[2] < screen.width // 2 and box[3] < 64

    def start_calm_level(self, options=""):
        self.start(f"{PLAY_CALM} --scaling whole {options}")
        self.wait_to_see(pictures.ship())

    def examine(self, options=""):
        """The screen that the doctor would use, and the causes of its notes on screens."""
        found = json.loads(self.guest.run(f"warpway doctor --json {options}"))
        return found["screen"], " ".join(one["cause"] for one in found["problems"] if one["area"] == "screen")
