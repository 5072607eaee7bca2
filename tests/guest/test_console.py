"""The console comes back however the game ends, and can be left and returned to."""
from pathlib import Path

from common import pictures
from common.program import wait_for
from console_case import AS_FOUND, PLAY_CALM, TAKEN, ConsoleCase
from guest import BOCHS, Parts
from initramfs import PLAYER_VT, PROMPT, SPARE_VT

PARENT, CHILD = 0, 1
PARTS = BOCHS + Parts(programs=[Path("/usr/bin/script")])


class Endings(ConsoleCase):
    parts = PARTS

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

    def test_signals_that_keep_coming_do_not_put_off_killing_a_game_that_hangs(self):
        def has_ended_after_another_signal():
            return not self.guest.succeeds(f"kill -TERM {parent}")

        self.start_calm_level()
        parent, child = self.processes()
        self.guest.run("mkdir -p /groups && mount -t cgroup2 none /groups && mkdir /groups/frozen")
        self.guest.run(f"echo {child} >/groups/frozen/cgroup.procs && echo 1 >/groups/frozen/cgroup.freeze")
        wait_for("the supervisor to give up", has_ended_after_another_signal)
        self.finish(status=1)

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
    parts = PARTS

    def switch_away(self):
        self.switch_to(SPARE_VT)
        self.guest.run(f"clear >/dev/tty{SPARE_VT}")
        self.guest.press("ret")
        wait_for("a fresh prompt", lambda: self.console_words(SPARE_VT) == [PROMPT])
        wait_for("the other console's text", self.shows_only_text)

    def visit_another_console(self):
        self.start_calm_level()
        self.switch_away()
        self.assertNotIn("/dev/dri/card0", self.open_files())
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

    def test_a_named_console_is_brought_to_the_front_and_left_again(self):
        self.guest.run(f"{PLAY_CALM} --vt 7 >/root/out 2>/root/err & :")
        self.wait_to_see(pictures.ship())
        self.assertEqual((self.front_vt(), self.console_state()), (7, AS_FOUND))
        self.guest.press("esc")
        self.guest.run("wait $!")
        wait_for("the first console", lambda: self.front_vt() == self.vt)
        self.assertEqual(self.guest.run("console_state /dev/tty7"), AS_FOUND)

    def test_an_unprivileged_remote_player_plays_without_a_console_and_leaks_no_key(self):
        self.guest.run("chgrp video /dev/dri/*; chgrp input /dev/input/*; chmod 660 /dev/dri/* /dev/input/*")
        self.guest.run(f"clear >/dev/tty{self.vt}; su player -c '{PLAY_CALM}' >/root/out 2>/root/err & :")
        self.wait_to_see(pictures.ship())
        self.assert_keys_steer()
        self.guest.type("leak")
        self.guest.press("esc")
        self.guest.run("wait $!")
        self.assertIn("Ctrl+Alt+Fn will not switch", self.read("err"))
        self.assertEqual(self.console_words(), [])
        self.guest.press("ret")
        wait_for("a prompt with no command before it", lambda: self.console_words() == [PROMPT])

    def test_behind_a_pseudo_terminal_as_under_sudo(self):
        self.guest.run("mkdir -p /dev/pts; mount -t devpts devpts /dev/pts; "
                       f"echo '{PLAY_CALM}' >/calm.sh; chmod +x /calm.sh")
        self.start("script -qec /calm.sh /dev/null")
        self.wait_to_see(pictures.ship())
        self.assert_keys_steer()
        self.switch_to(SPARE_VT)
        self.switch_to(self.vt)
        self.wait_to_read("large", "PAUSED")
        self.guest.press("ctrl", "c")
        self.finish()
        self.assertIn(f"on console {self.vt}", self.read("out"))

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
