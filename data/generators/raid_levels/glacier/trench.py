"""The ice trench: a few lengths that fit end to end, with a floor or without."""

from __future__ import annotations

from functools import lru_cache
from typing import Iterator, NamedTuple, Sequence

import numpy as np

from kit.fields import noise
from kit.palette import Array, over, snap
from raid_levels.glacier.colours import Mixture, mixed
from raid_levels.glacier.rims import icicles
from raid_levels.level import TILE

LENGTH_ROWS = 3
LENGTH, WIDTH = LENGTH_ROWS * TILE, 288
FOOT, FLOOR, LIP, BERM = 58, 72, 92, 101  # pixels from the middle line
DEEP_ICE: Mixture = (("blue", 0), ("blue", 1), ("water", 2), ("water", 3), ("water", 4), ("water", 5),
                     ("water", 6), ("water", 7))


class Length(NamedTuple):
    """A length of trench. Its middle line leans by 0, or by a tile to the left or right, at each end."""

    row: int  # of its south end
    x: float  # of the middle line at its south end, in tiles
    before: int
    after: int

    def middle(self, t: float) -> float:
        """The middle line's x in tiles, a share t of the way north."""
        return self.x + self.before * t + (self.after - self.before) * t * t / 2


def survey(row: int, x: float, leans: Sequence[int]) -> Iterator[Length]:
    """Lay lengths northwards, with the given lean at each joint."""
    for before, after in zip(leans, leans[1:]):
        yield Length(row, x, before, after)
        row, x = row - LENGTH_ROWS, x + (before + after) / 2


def _grain(across: Array, own: int, seed: int, sx: float, sy: float) -> Array:
    """Noise that follows the bends. All lengths share it at their ends, so any two fit."""
    y, u = np.arange(LENGTH)[:, None], np.rint(across).astype(int) % WIDTH
    mix = np.sin(y / LENGTH * np.pi) * np.pi / 2
    shared, private = (noise(LENGTH, WIDTH, s, sx, sy)[y, u] for s in (seed, seed + 100 + 10 * own))
    return shared * np.cos(mix) + private * np.sin(mix)


def _across(before: int, after: int) -> Array:
    """How far each pixel of a length is to the right of its middle line."""
    y, x = np.mgrid[:LENGTH, :WIDTH] + 0.5
    return x - WIDTH / 2 - TILE * np.vectorize(Length(0, 0, before, after).middle)(1 - y[:, :1] / LENGTH)


@lru_cache(maxsize=None)
def picture(before: int, after: int, mouth: int = 0, has_floor: bool = True) -> Array:
    """A length whose south end is centred. With a mouth of 1 or -1, its south or north end fades out."""
    y, x = np.mgrid[:LENGTH, :WIDTH] + 0.5
    t, own = 1 - y / LENGTH, 4 + before * 3 + after
    across = _across(before, after)
    depth = np.ones_like(t) if mouth == 0 else (t if mouth > 0 else 1 - t) ** 0.6
    streaks, blocks = _grain(across, own, 1, 1.2, 22), _grain(across, own, 2, 9, 1.8)
    side = abs(across) + 1.3 * _grain(across, own, 3, 12, 4)
    side = np.where(side > FLOOR, FLOOR + (side - FLOOR) / depth, side)
    up = ((side - FLOOR) / (LIP - FLOOR)).clip(0, 1)
    is_shaded = across < (15 + 2 * blocks) * depth - FLOOR
    floor = 2.9 + 2 * (side / FLOOR) ** 3 + 0.36 * streaks - 1.7 * is_shaded
    wall = np.where(across > 0, 4.2, 2.2) + 2.4 * up + 0.55 * np.rint(blocks) - 0.7 * (up * 3 % 1 < 0.2)
    berm = np.interp(side, (LIP, LIP + 2, BERM - 3, BERM), (6.4, 5.4, 4.7, 4))
    berm -= (across > BERM - 3) * 1.2
    chevron = (y - 30 - abs(across) * 0.75) % LENGTH
    lit = (abs(across) < 22) & (mouth == 0)
    lamp = np.hypot(abs(across) - FLOOR + 7, (y % 48 - 24) * 0.6)
    present = (depth * 5.5 - 3 > streaks.clip(None, 2.2)) | (side > FLOOR)
    outer = np.where(across < 0, 5, 3.6) - (side - BERM) * 0.4 + 0.5 * np.rint(blocks)
    banks = over(snap("ice", outer, (side > LIP) & (side < BERM + 7 * depth**3 + blocks)),
                 snap("ice", wall, (side > FLOOR) & (side < LIP)),
                 snap("snow", berm + 0.3 * blocks, (side >= LIP) & (side < BERM + blocks)))
    if not has_floor:
        sheer = np.where(across > 0, 3.9, 2.4) - (FLOOR - side) / 6 + 0.55 * np.rint(blocks)
        return over(snap("ice", sheer, (side > FOOT + 1.5 * blocks) & (side <= FLOOR)), banks)
    return over(mixed(DEEP_ICE, floor.clip(1), (side <= FLOOR) & present), banks,
                snap("circuit", 6.4 - chevron / 20, lit & (chevron < 24) & ((x + y) % 2 < 1)),
                snap("leaf", 7.2 - chevron / 4, lit & (chevron < 8)),
                snap("leaf", 8 - lamp, lamp < 3.5))


def hollow(before: int, after: int) -> Array:
    """Where a length that has lost its floor can be seen through."""
    return (picture(before, after, has_floor=False)[..., 3] == 0) & (abs(_across(before, after)) < FLOOR)


def brink(has_face: bool) -> Array:
    """The broken end of the floor, under a cornice. At the north of a gap, its face shows."""
    y, x = np.mgrid[-32:32, -80:80]
    rng, lumps = np.random.default_rng(2), noise(64, 160, 3, 3, 2)
    half = np.minimum(6 + 1.6 * noise(1, 160, 4, 5), (79 - abs(x)) * 0.6)
    spikes = [(m, rng.uniform(5, 9), rng.uniform(18, 31)) for m in rng.permutation(np.arange(-66, 67, 6))]
    return over(icicles(x, y, spikes * has_face, 3.8), snap("ice", x * 0 + 5, abs(y - 1) < half + 1),
                snap("snow", 5.2 - y / 5 + 0.5 * lumps, abs(y) < half))
