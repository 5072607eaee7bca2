"""What stands taller than the ship flies: a suspension bridge, container cranes and giant palms."""

from __future__ import annotations

import numpy as np

from kit.fields import shift
from kit.model import Model, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import awash, flat, solid
from raid_levels.overhead import Span, fallen

TOWER_X, TOWER_HEIGHT = 96, 58


def _cable(x: Array, y: Array, tone: float) -> Array:
    """A main cable and its hangers, over an edge of the deck at y = 0."""
    phase = (x + TOWER_X) % (2 * TOWER_X) / TOWER_X - 1
    below = y + 4 + (TOWER_HEIGHT - 6) * phase**2
    thick = np.hypot(1, 1.1 * phase)
    return over(snap("stone", x * 0 + 5 + tone, (below > 0) & (y < 0) & (x % 8 < 1)),
                snap("clay", tone + np.where(below < 0, 6, 3), abs(below) < 1.1 * thick))


def _tower(x: Array, y: Array) -> Array:
    """Two legs, one behind the other, braced and capped. The deck's middle is at y = 0."""
    u = abs(x) - TOWER_X
    across = u * np.sign(x)
    layers = []
    for foot, nudge, tone in ((-10, 4, -0.9), (13, -2, 0)):
        a, up = across - nudge, foot - y
        half = 5 - up // 22
        leg = (abs(a) < half) & (up > 0) & (up < TOWER_HEIGHT + 4)
        value = 4.2 + 1.8 * (a < 1 - half) - 1.8 * (a > half - 2) - 1.3 * (up % 22 > 20) + 1.2 * (up % 22 < 1)
        layers.append(snap("clay", np.where(up > TOWER_HEIGHT, 6.6, value) + tone, leg))
    beam = (abs(across - 1 + (y + TOWER_HEIGHT) * 0.26) < 2.6) & (abs(y + TOWER_HEIGHT + 1) < 11)
    return over(layers[0], snap("clay", 5.6 - (across > 1), beam), layers[1])


def suspension_bridge() -> Span:
    """Nine tiles by five, with the deck along the middle of the third row."""
    x, y = grid(288, 160)
    road = 4 + 0.6 * (x % 32 < 1) - 1.6 * (y < -6) - 0.6 * (abs(abs(y) - 4) < 1)
    truss = (y > 10) & (y < 16) & ((y > 14) | (abs(abs(x % 8 - 4) - (y - 10)) < 1.1))
    deck = over(snap("clay", 2.6 + (y > 14) * 0.6, truss), snap("tar", road + 1, abs(y) < 10),
                snap("slab", x * 0 + 7, (abs(y - 0.5) < 0.5) & (x % 16 < 8)),
                snap("clay", np.where((y < -9) | (y > 0) & (y < 9), 6, 4), (abs(y) > 8) & (abs(y) < 11)))
    above = over(_cable(x, y + 10, -0.8), deck, _cable(x, y - 10, 0), _tower(x, y))
    across = (abs(x) - TOWER_X) * np.sign(x) + 2
    pier = np.hypot(across / 12, (y - 44) / 6) < 1
    footing = over(snap("slab", 3.4 - across / 8, shift(pier, 0, 4) | shift(pier, 0, 2)),
                   snap("slab", x * 0 + 6, pier))
    leg = (abs(across) < 5) & (y > 12) & (y < 46)
    shade = (abs(y - 47) < 9) | (y > 50) & (y < 78) & (abs(across - (y - 46)) < 6)
    return Span(above, over(shadow_of(shade), awash(footing),
                            snap("clay", 3.2 + 1.6 * (across < -4) - 1.4 * (across > 3) - (y < 22), leg)))


def crane() -> Span:
    """Eight tiles by three: a lattice boom that reaches east from two legs, with a box on its trolley."""
    m = Model(256, 96, ss=2)
    y = m.y + 32
    boom = np.minimum(9 - abs(y), np.minimum(m.x + 120, 104 - m.x))
    m.add((boom > 0) & (abs(abs(m.x % 16 - 8) * 2 - 8 - y) < 2.2), "sand", 3, 0, tone=0, gloss=0)
    m.add(np.minimum(boom, 3 - boom), "sand", 4, 1, 1.5, tone=0.8)
    for x in (-80, -48):
        m.add(m.box(x, -32, 3, 14, 1), "sand", 5, 1, 1.5, tone=0.6)
    m.add(m.box(-104, -32, 15, 12, 2), "frost", 7, 2, 2, tone=-0.6)
    ribs(m, m.box(-108, -32, 8, 7), m.x, 3, 1.3)
    m.add(m.oval(-95, -32, 3), "slab", 9, 1, tone=2)
    m.add(m.box(32, -32, 9, 12, 2), "slab", 6, 1.5, 2, tone=2.2)
    m.paint(m.box(32, -25, 6, 2.5), "ice", 0.5)
    m.paint(m.box(32, -36, 5, 4), tone=-1.6, seam=True)
    m.add(m.box(103, -32, 3, 10, 1), "slab", 6, 1, tone=2.4)
    top = flat(m, 0.5)
    px, py = grid(256, 96)
    across = (px + 80 + 16) % 32 - 16
    frame = (abs(px + 64) < 19) & (py > -22) & (py < 28)
    braces = frame & (abs(abs(px + 64) - abs((py + 22) % 24 - 12) * 4 / 3) < 1.3) & (py < 24)
    bogies = (abs(px + 64) < 22) & (abs(across) < 5) & (abs(py - 28) < 4)
    return Span(over(snap("sand", px * 0, shift(solid(top), 0, 2)), top),
                over(shadow_of(fallen(top, 62, 16)), snap("sand", px * 0 + 2, braces),
                     snap("slab", 2.0 + 3 * (py < 26), bogies),
                     snap("sand", 3.0 + 1.4 * (across < -1) - (across > 1.6), frame & (abs(across) < 3))))


def palm_crown(seed: int) -> Array:
    """The head of a palm seen from close above, four tiles square."""
    x, y = grid(128, 128)
    rng, r, layers = np.random.default_rng(seed), np.hypot(x, y), []
    for count, length, level in ((9, 62, 4.5), (7, 44, 5.7)):
        for i in range(count):
            angle = (i + rng.uniform(-0.2, 0.2)) * 2 * np.pi / count + level
            reach, curl = length * rng.uniform(0.85, 1), rng.uniform(-0.002, 0.007)
            off = ((np.arctan2(y, x) - angle - r * curl + np.pi) % (2 * np.pi) - np.pi) * r
            width = 8.5 * np.sin(np.pi * (r / reach).clip(0, 1) ** 1.1) ** 0.7
            leaflet = (r - abs(off) * 0.9) % 4
            frond = (r < reach) & (abs(off) < width * np.where(leaflet < 2.6, 1, 0.3))
            sunward = np.sign(off) * (np.sin(angle) - np.cos(angle))
            value = level + 0.65 * sunward - (x + y) / 90 + 1.3 * (abs(off) < 0.8) - 0.5 * (leaflet > 1.6)
            shade = shift(frond, 1, 2) | shift(frond, 2, 3)
            layers += [snap("leaf", x * 0, shade), snap("leaf", value, frond)]
    return over(*layers, snap("olive", 5 - (x + y) / 3, r < 3.5))
