"""Masks, noise and sunlight over 2D arrays."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.palette import Array

SUN = np.array([-0.55, -0.60, 0.58])  # towards the light: top left
HALF = (SUN + [0, 0, 1]) / np.linalg.norm(SUN + [0, 0, 1])
SHADOW_RUN = 0.7  # a shadow falls this far right and down per unit of height


def shift(a: Array, dx: int, dy: int) -> Array:
    """Move an array right and down, filling with zeros."""
    out = np.zeros_like(a)
    h, w = a.shape[:2]
    if abs(dx) < w and abs(dy) < h:
        out[max(dy, 0):h + min(dy, 0), max(dx, 0):w + min(dx, 0)] = a[
            max(-dy, 0):h + min(-dy, 0), max(-dx, 0):w + min(-dx, 0)]
    return out


def grow(mask: Array) -> Array:
    """Dilate by one pixel, without diagonals."""
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def all_round(mask: Array) -> Array:
    """Where a place and its eight neighbours are all set. The border repeats outwards."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(mask, 1, "edge"), (3, 3)).all((2, 3))


def blur(a: Array, sx: float, sy: float | None = None) -> Array:
    """Gaussian blur that wraps at the edges."""
    fy, fx = np.fft.fftfreq(a.shape[0], 1.0)[:, None], np.fft.rfftfreq(a.shape[1], 1.0)
    gain = np.exp(-2 * np.pi**2 * ((fx * sx) ** 2 + (fy * (sy or sx)) ** 2))
    return np.fft.irfft2(np.fft.rfft2(a) * gain, a.shape)


@lru_cache(maxsize=None)
def noise(h: int, w: int, seed: int, sx: float, sy: float | None = None) -> Array:
    """Tileable noise with mean 0 and deviation 1; sx and sy set the size of its blobs."""
    n = blur(np.random.default_rng(seed).normal(size=(h, w)), sx, sy)
    return (n - n.mean()) / n.std()


def sunlight(height: Array, step: float = 1.0, gloss: float = 0.0) -> Array:
    """Return the ramp steps that a surface gains or loses compared with a flat one."""
    gy, gx = np.gradient(height, step)
    normal = np.stack([-gx, -gy, np.ones_like(gx)], -1) / np.sqrt(gx**2 + gy**2 + 1)[..., None]
    diffuse = np.maximum((normal @ SUN - SUN[2]) * 3.6, -2.3)
    return diffuse + gloss * 2.4 * np.maximum(normal @ HALF, 0) ** 44


def cast_shadow(height: Array, step: float = 1.0) -> Array:
    """Return where a height field hides the sun from itself."""
    horizon = np.zeros_like(height)
    for k in range(1, int(height.max() * SHADOW_RUN / step) + 1):
        horizon = np.maximum(horizon, shift(height, k, k) - k * step / SHADOW_RUN)
    return horizon > height + 0.3
