"""A test case that sits at a guest's console as a player does."""
import atexit
import json
import platform
import shlex
import sys
import unittest

from common import maps, pictures
from common.program import wait_for
from common.watching import Watching
from guest import Guest, Parts
from initramfs import PLAYER_VT, PROMPT, ROOT_VT

AS_FOUND = "text, keyboard on, automatic switching"
TAKEN = "graphics, keyboard off, negotiated switching"
PLAY_CALM = "warpway play raid --level /calm.tmx --json"

# Follows each command. It takes the next line typed, and with it any key that leaked from the game.
AFTERWARDS = """#!/bin/sh
echo "$1" >status.new && mv status.new status
head -n 1 >typed.new && mv typed.new typed
"""


@atexit.register
def _close_guest():
    if ConsoleCase.guest:
        ConsoleCase.guest.close()
    ConsoleCase.guest = None


@unittest.skipUnless(platform.machine() == "x86_64", "the guest runs this machine's own build on x86-64")
class ConsoleCase(Watching, unittest.TestCase):
    guest = None
    parts = Parts()
    environment = ""  # Typed before each command.

    @classmethod
    def setUpClass(cls):
        """Keeps the last class's guest if it has the same parts, since booting is slow."""
        parts = cls.parts + Parts(files={"/calm.tmx": maps.calm_level(), "/bin/afterwards": AFTERWARDS})
        if not ConsoleCase.guest or ConsoleCase.guest.parts != parts:
            _close_guest()
            ConsoleCase.guest = Guest(parts)

    def setUp(self):
        self.sit_at(ROOT_VT)

    def tearDown(self):
        """Frees the console if a test failed half way, so that the next can still pass."""
        if self.guest.succeeds("pidof warpway head"):
            print(self.guest.attempt(f"cat {self.home}/err")[1], end="", file=sys.stderr)
            self.guest.attempt("kill $(pidof warpway)")
            wait_for("the game to end", lambda: not self.guest.succeeds("pidof warpway"))
            self.guest.attempt("kill $(pidof head)")

    def screen(self):
        return self.guest.screen()

    def sit_at(self, vt):
        self.vt = vt
        self.home = "/home/player" if vt == PLAYER_VT else "/root"
        self.guest.run(f"timeout 30 chvt {vt}")
        wait_for("a prompt", lambda: self.console_words()[-1:] == [PROMPT])

    def front_vt(self):
        return int(self.guest.run("cat /sys/class/tty/tty0/active").removeprefix("tty"))

    def switch_to(self, vt):
        self.guest.press("ctrl", "alt", f"f{vt}")
        wait_for(f"console {vt}", lambda: self.front_vt() == vt)

    def open_files(self):
        """The paths that the game's process has open."""
        return self.guest.run(f"for fd in /proc/{self.processes()[1]}/fd/*; do readlink $fd; done; :").split()

    def set_cable(self, status, connector="card0-Virtual-1"):
        """Status is 'on', 'off' or 'detect'. Forcing it raises no uevent, so one is sent too."""
        card = connector.split("-")[0]
        self.guest.run(f"echo {status} >/sys/class/drm/{connector}/status")
        self.guest.run(f"echo change >/sys/class/drm/{card}/uevent")

    def wait_for_message(self, words):
        wait_for(f"the message '{words}'", lambda: self.guest.succeeds(f"grep -qs '{words}' {self.home}/err"))

    def console_words(self, vt=None):
        return self.guest.run(f"cat /dev/vcs{vt or self.vt}").split()

    def console_state(self):
        return self.guest.run(f"console_state /dev/tty{self.vt}")

    def read(self, name):
        wait_for(f"the file '{name}'", lambda: self.guest.succeeds(f"test -e {self.home}/{name}"))
        return self.guest.run(f"cat {self.home}/{name}")

    def type_command(self, command):
        """Types a command without Enter. Typing is slow, so most of it comes from a file."""
        self.guest.run(f"rm -f {self.home}/status {self.home}/typed {self.home}/err")
        line = f"clear;{self.environment} {command} >out 2>err;afterwards $?"
        self.guest.run(f"printf '%s\\n' {shlex.quote(line)} >/go; chmod 644 /go")
        self.guest.type(". /go")

    def enter(self, command):
        self.type_command(command)
        self.guest.press("ret")

    def wait_until_playing(self):
        def has_taken_console():
            if self.guest.succeeds(f"test -e {self.home}/status"):
                self.fail(f"the game ended at once: {self.read('err')}")
            return self.console_state() == TAKEN

        wait_for("the game to take the console", has_taken_console)

    def start(self, command):
        self.enter(command)
        self.wait_until_playing()

    def start_calm_level(self):
        self.start(PLAY_CALM)
        self.wait_to_see(pictures.ship())

    def processes(self):
        """The ids of the supervisor and of its child."""
        first, second = self.guest.run("pidof warpway").split()
        return (second, first) if self.parent_of(first) == second else (first, second)

    def parent_of(self, process):
        return self.guest.run(f"cut -d ' ' -f 4 /proc/{process}/stat")

    def wait_until_opened(self, node):
        listing = f"ls -l /proc/{self.processes()[1]}/fd"
        wait_for(f"the game to open {node}", lambda: self.guest.succeeds(f"{listing} | grep '{node}$'"))

    def finish(self, status=0):
        """Waits for the command to end, and checks that it left the console as it found it."""
        self.assertEqual(int(self.read("status")), status, self.read("err"))
        wait_for("the game's processes to end", lambda: not self.guest.succeeds("pidof warpway"))
        self.assertEqual(self.console_state(), AS_FOUND)
        self.guest.type("ok\n")
        self.assertEqual(self.read("typed"), "ok")
        wait_for("the prompt", lambda: self.console_words()[-1:] == [PROMPT])
        self.assertEqual(self.console_words()[-2:], ["ok", PROMPT])
        wait_for("the console's text to be visible", self.shows_only_text)

    def shows_only_text(self):
        """Two colours, with the ink all in the first few lines, at the console's own size."""
        screen = self.screen()
        return screen.size == (640, 480) and screen.getcolors(2) and 0 < (screen.getbbox() or [0] * 4)[3] < 64

    def result(self):
        self.finish()
        return json.loads(self.read("out"))

    def quit(self):
        self.guest.press("esc")
        return self.result()

    def decline_to_continue(self):
        def is_over():
            self.assertIsNone(self.find(pictures.words("large", "CONTINUE? 0")), "the count ran out")
            self.guest.press("x")
            return not self.find(pictures.words("large", "CONTINUE?"))

        self.wait_to_read("large", "CONTINUE?")
        wait_for("a bomb to decline", is_over)
        self.wait_to_read("large", "GAME OVER")

    def assert_keys_steer(self):
        self.assert_steers(self.guest.holding, "left", -1)
        self.assert_steers(self.guest.holding, "right", 1)
