"""What lies far below the shard: a bright ocean world, its clouds, and small floating islands."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, noise, sunlight
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.sky import Mass, billows, dither, heap_of

WIDTH, PERIOD = 288, 192


def ocean() -> Array:
    """Tiny islands under streets of cloud, pale with distance. It wraps both ways."""
    h, w = PERIOD, WIDTH
    land = noise(h, w, 21, 7, 5.5) + 0.3 * noise(h, w, 22, 1.8) - 1.7
    weather = noise(h, w, 23, 13, 5) + 0.35 * noise(h, w, 24, 3) - 2.5 * blur((land > -0.3) * 1.0, 4)
    cloud, light = billows((weather - 0.85).clip(0) * 4, 3.6, 1)
    hills = sunlight(land * 2.2)
    haze = blur(cloud * 1.0, 7, 2.5)
    return over(snap("blue", land * 0 + 4),
                snap("blue", land * 0 + 5, dither(np.rint(haze * 5).clip(0, 2) / 4)),
                snap("blue", land * 0 + 5, dither(0.5 * (land > -0.6) + (land > -0.35))),
                snap("water", land * 0 + 7, land > -0.12),
                snap("circuit", land * 0 + 7, land > 0.05),
                snap("water", land * 0 + 6, (land > 0.1) & (hills < -0.1)),
                snap("blue", (5.55 + 0.9 * light).clip(5, 6), cloud))


def horizon() -> Array:
    """The two rows of tiles that follow the ocean to the south, where its air thins into space."""
    x, y = grid(WIDTH, 64)
    out = y + 8 + x * x / 1100
    value = np.interp(out, (-8, 2, 6, 8, 11, 17, 24, 38), (4, 5, 6, 7, 5, 3, 1.6, 0))
    stepped = np.floor(value) + dither(value % 1)
    return over(ocean()[:64] * (out < 4)[..., None],
                snap("blue", stepped, dither((out + 8) / 9) & (stepped > 0)))


def deck(w: int, h: int, seed: int, *masses: Mass) -> Array:
    """A cloud halfway down."""
    body, light = billows(heap_of(w, h, masses), 7, seed)
    return over(snap("blue", light * 0 + 6, dither(0.5 * (blur(body * 1.0, 4, 1.5) > 0.2))),
                snap("powder", (5.3 + light).clip(3), body))


def islet(radius: int, seed: int) -> Array:
    """A wooded rock that floats halfway down, with a thread of water falling from it."""
    x, y = grid(64, 64)
    y += 14
    rough = noise(64, 64, seed, 2.6)
    cap = 1 - np.hypot(x / radius, y / (radius * 0.55)) + 0.09 * rough
    teeth = noise(1, 64, seed, 1.6)
    root = (y > 0) & (abs(x) < radius - 1) & (y < (radius - abs(x)) * 1.3 + 4 + 3 * teeth)
    stone = 3.9 - np.rint(x / radius * 1.6 + 0.4 * teeth) - 0.7 * ((y + rough) % 5 < 1.2)
    woods, light = billows((cap - 0.3).clip(0) * 6 * (noise(64, 64, seed + 1, 4) > -0.3), 3.4, seed)
    fall = (abs(x - radius * 0.35) < 1.2 + y / 40) & (y > 2) & (cap < 0.2) & dither((44 - y) / 18)
    return over(snap("snow", stone + 0.4, root), snap("stone", stone, root & (y < radius * 0.85 + 2 * teeth)),
                snap("stone", x * 0 + 6, cap > 0), snap("lawn", x * 0 + 6, cap > 0.12),
                snap("circuit", (5.8 + light).clip(4), woods), snap("frost", 6.6 + 0.5 * rough, fall))
