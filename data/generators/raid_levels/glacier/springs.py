"""Hot springs, ringed with the colours of what grows in them."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.palette import Array, over, snap


def spring(w: int, h: int, seed: int) -> Array:
    """A blue pool in terraces of yellow and rust, on rock that it has thawed."""
    y, x = np.mgrid[-h // 2:h // 2, -w // 2:w // 2]
    r = np.hypot(x / w, y / h) * 2.3
    r = r * (1 + 0.06 * noise(h, w, seed, w / 14))
    runs = noise(1, 90, seed, 0.7)[0, (np.arctan2(y, x) / np.pi * 45).astype(int)]
    grain, terrace = noise(h, w, seed + 1, 1.2), np.floor((r + 0.02 * noise(h, w, seed + 2, 2.5)) * 8)
    riser = 0.9 * (terrace > shift(terrace, 0, 1)) - 0.7 * (terrace < shift(terrace, 0, 1))
    thawed, pool = r + 0.025 * grain < 1, r < 0.5
    return over(snap("snow", r * 0 + 6, grow(thawed)), snap("stone", 3 + 0.4 * grain - riser, thawed),
                snap("clay", 6.9 - r * 3.6 - riser, r + 0.05 * runs < 0.85),
                snap("gold", 4 - riser * 0.7, r + 0.025 * runs < 0.62), snap("stone", r * 0 + 6, grow(pool)),
                snap("leaf", r * 0 + 6, pool),
                snap("cyan", 1.7 + r * 4.6 + 0.2 * noise(h, w, seed, 2.4, 0.7), r < 0.44),
                snap("water", r * 0 + 7, abs(r - 0.42) < 0.02))
