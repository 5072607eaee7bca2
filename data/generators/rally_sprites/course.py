"""What marks the course: the gantry, the gates' posts and lamps, the players' tags and the arrow."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.fields import grow, shift
from kit.model import Model
from kit.palette import SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, hazard

POST_FRAMES = 4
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


def gate_post(phase: float) -> Array:
    """Draw a pennant on a striped pole, whose foot is the centre of the cell."""
    x, y = grid(28, 40)
    flat, out = np.zeros(x.shape), (x - 1) / 11
    wave = np.sin(2 * np.pi * (out * 0.9 - phase))
    off_middle = y + 13.5 - 1.3 * out * wave
    cloth = (out > 0) & (out < 1) & (abs(off_middle) < 4.6 - 4 * out)
    pole = (abs(x) < 1) & (y > -18) & (y < 0)
    foot = np.hypot(x / 3.2, y / 2.2) < 1
    shadow = (abs(x - y * 1.3) < 1.6) & (x > 0) & (x < 10) | (np.hypot((x - 9) / 4, (y - 6) / 2) < 1)
    return over(shadow_of(shadow), snap("gun", flat, grow(cloth | pole | foot)),
                snap("steel", 3.6 - 0.5 * (x + y), foot), snap("steel", 6.5 - x, pole),
                snap("red", 3.5 - x, pole & (y > -9) & (y // 3 % 2 == 0)),
                snap("fire", 4.7 + 0.9 * wave * out ** 2 - 0.25 * off_middle + 0.5 * wave, cloth))


def gate_lamp(ramp: str) -> Array:
    """Draw one of the lamps that light up across a missed gate."""
    m = Model(12, 12)
    m.add(m.oval(0, 0, 4.4), ramp, 1)
    m.lamp(m.oval(0, 0, 4.4), ramp, 4.4)
    return m.render(grounded=False, lines=0, shade=0)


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
        "gate_post": [gate_post(i / POST_FRAMES) for i in range(POST_FRAMES)],
        "gate_lamp": [gate_lamp("gold"), gate_lamp("red")],
        "tag": [tag("1", "red"), tag("2", "blue")],
        "arrow": [arrow(heading) for heading in HEADINGS],
    }
