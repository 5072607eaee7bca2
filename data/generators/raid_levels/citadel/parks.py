"""The lawns and glasshouses of the gardens."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import grid
from kit.tiles import Patch, Terrain
from raid_levels.citadel.liveries import MARBLE, tint
from raid_levels.citadel.materials import border


def _lawn(p: Patch) -> Array:
    """Mown grass behind a hedge and a marble kerb."""
    inside, facing, along = border(p)
    leaves = p.noise(1, 0.9)
    hedge = 4.2 + 0.7 * leaves + facing * (9 - inside) / 3
    grass = 3.2 + 0.7 * ((p.x + p.y) % 32 < 16) + 0.25 * p.noise(2, 0.6) - (inside < 14.5) * (1 + facing)
    kerb = np.select([inside < 1.5, inside < 5], [5 + facing, 5 - (along % 16 == 0)], 1)
    return over(snap("grass", grass, inside > 0),
                snap("sand", grass * 0 + 4, p.specks(3, 0.004) & (inside > 15)),
                snap("leaf", hedge.clip(1), (inside > 0) & (inside + 0.6 * leaves < 12)),
                tint(MARBLE, kerb, (inside > 0) & (inside < 6)))


def glasshouse() -> Array:
    """Beds of crops under a barrel of glass, two tiles square."""
    m = Model(64, 64, ss=3)
    house, roof = m.box(-2, -2, 26, 27, 4), 9 - (m.x + 2) ** 2 / 100
    m.add(house, "circuit", roof, 0, tone=0.6 + 1.6 * (abs(m.x + 14) < 2.5), gloss=1)
    m.paint(np.minimum(house, 2 - abs((m.x + 2) % 9 - 4.5) + 0.8 * np.sin(m.y * 1.7)), "leaf", 1)
    frame = np.maximum(np.maximum(2.2 - house, 0.7 - abs((m.y + 2) % 11 - 5.5)), 1 - abs(m.x + 2))
    m.add(np.minimum(house, frame), "stone", roof + 0.4, 0, tone=1)
    return m.render(outline=False, lines=0.3, shade=0.4)


def fountain() -> Array:
    """A round green with a pool in the middle, three tiles square."""
    x, y = grid(96, 96)
    r, grain, path = np.hypot(x, y), noise(96, 96, 2, 0.8), np.minimum(abs(x), abs(y))
    return over(tint(MARBLE, 3.6 - (x + y) / 50 - 3 * (r > 44), r < 45),
                snap("grass", 4 + 0.4 * grain, (r < 41) & (r > 20) & (path > 3)),
                snap("leaf", 4 + grain, (r < 41) & (r + grain > 35) & (path > 4)),
                snap("water", 5 + 0.6 * np.sin(r * 1.3) - 2 * (np.hypot(x - 2, y - 2) > 15), r < 15))


LAWN = Terrain("lawn", ("", "lawn"), _lawn, 1, 3)
