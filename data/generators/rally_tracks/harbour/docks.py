"""Cargo, and what lifts and stores it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit import font
from kit.fields import noise, shift
from kit.palette import Array, over, snap
from rally_tracks.solids import Box, Solids, dome

LIVERIES = (("clay", 3.4), ("water", 4.4), ("ochre", 4.6), ("circuit", 5.2), ("slab", 6.4), ("lava", 5.2),
            ("ice", 4.8), ("clay", 4.6))
HIGH = 9  # a container


def container(s: Solids, box: Box, low: int, livery: int) -> None:
    (ramp, tone), (left, top, right, bottom) = LIVERIES[livery], box
    lengthways = right - left > bottom - top
    lid = tone + 0.3 - 0.7 * ((s.x if lengthways else s.y) % 3 == 0) + 0.16 * s.grain(2)
    s.prism(s.box(*box), low, low + HIGH, (ramp, tone - 0.2 - 0.9 * (s.x % 2 == 0)), (ramp, lid))
    if lengthways:
        s.paint(s.box(left + 4, bottom - 6, left + 17, bottom - 3) & (s.x % 4 > 0), low, ("slab", 7))


@lru_cache(maxsize=None)
def stack(seed: int) -> Array:
    """Four rows of containers, up to three high."""
    s, rng = Solids(104, 128), np.random.default_rng(seed)
    for row, top in enumerate(range(-26, 26, 13)):
        for level in range(rng.integers(1, 4) if row else 2):
            container(s, (-23, top, 22, top + 12), level * HIGH, int(rng.integers(len(LIVERIES))))
    return s.sprite()


@lru_cache(maxsize=None)
def wagon(livery: int) -> Array:
    """A flat wagon with a container. A livery of -1 gives the shunter that pulls it."""
    s = Solids(96, 64)
    s.prism(s.box(-31, -6, 31, 7), 0, 3, ("gun", 2 + 2.0 * (abs(abs(s.x) - 21) < 7) * (s.x % 7 < 4)),
            ("gun", 3))
    if livery >= 0:
        container(s, (-27, -6, 27, 6), 3, livery)
    else:
        s.prism(s.box(-27, -6, -11, 6), 3, 12, ("gold", 3.6), ("slab", 6))
        s.prism(s.box(-10, -4, 27, 4), 3, 12, ("gold", 3.6 - (s.x % 3 == 0)), ("gold", 3.8))
        s.openings((-25, -18), -5, (5, 4), ("water", 2))
        s.paint(s.disc(4, 0, 3) | s.disc(16, 0, 3), 12, ("gun", 2))
    return s.sprite()


def rails() -> Array:
    y, x = np.mgrid[:16, :16]
    return over(snap("dune", 4 + 0.6 * noise(16, 16, 1, 0.4)),
                snap("rock", x * 0 + 2, (abs(y - 7.5) < 7) & (x % 4 < 2)),
                snap("steel", 5 - 4 * (y % 2), np.isin(y, (4, 5, 10, 11))))


def quay_crane() -> Array:
    """Its legs are in the middle, and its boom reaches east."""
    s, paint = Solids(432, 224), ("red", 3.4)
    for y in (-18, 18):
        for x in (-22, 22):
            s.prism(s.box(x - 3, y - 6, x + 4, y + 6), 0, 4, ("gold", 3.6))
            s.girder((x, y, 4), (x, y, 56), paint, 4)
        for a, b in ((20, 20), (20, 52), (54, 54)):
            s.girder((-22, y, a), (22, y, b), paint, 3)
    for x in (-22, 22):
        s.girder((x, -18, 56), (x, 18, 56), paint, 4)
    for y in (-4, 4):
        s.girder((96, y, 56), (96, y, 34), ("gun", 1))
    s.prism(s.box(90, -14, 103, 14), 26, 35, ("ochre", 4.6))
    s.truss((-34, -6, 58), (160, -6, 58), (0, 12, 0), 24, ("steel", 5.6))
    s.prism(s.box(88, -8, 104, 8), 58, 62, ("gold", 3.8))
    s.prism(s.box(-32, -10, -4, 10), 58, 68, ("steel", 5.6 - (s.x % 3 == 0) * 0.7))
    for end in ((22, -12, 56), (22, 12, 56)):
        s.girder(end, (14, 0, 92), paint, 3)
    for x in (-30, 80, 150):
        s.girder((14, 0, 92), (x, 0, 62), ("steel", 6))
    return s.sprite()


def yard_crane() -> Array:
    """It straddles two stacks."""
    s, paint = Solids(208, 144), ("gold", 3.8)
    for x in (-55, 55):
        s.prism(s.box(x - 2, -18, x + 3, 18), 0, 5, ("gun", 2), paint)
        for y in (-10, 10):
            s.girder((x, y, 5), (x, y, 42), paint, 4)
    for y in (-10, 10):
        s.prism(s.box(-58, y - 2, 59, y + 2), 40, 45, paint)
    s.prism(s.box(6, -12, 28, 12), 45, 51, ("steel", 5.6))
    s.openings((9, 18), -38, (7, 3), ("water", 3))
    return s.sprite()


@lru_cache(maxsize=None)
def jib_crane(way: int) -> Array:
    """An old dockside crane that leans east (1) or west (-1)."""
    s, paint = Solids(240, 176), ("circuit", 5.6)
    for x, y in ((-11, -9), (11, -9), (-11, 9), (11, 9)):
        s.girder((x, y, 0), (x * 0.6, y * 0.6, 20), paint, 3)
    s.girder((-10, 9, 6), (10, 9, 6), paint, 2)
    s.prism(s.box(-11, -7, 11, 7), 20, 32, paint, ("slab", 6))
    s.openings((-8, -2, 4), -22, (4, 4), ("water", 6.6))
    s.truss((way * 9, 0, 26), (way * 62, 0, 62), (-way * 3, 0, 6), 11, ("gold", 3.8))
    s.girder((-way * 6, 0, 32), (-way * 6, 0, 48), paint, 2)
    s.girder((-way * 6, 0, 48), (way * 60, 0, 68), ("gun", 2))
    s.girder((way * 62, 0, 62), (way * 62, 0, 28), ("gun", 2))
    s.prism(s.box(way * 62 - 5, -3, way * 62 + 6, 4), 20, 27, ("ochre", 4))
    return s.sprite()


@lru_cache(maxsize=None)
def warehouse(style: int) -> Array:
    words, half, wall, roof = (
        ("TEA", 45, ("clay", 3.8), ("steel", 3.2)), ("BONDED STORE", 69, ("clay", 3.2), ("slab", 4.2)),
        ("FISH", 45, ("stone", 6.8), ("ice", 4.8)), ("FREIGHT", 61, ("ice", 6), ("slab", 5.4)),
        ("ROPES", 37, ("ochre", 4.6), ("clay", 3)), ("SALT", 53, ("slab", 6.4), ("circuit", 3.8)),
        ("", 77, ("clay", 3.6), ("slab", 3.6)), ("", 61, ("stone", 5.4), ("steel", 3)),
        ("", 93, ("ice", 5), ("steel", 4)))[style]
    s = Solids(2 * half + 56, 128)
    s.prism(s.box(-half, -12, half, 34), 0, 29, (wall[0], wall[1] + 0.2 * s.grain()), courses=3)
    if words:
        s.roof((-half - 1, -13, half + 1, 34), 29, roof, False, 0.4)
        s.openings(range(-half + 8, half - 16, 22), -17, (12, 8), ("frost", 4.4 + ((s.x + s.y) % 7 < 2)))
    else:  # a sawtooth roof, glazed on its steep sides
        tooth = (s.x + half) % 16
        for z in range(8):
            s.paint(s.box(-half, -12, half, 34) & (tooth >= z * 1.6), 29 + z, (wall[0], wall[1] - 1))
            s.paint(s.box(-half, -12, half, 33) & (tooth >= z * 1.6) & (tooth < 12), 29 + z,
                    (roof[0], roof[1] + tooth * 0.1 - 0.7 * (s.y % 3 == 0)))
        s.paint(s.box(-half, -12, half, 33) & (tooth >= 12), 35,
                ("frost", 5.0 - (tooth - 12) * 0.7 - (s.y % 6 == 0)))
    s.openings(range(-half + 6, half - 12, 32), 19, (16, 15), ("gun", 1), style < 2)
    s.openings(range(-half + 7, half - 12, 64), 21, (14, 13), ("circuit", 3.6 + s.y % 2))
    s.openings(range(-half + 27, half - 8, 32), 21, (6, 7), ("water", 2.0 + (s.x + s.y) % 2 * 3), True)
    if not words:
        s.openings(range(-half + 5, half - 6, 8), 9, (5, 5), ("water", 2.0 + (s.x + s.y) % 2 * 3))
        return s.sprite()
    ink = font.line(words, font.bold)
    sign = s.box(-(ink.shape[1] // 2), 8, (ink.shape[1] + 1) // 2, 15)
    s.paint(s.box(-(ink.shape[1] // 2) - 3, 7, ink.shape[1] // 2 + 4, 16), 0, ("steel", 2))
    sign[sign] = ink.ravel()
    s.paint(sign, 0, ("slab", 7))
    return s.sprite()


@lru_cache(maxsize=None)
def oil_tank(band: str) -> Array:
    s = Solids(128, 128)
    for low, high, ink in ((0, 12, ("steel", 5.8)), (12, 17, (band, 3.8)), (17, 24, ("steel", 5.8))):
        s.prism(s.disc(0, 8, 34), low, high, ink)
    s.cone(0, 8, 24, np.linspace(31, 3, 8), ("steel", 5), 12)
    s.prism(s.disc(0, 8, 3), 31, 33, ("gun", 4))
    s.girder((-16, 35, 0), (14, 36, 23), ("gun", 3), 2)
    return s.sprite()


def pipes() -> Array:
    """A length of three, on a trestle. Copies join up."""
    y, x = np.mgrid[:16, :32]
    return over(snap("slab", x * 0 + 3, abs(x - 8) < 2),
                *(snap(ramp, 5.6 - (y - top) * 1.4 - (x == 24), (y >= top) & (y < top + 4))
                  for ramp, top in (("steel", 1), ("ochre", 6), ("steel", 11))))


def silos() -> Array:
    s = Solids(208, 176)
    for x in (-42, -14, 14, 42):
        s.prism(s.disc(x, 24, 14), 0, 54, ("stone", 6.6 + 0.2 * s.grain(0.6)))
        s.cone(x, 24, 54, np.linspace(13, 2, 7), ("slab", 5.6))
    s.prism(s.box(-48, 20, 48, 27), 60, 66, ("ice", 5.4))
    s.prism(s.box(-68, 20, -50, 38), 0, 76, ("ice", 5.8 - 0.7 * (s.x % 3 == 0)), ("slab", 5))
    for top in range(-32, 24, 14):
        s.openings((-62,), top, (6, 5), ("water", 1))
    return s.sprite()


@lru_cache(maxsize=None)
def heap(ramp: str, tone: float) -> Array:
    """Coal, ore, sand or salt."""
    s = Solids(144, 112)
    for x, y, radius in ((-8, 8, 30), (22, 20, 18)):
        s.cone(x, y, 0, np.linspace(radius, 1.5, radius + 6), (ramp, tone))
    s.mottle(0.4 * s.grain(0.5, 0.8))
    return s.sprite()


def slick(surface: str) -> Array:
    """A pool of oil or of water."""
    y, x = np.mgrid[-24:24, -32:32]
    depth = 1 - np.hypot(x / 22, y / 14) + 0.17 * noise(48, 64, len(surface), 3.5)
    pool, bands = depth > 0, np.sin(depth * 13 + x * 0.12)
    if surface == "water":
        glints = noise(48, 64, 2, 2.5, 0.6) > 1.2
        return over(snap("tar", x * 0 + 2, depth > -0.12),
                    snap("ice", 5.2 - y * 0.05 + 1.6 * glints - 2 * ~shift(pool, 1, 1), pool))
    return over(snap("gun", 0.4 + 4 * ~shift(pool, -1, -1), pool),
                *(snap(ramp, x * 0 + 3, (depth > 0.2) & (x + y < 4) & (bands * sign > 0.8))
                  for ramp, sign in (("violet", 1), ("water", -1))))


def manhole() -> Array:
    y, x = np.mgrid[:16, :16] - 7.5
    return snap("slab", np.where(np.hypot(x, y) > 4, 2, 3 + (x + y) % 2), np.hypot(x, y) < 5.2)


def floodlight() -> Array:
    s = Solids(80, 104)
    s.prism(s.box(-2, -2, 3, 2), 0, 3, ("slab", 6))
    s.girder((0, 0, 3), (0, 0, 36), ("steel", 4), 2)
    s.prism(s.box(-6, -1, 7, 1), 34, 39, ("gold", 7.6 - 6 * (s.x % 4 == 2)), ("steel", 3))
    return s.sprite()


def conveyor() -> Array:
    s = Solids(192, 112)
    for x, z in ((-8, 18), (26, 30)):
        for foot in (-6, 6):
            s.girder((x + foot, 4, 0), (x, 4, z), ("slab", 3), 2)
    s.prism(s.box(-66, -8, -46, 10), 0, 12, ("fire", 3), ("gun", 2))
    s.truss((-50, -3, 6), (56, -3, 40), (0, 7, 0), 16, ("fire", 3.4))
    return s.sprite()


@lru_cache(maxsize=None)
def goods(kind: int) -> Array:
    """Crates, planks, cable drums, fish boxes or barrels."""
    s = Solids(64, 64)
    for i, (x, y) in enumerate(((-13, -8), (0, -8), (-7, 3))):
        if kind == 0:
            s.prism(s.box(x, y, x + 11, y + 9), 0, 11 - i * 2, ("ochre", 4.6 - 0.8 * (s.x % 3 == 0)))
        elif kind == 1:
            s.prism(s.box(-14, i * 7 - 10, 14, i * 7 - 4), 0, 8 - i * 2,
                    ("sand", 5.6 - s.y % 2 * 0.7 - 2.5 * (abs(s.x) == 8)))
        elif kind == 2:
            s.prism(s.disc(x + 5, y + 3, 4.5), 0, 6, ("gun", 3))
            s.prism(s.disc(x + 5, y + 3, 6) & ~s.disc(x + 5, y + 3, 1.4), 6, 7, ("ochre", 4.4))
        elif kind == 4:
            for dx in (0, 7):
                s.prism(s.disc(x + dx, y // 2, 3.2), 0, 7, (("water", 4.6), ("clay", 3.8))[(i + dx) % 2])
        else:
            s.prism(s.box(x, y, x + 11, y + 8), 0, 4, (("water", 5), ("clay", 4.6))[i % 2])
            s.paint(s.box(x + 1, y + 1, x + 10, y + 7), 4, ("steel", 5 + s.grain(1, 0.4)))
    return s.sprite()


def forklift() -> Array:
    s = Solids(64, 56)
    s.prism(s.box(-9, -4, 4, 5), 0, 3, ("gun", 2))
    s.prism(s.box(-10, -4, 4, 4), 2, 6, ("fire", 4))
    s.prism(s.box(-5, -3, 2, 3), 6, 12, ("gun", 2), ("fire", 4))
    s.girder((5, 3, 0), (5, 3, 18), ("gun", 2), 2)
    s.prism(s.box(7, -4, 16, 4), 3, 10, ("ochre", 4.6))
    return s.sprite()


def bollard() -> Array:
    s = Solids(24, 24)
    s.prism(s.disc(0, 0, 2), 0, 2, ("gun", 3))
    s.cone(0, 0, 3, dome(3, 2), ("gold", 3.4))
    return s.sprite()


def lighthouse() -> Array:
    s = Solids(192, 208)
    s.prism(s.disc(0, 30, 25), 0, 7, ("stone", 5.4), courses=3)
    for band in range(6):
        s.prism(s.disc(0, 30, 16 - band), 7 + band * 11, 18 + band * 11,
                (("steel", 6.8), ("red", 4))[band % 2])
    s.prism(s.disc(0, 30, 15), 72, 74, ("gun", 4))
    s.prism(s.disc(0, 30, 8), 74, 86, ("gold", 6.8 - 4 * (s.x % 5 == 2)))
    s.cone(0, 30, 86, np.linspace(10, 1, 12), ("red", 3))
    s.openings((-3,), 28, (6, 9), ("steel", 2), True)
    for top in (7, -16):
        s.openings((-1,), top, (3, 5), ("steel", 2))
    return s.sprite()
