"""Watchdog keep-alives. A socket of the test's own stands in for systemd, and a file for the device."""
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from common.program import NO_DESKTOP, PATIENCE_SECONDS, in_memory, run_program

ALIVE = b"READY=1\nWATCHDOG=1"


class Watchdog(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "watchdog")

    def listen(self, name):
        manager = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.addCleanup(manager.close)
        manager.bind(name)
        manager.settimeout(PATIENCE_SECONDS)
        return manager

    def run_title(self, *variables):
        done = run_program("env", *variables, *in_memory("--frames", 5))
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stderr

    def test_systemd_is_told_again_and_again_but_not_every_frame(self):
        manager, started = self.listen(str(self.path)), time.monotonic()
        environment = NO_DESKTOP | {"NOTIFY_SOCKET": str(self.path)}
        with subprocess.Popen(in_memory("--kiosk", "--frames", 2**31 - 1), env=environment) as game:
            try:
                self.assertEqual([manager.recv(64) for _ in range(2)], [ALIVE] * 2)
                self.assertGreaterEqual(time.monotonic() - started, 1)
            finally:
                game.kill()

    def test_the_socket_may_have_an_abstract_name(self):
        manager = self.listen(f"\0{self.path}")
        self.run_title(f"NOTIFY_SOCKET=@{self.path}")
        self.assertEqual(manager.recv(64), ALIVE)

    def test_a_device_is_fed_and_then_disarmed(self):
        self.path.touch()
        self.assertEqual(self.run_title(f"WARPWAY_WATCHDOG={self.path}"), "")
        self.assertRegex(self.path.read_text(), r"\A\.+V\Z")

    def test_one_that_cannot_be_reached_is_reported_and_the_game_plays_on(self):
        self.assertIn(f"{self.path}: No such file", self.run_title(f"WARPWAY_WATCHDOG={self.path}"))
        self.assertIn("too long", self.run_title(f"NOTIFY_SOCKET={self.path}{'g' * 200}"))
