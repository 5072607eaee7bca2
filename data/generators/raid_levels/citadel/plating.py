"""Rectangles of hull: plates for the decks, and the machinery that shows between them."""

from __future__ import annotations

from typing import Iterator

import numpy as np

from kit.fields import noise
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from raid_levels.finishes import flat

Rect = tuple[int, int, int, int]  # left, top, width, height


def split(rect: Rect, most: int, rng: np.random.Generator) -> Iterator[Rect]:
    """Cut a rectangle again and again, until no side is longer than most."""
    x, y, w, h = rect
    if max(w, h) <= most:
        yield rect
        return
    cut = round(max(w, h) * rng.uniform(0.3, 0.7) / 2) * 2
    upright = w > h or w == h and rng.random() < 0.5
    for half in ((x, y, cut, h), (x + cut, y, w - cut, h)) if upright else (
            (x, y, w, cut), (x, y + cut, w, h - cut)):
        yield from split(half, most, rng)


def patchwork(w: int, h: int, seed: int, most: int) -> Array:
    """Ramp steps that break a big surface into faint panels."""
    rng, tone = np.random.default_rng(seed), np.zeros((h, w))
    for x, y, across, down in split((0, 0, w, h), most, rng):
        tone[y:y + down, x:x + across] = rng.choice((-0.55, 0, 0, 0.3)) - 0.5
        tone[y:y + down - 1, x:x + across - 1] += 0.5
    return tone


def _panel(w: int, h: int, level: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """One panel's brightness, and where it glows. Most have a fitting."""
    y, x = np.mgrid[:h, :w]
    u, v = abs(x - (w - 2) / 2), abs(y - (h - 2) / 2)
    inset = np.minimum((w - 2) / 2 - u, (h - 2) / 2 - v)
    facing = np.where((w - 2) / 2 - u < (h - 2) / 2 - v, np.sign(x - w / 2 + 1), np.sign(y - h / 2 + 1))
    value, glow = np.full((h, w), level), np.zeros((h, w), bool)
    fitting = rng.choice(("none", "rivets", "grille", "recess", "light", "boss"),
                         p=(0.3, 0.28, 0.1, 0.14, 0.08, 0.1))
    if fitting == "rivets":
        rivet = (inset == 2) & (abs(u - v - (w - h) / 2) < 0.1)
        value += 1.0 * rivet - np.roll(rivet, (1, 1), (0, 1))
    elif fitting == "grille":
        value -= (inset >= 3) * (v < 6) * np.where(y % 2, 0.3, 1.6)
    elif fitting == "recess":
        value += (inset == 3) * (0.9 * facing - 0.4) - 0.7 * (inset > 3)
    elif fitting == "boss":
        value -= (inset == 4) * 0.9 * facing
    elif fitting == "light":
        value -= 1.6 * ((y >= 2) & (y <= 5) & (u < 5))
        glow = (y >= 3) & (y <= 4) & (u < 4) & (x % 3 > 0)
    value[(x == 0) | (y == 0)] = level + 0.6
    value[(x == w - 1) | (y == h - 1)] = level - 1
    return value, glow


def plate(w: int, h: int, seed: int, level: float) -> Array:
    """A scuffed plate of several panels, about as bright as level."""
    rng = np.random.default_rng(seed)
    value, glow = np.zeros((h, w)), np.zeros((h, w), bool)
    for x, y, across, down in split((0, 0, w, h), int(rng.choice((26, 34, 48))), rng):
        area = np.s_[y:y + down, x:x + across]
        value[area], glow[area] = _panel(across, down, level + rng.choice((-0.75, 0, 0, 0)), rng)
    value += 0.13 * noise(h, w, seed, 0.6, 4) + 0.1 * noise(h, w, seed + 1, 0.4)
    value[-1], value[:, -1] = level - 1.7, level - 1.7
    return over(snap("alloy", value), snap("circuit", value * 0 + 5, glow))


def machine(m: Model, rect: Rect, z: float, tone: float, rng: np.random.Generator,
            ramp: str = "alloy") -> None:
    """Fill a rectangle with a bundle of pipes, a drum, a ribbed casing or a stepped block."""
    rx, ry = rect[2] / 2 - 0.7, rect[3] / 2 - 0.7
    x, y, r = rect[0] + rect[2] / 2, rect[1] + rect[3] / 2, min(rx, ry)
    along, across = (m.x - x, m.y - y) if rx > ry else (m.y - y, m.x - x)
    body, luck = m.box(x, y, rx, ry, 1), rng.random()
    z, tone = z + rng.uniform(0, 3), tone + rng.uniform(-0.4, 0.4)
    if luck < 0.3:
        m.add(np.minimum(body, 1.8 - abs((across + r) % 4 - 2)), ramp, z, 1.5, 1.8, True, tone + 0.3, 0.2)
        m.add(np.minimum(body, 1 - abs(abs(along) - max(rx, ry) / 2)), ramp, z + 2, 0, tone=tone)
    elif luck < 0.5:
        m.add(m.box(x, y, rx, ry, r * 0.9), ramp, z, r * 0.6, r, True, tone + 0.2, 0.2)
        m.paint(np.minimum(body, 0.6 - abs(abs(along) - max(rx, ry) / 3)), tone=-1)
    elif luck < 0.72:
        m.add(body, ramp, z, tone=tone, gloss=0)
        ribs(m, body - 1.5, along, 2, 1.1)
    else:
        m.add(body, ramp, z, tone=tone, gloss=0)
        m.add(body - 2.5, ramp, z + 1.5, 0.6, tone=tone + 0.2, gloss=0)
        if luck > 0.88:
            m.lamp(np.minimum(body - 3, 0.9 - abs(across)), "circuit", 2.4)


def machinery(w: int, h: int, seed: int) -> Array:
    """Machines packed together, far down in the dark."""
    m, rng = Model(w, h, ss=2), np.random.default_rng(seed)
    m.add(m.box(0, 0, w, h), "alloy", 0.1, 0, tone=-2.8)
    for rect in split((-w // 2, -h // 2, w, h), int(rng.choice((16, 22, 30))), rng):
        machine(m, rect, 0.5, -1.9, rng)
    return flat(m, 0.45)
