"""Small things on the ash, and the wreck of an older titan."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift, sunlight
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import standing, upright
from raid_levels.forge.heat import molten, seams, smoulder


def boulders(seed: int, ramp: str = "snow", count: int = 4) -> Array:
    """A tile of faceted stones."""
    m, rng = Model(32, 32), np.random.default_rng(seed)
    for r in np.geomspace(6, 2, count):
        x, y = rng.uniform(r - 12, 11 - r, 2)
        turns = np.arange(5) * np.pi * 0.4 + rng.uniform(0, 0.8, 5)
        m.add(m.poly(*np.stack([x + r * np.cos(turns), y + r * np.sin(turns)], 1).ravel()), ramp, r * 0.3,
              r * 0.5, r * 0.6, tone=-0.4, gloss=0)
    return standing(m, 0.4)


def snag(seed: int) -> Array:
    """A dead tree, bleached by the ash."""
    m, rng = Model(64, 64), np.random.default_rng(seed)
    limbs = [(-14.0, -4.0, rng.uniform(-0.2, 0.2), 9.0)]
    for x, y, lean, length in limbs:
        tip = x + length * np.sin(lean), y - length * np.cos(lean)
        m.add(m.rod(x, y, *tip, length * 0.14 + 0.3), "alloy", 1, 1, 1.5, dome=True, tone=2.2, gloss=0)
        if length > 5:
            limbs += [(*tip, lean + side * rng.uniform(0.3, 0.8), length * 0.72) for side in (-1, 1)]
    return upright(m, -3)[:32, :32]


def crystals(size: int, seed: int, ramp: str) -> Array:
    """A square of pointed crystals that fan out from one root."""
    x, y = grid(size, size)
    rng, count = np.random.default_rng(seed), 2 + size // 16
    layers, body = [], np.zeros(x.shape, bool)
    for i in range(count):
        rank = i / count
        lean = (-1) ** i * (0.15 + rank) * (1 if i < count - 2 else 0.35) + rng.uniform(-0.15, 0.15)
        length, half = size * (0.74 - 0.5 * rank**0.6), (2 + size / 13) * (1 - 0.4 * rank)
        dx, dy = x - lean * size * 0.1 + size * 0.03, y - size * (0.26 + 0.1 * rank)
        u, v = (dx * np.cos(lean) + dy * np.sin(lean)) / half, dx * np.sin(lean) - dy * np.cos(lean)
        shape = (abs(u) < 1) & (v > (abs(u) - 0.4) * 3) & (v < length - abs(u) * half * 0.9)
        tip = v > length - half * 1.6 + abs(u).clip(0.35) * half * 0.5
        value = np.where(tip, 5.8 - 1.0 * np.sign(u), 3.5 - 1.3 * np.rint(u * 1.4) + 1.7 * v / length)
        value += 1.0 * ((v + u * half) % 17 < 2) + 2.0 * (abs(u + 0.36) * half < 0.55)
        layers += [snap(ramp, x * 0 + 1, grow(shape)), snap(ramp, value, shape)]
        body |= shape
    return over(shadow_of(shift(body, size // 12, size // 12) | shift(body, 2, 2)), *layers)


def fissure(seed: int, w: int, h: int) -> Array:
    """Branching cracks with lava deep inside."""
    x, y = grid(w, h)
    fade = 1 - np.hypot(x / w, y / h) * 2.1
    opening = np.full((h, w), -9.0)
    for i, (size, width) in enumerate(((9, 2.6), (6, 1.3))):
        field = noise(h, w, seed + i, size) * 0.5 + 0.06 * noise(h, w, seed + 5, 1.4)
        field += (y + x * (0.9 * i - 0.3) if w > h else x + y * (0.5 - 1.1 * i)) / 9
        opening = np.maximum(opening, width * fade - abs(field) / (np.hypot(*np.gradient(field)) + 0.02))
    crack, grain = (opening > -0.3) & (fade > 0), noise(h, w, 1, 0.6)
    return over(snap("mesa", 2 + 0.3 * grain, (opening + grain > -4.5) & (fade > 0.15)),
                snap("lava", grain * 0 + 4, grow(crack) & (fade > 0.25)),
                snap("alloy", grain * 0 + 1, crack),
                snap("fire", (2.8 + 1.4 * opening).clip(0, 5), crack & shift(crack, 0, 1)))


def scorch(ramp: str, tone: float, glow: str) -> Array:
    """The low cone round a vent, split by cracks of the colour glow."""
    x, y = grid(64, 64)
    rough, grain = noise(64, 64, 3, 3), noise(64, 64, 4, 0.6)
    r = np.hypot(x, y) + 1.5 * rough
    seam, _ = seams(x + rough, y, np.random.default_rng(2).uniform(-32, 32, (46, 2)))
    value = tone + 0.8 * sunlight(seam.clip(0, 1.6) * 0.5 - r * 0.35) + 0.15 * grain
    return over(snap(ramp, value, r - seam < 24), snap(glow, 11.5 - r / 3, (seam < 0.5) & (r < 25)))


def fallen_titan() -> Array:
    """The head and reaching hand of a giant, sunk in the ash. Its bronze is turning green."""
    m = Model(224, 160, -14, scale=1.4, ss=2)
    rough = noise(*m.z.shape, 2, 7)
    m.add(m.oval(-30, 14, 42, 32) + 2 * rough, "alloy", 0.1, 4, 16, tone=-0.7, gloss=0)
    m.add(m.oval(42, 8, 27, 30) + 2 * rough, "alloy", 0.1, 3, 14, tone=-0.7, gloss=0)
    for side in (-1, 1):
        m.add(m.poly(-30 + side * 18, 2, -30 + side * 33, -8, -30 + side * 34, -38 + 10 * side,
                     -30 + side * 22, -16), "gold", 4, 4, 5, tone=-1)
    head = m.poly(-54, -10, -42, -25, -18, -25, -6, -10, -9, 20, -20, 36, -40, 36, -51, 20)
    m.add(head, "ochre", 4, 7, 11, dome=True, tone=-0.9)
    m.add(m.poly(-34, -28, -26, -28, -27, 14, -33, 14), "ochre", 11, 2, 3, tone=-0.5)
    for side in (-1, 1):
        m.add(m.rod(-30 + side * 3, 0, -30 + side * 20, -6, 2.6), "ochre", 11, 2, 2, tone=-0.4)
        m.paint(m.poly(-30 + side * 5, 4, -30 + side * 19, -2, -30 + side * 17, 8, -30 + side * 8, 10),
                "alloy", -3.2)
    ribs(m, m.box(-30, 26, 11, 6, 2), m.x, 4, 2.6)
    molten(m, m.rod(-42, 7, -45, 38, 1.8) + 0.7 * rough, -0.6)
    m.add(m.box(42, 14, 16, 15, 5), "ochre", 3, 4, 5, tone=-1)
    m.paint(m.oval(42, 15, 8), tone=-1, seam=True)
    fingers = ((30, 0, -3, -11), (38, -2, -1, -13), (47, -2, 2, -12), (55, 2, 4, -9), (27, 20, -5, -4))
    for x, y, dx, dy in fingers:
        for k in range(3):
            m.add(m.rod(x + dx * k, y + dy * k, x + dx * (k + 0.6), y + dy * (k + 0.6), 4 - k * 0.4), "ochre",
                  4 + k * 1.5, 3, 3, dome=True, tone=-0.8)
    m.paint((noise(*m.z.shape, 5, 5) > 0.8) & (m.z > 5) & ~m.lit & (m.tone > -2), "circuit", 1.2)
    grime(m, 0.2)
    return smoulder(standing(m), 2)
