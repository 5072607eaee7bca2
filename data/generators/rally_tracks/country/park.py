"""Pleasures by the lake and on the lawn."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model, ribs
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import flat, solid
from rally_tracks.barriers import TILT


@lru_cache(maxsize=None)
def dinghy(ramp: str, sail: bool = True) -> Array:
    m = Model(64, 64, 75, mirror=True)
    hull = np.minimum(m.oval(0, 2, 5.4, 16), 11 - m.y)
    m.add(hull, ramp, 2, 1, 1.2, tone=-0.4)
    m.paint(hull - 1.5, "sand", 0.4)
    ribs(m, hull - 1.5, m.y, 6, 1.4)
    boat, (y, x) = m.render(TILT, lines=0.3), np.mgrid[-32:32, -32:32]
    wake = (abs(abs(y + x * 0.27) - (16 - x) * 0.2) < 0.9) & (x < 0) & (noise(64, 64, 2, 0.8) > -0.4 - x / 30)
    cloth = (y > -28) & (y < -1 - x * 0.2) & (x > 2 - abs(y + 28) ** 0.8) & (x < 3 + (y + 24) * 0.42) & sail
    return over(snap("water", x * 0 + 6, wake & sail), shadow_of(shift(cloth, 6, 12)), boat,
                snap("steel", x * 0 + 2, grow(cloth)), snap("steel", 6.4 - x * 0.1 - 3 * (x == 2), cloth),
                snap(ramp, x * 0 + 4, cloth & (abs(y + 11) < 2) & (x < 2)))


def jetty() -> Array:
    m = Model(88, 36)
    for i, x in enumerate(range(-33, 34, 3)):
        m.add(m.box(x + 0.5, 0, 1.5, 6 + i % 3 * 0.3), "rock", 3, 0.1, tone=1.2 + i * 7 % 3 * 0.4)
    for x, y in np.ndindex(5, 2):
        m.add(m.oval(x * 16 - 32, y * 14 - 7, 1.4), "rock", 6, tone=1.5)
    return m.render(TILT, lines=0.8)


@lru_cache(maxsize=None)
def reeds(seed: int) -> Array:
    y, x = np.mgrid[-8:8, -8:8]
    stems = (noise(16, 16, seed, 0.3, 2.2) > 0.3) & (np.hypot(x, y) < 6.5)
    tips = stems & ~shift(stems, 0, 1)
    return over(snap("leaf", x * 0 + 1, shift(stems, 1, 1)), snap("lawn", 5.4 - y * 0.3, stems),
                snap("clay", x * 0 + 3, tips & (x % 2 == 0)))


@lru_cache(maxsize=None)
def lilies(seed: int) -> Array:
    y, x = np.mgrid[:16, :16]
    spots = np.random.default_rng(seed).integers(3, 13, (3, 2))
    pads = np.any([np.hypot(x - u, (y - v) * 1.4) < 2.8 for u, v in spots], 0)
    return over(snap("water", x * 0 + 2, shift(pads, 0, 1)), snap("leaf", 5.0 + ~shift(pads, 1, 1), pads),
                snap("steel", x * 0 + 7, (abs(x - spots[0, 0] + 0.5) < 1) & (y == spots[0, 1] - 1)))


def balloon(ramp: str, stripe: str) -> Array:
    """Tethered, with its basket on the ground."""
    m = Model(128, 144, ss=2)
    half = np.where(m.y < -8, np.sqrt((27**2 - (m.y + 18) ** 2).clip(0)),
                    np.interp(m.y, (-8, 4, 20), (25, 19, 6)))
    for x in (-1, 1):
        m.add(m.rod(5 * x, 19, 3 * x, 29, 0.6), "rock", 1, 0, tone=-2)
    m.add(m.box(0, 31, 4.5, 3.5, 1), "sand", 2, 1, tone=-0.8)
    envelope = np.minimum(half - abs(m.x), 20 - m.y)
    m.add(envelope, ramp, 3 + 0.55 * np.sqrt((half**2 - m.x**2).clip(0)), 0, tone=-0.2, gloss=0.3)
    gore = np.arcsin((m.x / (half + 0.01)).clip(-1, 1)) * 2.9 + 0.5
    m.paint((envelope > 0) & (gore % 2 < 1), stripe, 1.6 if stripe == "steel" else 0.4)
    body, (y, x) = m.render(grounded=False, lines=0, shade=0), np.mgrid[-72:72, -64:64]
    return over(shadow_of((np.hypot(x - 26, (y - 44) * 1.7) < 24) | (np.hypot(x - 4, (y - 35) * 2) < 7)),
                body)


def big_top() -> Array:
    m = Model(128, 128, ss=2)
    r, turn = np.hypot(m.x, m.y * 1.15), np.arctan2(m.y, m.x)
    m.add(36 + 0.8 * abs(np.sin(turn * 10)) - r, "red", 13 + (36 - r).clip(0) ** 2 * 0.016, 0, tone=-0.6,
          gloss=0)
    m.paint(np.sin(turn * 10) > 0, "sand", 2.8)
    m.add(m.oval(0, 0, 2), "gold", 37, 2, 2, dome=True)
    y, x = np.mgrid[-64:64, -64:64]
    return over(m.render(TILT, lines=0, shade=0.3),
                snap("gun", x * 0 + 1, (abs(x) < (y - 20) * 0.5) & (y < 32)))


def fountain() -> Array:
    m = Model(56, 56)
    m.add(m.oval(0, 0, 17, 14), "water", 1, 0, tone=1.2 + 0.6 * np.sin(np.hypot(m.x, m.y * 1.2) * 1.5),
          gloss=0)
    m.add(1.8 - abs(m.oval(0, 0, 17, 14)), "slab", 3, 0.8, tone=2.2)
    m.add(m.oval(0, 0, 5, 4), "slab", 6, 0.5, tone=2)
    spray = Model(56, 56)
    for side in (-1, 1):
        arc = 0.7 - abs(spray.y + 15 - (spray.x - side * 4) ** 2 * 0.32) * 0.5
        spray.add(np.minimum(arc, np.minimum(spray.x * side + 1, -spray.y)), "steel", 1, 0, tone=3)
    jets = flat(spray, 0)
    return over(m.render(TILT, outline=False), jets * solid(jets)[..., None])
