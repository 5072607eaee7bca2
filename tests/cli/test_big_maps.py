"""Maps at and past the limits. With TIMES=1 in the environment, each one's cost is printed."""
import base64
import json
import os
import struct
import subprocess
import zlib

from PIL import Image

from cli_case import FAILED, CliCase
from common.images import saved
from common.program import NO_DESKTOP, PATIENCE_SECONDS, WARPWAY
from common.random_maps import ENCODINGS, data_element, element, encoded

MEGABYTE_MAX = 256
SIDE = 2000
TILESET = element("tileset", element("image", source="tiles.png"), firstgid=1)


def square_map(contents, side=SIDE, **attributes):
    return element("map", TILESET + contents, width=side, height=side, tilewidth=16, tileheight=16,
                   **attributes)


def layer(encoding, text):
    return element("layer", data_element(encoding, text))


def deflated_zeros(megabytes):
    """A zlib stream with no end, made quickly by repeating one block."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return b"\x78\x9c" + (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)) * megabytes


def png_of(side, data):
    def chunk(contents):
        return struct.pack(">I", len(contents) - 4) + contents + struct.pack(">I", zlib.crc32(contents))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (
        b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0), b"IDAT" + data, b"IEND")))


def image_layer(name):
    return element("imagelayer", element("image", source=name))


def json_map(layers, side=SIDE):
    """The keys are in Tiled's order, so every size comes after its data."""
    return (f'{{"height": {side}, "layers": [{layers}], "tileheight": 16, '
            f'"tilesets": [{{"firstgid": 1, "image": "tiles.png"}}], "tilewidth": 16, "width": {side}}}')


def json_layer(encoding, text):
    if encoding == "csv":
        return f'{{"data": [{text}], "type": "tilelayer"}}'
    return json.dumps({"compression": encoding, "data": text, "encoding": "base64", "type": "tilelayer"})


def resized_jpeg(side, mode="RGB", **options):
    """Only its header says so. A decoder fills in the rest."""
    jpeg = saved(Image.new(mode, (8, 8)), "JPEG", **options)
    at = jpeg.index(b"\xff\xc2" if options.get("progressive") else b"\xff\xc0") + 5
    return jpeg[:at] + struct.pack(">HH", side, side) + jpeg[at + 4:]


def gif_bomb(side, megabytes):
    """Each code stands for one pixel more than the last, and so most stand for thousands."""
    codes = [(4, 3), (0, 3)] + [(code, code.bit_length()) for code in range(6, 4096)] + [(4095, 12)] * 4000
    run = "".join(f"{code:0{width}b}"[::-1] for code, width in codes)
    again = f"{4:012b}"[::-1] + run[3:]  # Its clear code is as wide as the last code was.
    data = int((run + again * 9)[::-1], 2).to_bytes(2 * len(again), "little")
    first = len(run) // 8 + 1  # From here on, eight runs fill whole bytes.
    data = data[:first] + data[first:first + len(again)] * (megabytes * (1 << 20) // len(again))
    blocks = b"".join(b"\xff" + data[at:at + 255] for at in range(0, len(data) - 255, 255))
    return (b"GIF89a" + struct.pack("<HHBxx", side, side, 0x80) + bytes(6) +
            struct.pack("<c4xHHxB", b",", side, side, 2) + blocks + b"\0;")


class BigMaps(CliCase):
    def setUp(self):
        super().setUp()
        tiles = Image.new("RGBA", (32, 16), "red")
        tiles.paste((0, 0, 255, 128), (16, 0, 32, 16))
        tiles.save(self.folder / "tiles.png")

    def render(self, label, text, *options):
        """Returns the exit status and the messages. GNU time starts the program, because a child of this
        process would count this one's memory as its own."""
        done = subprocess.run(
            ["/usr/bin/time", "-qf", "%M %U %S", "timeout", str(PATIENCE_SECONDS), WARPWAY, "render",
             self.write("big.tmx", text), "--view", "16x16", *options, "-o", self.folder / "out.png"],
            env=NO_DESKTOP, capture_output=True, text=True)
        *messages, kilobytes, user, system = done.stderr.split()
        if os.environ.get("TIMES"):
            print(f"{float(user) + float(system):5.2f} s {int(kilobytes) // 1024:4} MB  {label}")
        self.assertLess(int(kilobytes), MEGABYTE_MAX * 1024)
        return done.returncode, " ".join(messages)

    def test_a_map_of_2000_by_2000_loads_in_every_encoding(self):
        gids = [2] * (SIDE * SIDE - 1) + [1]
        for encoding in ENCODINGS:
            with self.subTest(encoding=encoding):
                corner = (SIDE - 1) * 16
                self.assertEqual(self.render(encoding, square_map(layer(encoding, encoded(encoding, gids))),
                                             "--at", f"{corner},{corner}"), (0, ""))
                with Image.open(self.folder / "out.png") as picture:
                    self.assertEqual(picture.getcolors(), [(256, (255, 0, 0))])

    def test_a_map_of_2000_by_2000_may_have_eight_full_see_through_layers(self):
        full = layer("zlib", encoded("zlib", [2] * SIDE * SIDE))
        self.assertEqual(self.render("eight layers", square_map(full * 8)), (0, ""))

    def test_a_json_map_of_2000_by_2000_loads_as_an_array_or_a_string(self):
        gids = [2] * (SIDE * SIDE - 1) + [1]
        for encoding, count in (("csv", 4), ("", 1)):
            with self.subTest(encoding=encoding):
                text = json_map(", ".join([json_layer(encoding, encoded(encoding, gids))] * count))
                corner = (SIDE - 1) * 16
                self.assertEqual(self.render(f"JSON, {count} of {encoding or 'base64'}", text,
                                             "--at", f"{corner},{corner}"), (0, ""))
                with Image.open(self.folder / "out.png") as picture:
                    self.assertEqual(picture.getcolors(), [(256, (255, 0, 0))])

    def test_the_largest_jpeg_and_gif_load_and_a_gifs_surplus_is_not_unpacked(self):
        for name, contents in (("large.jpg", resized_jpeg(4096)), ("large.gif", gif_bomb(4096, 50))):
            with self.subTest(name):
                (self.folder / name).write_bytes(contents)
                self.assertEqual(self.render(name, square_map(image_layer(name), side=1)), (0, ""))

    def bad_images(self):
        jpeg = resized_jpeg(4096)
        bmp = saved(Image.new("RGB", (1, 1)), "BMP")
        for name, cause, contents in (
                ("vast.jpg", "the limit is", resized_jpeg(16384)),
                ("vast.gif", "the limit is", b"GIF89a" + struct.pack("<HH3x", 65535, 65535)),
                ("vast.bmp", "the limit is", bmp[:18] + struct.pack("<ii", 1, -2 ** 31) + bmp[26:]),
                ("short.bmp", "cut short", bmp[:18] + struct.pack("<ii", 4096, 4096) + bmp[26:]),
                ("scans.jpg", "limit of 4 scans", jpeg[:-2] + jpeg[jpeg.index(b"\xff\xda"):-2] * 9999)):
            (self.folder / name).write_bytes(contents)
            yield name, cause, square_map(image_layer(name) * 50, side=1)
        (self.folder / "plain.jpg").write_bytes(jpeg)
        (self.folder / "deep.jpg").write_bytes(resized_jpeg(4096, "CMYK", progressive=True))
        both = image_layer("plain.jpg") + image_layer("deep.jpg")
        yield "two JPEGs", "limit on memory", square_map(both, side=1)

    def bad_json_maps(self):
        bomb = base64.b64encode(deflated_zeros(4000)).decode()
        return (
            ("JSON zlib bomb", "more than its", json_map(json_layer("zlib", bomb))),
            ("JSON vast map", "the limit is", json_map("", side=60000)),
            ("JSON many values", "the limit of", json_map("{}," * 5_000_000 + "{}")),
            ("JSON long string", "the limit of", json_map('"' + "c" * 100_000_000 + '"')),
            ("JSON deep arrays", "nest more than", json_map("[" * 1_000_000)),
            ("JSON deep groups", "nest more than 64",
             json_map('{"type": "group", "layers": [' * 64 + "]}" * 64)),
        )

    def bad_maps(self):
        bomb = deflated_zeros(4000)
        full = layer("zlib", encoded("zlib", [1] * SIDE * SIDE))
        zstd_bomb = base64.b64decode(encoded("zstd", [0] * (1 << 20))) * 1000
        (self.folder / "vast.png").write_bytes(png_of(16384, bomb))
        for number in range(9):
            (self.folder / f"{number}.png").write_bytes(png_of(4096, deflated_zeros(64)))
        (self.folder / "bomb.png").write_bytes(png_of(16, bomb))
        self.write("line.tx", element("template", element("object", element(
            "polyline", points="1,1 " * 100_000))))
        self.write("props.tx", element("template", element("object", element(
            "properties", '<property name="a"/>' * 100_000))))
        self.write("junk.tx", element("template", element("object", "<a/>" * 500_000)))
        laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
        chunks = "".join(element("chunk", "1", x=at, y=at, width=1, height=1) for at in (-30000, 30000))
        return (
            ("zlib bomb", "more than its", square_map(layer("zlib", base64.b64encode(bomb).decode()))),
            ("zstd bomb", "more than its", square_map(layer("zstd", base64.b64encode(zstd_bomb).decode()))),
            ("entity bomb", "entities", f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]>' + square_map("&e9;")),
            ("vast map", "the limit is", square_map("", side=60000)),
            ("far chunks", "the limit is", square_map(layer("csv", chunks), infinite=1)),
            ("many layers", "past the limit", square_map(full * 100)),
            ("many short layers", "has 1 tiles", square_map(layer("zlib", encoded("zlib", [1])) * 100)),
            ("bad last tile", "tile 3 is past",
             square_map(full * 7 + layer("zlib", encoded("zlib", [1] * (SIDE * SIDE - 1) + [3])))),
            ("many different tiles", "different tiles",
             square_map(layer("csv", encoded("csv", range(300 * 300))), side=300)),
            ("vast image", "the limit is", square_map(image_layer("vast.png"), side=1)),
            ("image bomb", "damaged PNG", square_map(image_layer("bomb.png") * 50, side=1)),
            ("many damaged images", "damaged PNG",
             square_map("".join(image_layer(f"{number}.png") for number in range(9)), side=1)),
            ("many elements", "the limit of", square_map("<a/>" * 3_000_000)),
            ("long tag", "the limit of", square_map(element("a", b="c" * 30_000_000))),
            ("deep groups", "nest more than", square_map("<group>" * 100_000)),
            *((f"template of {name}", "the limit of", square_map(element(
                "objectgroup", f'<object template="{name}.tx"/>' * 100_000)))
              for name in ("line", "props", "junk")),
        )

    def test_a_bad_map_gets_its_file_line_and_cause_within_the_memory_limit(self):
        for label, cause, text in (*self.bad_maps(), *self.bad_json_maps(), *self.bad_images()):
            with self.subTest(label):
                status, message = self.render(label, text)
                self.assertEqual(status, FAILED, message)
                self.assertRegex(message, rf"^warpway: \S+\.(tmx|tx):\d+: .*{cause}")
