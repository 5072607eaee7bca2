"""The Forge Titan: a steel and brass giant whose fists fly on chains."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array
from kit.sheet import Sheets
from raid_sprites.armour import add_bolts, add_core, add_socket, hulk, hull_sheets, part
from raid_sprites.common import horn, silhouette


def add_head(m: Model) -> None:
    """Add a horned helm with fire behind its visor."""
    m.add(m.oval(0, -22, 20, 11), "gold", 13, 2, 2.5, dome=True, tone=-0.3)
    m.add(m.oval(0, -24, 16.5, 9), "gun", 15, 0, tone=-2.4)
    m.add(horn(m, (10, -34), (26, -33), (24, -48), 4), "gold", 16, 3, 3.6, dome=True, tone=0.4, gloss=1.4)
    m.add(m.poly(-7, -45, 7, -45, 13, -38, 13, -25, 7, -15, -7, -15, -13, -25, -13, -38), "steel", 18, 5, 8,
          dome=True, tone=1, gloss=2)
    m.paint(m.poly(-1, -31, 11.5, -35, 11, -28.5, -1, -25.5), "gun", -3.4)
    m.lamp(m.poly(2, -30.2, 10, -33, 9.4, -29.4, 3, -27.6), "red", 1.5)
    m.paint(m.box(0, -20, 6.5, 3, 1), "gun", -3)
    for x in (1.5, 4.5):
        m.lamp(m.box(x, -20, 0.6, 2.2), "fire", 1)
    m.add(m.poly(0, -49, 3, -40, 0, -26, -3, -40), "gold", 23, 2, 2.5, tone=0.6, gloss=1)


def add_body(m: Model) -> None:
    """Add the waist, chest, shoulders and head."""
    m.add(m.rod(20, 18, 13, 38, 3.4), "gun", 2, 3, 3.4, dome=True, tone=1)
    hose = horn(m, (38, 14), (34, 36), (8, 36), 3)
    m.add(hose, "gold", 2, 2.5, 3, dome=True, tone=-0.3)
    ribs(m, hose, m.y - m.x, 4)
    m.add(m.poly(-17, 10, 17, 10, 14, 40, 0, 48, -14, 40), "gun", 5, tone=-1)
    m.lamp(m.poly(-15, 12, 15, 12, 12, 39, 0, 45, -12, 39), "fire", 9)
    for i, y in enumerate((37, 29, 21)):
        half = 13 + 3.5 * i
        m.add(m.poly(-1, y + 3.5, half + 2, y - 3, half, y + 3.5, -1, y + 9.7), "steel" if i else "gold",
              6 + i, 2, 2.5, dome=True, tone=0.5 if i else 0.2, gloss=1.2)
    m.add(m.box(0, -8, 44, 18, 6), "gun", 6, 2, 3, tone=0.2)
    ribs(m, m.box(0, -8, 44, 18, 6), m.x, 3, 1.5)
    m.add(m.oval(52, 17, 7), "gold", 4, 3, 3, dome=True, gloss=1)
    m.paint(m.oval(52, 18, 3.4), "gun", -2.5)
    chest = m.poly(-6, -19, 24, -23, 31, -6, 28, 11, 14, 20, -6, 22)
    m.add(chest, "gold", 9, 2, 2, tone=0.1, gloss=1)
    m.add(np.minimum(chest - 2.4, m.x - 0.4), "steel", 11, 4, 9, dome=True, tone=0.7, gloss=2)
    m.paint(m.oval(0, 0, 15), "gold", -0.4, seam=True)
    for root, tip in (((46, -24), (52, -42)), ((53, -16), (61, -30))):
        m.add(horn(m, root, (tip[0], root[1] - 6), tip, 4), "gold", 7, 3, 4, tone=0.5, gloss=1)
    m.add(m.box(44, 3, 16, 13, 9), "steel", 9, 3, 4, dome=True, tone=0.6, gloss=1)
    shoulder = m.box(42.5, -10, 18, 21, 12)
    m.add(shoulder, "steel", 12, 4, 5, dome=True, tone=0.6, gloss=2)
    add_socket(m, m.box(42, -8, 12.5, 16.5, 5), 16)
    add_bolts(m, "gold", 20, 8, 12, 15.5, 21, -4, 42, -28, 57.5, -10)
    add_head(m)


def add_furnace(m: Model) -> None:
    """Add a brass firebox with three flues and a barred door."""
    m.add(m.box(0, 1, 13, 16, 5), "gold", 2, 4, 6, dome=True, tone=0.1, gloss=1.4)
    for x in (0, 7):
        m.add(m.box(x, -11, 2.8, 6, 1), "gun", 6.5, 2.4, 2.8, dome=True, tone=0.8, gloss=1.4)
        m.lamp(m.box(x, -15.5, 2, 1), "fire", 1)
    door = np.minimum(m.box(0, 9, 8.4, 13, 7.5), 13.5 - m.y)
    m.add(door + 1.6, "gun", 6.2, 0.8, tone=-0.4)
    m.lamp(door, "fire", 6)
    for x in (0, 5):
        m.add(np.minimum(door, 0.9 - abs(m.x - x)), "gun", 7.5, 0.4, tone=-1.2)


def add_fist(m: Model) -> None:
    """Add a gauntlet with four spiked knuckles."""
    m.add(m.box(0, -19, 6, 4, 2), "gun", 2, 3, 5, dome=True, tone=1)
    for x, y in ((5, 11), (15, 9)):
        m.add(m.poly(x - 3.6, y + 4, x + 3.6, y + 4, x, y + 13), "gold", 2, 3, 3.4, tone=0.9, gloss=1)
        m.add(m.box(x, y - 1, 4.8, 8, 3), "steel", 5, 4, 4.5, dome=True, tone=0.9, gloss=1.8)
        m.paint(m.box(x, y + 2, 4.8, 0.5), tone=-2.4)
    m.add(m.poly(-12, -13, 12, -13, 21, -4, 20, 3, 0, 6, -20, 3, -21, -4), "steel", 7, 4, 6, dome=True,
          tone=0.7, gloss=2)
    for x, y in ((5, 4), (15, 2)):
        m.add(m.oval(x, y, 3.6), "gold", 10, 3, 3.6, dome=True, tone=0.3, gloss=1.4)
    m.add(m.box(0, -15, 14.5, 4.4, 2), "gold", 9, 3, 4, dome=True, tone=0.2, gloss=1.4)
    add_bolts(m, "steel", 0, -15, 9, -15)
    m.paint(m.box(0, -5, 9, 3, 1.5), "gun", -3)
    for x in (0, 5):
        m.lamp(m.box(x, -5, 1.6, 2), "fire", 1.4)


def link() -> Array:
    """Draw a round link, which looks right whichever way the chain runs."""
    m = Model(12, 12)
    m.add(1.6 - abs(m.oval(0, 0, 3.5)), "steel", 1, 1.5, 1.6, dome=True, tone=1.6, gloss=1.2)
    return m.render(grounded=False, shade=0)


def sheets() -> Sheets:
    """Draw the body, the parts and the wreck."""
    fist = part(add_fist, 44, 48, 61)
    return hull_sheets("titan", 128, 104, add_body, add_core, lambda m: m.oval(0, 8, 27, 22)) | {
        "titan_furnace": part(add_furnace, 28, 36, 62),
        "titan_fist": fist,
        "titan_fist_shadow": [silhouette(fist[0])],
        "titan_link": [link()],
        "titan_wreck": [hulk(add_body, 0.88, 54, 42, 63)],
    }
