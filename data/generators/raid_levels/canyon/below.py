"""What the chasms show: ledges and pinnacles halfway down, and a river on the floor."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, noise, shift, sunlight
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.sky import billows, dither

WIDTH = 288


def river() -> Array:
    """Turquoise bends between sandbars and woods, on a floor in blue shade. It wraps to the south."""
    h, w = 192, WIDTH
    x, y = grid(w, h)
    turn = y / h * 2 * np.pi
    middle = 24 * np.sin(turn) + 8 * np.sin(2 * turn + 1)
    slope = np.gradient(middle, axis=0)
    shore = 10 + 2.5 * np.cos(2 * turn) - abs(x - middle) / np.hypot(1, slope) + noise(h, w, 1, 4)
    creek = 2.2 - abs((y - 11 * np.sin(x / 15) - 0.4 * abs(x) + 30) % h - h / 2) + 0.4 * noise(h, w, 7, 3)
    water = np.maximum(shore, creek)
    rough = 0.9 * noise(h, w, 2, 7) + 0.12 * noise(h, w, 3, 2)
    hills = (np.minimum(-water / 11, 2.4) + rough).clip(0)
    steps = np.floor(hills) + (hills % 1 * 4).clip(0, 1)
    relief = sunlight(np.pad(steps * 2.4, 1, "wrap"))[1:-1, 1:-1]
    woods, leaves = billows(((water < -4) & (water + 6 * noise(h, w, 4, 5) > -10)) * 1.0, 2.4, 2)
    ripples = noise(h, w, 5, 0.8, 2.4)
    rapids = (shore > 1) & (ripples + 2.2 * np.cos(turn - 0.4) ** 21 > 2)
    return over(snap("alloy", 4.1 + 0.3 * steps + 0.65 * relief),
                snap("ice", 4.0 + 0.3 * noise(h, w, 6, 1.5), hills < 1.05),
                snap("circuit", (4.3 + 0.9 * leaves).clip(3), woods),
                snap("frost", water * 0 + 3, water > -1),
                snap("powder", water * 0 + 2, shore + 2 * np.sign(x - middle) * -np.sin(turn) > -2),
                snap("water", 6.2 + 0.2 * ripples, water > 0),
                snap("frost", water * 0 + 3, shore + ripples > 6),
                snap("water", water * 0 + 7, rapids))


def _terraces(inside: Array, seed: int) -> Array:
    """Three shaded steps of rock, from the distance inside the lowest. They wrap to the south."""
    h, w = inside.shape
    grain = noise(h, w, seed, 1.2)
    layers = [snap("alloy", grain * 0 + 2, np.roll(inside > 0, (26, 5), (0, 1)) & (inside > -9))]
    for step, (ramp, top) in enumerate((("alloy", 3.0), ("dune", 1.2), ("dune", 2.1))):
        shelf = inside + 2.6 * abs(noise(h, w, seed + step, 4.5)) > 2 + 8 * step
        for k in range(9):
            level = np.roll(shelf, 18 - 9 * step - k + 8, 0)
            face = top - 1.6 + 0.6 * (k % 3 == 2) + 1.2 * ~shift(level, 2, 0) * (np.arange(w) > 1)
            layers.append(snap(ramp, np.maximum(face, ramp == "alloy"), level))
        edge = ~np.roll(level, -1, 0) | ~np.roll(level, 1, 1)
        layers += [snap(ramp, top + 0.15 * grain + 2.2 * edge, level),
                   snap("grass", 3.6 + 0.5 * np.roll(grain, 1, 0), level & ~edge & (grain > 1.9))]
    return over(*layers)


def ledges() -> Array:
    """Buttresses on both sides of the river. They wrap to the south."""
    h, w = 160, WIDTH
    x, y = grid(w, h)
    inside = abs(x) - 38 + 12 * np.sin(y / h * 2 * np.pi + 2 * (x > 0)) + 3 * noise(h, w, 11, 8)
    return _terraces(inside, 12) * (abs(x) < 112)[..., None]


def pinnacle(radius: int, seed: int) -> Array:
    """A tower whose cap still catches the sun."""
    x, y = grid(64, 128)
    flutes, layers = noise(1, 64, seed, 1.6), []
    for k in range(56, -1, -1):
        r = radius * (0.72 + (k / 56) ** 2 * 0.75) + 1.3 * np.sin(k * 0.55) + 2.5 * (k < 4)
        disc = np.hypot(x, (y + 32 - k) * 1.6) + 0.8 * flutes < r
        ramp, level = ("mesa", 4.2) if k < 14 else ("dune", 2.6) if k < 32 else ("alloy", 4.2)
        light = -np.rint(x / r * 1.3 + 0.3 * flutes) * 0.9 + 0.7 * (k % 7 < 2)
        layers.append(snap(ramp, (level + light).clip(1), disc))
    grain = noise(128, 64, seed, 1.3)
    return over(*layers, snap("ochre", 2.3 + 0.3 * grain + ~shift(disc, 1, 1), disc),
                snap("grass", 5 + 0.5 * x / radius, disc & (grain > 1.1)))


def mist() -> Array:
    """A thin streak of it."""
    x, y = grid(128, 64)
    cover = blur((np.hypot(x / 40, (y - x * 0.1) / 7) + 0.2 * noise(64, 128, 3, 9, 1.6) < 1) * 1.0, 4, 1)
    return snap("snow", 5 + 1.6 * cover, dither(np.rint(cover * 2) / 4))
