"""Cutting holes through finished ground."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit.fields import blur
from kit.palette import Array
from kit.tiles import paste
from raid_levels.level import COLUMNS, SCENERY, TILE, Level


class Wall(NamedTuple):
    """What each pixel inside a hole shows of its wall."""

    seen: Array
    depth: Array  # in pixels below the lip
    facing: Array  # 1 if it faces west, into the sun, and -1 if it faces east
    y: Array  # the row of the ground that lies straight above it


class Hole(NamedTuple):
    """A lip and its walls, a whole number of tiles in size, and the mask of the ground that is gone."""

    picture: Array
    gone: Array


def wall(inside: Array, insets: Array, reach: Array) -> Wall:
    """Look down a hole from a little to the south, given the distance inside its lip.

    At each depth the wall stands that depth's inset further in. It ends at the depth in reach.
    """
    gy, gx = np.gradient(blur(np.pad(inside, 8, "edge"), 0.9)[8:-8, 8:-8])
    depth, facing = np.full(inside.shape, -1), np.zeros(inside.shape)
    rows = np.indices(inside.shape)[0]
    for k, inset in enumerate(insets):
        above = (rows[:, 0] - k).clip(0)
        hit = (inside > 0) & (depth < 0) & (inside[above] <= inset) & (k < reach[above])
        hit &= inside[above] > insets[max(k - 1, 0)] - 4
        depth[hit], facing[hit] = k, (-gx / (np.hypot(gx, gy) + 0.05))[above][hit]
    return Wall(depth >= 0, depth.clip(0), facing, (rows - depth.clip(0)).clip(0))


def cell(picture: Array, row: int, col: int) -> Array:
    """One tile of a picture."""
    return picture[row * TILE:(row + 1) * TILE, col * TILE:(col + 1) * TILE]


def pierce(ground: Array, hole: Hole) -> Array:
    """Cut a hole in a picture of the same size."""
    picture = ground * ~hole.gone[..., None]
    paste(picture, hole.picture, 0, 0)
    return picture


def ground_at(level: Level, row: int, col: int) -> Array:
    """What the layers of the ground show together in one cell."""
    tile = np.zeros((TILE, TILE, 4), np.uint8)
    for numbers in level.tiles.layers.values():
        paste(tile, level.tiles.tiles[numbers[row, col]], 0, 0)
    return tile


def carve(level: Level, hole: Hole, left: int, top: int, backdrop: Array | None = None) -> None:
    """Cut a hole in finished ground, by its top left tile.

    A backdrop is a tile that stands in for the ground at the lip, so that copies of the hole share tiles.
    """
    for r, c in np.ndindex(len(hole.gone) // TILE, hole.gone.shape[1] // TILE):
        row, col, part = top + r, left + c, Hole(cell(hole.picture, r, c), cell(hole.gone, r, c))
        if not 0 <= col < COLUMNS:
            continue
        tile = part.picture
        if part.gone.any():
            tile = pierce(ground_at(level, row, col) if backdrop is None else backdrop, part)
            for numbers in level.tiles.layers.values():
                numbers[row, col] = 0
        level.tiles.stamp(SCENERY[:1] if part.gone.any() else SCENERY[-1:], tile, col * TILE, row * TILE)


def corners_of(level: Level, hole: Hole, left: int, top: int) -> Array:
    """The corners of every cell that a hole would cut."""
    corners = np.zeros(level.x.shape, bool)
    for r, c in np.ndindex(len(hole.gone) // TILE, hole.gone.shape[1] // TILE):
        if cell(hole.gone, r, c).any():
            corners |= level.box(left + c, top + r, left + c + 1, top + r + 1)
    return corners
