"""The terrain of a tropical coast, while it is being shaped."""

from __future__ import annotations

import numpy as np

from kit.fields import all_round, noise, shift
from kit.palette import Array
from raid_levels import materials, plants, rims
from raid_levels.coral.sinkholes import OPEN_SEA
from raid_levels.level import COLUMNS, MARKINGS, SCENERY, Level
from raid_levels.roads import Point
from raid_levels.shafts import Hole, carve, corners_of

SOUTH_RIM, NORTH_RIM = 6, 2  # rows
LAYERS = ("ground", "growth", "cliffs", "paving", *MARKINGS, "jungle", *SCENERY)


class Coast(Level):
    """A level of sea, islands and jungle."""

    def __init__(self, rows: int) -> None:
        super().__init__(rows, LAYERS)
        self.ground = 0.35 + 0.4 * noise(rows + 1, COLUMNS + 1, 1, 1.3).clip(-2, 2)
        self.reef, self.cliffs, self.jungle, self.rice, self.quay, self.apron = (
            np.zeros(self.x.shape, bool) for _ in range(6))
        self.holes: list[tuple[Hole, int, int, Array | None]] = []

    def land(self, shape: Array, slope: float = 1.2, top: int = materials.GRASS) -> None:
        """Raise the ground so that the shape's edge is the shore, or a shoal's edge if top is under water."""
        edge = min(top - 0.5, materials.SHORE)
        self.ground = np.maximum(self.ground, np.minimum(edge + slope * shape, top))

    def water(self, shape: Array, slope: float = 1.7, bed: int = materials.SEA) -> None:
        """Lower the ground so that the shape's edge is the shore."""
        self.ground = np.minimum(self.ground, np.maximum(materials.SHORE - slope * shape, bed))

    def target(self, kind: str, *points: Point, pad: Array | None = None) -> None:
        """Place fixed ground targets, each in a clearing."""
        super().target(kind, *points, pad=pad)
        for x, y in points:
            self.jungle &= self.oval(x, y, 1.3, 1.3) < 0

    def drain(self, hole: Hole, *places: tuple[int, int]) -> None:
        """Open copies of a hole in the sea, each by its top left tile."""
        for left, top in places:
            corners = corners_of(self, hole, left, top)
            self.ground[corners] = materials.SEA
            self.reef &= ~corners
            self.holes.append((hole, left, top, OPEN_SEA))

    def cave_in(self, hole: Hole, *places: tuple[int, int]) -> None:
        """Open copies of a hole in the land, each by its top left tile."""
        self.holes += [(hole, left, top, None) for left, top in places]

    def finish(self) -> None:
        """Turn the shaped terrain into tiles, cut the holes, and break off both ends of the map."""
        ground = np.rint(self.ground).astype(int).clip(materials.DEEP, materials.GRASS)
        ground += all_round(ground == materials.GRASS) & (noise(*ground.shape, 2, 0.9) > 0.1)
        groves = np.random.default_rng(3).integers(1, 3, ground.shape)
        for layer, terrain, corners in (
                ("ground", materials.GROUND, ground),
                ("growth", materials.REEF, self.reef), ("growth", materials.PADDY, self.rice),
                ("cliffs", materials.CLIFF, np.maximum(self.cliffs * 2, shift(self.cliffs, 0, 1))),
                ("paving", materials.APRON, self.apron), ("paving", materials.QUAY, self.quay),
                ("jungle", plants.JUNGLE, groves * self.jungle)):
            self.tiles.fill(layer, terrain, corners)
        for hole in self.holes:
            carve(self, *hole)
        self.break_off(rims.north, 0, NORTH_RIM)
        self.break_off(rims.south, self.rows - SOUTH_RIM, SOUTH_RIM)
