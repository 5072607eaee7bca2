"""A cabinet with no keyboard, whose switches are on a simulated Raspberry Pi header."""
import json
import re

import gpio_sim
from common import pictures
from gpio_sim import LINES
from initramfs import ROOT_VT, SPARE_VT
from menu_case import STATE
from pad_case import PadCase

POWER_OFF = 10
ON = "[controls]\ngpio = on\n"
PRICED = ON + "[kiosk]\nprice = 1\npin = off\n"
PLAY = f"warpway play raid --level /calm.tmx --state {STATE} --json"


class Gpio(PadCase):
    @classmethod
    def setUpClass(cls):
        cls.parts = PadCase.parts + gpio_sim.parts()
        super().setUpClass()

    def setUp(self):
        super().setUp()
        self.guest.run("mv /dev/input /dev/aside")  # The keyboard still types at the shell.
        self.addCleanup(self.guest.run, "rm -rf /dev/input; mv /dev/aside /dev/input")
        self.expander = self.add_chip("raspberrypi-exp-gpio")  # So that the header is not the first.

    def add_chip(self, label, held=None):
        chip = gpio_sim.Chip(self.guest, label, held)
        self.addCleanup(chip.remove)
        return chip

    def fit_header(self, settings=ON, label="pinctrl-bcm2711", held=None):
        self.save("settings.ini", settings)
        self.header = self.add_chip(label, held)
        return self.header

    def pretend_revision(self, code):
        octal = "".join(f"\\{byte:03o}" for byte in code.to_bytes(4, "big"))
        folder = "/sys/firmware/devicetree/base/system"
        self.guest.run(f"mount -t tmpfs none /sys/firmware; mkdir -p {folder}; "
                       f"printf '{octal}' >{folder}/linux,revision")
        self.addCleanup(self.guest.run, "umount /sys/firmware")

    def tap(self, key):
        self.header.tap({"z": "fire", "x": "bomb"}.get(key, key) + "1")

    def start_kiosk(self):
        self.start_at_title("--kiosk", first_level="/calm.tmx")

    def start_playing(self):
        self.start(PLAY)
        self.wait_to_see(pictures.ship())

    def stop(self):
        self.guest.run(f"kill {self.processes()[0]}")
        self.finish()

    def assert_coins_taken(self, count):
        self.assertRegex(self.saved("scores"), rf"(?m)^progress kiosk-coins {count}$")

    def examine(self, user="root"):
        found = json.loads(self.guest.run(f"su {user} -c 'warpway doctor --state {STATE} --json'"))
        return found["gpio"], [f"{one['cause']}; {one['fix']}" for one in found["problems"]
                               if one["area"] == "input"]

    def open_switch_test(self):
        self.header.tap("service")
        self.wait_to_read("large", "SERVICE")
        self.choose("SWITCH TEST", heading="SWITCH TEST")

    def test_an_export_reports_the_switches_that_the_game_itself_holds(self):
        self.fit_header(PRICED)
        self.start_kiosk()
        self.header.tap("service")
        self.wait_to_read("large", "SERVICE")
        self.choose("EXPORT", heading="EXPORTED")
        report = self.guest.run(f"cat {STATE}/exports/export-001/doctor.txt")
        self.assertRegex(report, r"coin1 +pin 21")
        self.assertNotIn("another warpway", report)
        self.stop()

    def test_an_operator_sets_a_price_two_play_and_it_shuts_down(self):
        header = self.fit_header()
        self.guest.run("[ -d /data ] || cp -r /usr/share/warpway /data; cp /calm.tmx /data/raid/level1.tmx")
        self.start(f"warpway --state {STATE} --data /data --kiosk")
        self.wait_to_read("small", "PRESS SERVICE AND ENTER IT TO SET")
        pin = re.search(r"(?m)^pin = (\d{4})$", self.saved("settings.ini"))[1]
        header.tap("fire1")
        self.wait_to_read("bold", "FREE PLAY")
        header.tap("service")
        self.enter_pin(pin)
        self.choose("CABINET", heading="CABINET")
        header.tap("right1")
        self.wait_to_read("small_gold", "< 1 >")
        header.tap("bomb1")
        self.wait_to_read("large", "SERVICE")
        header.tap("service")
        self.wait_to_read("large", "INSERT COIN")
        for credits in (1, 2):
            header.tap_with_bounce("coin1")
            self.wait_to_read("bold", f"CREDITS {credits}")
        header.tap("start1")
        self.take_ship()
        self.assert_steers(header.holding, "left1", -1)
        first_x = self.wait_to_see(pictures.ship())[0]
        header.tap("start2")
        self.assert_steers(header.holding, "right2", 1, player=2)
        self.assertEqual(self.wait_to_see(pictures.ship())[0], first_x)
        header.tap("start1")
        self.end_game()
        self.wait_to_read("large", "HIGH SCORES")
        header.tap("fire1")
        self.wait_for_title()
        header.tap("service")
        self.enter_pin(pin)
        self.choose("SHUT DOWN", heading="SHUT DOWN?")
        self.choose("YES")
        self.finish(POWER_OFF)
        self.assert_coins_taken(2)
        self.assertIn("progress kiosk-spent 2", self.saved("scores"))
        self.assertEqual(header.pulled_up_lines(), set(LINES.values()))
        self.assertEqual(self.expander.pulled_up_lines(), set())

    def test_the_switch_test_shows_each_switch_and_its_pin_whatever_the_keys_are(self):
        header = self.fit_header(PRICED + "service = Z\ncoin1 = X\n[player1]\nfire = 5\nbomb = 9\n",
                                 label="pinctrl-rp1")
        self.start_kiosk()
        self.open_switch_test()
        for player, pins in ((1, (7, 11, 13, 15, 22, 18, 16, 19)), (2, (23, 29, 31, 33, 32, 36, 24, 37))):
            for button, pin in zip("up down left right fire bomb slow start".split(), pins):
                with header.holding(f"{button}{player}"):
                    self.wait_to_read("small_lime", f"PIN{pin}")
                    x = self.wait_to_see(pictures.words("bold_gold", button.upper()))[0]
                    self.assertEqual(1 + (x > self.screen().width // 2), player, button)
                self.wait_to_read("small_dim", "NO SWITCH IS CLOSED")
        header.tap_with_bounce("coin1")
        self.wait_to_read("bold", "COINS 1")
        header.tap("service")
        self.wait_to_read("large", "SERVICE")
        self.stop()

    def test_coins_and_a_press_between_two_ticks_all_count(self):
        header = self.fit_header(PRICED + "[gpio]\ncoin2 = 40\n")
        self.start_kiosk()
        game = self.processes()[1]
        self.guest.run(f"kill -STOP {game}")
        self.addCleanup(self.guest.attempt, f"kill -CONT {game}")
        header.tap("coin1", times=3)
        with header.holding("coin1"):
            header.tap(21)
        self.guest.run(f"kill -CONT {game}")
        self.wait_to_read("bold", "CREDITS 5")
        self.guest.run(f"kill -STOP {game}")
        header.tap("start1")
        self.guest.run(f"kill -CONT {game}")
        self.take_ship()
        self.wait_to_see(pictures.ship())
        self.stop()
        self.assert_coins_taken(5)

    def test_switches_closed_at_the_start_give_no_coin_and_let_the_demo_run(self):
        header = self.fit_header(PRICED)
        header.set(["coin1", "service", "start1", "left2"], True)
        self.start_kiosk()
        self.wait_for_message("coin1, on header pin 21, is closed")
        header.tap("slow1")  # It has the game look at all of that player's switches.
        self.wait_to_see(pictures.ship())
        header.set(["coin1"], False)
        header.tap("coin1")
        self.wait_to_read("bold", "CREDITS 1")
        self.stop()
        self.assert_coins_taken(1)

    def test_a_line_that_a_driver_holds_is_reported_and_the_rest_play(self):
        header = self.fit_header(held={LINES["up1"]: "onewire"})
        problem = ("up1 is not read, since header pin 7 is held by onewire; "
                   "set up1 to another pin, or to off, under [gpio] in settings.ini")
        gpio, problems = self.examine()
        self.assertEqual(problems, [problem])
        self.assertEqual({one["name"]: one["line"] for one in gpio["switches"]},
                         {name: line for name, line in LINES.items() if name != "up1"})
        self.assertRegex(self.guest.run(f"warpway doctor --state {STATE}"),
                         rf"GPIO header\n  {header.node}: pinctrl-bcm2711, 40 pins\n +down1 +pin 11")
        self.start_playing()
        self.assertIn(problem, self.read("err"))
        self.assert_steers(header.holding, "right1", 1)
        self.assertIn("another warpway is reading", self.examine()[1][-1])
        self.stop()

    def test_it_is_off_by_default_and_then_no_pin_is_touched(self):
        header = self.fit_header("[kiosk]\nprice = 1\npin = off\n")
        gpio, _ = self.examine()
        self.assertEqual((gpio["path"], gpio["on"], gpio["switches"]), (header.node, False, []))
        self.start_kiosk()
        self.assertEqual([name for name in self.open_files() if "gpio" in name], [])
        self.stop()
        self.assertEqual(header.pulled_up_lines(), set())

    def test_a_moved_switch_plays_and_the_one_that_it_displaces_is_reported(self):
        header = self.fit_header(ON + "[gpio]\nleft1 = 38\nright1 = 26\nslow2 = off\n")
        self.start_playing()
        self.wait_for_message("service is not read, since header pin 26 is set for right1")
        self.assert_steers(header.holding, 20, -1)
        self.assert_steers(header.holding, LINES["service"], 1)
        self.stop()
        self.assertEqual(header.pulled_up_lines(), {*LINES.values(), 20} - {27, 22, 8})

    def test_the_first_model_b_has_another_line_on_pin_13_and_none_past_pin_26(self):
        self.pretend_revision(0x0002)
        header = self.fit_header(ON + "[gpio]\ncoin2 = 31\n", label="pinctrl-bcm2835")
        self.start_playing()
        self.assert_steers(header.holding, 21, -1)
        self.stop()
        self.assertRegex(self.read("err"), r"\Awarpway: coin2 .* pin 31 is not on this board[^\n]*(\n|\Z)")
        self.assertEqual(header.pulled_up_lines(), {4, 17, 21, 22, 25, 24, 23, 10, 9, 7, 11, 8})

    def test_it_is_ignored_while_another_console_is_in_front(self):
        header = self.fit_header(PRICED)
        self.start_kiosk()
        header.tap("coin1")
        self.wait_to_read("bold", "CREDITS 1")
        header.tap("start1")
        self.take_ship()
        self.wait_to_see(pictures.ship())
        self.guest.run(f"timeout 30 chvt {SPARE_VT}")
        for switch in ("coin1", "down1", "fire1"):
            header.tap(switch)
        self.guest.run(f"timeout 30 chvt {ROOT_VT}")
        self.wait_to_read("bold_gold", "RESUME")
        header.tap("fire1")
        self.wait_to_lose("large", "PAUSED")
        self.assert_steers(header.holding, "left1", -1)
        self.stop()
        self.assert_coins_taken(1)

    def test_the_doctor_explains_a_missing_header_and_a_forbidden_one(self):
        self.save("settings.ini", ON)
        gpio, problems = self.examine()
        self.assertIsNone(gpio)
        self.assertIn("there is no Raspberry Pi header here; set 'gpio = off'", problems[-1])
        self.assertEqual(self.expander.pulled_up_lines(), set())
        self.fit_header()
        self.assertRegex(self.examine("player")[1][-1], "no permission to read the GPIO header.*udev rule")
        self.guest.run("grep -q gpio /etc/group || echo gpio:x:993: >>/etc/group; "
                       "chgrp gpio /dev/gpiochip*; chmod 660 /dev/gpiochip*")
        self.assertIn("sudo usermod -aG gpio $USER", self.examine("player")[1][-1])
        self.guest.run("chgrp input /dev/gpiochip*")
        self.assertEqual(self.examine("player")[1], [])
