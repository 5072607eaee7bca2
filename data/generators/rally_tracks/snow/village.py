"""Buildings under snow, and the railway."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow, noise, shift
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import solid
from rally_tracks.buildings import Building, Finish
from rally_tracks.snow.wilds import pine
from rally_tracks.solids import Solids

ROOF, PLASTER = Finish("powder", 5.9), Finish("stone", 6.4)
LARCH, TARRED = Finish("clay", 3.4, "boards"), Finish("rock", 3.2, "boards")
PAINTS = (Finish("red", 2.9, "boards"), Finish("gold", 3.6, "boards"), Finish("red", 2.5, "boards"),
          Finish("water", 4.6, "boards"))


class Lodge(Building):
    def lit_windows(self, lefts: range | tuple[int, ...], sill: int,
                    frame: tuple[str, float] = ("rock", 1)) -> None:
        for left in lefts:
            self.paint(*frame, self.area(left - 1, sill - 1, 7, 7))
            self.paint("gold", 6.2 - (self.up - sill) * 0.4,
                       self.area(left, sill, 5, 5) & (self.x != left + 2))

    def balcony(self, left: int, foot: int, width: int) -> None:
        self.paint("rock", 1, self.area(left, foot - 1, width, 5))
        self.paint("ochre", 4.4, self.area(left, foot, width, 4) & ((self.x % 2 == 0) | (self.up == foot)))
        self.paint("powder", 7, self.area(left, foot + 4, width, 1))

    def snowy_gable(self, left: int, foot: int, width: int, height: int, depth: int, wall: Finish,
                    pitch: float = 0.45) -> None:
        """Wide eaves on a barge board, under a quilt of snow."""
        self.gable(left, foot, width, height, depth, wall, ROOF, pitch)
        side = self.x + 0.5 - left - width / 2
        rise = self.up - foot - height - np.floor((width / 2 - abs(side)) * pitch)
        lumps, span = noise(*side.shape, width, 2.2), abs(side) < width / 2 + 3
        quilt = span & (rise + 0.5 * lumps > 0) & (rise < depth + 1)
        self.paint("rock", 1.6 + (rise == -1) * 1.6, span & (rise >= -2) & (rise < 2))
        self.paint("powder", 1, grow(quilt) & (rise > 1))
        value = 5.6 - 1.3 * np.tanh(side / 2) + 0.8 * (shift(lumps, -1, -1) - lumps) - 1.2 * (rise < 3)
        self.paint("powder", value, quilt)

    def snowy_hall(self, left: int, foot: int, width: int, height: int, depth: int, wall: Finish) -> None:
        self.hall(left, foot, width, height, depth, wall, ROOF)
        drop = noise(1, 256, 1, 0.4)[0, self.x % 256] * 1.6 + 1
        eaves = self.area(left - 1, foot + height - 5, width + 2, 5)
        self.paint("frost", 7, eaves & (foot + height - self.up < drop))

    def flue(self, left: int, foot: int) -> None:
        self.paint("powder", 3, self.area(left + 2, foot - 2, 7, 5))
        self.paint("slab", 4.4 - 1.6 * (self.x > left + 2) - self.up % 2 * 0.6, self.area(left, foot, 5, 8))
        self.paint("powder", 7, self.area(left - 1, foot + 8, 7, 2))
        self.paint("gun", 1, self.area(left + 1, foot + 8, 3, 1))


@lru_cache(maxsize=None)
def chalet(style: int) -> Array:
    width, wing = (52, 44, 58, 44)[style], (0, 30, 0, 0)[style]
    b = Lodge(width + wing + 4, 76)
    if wing:
        b.snowy_hall(width, 2, wing, 14, 24, TARRED)
        b.door(width + 10, 2, "ochre", 3, 12, 9)
    b.snowy_gable(0, 0, width, 24, 30, (LARCH, TARRED)[style // 2])
    base = b.area(0, 0, width, 11)
    b.paint("stone", (6.4, 4.6)[style % 2] - (b.up == 0) + style % 2 * 0.6 * noise(*b.x.shape, 1, 0.9, 0.5),
            base)
    shutters = (("circuit", 4), ("red", 2))[style % 2]
    b.lit_windows((5, width - 10), 3, shutters)
    b.door(width // 2 - 3, 0, "clay", 2, 6)
    b.lit_windows(range(width // 2 - 15, width // 2 + 12, 12), 17)
    b.balcony(2, 11, width - 4)
    b.flue(width - 16, 42)
    return b.sprite()


def hotel() -> Array:
    b = Lodge(140, 104)
    b.snowy_hall(0, 2, 136, 36, 34, Finish("sand", 6.2))
    for sill in (6, 17, 28):
        b.lit_windows(range(5, 132, 11), sill, ("clay", 2))
    b.balcony(2, 12, 132)
    b.snowy_gable(42, 0, 52, 46, 26, LARCH)
    for sill in (19, 34):
        b.lit_windows(range(48, 90, 12), sill)
        b.balcony(42, sill - 6, 52)
    b.door(62, 0, "gold", 4, 12, 9)
    b.flue(14, 54)
    b.flue(114, 54)
    return b.sprite()


def chapel() -> Array:
    """With an onion dome."""
    b = Lodge(96, 116)
    b.snowy_hall(22, 2, 68, 22, 32, PLASTER)
    b.lit_windows(range(32, 86, 14), 9, ("stone", 3))
    b.block(0, 0, 24, 56, 12, PLASTER, ROOF)
    side, half = b.x - 11.5, np.interp(b.up, (59, 60, 66, 72, 79, 86, 100, 101), (0, 8, 13, 12, 5, 2, 0.8, 0))
    b.paint("circuit", 1, grow(abs(side) < half))
    b.paint("circuit", 5 - 2 * side / (half + 0.1) + (b.up - 70) * 0.06, abs(side) < half)
    b.paint("gold", 4, b.area(11, 100, 2, 9) | b.area(9, 105, 6, 1))
    b.paint("gold", 4 + 2 * (np.hypot(side, b.up - 32) < 4), np.hypot(side, b.up - 32) < 5.5)
    b.paint("gun", 1, b.area(11, 32, 1, 4) | b.area(11, 32, 3, 1) | b.area(5, 43, 5, 8)
            | b.area(14, 43, 5, 8))
    b.door(8, 0, "clay", 2, 8, 12)
    return b.sprite()


def watchtower() -> Array:
    """What is left of the castle that guarded the pass."""
    s = Solids(208, 176)
    stone, snow = ("stone", 4.8 + 0.35 * s.grain(1)), ("powder", 6.5)
    s.prism(s.box(-30, 4, 2, 30), 0, 52, stone, snow, 4)
    s.roof((-33, 1, 5, 32), 52, ("powder", 5.6), True, 1.1)
    s.openings((-24, -12), -16, (4, 7), ("gold", 5), True)
    s.prism(s.box(-52, 30, 50, 37), 0, 17, stone, snow, 4)
    s.prism(s.box(-52, 33, 30, 37) & (s.x % 8 < 4), 17, 21, stone, snow)
    s.openings((8,), 24, (10, 13), ("gun", 1), True)
    for x in (-54, 52):
        s.prism(s.disc(x, 34, 11), 0, 28, stone, snow, 4)
        s.cone(x, 34, 28, np.linspace(13, 0.8, 22), ("red", 2.6), 8)
    return s.sprite()


def stave_church() -> Array:
    b = Lodge(72, 120)
    for left, foot, width, height, depth in ((0, 0, 68, 12, 30), (12, 26, 44, 12, 24), (23, 54, 22, 12, 14)):
        b.snowy_gable(left, foot, width, height, depth, TARRED, 0.5 if foot == 0 else 0.9)
        b.lit_windows((left + width // 2 - 2,), foot + 12)
    spire = (b.up > 80) & (abs(b.x - 33.5) < (116 - b.up) * 0.18)
    b.paint("rock", 3.5 - 2 * (b.x > 33) - (b.up % 3 == 0), spire)
    b.door(29, 0, "ochre", 3, 10, 9)
    return b.sprite()


@lru_cache(maxsize=None)
def cottage(style: int) -> Array:
    """Painted boards with white trim."""
    b, white = Lodge(68, 60), ("slab", 7)
    if style % 2:
        b.snowy_hall(0, 3, 60, 19, 24, PAINTS[style % 4])
        b.lit_windows((5, 50), 9, white)
        b.flue(8, 32)
    left, width = ((0, 42), (16, 28))[style % 2]
    b.snowy_gable(left, 0, width, 19, 24 - style % 2 * 8, PAINTS[(style + style // 4) % 4], 0.7)
    b.paint(*white, b.area(left, 0, 1, 17) | b.area(left + width - 1, 0, 1, 17))
    b.lit_windows(range(left + 5, left + width - 14, 11), 5, white)
    b.lit_windows((left + width // 2 - 2,), 16, white)
    b.door(left + width - 11, 0, "slab", 6, 6, 10)
    return b.sprite()


@lru_cache(maxsize=None)
def hut(style: int) -> Array:
    """For an angler, or for a boat."""
    b = Lodge(26, 40)
    b.snowy_gable(0, 0, 22, 14, 11, (*PAINTS, Finish("circuit", 5, "boards"), LARCH)[style], 0.5)
    b.door(3, 0, "slab", 5.6, 5, 9)
    b.lit_windows((13,), 4, ("slab", 7))
    b.paint("gun", 2, b.area(16, 21, 2, 9))
    return b.sprite()


@lru_cache(maxsize=None)
def stall(ramp: str) -> Array:
    b = Lodge(30, 34)
    b.snowy_hall(0, 0, 26, 17, 11, LARCH)
    b.paint("gold", 5.4 - 3 * (noise(*b.x.shape, 2, 0.6) > 0.4) * (b.up < 8), b.area(2, 5, 22, 7))
    b.paint("slab", 7, b.area(-1, 12, 28, 5))
    b.paint(ramp, 3.4, b.area(-1, 11, 28, 6) & (b.x % 6 < 3))
    return b.sprite()


def sawmill() -> Array:
    b = Lodge(124, 76)
    b.snowy_hall(40, 2, 80, 22, 28, TARRED)
    b.paint("gun", 1, b.area(48, 2, 68, 15) & (b.x % 17 > 1))
    b.paint("steel", 5.4 - (b.x - 76) * 0.15, (np.hypot(b.x - 76, b.up - 7) < 7) & (b.up > 3))
    b.paint("ochre", 4 + b.up % 2 * 2, b.area(48, 2, 24, 5) | b.area(88, 2, 26, 8))
    b.snowy_gable(0, 0, 44, 26, 32, LARCH)
    b.lit_windows((6, 19, 32), 17)
    b.door(14, 0, "ochre", 3, 16, 12)
    b.flue(28, 44)
    return b.sprite()


def festive_tree() -> Array:
    tree = pine(60, 0.1)
    y, x = np.mgrid[-64:20, -24:44]
    lights = solid(tree) & ((y - x * 0.4) % 10 < 2) & (x % 4 < 2) & (y < -5)
    return over(tree, snap("gold", x * 0 + 6, lights), snap("red", x * 0 + 4, lights & (x % 8 < 2)),
                snap("gold", x * 0 + 5, abs(x) + abs(y + 60) < 4))


def viaduct() -> Array:
    """One arch, with the line on top. Copies join up."""
    y, x = np.mgrid[:80, -24:24]
    reach = np.hypot(x + 0.5, (y - 50).clip(None, 0))
    blocks = 0.4 * noise(32, 48, 1, 0.3)[y // 4, (x + y // 4 * 4) % 48 // 8] - 0.8 * (y % 4 == 0)
    value = 3.6 + blocks + 1.2 * (reach < 20) - 1.6 * (y < 26) - 1.6 * (reach < 17)
    return over(shadow_of((y > 24) & (reach < 17) & ((y < 62) | (x < -8))),
                snap("stone", value, (y > 20) & (reach > np.where(x > 0, 13, 16))),
                snap("powder", 7.0 - 3 * (y == 22) - 5 * (y == 0), y < 23),
                snap("powder", x * 0 + 4, abs(y - 11) < 7),
                snap("rock", x * 0 + 3, (abs(y - 11) < 6) & (x % 4 < 2)),
                snap("steel", 2 + 3 * (y % 2), np.isin(y, (7, 8, 13, 14))))


@lru_cache(maxsize=None)
def carriage(engine: bool) -> Array:
    b = Lodge(64, 32)
    b.paint("gun", 1, b.area(0, 2, 64, 4) | b.area(6, 0, 14, 3) | b.area(44, 0, 14, 3) | b.area(1, 3, 62, 23))
    b.paint("red", 3.2 + (b.up > 13) - (b.up < 6), b.area(2, 4, 60, 13))
    b.paint("steel", 6, b.area(2, 7, 60, 1))
    b.paint("steel", 6.3 - abs(b.up - 22) * 0.55 - (b.x % 10 == 1), b.area(2, 17, 60, 8))
    b.paint("gold", 6.2 - (b.up - 10) * 0.4,
            b.area(5, 10, 55, 5) & (b.x % 7 < 5) & (engine * 20 <= abs(b.x - 32)))
    if engine:
        b.paint("red", 1 + b.x % 2, b.area(16, 10, 32, 4))
        b.paint("gun", 1, (abs(abs(b.x - 20) + abs(b.up - 26) - 5) < 0.6) | b.area(36, 20, 14, 3))
    return b.sprite()


def ice_palace() -> Array:
    s = Solids(240, 208)
    block, cap = ("frost", 6.6), ("powder", 6.6)

    def tower(x: int, y: int, radius: int, height: int) -> None:
        s.prism(s.disc(x, y, radius), 0, height, block, cap, 5)
        s.cone(x, y, height, np.linspace(radius + 2, 0.6, radius * 2 + 4), ("frost", 4.6), 8)
        s.paint(s.box(x - 1, y + radius - 8, x + 2, y + radius - 1), height - 12, ("gold", 5))
        s.paint(s.box(x, y - 6, x + 7, y - 2), height + radius * 2 + 2, ("red", 4))

    for x in (-52, 52):
        tower(x, 4, 10, 32)
    s.prism(s.box(-48, 2, 48, 46), 0, 18, block, ("frost", 5.4 + 0.3 * s.grain()), 5)
    tower(0, 18, 17, 54)
    s.prism(s.box(-56, 42, 56, 48), 0, 22, block, cap, 5)
    s.prism(s.box(-56, 44, 56, 48) & (s.x % 8 < 4), 22, 25, block, cap)
    s.paint((np.hypot(s.x + 0.5, (s.y - 39).clip(None, 0)) < 8) & (s.y < 48), 0,
            ("gold", 6 - (48 - s.y) * 0.16))
    for x, radius, height in ((-60, 12, 34), (60, 12, 34), (-20, 7, 28), (20, 7, 28)):
        tower(x, 48, radius, height)
    return s.sprite()


@lru_cache(maxsize=None)
def igloo() -> Array:
    y, x = np.mgrid[-24:16, -24:32] + 0.5
    reach, course = np.hypot(x, y * np.where(y > 0, 2, 1)), y - np.sqrt((324 - x * x).clip(0)) * 0.4
    joints = (course % 5 < 1) | ((np.arcsin((x / 19).clip(-1, 1)) * 18 + course // 5 * 4) % 8 < 1)
    porch = np.where(y < 12, np.hypot(x, (y - 6).clip(None, 0)), 99)
    return over(shadow_of(np.hypot(x - 7, (y - 2) * 2) < 19), snap("powder", x * 0 + 1, reach < 19),
                snap("powder", 5.6 - x * 0.1 - y * 0.06 - 1.4 * joints, reach < 18),
                snap("powder", np.where(porch > 7, 2, 6.6 - x * 0.2), porch < 8),
                snap("gold", 3 + y * 0.3, porch < 4))


def tunnel(way: int) -> Array:
    """The side of a portal that the line enters going east (1) or west (-1)."""
    s = Solids(96, 160)
    s.prism(s.box(-16, 6, 16, 44), 0, 72, ("stone", 4.8 + 0.3 * s.grain(1)), ("powder", 6.4), 4)
    s.paint((np.hypot((s.x + 16 * way) / 11, (s.y + 26).clip(None, 0) / 18) < 1) & s.box(-16, -50, 16, -15),
            0, ("gun", 1))
    return s.sprite()


@lru_cache(maxsize=None)
def lavvu(ramp: str) -> Array:
    """A herder's tent."""
    s = Solids(80, 96)
    s.cone(0, 8, 0, np.linspace(16, 2, 28), ("stone", 4.6), 10)
    s.paint(s.disc(0, 8, 12.5) & ~s.disc(0, 5, 11.5) & (s.y > 8), 7, (ramp, 3))
    s.paint((abs(s.x) < (s.y - 9) * 0.35) & (s.y < 22), 0, ("fire", s.y * 0.5 - 6))
    for lean in (-4, 0, 4):
        s.girder((-lean // 2, 8, 26), (lean, 8, 36), ("rock", 2))
    return s.sprite()
