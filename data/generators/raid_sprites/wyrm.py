"""The Frost Wyrm: a copper and crimson serpent, modelled as it faces, down the screen."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.sheet import Sheets
from raid_sprites.armour import add_bolts, add_core, hulk, hull_sheets, part
from raid_sprites.common import horn, silhouette, spokes


def add_jaws(m: Model) -> None:
    """Add the glowing maw, its teeth and the two great fangs."""
    maw = m.poly(-13, 20, 13, 20, 9, 38, -9, 38)
    m.add(maw, "red", 1, tone=-2.5)
    m.lamp(m.oval(0, 35, 6.5, 5), "fire", 4.5)
    m.add(horn(m, (18, 18), (23, 35), (9, 42), 4.2), "steel", 4, 3, 3.5, dome=True, tone=2.3, gloss=1)
    for x, y in ((10.5, 27), (5, 30)):
        m.add(m.poly(x - 2.4, y - 3, x + 2.4, y - 3, x - 0.6, y + 8), "steel", 5, 1, 2, tone=2.8)


def add_head(m: Model) -> None:
    """Add the frill, horns, skull and eyes."""
    m.add(m.poly(0, -34, 30, -22, 34, -4, 27, 14, 0, 10), "red", 1, 1.5, 3, tone=-0.8)
    for root, bend, tip in (((20, 12), (31, 12), (37, 3)), ((20, 1), (33, -2), (37, -14)),
                            ((8, -20), (13, -31), (10, -39))):
        m.add(horn(m, root, bend, tip, 4.4), "red", 3, 3, 4, tone=-0.4, gloss=1)
    add_jaws(m)
    m.add(m.poly(-12, -27, 12, -27, 24, -8, 25, 10, 13, 26, -13, 26, -25, 10, -24, -8), "gun", 7, 3, 5,
          dome=True, tone=0.2)
    for y in (8, -1):
        m.add(m.poly(13, y - 9, 27, y - 8, 25, y + 7, 15, y + 13), "clay", 10 - y * 0.1, 2.5, 4, dome=True,
              tone=0.3, gloss=2.2)
    for y in (-24, -17):
        m.add(m.poly(-1, y - 9, 14, y - 3, 17, y + 6, -1, y + 9), "clay", 14 + y * 0.1, 2.5, 4, dome=True,
              tone=0.3, gloss=2.2)
    antler = horn(m, (16, -10), (33, -22), (27, -41), 5)
    m.add(antler, "steel", 13, 4, 4.5, dome=True, tone=1.6, gloss=1.2)
    ribs(m, np.minimum(antler, m.y + 28), m.y - m.x * 0.7, 5, 1.4)
    m.add(m.poly(0, -41, 4.5, -24, 0, -10, -4.5, -24), "red", 15, 3.5, 4, tone=0.4, gloss=1)
    m.add(m.poly(-11, 9, 11, 9, 9, 27, 4, 32, -4, 32, -9, 27), "clay", 11, 4, 7, dome=True, tone=0.6,
          gloss=2.2)
    m.paint(m.rod(5.5, 26, 3.5, 28.5, 1.2), "gun", -3)
    m.add(m.poly(0, 8, 3.4, 15, 0, 27, -3.4, 15), "red", 15, 2, 3, tone=0.4)
    eye = m.poly(7.5, 20, 20.5, 9.5, 20, 16, 14, 20.5)
    m.add(eye + 1.4, "gun", 15.2, 0, tone=-3.4)
    m.lamp(eye, "gold", 1.6)
    m.add(horn(m, (8, 14), (17, 9), (27, -1), 2.8), "red", 15.5, 2, 2.6, tone=-0.5, gloss=1)
    add_bolts(m, "gold", 9, -19, 20, -2)


def add_segment(m: Model) -> None:
    """Add a ring of scales and spines round a gun eye."""
    r = np.hypot(m.x, m.y)
    m.add((23 - r) * 0.42 - spokes(m, 8, 0.5), "steel", 1, 2, 2.5, tone=2.2, gloss=1)
    m.add(16.5 - r, "gun", 4, 1, tone=-1.4)
    scales = np.minimum((20.5 - r) * 0.7 - spokes(m, 8) * 0.7, spokes(m, 8, 0.5) - 1)
    m.add(scales, "red", 5, 2.6, 3.5, tone=-0.7, gloss=1)
    m.add(np.minimum(13.4 - r, spokes(m, 4, 0.5) - 0.7), "clay", 7.5, 3.5, 4, dome=True, tone=0.5, gloss=2.2)
    add_bolts(m, "gold", 0, -10, 10, 0, 0, 10)
    m.add(6.6 - r, "gun", 11.6, 0.6, tone=-2)
    m.lamp(4.8 - r, "gold", 4.5)
    m.paint(m.oval(0, 0, 1.2, 3.6), "gun", -3.6)


def sheets() -> Sheets:
    """Draw the head, a segment and the wreck."""
    segment = part(add_segment, 46, 46, 51)
    return hull_sheets("wyrm", 80, 88, add_head, add_core, lambda m: m.oval(0, -6, 21, 19)) | {
        "wyrm_segment": segment,
        "wyrm_segment_shadow": [silhouette(segment[0])],
        "wyrm_wreck": [hulk(add_head, 0.9, 38, 38, 52)],
    }
