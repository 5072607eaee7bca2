"""A railway that runs east and west, and a goods train."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import noise
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from kit.sheet import grid
from rally_tracks.barriers import TILT


def rails(length: int) -> Array:
    x, y = grid(length, 32)
    grain = np.tile(noise(32, 16, 3, 0.45), length // 16)
    return over(snap("rock", 4.8 + 0.5 * grain, abs(y) + grain < 12),
                snap("rock", 2.0 + (x % 8 < 1), (abs(y) < 9) & (x % 8 < 3)),
                snap("gun", x * 0 + 1, abs(abs(y - 1) - 5.5) < 0.5), snap("steel", x * 0 + 5, abs(y) == 5.5))


def _chassis() -> Model:
    m = Model(96, 56, ss=2)
    m.add(m.box(0, 0, 32, 1.5), "gun", 3, 0, tone=-1.5)
    m.add(m.box(0, 0, 29, 8), "gun", 4, 0.5, tone=-1)
    return m


def locomotive() -> Array:
    m = _chassis()
    m.add(m.box(0, 0, 28, 6, 2), "gold", 12, 2, 3, dome=True, tone=-0.4)
    m.paint(m.box(-24, 0, 2, 6), "red", -0.6)
    m.add(m.box(-14, 0, 6, 8, 1), "red", 17, 1.5, 3, dome=True, tone=-0.6, wall="water")
    for x in (2, 11, 20):
        m.add(m.oval(x, 0, 3.4), "gun", 14.5, 0.6, tone=-0.8)
    return m.render(TILT, lines=0.6)


@lru_cache(maxsize=None)
def boxcar(ramp: str) -> Array:
    m = _chassis()
    m.add(m.box(0, 0, 28, 8), ramp, 15, 1.5, 8, gloss=0)
    ribs(m, m.box(0, 0, 27, 8), m.x, 6, 0.8)
    m.add(m.box(0, 0, 28, 1.4), "rock", 17, 0, tone=1.5)
    grime(m, 0.2)
    return m.render(TILT, lines=0.6)


@lru_cache(maxsize=None)
def tank_car() -> Array:
    m = _chassis()
    m.add(m.box(0, 0, 28, 7.5, 5), "steel", 8, 7, 7.5, dome=True, tone=0.8, gloss=1)
    m.paint(np.minimum(1.5 - abs(abs(m.x) - 17), 7.5 - abs(m.y)), "red", -0.8)
    m.add(m.oval(0, 0, 3), "gun", 17, 1)
    return m.render(TILT, lines=0.6)
