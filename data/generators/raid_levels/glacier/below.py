"""What lies far under the ground: the ice's glowing depths, a town at dusk, the aurora and loose shards."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, grow, noise, shift, sunlight
from kit.palette import Array, over, snap
from raid_levels.glacier.colours import Mixture, mixed, recoloured
from raid_levels.glacier.rims import icicles

WIDTH = 288
GLOW: Mixture = (("blue", 0), ("blue", 1), ("water", 2), ("cyan", 2), ("circuit", 5), ("circuit", 6),
                 ("circuit", 7), ("water", 7))
LIGHTS: Mixture = (("violet", 0), ("violet", 1), ("blue", 1), ("water", 2), ("circuit", 4), ("circuit", 5),
                   ("circuit", 6), ("circuit", 7))
SHADE: Mixture = (("water", 0), ("water", 1), ("water", 2), ("water", 3), ("frost", 2), ("frost", 3),
                  ("frost", 4), ("frost", 4))


def cavern() -> Array:
    """Terraces of dark ice that step down to rivers of green light. It wraps."""
    h, w = 160, WIDTH * 2 // 3
    y, x = np.mgrid[:h, :w]
    river = abs(np.sin((x + 22 * np.sin(y / h * 2 * np.pi)) / w * np.pi * 2 + 0.6) * 0.8
                + 0.42 * noise(h, w, 3, 13, 10) + 0.05 * noise(h, w, 4, 2))
    step = np.digitize(river, (0.13, 0.34, 0.6, 0.9))
    value = np.array([5.0, 3, 2, 1.2, 1])[step] + 0.2 * noise(h, w, 5, 2, 0.8) + 1.0 * (river < 0.05)
    flutes = noise(h, w, 6, 0.8, 5)
    for k in range(7, 0, -1):
        above = np.roll(step, k, 0)
        value = np.where(above > step, 3.1 - above * 0.8 + k * 0.22 + 0.45 * flutes, value)
    lip = (step > np.roll(step, -1, 0)) | (step > np.roll(step, 1, 1))
    picture = over(mixed(GLOW, value), snap("blue", step * 0 + 2, lip & (step > 1)),
                   snap("cyan", step * 0 + 3, lip & (step == 1)))
    return np.tile(picture, (1, 2, 1))[:, :WIDTH]


def valley() -> Array:
    """A town along a river, between wooded hills, with its lamps lit. It wraps from top to bottom."""
    h, rng = 224, np.random.default_rng(4)
    y, x = np.mgrid[:h, :WIDTH]
    bank = x - 144 - 34 * np.sin(y / h * 2 * np.pi) - 9 * np.sin(y / h * 4 * np.pi + 1)
    towns = np.max([1 - np.hypot((x - cx) / rx, ((y - cy + h / 2) % h - h / 2) / ry) for cx, cy, rx, ry in (
        (148, 84, 68, 58), (36, 170, 50, 44), (256, 176, 44, 38), (22, 50, 26, 20), (268, 44, 26, 22))], 0)
    towns = towns + 0.08 * noise(h, WIDTH, 1, 5)
    hills = (2.2 - abs(noise(h, WIDTH, 2, 13)) + 0.14 * noise(h, WIDTH, 3, 3)) * (-towns * 2).clip(0, 1)
    hills *= (abs(bank) / 30).clip(0, 1)
    woods = (towns < -0.1) & (hills + 0.5 * noise(h, WIDTH, 5, 6) < 0.6)
    trees = woods & (y % 3 == 0) & ((x + y // 3 * 2) % 4 == 0) & (rng.random(x.shape) < 0.8)
    streets = ((x + np.rint(3 * np.sin(y / h * 4 * np.pi))) % 28 == 0) | (y % 28 == 0)
    streets = streets & (towns > 0.12) & (abs(bank) > 7) | (abs(bank + 11) < 0.6)
    streets |= (y % 56 == 0) & (abs(bank) < 12)
    plots = (x % 7 == 2) & (y % 7 == 2) & (rng.random(x.shape) < (towns * 2).clip(0, 0.62)) & (abs(bank) > 14)
    plots = np.where(rng.random(WIDTH) < 0.5, plots, shift(plots, 0, 1))
    roofs = np.any([shift(plots, dx, dy) for dx in range(4) for dy in range(2)], 0)
    warmth, flat = blur(plots * 49.0, 5), np.zeros(x.shape)
    return over(snap("alloy", 3.2 + hills * 0.8 + 0.95 * sunlight(hills * 5)),
                snap("water", flat + 1, trees | np.roll(trees, 1, 0) | np.roll(trees, (1, 1), (0, 1))),
                snap("alloy", flat + 4, warmth > 0.2),
                snap("dune", flat + 3, grow(grow(streets)) & (warmth > 0.15) & ((x + y) % 2 == 0)),
                snap("water", 3 + 0.3 * noise(h, WIDTH, 6, 2, 0.6) - (bank < -4), abs(bank) < 7),
                snap("ochre", flat + 3, streets), snap("gold", flat + 6, streets & ((x + y) % 7 == 0)),
                snap("alloy", flat + 1, shift(roofs, 1, 2)), snap("mesa", flat + 4, shift(roofs, 0, 2)),
                snap("clay", flat + 2, roofs), snap("alloy", flat + 7, roofs & ~shift(roofs, 0, 1)),
                snap("gold", flat + 5, shift(plots, 1, 2) | shift(plots, 2, 2) & (rng.random(x.shape) < 0.5)))


def aurora() -> Array:
    """A curtain of northern lights across the view: green at its hem, and violet where its rays fade."""
    y, x = np.mgrid[:128, :WIDTH]
    glow = np.zeros(x.shape)
    for seed, level, sway, strength in ((1, 70, -14, 0.6), (2, 98, 17, 1.0)):
        hem = level + sway * np.sin(x / 41 + seed) + 5 * np.sin(x / 14 + seed * 2)
        rays = noise(1, WIDTH, seed, 1.1) + noise(1, WIDTH, seed + 2, 7)
        rise = (1 - (hem - y).clip(0) / (level * 0.62 + 6 * rays)).clip(0) ** 1.4
        glow = np.maximum(glow, strength * rise * (1 - (y - hem).clip(0) / 6))
    return mixed(LIGHTS, 0.7 + glow * 6.4 + 0.3 * (y % 2), (glow > 0.1) | (glow > 0.03) & (y % 2 == 0))


def shard(half: int, seed: int) -> Array:
    """A fragment of the glacier, adrift in the shade of the rest, in tiles two high or three."""
    w, h = (64, 96) if half > 14 else (32, 64)
    y, x = np.mgrid[:h, -w // 2:w // 2]
    rough = noise(h, w, seed, 2.2)
    y = y - half * 0.6 - 3
    edge = np.maximum(abs(x) * 0.55 + abs(y + x * 0.12) * 1.7, abs(x) + y * 0.3) / half + 0.04 * rough
    cap = edge < 0.95
    spikes = [(middle * half, width * half, length * (h - half)) for middle, width, length in (
        (0.55, 0.4, 0.5), (-0.55, 0.42, 0.62), (0.05, 0.72, 1))]
    band = np.any([shift(cap, 0, k) for k in range(half // 4 + 1)], 0)
    body = over(icicles(x, y, spikes, 3), snap("ice", 4.6 - x / half + 0.6 * noise(h, w, seed, 0.8, 5), band))
    return over(recoloured(body, ice=SHADE),
                snap("powder", 2 + 0.7 * sunlight(rough * 0.5) + (grow(~cap) & (x + y < 4)), cap))
