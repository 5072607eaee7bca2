"""A kiosk's drop box, exports and saved screen, on real drivers."""
import json

from common import pictures
from common.program import wait_for
from menu_case import STATE, MenuCase
from recording import HDA, Recording

BOX = "/box"


class Service(MenuCase):
    parts = MenuCase.parts + HDA

    def start_with_drop_box(self, settings, preparation=":"):
        """It is mounted read-only, as on the images."""
        self.guest.run(f"mkdir -p {BOX}; mount -t tmpfs -o noexec none {BOX}; {preparation}")
        self.addCleanup(self.guest.run, f"umount -l {BOX}")
        self.guest.run(rf"printf '[kiosk]\r\npin = off\r\n{settings}' >{BOX}/settings.txt")
        self.guest.run(f"mount -o remount,ro {BOX}")
        self.start(f"warpway --state {STATE} --drop-box {BOX} --boot-options --kiosk")

    def export(self, heading):
        self.wait_to_read("bold", "CREDITS")
        self.guest.tap("9")
        self.wait_to_read("large", "SERVICE")
        self.choose("EXPORT", heading=heading)
        self.assertRegex(self.guest.run(f"grep ' {BOX} ' /proc/mounts"), " ro,noexec")

    def stop(self):
        self.guest.run(f"kill {self.processes()[0]}")
        self.finish()

    def test_an_export_has_the_takings_and_a_true_report_and_leaves_the_box_read_only(self):
        self.start_with_drop_box("price = 2", f"mkdir -p {BOX}/exports/export-041")
        self.wait_to_read("bold", "COINS 0/2")
        self.guest.tap("5")
        self.wait_to_read("bold", "COINS 1/2")
        self.export("EXPORTED")
        self.wait_to_read("small", "SAVED IN EXPORTS/EXPORT-042")
        Recording(self.guest).wait_for_sound()

        def exported(name):
            return self.guest.run(f"cat {BOX}/exports/export-042/{name}")

        self.assertRegex(exported("counts.txt"), r"coins taken +1\n")
        self.assertEqual(json.loads(exported("scores.json"))["kiosk"]["unspent"], 1)
        self.assertIn("no high scores", exported("scores.txt"))
        self.assertRegex(exported("status.txt"), r"Screen +640x480 \d+ Hz Virtual-1\nSound +(?!none)")
        self.assertIn("started", exported("log.txt"))
        self.assertIn("bochs", exported("kernel.txt"))
        self.assertIn("Virtual-1", exported("doctor.txt"))
        self.assertNotRegex(exported("doctor.txt"), "in use|busy|--restore")
        self.stop()

    def test_an_export_that_fails_says_why(self):
        self.start_with_drop_box("price = 2", f"echo mine >{BOX}/exports")
        self.export("NOT EXPORTED")
        self.wait_to_read("small", "CANNOT MAKE THE FOLDER")
        self.assertEqual(self.guest.run(f"cat {BOX}/exports"), "mine")
        self.stop()

    def test_a_saved_mode_is_used_and_a_missing_connector_gives_way(self):
        self.start_with_drop_box(r"[screen]\r\nmode = 960x720\r\nconnector = HDMI-A-9")
        self.wait_to_read("small", "THIS IS NOT THE SCREEN OR MODE")
        self.stop()
        self.save("settings.ini", "[screen]\nmode = 800x600\nscaling = whole\n")
        self.start_at_title()
        wait_for("the mode", lambda: self.screen().size == (800, 600) and self.find(pictures.logo()))
        self.leave()
