"""Houses, towers and ruins, with their south walls showing."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model, grime, ribs
from kit.palette import Array, over, snap
from raid_levels.finishes import TILT, aloft, facade, standing, upright


def _thatch(m: Model, x: int, y: int, rx: int, ry: int) -> None:
    """A hipped roof, combed downhill and laid in courses."""
    roof = m.box(x, y, rx, ry, 1)
    ends = abs(m.x - x) - rx > abs(m.y - y) - ry
    straw = np.where(ends, noise(*m.z.shape, 1, 8, 1.5), noise(*m.z.shape, 2, 1.5, 8))
    m.add(roof, "sand", 7, min(rx, ry) * 0.6, min(rx, ry), gloss=0, wall="rock",
          tone=-0.5 + 0.4 * straw - 0.7 * (roof % 3.5 > 2.6))


def hut(rx: int, ry: int) -> Array:
    """A thatched hut that fits one tile."""
    m = Model(32, 32)
    _thatch(m, -3, 2, rx, ry)
    return facade(standing(m), -3, 2 + ry, rx, 5, "rock", 3.4, 7)


def longhouse() -> Array:
    """A big thatched house with a porch."""
    m = Model(64, 64)
    m.add(m.box(-2, 12, 22, 8), "rock", 2, 0, tone=0.8, gloss=0)
    ribs(m, m.box(-2, 12, 22, 8), m.x, 3, 0.9)
    _thatch(m, -2, 0, 22, 12)
    m.add(m.rod(-14, 0, 10, 0, 1), "rock", 14.5, tone=-0.6)
    return facade(standing(m), -2, 11, 22, 5, "rock", 3.4, 7, (3, 3))


def jetty(tiles: int) -> Array:
    """A plank walk on piles, running east and west, with a landing at its east end."""
    m = Model(tiles * 32, 32)
    end = tiles * 16 - 13
    deck = np.maximum(m.box(-4, -2, end + 6, 4), m.box(end, -2, 8, 10))
    m.add(deck, "rock", 2, 0, tone=1.2 + 0.4 * np.sin(m.x // 4 * np.pi * 0.75) - 1.2 * (m.x % 4 < 1), gloss=0)
    for x in range(8 - tiles * 16, end - 8, 16):
        for y in (-6, 3):
            m.add(m.oval(x, y, 1.4), "rock", 3, tone=-1)
    return aloft(m, 3, 5)


def nets() -> Array:
    """Fishing nets drying on poles."""
    m = Model(32, 32, ss=2)
    for x, y in ((-3, -9), (0, 3)):
        net = np.minimum(m.box(x, y + 3, 9, 4), 6 - (m.y - y) + np.cos((m.x - x) * 0.7))
        m.add(net * ((m.x // 1 + m.y // 1) % 2 - 0.5) * (net > 0), "olive", 1, 0, tone=-1.5)
        m.add(m.box(x, y - 0.5, 11, 0.6), "rock", 2, 0, tone=-1)
        for side in (-10.5, 10.5):
            m.add(m.box(x + side, y + 3, 0.6, 5), "rock", 2, 0, tone=-1.4)
    return aloft(m, 2, 3)


def lighthouse() -> Array:
    """A banded lighthouse, two tiles by three."""
    m = Model(64, 96)
    m.x = m.x + 14
    m.add(m.oval(0, 19, 14, 8), "slab", 0.2, 1, 2, tone=1)
    y = m.y - np.sqrt((81 - m.x**2).clip(0)) * 0.35
    tower = np.minimum(7.6 + y * 0.085 - abs(m.x), 21 - abs(y + 2))
    across = np.sqrt((1 - (m.x / (7.7 + y * 0.085)) ** 2).clip(0))
    m.add(tower, "slab", 2 + 5 * across, 0, tone=2.5, gloss=0)
    m.paint((tower > 0) & ((y + 22) % 20 > 10), "clay", -0.6)
    m.paint(np.maximum(m.box(0, 18, 1.6, 3.4), m.box(0, -4, 1, 1.6)), "steel", -3)
    m.add(m.oval(0, -23, 9, 4.5), "slab", 8, tone=-0.6)
    m.add(m.box(0, -27, 4, 4, 1), "sand", 10, 2, 4, dome=True, tone=2.5)
    ribs(m, m.box(0, -27, 4, 4), m.x + 0.5, 3, 1.8)
    m.add(m.oval(0, -32, 5.6, 3.8), "clay", 13, 3, 4, dome=True, tone=-1)
    return upright(m, 20)


def temple() -> Array:
    """A stepped pyramid with a stair up its south face, crumbling and mossy."""
    m = Model(160, 160, ss=2)
    m.y = m.y - 8
    broken = (noise(*m.z.shape, 1, 5) - 1.2).clip(0) * 3
    blocks = np.random.default_rng(1).normal(0, 0.3, (32, 32))[(m.y // 6).astype(int), (m.x // 8).astype(int)]
    tiers = [(56 - tier * 11, 48 - tier * 7, 10 + tier * 10) for tier in range(4)]
    for rx, south, z in tiers:
        terrace = m.box(0, south - rx * 0.85, rx, rx * 0.85) - broken
        m.add(terrace, "slab", z - 2, 3, 3.5, tone=0.7 + z / 45 + blocks, gloss=0)
    m.paint(noise(*m.z.shape, 2, 7) + 0.4 * noise(*m.z.shape, 3, 1.2) - 0.1 - m.z / 40, "grass", 0.6)
    m.add(m.box(0, 8, 15, 10), "olive", 56, 4, 6, tone=0.6 + blocks, gloss=0)
    m.add(m.box(0, 7, 8, 3), "olive", 62, 1, tone=1.4, gloss=0)
    sprite = facade(standing(m), 0, -1, 15, 12, "slab", 4.6, 10, (4, 10))
    for rx, south, z in tiers:
        sprite = facade(sprite, 0, south + 15 - round(z * TILT), rx - 8, 5, "slab", 3.2, 7, (2, 1))
    y, x = np.mgrid[-80:80, -80:80]
    side, flight = abs(x + 0.5), (y > -2) & (y < 63)
    steps = 5.7 - y / 70 + np.where(side < 8, 0.9 - y % 3 * 1.1 - (x < -5), 1.2 - 2.2 * (x == 10))
    return over(sprite, snap("slab", steps * 0 + 1, flight & (x > 0) & (x < 15)),
                snap("slab", steps, flight & (side < 11)))


def round_hut() -> Array:
    """A hut with a conical roof."""
    m = Model(32, 32)
    roof = m.oval(-2, 1, 10)
    straw = np.sin(np.arctan2(m.y - 1, m.x + 2) * 17) * 0.4 - 0.7 * (roof % 4 > 3)
    m.add(roof, "sand", 6, 6, 10, tone=straw - 0.3, gloss=0, wall="rock")
    return facade(standing(m), -2, 11, 3, 5, "rock", 3, 6, (3, 3))


def column(height: int) -> Array:
    """The stump of a stone column, and a drum that fell from it."""
    m = Model(32, 32)
    m.add(m.box(-5, 3, 5, 4), "slab", 2, tone=1, gloss=0)
    m.add(m.oval(-5, 3, 3.4), "slab", height, 0.5, tone=2.2, gloss=0)
    if height < 10:
        m.add(m.rod(4, -4, 9, 3, 2.8), "slab", 1, 2.5, 2.8, dome=True, tone=1.4, gloss=0)
    grime(m, 0.3)
    return standing(m)


def rope_bridge() -> Array:
    """A sagging footbridge, five tiles long."""
    m = Model(160, 64, ss=2)
    y = m.y + 16 - 7 * (1 - (m.x / 76) ** 2)
    planks = (abs(y) < 4) & (m.x % 4 < 3) & (abs(m.x) < 74) & (abs(m.x - 18) > 2)
    m.add(planks * 1.0, "sand", 1, 0, tone=-0.2 + 0.5 * np.sin(m.x // 4 * 2.3), gloss=0)
    m.add(np.minimum(0.6 - abs(abs(y) - 4.5), 76 - abs(m.x)), "rock", 2, 0, tone=-1)
    m.add(2.2 - np.hypot(abs(m.x) - 75, abs(y) - 5), "rock", 4, tone=0.8)
    return aloft(m, 2, 24)


def house(roof: str, tone: float) -> Array:
    """A plastered house with a gabled wing."""
    m = Model(64, 64)
    m.add(m.box(-2, 4, 22, 11), roof, 12 + (11 - abs(m.y - 4)) * 0.45, 0, tone=tone, gloss=0)
    ribs(m, m.box(-2, 4, 22, 11), m.x, 2, 0.6)
    m.add(m.box(-12, -6, 8, 10), roof, 12 + (8 - abs(m.x + 12)) * 0.55, 0, tone=tone, gloss=0)
    m.add(m.box(11, 1, 2, 2), "slab", 21, tone=1.4)
    grime(m, 0.2)
    return facade(standing(m), -2, 15, 22, 8, "rock", 5.4, 8, (3, 3))


def control_tower() -> Array:
    """A glazed cab on a shaft, over a low office."""
    m = Model(96, 96, ss=3)
    m.add(m.box(-6, 10, 24, 13), "rock", 13, 0, tone=1.6)
    m.paint(m.box(-6, 10, 22, 11), tone=-1.4)
    for x in (4, 12):
        m.add(m.box(x, 10, 2.5, 3), "steel", 16, tone=-0.3)
    cab = np.minimum(m.box(-16, 6, 11, 9), (16 - abs(m.x + 16) - abs(m.y - 6)) * 0.7)
    m.add(cab, "slab", 40, 1.5, 3, tone=2.2)
    m.add(m.oval(-16, 6, 3), "clay", 42, 1.5, 3, dome=True, tone=-0.5)
    m.add(m.oval(-10, 2, 0.7), "slab", 54, tone=2.5)
    sprite = facade(standing(m), -6, 23, 24, 9, "rock", 5.2, 6, (4, 3))
    return facade(sprite, -16, -4, 9, 9, "water", 5.6, 4, (1, 6))


def warehouse() -> Array:
    """A shed with a saw-tooth roof and loading doors."""
    m = Model(96, 96, ss=2)
    roof, tooth = m.box(-6, 4, 36, 27), (m.x + 42) % 18
    m.add(roof, "steel", 17 + np.minimum(tooth * 0.3, 18 - tooth), 0, tone=tooth / 12 - 1.8, gloss=0)
    ribs(m, roof, m.y, 4, 0.3)
    m.paint((roof > 3) & (tooth > 14) & (m.y % 8 > 1), "water", 2.6)
    m.paint((roof > 0) & (tooth < 14) & (noise(*m.z.shape, 3, 7, 2) > 1.5), "rock", -0.2)
    return facade(standing(m), -6, 31, 36, 12, "rock", 3.9, 22, (12, 10))
