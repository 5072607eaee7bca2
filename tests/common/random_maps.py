"""Seeded maps that mix every feature of the format which tmxrasterizer 1.8 draws."""
import base64
import gzip
import io
import random
import struct
import subprocess
import zlib

from PIL import Image

COLOUR_KEY = (255, 0, 255)
PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": lambda data: gzip.compress(data, mtime=0),
    "zstd": lambda data: subprocess.run(["zstd", "-c"], input=data, capture_output=True, check=True).stdout,
}
ENCODINGS = ("xml", "csv", *PACKERS)


def element(tag, contents="", **attributes):
    given = "".join(f' {name}="{value}"' for name, value in attributes.items() if value is not None)
    return f"<{tag}{given}>{contents}</{tag}>\n"


def encoded(encoding, gids):
    if encoding == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    if encoding == "csv":
        return ",".join(map(str, gids))
    return base64.encodebytes(PACKERS[encoding](struct.pack(f"<{len(gids)}I", *gids))).decode()


def data_element(encoding, contents):
    if encoding in PACKERS:
        return element("data", contents, encoding="base64", compression=encoding or None)
    return element("data", contents, encoding="csv" if encoding == "csv" else None)


class RandomMap:
    """`files` maps names to bytes, map.tmx first. Object layers are called "objects"."""

    def __init__(self, seed, has_depth=False):
        self.has_depth = has_depth  # Layers have parallax factors.
        self.random = random.Random(seed)
        self.files = {"map.tmx": b""}
        self.gids = []
        self.tile, self.grid = self.size(2, 9), self.size(1, 9)
        self.is_infinite = self.chance(0.25)
        # tmxrasterizer tints translucent pixels wrongly, so a map has one or the other.
        self.has_tints = self.chance(0.3)
        self.background = self.maybe(0.5, self.colour())
        contents = "".join(self.tileset() for _ in range(self.random.randint(1, 3))) + self.layers(depth=0)
        order = self.random.choice(("right-down", "right-up", "left-down", "left-up", None))
        self.files["map.tmx"] = element(
            "map", "\n" + contents, version="1.8", orientation="orthogonal", renderorder=order,
            width=self.grid[0], height=self.grid[1], tilewidth=self.tile[0], tileheight=self.tile[1],
            infinite=int(self.is_infinite), backgroundcolor=self.background).encode()

    def write(self, folder):
        for name, contents in self.files.items():
            (folder / name).write_bytes(contents)
        return folder / "map.tmx"

    def chance(self, odds):
        return self.random.random() < odds

    def maybe(self, odds, value):
        return value if self.chance(odds) else None

    def size(self, low, high):
        return self.random.randint(low, high), self.random.randint(low, high)

    def colour(self):
        return f"#{self.random.getrandbits(24):06x}"

    def add_file(self, ending, contents):
        name = f"{len(self.files)}.{ending}"
        self.files[name] = contents
        return name

    def image(self, size):
        colours = [(*self.random.randbytes(3), 255) for _ in range(5)]
        colours += self.random.choice(([], [(0, 0, 0, 0)] * 3, [(*COLOUR_KEY, 255)] * 2))
        if not self.has_tints and self.chance(0.3):
            colours.append(tuple(self.random.randbytes(4)))
        image = Image.new("RGBA", size)
        image.putdata(self.random.choices(colours, k=size[0] * size[1]))
        mode = self.random.choice(("RGBA", "RGBA", "RGB", "LA", "P"))
        png = io.BytesIO()
        image.convert(mode).save(png, "PNG")
        return element("image", source=self.add_file("png", png.getvalue()), trans=self.maybe(0.5, "ff00ff"))

    def description(self, ids):
        frames = "".join(element("frame", tileid=self.random.choice(ids), duration=100) for _ in range(3))
        surface = element("properties", element("property", name="surface", value="road"))
        return self.random.choice(("", "", surface, element("animation", frames)))

    def sheet(self):
        tile = self.tile if self.chance(0.5) else self.size(1, 16)
        margin, spacing = self.size(0, 2)
        grid = self.size(1, 3)
        image = self.image([margin + count * (side + spacing) - spacing + self.random.randrange(side)
                            for count, side in zip(grid, tile)])
        ids = range(grid[0] * grid[1])
        tiles = "".join(element("tile", self.description(ids), id=id) for id in ids if self.chance(0.3))
        return ids, image + tiles, dict(tilewidth=tile[0], tileheight=tile[1], margin=margin, spacing=spacing)

    def collection(self):
        ids = self.random.sample(range(9), 3)
        tiles = "".join(element("tile", self.image(self.size(1, 16)), id=id) for id in ids)
        return ids, tiles, dict(tilewidth=16, tileheight=16, columns=0)

    def tileset(self):
        first = max(self.gids, default=0) + self.random.randint(1, 3)
        ids, contents, attributes = self.sheet() if self.chance(0.7) else self.collection()
        self.gids += [first + id for id in ids]
        if self.chance(0.3):
            contents = element("tileoffset", **dict(zip("xy", self.size(-9, 9)))) + contents
        if self.chance(0.5):
            return element("tileset", contents, firstgid=first, name="set", **attributes)
        source = self.add_file("tsx", element("tileset", contents, name="set", **attributes).encode())
        return element("tileset", firstgid=first, source=source)

    def style(self):
        # Three of these never add up to a half, at which Qt rounds flipped and plain tiles differently.
        offset = [whole + self.random.choice((0, 0, 0.125, -0.125)) for whole in self.size(-12, 12)]
        offset = offset if self.chance(0.4) else (None, None)
        factors = {name: self.maybe(0.3, self.random.choice((-1, 0, 0.25, 0.5, 2)))
                   for name in ("parallaxx", "parallaxy") if self.has_depth}
        return dict(**factors, offsetx=offset[0], offsety=offset[1], visible=self.maybe(0.1, 0),
                    opacity=self.maybe(0.2, self.random.randint(20, 100) / 100),
                    tintcolor=self.maybe(0.4 * self.has_tints, self.colour()))

    def cells(self, encoding, size):
        return encoded(encoding, [
            self.chance(0.6) and self.random.choice(self.gids) | self.random.getrandbits(4) << 28 or 0
            for _ in range(size[0] * size[1])])

    def chunks(self, encoding):
        width, height = self.size(1, 6)
        places = {self.size(-4, 4) for _ in range(self.random.randint(0, 3))}
        return "".join(element("chunk", self.cells(encoding, (width, height)), x=x * width, y=y * height,
                               width=width, height=height) for x, y in sorted(places))

    def tile_layer(self):
        encoding = self.random.choice(ENCODINGS)
        contents = self.chunks(encoding) if self.is_infinite else self.cells(encoding, self.grid)
        return element("layer", data_element(encoding, contents), width=self.grid[0], height=self.grid[1],
                       **self.style())

    def image_layer(self):
        return element("imagelayer", self.image(self.size(1, 20)), repeatx=self.maybe(0.3, 1),
                       repeaty=self.maybe(0.3, 1), **self.style())

    def object_layer(self):
        member = element("properties", element("property", "two\nlines", name="note"))
        properties = element("properties", element("property", member, name="outer", type="class"))
        line = element("object", properties + element("polyline", points="0,0 4,-2.5"), type="wasp")
        template = self.add_file("tx", element("template", line).encode())
        objects = element("object", template=template, x=3, y=4, rotation=30) + element(
            "object", gid=self.random.choice(self.gids), x=1.5, y=9, width=8, height=8)
        return element("objectgroup", objects, name="objects", **self.style())

    def layers(self, depth):
        def group():
            return element("group", self.layers(depth + 1), **self.style())
        kinds = [self.tile_layer] * 5 + [self.image_layer, self.object_layer] + [group] * (depth < 2)
        return "".join(self.random.choice(kinds)() for _ in range(self.random.randint(1, 4)))
