"""The two edges of a shard of sea that floats in space."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, grow, noise, shift, sunlight
from kit.palette import Array, over, snap

# Hanging spurs of the underside, back to front: middle, half width, length and depth in the dark.
SPURS = ((20, 34, 104, 2.0), (104, 30, 128, 2.0), (196, 36, 132, 1.9), (276, 30, 108, 2.0),
         (56, 40, 100, 1.0), (236, 40, 104, 1.0), (150, 52, 138, 0.7), (-4, 34, 62, 0.2),
         (116, 30, 78, 0.1), (178, 32, 84, 0), (286, 36, 66, 0.1), (40, 28, 58, 0), (244, 24, 52, 0))
FALLS = ((76, 15, 150), (208, 11, 138), (14, 4, 104), (142, 3, 96))  # middle, half width, length
LOOSE_ROCKS = ((38, 160, 9), (124, 176, 5), (250, 166, 11), (178, 180, 4), (272, 150, 4), (12, 178, 4))


def _line(width: int, seed: int, size: float) -> Array:
    return noise(1, width, seed, size)


def _strata(x: Array, y: Array, lip: Array) -> tuple[Array, Array]:
    """The brightness of beds of rock, and which of them are clay."""
    h, w = x.shape
    bed = (y - 0.55 * lip + 2.2 * _line(w, 6, 9) + 0.8 * noise(h, w, 7, 2.5) + x * 0.04) / 9
    bed += 0.25 * np.sin(bed * 2.1)
    index = np.floor(bed).astype(int) % 32
    blocks = noise(32, w, 8, 1.6, 0.01)[index, x]
    value = 0.5 - 1.3 * (bed % 1) ** 2 + 0.9 * (bed % 1 < 0.16) + 0.5 * np.rint(blocks * 0.7)
    return value - 0.8 * (abs(blocks) < 0.1), np.isin(index % 7, (2, 5))


def _underside(x: Array, y: Array, lip: Array) -> Array:
    h, w = x.shape
    beds, clay = _strata(x, y, lip)
    value, solid = np.zeros((h, w)), np.zeros((h, w), bool)
    for i, (middle, half, length, depth) in enumerate(SPURS):
        down = ((y - lip) / length).clip(0, 1)
        across = (x - middle + 1.8 * noise(h, w, 20 + i, 5, 2)) / (half * 1.25 * (1 - down**1.5) + 1e-3)
        spur = (abs(across) < 1) & (y >= lip) & (down < 1)
        facet = np.rint(across * 1.6 + 0.35 * noise(h, w, 40 + i, 2.5, 9)) * 0.65
        value -= 1.0 * (shift(spur, 3, 2) & ~spur)
        value = np.where(spur, 4.1 - depth * 0.9 - facet * 1.15 - 1.1 * down, value)
        solid |= spur
    value = (value + beds * 0.8).clip(0.6)
    return over(snap("rock", value, solid), snap("sand", value - 0.9, solid & clay & (value > 2.2)))


def _loose_rock(x: Array, y: Array, cx: int, cy: int, r: int) -> Array:
    rough = noise(*x.shape, cx, 1.4)
    cap = np.hypot((x - cx) / r, (y - cy) / (r * 0.45)) + 0.1 * rough < 1
    root = (y >= cy) & (abs(x - cx) + 0.9 * rough < r - (y - cy) * 0.7)
    value = 3 - np.rint((x - cx) / r * 1.8) - (y - cy) / r * 0.6 - 0.7 * (y % 4 == 0)
    return over(snap("rock", value.clip(1), root), snap("rock", 5.2 + 0.5 * rough, cap))


def _waterfall(x: Array, y: Array, lip: Array, middle: int, half: int, length: int) -> Array:
    h, w = x.shape
    down = (y - lip) / length
    streaks = noise(h, w, middle, 0.7, 9)
    across = (x - middle) / (half * (1 + 0.25 * down))
    sheet = (abs(across) + 0.08 * streaks < 1) & (down > -0.1 - 0.04 * streaks)
    sheet &= streaks + 0.5 * noise(h, w, 9, 0.6, 2) > (down - 0.72) * 7
    value = np.interp(down, (-0.12, -0.02, 0.01, 0.08, 0.5, 1), (3.6, 5.4, 7.2, 5.0, 5.8, 6))
    puffs = noise(h, w, middle + 1, 3.5)
    cloud = 1 - np.hypot((x - middle) / (half * 1.5 + 9), (down - 0.78) * length / (half + 9)) + 0.16 * puffs
    mist = (cloud > 0.5) | (cloud > 0.15) & ((x + y) % 2 == 0) | (cloud > -0.1) & (x % 2 + y % 2 == 0)
    return over(snap("steel", 2.6 + 3.2 * cloud + 0.5 * sunlight(puffs * 2), mist),
                snap("water", value + 0.75 * streaks - 0.5 * across, sheet & (cloud < 0.55 + 0.2 * streaks)))


def _ledge(sea: Array, inside: Array, bank: Array) -> Array:
    """The sea where inside is true, held back by a bank of rock with surf against it."""
    h, w = bank.shape
    grain, near = noise(h, w, 3, 0.8), blur(np.pad(bank, 16).astype(float), 4)[16:-16, 16:-16]
    stones = sunlight(noise(h, w, 4, 1.8) * 0.9)
    return over(sea * inside[..., None], snap("water", 3.4 + 6 * near + 0.3 * grain, inside & (near > 0.02)),
                snap("steel", grain * 0 + 6, inside & (grow(bank) | (near + 0.05 * grain > 0.38))),
                snap("rock", 5 + 0.7 * stones + 1.2 * ~shift(bank, 0, -1) * shift(bank, 0, 1), bank),
                snap("grass", 5 + 0.5 * stones, bank & (near + 0.05 * grain > 0.74)))


def south(sea: Array) -> Array:
    """Break off the near edge of a picture of sea, showing the rock beneath and the water pouring off."""
    y, x = np.mgrid[:sea.shape[0], :sea.shape[1]]
    w = sea.shape[1]
    lip = 28 + 15 * np.sin(x / w * np.pi) + 5 * _line(w, 1, 12) + 1.3 * _line(w, 2, 1.8)
    gap = np.min([abs(x - middle) - half for middle, half, _ in FALLS], 0)
    width = np.minimum(17 + 4 * _line(w, 5, 6), np.sqrt(gap.clip(0)) * 5)
    return over(_underside(x, y, lip), *(_loose_rock(x, y, *rock) for rock in LOOSE_ROCKS),
                _ledge(sea, y < lip, (y < lip) & (y > lip - width)),
                *(_waterfall(x, y, lip, *fall) for fall in FALLS))


def north(sea: Array) -> Array:
    """Break off the far edge of a picture of sea."""
    y, x = np.mgrid[:sea.shape[0], :sea.shape[1]]
    w = sea.shape[1]
    lip = 32 - 14 * np.sin(x / w * np.pi) + 5 * _line(w, 11, 9) + 1.6 * _line(w, 12, 1.6)
    return _ledge(sea, y > lip, (y > lip) & (y < lip + 11 + 3 * _line(w, 13, 5)))
