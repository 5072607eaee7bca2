"""The aircraft of the later worlds. Each has pale metal on it, to show on dark ground and on sand."""

from __future__ import annotations

import numpy as np

from kit.model import Model, grime, ribs
from kit.palette import Array, over
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, flame, glow, hazard, spokes, with_shadows

THROB = (3.6, 2.2, 1.2, 2.2)  # lamp radii: the smaller, the hotter


def lancer(heading: float) -> Array:
    """Draw a rammer: a long bright needle on a red booster."""
    m = Model(40, 40, heading, mirror=True)
    m.add(m.poly(0, 1, 8.5, 9, 8.5, 14, 0, 10), "red", 2, 1, 1.5, tone=0.9)
    m.paint(m.x - 6.4, "gold", 1.6)
    m.add(m.poly(0, -18, 2.9, 1, -2.9, 1), "steel", 3, 1.4, 2.6, tone=2.7, gloss=1)
    m.add(m.oval(0, 6, 3.8, 7.5), "red", 3.5, 2.6, 3.8, dome=True, tone=0.9, gloss=1)
    m.add(m.box(0, 0.5, 4.8, 1.3, 1), "gold", 6, 1, 1.2, tone=1.4)
    m.paint(m.oval(0, 6, 1.3, 2.4), "gun", -2)
    m.lamp(m.oval(0, 12.5, 2, 2), "fire", 1)
    return m.render(grounded=False, lines=0.4, shade=0.3)


def mine(frame: int) -> Array:
    """Draw a spiked ball with a pulsing lamp."""
    m = Model(22, 22)
    r = np.hypot(m.x, m.y)
    m.add((10.4 - r) * 0.42 - spokes(m, 8, 0.5), "steel", 1, 0.6, 1, tone=2.6)
    m.add(6.2 - r, "gun", 2, 4, 6, dome=True, tone=2.3, gloss=1.4)
    m.paint(4 - r, "red", -1.8 + (0, 0.8, 1.8, 0.8)[frame])
    m.lamp(3 - r, "red", (7, 3.6, 1.8, 3.6)[frame])
    return m.render(grounded=False, lines=0.4, shade=0.2)


def sniper(heading: float) -> Array:
    """Draw a flying rifle with wings like a crossbow."""
    m = Model(44, 44, heading, mirror=True)
    bow = np.minimum(m.oval(0, 12, 14, 13), -m.oval(0, 19, 13, 11.5))
    m.add(bow, "fire", 2, 1.6, 2.4, tone=0.7)
    m.paint(np.minimum(bow, m.x - 9.5), "gun", 2.9)
    m.add(m.rod(0, -17, 0, 2, 1.4), "steel", 3, 1, 1.4, dome=True, tone=2.6)
    m.add(m.box(0, -16, 2.5, 1.8, 0.6), "red", 4, 1, 1.5, tone=0.8)
    m.add(m.box(0, -3, 2.5, 4, 1), "gun", 4, 1.5, 2, dome=True, tone=1.2)
    m.add(m.oval(0, 8, 4.6, 8.5), "gun", 4.5, 3, 4.5, dome=True, tone=2.9, gloss=1)
    m.paint(m.oval(0, 5.5, 3.2), "gun", -2.5)
    m.lamp(m.oval(0, 5.5, 2.2), "red", 2.4)
    m.lamp(m.oval(0, 15.5, 1.8), "fire", 1)
    return m.render(grounded=False, lines=0.5, shade=0.3)


def hive(frame: int) -> Array:
    """Draw a carrier with a honeycomb back and two launch bays whose lights run forwards."""
    m = Model(84, 76, mirror=True)
    for x, y in ((9, -29), (25, -24)):
        m.add(m.box(x, y, 4.6, 6.5, 2), "gun", 3, 3, 4.5, dome=True, tone=1.2, gloss=1)
        m.lamp(m.box(x, y - 5.5, 3.2, 1.5, 1), "fire", THROB[frame] * 0.5)
    m.add(m.poly(30, -16, 40, -6, 40, 12, 30, 20), "red", 3, 2, 3, tone=0.4)
    m.paint(m.box(39, 3, 1.2, 12), "steel", 2.6)
    m.add(m.poly(13, -23, 29, -23, 35, -13, 35, 25, 31, 32, 13, 32), "gold", 5, 3, 4, dome=True, tone=0.3,
          gloss=1)
    m.add(m.box(24, -12, 6, 6, 1.5), "gun", 8, 1.2, 1.5, tone=2.6)
    ribs(m, m.box(24, -12, 4, 4), m.y, 2, 4)
    m.paint(m.box(24, 17, 7, 16), "gun", -2.6 + (m.y - 1) * 0.06, seam=True)
    for i in range(4):
        y = 6 + i * 6
        m.lamp(1 - np.maximum(abs(m.y - y + abs(m.x - 24) * 0.7), abs(m.x - 24) - 3.4), "fire",
               0.5 if i == frame else 4)
    m.add(m.box(24, 0, 9, 2.2, 1), "gold", 8.5, 1, 1)
    hazard(m, m.box(24, 0, 9, 2.2), tone=1)
    m.add(m.poly(-9, -28, 9, -28, 18, -14, 16, 12, 7, 35, -7, 35, -16, 12, -18, -14), "gun", 8, 5, 7,
          dome=True, tone=2.5, gloss=1)
    m.paint(np.minimum(m.box(0, 17, 13.5, 8), 1.6 - abs(m.y - 19 + m.x * 0.4)), "red", 0.4)
    m.add(m.poly(-7, -21, 7, -21, 14, -7, 7, 8, -7, 8, -14, -7), "gun", 13, 1, 1.5, tone=-1)
    for i, (u, v) in enumerate(((0, -6.5), (0, -15.5), (7.6, -11), (7.6, -2), (0, 2.5))):
        cell = 3.7 - np.maximum(abs(m.y - v), abs(m.x - u) * 0.866 + abs(m.y - v) * 0.5)
        m.add(cell, "gold", 14, 1.6, 2.4, tone=0.2 + 1.5 * (i % 4 == frame), gloss=1)
    m.add(m.oval(0, 27, 4, 4.6), "red", 12.5, 2.4, 4, dome=True, tone=-0.8, gloss=2)
    grime(m, 0.1)
    return m.render(grounded=False, shade=0.6)


def phantom(frame: int) -> Array:
    """Draw a pale, faceted crescent with its horns forward."""
    m = Model(36, 36, mirror=True)
    m.add(m.poly(9, -7, 16, -1, 15, 7, 9, 16, 9.5, 3), "steel", 2, 1.6, 3, tone=2.4, gloss=1)
    m.paint(m.y - 8, "gold", 1.4)
    wing = m.poly(-3, -14, 11, -9.5, 16, -1, 10, 3, -3, -3)
    m.add(wing, "steel", 3, 1.8, 3.5, tone=2.4, gloss=1)
    m.paint(np.minimum(wing, 1.4 - abs(m.y + 6.5 - m.x * 0.45)), "violet", 0.2)
    m.add(m.poly(0, -16, 5.4, -5, 0, 7, -5.4, -5), "gold", 5, 1.6, 2, tone=1)
    m.lamp(m.poly(0, -11, 3.2, -5, 0, 2, -3.2, -5), "violet", THROB[frame] * 1.8)
    return m.render(grounded=False, lines=0.6, shade=0.3)


def aegis(frame: int) -> Array:
    """Draw a shield bearer: a gold generator behind a broad curved plate."""
    m = Model(44, 44, mirror=True)
    m.add(m.box(6, -14, 2.8, 5, 1.5), "gun", 2, 2, 2.8, dome=True, tone=1.4)
    m.lamp(m.box(6, -18, 2, 1.2), "fire", THROB[frame] * 0.4)
    m.add(m.rod(0, -2, 15, -8, 2), "steel", 2, 1.5, 2, dome=True, tone=1)
    m.add(m.rod(0, 0, 9, 11, 2), "gun", 2, 1.5, 2, dome=True, tone=1)
    m.add(m.oval(15, -9, 4.2), "gold", 4, 2.5, 4, dome=True, tone=0.4)
    m.lamp(m.oval(15, -9, 2), "gold", THROB[frame] * 0.7)
    plate = np.minimum(np.minimum(m.oval(0, 0, 20, 19), -m.oval(0, -4, 16, 14)), m.y + 2)
    m.add(plate, "gold", 4, 1.4, 1.4, tone=0.9)
    m.add(plate - 1.8, "steel", 5.4, 1.2, 2.5, dome=True, tone=2.4, gloss=1)
    m.add(m.poly(0, 8, 3.6, 14, 0, 21, -3.6, 14), "red", 7, 2, 3, tone=0.6)
    m.add(m.oval(0, -3, 10), "red", 4, 3, 5, dome=True, tone=0.5, gloss=1)
    m.paint(m.oval(0, -3, 6.4), "gun", -2)
    m.add(m.oval(0, -3, 5), "gold", 7.4, 3, 5, dome=True, tone=2.6 - THROB[frame] * 0.6, gloss=1.5)
    return m.render(grounded=False, lines=0.7, shade=0.4)


def aegis_shield(frame: int) -> Array:
    """Draw a gold bubble whose honeycomb shows towards the rim, where a wave of light goes round."""
    x, y = grid(60, 60)
    r = np.hypot(x, y)
    cells = [np.maximum(abs(u), abs(u) * 0.5 + abs(v) * 0.866)
             for u, v in (((x + k * 5) % 10 - 5, (y + k * 8.66) % 17.32 - 8.66) for k in (0, 1))]
    wave = 0.5 + 0.5 * np.cos(2 * np.arctan2(y, x) - frame * np.pi / 2)
    mesh = (np.minimum(*cells) > 4.4) * (0.15 + 0.35 * wave) + 0.18
    return glow("gold", np.exp(-((r - 27) / 1.1) ** 2) * (0.5 + 0.3 * wave) + mesh * (r / 27) ** 3 * (r < 27))


def missile(heading: float) -> Array:
    """Draw a red missile without its flame."""
    m = Model(32, 32, heading, mirror=True)
    m.add(m.poly(0, 0, 4.4, 6.6, 0, 5.6), "gun", 1, tone=2.6)
    m.add(m.oval(0, -0.5, 2.4, 7), "red", 2, 1.6, 2.2, dome=True, tone=1.2)
    m.paint(-m.y - 3.6, "gun", 3.2)
    return m.render(grounded=False, lines=0.3, shade=0)


def sheets() -> Sheets:
    """Draw each aircraft and its shadow. A missile's flame casts none."""
    craft = with_shadows({
        "lancer": [lancer(heading) for heading in HEADINGS],
        "mine": [mine(i) for i in range(4)],
        "sniper": [sniper(heading) for heading in HEADINGS],
        "hive": [hive(i) for i in range(4)],
        "phantom": [phantom(i) for i in range(4)],
        "aegis": [aegis(i) for i in range(4)],
        "missile": [missile(heading) for heading in HEADINGS],
    })
    jets = (Model(32, 32, heading, ss=1) for heading in HEADINGS)
    return craft | {
        "missile": [over(body, flame(jet.x, jet.y - 6, "fire", 2, 8, 0))
                    for body, jet in zip(craft["missile"], jets)],
        "aegis_shield": [aegis_shield(i) for i in range(4)],
    }
