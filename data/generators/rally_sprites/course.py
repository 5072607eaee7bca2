"""What is drawn above the cars: the gantry, the players' tags and the arrow."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.fields import grow, shift
from kit.model import Model
from kit.palette import SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets
from raid_sprites.common import HEADINGS, hazard

TAG_GLYPHS = font.parse("""
1   2   P
.#. ##. ###
##. ..# #.#
.#. .#. ###
.#. #.. #..
### ### #..
""")


def gantry(heading: float) -> Array:
    """Draw the bridge. Its lattice is open, so that cars show through."""
    m = Model(144, 144, heading)
    along, m.y = m.y, abs(m.y)
    m.add(m.box(0, 56.5, 8, 4.5, 1), "steel", 3, 1.5, 2)
    hazard(m, m.box(0, 57, 6, 2), tone=0.6)
    for y in range(20, 52, 16):
        struts = np.maximum(m.rod(-4, y, 4, y + 8, 0.7), m.rod(4, y + 8, -4, y + 16, 0.7))
        m.add(struts, "steel", 4, 0.2, tone=1)
    for x in (-5, 5):
        m.add(m.box(x, 0, 1, 55), "steel", 5, 1, 1, dome=True, tone=1.6)
    m.add(m.box(0, 0, 6, 22, 1), "red", 7, 0.8, 1.2, tone=-0.8)
    m.paint(m.box(0, 0, 4, 20), "steel", 3)
    m.paint((m.box(0, 0, 4, 20) > 0) & ((m.x // 4 + along // 4) % 2 == 0), "gun", -2.6)
    top = m.render(grounded=False, lines=0.3, shade=0.3)
    solid, bare = top[..., 3] == SOLID, m.part[2::4, 2::4] > 0
    legs = solid & (m.y[2::4, 2::4] > 53)
    return over(shadow_of(np.any([shift(legs, k, k) for k in range(9)], 0) | shift(bare, 9, 9)), top)


def tag(player: str, ramp: str) -> Array:
    """Draw a 14x14 label with a pointer."""
    y, x = np.mgrid[:14, :14]
    label = (x > 0) & (x < 12) & (y > 0) & (y < 8) & ~((abs(x - 6) == 5) & (abs(y - 4) == 3))
    body = label | (y >= 8) & (abs(x - 6) < 11 - y)
    ink = np.pad(font.line(player + "P", TAG_GLYPHS.__getitem__), ((2, 7), (3, 4)))
    flat = np.zeros(x.shape)
    return over(snap("gun", flat, grow(body)), snap(ramp, flat + 3 + ((y == 1) | (y > 7)), body),
                snap("steel", flat + 7, ink))


def arrow(heading: float) -> Array:
    """Draw an arrow with a ridge down its middle."""
    m = Model(24, 24, heading)
    shape = np.maximum(m.poly(0, -10.8, 8.6, 1, -8.6, 1), m.box(0, 3, 3.4, 6.4))
    m.add(shape, "gold", 1, 1.4, 1.8, tone=0.9, gloss=1)
    return m.render(grounded=False, lines=0, shade=0)


def sheets() -> Sheets:
    """Draw them all."""
    return {
        "gantry": [gantry(0), gantry(90)],
        "tag": [tag("1", "red"), tag("2", "blue")],
        "arrow": [arrow(heading) for heading in HEADINGS],
    }
