"""A level being laid out. Positions are in tiles: x from the left edge, y from the top."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, Sequence

import numpy as np

from kit.palette import Array
from kit.tiled import MapObject
from kit.tiles import Depth, TileMap
from raid_levels.roads import Lines, Point

OUT = Path(__file__).resolve().parents[2] / "raid"
TILE, COLUMNS, VIEW_ROWS = 32, 9, 12
MARKINGS = ("markings 1", "markings 2")
SCENERY = ("scenery 1", "scenery 2", "scenery 3")


def pixels(points: Sequence[Point]) -> list[tuple[int, int]]:
    """Turn positions in tiles into map pixels."""
    return [(round(x * TILE), round(y * TILE)) for x, y in points]


class Plane:
    """Layers that scroll at their own speed: under the ground if slower, and over the ship if not."""

    MARGIN = 26  # rows past each end of the map, which the view sees from space

    def __init__(self, ground: TileMap, name: str, parallax: float) -> None:
        self.parallax, self.name = parallax, name
        self.rows = round(ground.rows * parallax) + 2 * self.MARGIN
        self.tiles = ground.add_plane(self.rows, (name,), Depth(parallax, -self.MARGIN * TILE, parallax == 1))

    def row(self, y: float) -> float:
        """The row that is in the middle of the view when the ground's row y is."""
        return y * self.parallax + self.MARGIN

    def put(self, sprite: Array, *points: Point) -> None:
        """Place a sprite by its middle, to pass the view's middle with that point of the ground.

        It snaps to a whole row, so that copies a whole number of columns apart share tiles.
        """
        for x, y in pixels([(x, round(self.row(y))) for x, y in points]):
            self.tiles.stamp((self.name,), sprite, x - sprite.shape[1] // 2, y - sprite.shape[0] // 2)

    def repeat(self, picture: Array, top: float, bottom: float) -> None:
        """Fill what shows behind the ground's rows from top to bottom with a picture that wraps."""
        first, last = int(self.row(top)) - VIEW_ROWS // 2, int(self.row(bottom)) + VIEW_ROWS // 2
        for y in range(first * TILE, last * TILE, len(picture)):
            self.tiles.stamp((self.name,), picture, 0, y)


class Level:
    """Terrain is shaped at the tile corners. A shape is a distance in tiles, positive inside.

    Each world extends this with its own terrain. Its layers include MARKINGS and SCENERY.
    """

    def __init__(self, rows: int, layers: Sequence[str]) -> None:
        self.rows, self.height = rows, rows * TILE
        self.tiles = TileMap(TILE, COLUMNS, rows, layers)
        self.targets: list[MapObject] = []
        self.y, self.x = np.mgrid[:rows + 1, :COLUMNS + 1]

    def plane(self, name: str, parallax: float) -> Plane:
        """Add a plane. At a parallax of 1 it is fixed to the ground, but passes over the ship."""
        return Plane(self.tiles, name, parallax)

    def oval(self, x: float, y: float, rx: float, ry: float, lean: float = 0) -> Array:
        """An ellipse whose top leans right by lean tiles per row."""
        return (1 - np.hypot((self.x - x + lean * (self.y - y)) / rx, (self.y - y) / ry)) * min(rx, ry)

    def box(self, left: int, top: int, right: int, bottom: int) -> Array:
        """The corners in a rectangle, its sides included."""
        return (self.x >= left) & (self.x <= right) & (self.y >= top) & (self.y <= bottom)

    def line(self, *points: Point) -> Array:
        """The distance from a line."""
        d = np.full(self.x.shape, 99.0)
        for (x0, y0), (dx, dy) in zip(points, np.diff(points, axis=0)):
            t = (((self.x - x0) * dx + (self.y - y0) * dy) / (dx * dx + dy * dy)).clip(0, 1)
            d = np.minimum(d, np.hypot(self.x - x0 - t * dx, self.y - y0 - t * dy))
        return d

    def area(self, *points: Point) -> Array:
        """A polygon."""
        ring = (*points, points[0])
        inside = np.zeros(self.x.shape, bool)
        for (x0, y0), (x1, y1) in zip(ring, ring[1:]):
            if y0 != y1:
                inside ^= ((y0 > self.y) != (y1 > self.y)) & (
                    self.x < x0 + (self.y - y0) * (x1 - x0) / (y1 - y0))
        return self.line(*ring) * np.where(inside, 1, -1)

    def _stamp(self, layers: Sequence[str], sprite: Array, points: Sequence[Point]) -> None:
        for x, y in pixels(points):
            self.tiles.stamp(layers, sprite, x - sprite.shape[1] // 2, y - sprite.shape[0] // 2)

    def mark(self, sprite: Array, *points: Point) -> None:
        """Lay something flat, by its middle. Copies a whole number of tiles apart share tiles."""
        self._stamp(MARKINGS, sprite, points)

    def put(self, sprite: Array, *points: Point) -> None:
        """Stand something on the ground, by its middle."""
        self._stamp(SCENERY, sprite, points)

    def road(self, surface: Callable[[Lines, int, int], Array], *lines: Sequence[Point]) -> None:
        """Lay roads that join. They should run straight or at 45 degrees through the middles of tiles."""
        rows = [y for line in lines for _, y in line]
        top, bottom = int(min(rows)) - 1, int(max(rows)) + 2
        local = [pixels([(x, y - top) for x, y in line]) for line in lines]
        self.tiles.stamp(MARKINGS, surface(local, (bottom - top) * TILE, COLUMNS * TILE), 0, top * TILE)

    def target(self, kind: str, *points: Point, pad: Array | None = None) -> None:
        """Place fixed ground targets, on a pad if one is given."""
        self.targets += [MapObject(kind, [point]) for point in pixels(points)]
        if pad is not None:
            self.mark(pad, *points)

    def patrol(self, kind: str, *points: Point, **properties: int | str) -> None:
        """Place a ground target that follows a line. With count and gap, it is a convoy."""
        self.targets.append(MapObject(kind, pixels(points), properties))

    def break_off(self, rim: Callable[[Array], Array], first: int, rows: int) -> None:
        """Replace some finished rows by what rim makes of their picture."""
        bottom_layer = next(iter(self.tiles.layers))
        self.tiles.stamp((bottom_layer,), rim(self.tiles.lift(first, rows)), 0, first * TILE)

    def save(self, number: int, world: str, name: str, waves: Sequence[MapObject],
             **properties: int) -> None:
        """Write the map and the world's tileset into data/raid, and report their size."""
        tmx = OUT / f"level{number}.tmx"
        targets = sorted(self.targets, key=lambda thing: -thing.points[0][1])
        count = self.tiles.save(tmx, world, {"format": 1, "name": name, "music": world, **properties},
                                {"targets": targets, "waves": waves})
        print(f"{tmx.name}: {count} tiles, {len(targets)} ground targets")
