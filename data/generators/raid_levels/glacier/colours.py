"""The glacier in a low sun. It is drawn in "snow" and "ice", which then become mixtures of other ramps."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.palette import PALETTE, RAMP_ID, SHADOW, Array, snap

Mixture = Sequence[tuple[str, int]]  # a ramp and a value for each of eight steps

SUNLIT_SNOW: Mixture = (("snow", 1), ("snow", 3), ("snow", 4), ("snow", 6), ("steel", 5), ("powder", 5),
                        ("stone", 7), ("fire", 7))
SUNLIT_ICE: Mixture = (("water", 1), ("water", 2), ("cyan", 2), ("water", 5), ("water", 6), ("frost", 5),
                       ("frost", 6), ("frost", 7))
SKYLIGHT = PALETTE[RAMP_ID["blue"], 1]


def mixed(mixture: Mixture, value: Array, mask: Array | bool = True) -> Array:
    """Like snap, but along a mixture."""
    steps = np.clip(np.rint(value), 0, 7).astype(int)
    ramps, values = np.array([(RAMP_ID[ramp], step) for ramp, step in mixture]).T
    return snap(ramps[steps], values[steps], mask)


def recoloured(sprite: Array, **mixtures: Mixture) -> Array:
    """Replace each named ramp by a mixture."""
    out, packed = sprite.copy(), np.ascontiguousarray(sprite).view("<u4")[..., 0]
    for ramp, mixture in mixtures.items():
        for old, new in zip(snap(ramp, np.arange(8)), mixed(mixture, np.arange(8))):
            out[packed == old.view("<u4")] = new
    return out


def sunlit(sprite: Array) -> Array:
    """Give snow warm lights, ice the green of melt water, and shadows the blue of the sky."""
    out = recoloured(sprite, snow=SUNLIT_SNOW, ice=SUNLIT_ICE)
    out[out[..., 3] == SHADOW, :3] = SKYLIGHT
    return out
