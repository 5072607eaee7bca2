"""Enemy aircraft. Each has its own outline and colour, and all are brighter than the ground."""

from __future__ import annotations

import numpy as np

from kit.fields import shift
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, hazard, with_shadows


def dart(heading: float) -> Array:
    """Draw a slim orange arrowhead of a drone."""
    m = Model(28, 28, heading, mirror=True)
    m.add(m.poly(0, -7, 7, 6, 6.5, 9.5, 0, 4.5), "fire", 3 - m.x * 0.2, 1, 1.6, tone=0.3)
    m.paint(m.y + m.x * 0.4 - 7.6, "gun", 3)
    m.add(m.oval(0, -1.5, 2.5, 9.5), "gun", 3, 2.2, 2.5, dome=True, tone=2.9, gloss=1)
    m.paint(-m.y - 6.5, "red", 0.6)
    m.paint(m.oval(0, -1.5, 1.4, 2.6), "red", -2)
    m.lamp(m.oval(0, 7, 1.5, 1.8), "gold", 1)
    return m.render(grounded=False, lines=0.4, shade=0.3)


def wasp(heading: float) -> Array:
    """Draw a gold fighter with forward-swept wings."""
    m = Model(40, 40, heading, mirror=True, scale=0.92)
    m.add(m.poly(2, -1, 12, -5, 14, 3, 3, 11), "gold", 3 - m.x * 0.1, 1.6, 2.2, tone=1)
    m.paint(m.box(8.3, 0, 1.3, 12), "red", 0.1)
    m.add(m.poly(12, -12, 15, -3, 14, 5, 11, 2), "steel", 3, 2, 2, tone=1.4)
    m.add(m.poly(1, 8, 7, 12, 7, 14, 1, 12), "gold", 3, 1, 1.5)
    m.add(m.box(0, 9, 2.6, 4, 1.5), "gun", 4, 2, 2.5, dome=True, tone=0.6)
    m.add(m.oval(0, -2, 4.2, 11), "gold", 4, 4, 4, dome=True, tone=0.9, gloss=1)
    m.add(m.oval(0, -4, 2.3, 4.4), "cyan", 7, 2.4, 2.3, dome=True, tone=-2, gloss=2)
    m.lamp(m.oval(0, 13, 1.8, 2), "fire")
    return m.render(grounded=False, lines=0.7, shade=0.5)


def spinner(frame: int) -> Array:
    """Draw a mine with four hooked blades. Eight frames make a quarter turn."""
    m = Model(28, 28, frame * 90 / 8)
    r, angle = np.hypot(m.x, m.y), np.arctan2(m.y, m.x)
    lag = (r * 0.09 - angle) % (np.pi / 2) / (np.pi / 2)
    blades = np.minimum(lag * r * 1.5, (12.6 - r - 7.5 * lag**1.3) * 0.8)
    m.add(blades, "gun", 2, 1.2, 1.6, tone=2.8, gloss=1)
    m.add(m.oval(0, 0, 6.4), "red", 3, 3, 4, dome=True, tone=0.5, gloss=1.2)
    m.paint(np.minimum(m.oval(0, 0, 6.4), np.cos(4 * angle) - 0.45), "gold", 1)
    m.paint(m.oval(0, 0, 3.5), "gun", -3)
    m.lamp(m.oval(0, 0, 2.4), "fire", 1.8 + 0.6 * np.cos(frame * np.pi / 4))
    return m.render(grounded=False, lines=0.6, shade=0.4)


def gunship(frame: int) -> Array:
    """Draw a middleweight hung between two ducted fans."""
    m = Model(60, 56, 180, mirror=True)
    m.add(m.rod(10, -20, 10, -6, 1.3), "steel", 2, 1.2, 1.2, dome=True, tone=1.5)
    m.add(m.box(10, -12, 2.2, 4, 1), "gun", 2.5, 1.5, 2, dome=True, tone=1)
    m.add(m.poly(0, 15, 11, 19, 11, 23, 0, 22), "red", 3, 1.2, 2, tone=0.3)
    m.add(m.box(11, 20.5, 1.2, 4, 1), "steel", 4.5, 1, 1, tone=2)
    m.add(m.poly(0, -11, 22, -9, 27, -3, 27, 4, 22, 10, 0, 12), "red", 2.5, 1.8, 2.5, tone=0.4)
    m.paint(m.box(26, 0, 1.5, 10), "gold", 1)
    m.add(m.oval(17, 1, 6.5), "gun", 5, tone=-3)
    blades = np.sin(np.arctan2(m.y - 1, m.x - 17) * 4 + frame * np.pi / 2)
    m.paint(np.minimum(m.oval(17, 1, 6), blades - 0.1), "steel", 0.2 + blades)
    m.add(1.3 - abs(m.oval(17, 1, 7)), "steel", 5.5, 1.6, 1.5, dome=True, tone=1.5, gloss=1)
    m.add(m.oval(17, 1, 2.1), "gold", 6, 2, 2.1, dome=True, tone=0.5)
    m.add(m.rod(0, 6, 0, 21, 2.6), "steel", 4, 2.6, 2.6, dome=True, tone=1)
    m.add(m.rod(0, -23, 0, -15, 1.2), "gun", 4, 1, 1.2, dome=True, tone=1.5)
    m.add(m.poly(-3, -19, 3, -19, 7.5, -7, 6, 9, -6, 9, -7.5, -7), "red", 5, 4, 5, dome=True, tone=0.4,
          gloss=1)
    m.add(m.box(0, 4, 3.4, 5, 1), "steel", 9, 1, 1.5, tone=1)
    ribs(m, m.box(0, 4, 2, 3), m.y, depth=3)
    m.paint(m.box(0, -17, 5, 1), "steel", 2.4)
    m.add(m.oval(0, -9, 3.2, 5.5), "gold", 8, 3, 3, dome=True, tone=0.3, gloss=1.6)
    m.tone += 0.3
    return m.render(grounded=False, shade=0.6)


def propellers(frame: int) -> Array:
    """Draw the bomber's four airscrews, edge on: a dotted blur with a blade flashing through it."""
    x, y = grid(100, 72)
    layers = []
    for i, (hub_x, hub_y) in enumerate(((17, 19.5), (31, 10.5))):
        dx, dy = abs(abs(x) - hub_x), abs(y - hub_y)
        reach = (7, 5, 3, 5)[(frame + 2 * i) % 4]
        disc = (np.hypot(dx / 7.4, dy / 2.4) < 1) & ((x + y + frame) % 2 == 0)
        blade = (dx < reach) & (dy < 1)
        layers += [snap("steel", 0 * x + 5, disc), snap("gun", 0 * x, shift(blade, 0, 1)),
                   snap("steel", 7.4 - dx * 0.2, blade)]
    return over(*layers)


def bomber() -> Array:
    """Draw a heavy orange and white flying wing with four engines."""
    m = Model(100, 72, 180, mirror=True)
    slope = 7 - m.x * 0.1
    for x in (14, 22, 30, 38):  # flaps
        y = 17 + x * 0.14
        m.add(m.poly(x - 4, y - 8, x + 3.7, y - 8, x + 3.7, y + 3, x - 4, y + 2), "steel", slope - 1, 1, 1.5,
              tone=1)
    wing = m.poly(-9, -27, 45, 9, 45, 19, -9, 13)
    m.add(wing, "fire", slope, 3, 6, dome=True, tone=0.3, gloss=1)
    for x in (10, 24, 38):
        m.paint(np.minimum(wing, m.box(x, 11, 4, 7)), tone=-0.3, seam=True)
    m.paint(np.minimum(wing, 2.8 - (m.y + 21 - m.x * 2 / 3) * 0.83), "gun", -0.6)
    m.paint(np.minimum(wing, 1.6 - abs(m.x - 39)), "steel", 2.6)
    m.add(m.poly(45, 1, 47.5, 12, 47, 24, 45, 29, 43, 22, 43, 10), "red", 6, 2, 2.2, tone=0.6, gloss=1)
    for x, y in ((17, -16), (31, -7)):  # engines
        m.add(m.oval(x, y - 1, 2, 4), "gold", 7, 2, 2, dome=True, tone=0.5)
        m.add(m.box(x, y + 19, 2, 3, 1), "gun", 9, 1.5, 2, dome=True)
        m.lamp(m.box(x, y + 21, 1.2, 1), "fire", 1)
        m.add(m.box(x, y + 9, 4, 10, 3), "steel", 8, 4, 4, dome=True, tone=0.7, gloss=1)
        m.paint(m.box(x, y + 2.5, 4, 1.5), "red", 0.3)
        ribs(m, m.box(x, y + 11, 2, 4), m.y, depth=2.6)
    m.add(m.poly(2, 18, 13, 27, 13, 31, 2, 28), "fire", 9, 1.2, 2, tone=0.3)
    m.paint(m.box(11.5, 29, 1.5, 4), "gold", 0.8)
    m.add(m.rod(2, -31, 2, -20, 1), "gun", 8, tone=1.5)
    m.add(m.oval(0, 1, 9, 30), "gun", 9, 6, 8, dome=True, tone=2.7, gloss=1.2)
    m.paint(m.box(0, -9, 9, 2), "fire", 0.3)
    m.add(m.oval(0, -19, 4, 6.5), "cyan", 12.5, 3.4, 4, dome=True, tone=-1.6, gloss=1.6)
    m.paint(np.minimum(m.oval(0, -19, 4, 6.5), 0.5 - abs(m.y + 17.5)), tone=-2)
    m.add(m.box(0, 17, 2.6, 8, 2), "steel", 14, 2, 2.6, dome=True, tone=1)
    ribs(m, m.box(0, 17, 1.5, 5), m.y, depth=2.5)
    m.add(m.oval(0, 1, 5.6), "gun", 15, 0.6, tone=-1)
    m.add(m.rod(1.6, -7, 1.6, 0, 0.9), "steel", 16, tone=2)
    m.add(m.oval(0, 1, 4), "red", 16, 3.4, 4, dome=True, tone=0.4, gloss=1.4)
    grime(m, 0.1)
    return m.render(grounded=False, shade=0.7)


def courier(frame: int) -> Array:
    """Draw a twin-boom freighter that holds a lime pod in its clamps."""
    m = Model(40, 40, 180, mirror=True)
    m.add(m.box(0, 14, 12, 2, 1), "gold", 2, tone=0.8)
    hazard(m, m.box(0, 14, 8, 2), tone=1)
    m.add(m.poly(0, -11, 17, -5, 17, 2, 0, 2), "gold", 2, 1.2, 2, tone=0.8)
    m.add(m.box(11.5, 15, 2, 2.5, 1), "gun", 3, 1, 1.5, tone=0.5)
    m.add(m.box(11.5, 2, 3.2, 13, 3), "sand", 3, 3, 3, dome=True, tone=2.7, gloss=1)
    m.paint(m.box(11.5, -6, 3.2, 1.1), "red", 0.4)
    ribs(m, m.box(11.5, 6, 1.6, 4), m.y, depth=3.5)
    m.add(m.box(0, -11, 4.6, 6, 3.5), "sand", 4, 3, 4, dome=True, tone=2.7, gloss=1)
    m.paint(m.box(0, -13, 3, 1.4, 1), "cyan", -1.6)
    m.add(m.box(0, 2, 9, 1.6), "gun", 5, tone=0.5)
    pod = m.oval(0, 2.5, 6.4, 8.4)
    m.add(pod, "lime", 6, 5, 6.4, dome=True, tone=pod * 0.16 + (0.1, 0.6, 1, 0.6)[frame], gloss=1.6)
    m.add(m.box(6.5, 2, 2, 1.6, 0.6), "steel", 10, tone=2)
    m.add(m.oval(16, -1.5, 2), "red", 4, tone=-2)
    m.lamp(m.oval(16, -1.5, 2) if frame < 2 else m.oval(11.5, -10, 1.8), "fire", 1)
    return m.render(grounded=False, lines=0.7, shade=0.5)


def sheets() -> Sheets:
    """Draw every enemy aircraft and its shadow."""
    airframe = bomber()
    return with_shadows({
        "dart": [dart(heading) for heading in HEADINGS],
        "wasp": [wasp(heading) for heading in HEADINGS],
        "spinner": [spinner(i) for i in range(8)],
        "gunship": [gunship(i) for i in range(4)],
        "bomber": [over(propellers(i), airframe) for i in range(4)],
        "courier": [courier(i) for i in range(4)],
    })
