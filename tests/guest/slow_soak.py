"""Hundreds of switches and replugs, and every fatal signal: no leak, stuck key or dead console."""
import signal
import sys

from common import pictures
from common.program import wait_for
from console_case import ConsoleCase
from guest import BOCHS, USB
from initramfs import SPARE_VT
from recording import HDA

ROUNDS, WARM_UP_ROUNDS = 200, 5
GROWTH_MAX_KIB = 64  # A third of a KiB a round.
# The program ignores XFSZ, so that a limit on file size is an error like a full disk.
HARMLESS = {"CHLD", "CONT", "STOP", "TSTP", "TTIN", "TTOU", "URG", "WINCH", "XFSZ"}
FATAL = [number for number in signal.Signals if number.name.removeprefix("SIG") not in HARMLESS]
CONSOLE_SIGNALS = {signal.SIGUSR1, signal.SIGUSR2}
POLITE = {signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGPIPE, signal.SIGPWR,
          signal.SIGXCPU}


class Soak(ConsoleCase):
    parts = BOCHS + USB + HDA

    def holds(self, name):
        return self.guest.succeeds(f"ls -l /proc/{self.game}/fd 2>/dev/null | grep -q '{name}'")

    def resources_now(self):
        lines = self.guest.run(f"sleep 2; cat /proc/{self.game}/status").splitlines()
        status = dict(line.split(":", 1) for line in lines)
        return len(self.open_files()), int(status["Threads"]), int(status["VmSize"].split()[0])

    def resources(self):
        """Once they have settled: opening a sound card borrows a thread and a file."""
        wait_for("the screen and sound", lambda: self.holds("/dev/dri") and self.holds("/dev/snd/pcm"))
        self.wait_to_read("large", "PAUSED")
        return wait_for("it to settle", lambda: (now := self.resources_now()) == self.resources_now() and now)

    def soak(self, one_round):
        self.start_calm_level()
        self.game = self.processes()[1]
        self.guest.tap("p")
        for number in range(WARM_UP_ROUNDS):
            one_round(number)
        *counts, kib = self.resources()
        for number in range(ROUNDS):
            one_round(number)
        *final_counts, final_kib = self.resources()
        print(f"\nfiles and threads {counts} -> {final_counts}, KiB {kib} -> {final_kib}", file=sys.stderr)
        self.assertEqual(final_counts, counts)
        self.assertLessEqual(final_kib - kib, GROWTH_MAX_KIB)

        self.guest.tap("p")
        self.assert_keys_steer()
        place = self.wait_to_see(pictures.ship())
        self.guest.run("sleep 1")
        self.assertEqual(self.wait_to_see(pictures.ship()), place, "a key is stuck")
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_console_switches(self):
        def one_round(number):
            if number % 2:  # As fast as the kernel will go.
                self.guest.run(f"timeout 60 chvt {SPARE_VT}; timeout 60 chvt {self.vt}")
                return
            self.wait_to_read("large", "PAUSED")  # Until it is back, it ignores keys.
            with self.guest.holding("left"):  # Its release comes while the game is away.
                self.switch_to(SPARE_VT)
            self.switch_to(self.vt)

        self.soak(one_round)

    def test_keyboard_replugs(self):
        def count_inputs():
            return sum("/dev/input/event" in path for path in self.open_files())

        def one_round(_):
            before = count_inputs()
            self.guest.qmp("device_add", driver="usb-kbd", id="second")
            wait_for("the game to open it", lambda: count_inputs() > before)
            self.guest.set_keys(["right"], True)  # And it is pulled out with the key down.
            self.guest.qmp("device_del", id="second")
            wait_for("the game to close it", lambda: count_inputs() == before)

        self.soak(one_round)

    def test_screen_replugs(self):
        def one_round(_):
            self.set_cable("off")
            wait_for("the game to let go", lambda: not self.holds("/dev/dri"))
            self.set_cable("detect")
            wait_for("the game to take the card",
                     lambda: self.guest.succeeds(f"grep -q dri /proc/{self.game}/maps"))

        self.soak(one_round)

    def signal_each(self, process, status_after):
        for number in FATAL:
            with self.subTest(number.name):
                self.start_calm_level()
                self.guest.run(f"kill -{number.value} {self.processes()[process]}")
                if number in CONSOLE_SIGNALS:  # These only ask the game to look at the console.
                    self.guest.run("sleep 0.5")
                    self.guest.press("ctrl", "c")
                self.finish(0 if number in POLITE | CONSOLE_SIGNALS else status_after(number))

    def test_every_fatal_signal_to_the_game(self):
        self.signal_each(1, lambda _: 1)

    def test_every_fatal_signal_to_its_guard(self):
        self.signal_each(0, lambda number: 128 + number if number == signal.SIGKILL else 1)
