"""Enemy shots that curve, split, speed up or form a beam. Each has a shape of its own."""

from __future__ import annotations

import numpy as np

from kit.model import Model
from kit.palette import Array, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS
from raid_sprites.shots import rimmed

BEAM_HEADINGS = 64


def crescent(heading: float) -> Array:
    """Draw the curving shot, with its horns trailing."""
    m = Model(18, 18, heading, ss=1)
    depth = np.minimum(m.oval(0, 2, 5.6), -m.oval(0, 5.6, 4.6))
    return rimmed(3.3 + 3 * depth, depth > 0)


def seed(frame: int) -> Array:
    """Draw the shot that splits: a spiked pod that swells, and cracks in its last frame."""
    x, y = grid(20, 20)
    r, size = np.hypot(x, y), (5.4, 6.1, 6.8, 7.9)[frame]
    straight, slant = np.minimum(abs(x), abs(y)), abs(abs(x) - abs(y)) * 0.707
    body = (r < size * 0.62) | (straight < (size + 0.6 - r) * 0.55) | (slant < (size - r) * 0.4)
    value = (7 - (r - size * 0.3) * 1.9).clip(4, 7)
    if frame == 3:
        crack = abs(np.sin(2.5 * np.arctan2(x, y) + 0.5 * np.sin(r * 1.5))) * r < 1.6
        value = np.where(crack & (r > 2), 1, value + 1.4)
    return rimmed(value, body)


def dash(heading: float) -> Array:
    """Draw the shot that speeds up: two chevrons."""
    m = Model(20, 20, heading, mirror=True, ss=1)
    along = m.y - m.x * 0.95
    depth = np.minimum(1.75 - np.minimum(abs(along + 4.6), abs(along - 1.4)), 4.1 - m.x)
    return rimmed(4.2 + 3.8 * depth - 0.5 * m.x, depth > 0)


def beam(heading: float) -> Array:
    """Draw a length of laser with open ends, so that lengths join when they overlap."""
    m = Model(24, 24, heading, mirror=True, ss=1)
    value = np.select([m.x < 1.6, m.x < 2.55, m.x < 3.55], [7, 5, 3], 0)
    return snap("pink", value, (m.x < 4.6) & (abs(m.y) < 10))


def beam_dot(size: int) -> Array:
    """Draw one dot of the line that warns of a beam."""
    x, y = grid(8, 8)
    r = np.hypot(x - size % 2 / 2, y - size % 2 / 2)
    return rimmed(np.where(r < 0.9, 7, 4), r < size / 2 - 0.2)


def sheets() -> Sheets:
    """Draw the shots and the beam."""
    return {
        "crescent": [crescent(heading) for heading in HEADINGS],
        "seed": [seed(i) for i in range(4)],
        "dash": [dash(heading) for heading in HEADINGS],
        "beam": [beam(i * 360 / BEAM_HEADINGS) for i in range(BEAM_HEADINGS)],
        "beam_dot": [beam_dot(3), beam_dot(4)],
    }
