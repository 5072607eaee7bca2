"""Small drawing steps that several groups of sprites use."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model
from kit.palette import PALETTE, RAMP_ID, SHADOW, SOLID, Array, over, snap
from kit.sheet import Sheets

HEADINGS = [i * 360 / 32 for i in range(32)]  # degrees clockwise from up
GLOW_BANDS = 8
SHADOW_SCALE = 0.8


def glow(ramp: str, level: Array) -> Array:
    """Make a banded sprite to be added to the screen, from a light level of 0..1."""
    band = np.rint(level.clip(0, 1) * GLOW_BANDS)
    colour = PALETTE[RAMP_ID[ramp], np.maximum(band - 1, 4).astype(int)] * (band / GLOW_BANDS)[..., None]
    return np.dstack([colour, (band > 0) * SOLID]).astype(np.uint8)


def shaded_over(below: Array, above: Array) -> Array:
    """Stack two sprites so that the upper one's shadow darkens the lower one instead of replacing it."""
    out = over(below, above)
    shaded = (above[..., 3] == SHADOW) & (below[..., 3] == SOLID)
    out[shaded] = below[shaded] // (2, 2, 2, 1)
    return out


def silhouette(sprite: Array) -> Array:
    """Shrink a craft's outline about its centre, for its shadow on the ground."""
    solid = sprite[..., 3] == SOLID
    for axis, size in enumerate(solid.shape):
        half = int(size * SHADOW_SCALE / 2)
        source = (np.arange(-half, half) + 0.5) / (SHADOW_SCALE + 1e-6) + size / 2
        solid = solid.take(source.astype(int), axis)
    return snap("gun", np.zeros(solid.shape), solid)


def with_shadows(craft: Sheets) -> Sheets:
    """Add a NAME_shadow sheet for each craft."""
    return craft | {f"{name}_shadow": [silhouette(f) for f in frames] for name, frames in craft.items()}


def flame(x: Array, y: Array, ramp: str, width: float, length: float, frame: int) -> Array:
    """Draw one of four frames of a jet that starts at the origin and blows towards +y."""
    t = y / (length * (1.0, 0.8, 0.93, 0.72)[frame])
    along = t.clip(0, 0.999)
    half = width * (1 - along**2) * (0.85 + 0.15 * np.cos(y * 1.1 - frame * np.pi / 2))
    across = abs(x) / (half + 0.3)
    return snap(ramp, 8.2 - 3.6 * across**1.5 - 3.2 * along, (t > 0) & (t < 1) & (across < 1))


def hazard(m: Model, shape: Array, pitch: float = 6, tone: float = 0) -> None:
    """Paint diagonal gold and black stripes."""
    m.paint(shape, "gold", tone)
    m.paint((shape > 0) & ((m.x + m.y) % pitch < pitch / 2), "gun", -2.4)


def horn(m: Model, root: tuple[float, float], bend: tuple[float, float], tip: tuple[float, float],
         r: float) -> Array:
    """Return a curved spike that tapers from radius r at its root."""
    shape = np.full_like(m.x, -99)
    for t in np.linspace(0, 1, 28):
        x, y = ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for a, b, c in zip(root, bend, tip))
        shape = np.maximum(shape, m.oval(float(x), float(y), float(r * (1 - t**1.4) + 0.55)))
    return shape


def spokes(m: Model, count: int, phase: float = 0) -> Array:
    """Return the distance to the nearest of some evenly spaced rays. At phase 0 one points down."""
    turn = np.arctan2(m.x, m.y) * count / (2 * np.pi) + phase
    return abs(np.sin(((turn + 0.5) % 1 - 0.5) * 2 * np.pi / count)) * np.hypot(m.x, m.y)


def rough(m: Model, seed: int, size: float = 1.5) -> Array:
    """Return noise over a model, with blobs of about size pixels."""
    return noise(m.z.shape[0], m.z.shape[1], seed, size * m.ss)


def cut(m: Model, shape: Array) -> None:
    """Remove everything inside a shape."""
    for plane in (m.z, m.part, m.lit):
        plane[shape > 0] = 0


def char(m: Model, shape: Array, tone: float | Array = -1) -> None:
    """Burn the paint off, and put out the lamps, inside a shape."""
    m.paint(shape, "gun", tone)
    m.lit &= shape <= 0


def embers(m: Model, shape: Array, seed: int, rarity: float = 0.8) -> None:
    """Scatter glowing spots inside a shape. Higher rarity leaves fewer."""
    m.lamp(np.minimum(shape, rough(m, seed, 1.0) - rarity), "fire", 1.5)
