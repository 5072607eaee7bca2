"""A Rally track for tests: open asphalt, in colours that say where they are."""
import io
import math

from PIL import Image

SIDE = 128  # Tiles of 16 pixels.
COLUMN_COLOUR, ROW_COLOUR = (1, 251), (251, 1)  # Green and blue. Red is the column's or row's number.


def tileset_png():
    """Column tiles are whole. Row tiles go on top, and cover the left half."""
    image = Image.new("RGBA", (SIDE * 16, 32))
    for index in range(SIDE):
        image.paste((index, *COLUMN_COLOUR, 255), (index * 16, 0, index * 16 + 16, 16))
        image.paste((index, *ROW_COLOUR, 255), (index * 16, 16, index * 16 + 8, 32))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _layer(tile_at):
    cells = ",".join(str(1 + tile_at(index % SIDE, index // SIDE)) for index in range(SIDE * SIDE))
    return f'<layer width="{SIDE}" height="{SIDE}"><data encoding="csv">{cells}</data></layer>'


def _object(kind, x, y, points=None):
    shape = f'<polyline points="{points}"/>' if points else "<point/>"
    return f'<object type="{kind}" x="{x}" y="{y}">{shape}</object>'


def _track(image, objects):
    asphalt = '<properties><property name="surface" value="asphalt"/></properties>'
    return "\n".join([
        f'<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="16" tileheight="16">',
        f'<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{image}"/>',
        *(f'<tile id="{index}">{asphalt}</tile>' for index in range(SIDE)), "</tileset>",
        _layer(lambda column, row: column), _layer(lambda column, row: SIDE + row), "<objectgroup>",
        *objects, "</objectgroup></map>\n"])


def open_track(image):
    """The start faces east, far from every edge."""
    return _track(image, [
        _object("line", 600, 800, "0,0 800,0 800,600 0,600"), _object("finish", 1000, 700, "0,0 0,200"),
        _object("gate", 1300, 1100, "0,0 200,0"), _object("gate", 500, 1100, "0,0 200,0"),
        *(_object("grid", 970 - 30 * place, 790 + 20 * (place % 2)) for place in range(6))])


def ring_track(image):
    """A small circle with long gates, which a car can lap with the throttle and right held down."""
    def at(degrees, radius):
        angle = math.radians(degrees)
        return round(1000 + radius * math.sin(angle)), round(1000 - radius * math.cos(angle))

    def line(kind, *points):
        return _object(kind, 0, 0, " ".join(f"{x},{y}" for x, y in points))

    return _track(image, [
        line("line", *(at(degrees, 130) for degrees in range(0, 360, 15))),
        *(line("gate" if turn else "finish", at(turn, 4), at(turn, 500)) for turn in (0, 120, 240)),
        *(_object("grid", *at(-12 - 13 * place, 120 + 20 * (place % 2))) for place in range(6))])


def tile_seen(screen):
    """The column and row of the tiles at a fixed place near the top of the screen, or None."""
    strip = [screen.getpixel((screen.width // 2 + 120 + dx, 130)) for dx in range(16)]
    found = [[red for red, *rest in strip if tuple(rest) == colour] for colour in (COLUMN_COLOUR, ROW_COLOUR)]
    return (found[0][0], found[1][0]) if all(found) else None
