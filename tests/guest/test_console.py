"""The console comes back however the game ends, and can be left and returned to."""
from common import pictures
from common.program import wait_for
from console_case import AS_FOUND, PLAY_CALM, TAKEN, ConsoleCase
from guest import BOCHS
from initramfs import PLAYER_VT, PROMPT, SPARE_VT

PARENT, CHILD = 0, 1


class Endings(ConsoleCase):
    parts = BOCHS

    def signal_during_play(self, name, process):
        self.start_calm_level()
        self.guest.run(f"kill -{name} {self.processes()[process]}")

    def test_ctrl_c(self):
        self.start_calm_level()
        self.guest.press("ctrl", "c")
        self.assertEqual(self.result()["outcome"], "stopped")

    def test_sigterm_to_the_parent(self):
        self.signal_during_play("TERM", PARENT)
        self.assertEqual(self.result()["outcome"], "stopped")

    def test_sigterm_to_the_child(self):
        self.signal_during_play("TERM", CHILD)
        self.assertEqual(self.result()["outcome"], "stopped")

    def test_sigkill_to_the_parent(self):
        self.signal_during_play("KILL", PARENT)
        self.finish(status=128 + 9)

    def test_sigkill_to_the_child(self):
        self.signal_during_play("KILL", CHILD)
        self.finish(status=1)
        self.assertIn("Killed", self.read("err"))

    def test_a_hangup_when_the_shell_dies(self):
        self.start_calm_level()
        self.guest.run(f"kill -KILL {self.parent_of(self.processes()[PARENT])}")
        wait_for("the game to end", lambda: not self.guest.succeeds("pidof warpway"))
        self.assertEqual(self.console_state(), AS_FOUND)

    def test_a_crash_in_another_mode(self):
        self.start(f"{PLAY_CALM} --size 800x600")
        wait_for("the mode", lambda: self.screen().size == (800, 600))
        self.guest.run(f"kill -SEGV {self.processes()[CHILD]}")
        self.finish(status=1)
        self.assertIn("Segmentation fault", self.read("err"))


class Sharing(ConsoleCase):
    parts = BOCHS

    def switch_to(self, vt):
        self.guest.press("ctrl", "alt", f"f{vt}")
        wait_for(f"console {vt}", lambda: self.front_vt() == vt)

    def switch_away(self):
        self.switch_to(SPARE_VT)
        self.guest.run(f"clear >/dev/tty{SPARE_VT}")
        self.guest.press("ret")
        wait_for("a fresh prompt", lambda: self.console_words(SPARE_VT) == [PROMPT])
        wait_for("the other console's text", self.shows_only_text)

    def visit_another_console(self):
        self.start_calm_level()
        self.switch_away()
        self.guest.type("echo other;head -n 1\n")
        wait_for("the other shell's answer", lambda: self.console_words(SPARE_VT)[-1] == "other")
        self.guest.press("esc")  # In the game, this would quit.
        self.guest.type("p\n")
        wait_for("the other shell's prompt", lambda: self.console_words(SPARE_VT)[-1] == PROMPT)
        with self.guest.holding("ctrl", "alt", f"f{self.vt}"):
            self.wait_to_read("large", "PAUSED")

        self.wait_to_read("large", "PAUSED")
        self.assertEqual(self.console_state(), TAKEN)
        self.guest.press("p")
        self.assert_keys_steer()
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_switching_away_and_back(self):
        self.visit_another_console()

    def test_an_unprivileged_player_plays_and_switches_by_the_legacy_calls(self):
        self.guest.run("chgrp video /dev/dri/*; chgrp input /dev/input/*; chmod 660 /dev/dri/* /dev/input/*")
        self.sit_at(PLAYER_VT)
        self.environment = "WARPWAY_DRM_LEGACY=1"
        self.visit_another_console()

    def test_ending_while_away_leaves_the_other_console_in_front(self):
        self.start_calm_level()
        self.switch_away()
        self.guest.run(f"kill {self.processes()[PARENT]}")
        self.read("status")
        self.assertEqual(self.front_vt(), SPARE_VT)
        self.switch_to(self.vt)
        self.finish()

    def test_started_from_a_remote_shell_it_plays_on_the_console_in_front(self):
        self.guest.run(f"{PLAY_CALM} >/root/out 2>/root/err & :")
        self.wait_to_see(pictures.ship())
        self.assertEqual(self.console_state(), TAKEN)
        self.assert_keys_steer()
        self.guest.press("esc")
        self.guest.run("wait $!")
        self.assertEqual(self.console_state(), AS_FOUND)
        self.assertIn(f"on console {self.vt}", self.read("err"))

    def assert_refused(self, closed_devices, fix):
        self.guest.run("chmod 666 /dev/dri/* /dev/input/*")
        self.guest.run(f"chmod 600 {closed_devices}")
        self.sit_at(PLAYER_VT)
        self.enter(PLAY_CALM)
        self.finish(status=1)
        self.assertIn(fix, self.read("err"))
        self.assertEqual(self.read("out"), "")

    def test_a_player_who_may_not_read_keyboards_is_told_the_fix(self):
        self.assert_refused("/dev/input/*", "usermod -aG input")

    def test_a_player_who_may_not_open_the_card_is_told_the_fix(self):
        self.assert_refused("/dev/dri/*", "usermod -aG video")

    def test_a_mode_that_the_screen_lacks_is_named(self):
        self.enter(f"{PLAY_CALM} --size 700x500")
        self.finish(status=1)
        self.assertIn("no 700x500 mode", self.read("err"))


class WithoutACard(ConsoleCase):
    def test_playing_gives_the_cause(self):
        status, output = self.guest.attempt(PLAY_CALM)
        self.assertEqual(status, 1)
        self.assertIn("no display card in /dev/dri", output)
        self.assertEqual(self.console_state(), AS_FOUND)

    def test_the_benchmark_says_why_it_measures_into_memory(self):
        output = self.guest.run("warpway bench --scene classic --frames 5 --size 480x360")
        self.assertRegex(output, "measuring into memory: .*no display card")
