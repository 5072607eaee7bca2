"""Small Tiled maps, as text. Object number n is on line FIRST_OBJECT_LINE + n."""

FIRST_OBJECT_LINE = 4
LONG = 600  # Tiles: five minutes of flight, which no test outlasts.


def tiled_map(columns, rows, objects=(), layers=""):
    lines = [f'<object id="{number + 1}" type="{kind}" x="{x}" y="{y}"><point/></object>'
             for number, (kind, x, y) in enumerate(objects)]
    return "\n".join([
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" width="{columns}" height="{rows}" '
        f'tilewidth="32" tileheight="32" backgroundcolor="#204060">{layers}',
        '<objectgroup id="1" name="objects">', *lines, "</objectgroup>", "</map>", ""])


def calm_level():
    """Nothing shoots back. Fuel tanks line the left side, out of the way of a ship that stays put."""
    return tiled_map(9, LONG, [("fuel", x, y) for y in range(100, LONG * 32, 120) for x in (16, 76)])


def deadly_level():
    """The middle file of wasps is in the line of fire of a ship that stays put."""
    return tiled_map(9, LONG, [("wasp", x, y) for y in range(LONG * 32 - 3000, LONG * 32 + 170, 20)
                               for x in (100, 144, 188)])


def empty_level():
    """It is cleared in seconds, with a bonus that makes a high score."""
    return tiled_map(9, 2)


def wide_map(tile_image, column, row):
    """40 by 40 tiles, all empty but one."""
    cells = ",".join(str(int(index == row * 40 + column)) for index in range(40 * 40))
    return tiled_map(40, 40, layers=(
        '<tileset firstgid="1" name="one" tilewidth="32" tileheight="32" tilecount="1" columns="1">'
        f'<image source="{tile_image}" width="32" height="32"/></tileset>'
        f'<layer id="2" name="ground" width="40" height="40"><data encoding="csv">{cells}</data></layer>'))
