"""Village and farm: buildings, machines and animals."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import flat, solid, upright
from rally_tracks.barriers import TILT
from rally_tracks.buildings import Building, Finish

STONE, PLASTER, TIMBER = Finish("rock", 5.2, "stone"), Finish("sand", 6.6), Finish("sand", 6.8, "timber")
TILES, SLATE = Finish("clay", 3.6, "tiles"), Finish("steel", 3.2, "tiles")
THATCH = Finish("sand", 4, "thatch")


@lru_cache(maxsize=None)
def cottage(style: int) -> Array:
    wall, roof = ((PLASTER, TILES), (TIMBER, THATCH), (STONE, SLATE), (TIMBER, TILES))[style]
    b, wing = Building(64, 52), (32, -1, 2, 30)[style]
    b.hall(0, 4, 60, 14, 27, wall, roof)
    b.windows(range(5, 56, 12), 9)
    b.door(40 if style == 2 else 16, 4, ("water", "clay", "leaf", "red")[style])
    b.chimney(46 if style == 2 else 8, 33)
    if wing >= 0:
        b.gable(wing, 0, 25, 15, 17, wall, roof)
        b.windows((wing + 4, wing + 17), 5)
    return b.sprite()


def barn() -> Array:
    b, boards = Building(108, 88), Finish("red", 2.6, "boards")
    b.hall(52, 2, 52, 15, 32, boards, Finish("slab", 4.4, "iron"))
    b.paint("gun", 1, b.area(60, 2, 38, 11) & (b.x % 13 != 7))
    b.paint("sand", 5 + (b.x + b.up) % 2, b.area(61, 2, 22, 5) & (b.x % 13 != 7))
    b.gable(0, 0, 54, 22, 46, boards, Finish("slab", 4.6, "iron"))
    side, door = abs(b.x - 26.5), b.area(15, 0, 24, 18)
    b.paint("slab", 7, door & ((side > 11) | (side < 1) | (b.up == 17)
                               | (abs(side * 0.7 - abs(b.up - 8.5)) < 0.7)))
    b.door(23, 23, "sand", 4.4, 8, 6)
    return b.sprite()


def church() -> Array:
    b = Building(104, 112)
    b.hall(24, 2, 76, 21, 32, STONE, SLATE)
    b.windows(range(36, 96, 13), 8, 4, 9)
    b.block(0, 0, 28, 50, 18, STONE, SLATE)
    side = b.x - 13.5
    spire = (b.up >= 53) & (abs(side) < (104 - b.up) * 0.24)
    b.paint("gun", 1, grow(spire))
    b.paint("steel", np.where(side < 0, 4.3, 2.3) - 0.7 * (b.up % 3 == 0), spire)
    b.paint("gold", 4, b.area(13, 102, 2, 8) | b.area(11, 106, 6, 1))
    b.paint("slab", 7, np.hypot(side, b.up - 38) < 5)
    b.paint("gun", 1, b.area(13, 38, 1, 4) | b.area(13, 38, 4, 1))
    b.windows((12,), 21, 4, 7)
    b.door(10, 0, "rock", 2, 8, 12)
    return b.sprite()


def manor() -> Array:
    b, brick = Building(192, 92), Finish("clay", 3.8, "stone")
    b.hall(20, 10, 148, 27, 36, brick, SLATE)
    for sill in (15, 26):
        b.windows(range(42, 150, 11), sill, 5, 6)
    for left in (46, 66, 116, 136):
        b.chimney(left, 58)
    for left in (0, 152):
        b.gable(left, 0, 36, 28, 40, brick, SLATE)
        for sill in (5, 17):
            b.windows(range(left + 5, left + 30, 10), sill, 5, 6)
    b.gable(74, 4, 40, 29, 20, Finish("sand", 6.6), SLATE, 0.4)
    b.paint("rock", 2, b.area(78, 6, 32, 21) & ((b.x - 78) % 9 < 5))
    b.paint("slab", 6 - b.up % 2, b.area(76, 0, 36, 6))
    return b.sprite()


def watermill() -> Array:
    """With its wheel on the east side, in white water."""
    b = Building(104, 84)
    b.hall(0, 4, 44, 16, 28, STONE, TILES)
    b.windows((6, 22), 10)
    b.chimney(8, 35)
    b.gable(36, 0, 40, 28, 36, TIMBER, TILES)
    b.windows((40, 64), 17)
    b.door(51, 0, "rock", 3, 9, 11)
    b.windows((53,), 28)
    foam = np.hypot(b.x - 87, (b.up - 2) * 0.7) + 2.5 * noise(*b.x.shape, 1, 0.8, 1.6) < 11
    b.paint("water", 7, foam & (b.x > 76))
    paddle = np.arcsin(((b.up - 27) / 23).clip(-1, 1)) * 5.5 % 1.4
    wheel = b.area(79, 5, 16, 45)
    b.paint("gun", 1, grow(wheel) | b.area(76, 25, 24, 4))
    b.paint("rock", np.where(abs(b.x - 86.5) > 6, 4, 1 + 3 * (paddle < 0.8)) + (b.up - 24) / 18, wheel)
    return b.sprite()


def windmill() -> Array:
    m = Model(160, 160, ss=2)
    y, half = m.y - np.sqrt((300 - m.x**2).clip(0)) * 0.3, 14.5 + m.y * 0.13
    tower = np.minimum(half - abs(m.x), 27 - abs(y - 4))
    m.add(tower, "sand", 2 + 9 * np.sqrt((1 - (m.x / half) ** 2).clip(0)), 0, tone=2.4 - 0.5 * (y % 5 < 1),
          gloss=0)
    m.paint(np.maximum(m.box(0, 31, 3.5, 6, 2), m.box(0, 11, 2, 3)), "rock", -2.4)
    m.add(np.minimum(m.oval(0, -19, 14, 15), -15 - y), "steel", 9, 6, 12, dome=True, tone=-1)
    sails = Model(160, 160, ss=2)
    for quarter in range(4):
        local = (sails.x + 1j * (sails.y + 21)) * np.exp(-1j * (0.5 + quarter * np.pi / 2))
        u, v = local.real, local.imag
        sails.add(np.minimum(19 - abs(u - 29), 5.5 - abs(v - 5)), "sand", 1, 0, gloss=0,
                  tone=2.8 - 2.2 * ((u % 5 < 1) | (v > 9.4)))
        sails.add(np.minimum(25 - abs(u - 25), 1.2 - abs(v)), "rock", 2, 0, tone=-1.4)
    sails.add(sails.oval(0, -21, 3), "red", 3, 2, 3, dome=True, tone=-1)
    front = flat(sails)
    return over(upright(m, 33), snap("rock", np.ones((160, 160)), grow(solid(front))), front)


def silo() -> Array:
    m = Model(96, 96, ss=2)
    m.add(m.oval(0, 8, 12), "steel", 34, 7, 12, dome=True, tone=0.6, gloss=1)
    ribs(m, m.oval(0, 8, 12), np.arctan2(m.y - 8, m.x) * 6, 3.14, 0.5)
    sprite, (y, x) = m.render(TILT, lines=0.3), np.mgrid[-48:48, -48:48]
    hoop = y - np.sqrt((144 - x * x).clip(0))
    return over(sprite, snap("steel", 4.3 - x * 0.13 - (hoop % 5 < 1),
                             (abs(x + 0.5) < 12) & (abs(hoop + 3) < 10)))


@lru_cache(maxsize=None)
def tractor(heading: int) -> Array:
    m = Model(44, 44, heading, mirror=True)
    m.add(m.box(6.5, 5, 2.2, 5, 1), "gun", 6, 1, 2, tone=-1.4)
    ribs(m, m.box(6.5, 5, 3, 5), m.y)
    m.add(m.box(5, -8, 1.4, 2.8, 1), "gun", 3, tone=-1.4)
    m.add(m.box(0, -3, 3.2, 9, 1.5), "clay", 5, 1.5, 2, dome=True, tone=-0.6)
    m.add(m.box(0, 4, 4.4, 4.4, 1), "slab", 12, 0.6, 2, tone=2.4, wall="water")
    return m.render(TILT, lines=0.4, shade=0.4)


@lru_cache(maxsize=None)
def bale(heading: int) -> Array:
    m = Model(24, 24, heading)
    m.add(m.box(0, 0, 5.4, 3.8, 1), "sand", 4, 1, 1.5, tone=1.8, gloss=0)
    m.paint(0.5 - abs(abs(m.x) - 2.2), tone=-1.4)
    grime(m, 0.3)
    return m.render(TILT, lines=0.3, shade=0.3)


@lru_cache(maxsize=None)
def round_bale() -> Array:
    y, x = np.mgrid[-8:8, -8:8] + 0.5
    end = np.hypot(x + 1.5, y - 1)
    roll = np.hypot(x + 1.5, y - y.clip(-2.5, 1)) < 5
    return over(shadow_of(shift(roll, 3, 2)), snap("gold", 3.4 - x * 0.2, roll),
                snap("sand", 2 + 3.0 * (end < 4) - 1.6 * (abs(end - 2.2) < 0.6), end < 5))


@lru_cache(maxsize=None)
def haystack() -> Array:
    m = Model(40, 40)
    m.add(m.oval(0, 0, 9), "gold", 3, 12, 9, gloss=0,
          tone=-0.3 + 0.6 * np.sin(np.arctan2(m.y, m.x) * 13))
    return m.render(TILT, outline=False)


def _figure(rows: str, inks: dict[str, tuple[str, int]], flip: bool) -> Array:
    grid = np.pad(np.array([list(row) for row in rows.split("|")]), ((0, 2), (0, 2)), constant_values=" ")
    grid = np.roll(grid[:, ::-1], -2, 1) if flip else grid
    body = grid != " "
    return over(shadow_of(shift(body, 2, 2) | shift(body, 1, 1)),
                *(snap(ramp, np.full(grid.shape, value), grid == key) for key, (ramp, value) in inks.items()))


def scarecrow() -> Array:
    rows = ("    hhh    |  hhhhhhh  |    fff    |    fff    |fccccCcccCf| ccccCcccC |   ccCcC   |   ccCcC   |"
            "   f h f   |     h     |     h     |     h     ")
    return _figure(rows, {"h": ("rock", 2), "f": ("gold", 6), "c": ("blue", 3), "C": ("blue", 2)}, False)


def cows() -> list[Array]:
    rows = ("          w w | WWBBWWWWWBBB |BWBBBWWBBWBWB |BWWBWWWBBWwpp | wwwwBBwww pp | wwwpBBwww    |"
            " w w    w w   | B B    B B   ")
    return [_figure(rows, {"W": ("slab", 7), "w": ("slab", 6), "B": coat, "p": ("clay", 6)}, flip)
            for coat in (("gun", 1), ("clay", 2)) for flip in (False, True)]


def sheep() -> list[Array]:
    poses = ("  WWWW    | WWWWWWBB |WWWWWwwBBB|wWwWwww B | wwwwww   | B B B    ",
             "  WWWW    | WWWWWW   |WWWWWwwB  |wWwWwwwBB | wwwwwwBB | B  B     ")
    return [_figure(rows, {"W": ("gun", 7), "w": ("gun", 6), "B": ("gun", 2)}, flip)
            for rows in poses for flip in (False, True)]


def swans() -> list[Array]:
    rows = "      WW |      Wpp| W    W  | WWWW W  | wWWwWW  |r wwww r | rrrrrr  "
    return [_figure(rows, {"W": ("steel", 7), "w": ("steel", 5), "p": ("fire", 4), "r": ("water", 6)}, flip)
            for flip in (False, True)]
