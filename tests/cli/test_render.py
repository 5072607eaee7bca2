"""`warpway render`, judged by Tiled's own tmxrasterizer."""
import base64
import os
import re
import subprocess
from xml.etree import ElementTree

from PIL import Image, ImageChops

from cli_case import FAILED, WRONG_USAGE, CliCase
from common.images import varieties
from common.program import DATA, NO_DESKTOP, WARPWAY, output_of, run_program
from common.random_maps import RandomMap, data_element, element

RANDOM_MAP_COUNT = int(os.environ.get("RANDOM_MAPS", 60))
QT_SIDE_MAX = 32672  # Tiled's picture is blank from about 32,767 px on.
TOLERANCE = 2  # Levels of a channel: Qt rounds its blends another way.
# Decoders may round differently in a JPEG, and in widening a 16-bit BMP's channels.
IMAGE_TOLERANCES = {"jpeg": 3, "bmp 16": 7}
SCROLLERS = ("mirror", "overscan", "world", "shift", "ring")


def largest_difference(first, second):
    return max(high for _, high in ImageChops.difference(first, second).getextrema())


def move_by_parallax(group, centre, outer=(1, 1)):
    """Turns factors into the offsets that Tiled's editor adds when its view is centred there."""
    for node in group:
        factors = [factor * float(node.get(f"parallax{axis}", 1)) for factor, axis in zip(outer, "xy")]
        if node.tag == "group":
            move_by_parallax(node, centre, factors)
        elif node.tag in ("layer", "imagelayer"):
            for axis, factor, middle in zip("xy", factors, centre):
                node.set(f"offset{axis}", str(float(node.get(f"offset{axis}", 0)) + (1 - factor) * middle))


class RenderCase(CliCase):
    def opened(self, name):
        with Image.open(self.folder / name) as picture:
            return picture.convert("RGBA")

    def render(self, path, *options):
        done = run_program(WARPWAY, "render", path, *options, "-o", self.folder / "ours.png")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))
        return self.opened("ours.png")

    def tileds_picture(self, path, *options):
        """On the map's background, and without objects."""
        text = path.read_text()
        hidden = [f"--hide-layer={name}" for name in re.findall(r'<objectgroup[^>]* name="([^"]*)"', text)]
        subprocess.run(
            ["tmxrasterizer", "--no-smoothing", *hidden, *options, path, self.folder / "tiled.png"],
            env=NO_DESKTOP | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True)
        picture = self.opened("tiled.png")
        background = re.search(r'backgroundcolor="(#\w{6})"', text)
        ground = Image.new("RGBA", picture.size, background[1] if background else "black")
        return Image.alpha_composite(ground, picture)

    def assert_alike(self, ours, theirs):
        self.assertEqual(ours.size, theirs.size)
        painted = (0, 0, ours.width, min(ours.height, QT_SIDE_MAX))
        self.assertLessEqual(largest_difference(ours.crop(painted), theirs.crop(painted)), TOLERANCE)


class AgainstTiled(RenderCase):
    def test_random_maps_look_as_they_do_in_tiled(self):
        for seed in range(RANDOM_MAP_COUNT):
            with self.subTest(seed=seed):
                path = RandomMap(seed).write(self.folder)
                self.assert_alike(self.render(path), self.tileds_picture(path))

    def test_view_moves_parallax_layers_as_tiled_does_and_render_does_not(self):
        for seed in range(RANDOM_MAP_COUNT // 2):
            source = RandomMap(seed, has_depth=True)
            if source.is_infinite:
                continue
            with self.subTest(seed=seed):
                path = source.write(self.folder)
                self.assert_alike(self.render(path), self.tileds_picture(path))
                width, height = (side * count for side, count in zip(source.tile, source.grid))
                left, top = (480 - width) // 2, (360 - height) // 2  # A small map is centred.
                # 64 px from the origin, products of three factors still give whole pixels.
                tree = ElementTree.parse(path)
                tree.getroot().set("parallaxoriginx", str(240 - left - 64))
                tree.getroot().set("parallaxoriginy", str(180 - top + 64))
                tree.write(path)
                output_of("view", path, "--shot", self.folder / "shot.png", size="480x360")
                move_by_parallax(tree.getroot(), (64, -64))
                tree.write(path)
                self.assert_alike(self.opened("shot.png").crop((left, top, left + width, top + height)),
                                  self.render(path, "--at", "0,0", "--view", f"{width}x{height}"))

    def test_every_shipped_map_opens_in_tiled_and_looks_the_same(self):
        paths = sorted(DATA.rglob("*.tmx"))
        self.assertGreaterEqual(len(paths), 17)
        for path in paths:
            with self.subTest(path=path):
                ours, tileds = self.render(path), self.tileds_picture(path)
                if 'type="road"' in path.read_text():  # Tiled has only the line that it is built from.
                    self.assertEqual(ours.size, tileds.size)
                    self.assertGreater(len(ours.getcolors(1 << 24)), 50)
                else:
                    self.assert_alike(ours, tileds)

    def test_a_built_bridge_has_its_span(self):
        """In play it is an overhead plane. Below it is packed snow, and on it asphalt."""
        middle = self.render(DATA / "rally/level11.tmx", "--at", "1436,756", "--view", "8x8")
        self.assertLess(max(middle.convert("L").getdata()), 100)

    def test_view_animates_tiles_as_tiled_does_with_every_scroller(self):
        strip = Image.new("RGB", (360, 120), "red")
        strip.paste("lime", (120, 0, 240, 120))
        strip.paste("blue", (240, 0, 360, 120))
        strip.save(self.folder / "strip.png")
        frames = "".join(element("frame", tileid=id, duration=milliseconds)
                         for id, milliseconds in ((2, 110), (0, 45), (1, 210)))
        tileset = element("image", source="strip.png") + element("tile", element("animation", frames), id=0)
        path = self.write("water.tmx", element(
            "map", element("tileset", tileset, firstgid=1, tilewidth=120, tileheight=120) + element(
                "layer", data_element("csv", ",".join("123" * 4)), width=4, height=3),
            orientation="orthogonal", width=4, height=3, tilewidth=120, tileheight=120))
        above_hint = (0, 0, 480, 330)
        seen = set()
        for tick in (3, 9, 15, 24):
            theirs = self.tileds_picture(path, f"--advance-animations={tick * 1000 // 60}").crop(above_hint)
            seen.add(theirs.getpixel((0, 0)))
            for scroller in SCROLLERS:
                with self.subTest(tick=tick, scroller=scroller):
                    output_of("view", path, "--frames", tick, "--scroller", scroller,
                              "--shot", self.folder / "shot.png")
                    self.assert_alike(self.opened("shot.png").crop(above_hint), theirs)
        self.assertEqual(len(seen), 3)

    def test_an_animated_tile_needs_no_picture_of_its_own(self):
        for name, colour in (("red", "red"), ("blue", "blue")):
            Image.new("RGB", (8, 8), colour).save(self.folder / f"{name}.png")
        sheet = Image.new("RGB", (16, 8), "red")
        sheet.paste("blue", (8, 0, 16, 8))
        sheet.paste("lime", (8, 0, 12, 2))
        sheet.save(self.folder / "sheet.png")
        frames = element("frame", tileid=1, duration=200) + element("frame", tileid=0, duration=200)
        spare = element("tile", element("animation", frames), id=5)
        collection = "".join(element("tile", element("image", source=f"{name}.png"), id=id)
                             for id, name in enumerate(("red", "blue")))
        for kind, pictures in (("sheet", element("image", source="sheet.png")), ("collection", collection)):
            for cell in (8, 16):
                with self.subTest(kind=kind, cell=cell):
                    tileset = element("tileset", pictures + spare, firstgid=1, tilewidth=8, tileheight=8)
                    layer = element("layer", data_element("csv", f"1,6,{6 | 1 << 31}"), width=3, height=1)
                    path = self.write("spare.tmx", element(
                        "map", tileset + layer, orientation="orthogonal", width=3, height=1, tilewidth=cell,
                        tileheight=cell))
                    ours = self.render(path)
                    self.assert_alike(ours, self.tileds_picture(path))
                    self.assertEqual(ours.getpixel((cell, cell - 1)), (0, 0, 255, 255))


class ImageFormats(RenderCase):
    def sheet_map(self, *images):
        """A row for each image, which is one tile."""
        tilesets = "".join(element("tileset", image, firstgid=1 + index, tilewidth=34, tileheight=19)
                           for index, image in enumerate(images))
        cells = ",".join(str(1 + index) for index in range(len(images)))
        return self.write("map.tmx", element(
            "map", tilesets + element("layer", data_element("csv", cells), width=1, height=len(images)),
            orientation="orthogonal", width=1, height=len(images), tilewidth=34, tileheight=19,
            backgroundcolor="#204060"))

    def test_every_variety_looks_as_it_does_in_tiled_with_a_colour_key_or_without(self):
        for seed, key in enumerate((None, "ff00ff")):
            files = varieties(seed, (34, 19))
            names = [f"{index}.{name.split()[0]}" for index, name in enumerate(files)]
            for name, contents in zip(names, files.values()):
                (self.folder / name).write_bytes(contents)
            path = self.sheet_map(*(element("image", source=name, trans=key) for name in names))
            ours, theirs = self.render(path), self.tileds_picture(path)
            for index, name in enumerate(files):
                tolerance = IMAGE_TOLERANCES.get(name, IMAGE_TOLERANCES.get(name.split()[0]))
                if key and tolerance:  # A key matches only exact colours.
                    continue
                with self.subTest(name=name, key=key):
                    row = (0, 19 * index, 34, 19 * index + 19)
                    self.assertLessEqual(largest_difference(ours.crop(row), theirs.crop(row)), tolerance or 1)
            embedded = self.sheet_map(*(
                element("image", element("data", base64.b64encode(contents).decode(), encoding="base64"),
                        trans=key) for contents in files.values()))
            self.assertEqual(largest_difference(self.render(embedded), ours), 0)

    def test_a_damaged_or_unsupported_image_is_refused_with_its_cause(self):
        files = varieties(0, (34, 19))
        bmp, jpeg = files["bmp 8"], files["jpeg 4:2:0"]
        counts = jpeg.index(b"\xff\xc4") + 5
        cases = [(data[:len(data) * 2 // 3], f"damaged {name.split()[0].upper()} image (it is cut short)")
                 for name, data in files.items() if name != "gif animated"]
        cases += [
            (bmp[:30] + b"\1" + bmp[31:], "BMP images with run-length encoding are not supported"),
            (bmp[:14] + b"\x0c" + bmp[15:], "BMP images with an OS/2 header"),
            (files["bmp 16"][:14] + b"\x38" + files["bmp 16"][15:], "BMP images with a 56-byte header"),
            (bmp[:18] + bytes(4) + bmp[22:], "damaged BMP image (its header is bad"),
            (jpeg[:counts] + b"\xff" * 16 + jpeg[counts + 16:], "damaged JPEG image (bad Huffman table)"),
            (files["gif plain"][:10] + b"\0\0\0;", "damaged GIF image (it has no picture)")]
        path = self.sheet_map(element("image", source="image"))
        for contents, cause in cases:
            with self.subTest(cause):
                (self.folder / "image").write_bytes(contents)
                self.assert_refused(FAILED, ["render", path, "-o", self.folder / "out.png"],
                                    f"map.tmx:1: {self.folder}/image: {cause}")


class Options(RenderCase):
    def offset_map(self):
        """Its picture is 26x13, from -6,-3."""
        Image.effect_mandelbrot((20, 10), (-2, -1, 1, 1), 30).save(self.folder / "noise.png")
        return self.write("offset.tmx", element(
            "map", element("imagelayer", element("image", source="noise.png"), offsetx=-6, offsety=-3),
            width=2, height=1, tilewidth=10, tileheight=10, backgroundcolor="#204060"))

    def test_at_and_view_choose_map_pixels_and_beyond_the_map_is_background(self):
        path = self.offset_map()
        whole = Image.new("RGBA", (100, 100), "#204060")
        whole.paste(self.opened("noise.png"), (44, 47))
        for options, box in (((), (44, 47, 70, 60)), (("--at", "2,1"), (52, 51, 70, 60)),
                             (("--view", "5x4"), (44, 47, 49, 51)),
                             (("--at", "-50,-50", "--view", "100x100"), (0, 0, 100, 100)),
                             (("--at=30,30", "--view=2x2"), (80, 80, 82, 82))):
            with self.subTest(options=options):
                self.assert_alike(self.render(path, *options), whole.crop(box))

    def test_a_refusal_says_why_and_writes_nothing(self):
        path, out = self.offset_map(), self.folder / "out.png"
        huge = self.write("huge.tmx", element("map", width=2000, height=2000, tilewidth=32, tileheight=32))
        for status, arguments, cause in (
                (WRONG_USAGE, [path], "-o FILE.png"), (WRONG_USAGE, ["-o", out], "name one Tiled map"),
                (WRONG_USAGE, [path, "--at", "3", "-o", out], "--at takes a pixel"),
                (WRONG_USAGE, [path, "--view", "0x4", "-o", out], "--view takes a size"),
                (FAILED, [path, "--at", "20,0", "-o", out], "is past the map"),
                (FAILED, [huge, "-o", out], "choose a part with --at and --view"),
                (FAILED, [self.write("empty.tmx", ""), "-o", out], "empty.tmx:1: bad XML"),
                (FAILED, [path, "-o", self.folder / "gone" / "out.png"], "No such file"),
                (FAILED, [path, "-o", "/dev/full"], "No space left")):
            with self.subTest(cause=cause):
                self.assert_refused(status, ["render", *arguments], cause)
                self.assertFalse(out.exists())
