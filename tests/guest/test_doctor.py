"""What the doctor finds, and the consoles that it restores."""
import json

from common.program import wait_for
from console_case import AS_FOUND, PLAY_CALM, TAKEN, ConsoleCase
from guest import BOCHS, Parts
from initramfs import PLAYER_VT, SPARE_VT
from recording import HDA

HOLD_THE_CARD = "#!/bin/sh\nexec 3<>/dev/dri/card0\ntouch /holding\nread -r never </never\n"
FOR_GROUPS = ("chgrp video /dev/dri/* /dev/fb0; chgrp input /dev/input/*; chgrp audio /dev/snd/*; "
              "chmod 660 /dev/dri/* /dev/fb0 /dev/input/* /dev/snd/*")


class Doctor(ConsoleCase):
    parts = BOCHS + HDA + Parts(files={f"/bin/{name}": HOLD_THE_CARD
                                       for name in ("plymouthd", "labwc", "kodi")})

    def examine(self, user="root"):
        return json.loads(self.guest.run(f"su {user} -c 'warpway doctor --json'"))

    def fixes(self, found):
        return {problem["area"]: problem["fix"] for problem in found["problems"]}

    def hold_card_as(self, name):
        process = self.guest.run(f"rm -f /holding /never; mkfifo /never; {name} & echo $!")
        self.addCleanup(self.guest.attempt, f"kill {process}; wait {process}")
        wait_for(f"{name} to take the card", lambda: self.guest.succeeds("test -e /holding"))
        return process

    def kill_both(self):
        """Stops the supervisor first, so that it cannot restore the console."""
        parent, child = self.processes()
        self.guest.run(f"kill -STOP {parent}")
        self.read("status")
        self.guest.run(f"kill -KILL {child} {parent}")
        wait_for("both to end", lambda: not self.guest.succeeds("pidof warpway"))

    def assert_console_works(self):
        """A looser check than finish(), since the shell also reports the killed job."""
        self.assertEqual(self.console_state(), AS_FOUND)
        self.guest.type("ok\n")
        self.assertEqual(self.read("typed"), "ok")

    def test_it_says_how_each_game_would_be_scaled_and_why(self):
        found = json.loads(self.guest.run("warpway doctor --json --mode 800x600 --scaling nearest"))
        self.assertEqual([(one["game"], one["scaling"], one["reason"]) for one in found["scaling"]],
                         [("raid", "nearest", "set by you"), ("rally", "nearest", "set by you")])
        self.assertRegex(self.guest.run("warpway doctor"),
                         r"scaling for raid: whole, 640x360 of 640x480.*needs")

    def test_a_sound_machine_is_described_and_left_as_it_was(self):
        before = self.screen()
        found = self.examine()
        self.assertEqual(self.screen(), before)
        self.assertEqual((found["can_play"], found["display"]), (True, "drm bochs-drm atomic"))
        self.assertIn("800x600@60.32", found["cards"][0]["connectors"][0]["modes"])
        self.assertIn("keyboard", [device["kind"] for device in found["inputs"] if device["used"]])
        self.assertEqual((found["sound"]["rate"], found["console"]["number"]), (48000, self.vt))
        self.assertEqual(found["problems"], [])
        self.assertIn("judder", self.guest.run("warpway doctor --mode 640x480@75"))

        text = self.guest.run("warpway doctor --mode 800x600@60")
        self.assertIn("would use /dev/dri/card0 Virtual-1 800x600@60.32", text)
        self.assertTrue(text.endswith("\n\nReady to play."), text)
        self.assertLess(max(map(len, text.splitlines())), 80)

    def test_a_user_outside_the_groups_gets_each_fix_and_the_fixes_work(self):
        self.guest.run(f"{FOR_GROUPS}; cp /etc/group /group; sed -i s/:player$/:/ /etc/group")
        found = self.examine("player")
        self.guest.run("mv /group /etc/group")
        self.assertFalse(found["can_play"])
        for area, group in (("screen", "video"), ("input", "input"), ("sound", "audio")):
            self.assertRegex(self.fixes(found)[area], f"sudo usermod -aG [a-z,]*{group}")
        found = self.examine("player")
        self.assertTrue(found["can_play"] and found["sound"]["device"])

    def test_whoever_holds_the_card_is_named(self):
        self.guest.run(FOR_GROUPS)
        for name, cause, fix in (("plymouthd", "the boot splash", "plymouth quit"),
                                 ("labwc", "the desktop", r"Ctrl\+Alt\+F3"),
                                 ("kodi", "another program", "kill")):
            with self.subTest(name):
                process = self.hold_card_as(name)
                expected = rf"{cause} \({name}, process {process}\) owns /dev/dri/card0; .*{fix}"
                status, output = self.guest.attempt(PLAY_CALM)
                self.assertEqual((status, self.console_state()), (1, AS_FOUND))
                self.assertRegex(output, expected)
                self.assertRegex(self.examine("player")["cards"][0]["problem"],
                                 expected if name != "kodi" else "'sudo warpway doctor' names it")
            self.doCleanups()

    def test_with_wait_an_unprivileged_game_starts_once_the_splash_has_gone(self):
        self.guest.run(FOR_GROUPS)
        self.sit_at(PLAYER_VT)
        self.hold_card_as("plymouthd")
        self.enter(f"{PLAY_CALM} --wait")
        self.wait_for_message("the boot splash")
        self.assertEqual(self.console_state(), AS_FOUND)
        self.doCleanups()
        self.assert_keys_steer()
        self.quit()

    def test_switching_away_frees_the_card_and_the_sound(self):
        def holds(name):
            return any(name in path for path in self.open_files())

        self.start_calm_level()
        wait_for("the game to open the sound card", lambda: holds("/dev/snd/pcm"))
        self.switch_to(SPARE_VT)
        wait_for("the game to let go", lambda: not holds("/dev/snd/pcm") and not holds("/dev/dri"))
        self.assertTrue(self.examine()["can_play"])
        self.switch_to(self.vt)
        wait_for("the game to take both back", lambda: holds("/dev/snd/pcm") and holds("/dev/dri"))
        self.guest.press("ctrl", "c")
        self.finish()

    def test_restore_spares_a_running_game_and_mends_what_two_kills_leave(self):
        self.start_calm_level()
        child = self.processes()[1]
        status, output = self.guest.attempt("warpway doctor --restore")
        self.assertEqual((status, self.console_state()), (1, TAKEN))
        self.assertIn(f"process {child}", output)

        self.kill_both()
        self.assertEqual(self.console_state(), TAKEN)
        self.assertIn("doctor --restore", self.fixes(self.examine())["console"])
        self.assertIn("sudo", self.guest.attempt("su player -c 'warpway doctor --restore'")[1])
        for was_stuck in (True, False):
            self.assertEqual(json.loads(self.guest.run("warpway doctor --restore --json")),
                             {"console": self.vt, "restored": was_stuck})
        self.assert_console_works()

    def test_a_game_started_on_a_dead_console_leaves_it_alive(self):
        self.start_calm_level()
        self.kill_both()
        self.guest.run(f"{PLAY_CALM} --frames 5")
        self.assert_console_works()
