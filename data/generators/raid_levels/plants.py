"""Trees: single crowns, palms, and the closed canopy of the jungle."""

from __future__ import annotations

from functools import lru_cache
from typing import Iterable, NamedTuple

import numpy as np

from kit.fields import blur, cast_shadow, noise, shift, sunlight
from kit.model import Model
from kit.palette import RAMP_ID, Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain


class Tree(NamedTuple):
    """A crown and where it stands, in pixels."""

    x: int
    y: int
    radius: float
    ramp: str = "leaf"
    tone: float = 0


# What grows at a corner of each kind. With its shadow, none reaches as far as the next corner.
GROVES = (
    (),
    (Tree(-6, -6, 13, tone=-0.5), Tree(9, 7, 8, tone=-1.2), Tree(-9, 11, 7, tone=-1.1)),
    (Tree(7, 6, 11, tone=-0.9), Tree(-8, -2, 9, "grass", -0.3), Tree(6, -11, 8, tone=-0.7)),
)


def _foliage(size: int, trees: Iterable[Tree], floor: Array | bool = False) -> Array:
    """Light crowns of leaf clumps together, so that they shade each other. Floor is dark undergrowth."""
    z, value = np.zeros((size, size)), np.zeros((size, size))
    ramp = np.full((size, size), RAMP_ID["leaf"])
    for tree in trees:
        height, light = (shift(np.pad(a, (0, size)), tree.x + 24, tree.y + 24)[48:, 48:]
                         for a in _crown(tree.radius, tree.tone))
        wins = height > z
        z[wins], value[wins], ramp[wins] = height[wins], light[wins], RAMP_ID[tree.ramp]
    solid = z > 0
    value -= 0.9 * cast_shadow(z) + ((blur(z, 1.5) - z) * 0.4).clip(0, 1)
    return over(shadow_of(shift(solid, 2, 2) | shift(solid, 4, 5)),
                snap("leaf", z * 0 + 1, shift(solid, 0, 1) | floor), snap(ramp, value.clip(1), solid))


@lru_cache(maxsize=None)
def _crown(radius: float, tone: float) -> tuple[Array, Array]:
    """The height and brightness of leaf clumps heaped on a dome, 48 pixels square."""
    seed = int(radius * 31 + tone * 10)
    rng, (y, x) = np.random.default_rng(seed), np.mgrid[-24:24, -24:24]
    z, value, leaves = np.zeros(x.shape), np.zeros(x.shape), noise(48, 48, seed, 0.6)
    clumps = int(radius * 0.9 + radius**2 / 14)
    for i in range(clumps):
        reach = np.sqrt(i / clumps) * 0.8
        cx, cy = radius * reach * np.array([np.cos(i * 2.4), np.sin(i * 2.4)]) + rng.normal(0, 0.6, 2)
        r = rng.uniform(2.6, 3.6) + radius * 0.09
        dome = r * r - (np.hypot(x - cx, y - cy) + 0.45 * leaves).clip(0) ** 2
        top = (2 + radius * 0.6 * np.sqrt(1 - reach**2 / 0.7) + 0.7 * np.sqrt(dome.clip(0))) * (dome > 0)
        light = -(x - cx + 1.2 * (y - cy)) / r * 0.85 - (x + y) / radius * 0.75
        value, z = np.where(top > z, light, value), np.maximum(z, top)
    return z, 4.1 + tone + value + 0.2 * sunlight(leaves)


def _canopy(p: Patch) -> Array:
    """The groves of a tile's four corners, and trees of its own between them to hide the grid."""
    trees = [tree._replace(x=tree.x + p.PAD + i % 2 * p.size, y=tree.y + p.PAD + i // 2 * p.size)
             for i, kind in enumerate(p.corners) for tree in GROVES[kind]]
    cover, rng = Patch(p.size, tuple(min(c, 1) for c in p.corners), 0).blend(), np.random.default_rng(p.seed)
    for radius in (int(rng.integers(8, 13)), 7, 6):
        x, y = rng.integers(radius + 1, p.size - radius, 2) + p.PAD
        if cover[y, x] > 0.4:
            trees.append(Tree(x, y, radius, "grass" if rng.random() < 0.3 else "leaf", rng.uniform(-1.2, 0)))
    return _foliage(len(p.x), trees, cover > 0.7)


JUNGLE = Terrain("jungle", ("", "tall grove", "low grove"), _canopy, 1, 1)


def tree(radius: int, ramp: str, tone: float) -> Array:
    """One tree, in one tile with its shadow if it is small."""
    size = 32 if radius < 12 else 64
    return _foliage(size, [Tree(size // 2 - 2, size // 2 - 3, radius, ramp, tone)])


def bushes(seed: int) -> Array:
    """A tile of scrub."""
    rng = np.random.default_rng(seed)
    return _foliage(32, [Tree(rng.integers(8, 21), rng.integers(8, 20), r, tone=-0.1) for r in (6, 4, 3)])


def _fronds(x: float, y: float, length: float, seed: int) -> Array:
    """A star of thin, serrated fronds."""
    m, rng = Model(64, 64), np.random.default_rng(seed)
    r, bearing = np.hypot(m.x - x, m.y - y), np.arctan2(m.y - y, m.x - x)
    for i in range(8):
        angle, reach = i * np.pi / 4 + seed + rng.normal(0, 0.1), length * rng.uniform(0.8, 1)
        off = abs((bearing - angle - r * 0.03 + np.pi) % (2 * np.pi) - np.pi) * r
        width = 0.3 + 1.6 * np.sin(np.pi * (r / reach).clip(0, 1) ** 1.2) + 0.4 * np.sin(r * 2.6)
        m.add(np.minimum(width - off, reach - r), "leaf", 5 - r * r * 0.015, 1.5, 2, tone=1, gloss=0)
    m.add(m.oval(x, y, 1.4), "sand", 6.5, tone=-1)
    return m.render(outline=False, grounded=False, lines=0.5)


@lru_cache(maxsize=None)
def palms(count: int, seed: int) -> Array:
    """One to three leaning palms, two tiles square."""
    spots = np.array([(-3, -5), (10, 6), (-14, 8)][:count]) * [(-1) ** seed, 1]
    trunks, layers = Model(64, 64), []
    shade = np.zeros((64, 64), bool)
    for i, (x, y) in enumerate(spots):
        crown = _fronds(x, y, 13 - i, seed * 3 + i)
        solid = crown[..., 3] > 0
        trunks.add(trunks.rod(x, y, x + 2, y + 13, 1.2), "rock", 1, 1, 1.2, tone=0.3)
        shade |= shift(solid, 7, 9)
        layers += [snap("leaf", solid * 0 + 1, shift(solid, 1, 1)), crown]
    return over(shadow_of(shade), trunks.render(outline=False, grounded=False), *layers)
