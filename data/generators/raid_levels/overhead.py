"""Building over finished ground: structures that pass over the ship, and their shadows."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit.fields import shift
from kit.palette import SHADOW, Array
from raid_levels.finishes import solid
from raid_levels.level import COLUMNS, SCENERY, TILE, Level, Plane
from raid_levels.shafts import cell, ground_at


def settle(level: Level, sprite: Array, left: int, top: int) -> None:
    """Lay a sprite over finished ground, by its top left tile. No shadow falls where there is a hole."""
    for r, c in np.ndindex(len(sprite) // TILE, sprite.shape[1] // TILE):
        row, col, tile = top + r, left + c, cell(sprite, r, c)
        if 0 <= col < COLUMNS:
            lands = solid(ground_at(level, row, col)) | (tile[..., 3] != SHADOW)
            level.tiles.stamp(SCENERY[-1:], tile * lands[..., None], col * TILE, row * TILE)


class Span(NamedTuple):
    """A structure in two pictures of one size: what passes over the ship, and its feet and shadow."""

    above: Array
    below: Array


def erect(level: Level, plane: Plane, span: Span, left: int, top: int) -> None:
    """Build a span on finished ground, by its top left tile. The plane's parallax must be 1."""
    settle(level, span.below, left, top)
    plane.tiles.stamp((plane.name,), span.above, left * TILE, round(plane.row(top)) * TILE)


def fallen(sprite: Array, drop: int, run: int = 0) -> Array:
    """Where a structure's shadow lies. It wraps sideways, for those that cross the whole view."""
    return np.roll(shift(solid(sprite), 0, drop), run, 1)
