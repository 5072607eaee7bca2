"""Smoke and steam."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.fields import noise
from kit.palette import Array, snap
from kit.sheet import grid

Puff = tuple[float, float, float]  # x, y, radius


def _billows(w: int, h: int, puffs: Sequence[Puff], ramp: str, tone: float, solid_above: float) -> Array:
    """Round puffs in a checkerboard that thins at the edge, and closes only where they are deepest."""
    x, y = grid(w, h)
    rough, value, depth = noise(h, w, len(puffs), 2.6), np.zeros((h, w)), np.full((h, w), -9.0)
    for cx, cy, r in puffs:
        inside = r - np.hypot(x - cx, y - cy) + 1.1 * rough
        light = tone + 1.5 - np.hypot(x - cx + r * 0.4, y - cy + r * 0.45) / r * 2 + 0.15 * rough
        value, depth = np.where(inside > 0, light, value), np.maximum(depth, inside)
    checks = ((x + y) % 2 < 1) & ((depth > 2.5) | (depth > 0) & (y % 2 < 1))
    return snap(ramp, value, checks | (depth > solid_above))


def cloud(seed: int, ramp: str, tone: float) -> Array:
    """A bank three tiles wide and four long."""
    rng = np.random.default_rng(seed)
    puffs = [(rng.uniform(-1, 1) * (44 - r), y, r)
             for y, r in zip(np.linspace(-46, 48, 13), 12 + 12 * np.sin(np.linspace(0.1, 3.1, 13)))]
    return _billows(96, 128, puffs, ramp, tone, 99)


def plume() -> Array:
    """The smoke of a chimney, rising from the south end of its western column."""
    puffs = [(-14 + 12 * t + 6 * t * np.sin(t * 17), 44 - 84 * t**1.3, 7 + 14 * t)
             for t in np.linspace(1, 0.02, 11)]
    return _billows(64, 128, puffs, "stone", 4.4, 6)
