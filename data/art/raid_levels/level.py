"""A level being laid out. Positions are in tiles: x from the left edge, y from the top."""

from __future__ import annotations

from typing import Callable, Sequence

import numpy as np

from kit.fields import noise, shift
from kit.palette import Array
from kit.tiles import MapObject, TileMap
from raid_levels import materials, plants, rims
from raid_levels.roads import Point

TILE, COLUMNS = 32, 9
SOUTH_RIM, NORTH_RIM = 6, 2  # rows
MARKINGS = ("markings 1", "markings 2")
SCENERY = ("scenery 1", "scenery 2", "scenery 3")
LAYERS = ("ground", "growth", "cliffs", "paving", *MARKINGS, "jungle", *SCENERY)


def _pixels(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(round(x * TILE), round(y * TILE)) for x, y in points]


def _all_round(mask: Array) -> Array:
    """Where a corner and its eight neighbours are all set."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(mask, 1, "edge"), (3, 3)).all((2, 3))


class Level:
    """Terrain is shaped at the tile corners. A shape is a distance in tiles, positive inside."""

    def __init__(self, rows: int) -> None:
        self.rows, self.height = rows, rows * TILE
        self.tiles = TileMap(TILE, COLUMNS, rows, LAYERS)
        self.targets: list[MapObject] = []
        self.y, self.x = np.mgrid[:rows + 1, :COLUMNS + 1]
        self.ground = 0.35 + 0.4 * noise(rows + 1, COLUMNS + 1, 1, 1.3).clip(-2, 2)
        self.reef, self.cliffs, self.jungle, self.rice, self.quay, self.apron = (
            np.zeros(self.x.shape, bool) for _ in range(6))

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

    def land(self, shape: Array, slope: float = 1.2, top: int = materials.GRASS) -> None:
        """Raise the ground so that the shape's edge is the shore, or a shoal's edge if top is under water."""
        edge = min(top - 0.5, materials.SHORE)
        self.ground = np.maximum(self.ground, np.minimum(edge + slope * shape, top))

    def water(self, shape: Array, slope: float = 1.7, bed: int = materials.SEA) -> None:
        """Lower the ground so that the shape's edge is the shore."""
        self.ground = np.minimum(self.ground, np.maximum(materials.SHORE - slope * shape, bed))

    def _stamp(self, layers: Sequence[str], sprite: Array, points: Sequence[Point]) -> None:
        for x, y in _pixels(points):
            self.tiles.stamp(layers, sprite, x - sprite.shape[1] // 2, y - sprite.shape[0] // 2)

    def mark(self, sprite: Array, *points: Point) -> None:
        """Lay something flat, by its middle. Copies a whole number of tiles apart share tiles."""
        self._stamp(MARKINGS, sprite, points)

    def put(self, sprite: Array, *points: Point) -> None:
        """Stand something on the ground, by its middle."""
        self._stamp(SCENERY, sprite, points)

    def road(self, surface: Callable[[Sequence[Sequence[Point]], int, int], Array],
             *lines: Sequence[Point]) -> None:
        """Lay roads that join. They should run straight or at 45 degrees through the middles of tiles."""
        rows = [y for line in lines for _, y in line]
        top, bottom = int(min(rows)) - 1, int(max(rows)) + 2
        local = [_pixels([(x, y - top) for x, y in line]) for line in lines]
        self.tiles.stamp(MARKINGS, surface(local, (bottom - top) * TILE, COLUMNS * TILE), 0, top * TILE)

    def target(self, kind: str, *points: Point, pad: Array | None = None) -> None:
        """Place fixed ground targets, each in a clearing, and on a pad if one is given."""
        self.targets += [MapObject(kind, [point]) for point in _pixels(points)]
        for x, y in points:
            self.jungle &= self.oval(x, y, 1.3, 1.3) < 0
        if pad is not None:
            self.mark(pad, *points)

    def patrol(self, kind: str, *points: Point) -> None:
        """Place a tank or a boat and its route."""
        self.targets.append(MapObject(kind, _pixels(points)))

    def finish(self) -> None:
        """Turn the shaped terrain into tiles, and break off both ends of the map."""
        ground = np.rint(self.ground).astype(int).clip(materials.DEEP, materials.GRASS)
        ground += _all_round(ground == materials.GRASS) & (noise(*ground.shape, 2, 0.9) > 0.1)
        groves = np.random.default_rng(3).integers(1, 3, ground.shape)
        for layer, terrain, corners in (
                ("ground", materials.GROUND, ground),
                ("growth", materials.REEF, self.reef), ("growth", materials.PADDY, self.rice),
                ("cliffs", materials.CLIFF, np.maximum(self.cliffs * 2, shift(self.cliffs, 0, 1))),
                ("paving", materials.APRON, self.apron), ("paving", materials.QUAY, self.quay),
                ("jungle", plants.JUNGLE, groves * self.jungle)):
            self.tiles.fill(layer, terrain, corners)
        for rim, first, rows in ((rims.north, 0, NORTH_RIM), (rims.south, self.rows - SOUTH_RIM, SOUTH_RIM)):
            self.tiles.stamp(("ground",), rim(self.tiles.lift(first, rows)), 0, first * TILE)
        self.targets.sort(key=lambda thing: -thing.points[0][1])
