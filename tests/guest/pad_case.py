"""A test case whose players have controllers."""
from common import pictures
from common.program import wait_for
from menu_case import MenuCase
from pads import Pad

LESSON = {"up": "PUSH UP", "down": "PUSH DOWN", "left": "PUSH LEFT", "right": "PUSH RIGHT",
          "fire": "PRESS FIRE", "bomb": "PRESS BOMB", "slow": "PRESS SLOW", "start": "PRESS START",
          "back": "PRESS BACK", "coin": "PRESS COIN", "service": "PRESS SERVICE"}


class PadCase(MenuCase):
    def plug_in(self, model, port=1):
        pad = Pad(self.guest, model, port)
        self.addCleanup(pad.unplug)
        return pad

    def plug_in_while_running(self, model, port=1):
        pad = self.plug_in(model, port)
        self.wait_until_opened(pad.node)
        return pad

    def wait_to_lose(self, font, text):
        wait_for(f"the words '{text}' to go", lambda: not self.find(pictures.words(font, text)))

    def teach(self, pad):
        """Answers each prompt of the mapping wizard, with fire for a button that the pad lacks."""
        for name, prompt in LESSON.items():
            self.wait_to_read("bold_gold", prompt)
            pad.tap(name if name in pad.model.switches else "fire")
        self.wait_to_read("bold_gold", "PRESS FIRE TO SAVE")
        pad.tap("fire")

    def hold_to_set_up(self, pad):
        with pad.holding("spare"):
            self.wait_to_read("bold_gold", "PUSH UP")
        self.teach(pad)
