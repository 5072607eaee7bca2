"""The terrain of a desert, while it is being shaped."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.fields import all_round, grow, noise
from kit.palette import Array
from raid_levels.canyon import floors, rims
from raid_levels.canyon.bloom import BLOOM
from raid_levels.canyon.railway import Track
from raid_levels.level import COLUMNS, MARKINGS, SCENERY, TILE, Level
from raid_levels.roads import Point
from raid_levels.shafts import Hole, carve, corners_of

SOUTH_RIM, NORTH_RIM = 7, 2  # rows
ROCK = ("rock 1", "rock 2", "rock 3")
LAYERS = ("floor", "paving", "hardpan", "bloom", *ROCK, *MARKINGS, *SCENERY)
CAR_GAP = 32  # ticks between the cars of a train


class Desert(Level):
    """A level of hardpan, which is worn away in places to show a floor of sand, mud or salt."""

    def __init__(self, rows: int) -> None:
        super().__init__(rows, LAYERS)
        self.hardpan = np.ones(self.x.shape, bool)
        self.rust = noise(rows + 1, COLUMNS + 1, 2, 1.1) > 0.35
        self.bloom, self.sunk = np.zeros(self.x.shape, bool), np.zeros(self.x.shape, bool)
        self.holes: list[tuple[Hole, int, int, Array | None]] = []

    def floor(self, brick: Array, top: int, bottom: int) -> None:
        """Choose what lies under the hardpan between two rows."""
        height = (bottom - top) * TILE
        picture = np.tile(floors.courses(brick, height // len(brick) + 1), (1, 2, 1))
        self.tiles.stamp(("floor",), picture[:height, :COLUMNS * TILE], 0, top * TILE)

    def pave(self, sprite: Array, *points: Point) -> None:
        """Lay something flat on the floor, where the hardpan can bury it."""
        self._stamp(("paving",), sprite, points)

    def erode(self, shape: Array) -> None:
        """Take the hardpan away inside a shape."""
        self.hardpan &= shape <= 0

    def rock(self, sprite: Array, *points: Point) -> None:
        """Raise a landform, by its middle. It stains the earth, and stands in front of earlier ones."""
        self._stamp(ROCK, sprite, points)
        for x, y in points:
            self.rust |= self.oval(x, y, sprite.shape[1] / TILE / 2 + 1, len(sprite) / TILE / 2 + 1) > 0

    def split(self, hole: Hole, left: int, top: int) -> None:
        """Open a chasm, by its top left tile. Plants grow round it."""
        self.holes.append((hole, left, top, None))
        corners = corners_of(self, hole, left, top)
        self.sunk |= corners
        self.bloom |= grow(corners)

    def collapse(self, hole: Hole, *places: tuple[int, int]) -> None:
        """Open copies of a chasm in bare red earth, where they can share their tiles."""
        for left, top in places:
            self.holes.append((hole, left, top, floors.RED_EARTH))
            corners = corners_of(self, hole, left, top)
            self.sunk |= corners
            self.rust |= corners
            self.bloom &= ~corners

    def railway(self, track: Track, cars: int) -> None:
        """Lay a track, and send a train along it."""
        for sprite, start in track.pieces:
            self.mark(sprite, start)
        self.patrol("train", *track.route, count=cars, gap=CAR_GAP)

    def scatter(self, sprites: Sequence[Array], top: int, bottom: int, share: float) -> None:
        """Stand one-tile sprites on a share of the empty hardpan between two rows, clear of all targets."""
        near = np.full(self.x.shape, 99.0)
        for thing in self.targets:
            points = [(x / TILE - 0.5, y / TILE - 0.5) for x, y in thing.points]
            distance = self.line(*points) if len(points) > 1 else 1 - self.oval(*points[0], 1, 1)
            near = np.minimum(near, distance)
        taken = np.any([self.tiles.layers[name] for name in (*ROCK, *MARKINGS, *SCENERY)], 0)
        rng = np.random.default_rng(top)
        for row in range(top, bottom):
            for col in range(COLUMNS):
                chosen, sprite = rng.random() < share, sprites[rng.integers(len(sprites))]
                firm = (self.hardpan & ~self.sunk)[row:row + 2, col:col + 2].all()
                if chosen and firm and near[row, col] > 0.95 and not taken[row, col]:
                    self.put(sprite, (col + 0.5, row + 0.5))
                    taken[row, col:col + 2] = taken[row + 1, col] = True

    def finish(self) -> None:
        """Turn the hardpan into tiles, cut the chasms, and break off both ends of the map."""
        inland = all_round(self.hardpan)
        self.tiles.fill("hardpan", floors.HARDPAN, self.hardpan.astype(int) + (inland & self.rust))
        self.tiles.fill("bloom", BLOOM, self.bloom & self.hardpan)
        for hole in self.holes:
            carve(self, *hole)
        self.break_off(rims.north, 0, NORTH_RIM)
        self.break_off(rims.south, self.rows - SOUTH_RIM, SOUTH_RIM)
