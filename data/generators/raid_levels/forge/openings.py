"""The edges of holes in the ground. Textures repeat with the grid, so equal edges share tiles."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow, shift
from kit.palette import Array, over, snap
from kit.tiles import Corners, Patch
from raid_levels.forge.floors import hazard
from raid_levels.forge.materials import ASH, ground, hexagons
from raid_levels.level import TILE

TIERS = ((0.80, 17, 15), (0.62, 8, 19), (0.42, 0, 20))  # how far out columns stand, their drop and length
KERB, WALL = 7, 24  # pixels


def _spread(cells: Array) -> Array:
    return cells.repeat(TILE, 0).repeat(TILE, 1)


@lru_cache(maxsize=None)
def _column_fields(corners: Corners) -> Array:
    seam, side, level, luck = hexagons(Patch(TILE, corners, 0))
    return np.stack([seam, side, level + 0.1 * luck * (level % 1 > 0), luck], -1)[Patch.INSIDE]


def touched(corners: Array) -> Array:
    """The cells that have one of these corners."""
    return corners[:-1, :-1] | corners[1:, :-1] | corners[:-1, 1:] | corners[1:, 1:]


def rift(corners: Array) -> Array:
    """Every cell that a rift touches: ash, then columns that step down into the glow."""
    rows, cols = touched(corners).shape
    fields = np.vstack([np.hstack([_column_fields(tuple(map(int, corners[r:r + 2, c:c + 2].flat)))
                                   for c in range(cols)]) for r in range(rows)])
    seam, side, level, luck = np.moveaxis(fields, -1, 0)
    relief = 1.0 * ~np.roll(seam > 0.45, 1, 0) - 1.7 * (seam < 0.45)
    layers = []
    for reach, drop, length in TIERS:
        top = level < reach
        for k in range(drop + length, drop, -1):
            shaft = shift(top & (seam > 0.45), 0, k)
            facet = np.rint(shift(side, 0, k) * 1.3)
            glow = (k - drop) / length * 3.6 + drop / 14 - 1.1 * facet
            layers += [snap("alloy", 1.6 - facet, shaft), snap("lava", glow - 1, shaft & (glow > 2)),
                       snap("lava", facet * 0, shaft & (k == drop + length))]
        ramp, value = ("alloy", 3.4 - drop / 14) if drop else ("ice", 4.6)
        layers = [over(*layers, shift(snap(ramp, value + relief + 0.3 * luck, top), 0, drop))]
    ash = np.tile(ground(Patch(TILE, (ASH,) * 4, 0))[Patch.INSIDE], (rows, cols, 1))
    return over(*layers, ash * (level < 0.1)[..., None]) * _spread(touched(corners))[..., None]


def pit(cells: Array, barred: Array) -> Array:
    """Every cell of the pits in a deck: a striped kerb, a ribbed wall and, where barred, a grating."""
    floor = np.pad(~_spread(cells), TILE, "edge")
    y, x = np.indices(floor.shape)
    kerb, steps = floor, []
    for _ in range(KERB):
        kerb = grow(kerb)
        steps.append(kerb)
    drop = np.argmax([shift(kerb, 0, k) for k in range(WALL)], 0)
    rib = 1.2 * (x % 16 == 0) + 0.7 * (x % 16 < 4) - 1.0 * (x % 16 == 4)
    flank = (shift(kerb, 3, 0) | shift(kerb, -3, 0)) & ~kerb
    wall = (drop > 0) & (drop < WALL - 4 + 4 * (x % 16 < 5))
    bars = np.pad(_spread(barred), TILE, "edge")
    picture = over(snap("alloy", x * 0 + 1, flank), snap("alloy", 1.2 + rib, wall),
                   snap("lava", drop * 0.4 - 4.4 + 2 * rib, wall & (drop > 15 - 4 * (x % 16 < 4))),
                   snap("alloy", x * 0, wall & ~np.roll(wall, -1, 0)),
                   snap("steel", 10.0 - drop, (drop > 6) & (drop < 10)),
                   snap("alloy", x * 0 + 2, bars & (y % 8 == 0)),
                   snap("steel", 1.0 + 2 * (x % 8 == 0), bars & (x % 8 < 2)),
                   snap("steel", 4.0 - (x % 16 == 15), kerb), hazard(x, y, steps[-2]),
                   snap("alloy", x * 0, steps[0]))
    return (picture * ~floor[..., None])[TILE:-TILE, TILE:-TILE]
