"""A player in none of the device groups, whose devices seatd opens."""
import json
import tempfile
from pathlib import Path

import pads
from common import pictures
from common.program import wait_for
from console_case import PLAY_CALM, TAKEN
from guest import Parts
from initramfs import PLAYER_VT, SPARE_VT
from kernel import CACHE, download, output_of
from pad_case import PadCase


def seatd():
    """Unpacked and not installed, since its package starts it."""
    path = CACHE / "seatd"
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            download(Path(folder), lambda _: ["seatd"])
            output_of("dpkg", "-x", next(Path(folder).glob("*.deb")), folder)
            next(Path(folder).glob("usr/*bin/seatd")).rename(path)
    return path


class Seat(PadCase):
    @classmethod
    def setUpClass(cls):
        folder = output_of("pkg-config", "--variable=libdir", "libseat").decode().strip()
        library = Path(folder, "libseat.so.1")
        # As a program, the library brings those that it needs.
        cls.parts = PadCase.parts + Parts(files={"/usr/lib/libseat.so.1": library},
                                          programs=[seatd(), library])
        super().setUpClass()
        cls.guest.run("mkdir -p /run; seatd -g player >/dev/null 2>&1 & :")
        wait_for("seatd", lambda: cls.guest.succeeds("test -e /run/seatd.sock"))

    def setUp(self):
        super().setUp()
        self.sit_at(PLAYER_VT)

    def console_state(self):
        """seatd stays in charge of switching on a console that it has had."""
        return super().console_state().replace("on, negotiated", "on, automatic")

    def test_doctor_knows_that_closed_devices_are_no_problem(self):
        found = json.loads(self.guest.run("su player -c 'warpway doctor --json'"))
        self.assertEqual([one for one in found["problems"] if one["area"] in ("input", "screen")], [])
        self.assertTrue(found["can_play"])

    def test_two_play_switch_away_and_back_and_keep_their_ships(self):
        self.start_calm_level()
        self.guest.tap("z")
        pad = self.plug_in_while_running(pads.XBOX)
        pad.tap("fire")
        self.assert_steers(pad.holding, "right", 1, player=2)
        self.guest.run(f"clear >/dev/tty{SPARE_VT}; echo elsewhere >/dev/tty{SPARE_VT}")
        with pad.holding("left"):
            self.switch_to(SPARE_VT)
            wait_for("the game to let go", lambda: "/dev/input" not in " ".join(self.open_files()))
            wait_for("the other console's text", self.shows_only_text)
        self.guest.press("ret")
        self.switch_to(PLAYER_VT)
        self.wait_to_read("large", "PAUSED")
        self.assertEqual(self.console_state(), TAKEN)
        self.guest.tap("p")
        self.assert_steers(pad.holding, "right", 1, player=2)
        self.assert_steers(self.guest.holding, "left", -1)
        pad.unplug()
        self.wait_to_read("large", "PAUSED")
        self.quit()

    def test_a_killed_game_leaves_a_working_console(self):
        self.start(PLAY_CALM)
        self.wait_to_see(pictures.ship())
        self.guest.run(f"kill -KILL {self.processes()[1]}")
        self.finish(status=1)
