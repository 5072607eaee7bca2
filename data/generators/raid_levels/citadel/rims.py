"""The two ends of the fortress: its face and hanging towers to the south, its masts to the north."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from raid_levels.citadel.liveries import INLAY, IVORY, LIT, TRIM, Livery, dim
from raid_levels.citadel.plating import patchwork
from raid_levels.finishes import flat, solid

WIDTH, SOUTH_HEIGHT = 288, 224
# Towers that hang under the edge, back to front: middle, half width, length and depth in the dark.
TOWERS = ((8, 16, 150, 1.9), (70, 13, 176, 1.9), (112, 12, 150, 1.8), (186, 14, 188, 1.9),
          (244, 12, 140, 1.8), (284, 14, 170, 1.9), (92, 17, 124, 1), (206, 19, 132, 1), (-2, 20, 92, 0.8),
          (34, 25, 160, 0.1), (262, 23, 118, 0.1), (146, 34, 194, 0))


def _tower(x: Array, y: Array, middle: int, half: int, length: int, depth: float) -> Array:
    """A tower that narrows storey by storey to a mast with a lamp."""
    down = y / length
    steps = np.searchsorted((0.46, 0.62, 0.75, 0.85), down)
    across = (x - middle + 0.5) / np.maximum(half * np.array((1, 0.76, 0.5, 0.26, 0))[steps], 1.1)
    body = (abs(across) < 1) & (down < 1)
    facet = np.select([across < -0.88, across < -0.5, across > 0.5], [1.8, 1, -1.3], 0)
    ledge = 1.2 * (steps != shift(steps, 0, -2)) - 1.5 * (steps != shift(steps, 0, 4))
    value = 4.5 - depth * 0.9 + facet + ledge - 0.8 * (y % 8 == 0) - 0.6 * down
    luck = noise(32, 80, middle + 9, 0.8, 0.3)[y // 8, x // 4]
    panes = body & (steps < 3) & (ledge == 0) & (y % 8 // 2 == 2) & (x % 4 < 2) & (abs(across) < 0.8)
    return over(snap("alloy", (value + 0.5 * patchwork(WIDTH, SOUTH_HEIGHT, middle + 9, 14)).clip(1), body),
                snap(INLAY, value + 0.4, body & (steps == 2) & (depth < 0.5)),
                snap(TRIM, value, body & (ledge > 0)),
                snap("circuit", np.where(luck > -0.2, 5.6 - depth * 1.2, 1), panes),
                snap("circuit", y * 0 + 4.6 - depth, np.hypot(x - middle + 0.5, y - length) < 1.6))


def _portal(x: Array, y: Array) -> Array:
    """The lit mouth of a hangar in the middle tower."""
    side = abs(x - 145.5)
    inside = np.minimum(np.minimum(27 - side, 19 - abs(y - 56)), (38 - side - abs(y - 56)) * 0.7)
    hall = 1 + inside * 0.22 + 0.9 * (inside % 4 < 1) + 1.5 * ((y > 58) & (abs(side - (y - 56) * 0.7) < 1))
    return over(snap("alloy", 5.4 - (y - 56) / 16, inside > -3), snap("circuit", hall, inside > 0))


def south() -> Array:
    """The face under the deck's edge, seven tiles tall."""
    y, x = np.mgrid[:SOUTH_HEIGHT, :WIDTH]
    lattice = (abs(y - 84) < 8) & ((abs(y - 84) > 5) | (abs(abs(x % 20 - 10) - 5 - (y - 84)) < 1.2))
    sag = y - 128 + 26 * ((x % 72 - 36) / 36) ** 2
    foot = 44 + 8 * np.rint(noise(1, 18, 3, 0.4))[0, x // 16]
    face = 3 + patchwork(WIDTH, SOUTH_HEIGHT, 2, 20) - y / 50 - 0.8 * (x % 8 == 0)
    picture = over(snap("alloy", y * 0 + 2.0, lattice | (abs(sag) < 1)), snap("alloy", face, y < foot))
    for tower in TOWERS:
        sprite = _tower(x, y, *tower)
        livery = IVORY if tower[3] < 0.5 else LIT
        picture = over(dim(picture, 0.5 * shift(solid(sprite), 5, 0)), livery(sprite))
    return over(picture, Livery(IVORY.trim, light="water")(_portal(x, y)))


def mast(length: int) -> Array:
    """An aerial that points north, one tile wide and length tall."""
    m = Model(32, length * 32, mirror=True, ss=3)
    tip, root = 3 - length * 16, length * 16
    m.add(m.box(0, 2, 1.2, root - 2), "alloy", 2, 1, 1.2, True, 1.2)
    spar = m.poly(-2, tip * 0.1, 2, tip * 0.1, 9, root, -9, root)
    m.add(spar, "alloy", 3, 2, 4, tone=0.2)
    ribs(m, spar - 2, m.y, 6, 1)
    for y, half in ((10, 5), (17, 9), (24, 12)):
        m.add(m.box(0, tip + y, half, 1), "alloy", 1, tone=0.4)
    m.add(m.oval(0, tip + 1, 2.2), "circuit", 4, tone=1.5)
    return flat(m)
