"""Rally's track editor, with a gamepad and no keyboard."""
import json
import xml.etree.ElementTree as ElementTree

from common import pictures
from common.program import wait_for
from menu_case import ABS_X, ABS_Y, EV_ABS, STATE, PadMenuCase

TRACKS = f"{STATE}/levels/rally"
PUSHES = {"left": (ABS_X, -100), "right": (ABS_X, 100), "up": (ABS_Y, -100), "down": (ABS_Y, 100)}
FIRE, BOMB = "south", "east"
FIRST_POINT = (1920, 480)


class Editor(PadMenuCase):
    def tap(self, control):
        if control in PUSHES:
            axis, value = PUSHES[control]
            self.report((EV_ABS, axis, value), (EV_ABS, axis, 0))
        else:
            super().tap(control)

    def step(self, control, font, words):
        self.tap(control)
        self.wait_to_read(font, words)

    def pick(self, label):
        self.point_at(label)
        self.tap(FIRE)

    def open_menu(self):
        self.wait_to_read("small", "BOMB: MENU")
        self.step(BOMB, "small", "BOMB: CLOSE")

    def nudge(self, direction, marker, pixels):
        """By taps, which cannot overshoot far however late a picture is."""
        def has_arrived():
            for _ in range(4):
                self.tap(direction)
            now = self.wait_to_see(marker)
            return abs(now[0] - first[0]) + abs(now[1] - first[1]) >= pixels

        first = self.wait_to_see(marker)
        wait_for(f"the pointer to move {direction}", has_arrived)

    def open_track_list(self):
        self.start_at_title()
        self.step("right", "small_gold", "< RALLY >")
        self.step(FIRE, "small_dim", "FIVE RIVALS")
        self.pick("TRACK EDITOR")
        self.wait_to_read("bold_gold", "NEW TRACK")

    def shape_the_road(self):
        self.step(FIRE, "small", "FIRE: PUT DOWN")
        self.nudge("up", pictures.editor_marker("held point"), 16)
        self.step(FIRE, "small_lime", "DRAFT")
        self.nudge("left", pictures.editor_marker("pointer"), 40)
        self.step(FIRE, "small_lime", "POINT 9 OF 9")
        self.step(FIRE, "small", "FIRE: PICK UP")

        self.open_menu()
        self.step("right", "small_gold", "< 88 >")
        self.point_at("SURFACE")
        self.step("right", "small_gold", "< DIRT >")
        self.pick("REMOVE")
        self.wait_to_read("small", "FIRE: ADD POINT")
        self.open_menu()
        self.pick("UNDO")
        self.wait_to_read("small_lime", "CHANGES")
        self.step(BOMB, "small_lime", "POINT 9 OF 9")

    def place_oil(self):
        self.open_menu()
        self.pick("PLACE THINGS")
        self.wait_to_read("bold_gold", "TREE")
        self.step("up", "bold_gold", "PUDDLE")
        self.step("left", "bold_gold", "OIL")
        self.step(FIRE, "small", "FIRE: PLACE ONE")
        self.tap(FIRE)
        wait_for("the oil", lambda: self.guest.succeeds(f"grep -q oil '{TRACKS}/.drafts/track 1.tmx'"))
        self.step(BOMB, "small", "BOMB: MENU")

    def drag_across_the_road_and_cancel(self):
        self.step(FIRE, "small", "FIRE: PUT DOWN")
        self.report((EV_ABS, ABS_X, -100), (EV_ABS, ABS_Y, 100))
        self.wait_to_read("bold_red", "THE ROAD")
        self.report((EV_ABS, ABS_X, 0), (EV_ABS, ABS_Y, 0))
        self.step(BOMB, "small", "BOMB: MENU")

    def drive(self):
        def ground():
            return self.screen().crop((200, 160, 440, 320)).getdata()

        def has_left_the_grid():
            return sum(now != then for now, then in zip(ground(), grid)) > len(grid) // 2

        self.open_menu()
        self.pick("TEST LAP")
        self.wait_to_read("small_lime", "GHOST")
        self.wait_to_read("small_lime", "GHOST")  # Again, since the first picture may be half drawn.
        grid = ground()
        with self.holding(FIRE):
            wait_for("the car to leave the grid", has_left_the_grid)
        self.step("start", "small", "BOMB: MENU")

    def save_as_ab(self):
        self.open_menu()
        self.pick("SAVE")
        self.wait_to_read("small_lime", "NAME THE TRACK")
        self.step(FIRE, "large", "A_")
        self.step("right", "bold_gold", "B")
        self.step(FIRE, "large", "AB_")
        self.step("left", "bold_gold", "A")
        self.step("left", "bold_gold", "J")
        self.step("up", "small", "FIRE: SAVE")
        self.step(FIRE, "bold_gold", "SAVED.")

    def test_a_pad_builds_drives_saves_and_reopens_a_track_and_a_crash_loses_nothing(self):
        self.open_track_list()
        self.step(FIRE, "small_lime", "POINT 1 OF 8")
        self.shape_the_road()
        self.place_oil()
        self.guest.run(f"kill -KILL {self.processes()[1]}")
        self.finish(status=1)

        self.open_track_list()
        self.pick("TRACK 1")
        self.wait_to_read("small_lime", "POINT 1 OF 9")
        self.drag_across_the_road_and_cancel()
        self.drive()
        self.save_as_ab()
        self.leave()

        self.assertEqual(self.guest.run(f"find {TRACKS} -type f"), f"{TRACKS}/ab.tmx")
        report = json.loads(self.guest.run(f"warpway check {TRACKS}/ab.tmx --json"))
        self.assertTrue(report["pilot"]["finishes"])
        saved = ElementTree.fromstring(self.saved("levels/rally/ab.tmx"))
        road = saved.find(".//object[@type='road']")
        self.assertEqual(int(road.get("x")), FIRST_POINT[0])
        self.assertLess(int(road.get("y")), FIRST_POINT[1] - 64)
        self.assertEqual(len(road.find("polygon").get("points").split()), 9)
        values = {(node.get("name"), node.get("value")) for node in saved.iter("property")}
        self.assertLessEqual({("name", "AB"), ("width", "88"), ("surface", "dirt"), ("kind", "oil")}, values)

        self.open_track_list()
        self.pick("AB")
        self.wait_to_read("small_lime", "POINT 1 OF 9")
        self.wait_to_read("small_lime", "SAVED")
        self.leave()
