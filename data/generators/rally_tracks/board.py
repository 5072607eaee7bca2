"""A map in the making: a stack of tiles in every cell, each tile with its surface."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache, reduce
from typing import Iterator, NamedTuple

import numpy as np

from kit.palette import PALETTE, SHADOW, SOLID, Array

TILE = 16
LAYERS = ("ground", "patches", "road", "marks", "scenery", "foreground")  # bottom first
LEVELS = ("ground", "road", "marks", "scenery")  # each spills from its own layer into those beside it
DEEPEST = len(LAYERS)  # tiles in a cell: each one costs time whenever the cell is painted
Cell = tuple[int, int]  # row, column


class Tile(NamedTuple):
    data: bytes
    surface: str  # of its opaque pixels; "" leaves the surface below

    @property
    def pixels(self) -> Array:
        return np.frombuffer(self.data, np.uint8).reshape(TILE, TILE, 4)

    @property
    def hides_all(self) -> bool:
        return bool(self.surface) and min(self.data[3::4]) == SOLID


def tile_of(pixels: Array, surface: str) -> Tile:
    return Tile((pixels * (pixels[..., 3:] > 0)).tobytes(), surface)


def trimmed(sprite: Array) -> Array:
    rows, cols = (np.flatnonzero(sprite[..., 3].any(axis)) for axis in (1, 0))
    return sprite[rows[0]:rows[-1] + 1, cols[0]:cols[-1] + 1]


def cut(sprite: Array, x: int, y: int, surface: str) -> Iterator[tuple[Cell, Tile]]:
    """The tiles of a sprite whose top left corner is at a pixel."""
    (row, top), (col, left) = divmod(y, TILE), divmod(x, TILE)
    h, w = sprite.shape[:2]
    sprite = np.pad(sprite, ((top, -(top + h) % TILE), (left, -(left + w) % TILE), (0, 0)))
    blocks = sprite.reshape(len(sprite) // TILE, TILE, -1, TILE, 4).swapaxes(1, 2)
    for r, c in np.argwhere(blocks[..., 3].any((2, 3))).tolist():
        yield (row + r, col + c), tile_of(blocks[r, c], surface)


@lru_cache(maxsize=None)
def _shaded(colour: tuple[int, ...]) -> Array:
    """The nearest that the palette has to a colour in shadow, so that sheets stay paletted."""
    colours = PALETTE.reshape(-1, 3)
    return colours[((colours - np.array(colour) / 2) ** 2).sum(1).argmin()]


@lru_cache(maxsize=None)
def merged(lower: Tile, upper: Tile) -> Tile:
    out, top = lower.pixels.copy(), upper.pixels
    dark = (top[..., 3] == SHADOW) & (out[..., 3] == SOLID)
    if dark.any():
        out[dark, :3] = [_shaded(tuple(colour)) for colour in out[dark, :3].tolist()]
    copied = (top[..., 3] > 0) & ~dark
    out[copied] = top[copied]
    return Tile(out.tobytes(), lower.surface)


def _visible(stack: list[tuple[str, Tile]]) -> list[tuple[str, Tile]]:
    """Drop what is hidden, then merge neighbours of one surface until the stack is shallow enough."""
    stack = stack[max((i for i, (_, tile) in enumerate(stack) if tile.hides_all), default=0):]
    for i in range(len(stack) - 1, 0, -1):
        (level, lower), (_, upper) = stack[i - 1:i + 1]
        if len(stack) > DEEPEST and (upper.surface == lower.surface or SOLID not in upper.data[3::4]):
            stack[i - 1:i + 1] = [(level, merged(lower, upper))]
    while len(stack) > DEEPEST:  # slivers of ground under all that are not worth a surface of their own
        stack[:2] = [(stack[0][0], merged(stack[0][1], stack[1][1]))]
    return stack


def changes(old: dict[str, dict[Cell, Tile]], new: dict[str, dict[Cell, Tile]]) -> dict[Cell, Tile]:
    """A layer that, laid over the old layers, makes them look like the new."""
    cells = sorted({cell for name in LAYERS for cell, _ in old[name].items() ^ new[name].items()})
    layer = {}
    for cell in cells:
        before, after = (reduce(merged, (side[name][cell] for name in LAYERS if cell in side[name])).pixels
                         for side in (old, new))
        if (differs := (before != after).any(-1, keepdims=True)).any():
            layer[cell] = tile_of(after * differs, "")
    return layer


class Board:
    def __init__(self, width: int, height: int) -> None:
        self.cols, self.rows = width // TILE, height // TILE
        self._stacks: dict[str, dict[Cell, list[Tile]]] = {level: defaultdict(list) for level in LEVELS}
        self._unique: set[Tile] = set()

    def add(self, level: str, cell: Cell, tile: Tile) -> None:
        if 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols:
            self._stacks[level][cell].append(tile)

    def stamp(self, level: str, sprite: Array, x: int, y: int, surface: str, unique: bool = False) -> None:
        """Tiles that are unique, and so will not be shared anyway, merge with others of their kind."""
        for cell, tile in cut(sprite, x, y, surface):
            stack = self._stacks[level].get(cell)
            if unique and stack and stack[-1] in self._unique and surface in (stack[-1].surface, ""):
                if surface == stack[-1].surface or stack[-1].hides_all:
                    tile = merged(stack.pop(), tile)
            if unique:
                self._unique.add(tile)
            self.add(level, cell, tile)

    def layers(self) -> dict[str, dict[Cell, Tile]]:
        """Named layers, bottom first."""
        layers: dict[str, dict[Cell, Tile]] = {name: {} for name in LAYERS}
        for row, col in np.ndindex(self.rows, self.cols):
            stack = _visible([(n, t) for n in LEVELS for t in self._stacks[n].get((row, col), ())])
            place = -1
            for i, (level, tile) in enumerate(stack):
                place = min(max(place + 1, LAYERS.index(level)), DEEPEST - len(stack) + i)
                layers[LAYERS[place]][row, col] = tile
        return layers
