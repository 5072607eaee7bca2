"""Snow-laden pines and autumn larches, singly and as a forest."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Iterable

import numpy as np

from kit.fields import noise, shift
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain, paste

Pine = tuple[int, int, int]  # the x and y of its foot, and its height
CELL, FOOT = 48, (20, 36)

# What grows at a corner. With its shadow, none reaches as far as the next corner.
STAND: tuple[Pine, ...] = ((-11, 1, 22), (7, 9, 28), (-4, 20, 19))
AUTUMN = (("gold", 2.3), ("clay", 3.2), ("leaf", 3), ("clay", 3.2), ("ochre", 3.4), ("leaf", 3.3),
          ("leaf", 2.8))  # by height


@lru_cache(maxsize=None)
def _pine(height: int, is_autumn: bool) -> tuple[Array, Array]:
    """A tree of drooping tiers, and where its shadow lies."""
    y, x = np.mgrid[:CELL, :CELL] - np.array(FOOT)[::-1, None, None]
    ragged, tiers = noise(CELL, CELL, height, 0.6, 1.1), height // 6
    layers = [snap("rock", x * 0.0 + 1, (abs(x) < 2) & (y > -6) & (y < 1))]
    for tier in range(tiers):
        half = height * 0.33 * (1 - tier / (tiers + 0.4))
        hem = -2 - tier * (height - 7) / tiers
        down = (y - hem + (x / half) ** 2 * 2.2) / 9.5 + 1
        bough = (abs(x) < half * down + 0.3 * ragged + 0.3) & (down + 0.09 * ragged < 1) & (down > 0)
        laden = bough & (down + 0.16 * ragged + 0.2 * x / half < 0.66)
        light = 0.4 * ragged - 1.3 * x / half
        if is_autumn:
            ramp, level = AUTUMN[height % len(AUTUMN)]
            layers.append(snap(ramp, level + light + 1.3 * laden, bough))
        else:
            layers += [snap("leaf", 3 + light + 1.2 * laden, bough),
                       snap("snow", 5.2 - 2.3 * x / half, laden & (x / half + 0.3 * ragged < -0.15))]
    along, across = x * 0.8 + y * 0.6, y * 0.8 - x * 0.6
    return over(*layers), (along > -3) & (abs(across) + 0.6 * ragged < (height * 0.55 - along) * 0.4)


def _wood(size: int, trees: Iterable[Pine], is_autumn: bool, floor: Array | bool = False) -> Array:
    """Trees from back to front, over their shadows. Floor is ground that the sun never reaches."""
    shade, crowns = np.zeros((size, size), bool) | floor, np.zeros((size, size, 4), np.uint8)
    for x, y, height in sorted(trees, key=lambda tree: (tree[1], tree[0])):
        crown, shadow = _pine(height, is_autumn)
        shade |= shift(np.pad(shadow, (0, size)), x - FOOT[0], y - FOOT[1])[:size, :size]
        paste(crowns, crown, x - FOOT[0], y - FOOT[1])
    return over(shadow_of(shade), crowns)


def _forest(p: Patch, is_autumn: bool) -> Array:
    """The stands at a tile's four corners, and trees of its own between them to hide the grid."""
    trees = [(x + p.PAD + i % 2 * p.size, y + p.PAD + i // 2 * p.size, height)
             for i, wooded in enumerate(p.corners) if wooded for x, y, height in STAND]
    cover, rng = p.blend(), np.random.default_rng(p.seed)
    for height in rng.integers(14, 28, 2):
        x, y = rng.integers(10, 21) + p.PAD, rng.integers(height + 1, 30) + p.PAD
        if cover[y, x] > 0.3:
            trees.append((int(x), int(y), int(height)))
    return _wood(len(p.x), trees, is_autumn, cover + 0.08 * p.noise(1, 1.5) > 0.8)


def copse(*trees: Pine) -> Array:
    """A few trees in one tile."""
    return _wood(32, trees, False)


FOREST = Terrain("forest", ("", "pines"), partial(_forest, is_autumn=False), 1, 4)
LARCHES = Terrain("larches", ("", "larches"), partial(_forest, is_autumn=True), 1, 7)
