"""The old town: houses, monuments and the market."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow
from kit.palette import Array
from rally_tracks.solids import Solids, dome

WASHES = (("stone", 7.6), ("ochre", 7), ("clay", 6.6), ("sand", 7.4), ("olive", 7.4), ("ochre", 6),
          ("clay", 7.6))
SHUTTERS = (("circuit", 5), ("water", 5), ("rock", 3))
AWNINGS = ("red", "circuit", "blue", "gold")
TILES, DARK, STONE = ("clay", 3.9), ("rock", 1), ("stone", 6.6)
STYLES = 18


def _awning(s: Solids, left: int, right: int, top: int, ramp: str, drop: int = 6) -> None:
    cloth = s.box(left, top, right, top + drop) & ((s.y < top + drop - 1) | (s.x % 3 != 1))
    s.paint(grow(cloth), 0, DARK)
    s.paint(cloth, 0, ("stone", 7.4 - (s.y - top) / drop))
    s.paint(cloth & (s.x % 6 < 3), 0, (ramp, 3.6 + 1.6 * (ramp == "circuit") - (s.y - top) / drop))


@lru_cache(maxsize=None)
def house(style: int) -> Array:
    """Whole tiles wide, so that houses stand shoulder to shoulder."""
    half, storeys, rng = (22, 30, 22, 38, 14)[style % 5], 2 + (style % 3 == 0), np.random.default_rng(style)
    s, height, (wash, tone) = Solids(128, 128), storeys * 10 + 1, WASHES[style % 7]
    back, terrace = 30 - (60 if style % 4 else 76) + height, style in (5, 17)
    s.prism(s.box(-half, back, half, 30), 0, height, (wash, tone + 0.15 * s.grain(2)), ("stone", 6))
    if terrace:
        s.paint(s.box(2 - half, back + 2, half - 2, 28), height,
                ("ochre", 4.4 - 0.6 * ((s.x + s.y) % 4 == 0)))
        s.cone(6 - half, back + 9, height, dome(4, 5), ("leaf", 4.4))
        s.cone(4, 18, height + 4, np.linspace(8, 1, 4), ("stone", 6.4), 8)
    else:
        roof = (("clay", 3.3), TILES, ("clay", 4.4), ("ochre", 3.4))[rng.integers(4)]
        s.roof((-half - 1, back + 1, half + 1, 31), height, roof, style % 3 != 1, 0.4)
        x = int(rng.integers(4 - half, half - 9))
        s.prism(s.box(x, 16, x + 5, 19), height + 5, height + 11, (wash, tone - 0.5), ("rock", 2))
    s.paint(s.box(-half, 32 - height, half, 33 - height), 0, (wash, tone - 3))
    lefts = range(5 - half + (half - 6) % 6, half - 6, 12)
    for top in range(34 - height, 20, 10):
        s.openings([x - 2 for x in lefts], top, (7, 6), SHUTTERS[style % 3])
        s.openings(lefts, top, (3, 6), ("water", 1))
        s.openings([x - 1 for x in lefts[style % 2::2]], top + 5, (5, 2), ("red", 3.0 + (s.x + s.y) % 2 * 2))
    s.openings([x - 1 for x in lefts], 23, (6, 7 if style % 2 else 4), ("rock", 2), style % 2 == 1)
    if style % 2 == 0:
        _awning(s, 3 - half, half - 3, 20, AWNINGS[style // 2 % 4], 5)
    return s.sprite()


def _belfry(s: Solids, x: int, foot: int, height: int) -> None:
    s.prism(s.box(x - 12, foot - 16, x + 12, foot), 0, height, ("clay", 5.4), courses=3)
    s.prism(s.box(x - 13, foot - 17, x + 13, foot + 1), height - 19, height, STONE)
    s.roof((x - 14, foot - 19, x + 14, foot + 2), height, ("circuit", 5.6), True, 2.2)
    s.openings((x - 9, x - 2, x + 5), foot - height + 6, (4, 10), DARK, True)
    for radius, ink in ((8, ("gold", 3)), (6.5, ("stone", 7))):
        s.paint(s.disc(x, foot - height + 30, radius), 0, ink)
    s.paint(s.box(x, foot + 25, x + 1, foot + 31) | s.box(x, foot + 30, x + 4, foot + 31), height, DARK)


def clock_tower() -> Array:
    s = Solids(144, 176)
    _belfry(s, 0, 36, 72)
    s.openings((-4,), 24, (8, 12), DARK, True)
    return s.sprite()


def cathedral() -> Array:
    s = Solids(304, 272)
    s.prism(s.box(-72, 6, 72, 52), 0, 30, STONE, courses=5)
    s.roof((-74, 4, 74, 53), 30, TILES)
    s.openings((-66, -54, 48, 60), 30, (6, 14), ("water", 2), True)
    s.prism(s.disc(0, 22, 30), 38, 60, STONE)
    for x in (-22, -9, 4, 17):
        s.openings((x,), -10 - abs(x + 2) // 4, (5, 9), ("water", 2), True)
    s.cone(0, 22, 60, dome(29, 38), ("circuit", 5.8), 12)
    s.prism(s.disc(0, 22, 5), 96, 106, STONE)
    s.cone(0, 22, 106, np.linspace(6, 0.8, 12), ("gold", 4))
    for step in range(3):
        s.prism(s.box(-46 + step * 2, 60, 46 - step * 2, 86 - step * 3), step * 2, step * 2 + 2, STONE)
    s.prism(s.box(-38, 56, 38, 72), 6, 42, ("stone", 7.6), TILES)
    gable = s.box(-40, 0, 40, 32) & (s.y > 14 + abs(s.x) * 0.4)
    s.paint(grow(gable), 0, ("stone", 2))
    s.paint(gable, 0, ("stone", 7.0 - 2 * (s.y > 17 + abs(s.x) * 0.4) * (s.y < 29)))
    s.openings((-36, -17, 14, 33), 33, (3, 33), ("stone", 5.0 - s.x % 2))
    s.openings((-29, 21), 51, (8, 15), ("rock", 2), True)
    s.openings((-7,), 49, (14, 17), ("rock", 2), True)
    s.paint(s.disc(0, 40, 7), 0, ("blue", 3 + np.sign(np.cos(np.arctan2(s.y - 39.5, s.x + 0.5) * 8))))
    _belfry(s, -88, 66, 92)
    return s.sprite()


def castle() -> Array:
    s, wall = Solids(368, 320), ("stone", 5.4)
    rough = (wall[0], wall[1] + 0.25 * s.grain(1))

    def battlements(shape: Array, height: int) -> None:
        s.prism(shape, 0, height, rough, ("stone", 4.4), 4)
        rim = shape & grow(grow(grow(~shape)))
        s.prism(rim & ((s.x + s.y) // 4 % 2 == 0), height, height + 3, ("stone", 6))

    def tower(x: int, y: int) -> None:
        battlements(s.disc(x, y, 20), 42)
        s.cone(x, y, 42, np.linspace(15, 0.8, 26), TILES, 10)
        s.openings((x - 1,), y - 12, (3, 8), DARK)
        s.paint(s.box(x, y - 7, x + 9, y - 2), 68, ("gold", 4))

    s.paint(s.box(-104, -60, 104, 84), 0, ("lawn", 4.4 + 0.4 * s.grain()))
    s.paint(s.box(-10, 0, 10, 84), 0, ("sand", 5 + 0.3 * s.grain()))
    battlements(s.box(-104, -68, 104, -54), 24)
    for x in (-104, 104):
        tower(x, -60)
        battlements(s.box(x - 7, -42, x + 7, 80), 24)
    s.prism(s.box(30, -30, 88, 4), 0, 20, STONE)
    s.roof((29, -31, 89, 5), 20, TILES)
    s.openings(range(36, 84, 12), -10, (4, 7), DARK, True)
    battlements(s.box(-44, -26, 26, 24), 56)
    for top in (-22, -4):
        s.openings(range(-34, 20, 15), top, (5, 9), DARK, True)
    s.girder((-10, 0, 56), (-10, 0, 84), ("gun", 2))
    s.paint(s.box(-9, 0, 9, 10), 84, ("red", 3.6 + np.sin(s.x * 0.7)))
    battlements(s.box(-104, 76, 104, 90), 24)
    battlements(s.box(-24, 72, 24, 96), 34)
    s.openings((-9,), 74, (18, 22), ("rock", 1.0 + (s.x % 3 == 0) + (s.y % 3 == 0)), True)
    for x in (-104, 104):
        tower(x, 84)
        s.openings((x // 2 - 4,), 69, (8, 13), ("red", 3))
    return s.sprite()


def arena() -> Array:
    """Roman, and partly fallen."""
    s = Solids(256, 208)
    reach, bearing = np.hypot(s.x + 0.5, (s.y + 0.5) * 1.35), np.arctan2(s.y * 1.35, s.x)
    s.paint(reach < 50, 0, ("sand", 5.4 + 0.3 * s.grain()))
    aisles = 1.2 * (np.cos(bearing * 10) > 0.96)
    for south in (False, True):
        half = (s.y >= 0) == south
        for tier in range(7)[::1 if south else -1]:
            seats = ("stone", 5.6 - aisles + 0.25 * s.grain(1.5) + np.cos(bearing - 0.6) * 0.7)
            ring = half & (abs(reach - 43 - tier * 6) <= 3)
            for z in range(tier * 3 + 3):
                s.paint(ring, z, ("stone", 3.6))
            s.paint(ring, tier * 3 + 3, seats)
    outer = abs(reach - 85) <= 3
    s.prism(outer & (s.y < 0) & (s.x < 30), 21, 32, ("stone", 6.6 - 4 * (s.x % 9 < 3)), STONE)
    s.prism(outer & (s.y < 0) & (s.x >= 30), 20, 22, STONE)
    arches = np.cos(bearing * 34)
    for low in (0, 12):
        s.prism(outer & (s.y >= 0), low, low + 12, STONE)
    for low in (1, 13):
        for z in range(8):
            s.paint((abs(reach - 87) <= 1) & (s.y > 12) & (arches > (z - 4) * 0.22 * (z > 4)), low + z,
                    ("stone", 1))
    return s.sprite()


def bridge_arch() -> Array:
    """For the south side of a bridge over a canal."""
    s = Solids(64, 32)
    reach = np.hypot((s.x + 0.5) / 2.1, s.y - 8)
    s.paint((reach < 14.5) & (s.y < 10), 0, ("stone", 6.0 - (s.x % 5 == 0)))
    s.paint((reach < 12) & (s.y < 12), 0, ("water", s.y * 0.2))
    return s.sprite()


@lru_cache(maxsize=None)
def stall(style: int) -> Array:
    s = Solids(64, 64)
    s.prism(s.box(-13, -6, 13, 10), 0, 5, ("ochre", 3.6))
    for i, left in enumerate(range(-12, 12, 8)):
        fruit = ("fire", "lime", "gold", "red", "violet")[(style + i * 2) % 5]
        s.paint(s.box(left, 3, left + 7, 9), 5, (fruit, 3.4 + (s.x + s.y) % 2 * 1.2))
    _awning(s, -14, 14, -17, AWNINGS[style], 14)
    return s.sprite()


@lru_cache(maxsize=None)
def cypress(height: int) -> Array:
    s = Solids(80, 96)
    girth = np.interp(np.arange(height), (0, height / 4, height * 0.6, height), (3, 5.5, 4.5, 0.8))
    s.cone(0, 8, 0, girth, ("leaf", 3.4))
    s.mottle(0.7 * s.grain(0.5, 1))
    return s.sprite()


def drawbridge() -> Array:
    s = Solids(48, 80)
    s.prism(s.box(-10, -24, 10, 26), 0, 2, ("ochre", 3.8 - 0.9 * (s.y % 3 == 0)))
    return s.sprite()


def column(height: int) -> Array:
    s = Solids(48, 64)
    s.prism(s.box(-4, -3, 4, 3), 0, 2, STONE)
    s.prism(s.disc(0, 0, 3), 2, height, ("stone", 7.4 - s.x % 2 * 0.7))
    return s.sprite()


def lantern() -> Array:
    s = Solids(40, 56)
    s.girder((0, 0, 0), (0, 0, 14), ("gun", 2), 2)
    s.prism(s.box(-1, -1, 2, 1), 13, 17, ("gold", 7), ("gun", 1))
    return s.sprite()


def obelisk() -> Array:
    s = Solids(96, 128)
    s.prism(s.box(-9, 4, 9, 18), 0, 3, STONE)
    s.prism(s.box(-5, 7, 5, 15), 3, 11, STONE)
    s.cone(0, 11, 11, np.linspace(3.6, 2.4, 28), ("stone", 6))
    s.cone(0, 11, 39, np.array([4, 2, 2, 3, 3, 2, 1.5, 2, 1]), ("gold", 4))
    return s.sprite()


@lru_cache(maxsize=None)
def towel(ramp: str) -> Array:
    """With a sunbather."""
    s = Solids(16, 16)
    for box, ink in (((-4, -7, 3, 7), (ramp, 4.4)), ((-2, -5, 1, 6), ("clay", 5.6)), ((-2, -6, 1, -4), DARK),
                     ((-2, 0, 1, 2), ("steel", 7))):
        s.paint(s.box(*box), 0, ink)
    return s.sprite()
