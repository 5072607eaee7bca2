"""The level's terrain: how it is shaped, and how the shapes become tiles."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kit.fields import noise, shift
from kit.palette import Array
from raid_levels.glacier import materials, pines, rims
from raid_levels.glacier.materials import BLACK_ICE, BLUE_ICE, FACE, HIGH, SNOW
from raid_levels.level import MARKINGS, SCENERY, Level
from raid_levels.roads import Point

SOUTH_RIM, NORTH_RIM = 6, 2  # rows
LAYERS = ("ground", "sea", "cliffs", "decks", "forest", *MARKINGS, *SCENERY)


def _inside(mask: Array) -> Array:
    """Where a corner and its eight neighbours are all set."""
    return sliding_window_view(np.pad(mask, 1, "edge"), (3, 3)).all((2, 3))


class Icefield(Level):
    """Snow, but for the corners that are marked as something else.

    A void is a hole through the shard, and swept snow has no drifts.
    """

    def __init__(self, rows: int) -> None:
        super().__init__(rows, LAYERS)
        self.sea, self.ice, self.black, self.high, self.void, self.deck, self.forest, self.swept = (
            np.zeros(self.x.shape, bool) for _ in range(8))

    def rows_between(self, top: int, bottom: int) -> Array:
        """The corners of some whole rows."""
        return self.box(0, top, 9, bottom)

    def target(self, kind: str, *points: Point, pad: Array | None = None) -> None:
        """Place fixed ground targets, each in a clearing."""
        super().target(kind, *points, pad=pad)
        for x, y in points:
            self.forest &= self.oval(x, y, 1.3, 1.3) < 0

    def finish(self) -> None:
        """Turn the shaped terrain into tiles, and break off both ends of the map."""
        high = self.high & ~self.void
        cliffs = np.maximum(high * HIGH, shift(high, 0, 1) * FACE)
        patches = noise(self.rows + 1, self.x.shape[1], 2, 1.2)
        open_snow = _inside(~(self.ice | self.sea | self.deck | self.forest | self.swept))
        open_snow &= _inside(high) | _inside(~high)
        ground = np.where(self.ice, BLUE_ICE, SNOW + (open_snow & (patches > 0.35)))
        ground[self.black & _inside(self.ice)] = BLACK_ICE
        for layer, terrain, corners in (
                ("ground", materials.GROUND, ground), ("cliffs", materials.CLIFF, cliffs),
                ("sea", materials.SEA, self.sea * 1 + (_inside(self.sea) & (patches > 0))),
                ("decks", materials.DECK, self.deck), ("forest", pines.FOREST, self.forest)):
            self.tiles.fill(layer, terrain, corners)
        self.tiles.layers["ground"][sliding_window_view(self.void, (2, 2)).any((2, 3))] = 0
        self.break_off(rims.north, 0, NORTH_RIM)
        self.break_off(rims.south, self.rows - SOUTH_RIM, SOUTH_RIM)
