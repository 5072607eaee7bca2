"""The two edges of a shard of ice that floats in space, and the icicles that hang from things."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.palette import Array, over, snap
from raid_levels.glacier.materials import shelf

SPLINTERS = ((30, 158, 7), (104, 176, 4), (222, 168, 6), (262, 150, 4), (66, 178, 3))  # x, y, half width


def icicles(x: Array, drop: Array, spikes: list[tuple[float, float, float]], level: float) -> Array:
    """Faceted spikes, each a middle, half width and length, that hang from where drop is 0."""
    value, solid, grain = np.zeros(x.shape), np.zeros(x.shape, bool), noise(len(x), x.shape[1], 1, 0.8, 7)
    for middle, half, length in spikes:
        down = (drop / length).clip(0, 1)
        across = (x - middle) / (half * (1 - down**1.3) * (1 + 0.07 * np.sin(drop / 4 + middle)) + 1e-3)
        spike = (abs(across) < 1) & (drop >= 0) & (down < 1)
        facet = np.interp(across, (-1, -0.55, -0.4, -0.2, 0.2, 0.35, 0.8, 1),
                          (0.2, 0.7, 2, 0.5, 0, -1.2, -1.4, -0.4))
        value = np.where(spike, level + facet + down * 0.9, value - (shift(spike, 2, 1) & ~spike))
        solid |= spike
    return snap("ice", (value + 0.3 * grain).clip(1), solid)


def _splinter(x: Array, y: Array, cx: int, cy: int, half: int) -> Array:
    cap = abs(x - cx) / half + abs(y - cy) / half * 2 < 1.1
    return over(icicles(x, y - cy, [(cx, half, half * 3.4)], 4), snap("snow", x * 0.0 + 6, cap))


def south(sea: Array) -> Array:
    """Break off the near edge of a picture of sea: a cornice, a banded cliff and ranks of icicles."""
    y, x = np.mgrid[:sea.shape[0], :sea.shape[1]]
    h, w = x.shape
    lip = 30 + 13 * np.sin(x / w * np.pi) + 5 * noise(1, w, 1, 11) + 1.5 * np.rint(noise(1, w, 2, 3))
    drop, rng, ranks = y - lip, np.random.default_rng(5), []
    for count, half, length, level in ((7, 30, 140, 1.7), (10, 17, 105, 3), (17, 9, 66, 4.1)):
        middles = rng.permutation(np.linspace(0, w, count) + rng.normal(0, half * 0.3, count))
        ranks.append(icicles(x, drop, [
            (m, half * rng.uniform(0.8, 1.3), length * rng.uniform(0.7, 1) * (1.08 - abs(m / w - 0.5) * 0.7))
            for m in middles], level))
    columns = noise(h, w, 3, 2, 14)
    bands = 0.8 * np.sin((drop + 1.5 * columns) * 0.9) + 0.6 * np.rint(sunlight(columns * 1.6))
    fringe = [(m, rng.uniform(1.5, 3), rng.uniform(6, 24)) for m in rng.uniform(0, w, 70)]
    top = (drop < 0) & (drop > -19 - 4 * np.rint(noise(1, w, 4, 6)))
    return over(*ranks, snap("ice", 3 + drop / 16 + 0.6 * bands, (drop >= 0) & (drop < 15 + 4 * columns)),
                icicles(x, drop, fringe, 5.6), *(_splinter(x, y, *each) for each in SPLINTERS),
                sea * (drop < 0)[..., None], shelf(top, 4.7 + sunlight(noise(h, w, 5, 4, 1.6) * 0.4), 2))


def north(lake: Array) -> Array:
    """Break off the far edge of a picture of ice, behind a bank of snow."""
    y, x = np.mgrid[:lake.shape[0], :lake.shape[1]]
    h, w = x.shape
    lip = 28 - 12 * np.sin(x / w * np.pi) + 4 * noise(1, w, 6, 9) + 2 * np.rint(noise(1, w, 7, 2.5))
    top = (y > lip) & (y < lip + 13 + 3 * noise(1, w, 8, 6))
    return over(lake * (y > lip)[..., None], shelf(top, 4.4 + sunlight(noise(h, w, 9, 3, 1.6) * 0.4), 4))
