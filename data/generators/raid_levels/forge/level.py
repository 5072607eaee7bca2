"""The terrain of a volcanic level while it is being laid out."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.palette import Array, shadow_of
from kit.sheet import grid
from raid_levels.finishes import solid
from raid_levels.forge import depths, floors, landforms, materials, openings
from raid_levels.level import COLUMNS, MARKINGS, SCENERY, TILE, VIEW_ROWS, Level, Plane
from raid_levels.roads import Point

SOUTH_RIM, NORTH_RIM = 7, 2  # rows
TERRAIN = ("ground", "ironstone", "old flows", "sulphur", "columns", "deck", "floor")
LAYERS = (*TERRAIN, *MARKINGS, *SCENERY, "shadows")


class Forge(Level):
    """An ash plain over a sea of lava, to cut into and to build on."""

    def __init__(self, rows: int) -> None:
        super().__init__(rows, LAYERS)
        self.ground = materials.ASH + 1.0 * (noise(*self.x.shape, 1, 1.2) > 0.15)
        self.columns, self.sulphur = np.zeros(self.x.shape, int), np.zeros(self.x.shape, int)
        self.flows, self.ironstone, self.rifts = (np.zeros(self.x.shape, bool) for _ in range(3))
        self.deck, self.floor, self.tread, self.tiling = (np.zeros(self.x.shape, bool) for _ in range(4))
        self._pits, self._gratings, self._wells = (np.zeros((rows, COLUMNS), bool) for _ in range(3))
        self.sea, self.below = self.plane("lava sea", 0.57), self.plane("below", 0.78)
        self.spans, self.cranes = self.plane("spans", 1), self.plane("cranes", 1.35)
        self.sky = self.plane("sky", 1.7)

    def lava(self, shape: Array) -> None:
        """Flood a shape. The heat clears the drifts from its banks."""
        bank = (materials.SHORE - 1.4 * shape).clip(materials.LAVA, materials.ASH)
        self.ground = np.where(shape > -1.9, np.minimum(self.ground, bank), self.ground)

    def old_flow(self, *points: Point) -> None:
        """Let a tongue of cooling lava follow a line."""
        self.flows |= self.line(*points) < 1 + 0.25 * noise(*self.x.shape, 2, 0.8)

    def outcrop(self, shape: Array) -> None:
        """Raise columns, higher towards the middle."""
        self.columns = np.maximum(self.columns, np.digitize(shape, (0, 0.9)))

    def spring(self, shape: Array) -> None:
        """Sink a pool in a ring of sulphur."""
        self.sulphur = np.maximum(self.sulphur, np.digitize(shape, (-0.9, 0)))

    def rift(self, shape: Array) -> None:
        """Open the rock down to the sea."""
        self.rifts |= shape > 0

    def pit(self, left: int, top: int, right: int, bottom: int, barred: bool = False) -> None:
        """Open the deck between four grid lines, under a grating if barred."""
        self._pits[top:bottom, left:right] = True
        self._gratings[top:bottom, left:right] = barred

    def well(self, sprite: Array, x: float, y: float, radius: int) -> None:
        """Lay something flat, and take the ground from under its gaps within radius pixels of its middle."""
        h, w = sprite.shape[:2]
        rows, cols = np.nonzero(~solid(sprite) & (np.hypot(*grid(w, h)) < radius))
        self._wells[(rows + round(y * TILE) - h // 2) // TILE,
                    (cols + round(x * TILE) - w // 2) // TILE] = True
        self.mark(sprite, (x, y))

    def span(self, sprite: Array, *rows: int) -> None:
        """Fix something as wide as the view over the ship, with its shadow a row further south."""
        for row in rows:
            self.spans.put(sprite, (COLUMNS / 2, row))
            self._stamp(("shadows",), shadow_of(np.roll(solid(sprite), 16, 1)), [(COLUMNS / 2, row + 1)])

    def finish(self) -> None:
        """Turn the shaped terrain into tiles, open its holes, and break off both ends of the map."""
        brink = openings.touched(np.pad(openings.touched(self.rifts), 1))
        self.ground[brink] = materials.ASH
        for layer, terrain, corners in (
                ("ground", materials.GROUND, np.rint(self.ground)),
                ("sulphur", materials.SULPHUR, self.sulphur),
                ("ironstone", materials.IRONSTONE, self.ironstone & ~brink),
                ("old flows", materials.OLD_FLOW, self.flows & ~brink),
                ("columns", materials.COLUMNS, self.columns * ~brink), ("deck", floors.DECK, self.deck),
                ("floor", floors.FIREBRICK, self.floor), ("floor", floors.TREAD, self.tread),
                ("floor", floors.TILING, self.tiling)):
            self.tiles.fill(layer, terrain, corners)
        self._open()
        self.break_off(landforms.north, 0, NORTH_RIM)
        self.break_off(landforms.south, self.rows - SOUTH_RIM, SOUTH_RIM)

    def _open(self) -> None:
        """Cut the holes, line them, and lay the sea under them."""
        layers, rifts = self.tiles.layers, openings.touched(self.rifts)
        layers["ground"][rifts] = 0
        for name in TERRAIN:
            layers[name][self._pits | self._wells] = 0
        for top, bottom in _stretches(rifts):
            self.tiles.stamp(("ground",), openings.rift(self.rifts[top:bottom + 1]), 0, top * TILE)
        for top, bottom in _stretches(self._pits):
            lining = openings.pit(self._pits[top:bottom], self._gratings[top:bottom])
            self.tiles.stamp(("ground",), lining, 0, top * TILE)
        holes = rifts | self._pits | self._wells
        layers["shadows"][holes] = 0
        self.sea.repeat(np.tile(depths.lava_sea(), (1, 2, 1)), 0, self.rows)
        _keep_behind(self.sea, holes)


def _stretches(cells: Array) -> list[tuple[int, int]]:
    """The runs of rows that hold any of these cells, with a row to spare at each end."""
    edges = np.flatnonzero(np.diff(cells.any(1)))
    return [(top, bottom + 2) for top, bottom in edges.reshape(-1, 2)]


def _keep_behind(plane: Plane, holes: Array) -> None:
    """Empty the cells of a far plane that never show through a hole."""
    tiles = plane.tiles.layers[plane.name]
    seen, slip = np.zeros(tiles.shape, bool), (1 - plane.parallax) * VIEW_ROWS / 2
    for row, col in np.argwhere(holes):
        seen[int(plane.row(row) - slip):int(plane.row(row + 1) + slip) + 1, col] = True
    tiles[~seen] = 0
