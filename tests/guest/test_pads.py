"""Controllers of several kinds: auto-detected, from SDL's database, and mapped by hand."""
from pathlib import Path

import pads
from common import pictures
from common.program import wait_for
from console_case import AS_FOUND
from guest import Parts
from initramfs import PLAYER_VT, SPARE_VT
from menu_case import STATE
from pad_case import PadCase

PLAY = f"warpway play raid --level /calm.tmx --state {STATE} --json"


class Pads(PadCase):
    parts = PadCase.parts + Parts(programs=[Path(__file__).with_name("grabber.c")])

    def start_playing(self):
        self.start(PLAY)
        self.wait_to_see(pictures.ship())

    def assert_plays(self, pad):
        self.assert_steers(pad.holding, "right", 1)
        self.assert_steers(pad.holding, "left", -1)
        pad.tap("start")
        self.wait_to_read("bold_gold", "RESUME")
        pad.tap("fire")
        self.wait_to_lose("large", "PAUSED")

    def unplug_and_resume(self, pad):
        pad.unplug()
        self.wait_to_read("large", "PAUSED")
        self.guest.tap("p")
        self.wait_to_lose("large", "PAUSED")

    def test_six_kinds_play_unasked_and_each_is_missed_when_it_goes(self):
        self.start_playing()
        for model in (pads.XBOX, pads.XBOX_WIRELESS, pads.DUALSHOCK_3, pads.ENCODER, pads.WII_CLASSIC,
                      pads.ARCADE_STICK):
            with self.subTest(model.name):
                pad = self.plug_in_while_running(model)
                self.assert_plays(pad)
                self.unplug_and_resume(pad)
        self.quit()

    def test_a_wii_pads_arrow_keys_and_stick_steer_only_its_own_ship(self):
        pad = self.plug_in(pads.WII_CLASSIC.wired(lean=(pads.EV_ABS, 18, 30, 0)))
        self.start_playing()
        self.guest.tap("z")
        self.assert_steers(self.guest.holding, "left", -1)
        first_x = self.wait_to_see(pictures.ship())[0]
        pad.tap("fire")
        self.assert_steers(pad.holding, "lean", 1, player=2)
        self.assert_steers(pad.holding, "left", -1, player=2)
        self.assertEqual(self.wait_to_see(pictures.ship())[0], first_x)
        self.quit()

    def test_buttons_on_a_header_play_with_no_keyboard(self):
        self.guest.run("mv /dev/input /dev/aside")
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        codes = {"left": 105, "right": 106, "start": 28, "bomb": 45, "back": 1}
        button = {name: self.plug_in(pads.header_button(code)) for name, code in codes.items()}
        self.start_playing()
        self.assert_steers(button["right"].holding, "it", 1)
        self.assert_steers(button["left"].holding, "it", -1)
        button["start"].tap("it")
        self.wait_to_read("large", "PAUSED")
        button["bomb"].tap("it")
        self.wait_to_lose("large", "PAUSED")
        button["back"].tap("it")
        self.finish()

    def test_nobody_is_asked_to_set_up_a_device_until_it_is_used(self):
        self.plug_in(pads.LED_CONTROLLER)
        pad = self.plug_in(pads.CABINET, port=2)
        self.start_at_title()
        self.assertIsNone(self.find(pictures.words("small_lime", "NEW CONTROLLER?")))
        pad.tap("spare")
        self.wait_to_read("small_lime", "NEW CONTROLLER?")
        pad.unplug()
        self.wait_to_lose("small_lime", "NEW CONTROLLER?")
        self.leave()

    def test_a_player_who_may_read_only_joysticks_is_told_the_fix_and_can_leave(self):
        self.guest.run("chmod 666 /dev/dri/*; chmod 600 /dev/input/*")
        self.addCleanup(self.guest.run, "chmod 600 /dev/dri/*")
        lights, pad = self.plug_in(pads.LED_CONTROLLER), self.plug_in(pads.XBOX, port=2)
        self.guest.run(f"chmod 666 {lights.node} {pad.node}")
        self.assertIn("Ctrl+C still quits", " ".join(self.guest.run("su player -c 'warpway doctor'").split()))
        self.sit_at(PLAYER_VT)
        self.enter(PLAY)
        self.wait_to_read("bold_red", "THE KEYBOARD CANNOT BE READ")
        self.assert_steers(pad.holding, "left", -1)
        self.wait_to_lose("bold_red", "THE KEYBOARD CANNOT BE READ")
        pad.unplug()
        self.wait_to_read("bold_red", "THE KEYBOARD CANNOT BE READ")
        self.guest.type("lost")
        self.guest.press("ctrl", "c")
        self.read("status")
        self.assertEqual(self.console_state(), AS_FOUND)
        self.guest.type("ok\n")
        self.assertEqual(self.read("typed"), "ok")
        self.assertIn("usermod -aG input", self.read("err"))

    def test_the_console_gets_its_keyboard_back_when_the_last_device_goes(self):
        self.guest.run("mv /dev/input /dev/aside")
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        pad = self.plug_in(pads.XBOX)
        self.start_playing()
        pad.unplug()
        wait_for("the keyboard", lambda: "keyboard on" in self.console_state())
        pad = self.plug_in(pads.XBOX)
        self.wait_until_playing()
        pad.tap("back")
        self.finish()

    def test_a_pad_that_comes_amid_a_flood_of_new_files_is_found(self):
        self.guest.run("echo 4 >/proc/sys/fs/inotify/max_queued_events")
        self.addCleanup(self.guest.run, "echo 16384 >/proc/sys/fs/inotify/max_queued_events; rm /dev/flood*")
        self.start_playing()
        game = self.processes()[1]
        self.guest.run(f"kill -STOP {game}; for n in $(seq 20); do touch /dev/flood$n; done")
        pad = self.plug_in(pads.XBOX)
        self.guest.run(f"kill -CONT {game}")
        self.wait_until_opened(pad.node)
        self.quit()

    def test_a_release_that_another_console_grabbed_is_made_good_on_return(self):
        pad = self.plug_in(pads.DUALSHOCK_3)
        self.start_playing()
        with pad.holding("right"):
            wait_for("the ship to bank", lambda: not self.find(pictures.ship()))
            self.switch_to(SPARE_VT)
            grabber = self.guest.run(f"grabber {pad.node} hold >/grabbed & echo $!")
            wait_for("the grab", lambda: self.guest.succeeds("test -s /grabbed"))
        wait_for("the release", lambda: self.guest.succeeds("grep -q event /grabbed"))
        self.guest.run(f"kill {grabber}; wait {grabber}; rm /grabbed")
        self.switch_to(self.vt)
        self.wait_to_read("large", "PAUSED")
        self.guest.tap("p")
        self.assert_steers(self.guest.holding, "left", -1)
        self.quit()

    def test_a_kiosk_grabs_a_keyboard_only_once_its_keys_are_up(self):
        keys = self.plug_in(pads.header_button(30))
        self.save("settings.ini", "[kiosk]\npin = off\n")
        with keys.holding("it"):
            self.guest.run(f"warpway --kiosk --state {STATE} >/dev/null 2>&1 & :")
            self.wait_for_title()
            self.assertTrue(self.guest.succeeds(f"grabber {keys.node}"))
        wait_for("the grab", lambda: not self.guest.succeeds(f"grabber {keys.node}"))
        self.guest.run(f"kill {self.processes()[0]}")
        wait_for("the game to end", lambda: not self.guest.succeeds("pidof warpway"))
        self.guest.press("ctrl", "u")  # What the key typed before the game started.

    def test_a_pad_is_taken_once_it_has_been_given_its_permissions(self):
        self.guest.run("chgrp video /dev/dri/*; chgrp input /dev/input/*; chmod 660 /dev/dri/* /dev/input/*")
        self.addCleanup(self.guest.run, "chmod 600 /dev/dri/* /dev/input/*")
        self.sit_at(PLAYER_VT)
        self.start_playing()
        pad = self.plug_in(pads.XBOX)
        self.assert_steers(self.guest.holding, "left", -1)  # By now it has tried the pad, and failed.
        self.guest.run(f"chgrp input {pad.node}; chmod 660 {pad.node}")
        self.wait_until_opened(pad.node)
        self.quit()

    def test_a_motion_sensor_neither_steers_nor_takes_a_player(self):
        sensor, pad = self.plug_in(pads.MOTION_SENSOR), self.plug_in(pads.DUALSHOCK_3)
        self.start_playing()
        with sensor.holding("left"):
            self.assert_steers(pad.holding, "right", 1)
        self.quit()

    def test_a_release_lost_in_a_flood_of_events_is_made_good(self):
        pad = self.plug_in(pads.DUALSHOCK_3.wired(wobble=(pads.EV_ABS, pads.RX, 120, 128)))
        self.start_playing()
        game = self.processes()[1]
        with pad.holding("right"):
            wait_for("the ship to bank", lambda: not self.find(pictures.ship()))
            self.guest.run(f"kill -STOP {game}")
        for _ in range(10):
            pad.tap("wobble", times=50)
        self.guest.run(f"kill -CONT {game}")
        wait_for("the ship to level out", lambda: self.find(pictures.ship()))
        self.quit()

    def test_the_users_database_maps_a_pad_and_the_variable_overrules_it(self):
        pad = self.plug_in(pads.SNES)
        self.save("gamecontrollerdb.txt", pads.SNES_LINE)
        self.start_playing()
        self.assert_plays(pad)
        self.quit()

        mirrored = pads.SNES_LINE.replace("leftx:a0", "leftx:a0~")
        self.guest.run(f"echo 'SDL_GAMECONTROLLERCONFIG={mirrored} \"$@\"' >/bin/flip; chmod +x /bin/flip")
        self.start(f"flip {PLAY}")
        self.assert_steers(pad.holding, "right", -1)
        self.quit()

    def test_twin_encoders_are_set_up_without_a_keyboard_and_keep_their_ports(self):
        other_wiring = pads.CABINET.wired(**pads.stick(pads.X, pads.Y, 0, 127, 255),
                                          fire=pads.button(pads.TRIGGER + 7))
        first, second = self.plug_in(pads.CABINET, port=1), self.plug_in(other_wiring, port=2)
        self.start_at_title()
        for pad in (first, second):
            self.hold_to_set_up(pad)
            self.wait_for_title()
        self.assertIsNone(self.find(pictures.words("small_lime", "NEW CONTROLLER?")))
        with second.holding("back", "start"):
            self.read("status")
        self.finish()
        self.assertIn("player2 fire BTN_BASE2", self.saved("controllers"))

        first.unplug()
        second.unplug()
        second, first = self.plug_in(other_wiring, port=2), self.plug_in(pads.CABINET, port=1)
        self.start_playing()
        second.tap("fire")
        self.assert_steers(second.holding, "right", 1, player=2)
        self.assert_plays(first)
        self.quit()

    def test_the_options_set_up_a_standard_pad_and_forget_it(self):
        pad = self.plug_in(pads.XBOX.wired(fire=pads.button(pads.EAST), bomb=(pads.EV_ABS, pads.Z, 255, 0)))
        self.start_at_title()
        self.choose("OPTIONS", heading="OPTIONS")
        self.choose("CONTROLLERS", heading="CONTROLLERS")
        self.choose("SET UP PLAYER 1", heading="PLAYER 1")
        pad.tap("back")
        self.teach(pad)
        self.wait_to_read("large", "CONTROLLERS")
        self.assertIn("player1 bomb ABS_Z", self.saved("controllers"))
        self.point_at("FORGET ALL SET-UPS")
        pad.tap("fire")
        self.wait_to_read("small_gold", "SURE?")
        pad.tap("fire")
        wait_for("the set-up to go", lambda: "model" not in self.saved("controllers"))
        self.leave()
