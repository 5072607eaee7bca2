"""The desert's floors: dunes, dried mud and salt, and the shelf of hardpan that lies over them.

A floor is one large picture laid like bricks, so that its features can be bigger than a tile.
"""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain


def _brick_noise(h: int, w: int, seed: int, sx: float, sy: float | None = None) -> Array:
    """Noise for a brick whose neighbours above and below are offset by half its width."""
    n = noise(2 * h, w, seed, sx, sy)
    return (n[:h] + np.roll(n[h:], w // 2, 1)) / np.sqrt(2)


def courses(brick: Array, count: int) -> Array:
    """Stack copies of a brick, each offset by half its width."""
    return np.vstack([np.roll(brick, i * brick.shape[1] // 2, 1) for i in range(count)])


def _brick_light(height: Array) -> Array:
    h, w = height.shape
    return sunlight(np.tile(courses(height, 3), 3))[h:2 * h, w:2 * w][:, np.arange(w) - w // 2]


def _cells(h: int, w: int, across: int, down: int, seed: int) -> tuple[Array, Array]:
    """Crack a brick into plates. Return the distance to a crack, and a random number for each plate."""
    rng, (y, x) = np.random.default_rng(seed), np.mgrid[:h, :w].astype(float)
    x, y = x + 0.7 * _brick_noise(h, w, seed, 2), y + 0.7 * _brick_noise(h, w, seed + 1, 2)
    distances = []
    for row, col in np.ndindex(down, across):
        cx, cy = (np.array([col + row % 2 / 2, row]) + rng.uniform(-0.36, 0.36, 2)) * (w / across, h / down)
        distances.append(np.min([np.hypot((x - cx + k * w / 2 + w / 2) % w - w / 2, y - cy + k * h)
                                 for k in (-1, 0, 1)], 0))
    nearest = np.sort(distances, 0)
    return (nearest[1] - nearest[0]) / 2, rng.normal(size=len(distances))[np.argmin(distances, 0)]


def dunes() -> Array:
    """Sinuous crests, rippled on the windward side and smooth in the lee."""
    h, w = 160, 384
    y, x = np.mgrid[:h, :w]
    phase = (2 * x / w + 2 * y / h + 0.26 * _brick_noise(h, w, 5, 21, 34)) % 1
    crest = 0.7 + 0.07 * _brick_noise(h, w, 2, 24).clip(-2, 2)
    rise, fall = phase / crest, (1 - phase) / (1 - crest)
    size = (1 + 0.42 * _brick_noise(h, w, 3, 26)).clip(0.1, 1.3)
    windward = 3.7 + size * (1.25 * rise**1.6 + 0.8 * (rise > 0.965))
    lee = 3.7 - size * (0.35 + 1.15 * fall**0.7)
    ripple = np.sin(2 * np.pi * (20 * x / w + 30 * y / h + 0.8 * _brick_noise(h, w, 4, 8) + 3 * phase))
    value = np.where(rise < 1, windward + 0.3 * ripple, lee + 0.08 * ripple)
    value += 0.11 * _brick_noise(h, w, 6, 0.4)
    return over(snap("dune", value), snap("sand", value - 1, value > 3.5))


def mud() -> Array:
    """A river's bed, dried into curling plates between drifts of silt."""
    h, w = 96, 192
    gap, luck = _cells(h, w, 16, 8, 7)
    silt = _brick_noise(h, w, 9, 7, 20) + 0.3 * luck
    cracked = (gap < 0.55) & (silt < 0.75)
    light = _brick_light(gap.clip(0, 1.8) * 0.3 * (silt < 0.75))
    return snap("dune", 3.9 + 0.25 * silt.clip(-1, 2) + 0.12 * _brick_noise(h, w, 10, 0.5, 1.4)
                + np.where(cracked, -1.3, 0.8 * light))


def salt() -> Array:
    """A grey crust, pushed up into ridges where its plates meet."""
    h, w = 128, 192
    gap, luck = _cells(h, w, 8, 6, 11)
    grain, damp = _brick_noise(h, w, 13, 0.5), _brick_noise(h, w, 14, 12, 7)
    ridge = gap + 0.2 * grain < 0.6 - 0.16 * damp
    shade = np.roll(courses(ridge, 2), (1, 1), (0, 1))[:h] & ~ridge
    return over(snap("gun", 4.95 + 0.08 * luck + 0.11 * grain - 0.1 * damp),
                snap("slab", grain * 0 + 4, shade), snap("slab", 5.8 + 0.25 * grain, ridge))


def _hardpan(p: Patch) -> Array:
    """A low, eroded shelf of earth, strewn with gravel and dry tufts."""
    base = p.blend()
    rough = 0.045 * p.noise(1, 2.2) + 0.15 * p.own(2, 5).clip(-1.6, 1.6) * p.inner()
    f = base + rough
    top = (f > 0.5) & (base > 0.1)
    face = np.any([shift(top, 0, k) for k in (1, 2, 3)], 0) & ~top
    stones = p.specks(3, 0.007)
    stones |= shift(stones, 1, 0) & (p.own(4, 1) > 0)
    level = np.interp(f, (0.5, 0.64, 1.0), (3.9, 3.25, 3.1))
    value = level + 0.17 * p.noise(5, 2.4, 1.2) + 0.13 * p.own(6, 0.45) + 1.3 * stones - shift(stones, 1, 1)
    rusty = f + 0.13 * p.noise(10, 2.4, 0.9) + 0.07 * p.own(11, 0.5) > 1.5
    roots = p.specks(7, 0.004) & (f > 0.9) & (p.edge > 2)
    tufts = roots | shift(roots, -1, -1) | shift(roots, 1, -1) | shift(roots, 0, -2) | shift(roots, 0, -1)
    crumbs = p.specks(8, 0.07) & (f > 0.25) & (base > 0.1)
    value += 1.0 * ~shift(top, 1, 1) - shift(tufts, 1, 1)
    return over(snap("rock", f * 0 + 3, crumbs), shadow_of(shift(top | face, 2, 1)),
                snap("mesa", 2.9 + 0.6 * p.noise(9, 0.8, 4), face), snap("rock", value, top),
                snap("mesa", value + 0.75, rusty), snap("olive", 4.0 - roots, tufts))


HARDPAN = Terrain("hardpan", ("", "earth", "red earth"), _hardpan, 3, 7)
RED_EARTH = _hardpan(Patch(32, (2, 2, 2, 2), 0))[Patch.INSIDE]
