"""A level built in storeys: girders, machines, deck and armour, each with its wall and shadow."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.palette import SOLID, Array
from raid_levels.citadel import materials
from raid_levels.citadel.plating import machinery, plate
from raid_levels.level import COLUMNS, MARKINGS, SCENERY, TILE, Level
from raid_levels.roads import Point

MOORINGS = ("moorings 1", "moorings 2")
LOWER = ("girders", "works", *MOORINGS)
LAYERS = (*LOWER, "deck wall", "deck", "circuit", "armour wall", "armour", *MARKINGS, *SCENERY)
PLATES = ((96, 64), (64, 96), (64, 64), (64, 64), (64, 64), (32, 64), (32, 64), (64, 32), (64, 32))
SLABS = ((64, 64), (32, 64), (64, 32))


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

    def _wall(self, storey: str, depth: int, reach: int, level: float, floors: Sequence[str]) -> None:
        """Give a storey its south wall, and its shadow where there are floors to catch it."""
        masks = np.array([tile[..., 3] == SOLID for tile in self.tiles.tiles])
        top = masks[self.tiles.layers[storey]].swapaxes(1, 2).reshape(self.height, COLUMNS * TILE)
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

    def finish(self, clutter: Sequence[Array]) -> None:
        """Turn the storeys into tiles, vary them with big plates, and strew clutter where there is room."""
        for layer, terrain, corners in (
                ("girders", materials.GIRDERS, self.girders), ("works", materials.WORKS, self.works),
                ("deck", materials.DECK, self.deck), ("circuit", materials.CIRCUIT, self.circuit),
                ("armour", materials.ARMOUR, self.armour)):
            self.tiles.fill(layer, terrain, corners.astype(int))
        self._wall("deck", 16, 12, 3.3, LOWER)
        self._wall("armour", 6, 8, 3.0, ("deck",))
        deck, armour = _corners_set(self.deck) == 4, _corners_set(self.armour) == 4
        bare = deck & (_corners_set(self.armour | self.circuit) == 0) | armour
        self._strew(("works",), _corners_set(self.works) == 4,
                    [machinery(w, h, i) for i, (w, h) in enumerate(PLATES[2:7])], 0.8)
        self._strew(("deck",), deck,
                    [plate(w, h, i, materials.DECK_LEVEL) for i, (w, h) in enumerate(PLATES)], 0.9)
        self._strew(("armour",), armour,
                    [plate(w, h, i, materials.ARMOUR_LEVEL) for i, (w, h) in enumerate(SLABS, 20)], 0.8)
        self._strew(SCENERY, bare & self._clear_of_targets() & ~self._used(MARKINGS + SCENERY), clutter, 0.24)
