"""A guest that boots a whole system of its own, and whose power can be switched."""
import json
import platform
import tempfile
import time
import unittest
from pathlib import Path

from common import pictures
from common.program import WARPWAY
from common.watching import Watching
from guest import BOCHS, Guest, Parts

BUILD = WARPWAY.parent
VGA = BOCHS.qemu_arguments
BOOT_SECONDS = 400  # Only a failing test waits this long.
DESCRIBE_STATE = "cut -d ' ' -f 1-4 /proc/[0-9]*/stat; cat /run/stderr; dmesg | tail -n 30"


def wait_long_for(what, condition):
    """Polls slowly, since polling takes most of a guest's time."""
    deadline = time.monotonic() + BOOT_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(1)
    return value


def package_for(architecture):
    return next(BUILD.glob(f"warpway_*_{architecture}.deb"))


class Machine(Guest):
    patience_seconds = BOOT_SECONDS

    def __init__(self, command, has_shell=True):
        self._program, self._has_shell = command[0], has_shell
        super().__init__(Parts(command[1:]))

    def _machine(self, parts):
        return [self._program]

    def _wait_until_ready(self):
        if self._has_shell:
            super()._wait_until_ready()

    def tap(self, key):
        """The usual tap waits for the shell to answer."""
        if self._has_shell:
            super().tap(key)
        else:
            self.qmp("input-send-event", events=[
                {"type": "key", "data": {"down": is_down, "key": {"type": "qcode", "data": key}}}
                for is_down in (True, False)])

    def start(self, command):
        """As run, but does not wait."""
        self._write_line(self._serial, command)

    def next_line(self):
        return self._read_line(self._serial)

    def cut_power(self):
        """Returns the whole lines that had left the serial port and were not yet read."""
        self._qemu.kill()
        self._qemu.wait()
        return self._serial.read().decode().split("\n")[:-1]

    def wait_for_end(self):
        """Returns 'guest-shutdown' if it switched itself off, and 'guest-reset' if it would reboot."""
        while (message := json.loads(self._read_line(self._monitor))).get("event") != "SHUTDOWN":
            pass
        return message["data"]["reason"]


@unittest.skipUnless(platform.machine() == "x86_64", "these systems are made on x86-64")
class MachineCase(Watching, unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def boot(self, command, **options):
        self.guest = Machine(command, **options)
        self.addCleanup(self.guest.close)

    def screen(self):
        screen = self.guest.screen()
        return screen.reduce(max(1, min(screen.width // 480, screen.height // 360)))

    def shows_title(self):
        """While an image boots, the logo is in the middle of the screen."""
        screen = self.screen()
        place = pictures.find(pictures.logo(), screen)
        return place and place[1] < screen.height * 2 // 5

    def shows_new_pin(self):
        return self.find(pictures.words("large", "SERVICE PIN"))

    def wait_for_title(self):
        """A first start shows its new PIN before that."""
        if wait_long_for("the title", lambda: "pin" if self.shows_new_pin() else self.shows_title()) == "pin":
            self.guest.tap("z")
            wait_long_for("the title", self.shows_title)

    def game_process(self):
        """The supervisor's child, or None. It starts no program, since that is slow in a guest."""
        child = self.guest.attempt(
            'for p in /proc/[0-9]*; do read -r name <$p/comm && [ "$name" = console-guard ] && '
            '{ read -r child <$p/task/${p#/proc/}/children; echo "$child"; }; done 2>/dev/null')[1].strip()
        return int(child) if child else None

    def wait_for_new_game(self, old):
        try:
            wait_long_for("the game to be started again", lambda: self.game_process() not in (old, None))
        except AssertionError as failure:
            self.fail(f"{failure}:\n{self.guest.attempt(DESCRIBE_STATE)[1]}")
        self.wait_for_title()

    def assert_comes_back_after(self, signal):
        old = wait_long_for("the game", self.game_process)
        self.guest.run(f"kill -{signal} {old}")
        self.wait_for_new_game(old)

    def assert_power_button_switches_off(self):
        self.guest.qmp("system_powerdown")
        self.assertEqual(self.guest.wait_for_end(), "guest-shutdown")
