"""Steps for any test that has a screen() to look at."""
from common import pictures
from common.program import play_and_shoot, wait_for


class Watching:
    def as_shown(self, image):
        """What this test's screen makes of an image's colours."""
        return image

    def find(self, sprite):
        return pictures.find(self.as_shown(sprite), self.screen())

    def wait_to_see(self, sprite):
        return wait_for("a sprite to appear", lambda: self.find(sprite))

    def wait_to_read(self, font, text):
        wait_for(f"the words '{text}'", lambda: self.find(pictures.words(font, text)))

    def assert_steers(self, holding, key, direction, player=1):
        """Holding is a context manager that keeps a key down. Direction is -1 for left, 1 for right."""
        def ship_x():
            return (self.find(pictures.ship(player)) or [None])[0]

        def distance_steered():  # A torn frame hides the ship too, so a try may end before it has moved.
            with holding(key):
                wait_for("the ship to bank", lambda: ship_x() != before)
            return wait_for("the ship to level out", ship_x) - before

        before = wait_for("the ship", ship_x)
        # A late picture can show the last key's movement still going on, so one try proves nothing.
        wait_for(f"the ship to move {key}", lambda: distance_steered() * direction > 0)

    def paused_screen(self):
        """Waits for the words PAUSED to show and then blink off, which leaves the frame alone."""
        paused = self.as_shown(pictures.words("large", "PAUSED"))

        def is_lit(screen):
            factor = min(screen.width // 480, screen.height // 360)
            return pictures.find(paused, screen.reduce(factor))

        def steady_dark_screen():
            screen = self.screen()  # Twice, because one look may catch a picture half drawn.
            return screen == self.screen() and not is_lit(screen) and screen

        wait_for("the game to pause", lambda: is_lit(self.screen()))
        return wait_for("the words to blink off", steady_dark_screen)

    def assert_same_as_in_memory(self, screen, result):
        """Result is what level 1 printed, flown by the auto pilot and stopped on that screen."""
        expected, shot = play_and_shoot("--pilot", "auto", "--frames", result["ticks"],
                                        size="{}x{}".format(*screen.size))
        self.assertIsNone(pictures.differing_area(screen,
                                                  pictures.on_screen(self.as_shown(shot), screen.size)))
        for field in ("outcome", "score", "state_hash", "pixels_hash"):
            self.assertEqual(result[field], expected[field], field)

    def wait_for_terrain(self):
        """Black space would hide many a fault, and a level that has not moved has had no tick."""
        def band():
            screen = self.screen()
            x, y = screen.width // 2, screen.height // 4
            return screen.crop((x - 100, y, x + 100, y + 1)).convert("L")

        def has_terrain():
            seen = band()
            return sum(seen.histogram()[:24]) < seen.width // 4

        wait_for("terrain to slide in", has_terrain)
        for _ in range(2):  # Without flips, one change may be only the first frame being finished.
            before = band()
            wait_for("the terrain to move", lambda: band() != before)
