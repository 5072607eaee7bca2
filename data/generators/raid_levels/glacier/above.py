"""What drifts or towers over the ship: treetops, cloud, snow, geese and a balloon."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, noise, shift, sunlight
from kit.model import Model
from kit.palette import Array, over, snap
from raid_levels.finishes import flat, solid


def treetop(ramp: str, level: float, is_laden: bool) -> Array:
    """A great conifer from above: whorls of feathered boughs, each shading the one below."""
    y, x = np.mgrid[-64:64, -64:64] + 0.5
    r, bearing, rng = np.hypot(x, y), np.arctan2(y, x), np.random.default_rng(2)
    value, body, laden = np.zeros(r.shape), np.zeros(r.shape, bool), np.zeros(r.shape, bool)
    for tier, (reach, count) in enumerate(((53, 13), (44, 11), (33, 9), (22, 7), (11, 5))):
        turn = bearing / (2 * np.pi) * count + tier * 0.37
        out = r / (reach * rng.uniform(0.86, 1, count)[np.floor(turn).astype(int) % count])
        side = (turn % 1 - 0.5) * r * 2 * np.pi / count
        needles = (r - abs(side) * 1.2) % 4 / 4
        bough = abs(side) < (1 - out) * reach * 0.5 * (0.65 + 0.6 * needles)
        facing = np.sign(side) * (y - x) / r * 0.55 - (x + y) / r * 0.55
        value = np.where(bough, level - 1.7 + tier * 0.3 + out * 1.3 + facing + 0.9 * (needles - 0.5),
                         value - 2 * shift(bough, 2, 3))
        laden = np.where(bough, (abs(side + 1) < 3.2 * needles + 0.6) & (abs(out - 0.66) < 0.17), laden)
        body |= bough
    return over(snap(ramp, value.clip(0.6), body), snap("snow", value + 0.6, laden & is_laden))


def cloud() -> Array:
    """A heap of cloud for the side of the view, whose edge can be seen through."""
    y, x = np.mgrid[-64:64, -64:64]
    rng, height = np.random.default_rng(7), np.zeros(x.shape)
    for i in range(34):
        out, turn, r = np.sqrt(i / 34), i * 2.4, rng.uniform(11, 17)
        ball = r * r - (x - out * 42 * np.cos(turn)) ** 2 - (y - out * 46 * np.sin(turn)) ** 2
        height = np.maximum(height, np.sqrt(ball.clip(0)) * 0.7 + (ball > 0) * (1 - out) * 22)
    thick = blur((height > 0) * 1.0, 4)
    value = 5 + 1.3 * sunlight(blur(height, 1.2)) + (height - blur(height, 4)) * 0.5 - y / 60
    return snap("powder", value.clip(2.6), (thick > 0.86) | (height > 0) & ((x + y) % 2 == 0))


def mist() -> Array:
    """A thin streak of vapour."""
    y, x = np.mgrid[-32:32, -80:80]
    body = 1 - np.hypot(x / 72, (y + 6 * np.sin(x / 24)) / 21) + 0.15 * noise(64, 160, 2, 9, 2.2)
    veil = (body > 0.36) & ((x + y) % 2 == 0) | (body > 0.08) & (y % 2 == 0) & ((x + y) % 4 == 0)
    return snap("powder", 5.6 + body * 1.5 - y / 16, veil)


def flurry() -> Array:
    """A gust of big flakes, two tiles square."""
    y, x = np.mgrid[-32:32, -32:32]
    chance = np.random.default_rng(3).random(x.shape) / (1 - np.hypot(x, y) / 31).clip(1e-6) ** 0.5
    flakes = (chance < 0.016) | shift(chance < 0.009, 1, 0) | shift(chance < 0.009, -1, 1)
    flakes |= shift(chance < 0.009, 0, 1)
    return over(snap("snow", x * 0 + 2, shift(flakes, 0, 1)), snap("powder", x * 0 + 7, flakes))


def geese() -> Array:
    """A skein of snow geese that crosses the ship's path."""
    m = Model(96, 64, 72, ss=3)
    for i, (x, y) in enumerate(((0, -32), (-13, -12), (15, -13), (-24, 8), (24, 10))):
        u, v, span = abs(m.x - x), m.y - y, 10 - i % 2 * 2
        m.add(np.minimum(2.6 - u * 0.14 - abs(v + 1 - abs(u - 4) * 0.4), span - u), "stone", 1, 1, 2,
              tone=2.2, gloss=0)
        m.paint((abs(u - span + 1) < 2) & (abs(v) < 5), "gun", -2)
        m.add(np.maximum(m.oval(x, y + 1, 2, 5), m.rod(x, y, x, y - 8, 0.9)), "stone", 2, 1, 2, tone=2.8)
    birds = flat(m, 0.2)
    return over(snap("snow", np.ones((64, 96)), shift(solid(birds), 1, 1)), birds)


def balloon() -> Array:
    """A striped balloon with its basket, for the side of the view."""
    m = Model(64, 96, ss=3)
    half = np.where(m.y < -4, np.sqrt((25**2 - (m.y + 14) ** 2).clip(0)), 23 - (m.y + 4) * 0.66)
    skin = np.minimum(half - abs(m.x), 22 - m.y)
    gores = np.floor(np.arcsin((m.x / half.clip(1)).clip(-1, 1)) * 2.9 + 0.5) % 2
    for side in (-1, 1):
        m.add(m.rod(side * 5, 20, side * 4, 31, 0.55), "rock", 1, tone=-2)
    m.add(m.box(0, 34, 5, 4, 1), "sand", 1, 1, 2, tone=-1.4 + m.y // 2 % 2 * 0.8, gloss=0)
    m.add(skin, "stone", 1 + np.sqrt((half**2 - m.x**2).clip(0)) * 0.6, 0, tone=2, gloss=0.1)
    m.paint(gores, "leaf", 0.9)
    m.paint(2.5 - abs(m.y + 3 + m.x**2 / 110) - 9 * (skin < 0), "gold", 0)
    return m.render(outline=False, grounded=False, lines=0.3, shade=0.2)
