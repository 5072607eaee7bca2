"""A Rally career is played, cut off and resumed, on real drivers."""
from common import tracks
from guest import Parts
from menu_case import MenuCase

RING = tracks.ring_track("open.png").replace(
    "<tileset", '<properties><property name="laps" value="1"/></properties><tileset')


class Career(MenuCase):
    parts = MenuCase.parts + Parts(files={"/ring.tmx": RING, "/open.png": tracks.tileset_png()})

    def open_career(self):
        self.start_at_title("--data /data")
        self.tap("right")
        self.wait_to_read("small_gold", "< RALLY >")
        self.tap("z")
        self.wait_to_read("small_dim", "FIVE RIVALS")
        self.choose("CAREER", heading="CAREER")

    def test_a_finished_race_outlasts_a_kill_and_the_career_resumes(self):
        self.guest.run("cp -r /usr/share/warpway /data; cp /open.png /data/rally")
        self.guest.run("cp /ring.tmx /data/rally/level1.tmx")
        self.open_career()
        self.wait_to_read("small_gold", "1 OF 4")
        self.choose("RACE", heading="YOUR RIVALS")
        self.tap("z")
        self.wait_to_read("small_lime", "TIME")
        with self.guest.holding("z", "right"):
            self.wait_to_read("small_gold", "FIRE: STANDINGS")
        self.guest.run(f"kill -9 {self.processes()[1]}")
        self.finish(1)
        saved = dict(line.split(" ", 1) for line in self.saved("games/rally-career-????????").splitlines())
        self.assertEqual(saved["races"], "1")

        self.open_career()
        self.wait_to_read("small_gold", "2 OF 4")
        self.wait_to_read("small_lime", f"${saved['money']}")
        self.tap("z")
        self.wait_to_read("large", "MILL LANE")
        self.leave()
