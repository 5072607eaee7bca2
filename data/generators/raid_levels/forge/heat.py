"""Lava, and the light that it throws on what is near."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, noise, shift
from kit.model import Model
from kit.palette import PALETTE, RAMP_ID, Array, over, snap
from raid_levels.finishes import solid

MELT = np.vstack([PALETTE[RAMP_ID["lava"]], PALETTE[RAMP_ID["fire"]]])


def seams(x: Array, y: Array, middles: Array) -> tuple[Array, Array]:
    """Split a plane into plates. Return the distance to a plate's edge, and which plate each pixel is in."""
    d = np.hypot(x[..., None] - middles[:, 0], y[..., None] - middles[:, 1])
    nearest = np.partition(d, 1, axis=-1)
    return (nearest[..., 1] - nearest[..., 0]) / 2, d.argmin(-1)


def crust(seam: Array, heat: Array, grain: Array) -> Array:
    """Dark plates afloat on lava. Heat, from 0 to 1, opens and brightens the cracks between them."""
    depth = seam - 0.15 - 1.0 * heat
    plate = depth > 0
    skin = 1.25 + 1.1 * heat + 1.2 * np.exp(-depth.clip(0)) * heat + 0.25 * grain
    return over(snap("lava", skin + 1.0 - 0.9 * ~shift(plate, 0, -1)),
                snap("fire", 2.2 + 1.6 * heat + 0.7 * (depth < -0.6), ~plate))


def firelit(sprite: Array, glow: Array) -> Array:
    """Warm a sprite in three bands as glow goes from 0 to 1, keeping its relief."""
    light, body = sprite[..., :3].mean(-1), solid(sprite)
    return over(sprite, snap("mesa", light / 25, body & (glow > 0.2)),
                snap("clay", light / 36, body & (glow > 0.45)),
                snap("lava", light / 22 + 1.5, body & (glow > 0.75)))


def smoulder(sprite: Array, reach: float = 4) -> Array:
    """Let the lava in a sprite light the rest of it."""
    lava = (sprite[..., None, :3] == MELT).all(-1).any(-1)
    near = blur(np.pad(lava, 32).astype(float), reach)[32:-32, 32:-32]
    return firelit(sprite, near * 2.6 * ~lava)


def molten(m: Model, shape: Array, heat: float = 0) -> None:
    """Cover part of a model with melt under a skin of slag."""
    veins = np.exp(-(noise(*m.z.shape, 7, 2.4 * m.ss) / 0.42) ** 2)
    m.paint(shape, "fire", heat - 1.7 + 1.9 * np.maximum(veins, np.exp(-shape.clip(0) / 1.5)))
    m.lit |= shape > 0


def cascade(across: Array, down: Array, seed: int) -> Array:
    """A fall of lava, where across is within 1 of zero and down runs from 0 at the lip to 1."""
    ropes, clots = noise(*across.shape, seed, 1.2, 11), noise(*across.shape, seed + 1, 1.1, 2.6)
    value = np.interp(down, (-0.12, -0.02, 0.02, 0.12, 0.6, 1), (2.6, 3.8, 4.9, 3.3, 3.5, 2.8))
    sheet = (abs(across) + 0.07 * ropes < 1) & (down > -0.08 - 0.04 * ropes)
    sheet &= ropes + 0.5 * clots > (down - 0.8) * 9
    return snap("fire", (value + 0.6 * ropes - 1.5 * (clots > 1.1) - across**2).clip(1, 6), sheet)
