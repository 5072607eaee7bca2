"""Both games on real DRM and evdev, in the one guest that 'make test' boots."""
from common import pictures, tracks
from common.program import wait_for
from console_case import ConsoleCase
from guest import BOCHS, Parts

DIRECTIONS = {"east": (1, 0), "south": (0, 1), "west": (-1, 0), "north": (0, -1)}


class BothGames(ConsoleCase):
    parts = BOCHS + Parts(files={"/open.tmx": tracks.open_track("open.png"),
                                 "/open.png": tracks.tileset_png()})

    def tile_seen(self):
        return wait_for("the ground", lambda: tracks.tile_seen(self.screen()))

    def wait_to_scroll(self, direction):
        """Waits until the view has scrolled several tiles in this direction."""
        def distance_gone():
            reached.append(sum(place * step for place, step in zip(self.tile_seen(), DIRECTIONS[direction])))
            return reached[-1] - min(reached)

        reached = []
        wait_for(f"the picture to scroll {direction}", lambda: distance_gone() >= 4)

    def test_keys_fly_the_ship_and_score_a_hit(self):
        self.start_calm_level()
        self.assert_keys_steer()
        with self.guest.holding("left", "z"):
            wait_for("a wreck", lambda: any(map(self.find, pictures.fuel_wrecks())))
        self.assertGreater(self.quit()["score"], 0)

    def test_keys_drive_the_car_and_the_picture_scrolls_in_all_four_directions(self):
        self.start("warpway play rally --level /open.tmx --event trial --json")
        on_the_grid = self.tile_seen()
        self.wait_to_read("small_lime", "GHOST")
        self.assertEqual(self.tile_seen(), on_the_grid)
        with self.guest.holding("z"):
            self.wait_to_scroll("east")
            with self.guest.holding("right"):
                for direction in ("south", "west", "north"):
                    self.wait_to_scroll(direction)
        self.assertEqual(self.quit()["outcome"], "stopped")
