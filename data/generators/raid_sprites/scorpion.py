"""The Scorpion: a twin-rotor gunship with claws and a mortar in its tail."""

from __future__ import annotations

import numpy as np

from kit.model import Model, grime, ribs
from kit.palette import Array
from kit.sheet import Sheets
from raid_sprites.common import hazard, horn, with_shadows
from raid_sprites.fittings import THROB, add_barrel, add_lens, add_rivets, airframe

CLAW_X = 30


def add_rotors(m: Model, frame: int) -> None:
    """Add the ducted rotors on their outriggers. Four frames turn them by one blade."""
    x, y = 32, -14
    m.add(m.poly(6, -13, 22, -19, 22, -8, 6, -1), "gun", 2, 1, 1.5, tone=0.6)
    hazard(m, m.poly(10, -12, 19, -15, 19, -9, 10, -5), 5, 0.6)
    r, angle = np.hypot(m.x - x, m.y - y), np.arctan2(m.y - y, m.x - x)
    m.add(13 - r, "gun", 3.5, 0, tone=-2.4)
    blade = (angle * 5 / (2 * np.pi) + frame / 4 + r * 0.02) % 1
    m.paint(np.minimum(11.5 - r, 0.55 - blade), "steel", 3 - blade * 7)
    m.paint(np.minimum(1 - abs(r - 10), 0.3 - blade), "gold", 1.6)
    m.add(1.9 - abs(r - 13.4), "red", 4, 2, 1.9, dome=True, tone=0.2, gloss=1)
    m.paint(np.minimum(2 - abs(r - 13.4), np.cos(4 * angle + np.pi) - 0.8), "sand", 3)
    m.add(3.4 - r, "gold", 5, 2.4, 3.4, dome=True, tone=0.4, gloss=1.4)


def add_claws(m: Model, frame: int) -> None:
    """Add the legs, and the arms whose pincers work on either side of a gun."""
    for y in (0, 4):
        m.add(horn(m, (9, y), (17, y - 3), (21 - y, y + 3), 1.2), "steel", 3, 1.2, 1.4, dome=True, tone=1.2)
    m.add(m.rod(8, 14, 19, 12, 2.2), "steel", 4, 2, 2.2, dome=True, tone=0.8, gloss=1)
    ribs(m, m.box(14, 13, 4, 3), m.x)
    m.add(m.rod(20, 11, 28, 8, 3.2), "clay", 5, 2.6, 3.2, dome=True, tone=0.8, gloss=1)
    m.add(m.oval(19, 12, 2.7), "gold", 7, 1.6, 2.7, dome=True, tone=0.5, gloss=1)
    add_barrel(m, CLAW_X, 18, 28, 1.3, 3)
    gape = 1.8 * THROB[frame]
    for side, r, reach in ((1, 3.4, 34), (-1, 2.5, 31)):
        pincer = horn(m, (CLAW_X + side * 4.4, 18), (CLAW_X + side * (10 + gape), 27),
                      (CLAW_X + side * (2.4 + gape), reach), r)
        m.add(pincer, "sand", 5, 2.4, 3, dome=True, tone=2.8, gloss=1)
    m.add(m.oval(CLAW_X, 13.5, 7.8, 8.2), "red", 7, 4, 6, dome=True, tone=-0.1, gloss=1.2)
    m.paint(np.minimum(m.oval(CLAW_X, 13.5, 7.8, 8.2), 0.9 - abs(m.y - 17)), "gold", 0.6)
    m.paint(m.box(CLAW_X, 11, 2.4, 3, 1), "gun", 0, seam=True)
    ribs(m, m.box(CLAW_X, 11, 2.4, 3), m.y)


def add_body(m: Model) -> None:
    """Add the banded back, the head and its fangs."""
    m.add(horn(m, (4.6, 19), (7.6, 26), (2.6, 28.6), 1.7), "steel", 5, 1.6, 2, dome=True, tone=1.8)
    for i, (y, half) in enumerate(((-13, 9), (-7, 11.4), (-1, 12.4), (5, 11.6))):
        band = m.box(0, y, half, 4.4, 3.6)
        m.add(band, "red", 7 + i * 0.7, 3.4, 5, dome=True, tone=-0.3, gloss=1)
        m.paint(np.minimum(band, m.x - half + 3), "clay", 2)
        add_rivets(m, [(half - 5, y - 0.5)])
    m.add(m.poly(-9, 8, 9, 8, 10, 14, 5, 23, -5, 23, -10, 14), "red", 10, 4, 5, dome=True, tone=0.2, gloss=1)
    visor = m.poly(0, 17, 7, 12.6, 6.4, 16, 0, 20.4)
    m.paint(visor + 1.1, "red", -3.4)
    m.lamp(np.minimum(visor, m.x - 0.9), "gold", 1)
    m.add(m.poly(0, 6, 2.4, 10, 0, 16, -2.4, 10), "sand", 14, 1.4, 2, tone=2.6)


def add_tail(m: Model, frame: int) -> None:
    """Add the tail, which rises behind and arches forward to hold the mortar over the back."""
    m.add(horn(m, (3, -29), (8, -30), (10, -35), 1.6), "sand", 10, 1.4, 2, dome=True, tone=2.6)
    for i, (y, half) in enumerate(((-32, 4.6), (-28, 5.2), (-23.4, 5.6), (-18.6, 6))):
        m.add(m.box(0, y, half, 3.2, 2.6), "red", 12 + i * 1.3, 2.4, 4, dome=True, tone=0.1, gloss=1)
        m.paint(m.box(0, y - 2.4, half - 1, 0.8), "sand", 3)
    m.add(m.poly(-3, -6, 3, -6, 0, 4), "steel", 17, 2, 2.6, tone=2.2, gloss=1)
    m.add(m.oval(0, -10.5, 7.6), "steel", 18, 2.4, 3, dome=True, tone=1, gloss=1)
    add_lens(m, 0, -10.5, 2.9, 20.4, "fire", THROB[frame])


def scorpion(frame: int) -> Array:
    """Draw the craft."""
    m = airframe()
    add_rotors(m, frame)
    add_claws(m, frame)
    add_body(m)
    add_tail(m, frame)
    grime(m, 0.14)
    return m.render(grounded=False, shade=0.55)


def sheets() -> Sheets:
    """Draw the craft and its shadow."""
    return with_shadows({"scorpion": [scorpion(i) for i in range(4)]})
