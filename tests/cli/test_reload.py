"""A level that is saved while it is being played, in a window on a private Xvfb."""
import os

from PIL import Image

from common import maps, pictures
from common.program import wait_for
from desktop_case import DesktopCase

RED, GREEN, BLUE = (200, 0, 0), (0, 160, 0), (0, 0, 200)


class Reload(DesktopCase):
    def setUp(self):
        super().setUp()
        (self.folder / "art").mkdir()
        self.paint("first.png", RED)
        self.use_image("first.png")
        self.level = self.write("my.tmx", self.map_text())

    def paint(self, name, colour):
        Image.new("RGB", (32, 32), colour).save(self.folder / "art" / name)

    def use_image(self, name):
        self.write("art/ground.tsx",
                   f'<tileset tilewidth="32" tileheight="32"><image source="{name}"/></tileset>')

    def map_text(self, *objects):
        return maps.tiled_map(9, maps.LONG, objects, layers=(
            '<tileset firstgid="1" source="art/ground.tsx"/>'
            f'<layer name="ground"><data encoding="csv">{",".join("1" * 9 * maps.LONG)}</data></layer>'))

    def save(self, *objects):
        """Saves the file the way Tiled does."""
        os.replace(self.write("my.tmx.new", self.map_text(*objects)), self.level)

    def wait_for_ground(self, colour):
        wait_for(f"ground of {colour}", lambda: self.screen().getpixel((100, 40)) == colour)

    def test_each_file_reloads_and_a_broken_save_keeps_the_old_level(self):
        self.open_window("480x360", "--level", self.level)
        self.wait_for_ground(RED)
        self.paint("first.png", GREEN)
        self.wait_for_ground(GREEN)

        self.xdotool("key", "p")
        self.wait_to_read("large", "PAUSED")
        self.save(("wsap", 9, 9))
        self.wait_to_read("small", f"MY.TMX, LINE {maps.FIRST_OBJECT_LINE}:")
        self.wait_to_read("small", "MEAN 'WASP'?")
        self.assertEqual(self.screen().getpixel((100, 40)), GREEN)

        self.use_image("second.png")
        self.save()
        self.wait_to_read("small", "GROUND.TSX, LINE 1:")
        self.paint("second.png", BLUE)
        self.wait_for_ground(BLUE)
        self.assertIsNone(self.find(pictures.words("small", "GROUND.TSX")))
        self.wait_to_read("large", "PAUSED")
        self.assertEqual(self.quit()["outcome"], "stopped")

    def test_the_x_ray_outlasts_a_reload(self):
        def shows(colour):
            return any(seen == colour for _, seen in self.screen().getcolors(1 << 20))

        self.open_window("640x360", "--level", self.level, "--overlay", "xray")
        wait_for("the first ground", lambda: shows(RED))
        self.paint("first.png", GREEN)
        wait_for("the new ground", lambda: shows(GREEN) and not shows(RED))
        self.assertEqual(self.quit()["outcome"], "stopped")
