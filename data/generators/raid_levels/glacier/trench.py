"""The ice trench: a few lengths that fit end to end, and the arches that span it."""

from __future__ import annotations

from functools import lru_cache
from typing import Iterator, NamedTuple, Sequence

import numpy as np

from kit.fields import noise, sunlight
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import aloft, solid
from raid_levels.glacier.rims import icicles
from raid_levels.level import TILE

LENGTH_ROWS = 3
LENGTH, WIDTH = LENGTH_ROWS * TILE, 288
FLOOR, LIP, BERM = 72, 92, 104  # pixels from the middle line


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


@lru_cache(maxsize=None)
def picture(before: int, after: int, variant: int = 0, mouth: int = 0) -> Array:
    """A length whose south end is centred. With a mouth of 1 or -1, its south or north end fades out."""
    y, x = np.mgrid[:LENGTH, :WIDTH] + 0.5
    t, own = 1 - y / LENGTH, 4 + before * 3 + after + 9 * variant
    across = x - WIDTH / 2 - TILE * Length(0, 0, before, after).middle(t)
    depth = np.ones_like(t) if mouth == 0 else (t if mouth > 0 else 1 - t) ** 0.6
    streaks, blocks = _grain(across, own, 1, 1.2, 22), _grain(across, own, 2, 9, 1.8)
    side = abs(across) + 1.3 * _grain(across, own, 3, 12, 4)
    side = np.where(side > FLOOR, FLOOR + (side - FLOOR) / depth, side)
    up = ((side - FLOOR) / (LIP - FLOOR)).clip(0, 1)
    floor = 2.1 + (side / FLOOR) ** 4 + 0.33 * streaks - 1.1 * (across < (15 + 2 * blocks) * depth - FLOOR)
    wall = np.where(across > 0, 3.6, 1.6) + 2.4 * up + 0.55 * np.rint(blocks) - 0.7 * (up * 3 % 1 < 0.2)
    berm = np.interp(side, (LIP, LIP + 2, BERM - 3, BERM), (6.4, 5.4, 4.7, 4)) - (across > BERM - 6) * 1.6
    chevron = (y - 30 - abs(across) * 0.75) % LENGTH
    lit = (abs(across) < 22) & (mouth == 0)
    lamp = np.hypot(abs(across) - FLOOR + 7, (y % 48 - 24) * 0.6)
    present = (depth * 5.5 - 3 > streaks.clip(None, 2.2)) | (side > FLOOR)
    return over(snap("ice", np.where(side > FLOOR, wall, floor), (side < LIP) & present),
                snap("snow", berm + 0.3 * blocks, (side >= LIP) & (side < BERM + blocks)),
                snap("circuit", 3.4 - chevron / 20, lit & (chevron < 24) & ((x + y) % 2 < 1)),
                snap("circuit", 6.2 - chevron / 4, lit & (chevron < 8)),
                snap("circuit", 7.4 - lamp * 1.2, lamp < 4))


def arch() -> Array:
    """A lattice gantry with a row of green lamps, to stand over a straight."""
    m = Model(224, 64, mirror=True, ss=2)
    y = m.y + 24 - 22 * (m.x / 98) ** 2
    span = 98 - m.x
    m.add(np.minimum(1.1 - abs(abs(y) - 4.5), span), "steel", 3, 1, tone=-0.2)
    m.add(np.minimum(0.9 - abs(abs(m.x % 14 - 7) * 1.25 - 4.4 - y), span), "steel", 2, tone=-0.9)
    m.add(m.box(99, 0, 7, 9, 2), "steel", 4, 2, 2, tone=-1)
    m.add(m.box(99, -2, 5, 5, 2), "snow", 6, 2, 3, dome=True, tone=1.4, gloss=0)
    for x in (0, 28, 56):
        bulb = 2.6 - np.hypot(m.x - x, y)
        m.add(bulb + 1.2, "steel", 5, tone=-2.5)
        m.lamp(bulb, "circuit")
    body = aloft(m, 0, 0)
    rows, cols = np.indices(body.shape[:2])
    drop = np.rint(38 * (1 - ((cols - 112) / 108) ** 2).clip(0) + 3).astype(int)
    return over(shadow_of(solid(body)[(rows - drop).clip(0), cols]), body)


def ice_bridge() -> Array:
    """A natural span of snow, bearded with icicles."""
    y, x = np.mgrid[-32:32, -112:112]
    rng, lumps = np.random.default_rng(1), noise(64, 224, 1, 4, 2)
    off = y + 20 - 14 * (x / 104) ** 2 + 1.2 * noise(1, 224, 2, 7)
    half = 5 + 9 * (x / 100) ** 4
    body = np.minimum(half - abs(off), 108 - abs(x) - off**2 / 20 + lumps)
    spikes = [(m, rng.uniform(2, 4), rng.uniform(7, 18)) for m in rng.permutation(np.arange(-88, 89, 4))]
    shade = (abs(y - 24 + 24 * (x / 92) ** 2 + lumps) < 5) & (abs(x) < 92)
    return over(shadow_of(shade), icicles(x, off - half + 1, spikes, 4.8),
                snap("snow", 5 + 0.8 * sunlight(body.clip(0, 4) * 0.7 + lumps * 0.3), body > 0))
