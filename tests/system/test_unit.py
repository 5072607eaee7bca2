"""The kiosk's unit against the supervisor. slow_service.py runs the two together."""
import re
import unittest

from common.program import DATA, ROOT

SECONDS_TO_RESTORE_CONSOLE = 5


class Unit(unittest.TestCase):
    def setUp(self):
        text = (DATA / "packaging/warpway-kiosk.service.in").read_text()
        self.unit = dict(re.findall(r"(?m)^(\w+)=(.*)", text))

    def test_systemd_waits_longer_than_the_supervisor_after_a_stop_or_the_watchdog(self):
        source = (ROOT / "src/platform/console/supervisor.c").read_text()
        needed = int(re.search(r"GRACE_SECONDS = (\d+)", source)[1]) + SECONDS_TO_RESTORE_CONSOLE
        stop = self.unit["TimeoutStopSec"]
        self.assertGreaterEqual(int(stop), needed)
        self.assertGreaterEqual(int(self.unit.get("TimeoutAbortSec", stop)), needed)

    def test_the_supervisor_gets_the_signals_that_start_its_wait(self):
        self.assertIn(self.unit.get("KillMode", "control-group"), ("control-group", "mixed"))
        self.assertEqual(self.unit.get("KillSignal", "SIGTERM"), "SIGTERM")
        self.assertEqual(self.unit.get("WatchdogSignal", "SIGABRT"), "SIGABRT")
