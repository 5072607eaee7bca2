"""Controllers of several kinds: auto-detected, from SDL's database, and mapped by hand."""
import pads
from common import pictures
from common.program import wait_for
from initramfs import PLAYER_VT
from menu_case import STATE
from pad_case import PadCase

PLAY = f"warpway play raid --level /calm.tmx --state {STATE} --json"


class Pads(PadCase):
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

    def test_four_kinds_play_unasked_and_each_is_missed_when_it_goes(self):
        self.start_playing()
        for model in (pads.XBOX, pads.XBOX_WIRELESS, pads.DUALSHOCK_3, pads.ENCODER):
            with self.subTest(model.name):
                pad = self.plug_in_while_running(model)
                self.assert_plays(pad)
                self.unplug_and_resume(pad)
        self.quit()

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
