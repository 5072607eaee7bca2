"""A level built in storeys: girders, machines, deck and armour, each with its wall and shadow."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.palette import SOLID, Array, shadow_of
from raid_levels.citadel import materials, parks
from raid_levels.citadel.districts import District
from raid_levels.citadel.liveries import Livery
from raid_levels.citadel.plating import machinery, plate
from raid_levels.finishes import solid
from raid_levels.level import COLUMNS, MARKINGS, SCENERY, TILE, Level
from raid_levels.roads import Point

MOORINGS = ("moorings 1", "moorings 2")
LOWER = ("girders", "works", *MOORINGS)
LAYERS = (*LOWER, "deck wall", "deck", "circuit", "armour wall", "armour", *MARKINGS, *SCENERY)
PLATES = ((64, 64), (32, 64), (64, 32))


def _corners_set(corners: Array) -> Array:
    """How many of each tile's four corners are set."""
    return np.lib.stride_tricks.sliding_window_view(corners, (2, 2)).sum((2, 3))


class Fortress(Level):
    """Each storey is a mask of corners. Its edge runs half a tile outside them."""

    def __init__(self, rows: int) -> None:
        super().__init__(rows, LAYERS)
        self.girders, self.works, self.deck, self.circuit, self.armour = (
            np.zeros(self.x.shape, bool) for _ in range(5))

    def shape(self, *points: Point) -> Array:
        """The corners in a polygon, its sides included."""
        return self.area(*points) > -0.01

    def octagon(self, left: int, top: int, right: int, bottom: int, cut: int = 1) -> Array:
        """A box with its corners cut off."""
        across, down = np.minimum(self.x - left, right - self.x), np.minimum(self.y - top, bottom - self.y)
        return self.box(left, top, right, bottom) & (across + down >= cut)

    def both(self, mask: Array) -> Array:
        """A mask and its mirror image."""
        return mask | mask[:, ::-1]

    def moor(self, sprite: Array, *points: Point) -> None:
        """Hang something below the deck, by its middle."""
        self._stamp(MOORINGS, sprite, points)

    def _strew(self, layers: Sequence[str], free: Array, sprites: Sequence[Array], share: float) -> None:
        """At a share of the free tiles, lay the biggest of four sprites that fits, but not the last again."""
        rng, last = np.random.default_rng(len(sprites)), -1
        for row, col in np.argwhere(free):
            if rng.random() > share:
                continue
            for choice in sorted(rng.permutation(len(sprites))[:4], key=lambda i: -sprites[i].size):
                rows, cols = (side // TILE for side in sprites[choice].shape[:2])
                place = free[row:row + rows, col:col + cols]
                if choice != last and place.shape == (rows, cols) and place.all():
                    self.tiles.stamp(layers, sprites[choice], col * TILE, row * TILE)
                    place[:], last = False, choice
                    break

    def _used(self, layers: Sequence[str]) -> Array:
        return np.any([self.tiles.layers[name] for name in layers], 0)

    def _cover(self, layer: str, rows: slice = slice(None)) -> Array:
        """The pixels that a layer fills in some rows."""
        masks = np.array([solid(tile) for tile in self.tiles.tiles])
        return masks[self.tiles.layers[layer][rows]].swapaxes(1, 2).reshape(-1, COLUMNS * TILE)

    def shade(self, sprite: Array, top: int) -> None:
        """Lay the shadow of something as wide as the map, from a row down, on the floors that catch it."""
        rows = slice(top, top + len(sprite) // TILE)
        floors = np.any([self._cover(layer, rows) for layer in ("works", *MOORINGS, "deck")], 0)
        self.tiles.stamp(SCENERY, shadow_of(np.roll(solid(sprite), 8, 1) & floors), 0, top * TILE)

    def _repaint(self, layer: str, rows: slice, livery: Livery) -> None:
        """Put some rows of a layer into a livery."""
        grid = self.tiles.layers[layer][rows]
        before, grid[:] = grid.copy(), 0
        for number in np.unique(before[before > 0]):
            tile = livery(self.tiles.tiles[number])
            for row, col in np.argwhere(before == number):
                self.tiles.stamp((layer,), tile, col * TILE, (rows.start + row) * TILE)

    def _sow(self, rows: slice) -> None:
        """Turn some rows of deck into lawn."""
        grid = self.tiles.layers["deck"]
        plated = grid.copy()
        self.tiles.fill("deck", parks.LAWN, self.deck.astype(int))
        plated[rows] = grid[rows]
        grid[:] = plated

    def _wall(self, storey: str, depth: int, reach: int, level: float, floors: Sequence[str]) -> None:
        """Give a storey its south wall, and its shadow where there are floors to catch it."""
        top = self._cover(storey)
        picture = materials.drop(np.pad(top, ((0, 0), (TILE, 0)), "edge"), depth, reach, level)[:, TILE:]
        caught = self._used(floors).repeat(TILE, 0).repeat(TILE, 1)
        picture[~caught & (picture[..., 3] != SOLID)] = 0
        self.tiles.stamp((f"{storey} wall",), picture, 0, 0)

    def _clear_of_targets(self) -> Array:
        """The tiles that no target stands on or drives over."""
        near = np.zeros(self.x.shape, bool)
        for target in self.targets:
            points = [(x / TILE, y / TILE) for x, y in target.points]
            near |= self.line(*points, (points[-1][0], points[-1][1] + 0.01)) < 0.75
        return _corners_set(near) == 0

    def finish(self, districts: Sequence[District]) -> None:
        """Turn the storeys into tiles, vary them with big plates, and furnish and paint each district."""
        for layer, terrain, corners in (
                ("girders", materials.GIRDERS, self.girders), ("works", materials.WORKS, self.works),
                ("deck", materials.DECK, self.deck), ("circuit", materials.CIRCUIT, self.circuit),
                ("armour", materials.ARMOUR, self.armour)):
            self.tiles.fill(layer, terrain, corners.astype(int))
        self._wall("deck", 16, 12, 3.3, LOWER)
        self._wall("armour", 6, 8, 3.0, ("deck",))
        deck, armour = _corners_set(self.deck) == 4, _corners_set(self.armour) == 4
        bare = deck & (_corners_set(self.armour | self.circuit) == 0) | armour
        self._strew(("works",), _corners_set(self.works) == 4, [machinery(64, 64, 0)], 0.4)
        self._strew(("deck",), deck,
                    [plate(w, h, i, materials.DECK_LEVEL) for i, (w, h) in enumerate(PLATES)], 0.7)
        free = bare & self._clear_of_targets() & ~self._used(MARKINGS + SCENERY)
        for district in districts:
            self._furnish(district, free)

    def _furnish(self, district: District, free: Array) -> None:
        """Paint a district, strew its clutter on the free tiles, and lay a sill at its north end."""
        rows, here = district.rows, np.zeros_like(free)
        here[rows] = free[rows]
        if district.deck is None:
            self._sow(rows)
        for layer, livery in (("deck", district.deck), ("armour", district.armour), ("works", district.works),
                              ("armour wall", district.armour), ("deck wall", district.walls)):
            if livery:
                self._repaint(layer, rows, livery)
        self._strew(SCENERY, here, district.clutter, district.crowding)
        if rows.start:
            sill = materials.sill(self._cover("deck", slice(rows.start - 1, rows.start)))
            self.tiles.stamp(("circuit",), sill, 0, (rows.start - 1) * TILE)
