"""The two edges of a shard of desert that floats in space."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift
from kit.palette import Array, over, snap
from raid_levels.canyon.landforms import BEDS

# Hanging towers of rock, back to front: middle, half width, length and depth in the dark.
TOWERS = ((30, 40, 124, 2.0), (226, 28, 150, 2.0), (270, 34, 112, 1.8), (68, 30, 150, 0.9),
          (208, 28, 128, 0.8), (-2, 34, 84, 0.2), (250, 38, 88, 0.2), (62, 30, 70, 0), (140, 66, 46, 0))
SANDFALLS = ((84, 9, 160), (236, 7, 140), (20, 4, 120))  # middle, half width, length
SLABS = ((146, 194, 13), (252, 182, 9), (26, 200, 8), (186, 208, 5))  # middle, top, half width


def _beds(x: Array, y: Array) -> Array:
    """The height in the rock of each pixel: the beds dip a little to the east."""
    return (y - x * 0.05 + 1.2 * noise(1, x.shape[1], 1, 14)).astype(int)


def _underside(x: Array, y: Array, lip: Array) -> Array:
    """Towers that narrow bed by bed, and a natural arch between two of them."""
    h, w = x.shape
    bed = _beds(x, y)
    tone = BEDS[bed % len(BEDS)]
    arch = np.hypot((x - 138) / 50, (y - 104) / 56) + 0.04 * noise(h, w, 2, 3, 1.5) + 0.03 * tone
    rock = (arch > 0.8) & ((arch < 1.16) | (abs(x - 138) < 64) & (y < 104)) & (y > lip)
    value = 3 - (arch - 1).clip(-1, 0.2) * ((y - 104) / 12 + (x - 138) / 9)
    for i, (middle, half, length, depth) in enumerate(TOWERS):
        down = ((bed // 9 * 9 + 9 - lip[0, np.clip(middle, 0, w - 1)]) / length).clip(0, 1)
        across = (x - middle + noise(h, w, 3 + i, 4, 3)) / (half * (1.25 - down**1.8) + 2 * tone)
        tower = (abs(across) < 1) & (y >= lip) & (down < 1)
        flutes = np.rint(across * 1.5 + 0.45 * noise(h, w, 20 + i, 1.8, 12))
        value -= 1.2 * (shift(tower, 3, 4) & ~tower)
        value = np.where(tower, 4.6 - 0.85 * depth - 0.7 * flutes - 1.1 * down, value)
        rock |= tower
    value += 0.8 * tone + 0.14 * noise(h, w, 4, 0.6) - 1.5 * (y - lip < 3)
    pale = rock & (tone > 0.8) & (value > 2)
    return over(snap("mesa", value.clip(1), rock), snap("dune", value - 0.4, pale))


def _ammonite(x: Array, y: Array, cx: int, cy: int) -> Array:
    r, turn = np.hypot(x - cx, y - cy), np.arctan2(y - cy, x - cx) / (2 * np.pi)
    coil = np.log(r + 1.5) * 1.5 - turn
    value = 3 + 2.6 * np.sin(np.pi * (coil % 1)) - (turn * 22 % 1 < 0.35) * (r > 5) - (x - cx + y - cy) / 22
    shell = np.floor(coil) + turn < 3.3
    return over(snap("mesa", r * 0 + 1, shift(shell, 1, 2)), snap("dune", value, shell))


def _slab(x: Array, y: Array, cx: int, top: int, half: int) -> Array:
    rough = noise(*x.shape, cx, 1.4)
    root = (y >= top) & (abs(x - cx) + 0.7 * rough < half - (y - top) // 4 * 3)
    cap = np.hypot((x - cx) / half, (y - top) / (half * 0.4)) + 0.08 * rough < 1
    return over(snap("mesa", 3.4 - (x - cx) / half * 1.5 - ((y - top) % 4 == 0), root),
                snap("dune", 5 + 0.4 * rough, cap))


def _sandfall(x: Array, y: Array, lip: Array, middle: int, half: int, length: int) -> Array:
    """A stream of sand that gathers at the lip, narrows, and blows away as dust."""
    h, w = x.shape
    down, streaks = (y - lip) / length, noise(h, w, middle, 0.6, 8)
    width = half * np.interp(down, (-0.1, 0, 0.25, 0.6, 1.1), (2.2, 1.3, 0.8, 1, 2.6))
    across = (x - middle - 14 * down.clip(0) ** 3) / width
    density = (1 - across**2) * np.interp(down, (-0.1, -0.02, 0.5, 0.8, 1.15), (0, 4, 3, 0.6, 0))
    value = np.interp(down, (-0.1, 0, 0.06, 0.3, 1), (4, 6.4, 4.6, 5.6, 5.2)) - 0.7 * across + 0.5 * streaks
    return snap("dune", value, density * (1 + 0.3 * streaks) > np.random.default_rng(middle).random((h, w)))


def south(desert: Array) -> Array:
    """Break off the near edge of a picture of desert, showing the beds beneath and the sand pouring off."""
    y, x = np.mgrid[:desert.shape[0], :desert.shape[1]]
    w = desert.shape[1]
    lip = 24 + 10 * np.sin(x / w * np.pi) + 5 * np.rint(noise(1, w, 5, 9)) + noise(1, w, 6, 1.6)
    grain = noise(*x.shape, 7, 2.2, 1)
    caprock = (y < lip) & (y > lip - 8 - 3 * noise(1, w, 8, 7) + grain)
    return over(_underside(x, y, lip), _ammonite(x, y, 146, 58), *(_slab(x, y, *slab) for slab in SLABS),
                desert * (y < lip)[..., None], snap("mesa", 5 + 0.35 * grain + 1.6 * (y > lip - 2), caprock),
                *(_sandfall(x, y, lip, *fall) for fall in SANDFALLS))


def north(desert: Array) -> Array:
    """Break off the far edge of a picture of desert."""
    y, x = np.mgrid[:desert.shape[0], :desert.shape[1]]
    w = desert.shape[1]
    lip = 30 - 12 * np.sin(x / w * np.pi) + 5 * np.rint(noise(1, w, 9, 8)) + noise(1, w, 10, 1.6)
    grain = noise(*x.shape, 11, 2.2, 1)
    caprock = (y > lip) & (y < lip + 9 + 3 * noise(1, w, 12, 6) + grain)
    return over(desert * (y > lip)[..., None], snap("mesa", grain * 0 + 2, shift(caprock, 0, 2)),
                snap("mesa", 5 + 0.35 * grain + 1.6 * (y < lip + 2), caprock))
