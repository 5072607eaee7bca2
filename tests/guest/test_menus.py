"""From the title, by keys or by a gamepad: scores, options, a second player."""
import re

from common import pictures
from common.program import wait_for
from menu_case import STATE, MenuCase, PadMenuCase


class Keyboard(MenuCase):
    def test_a_score_and_its_typed_initials_outlast_a_restart(self):
        self.start_at_title(first_level="/empty.tmx")
        self.open_raid_menu()
        self.choose("START")
        self.take_ship()
        self.wait_to_read("small_gold", "FLY ON")
        self.tap("esc")
        self.wait_to_read("large", "END GAME?")
        self.choose("YES", heading="HIGH SCORE!")
        for key in "exz":
            self.tap(key)
        self.wait_to_read("large", "E X Z")
        self.tap("ret")
        self.wait_to_read("large", "HIGH SCORES")
        self.tap("x")
        self.wait_for_title()
        self.choose("BACK")
        self.wait_to_read("bold_gold", "PLAY")
        self.choose("QUIT")
        self.finish()
        scores = re.findall(r'(?m)^score raid-normal-arcade-\w+ (\d+) 1 unaided "EXZ"$', self.saved("scores"))
        self.assertEqual(len(scores), 1, self.saved("scores"))

        self.start_at_title(first_level="/empty.tmx")
        self.open_raid_menu()
        self.choose("HIGH SCORES", heading="HIGH SCORES")
        self.wait_to_read("bold", f"1  EXZ  {scores[0]:>7}   LEVEL 1")
        self.leave()

    def test_options_from_the_title_and_from_a_pause_are_saved(self):
        self.start_at_title(first_level="/calm.tmx")
        self.open_raid_menu()
        self.tap("down")
        self.wait_to_read("bold_gold", "DIFFICULTY")
        self.tap("right")
        self.wait_to_read("small_gold", "< HARD >")
        self.start_game()
        self.tap("ret")
        self.wait_to_read("large", "PAUSED")
        self.choose("OPTIONS", heading="OPTIONS")
        self.choose("SHAKE")
        self.wait_to_read("small_gold", "< OFF >")
        self.tap("esc")
        self.wait_to_read("large", "PAUSED")
        for line in ("difficulty = hard", "shake = off", "flashes = on"):
            self.assertRegex(self.saved("settings.ini"), rf"(?m)^{line}\b")
        self.choose("RESUME")
        self.assert_keys_steer()
        self.leave()

    def test_a_rebound_key_steers_at_once_and_after_a_restart(self):
        self.start_at_title(first_level="/calm.tmx")
        self.choose("OPTIONS", heading="OPTIONS")
        self.choose("PLAYER 1 KEYS", heading="PLAYER 1 KEYS")
        self.choose("LEFT", heading="LEFT")
        self.tap("q")
        self.wait_to_read("large", "PLAYER 1 KEYS")
        self.tap("esc")
        self.wait_to_read("large", "OPTIONS")
        self.tap("esc")
        self.wait_to_read("bold_gold", "OPTIONS")
        self.start_game()
        self.assert_steers(self.guest.holding, "q", -1)
        self.leave()

        self.start(f"warpway play raid --level /calm.tmx --state {STATE}")
        self.assert_steers(self.guest.holding, "q", -1)
        self.leave()

    def test_a_second_player_joins_in_mid_game_and_has_a_ship_of_their_own(self):
        self.start_at_title(first_level="/calm.tmx")
        self.start_game()
        self.assert_steers(self.guest.holding, "left", -1)
        first_x = self.wait_to_see(pictures.ship())[0]
        self.assertIsNone(self.find(pictures.ship(player=2)))
        self.tap("n")
        self.assert_steers(self.guest.holding, "l", 1, player=2)
        self.assertEqual(self.wait_to_see(pictures.ship())[0], first_x)
        self.leave()


class Gamepad(PadMenuCase):
    def start_by_pad(self):
        self.start_at_title(first_level="/calm.tmx")
        self.tap("south")
        self.wait_to_read("bold_gold", "START")
        self.tap("south")
        self.wait_to_read("large", "YOUR SHIP")
        self.tap("south")
        self.wait_to_see(pictures.ship())

    def resume(self, button):
        self.wait_to_read("large", "PAUSED")
        self.tap(button)
        wait_for("the menu to close", lambda: not self.find(pictures.words("large", "PAUSED")))

    def test_it_starts_steers_fires_pauses_and_quits(self):
        self.start_by_pad()
        self.assert_steers(self.pushing, 40, 1)  # Too slight a push to count as a direction button.
        self.assert_steers(self.pushing, -40, -1)
        self.tap("start")
        self.resume("east")
        with self.pushing(-100), self.holding("south"):
            wait_for("a wreck", lambda: any(map(self.find, pictures.fuel_wrecks())))
        self.leave()

    def test_unplugging_it_pauses_and_plugged_in_again_it_plays_on(self):
        self.start_by_pad()
        self.unplug()
        self.wait_to_read("large", "PAUSED")
        self.plug_in()
        self.wait_until_opened("/dev/input/event[0-9]*")
        self.resume("south")
        self.assert_steers(self.pushing, -100, -1)
        self.leave()
