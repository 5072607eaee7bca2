"""The Sentinel: an armoured eye inside two rings that turn against each other."""

from __future__ import annotations

import numpy as np

from kit.model import Model
from kit.palette import Array
from kit.sheet import Sheets
from raid_sprites.common import spokes, with_shadows
from raid_sprites.fittings import THROB


def add_rings(m: Model, frame: int) -> None:
    """Add ten hooked plates with guns between them, and a gear. Four frames turn each by one tooth."""
    r, angle = np.hypot(m.x, m.y), np.arctan2(m.x, m.y)
    gap, middle = spokes(m, 10, frame / 4), spokes(m, 10, frame / 4 + 0.5)
    m.add(33 - r, "gun", 1, 1, tone=-0.6)
    m.add(np.minimum(1.4 - gap, 37 - r), "steel", 2.4, 1.4, 1.4, dome=True, tone=1.4, gloss=1)
    lag = (angle * 10 / (2 * np.pi) + frame / 4) % 1
    plate = np.minimum(np.minimum(gap - 1.9, r - 24), (33.4 + 8.4 * lag - r) * 0.9)
    m.add(plate, "gold", 4, 1.4, 1.4, tone=0.7, gloss=1)
    m.add(plate - 1.5, "red", 5.4, 2, 3, dome=True, tone=-1.1, gloss=1.4)
    m.lamp(1.5 - np.hypot(middle, r - 30.5), "gold", 1)
    m.add(25.6 - r, "gun", 8, 0.5, tone=-2.4)
    m.lamp(np.minimum(1.1 - abs(r - 23.6), 3 - spokes(m, 12, 0.5 - frame / 4)), "fire", 1.2)
    gear = np.maximum(22 - r, np.minimum(25.4 - r, 2.2 - spokes(m, 12, -frame / 4)))
    m.add(gear, "gold", 9, 1.6, 1.6, tone=0.5, gloss=1.2)


def add_eye(m: Model, frame: int) -> None:
    """Add the ball, its iris and the shutters round it."""
    r, angle = np.hypot(m.x, m.y), np.arctan2(m.x, m.y)
    m.paint(19.8 - r, "gun", -3)
    m.add(18.8 - r, "red", 10.6, 6, 11, dome=True, tone=-0.9, gloss=1.6)
    m.paint(np.minimum(18.8 - r, 0.55 - abs((angle * 6 / (2 * np.pi) + r * 0.045) % 1 - 0.5) * r), "red", -3)
    m.add(13 - r, "gold", 16, 1.6, 1.6, dome=True, tone=0.9, gloss=1.4)
    m.paint(11 - r, "gun", -3.4)
    fibres = 0.5 * np.cos(angle * 14)
    m.paint(10 - r, "fire", 3.6 + 0.7 * THROB[frame] - r * 0.44 + fibres)
    m.lit |= r < 10
    m.paint(m.oval(0, 0, 2.9 - 1.1 * THROB[frame], 7.4), "gun", -4)
    m.paint(m.oval(-4.6, -4.6, 1.7), "steel", 3)


def sentinel(frame: int) -> Array:
    """Draw the craft."""
    m = Model(88, 88, ss=3)
    add_rings(m, frame)
    add_eye(m, frame)
    return m.render(grounded=False, lines=0.8, shade=0.55)


def sheets() -> Sheets:
    """Draw the craft and its shadow."""
    return with_shadows({"sentinel": [sentinel(i) for i in range(4)]})
