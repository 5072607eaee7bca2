"""What grows in the desert."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import solid, upright


def _edged(sprite: Array, ramp: str) -> Array:
    """Thin things need a dark side to stand out from sand."""
    body = solid(sprite)
    return over(sprite, snap(ramp, body * 0.0 + 1, shift(body, 1, 0) & ~body))


@lru_cache(maxsize=None)
def saguaro(height: int, seed: int) -> Array:
    m, rng = Model(72, 72), np.random.default_rng(seed)
    limbs = [m.rod(0, 10, 0, 10 - height, 2.7)]
    for side in (-7, 7)[:1 + (height > 18)]:
        y = 10 - height * rng.uniform(0.3, 0.55)
        limbs += [m.rod(0, y + 1, side, y, 1.8), m.rod(side, y, side, y - height * 0.33, 2)]
    m.add(np.max(limbs, 0), "lawn", 1, 2.4, 2.6, dome=True, tone=0.2 - 0.8 * (m.x % 2 < 1), gloss=0.3)
    return _edged(upright(m, 13), "leaf")


@lru_cache(maxsize=None)
def prickly_pear(seed: int) -> Array:
    m, rng = Model(32, 32), np.random.default_rng(seed)
    for i, pad in enumerate(((-4, -4), (3, -5), (6, -1), (-6, 1), (-1, -1), (2, 3), (-2, 4))):
        x, y = pad + rng.normal(0, 0.7, 2)
        m.add(m.oval(x, y, 2.4, 3), "lawn", 1 + i * 0.6, 1.2, 2, dome=True, tone=0.6, gloss=0)
        if i < 3:
            m.add(m.oval(x, y - 3, 1), ("red", "gold")[seed % 2], 6, 0, tone=0.5)
    return _edged(m.render(outline=False), "leaf")


@lru_cache(maxsize=None)
def agave(seed: int) -> Array:
    m = Model(28, 28)
    for i in range(13):
        local = (m.x + 1j * m.y * 1.15) * np.exp(-1j * (i * 2.4 + seed))
        blade = np.minimum((7.5 - i * 0.2 - local.real) * 0.3 - abs(local.imag), local.real + 1)
        m.add(blade, "circuit", 1 + i * 0.25, 1, 1.2, tone=1.5, gloss=0)
    return m.render(outline=False, lines=0.6)


@lru_cache(maxsize=None)
def sagebrush(seed: int) -> Array:
    """Low enough to drive through."""
    (x, y), twigs = grid(16, 16), noise(16, 16, seed, 0.55)
    heap = 3.2 + seed % 3 * 0.7 - np.hypot(x + 1, (y + 1) * 1.2) + 0.7 * twigs
    return over(shadow_of(shift(heap > 0, 2, 1)), snap("olive", 4.4 + 0.8 * sunlight(heap * 0.7), heap > 0))


@lru_cache(maxsize=None)
def dead_tree(seed: int) -> Array:
    m, rng = Model(96, 96, ss=2), np.random.default_rng(seed)

    def branch(root: complex, way: complex, girth: float) -> None:
        tip = root + way
        m.add(m.rod(root.real, root.imag, tip.real, tip.imag, girth), "rock", 1, 1, girth, tone=-0.8, gloss=0)
        for turn in (-0.6, 0.55) if girth > 0.7 else ():
            branch(tip, way * 0.74 * np.exp(1j * (turn + rng.normal(0, 0.2))), girth * 0.66)

    branch(14j, -12j, 2.2)
    return upright(m, 16)
