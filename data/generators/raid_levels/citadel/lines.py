"""Things that run along the grid. Their textures repeat with it, so equal stretches share tiles."""

from __future__ import annotations

import numpy as np

from kit.fields import shift
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.citadel.liveries import BRASS, tint
from raid_levels.finishes import aloft
from raid_levels.roads import Lines, survey


def _bevel(mask: Array) -> Array:
    """One step up on the sunny edge of a strip, and one down on the other."""
    padded = np.pad(mask, 1, "edge")
    return 1.0 * ~shift(padded, 1, 1)[1:-1, 1:-1] - 1.0 * ~shift(padded, -1, -1)[1:-1, 1:-1]


def conduit(lines: Lines, h: int, w: int) -> Array:
    """Channels of green light, held down by straps."""
    d, along = survey(lines, h, w)
    return over(snap("alloy", 4.6 + 1.2 * _bevel(d < 7) - 3 * (d > 7), d < 8),
                snap("circuit", 5.2 - d * 0.95, d < 4.6),
                snap("alloy", 5 - (along % 32 > 16) * 2.0, (d < 6) & (abs(along % 32 - 15.5) < 1.6)))


def maglev(lines: Lines, h: int, w: int) -> Array:
    """A guideway: coils between two bright rails."""
    d, along = survey(lines, h, w)
    rail = abs(d - 10.5) < 1.6
    return over(snap("alloy", 3 + _bevel(d < 15) - (d < 9), d < 15),
                snap("alloy", 3 + 1.0 * (along % 8 < 3), (d < 7) & (abs(along % 8 - 4) < 2.5)),
                snap("circuit", 5.4 - d, (d < 2) & (abs(along % 8 - 4) < 2.5)),
                snap("alloy", 5.6 + _bevel(rail), rail))


def pipeline(tiles: int) -> Array:
    """Three pipes in clamps that run north, one tile across."""
    m = Model(32, 96, ss=3)
    for x, r, ramp, tone in ((-7, 4, "alloy", 0.5), (0, 2.4, "circuit", -0.8), (6, 3, "alloy", 0.2)):
        m.add(r - abs(m.x - x), ramp, 1.5, r * 0.8, r, True, tone)
    m.add(np.minimum(11.5 - abs(m.x + 1), 2 - abs(m.y % 32 - 8)), "alloy", 5, tone=0.8)
    return np.tile(m.render(outline=False, lines=0.5)[32:64], (tiles, 1, 1))


def race(tiles: int) -> Array:
    """The floor of the accelerator, three tiles wide. Its long lines stay calm at speed."""
    x, y = grid(96, 64)
    side = abs(x)
    arrow = (side < 15) & (abs(y - side + 8) < 4)
    value = np.select([side > 42, side > 39, side > 30, side > 27], [1, 3 - np.sign(x), 1, 2], 1.6)
    value = value - 0.6 * (side % 9 < 1)
    return np.tile(over(snap("alloy", value, side < 44),
                        snap("circuit", np.where(y - side > -7, 2, 3), arrow),
                        snap("circuit", 4.4 - abs(side - 34.5), abs(side - 34.5) < 3.6)), (tiles // 2, 1, 1))


def coil() -> Array:
    """A magnet that spans the accelerator, five tiles wide."""
    m = Model(160, 64, mirror=True, ss=2)
    m.y = m.y + 12
    m.add(m.box(0, 0, 60, 5), "alloy", 8 - (m.x / 22) ** 2, 3, 4, True, -0.3)
    ribs(m, m.box(0, 0, 42, 5), m.x, 4, 1)
    m.add(m.box(57, 0, 13, 13, 4), "alloy", 6, 2, 3, tone=0.2)
    m.lamp(np.minimum(m.box(57, 0, 7, 7), abs(m.y % 5 - 2.5) - 0.9), "circuit", 3.5)
    return aloft(m, 8, 14)


def solar_wing(tiles: int) -> Array:
    """Two blankets of cells on a boom that runs east, three tiles across."""
    x, y = grid(64, 96)
    u, side = x % 32, abs(y)
    sheen = np.sin((x + y * 0.67) * np.pi / 32)
    cells = 1.7 + 0.5 * sheen - 1.1 * ((u % 7 < 1) | (side % 6 < 1)) + 0.6 * (u < 16)
    blanket = (side > 6) & (side < 44) & (u > 1) & (u < 30)
    frame = (side < 45) & (abs(u - 15.5) < 0.6) | blanket & ((side > 42) | (side < 8))
    # Gaps between the blankets would have the engine draw the sky behind all of them.
    pair = over(snap("gun", x * 0, side < 48), snap("blue", cells, blanket),
                tint(BRASS, x * 0 + 4, frame),
                snap("snow", 4.2 - y * 0.7 + (abs(u - 16) < 3), side < 3 + (abs(u - 16) < 3)))
    return np.tile(pair, (1, tiles, 1))[:, :tiles * 32]
