"""Spectators, and where they stand."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import blank, put
from rally_tracks.barriers import TILT, Fence, crash_rail, fence
from rally_tracks.scene import Lot, Scene, spaced

STANDING = " hhh | ffe | ffe |SSSss|fSSse| lll | l l "
CHEERING = " hhh |ffffe|Sffes| SSs | SSs | lll | l l "
SHIRTS = (("red", 3), ("blue", 4), ("gold", 4), ("steel", 6), ("clay", 4), ("water", 5), ("steel", 6))


@lru_cache(maxsize=None)
def person(seed: int) -> Array:
    """Placed pixel by pixel: too small to model."""
    rng = np.random.default_rng(seed)
    (shirt, light), skin = SHIRTS[seed % len(SHIRTS)], rng.choice([3, 6, 6])
    inks = {"h": (rng.choice(["rock", "gold"]), rng.integers(1, 3)), "f": ("sand", skin),
            "e": ("sand", skin - 1),
            "S": (shirt, light), "s": (shirt, light - 1), "l": ("steel", 2)}
    rows = (CHEERING if rng.random() < 0.3 else STANDING).split("|")
    grid = np.pad(np.array([list(row) for row in rows]), 1, constant_values=" ")
    layers = [snap(str(r), np.full(grid.shape, v), grid == key) for key, (r, v) in inks.items()]
    return over(snap("gun", np.ones(grid.shape), grow(grid != " ")), *layers)


@lru_cache(maxsize=None)
def huddle(seed: int) -> Array:
    """Two to four people in one tile."""
    tile = blank(16, 16)
    for i, (x, y) in enumerate(((1, 0), (8, 1), (3, 7), (9, 6))):
        if seed % 6 != i and (i != 3 or seed % 2):
            put(tile, person(seed * 4 + i), x, y)
    return tile


def huddles() -> list[Array]:
    return [huddle(seed) for seed in range(10)]


@lru_cache(maxsize=None)
def grandstand(ramp: str) -> Array:
    """Terraces full of people under a striped awning."""
    m, rng = Model(176, 104, ss=2), np.random.default_rng(5)
    for row in range(4):
        m.add(m.box(0, 15 - row * 6, 64, 3), "slab", 4 + row * 2, tone=1.6)
    for x in (-65, 65):
        m.add(m.box(x, 3, 1.2, 15), "steel", 13 - m.y * 0.4, tone=1.5)
    m.add(m.box(0, -13, 67, 8), ramp, 20, 4, 8, dome=True, tone=-0.7, wall="gun", gloss=0)
    m.paint((m.box(0, -13, 67, 8) > 0) & (m.x % 16 < 8), "steel", 1.6)
    sprite = m.render(TILT, shade=0.5)
    for row in range(3, -1, -1):
        for x in range(25, 144, 6):
            if rng.random() < 0.92 and abs(x - 85) > 3:
                put(sprite, person(int(rng.integers(40)))[:7], x + row % 2 * 2,
                    58 - row * 7 + int(rng.integers(2)))
    return sprite


def throng(scene: Lot, line: Array) -> None:
    """People along a line of complex points."""
    for x, y in dict.fromkeys((p.real // 16 * 16 + 8, p.imag // 16 * 16 + 8) for p in spaced(line, 9)):
        scene.place(huddle(int(scene.rng.integers(10))), x, y, optional=True)


def gallery(scene: Scene, start: float, end: float, side: int, gap: int = 26,
            kind: Fence = crash_rail) -> None:
    """People behind a fence, beside a stretch of road."""
    fence(scene, kind, scene.offset(start, end, side, gap))
    throng(scene, scene.offset(start + 14, end - 14, side, gap + 17))
    throng(scene, scene.offset(start * 0.7 + end * 0.3, start * 0.3 + end * 0.7, side, gap + 31))
