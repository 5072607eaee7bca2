"""The level's terrain: how it is shaped, and how the shapes become tiles."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kit.fields import all_round, noise, shift
from kit.palette import Array
from raid_levels.glacier import colours, materials, pines, rims
from raid_levels.glacier.materials import BLACK_ICE, BLUE_ICE, FACE, HIGH, SNOW
from raid_levels.level import COLUMNS, MARKINGS, SCENERY, TILE, Level
from raid_levels.overhead import Span
from raid_levels.roads import Point

SOUTH_RIM, NORTH_RIM = 6, 2  # rows
TERRAIN = ("ground", "heath", "sea", "cliffs", "decks", "forest")


def _stepped(top: Array) -> Array:
    """The corners of a cliff round some high ground, with a taller face to the south."""
    return np.maximum(top * HIGH, shift(top, 0, 1) * FACE)


class Icefield(Level):
    """Snow, but for the corners that are marked as something else.

    A void is a hole through the shard, swept snow has no drifts, and forest in autumn is larch.
    """

    def __init__(self, rows: int) -> None:
        super().__init__(rows, (*TERRAIN, *MARKINGS, *SCENERY))
        self.sea, self.ice, self.black, self.high, self.void, self.deck = np.zeros((6, *self.x.shape), bool)
        self.heath, self.forest, self.autumn, self.swept = np.zeros((4, *self.x.shape), bool)
        self.spans = self.plane("spans", 1)
        self._open = np.zeros((rows, COLUMNS), bool)

    def rows_between(self, top: int, bottom: int) -> Array:
        """The corners of some whole rows."""
        return self.box(0, top, 9, bottom)

    def target(self, kind: str, *points: Point, pad: Array | None = None) -> None:
        """Place fixed ground targets, each in a clearing."""
        super().target(kind, *points, pad=pad)
        for x, y in points:
            self.forest &= self.oval(x, y, 1.3, 1.3) < 0

    def span(self, span: Span, x: float, top: int) -> None:
        """Stand something over the ship's path, by its middle column and top row."""
        left = round(x * TILE) - span.above.shape[1] // 2
        self.tiles.stamp(SCENERY, span.below, left, top * TILE)
        self.spans.tiles.stamp((self.spans.name,), span.above, left, int(self.spans.row(top)) * TILE)

    def undermine(self, hole: Array, x: float, top: int) -> None:
        """Lay no terrain in the tiles that a mask touches, by its middle column and top row."""
        rows, cols = np.nonzero(hole)
        cols = (cols + round(x * TILE) - hole.shape[1] // 2) // TILE
        self._open[top + rows // TILE, cols.clip(0, COLUMNS - 1)] = True

    def finish(self) -> None:
        """Turn the shaped terrain into tiles, break off both ends of the map, and let the sun in."""
        patches = noise(self.rows + 1, self.x.shape[1], 2, 1.0)
        self.ice &= all_round(~self.void)
        open_snow = all_round(~(self.ice | self.sea | self.deck | self.void)) & ~(self.swept | self.heath)
        open_snow &= all_round(self.high) | all_round(~self.high)
        ground = np.where(self.ice, BLUE_ICE, SNOW + (open_snow & (patches > 0.6 - abs(self.x - 4.5) * 0.25)))
        ground[self.black & all_round(self.ice)] = BLACK_ICE
        for layer, terrain, corners in (
                ("ground", materials.GROUND, ground), ("heath", materials.HEATH, self.heath),
                ("cliffs", materials.CLIFF, _stepped(self.high)),
                ("cliffs", materials.CHASM, _stepped(~self.void)),
                ("sea", materials.SEA, self.sea * 1 + (all_round(self.sea) & (patches > -0.3))),
                ("decks", materials.DECK, self.deck), ("forest", pines.FOREST, self.forest & ~self.autumn),
                ("forest", pines.LARCHES, self.forest & self.autumn)):
            self.tiles.fill(layer, terrain, corners)
        self.tiles.layers["ground"][sliding_window_view(self.void, (2, 2)).any((2, 3))] = 0
        for layer in TERRAIN:
            self.tiles.layers[layer][self._open] = 0
        self.break_off(rims.north, 0, NORTH_RIM)
        self.break_off(rims.south, self.rows - SOUTH_RIM, SOUTH_RIM)
        self.tiles.tiles[:] = colours.sunlit(np.array(self.tiles.tiles))
