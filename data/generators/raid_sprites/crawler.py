"""The Dune Breaker: a land fortress on four track pods, modelled as it faces, down the screen."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import SOLID, snap
from kit.sheet import Sheets
from raid_sprites.armour import add_bolts, add_core, add_socket, hulk, hull_sheets, part
from raid_sprites.common import hazard


def add_pods(m: Model) -> None:
    """Add the tracks under their yellow guards, and the sponson that carries the cannon."""
    for y in (-35, 36):
        m.add(m.rod(30, y * 0.6, 60, y, 5), "steel", 2, 3, 5, dome=True, gloss=1)
        for x in (58, 76):
            track = m.box(x, y, 8, 19, 3)
            m.add(track, "gun", 2 + 4 * np.sqrt((1 - ((m.y - y) / 19.2) ** 2).clip(0)), 0.8, 1, tone=1.6)
            ribs(m, track, m.y + abs(m.x - x) * 0.4, 4, 3)
        guard = np.minimum(m.box(67, y, 16, 11), 16.5 - (abs(m.x - 67) + abs(m.y - y)) * 0.707)
        m.add(guard, "gold", 7, 2.4, 3, tone=0.1, gloss=1)
        hazard(m, np.minimum(guard - 1, abs(m.y) - abs(y) - 4), 8, 0.3)
        m.paint(m.box(67, y - 2, 7, 3, 1), "gun", 0, seam=True)
        ribs(m, m.box(67, y - 2, 6, 2), m.x, 2, 2.4)
        add_bolts(m, "gun", 56, y - 2, 78, y - 2)
    m.add(m.poly(40, -20, 76, -16, 84, -7, 84, 11, 76, 20, 40, 24), "gun", 8, 2, 3, tone=-0.9)
    add_socket(m, m.oval(66, 2, 15), 10)


def add_prow(m: Model) -> None:
    """Add the toothed blade and the nose gun."""
    for x in (14, 24, 34, 43):
        y = 47 - x * 0.16
        m.add(m.poly(x - 4, y - 2, x + 4, y - 2, x, y + 11), "steel", 3, 3, 3.5, tone=1.8, gloss=1)
    blade = m.poly(-1, 36, 48, 29, 48, 40, -1, 48)
    m.add(blade, "gold", 6, 2, 2.5)
    hazard(m, blade - 1.5, 10, 0.5)
    m.add(m.rod(0, 30, 0, 49, 3.2), "steel", 12, 3, 3.2, dome=True, tone=1, gloss=1)
    m.add(m.box(0, 49, 4.8, 3, 1), "gun", 13, 3, 4, dome=True, tone=1.4)
    m.lamp(m.box(0, 51.5, 2.5, 1), "fire", 1)
    m.add(m.poly(-10, 23, 10, 23, 7, 39, -7, 39), "gun", 15, 3, 4, tone=0.6, gloss=1)
    ribs(m, m.box(0, 31, 3.5, 4), m.y, 2, 3)


def add_hull(m: Model) -> None:
    """Add the whole fortress but its core."""
    add_pods(m)
    m.add(m.poly(-34, -47, 34, -47, 51, -26, 51, 17, 36, 34, -36, 34, -51, 17, -51, -26), "gun", 8, 4, 5,
          tone=-0.4, gloss=1)
    glacis = m.poly(11, 17, 48, 16, 35, 31, 11, 34)
    m.add(glacis, "gold", 12, 2.2, 3, tone=0.2, gloss=1)
    m.paint(m.poly(14, 23, 34, 19, 31, 26, 14, 29), "gun", -2.6)
    m.lamp(m.poly(16, 24.5, 32, 21, 30, 24.8, 16, 27.5), "red", 1.6)
    m.add(m.box(0, -42, 17, 8, 2), "gun", 12, 1, 1.5, tone=-1.4)
    for x in (3, 8, 13):
        m.lamp(m.box(x, -44, 1.2, 4), "fire", 1.8)
    m.add(m.poly(19, -44, 33, -44, 47, -26, 19, -24), "gold", 12, 1.6, 2, tone=-0.1)
    for x, y in ((25, -47), (36, -38)):
        m.add(m.oval(x, y, 6), "steel", 14, 3, 2.5, dome=True, tone=1, gloss=1)
        m.paint(m.oval(x, y, 3.6), "gun", -3.4)
        m.lamp(m.oval(x, y, 1.8), "fire", 4)
    add_socket(m, m.box(35, -4, 14, 18, 3), 12)
    m.add(m.poly(-13, -19, 13, -19, 21, -10, 21, 10, 12, 21, -12, 21, -21, 10, -21, -10), "gold", 13, 3, 3.5,
          tone=0.3, gloss=1)
    m.paint(m.oval(0, 0, 15), "gun", -1.5)
    m.add(m.poly(-11, -37, 11, -37, 17, -29, 14, -18, -14, -18, -17, -29), "gun", 16, 3.5, 4, tone=1, gloss=1)
    m.paint(m.box(0, -22.5, 12, 2.2), "gun", -3)
    for x in (3, 8):
        m.lamp(m.box(x, -22.5, 2, 1.3), "gold", 1.2)
    m.add(m.oval(0, -30.5, 3.4), "red", 19.5, 2, 3.4, dome=True, tone=0.4, gloss=1.4)
    add_bolts(m, "gun", 17.5, -8, 17.5, 8, 9, 17, 23, -29, 40, -28, 9, -31)
    add_prow(m)


def add_cannon(m: Model) -> None:
    """Add a heavy turret with one great barrel."""
    m.add(m.box(0, 10, 4.4, 12), "gun", 2, 4, 4.4, dome=True, tone=0.2, gloss=1.2)
    m.add(m.box(0, 19, 6.6, 3.8, 1.2), "gun", 3, 4, 6, dome=True, tone=-0.2, gloss=1)
    m.paint(m.box(0, 18, 7, 0.8), "red", 0.4)
    m.paint(m.box(0, 22.4, 3.4, 1), "gun", -3)
    m.add(m.rod(8.5, 0, 8.5, 10, 1.5), "steel", 3, 1.5, 1.5, dome=True, tone=1.8)
    m.add(m.poly(-9, -23, 9, -23, 16, -15, 16, -4, 9, 4, -9, 4, -16, -4, -16, -15), "steel", 5, 4, 4.5,
          tone=1.4, gloss=1)
    m.add(m.poly(-7, -19, 7, -19, 11, -13, 9, -3, -9, -3, -11, -13), "red", 9, 1.6, 2, tone=0.4, gloss=1)
    m.add(m.box(0, 2, 6, 5, 1.5), "gun", 8, 3, 5, dome=True, tone=1)
    ribs(m, m.box(0, 3, 6, 3), m.y, 2)
    m.add(m.oval(0, -11.5, 4.4), "gun", 11, 1, 1, tone=0)
    m.lamp(m.oval(0, -11.5, 2.6), "gold", 3)


def add_rack(m: Model) -> None:
    """Add a cradle of three missiles."""
    m.add(m.box(0, -1, 12, 15, 2), "gun", 2, 1.5, 1.5, tone=-0.6)
    for x in (0, 7.4):
        m.add(m.oval(x, 0, 3.3, 16), "steel", 4, 3, 3.2, dome=True, tone=2.2, gloss=1)
        m.paint(m.box(x, 12, 3.2, 5), "red", 0.6)
    m.add(m.box(0, -10, 12, 6, 1.5), "steel", 7, 2, 2, tone=1.4)
    hazard(m, m.box(0, -8, 10.5, 2), tone=0.7)
    m.add(m.box(0, 2, 12, 1.1), "gun", 7.2, 0.6, tone=0.6)


def sheets() -> Sheets:
    """Draw the hull, the parts and the wreck. It stands on the ground, so its shadow is full size."""
    hull = hull_sheets("crawler", 176, 120, add_hull, add_core, lambda m: m.oval(0, 0, 27, 31))
    solid = hull["crawler_hull"][0][..., 3] == SOLID
    return hull | {
        "crawler_shadow": [snap("gun", np.zeros(solid.shape), solid)],
        "crawler_cannon": part(add_cannon, 34, 48, 41),
        "crawler_rack": part(add_rack, 26, 34, 42),
        "crawler_wreck": [hulk(add_hull, 0.74, 62, 42, 43)],
    }
