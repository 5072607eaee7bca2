"""Heavy engineering: bridges, dock gear, the sea gate and the launch complex."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import aloft, awash, facade, standing, upright
from raid_levels.vessels import CARGO


def bridge() -> Array:
    """Two bowstring girders and their piers, to stand either side of a road."""
    piers, girders = Model(160, 96, ss=2), Model(160, 96, ss=2)
    for x in (-68, 68):
        for y in (-16, 20):
            piers.add(piers.box(x, y, 6, 4), "slab", 8, 1, 1.5, tone=1.6)
    m = girders
    bow = 17 * (1 - (m.x / 66) ** 2)
    for y in (-15, 16):
        web = (m.y < y) & (m.y > y - bow) & (abs(abs((m.x + 8) % 16 - 8) - (y - m.y) / bow.clip(1) * 8) < 0.9)
        m.add(web * 1.0, "clay", 1, 0, tone=-1.5)
        m.add(m.box(0, y, 66, 1.8), "clay", 2, 1, 1.5, tone=-1.4)
        m.add(np.minimum(1.7 - abs(m.y - y + bow), 66 - abs(m.x)), "clay", 3, 1, 1.5, tone=-0.5)
    grime(m, 0.25)
    return over(shadow_of((m.box(0, 23, 62, 6) > 0)[::2, ::2]), aloft(girders, 2, 3), standing(piers))


def containers(seed: int) -> Array:
    """A tile of stacked freight containers."""
    m, rng = Model(32, 32), np.random.default_rng(seed)
    for y, kind in zip((-7, 0, 7), rng.permutation(len(CARGO))):
        ramp, tone = CARGO[kind]
        box = m.box(rng.integers(-4, -1), y + 1, 11, 3.2)
        m.add(box, ramp, 8 if y < 0 else 4.5, 0.4, tone=tone + 0.3, gloss=0)
        ribs(m, box - 0.8, m.x, 2, 0.7)
    return standing(m)


def crates() -> Array:
    """A tile of crates and timber."""
    m = Model(32, 32)
    for x, y, r, z in ((-7, -3, 4, 6), (2, -5, 3, 4), (-5, 7, 3, 4)):
        m.add(m.box(x, y, r, r), "sand", z, tone=-0.6, gloss=0)
        ribs(m, m.box(x, y, r - 1, r - 1), m.y, 2, 0.8)
    for x in (4, 7, 10):
        m.add(m.box(x, 6, 1.4, 6), "rock", 1.5, 1.4, 1.4, dome=True, tone=0.4, gloss=0)
    return standing(m)


def pipes(tiles: int) -> Array:
    """Two pipes on trestles, running north and south."""
    m = Model(32, tiles * 32)
    for x, ramp in ((-3, "steel"), (2, "rock")):
        m.add(m.box(x, 0, 2, tiles * 16 - 4), ramp, 3, 2, 2, dome=True, tone=-0.6)
    m.add(np.minimum(m.box(-0.5, 0, 6, tiles * 16), 1 - abs(m.y % 16 - 8)), "slab", 5, tone=1.2)
    return m.render(outline=False, lines=0.5)


def crane_rails(tiles: int) -> Array:
    """Two rails let into concrete, running north."""
    x = np.mgrid[:tiles * 32, -32:32][1]
    return snap("slab", np.where(x % 2, 2.0, 6.0), np.isin(x // 2, (-3, 11)))


def bund() -> Array:
    """A low wall round a bed for four fuel tanks."""
    m = Model(96, 96, ss=2)
    m.add(m.box(0, 0, 33, 33, 4), "slab", 0.2, 0, tone=-1.3)
    m.add(1.5 - abs(m.box(0, 0, 33, 33, 4)), "slab", 3, 0.6, tone=1.6)
    for pipe in (m.box(0, 0, 1.4, 30), m.box(0, -16, 14, 1.2), m.box(0, 16, 14, 1.2)):
        m.add(pipe, "rock", 1, 1.2, 1.2, dome=True, tone=0.4)
    grime(m, 0.2)
    return standing(m)


def sea_gate() -> Array:
    """A dam across the whole view, with sluices, and two towers whose gates stand ajar."""
    m = Model(288, 160, mirror=True, ss=2)
    m.y = m.y + 4
    leaf = m.poly(44, -4, 44, 5, 13, 19, 13, 11)
    m.add(leaf, "steel", 26, 0.6, tone=0.2 - 1.1 * (m.x % 6 < 1.5))
    m.paint((leaf > 0) & (m.x < 18), "sand", 0.6 - 3 * (m.y % 4 < 2))
    wall = m.box(110, -6, 60, 24)
    m.add(wall, "slab", 32, 0, tone=-0.8 * ((m.x % 16 < 1) | (m.y % 16 < 1)))
    m.add(np.minimum(wall, 3 - wall), "slab", 35, 0.5, tone=1.7)
    for x in (88, 112, 136):
        m.add(m.box(x, 28, 3, 11), "slab", (40 - m.y) * 1.4 + 2, 0, tone=2.2, gloss=0)
    tower = np.minimum(m.box(60, 0, 24, 34), (50 - abs(m.x - 60) - abs(m.y)) * 0.7)
    m.add(tower, "slab", 42, 0, tone=-0.8 * ((m.x % 12 < 1) | (m.y % 12 < 1)))
    m.add(np.minimum(tower, 3 - tower), "slab", 45, 0.5, tone=2)
    m.paint((tower > 0) & (tower < 3) & (m.x < 42) & ((m.x + m.y) % 8 < 4), "sand", 0)
    m.tone += 0.13 * noise(*m.z.shape, 1, 1.5, 9)
    sprite = standing(m)
    for x in (-60, 60):
        sprite = facade(sprite, x, 16, 15, 10, "slab", 4.2, 6, (3, 4))
    y, x_px = np.mgrid[-80:80, -144:144]
    off = abs(abs(abs(x_px) - 112) - 12)
    streaks, boil = noise(160, 288, 2, 0.7, 5), noise(160, 288, 3, 1.5)
    mouth = (off < 6) & (y > -3 + off**2 / 10) & (y < 16)
    foam = 1 - np.hypot(off / 11, (y - 20) / np.where(y > 20, 27, 6)) + 0.2 * boil
    return over(awash(sprite) * (y > -34)[..., None], sprite, snap("slab", streaks * 0 + 1, mouth),
                snap("water", 5.2 + y / 14 + 0.7 * streaks, mouth & (y > 2) & (off < 5)),
                snap("water", 4.6 + 3.4 * foam, foam > 0.15))


def rocket() -> Array:
    """A rocket beside its service tower, on a launch table."""
    m = Model(128, 160, ss=2)
    m.x, m.y = m.x + 28, m.y - 34
    m.add(m.oval(0, 0, 25, 16), "slab", 0.1, 1, 2, tone=1.2)
    m.paint(m.oval(0, 0, 17, 10) + noise(*m.z.shape, 1, 2), "tar", -2)
    mast = m.box(-21, -46, 6, 48)
    m.add(((mast > 0) & ((mast < 1.5) | (abs(abs(m.y % 16 - 8) * 1.3 - 5.2 - (m.x + 21)) < 1.1))) * 1.0,
          "clay", 2, 0, tone=-1.6)
    for y in (-76, -54, -32):
        m.add(m.box(-15, y, 13, 1.2), "clay", 3, tone=-1.4)
    for x, r, top in ((-9, 3.6, -42), (9, 3.6, -42), (0, 7, -102)):
        width = r * np.sqrt(((m.y - top) / (r * 3)).clip(0, 1))
        body = np.minimum(width - abs(m.x - x), 3 - m.y - (m.x - x) ** 2 / 20)
        m.add(body, "slab", 4 + np.sqrt((width**2 - (m.x - x) ** 2).clip(0)) * 0.7, 0, tone=1.5, gloss=0)
    band = m.y + m.x**2 / 20
    for y, half in ((-78, 1.5), (-56, 4), (-20, 1.5)):
        m.paint((abs(band - y) < half) & (abs(m.x) < 7), "slab", -0.6)
    return upright(m, 0)


def beacon() -> Array:
    """A squat lattice mast with a lamp."""
    m = Model(32, 32)
    m.add(m.box(-4, 10, 7, 3.5), "slab", 0.2, 1, 1.5, tone=1)
    mast = np.minimum(3.2 + m.y * 0.16 - abs(m.x + 4), 10.5 - abs(m.y))
    m.add(((mast > 0) & ((mast < 1.2) | (m.y % 4 < 1.2))) * 1.0, "slab", 2, 0, tone=2)
    m.add(m.box(-4, -11, 3, 2, 1), "sand", 3, 1, 1.5, tone=1)
    return upright(m, 10)


def guideway(tiles: int) -> Array:
    """A pair of launch rails on the sea bed, running north."""
    y, x = np.mgrid[:tiles * 32, -48:48]
    rail = abs(abs(x + 0.5) - 22)
    ties = (y % 16 < 3) & (rail < 6)
    ripple = np.tile(noise(32, 96, 1, 2.4, 0.8), (tiles, 1))
    return over(snap("water", ripple * 0 + 1, shift(rail < 2, 1, 0) & (ripple < 1)),
                snap("water", 3 + 0.2 * ripple, (ties | (rail < 2)) & (ripple < 1.1)),
                snap("water", ripple * 0 + 5, (y % 32 == 1) & (rail < 1)))


def sunken_dock() -> Array:
    """The round doors, under water, of the dock that the boss came from."""
    y, x = np.mgrid[-96:96, -96:96] + 0.5
    ripple = noise(192, 192, 2, 2.4, 0.8)
    r, turn = np.hypot(x + 0.5 * ripple, y), np.arctan2(y, x) / (2 * np.pi)
    lit = -(x + y) / r.clip(1) * 0.7
    blades = (turn * 8 + r / 75) % 1
    value = np.select([r > 90, r > 77, r > 73, r > 16, r > 13],
                      [3.2 + lit, 3.1 - 1.1 * (turn * 24 % 1 < 0.07), 1.6 - lit,
                       2.4 - 0.9 * blades + 0.9 * (blades < 0.04), 3.2 + lit], 1.4)
    lamps = np.hypot(r - 83.5, (turn * 12 % 1 - 0.25) * 44) < 1.8
    return snap("water", value + 0.14 * ripple + 2 * lamps, r < 93)
