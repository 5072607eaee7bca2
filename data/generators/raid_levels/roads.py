"""Roads, tracks and runways. Their textures repeat with the grid, so equal stretches share tiles."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.fields import noise
from kit.palette import Array, over, snap

Point = tuple[float, float]
Lines = Sequence[Sequence[Point]]
BEND = 14  # a bend starts this many pixels before its corner


def _rounded(points: Sequence[Point]) -> Array:
    """Replace each corner of a line by a curve."""
    line = np.array(points, float)
    out, t = [line[:1]], np.linspace(0, 1, 6)[:, None]
    for before, corner, after in zip(line, line[1:], line[2:]):
        a, b = ((end - corner) / np.hypot(*(end - corner)) * BEND for end in (before, after))
        out.append(corner + a * (1 - t) ** 2 + b * t**2)
    return np.vstack(out + [line[-1:]])


def survey(lines: Lines, h: int, w: int) -> tuple[Array, Array]:
    """For each pixel, the distance to the nearest line and a coordinate along it. Lines end square."""
    y, x = np.mgrid[:h, :w] + 0.5
    across, along = np.full((h, w), 99.0), np.zeros((h, w))
    for line in map(_rounded, lines):
        for i, ((x0, y0), (dx, dy)) in enumerate(zip(line, np.diff(line, axis=0))):
            t = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)
            d = np.hypot(x - x0 - t.clip(0, 1) * dx, y - y0 - t.clip(0, 1) * dy).round(3)
            d[(t < 0) & (i == 0) | (t > 1) & (i == len(line) - 2)] = 99
            along = np.where(d < across, x if abs(dx) > abs(dy) + 0.01 else y, along)
            across = np.minimum(across, d)
    return across, along


def grain(h: int, w: int, seed: int, size: float) -> Array:
    """Noise that repeats with the grid."""
    return np.tile(noise(32, 32, seed, size), (h // 32, w // 32))


def tarmac(lines: Lines, h: int, w: int) -> Array:
    """Roads with pale edges and a broken middle line."""
    d, along = survey(lines, h, w)
    worn = grain(h, w, 1, 0.6)
    return over(snap("slab", 5 + 0.3 * worn - 2 * (d > 13), d < 14),
                snap("tar", 4.2 + 0.3 * worn - 0.6 * (abs(d - 6.5) < 2), d < 12),
                snap("sand", 4 + 0.4 * worn, (d < 0.8) & ((along + 4) % 16 < 8)))


def dirt(lines: Lines, h: int, w: int) -> Array:
    """Earth tracks with two ruts."""
    d, along = survey(lines, h, w)
    worn = grain(h, w, 2, 0.9)
    rut = abs(d - 6 + 0.5 * worn) < 1.8
    return snap("sand", 2.9 + 0.3 * worn - rut * (0.6 + 0.7 * (along % 4 < 2)), d + 1.2 * worn < 12)


def runway(rows: int) -> Array:
    """A runway three tiles wide, with thresholds, aiming marks and rubber where aircraft land."""
    h = rows * 32
    y, x = np.mgrid[:h, :96]
    side, end = abs(x - 47.5), np.minimum(y, h - 1 - y)
    streaks = np.tile(noise(64, 96, 3, 0.7, 9), (rows, 1))[:h]
    worn = np.tile(noise(64, 96, 4, 0.6), (rows, 1))[:h]
    rubber = (abs(side - 11) < 7) * (streaks > 0.1) * (abs(end - 128) < 30 + 1.0 * streaks.clip(-2, 2))
    paint = (abs(side - 38.5) < 1) & (end > 3) | (side < 1) & (end > 63) & ((y + 8) % 32 > 15)
    paint |= (abs(end - 24) < 14) & (side < 34) & ((side + 6) % 8 < 4) | (abs(end - 4.5) < 1) & (side < 39)
    paint |= (abs(end - 112) < 13) & (abs(side - 24) < 4)
    paint |= (abs(end - 80) < 8) & (abs(side - 24) < 6) & (side % 4 < 2)
    lamps = (abs(side - 44.5) < 1.1) & (y % 32 < 2)
    return over(snap("slab", 3.2 + 0.3 * worn, side < 47),
                snap("tar", 4.1 + 0.22 * streaks + 0.2 * worn - 1.4 * rubber, side < 42),
                snap("slab", 5.9 + 0.35 * worn, paint), snap("sand", side * 0 + 6, lamps))
