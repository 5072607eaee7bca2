"""What lies far below: the lava sea, and the stacks and machines that stand in it."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import grid
from raid_levels.finishes import flat, solid
from raid_levels.forge.foundry import gear
from raid_levels.forge.heat import cascade, seams, smoulder
from raid_levels.forge.landforms import prisms


def lava_sea() -> Array:
    """Rafts of tiny plates between slow currents. It wraps."""
    size = 192
    x, y = grid(64, 64)
    middles = np.mgrid[:64:8, :64:4].reshape(2, -1).T + np.random.default_rng(4).uniform(0, 6, (128, 2))
    seam, _ = seams(x, y, np.vstack([middles + (dx, dy) for dx in (-96, -32, 32) for dy in (-96, -32, 32)]))
    seam = np.tile(seam, (size // 64, size // 64))
    cold = abs(noise(size, size, 3, 13, 15) + 0.12 * noise(size, size, 5, 3.5))
    value = np.interp(cold, (0, 0.15, 0.5, 1.4), (7, 6.3, 5.3, 4.4)) - (seam > 1.0 - 0.6 * cold.clip(0, 1))
    return over(snap("lava", value), snap("fire", 3.7 - cold * 9, cold < 0.09))


def _hazy(sprite: Array) -> Array:
    """Show something as a dark shape against the glow."""
    return snap("mesa", (sprite[..., :3].mean(-1) / 48).clip(0.6, 3), solid(sprite))


def stack(size: int, seed: int) -> Array:
    """A sea stack of thin columns, in a square. Its foot is red hot."""
    x, y = grid(size, size)
    rng = np.random.default_rng(seed)
    layers = []
    for foot, middle in np.ndindex(size // 4, size // 6):
        cx, cy = middle * 6 + foot % 2 * 3 - size / 2, foot * 4 - size / 2
        inside = 1 - np.hypot(cx / 0.44, (cy - size * 0.2) / 0.25) / size - rng.uniform(0, 0.25)
        if inside > 0:
            tall = round(size * (0.38 if inside > 0.22 else rng.choice((0.1, 0.2))))
            column, up = abs(x - cx) < 3, cy - y - (abs(x - cx) > 2)
            shaft, light = column & (up > 0) & (up < tall), -np.sign(x - cx) * 0.5
            layers += [snap("lava", (4.2 - up * 0.2).clip(0.5) + light, shaft),
                       snap("dune", rng.uniform(0.7, 1.7) + (up > tall + 2),
                            column & (up >= tall) & (up < tall + 4))]
    return over(*layers)


def far_gears() -> Array:
    """Two wheels in mesh on a beam."""
    m = Model(96, 96, scale=0.62, ss=2)
    m.add(m.rod(-22, -20, 36, 36, 5), "steel", 0.5, 1, 2, tone=-2)
    gear(m, -22, -20, 48, "steel", 2)
    gear(m, 38, 36, 31, "steel", 2, 0.1)
    return _hazy(flat(m))


def far_main() -> Array:
    """A pipe and a truss across the whole view, in the upper of two rows."""
    x, y = grid(288, 64)
    pipe = (y + 25) / 4
    truss = (abs(y + 10) < 6) & ((abs(y + 10) > 4) | (abs(abs(x % 16 - 8) - y - 14) < 1.2))
    return over(snap("mesa", 1.0 + (y < -15), truss),
                snap("mesa", 2.6 - pipe - pipe**2 + (x % 32 < 3), abs(pipe) < 1 + 0.3 * (x % 32 < 3)))


def islet(size: int, seed: int) -> Array:
    """A splinter of the shard adrift in space, in a square, leaking lava."""
    x, y = grid(size, size)
    rng = np.random.default_rng(seed)
    columns = []
    for rank, half in enumerate((0.2, 0.36, 0.36, 0.2)):
        for cx in range(rank % 2 * 6, size, 12):
            off = abs(cx / size - 0.5)
            if off < half:
                length = size * (0.5 - off) * rng.uniform(0.7, 1.1)
                columns.append((cx, 8 + rank * 7 + rng.uniform(-2, 2), length, -1.4))
    down = (y + size / 2 - 24) / (size - 30)
    return smoulder(over(prisms(size, size, columns), cascade((x - 5) / 3, down, seed)), 3)
