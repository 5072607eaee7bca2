"""Chasms through the desert, with walls of coloured beds that sink into violet shade."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import RAMP_ID, Array, over, snap
from raid_levels.level import TILE
from raid_levels.shafts import Hole, wall

# From the top: ramp, brightness, thickness, and the width of the ledge that the bed stands out by.
STRATA = (("ochre", 3.0, 4, 0), ("mesa", 4.6, 6, 0), ("dune", 5.7, 3, 3), ("ochre", 2.2, 5, 0),
          ("mesa", 3.4, 3, 0), ("sand", 2.8, 4, 3), ("ice", 4.4, 2, 0), ("dune", 4.0, 3, 2),
          ("mesa", 3.4, 5, 0), ("dune", 2.2, 5, 3), ("alloy", 3.2, 4, 2), ("alloy", 2.4, 12, 0))
BED_OF = np.repeat(np.arange(len(STRATA)), [bed[2] for bed in STRATA])  # by depth


def beds(depth: Array, light: Array, mask: Array) -> Array:
    """Colour a face of rock by its depth below the desert."""
    depth = depth.astype(int).clip(0, len(BED_OF) - 1)
    bed = BED_OF[depth]
    value = np.array([level for _, level, _, _ in STRATA])[bed] + 0.7 * (BED_OF[depth - 1] != bed)
    return snap(np.array([RAMP_ID[ramp] for ramp, *_ in STRATA])[bed], (value + light).clip(1), mask)


def chasm(cols: int, rows: int, seed: int, *course: tuple[float, float, float]) -> Hole:
    """A chasm along a line of points, each x, y and half width, in tiles from the top left."""
    w, h = cols * TILE, rows * TILE
    m, points = Model(w, h, ss=1), np.array(course) * TILE - (w / 2, h / 2, 0)
    inside = np.max([m.oval(*(a + (b - a) * t)) for a, b in zip(points, points[1:])
                     for t in np.linspace(0, 1, 12)], 0)
    inside = inside + 5 * abs(noise(h, w, seed, 9)).clip(0, 2) - 5 + 0.9 * noise(h, w, seed + 1, 2.4)
    ledges = np.array([ledge for *_, ledge in STRATA])[BED_OF] * (np.diff(BED_OF, prepend=0) > 0)
    face = wall(inside, np.cumsum(0.22 + 0.9 * ledges), 49 + 2.5 * noise(h, w, seed + 2, 4))
    flutes = noise(h, w, seed + 3, 2, 9)[face.y, np.indices((h, w))[1]]
    light = 1.15 * face.facing - 0.1 + 0.25 * np.rint(flutes) - 0.8 * (abs(flutes) < 0.12)
    grain, gone = noise(h, w, seed, 1.6, 0.8), inside > 0
    lip = ~gone & (inside + 1.2 * grain > -5)
    return Hole(over(snap("mesa", grain * 0 + 2, shift(lip, 0, 1) & ~gone),
                     beds(face.depth + 0.7 * np.rint(flutes), light, face.seen),
                     snap("ochre", 2.2 + 0.35 * grain + 2 * grow(gone), lip)), gone)
