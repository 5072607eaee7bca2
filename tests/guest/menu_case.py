"""A test case that starts at the title, with settings and scores of its own, and works the menus."""
import contextlib
from pathlib import Path

from common import maps, pictures
from common.program import wait_for
from console_case import ConsoleCase
from guest import BOCHS, Parts

STATE = "/state"
EV_KEY, EV_ABS = 1, 3
PAD_BUTTONS = {"south": 0x130, "east": 0x131, "select": 0x13a, "start": 0x13b}
ABS_X, ABS_Y = 0, 1


class MenuCase(ConsoleCase):
    parts = BOCHS + Parts(modules=["uinput"],
                          files={"/deadly.tmx": maps.deadly_level(), "/empty.tmx": maps.empty_level()},
                          programs=[Path(__file__).with_name("gamepad.c")])

    def setUp(self):
        super().setUp()
        self.guest.run(f"rm -rf {STATE}; mkdir {STATE}")

    def save(self, name, text):
        self.guest.run(f"printf %b '{text}' >{STATE}/{name}".replace("\n", r"\n"))

    def saved(self, name):
        return self.guest.run(f"cat {STATE}/{name}")

    def start_at_title(self, options="", first_level=None):
        if first_level:
            self.guest.run("[ -d /data ] || cp -r /usr/share/warpway /data")
            self.guest.run(f"cp {first_level} /data/raid/level1.tmx")
            options += " --data /data"
        self.start(f"warpway --state {STATE} {options}")
        self.wait_for_title()

    def wait_for_title(self):
        wait_for("the title", lambda: self.find(pictures.logo()))

    def tap(self, key):
        self.guest.tap(key)

    def cursor_y(self):
        screen = self.screen()
        for frame, first_row in pictures.cursors():
            if place := pictures.find(frame, screen):
                return place[1] - first_row
        return None

    def point_at(self, label):
        """A step at a time, since taps that fall within one tick count as one."""
        def has_arrived():
            before = wait_for("a menu's cursor", self.cursor_y)
            if self.find(pictures.words("bold_gold", label)):
                return True
            self.tap("down")
            wait_for("the cursor to move", lambda: self.cursor_y() not in (None, before))
            return False

        wait_for(f"the row '{label}'", has_arrived)

    def choose(self, label, heading=None):
        """`heading` is the title of the page that the row opens."""
        self.point_at(label)
        self.tap("z")
        if heading:
            self.wait_to_read("large", heading)

    def open_raid_menu(self):
        self.choose("PLAY")
        self.wait_to_read("bold_gold", "START")

    def start_game(self):
        if not self.find(pictures.words("bold", "MISSION")):
            self.open_raid_menu()
        self.choose("START")
        self.take_ship()
        self.wait_to_see(pictures.ship())

    def take_ship(self):
        self.wait_to_read("large", "YOUR SHIP")
        self.tap("z")

    def enter_pin(self, pin):
        self.wait_to_read("bold", "FOR THE OPERATOR")
        for place, digit in enumerate(map(int, pin)):
            for shown in range(digit + 1):
                self.wait_to_read("large", " ".join("*" * place + str(shown)))
                self.tap("up" if shown < digit else "z")

    def end_game(self):
        self.choose("END GAME", heading="END GAME?")
        self.choose("YES")

    def leave(self):
        self.guest.press("ctrl", "c")
        self.finish()


class PadMenuCase(MenuCase):
    def setUp(self):
        """The keyboard still types at the shell, but the game cannot find it."""
        super().setUp()
        self.guest.run("mv /dev/input /dev/aside; rm -f /pad; mkfifo /pad")
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        self.plug_in()
        self.addCleanup(self.unplug)

    def plug_in(self):
        self.guest.run("gamepad </pad & exec 3>/pad")
        wait_for("the pad's node", lambda: self.guest.succeeds("ls /dev/input/event*"))

    def unplug(self):
        self.guest.run("exec 3>&-; wait")

    def report(self, *events):
        self.guest.run("; ".join("echo {} {} {} >&3".format(*event) for event in events))

    def tap(self, button):
        self.report((EV_KEY, PAD_BUTTONS[button], 1), (EV_KEY, PAD_BUTTONS[button], 0))

    @contextlib.contextmanager
    def holding(self, *buttons):
        self.report(*[(EV_KEY, PAD_BUTTONS[button], 1) for button in buttons])
        yield
        self.report(*[(EV_KEY, PAD_BUTTONS[button], 0) for button in buttons])

    @contextlib.contextmanager
    def pushing(self, percent):
        self.report((EV_ABS, ABS_X, percent))
        yield
        self.report((EV_ABS, ABS_X, 0))

    def leave(self):
        with self.holding("select", "start"):
            self.read("status")
        self.finish()
