"""Broad-leaved trees, firs, palms and boulders."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, grime
from kit.palette import SOLID, Array, over, shadow_of, snap
from rally_tracks.barriers import TILT


@lru_cache(maxsize=None)
def tree(radius: int, seed: int, tone: float = 0, ramp: str = "leaf", fruit: str = "") -> Array:
    """A crown of leaf clumps heaped on a dome. Large ones show their trunk."""
    size = (radius + 20) * 2
    clumps = max(int(radius * 1.8), 13)
    m, rng = Model(size, size, ss=2), np.random.default_rng(seed)
    leaves = noise(*m.z.shape, seed, 1.4)
    for i in range(clumps):
        reach = np.sqrt(i / clumps) * 0.8
        x, y = radius * reach * np.array([np.cos(i * 2.4 + seed), np.sin(i * 2.4 + seed)])
        x, y = x + rng.normal(0, 0.8), y + rng.normal(0, 0.8)
        r = radius * rng.uniform(0.24, 0.34) + 0.4
        z = radius * (0.25 + 0.8 * np.sqrt(1 - (reach / 0.85) ** 2)) + rng.normal(0, 1.1)
        m.add(m.oval(x, y, r) + leaves * 0.6, ramp, z, r * 0.9, r, dome=True, gloss=0,
              tone=tone + 0.5 - (m.x + m.y) / radius * 0.7)
    crown = m.render(outline=False, grounded=False, lines=0.35, shade=0.8)
    solid, fall = crown[..., 3] == SOLID, 1 + radius // 3
    rows, cols = np.indices(solid.shape) - size // 2
    trunk = (abs(cols + 0.5) < 2) & (rows > 0) & (rows < radius + 4) & (radius > 9)
    dots = solid & (noise(size, size, seed, 0.5) > 1.7) & bool(fruit)
    return over(shadow_of(shift(solid, fall, fall + 1)), snap("rock", 2.2 - cols * 0.7, trunk),
                snap("leaf", solid * 0.0, shift(solid, 1, 1)), crown,
                snap(fruit or ramp, 4.6 + (fruit == "steel") * 2 - (rows + cols) / radius, dots))


@lru_cache(maxsize=None)
def fir(height: int, seed: int, tone: float = 0) -> Array:
    """Tiers of drooping boughs."""
    y, x = np.mgrid[-height - 2:14, -20:36] + 0.5
    needles, sprite = noise(*x.shape, seed, 0.5, 1.1), snap("rock", 2.2 - x, (abs(x) < 2) & (abs(y) < 4))
    for tier in range(5):
        tip, spread = -height * (0.42 + 0.145 * tier), height * (0.36 - 0.06 * tier)
        fall = (y - tip) / (spread * 1.1 + 2)
        boughs = (abs(x) + 0.7 * needles < spread * fall) & (np.hypot(fall, x / spread * 0.55)
                                                             + 0.07 * needles < 1.1)
        value = 2.2 + tone + tier * 0.2 + fall - 1.7 * x / spread + 0.4 * needles
        sprite = over(sprite, snap("leaf", x * 0, shift(boughs, 1, 2)), snap("leaf", value, boughs))
    return over(shadow_of(np.hypot((x - 10) / height * 2.4, (y - 1) / 8) < 1), sprite)


@lru_cache(maxsize=None)
def palm(seed: int) -> Array:
    """A star of thin, serrated fronds on a leaning trunk."""
    m, rng = Model(72, 72), np.random.default_rng(seed)
    r, bearing = np.hypot(m.x, m.y), np.arctan2(m.y, m.x)
    for i in range(8):
        angle, length = i * np.pi / 4 + seed + rng.normal(0, 0.1), rng.uniform(14, 18)
        off = abs((bearing - angle - r * 0.03 + np.pi) % (2 * np.pi) - np.pi) * r
        width = 0.3 + 2.1 * np.sin(np.pi * (r / length).clip(0, 1) ** 1.2) + 0.5 * np.sin(r * 2.6)
        m.add(np.minimum(width - off, length - r), "leaf", 6 - r * r * 0.012, 1.5, 2, tone=0.9, gloss=0)
    m.add(m.oval(0, 0, 1.6), "sand", 7.5, tone=-1)
    crown = m.render(outline=False, grounded=False, lines=0.5)
    solid, (y, x) = crown[..., 3] > 0, np.mgrid[-36:36, -36:36]
    lean = x - (seed % 3 - 1) * y * y / 90
    return over(shadow_of(shift(solid, 11, 15)),
                snap("rock", 3.6 - lean * 0.8 - (y % 3 == 0), (abs(lean) < 1.6) & (y > 0) & (y < 21)),
                snap("leaf", solid * 1.0 + 0.6, shift(solid, 1, 1)), crown)


@lru_cache(maxsize=None)
def boulders(radius: int, seed: int, ramp: str = "rock", tone: float = 0.6) -> Array:
    """A few faceted stones."""
    m, rng = Model(radius * 6 + 8, radius * 6 + 8, ss=3), np.random.default_rng(seed)
    for share, reach, turn in ((1, 0.2, 0), (0.62, 1.0, 2.3), (0.42, 1.15, 4.1)):
        angles = np.arange(6) * np.pi / 3 + rng.uniform(0, 0.7, 6)
        corners = radius * (reach * np.exp(1j * (turn + seed)) + share * np.exp(1j * angles))
        r = radius * share
        m.add(m.poly(*corners.view(float)), ramp, r * 0.45, r * 0.5, r * 0.55, tone=tone, gloss=0)
    grime(m, 0.25, seed)
    return m.render(TILT, outline=False, lines=0.6)
