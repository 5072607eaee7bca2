"""What stands beside a desert highway."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit import font
from kit.fields import grow, shift
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import solid, upright
from rally_tracks.barriers import TILT
from rally_tracks.buildings import Building, Finish

ADOBE, WHITEWASH = Finish("ochre", 5), Finish("sand", 6.8)
RUST, GRAVEL_ROOF = Finish("clay", 3.4, "iron"), Finish("slab", 5.4)


def _sign(b: Building, word: str, middle: int, foot: int, ramp: str) -> None:
    ink = font.line(word, font.bold)
    left = middle - ink.shape[1] // 2
    board, letters = b.area(left - 3, foot, ink.shape[1] + 6, 13), np.zeros(b.x.shape, bool)
    letters[b.area(left, foot + 3, ink.shape[1], len(ink))] = ink.ravel()
    b.paint("gun", 1, grow(board))
    b.paint(ramp, 3 + (b.up == foot + 12) * 2, board)
    b.paint("gold", 6, letters)


def _awning(b: Building, left: int, foot: int, width: int, ramp: str) -> None:
    cloth = b.area(left, foot, width, 6) & ((b.up > foot) | (b.x % 4 % 3 > 0))
    b.paint(ramp, 3 + (b.up > foot + 2), cloth)
    b.paint("steel", 5 + (b.up > foot + 2), cloth & (b.x % 8 < 4))


def diner() -> Array:
    b = Building(96, 64)
    b.block(0, 0, 88, 21, 26, Finish("steel", 5.4), GRAVEL_ROOF)
    b.paint("red", 3 + b.up % 2, b.area(0, 1, 88, 4))
    b.windows((4, 15, 26, 53, 64, 75), 7, 9, 7)
    b.door(40, 0, "water", 4, 8, 13)
    _awning(b, 0, 14, 88, "red")
    b.chimney(74, 34, "steel")
    _sign(b, "DINER", 40, 30, "red")
    return b.sprite()


def motel() -> Array:
    b = Building(168, 60)
    b.hall(0, 0, 160, 16, 24, WHITEWASH, Finish("water", 5.2, "tiles"))
    for i, left in enumerate(range(5, 150, 22)):
        b.door(left, 0, ("red", "water")[i % 2], 3.4, 6, 10)
        b.windows((left + 10,), 4, 7)
    _sign(b, "MOTEL", 80, 30, "clay")
    return b.sprite()


def filling_station() -> Array:
    b = Building(120, 76)
    b.block(56, 14, 56, 20, 26, WHITEWASH, GRAVEL_ROOF)
    b.paint("steel", 4 + b.up % 2, b.area(84, 14, 24, 14))
    b.windows((61,), 20, 10, 7)
    b.door(75, 14, "red", 3, 5, 11)
    b.paint("slab", 7 - 3 * (b.up == 0), b.area(2, 0, 48, 4))
    for left in (10, 23, 36):
        b.paint("gun", 1, b.area(left - 1, 2, 8, 13))
        b.paint("red", 4 - (b.x > left + 3), b.area(left, 3, 6, 11))
        b.paint("steel", 7, b.area(left + 1, 9, 4, 3))
    b.paint("steel", 3 + 3 * (b.x % 2 == 0), b.area(2, 3, 2, 18) | b.area(48, 3, 2, 18))
    b.block(-2, 20, 58, 4, 24, Finish("red", 3.2), Finish("steel", 6))
    _sign(b, "FUEL", 27, 30, "blue")
    return b.sprite()


@lru_cache(maxsize=None)
def billboard(word: str, ramp: str) -> Array:
    """A sunset over a slogan."""
    b = Building(88, 48)
    b.paint("rock", 2 + (b.x % 2 == 0), b.area(8, 0, 66, 10) & (b.x % 16 // 2 == 4))
    face = b.area(0, 8, 80, 32)
    b.paint("gun", 1, grow(face))
    b.paint("sand", 7, face)
    sky = b.area(2, 10, 76, 28)
    b.paint("fire", 7.6 - b.up * 0.11, sky)
    b.paint("gold", 7, sky & (np.hypot(b.x - 40, b.up - 24) < 9))
    b.paint("clay", 2, sky & (b.up < 24 + (np.sin(b.x * 0.17 + 4.2) * 14).clip(0, 7)))
    _sign(b, word, 40, 10, ramp)
    return over(shadow_of(b.area(6, -9, 80, 10) & (b.x + b.up > 4)), b.sprite())


@lru_cache(maxsize=None)
def adobe(style: int) -> Array:
    b, wall = Building(64, 56), (WHITEWASH, ADOBE)[style]
    b.block(20 * style, 8, 34, 22, 20, wall, Finish("ochre", 4))
    b.block(22 - 22 * style, 0, 32, 14, 17, wall, Finish("ochre", 4))
    b.windows((5 + 36 * style,), 19)
    b.windows((43 - 22 * style,), 5)
    b.door(29 - 22 * style, 0, "water", 4)
    b.paint("rock", 2, b.area(24 - 22 * style, 11, 28, 1) & (b.x % 5 < 2))
    return b.sprite()


def homestead() -> Array:
    b, boards = Building(84, 64), Finish("rock", 4.6, "boards")
    b.hall(30, 2, 46, 14, 24, boards, RUST)
    b.windows((42, 62), 6)
    b.gable(0, 0, 34, 19, 30, boards, RUST)
    b.door(11, 0, "rock", 1, 12, 13)
    b.chimney(60, 30, "rock")
    return b.sprite()


def _lattice(m: Model, foot: float, top: float, spread: float, neck: float, ramp: str, bays: int) -> None:
    levels, halves = np.linspace(foot, top, bays + 1), np.linspace(spread, neck, bays + 1)
    for side in (-1, 1):
        for i in range(bays):
            m.add(m.rod(side * halves[i], levels[i], -side * halves[i + 1], levels[i + 1], 0.55), ramp, 1, 0,
                  tone=-2)
        m.add(m.rod(side * spread, foot, side * neck, top, 1.1), ramp, 2, 0.8, tone=-1.2)


def _outlined(sprite: Array) -> Array:
    body = solid(sprite)
    return over(sprite, snap("gun", body * 0.0 + 1, shift(body, 1, 1) & ~body))


def water_tower() -> Array:
    m = Model(128, 128, ss=2)
    _lattice(m, 30, -4, 14, 10, "rock", 2)
    bulge = np.sqrt((225 - m.x**2).clip(0))
    y = m.y - bulge * 0.3
    m.add(np.minimum(15 - abs(m.x), 11 - abs(y + 15)), "steel", 3 + bulge * 0.7, 0, tone=1.4, gloss=0.4)
    m.paint((abs(y + 14) < 3.5) & (abs(m.x) < 15), "red", -0.4)
    m.add(np.minimum(m.y + 37 - abs(m.x) * 0.66, -25 - y), "clay", 17 - abs(m.x) * 0.4, 0, gloss=0)
    return _outlined(upright(m, 31))


def derrick() -> Array:
    m = Model(144, 144, ss=2)
    _lattice(m, 34, -34, 15, 3, "gun", 6)
    for y, half in ((-35, 6), (-6, 11)):
        m.add(m.box(0, y, half, 1.6), "red", 3, 0.6, tone=-0.6)
    m.add(m.box(0, 33, 19, 4), "gold", 3, 0.8, tone=-0.8)
    return upright(m, 37)


@lru_cache(maxsize=None)
def oil_tank(ramp: str) -> Array:
    b = Building(64, 68)
    u = (b.x - 25.5) / 26
    rim = 15 * np.sqrt((1 - u * u).clip(0))
    lid, high = np.hypot(u, (b.up - 38) / 15), b.up - 15 + rim
    side = (abs(u) < 1) & (high >= 0) & (b.up < 38)
    b.paint("gun", 1, grow(side | (lid < 1)))
    b.paint("steel", 4.7 - 1.7 * u - 0.7 * (high % 8 < 1), side)
    b.paint(ramp, 3.2 - 1.2 * u, side & (abs(high - 15) < 3))
    b.paint("gun", 2, side & (abs(high - (b.x - 6) * 0.9) < 1))
    b.paint("steel", 5.6 - 0.6 * u + 1.2 * (lid > 0.9) - (abs(lid - 0.84) < 0.05) - 2.4 * (lid < 0.1),
            lid < 1)
    return over(shadow_of(np.hypot((b.x - 38) / 27, (b.up - 11) / 16) < 1), b.sprite())


@lru_cache(maxsize=None)
def airliner(heading: int, ramp: str, whole: bool = True) -> Array:
    """Parked for good, perhaps without one wing."""
    m = Model(152, 152, heading, ss=2)
    for side in (-1, 1):
        span = 56 if whole or side < 0 else 20
        m.add(m.poly(0, -14, side * span, span * 0.42 - 12, side * span, span * 0.2 + 8, 0, 10), "steel", 6,
              1, 3, tone=1.2)
        m.paint(m.box(side * 52, 14, 3, 12), ramp, -0.5)
        m.add(m.poly(0, 36, side * 20, 48, side * 20, 53, 0, 48), "steel", 9, 0.7, 2, tone=1.2)
        if span > 20:
            m.add(m.rod(side * 22, -11, side * 22, -1, 3.4), ramp, 5, 3.4, 3.4, dome=True, tone=-0.7)
    hull = np.interp(m.y, (-54, -51, -44, -36, 26, 54, 55), (-1, 2.5, 5.6, 7, 7, 2, -1)) - abs(m.x)
    m.add(hull, "steel", 7, 6, 7, dome=True, tone=2, wall=ramp)
    m.paint((hull > 0) & ((abs(m.y + 43 - abs(m.x) * 0.5) < 1.2) | (abs(hull - 2.4) < 0.7) & (m.y % 4 < 2)),
            "gun", -2)
    m.add(m.rod(0, 34, 0, 52, 1.2), ramp, 12 + (m.y - 34).clip(0, 13), 0, tone=0.4)
    grime(m, 0.25, heading)
    return m.render(TILT, lines=0.5, shade=0.5)


def dish() -> Array:
    """A radio telescope."""
    m = Model(136, 136, ss=2)
    m.add(m.poly(-13, 32, 13, 32, 5, 0, -5, 0), "steel", 1, 3, 6, tone=0.4)
    local = (m.x + 1j * (m.y + 6)) * np.exp(0.4j)
    r = np.hypot(local.real, local.imag * 1.35)
    m.add(29 - r, "steel", 6 + r * r * 0.009, 0, tone=2.2 - 0.8 * (r % 9 < 1) + (r > 27), gloss=0)
    for x, y in ((-22, 2), (20, -16), (8, 9)):
        m.add(m.rod(x, y, -7, -24, 0.7), "steel", 16, 0, tone=-1)
    m.add(m.oval(-7, -24, 2.6), "red", 17, 2, 2, dome=True)
    return _outlined(upright(m, 33))


def saucer() -> Array:
    """In the crater that it made."""
    m = Model(176, 144, ss=2)
    r, turn = np.hypot(m.x, m.y * 1.3), np.arctan2(m.y, m.x)
    rays = np.sin(turn * 9) + np.sin(turn * 23 + 1)
    m.add(68 + 4 * rays - r, "sand", np.interp(r + rays * 0.6, (20, 50, 68), (0, 9, 0)), 0, gloss=0,
          tone=np.interp(r + 2 * rays, (26, 48), (-2, 1)))
    grime(m, 0.25)
    crater = m.render(outline=False, grounded=False, lines=0, shade=0.5)
    m = Model(176, 144, -16, ss=2)
    hull, spoke = m.oval(0, -6, 40, 19), np.arctan2(m.y + 6, m.x * 0.48)
    m.add(m.oval(0, 0, 37, 19), "gun", 5, 1, tone=-0.5)
    m.lamp((m.oval(0, 0, 34, 17) > 0) & (spoke * 3 % 1 < 0.45), "lime", 0.01)
    m.add(hull, "steel", 7, 5, 14, tone=0.3, gloss=1)
    ribs(m, hull - 2, spoke, np.pi / 4, 0.7)
    m.add(m.oval(0, -9, 19, 10), "steel", 12, 1.5, 2, tone=1.4)
    m.add(np.minimum(m.oval(0, -11, 13, 13), m.oval(0, -17, 17, 14)), "cyan", 14, 8, 11, dome=True, gloss=1.4)
    m.paint(m.oval(0, -12, 4, 5), "lime", 0.4)
    m.paint(np.maximum(m.oval(-2, -12, 1.1, 1.6), m.oval(2, -12, 1.1, 1.6)), "gun", -4)
    return over(crater, m.render(lines=0.5, shade=0.5))


@lru_cache(maxsize=None)
def camel(ramp: str) -> Array:
    """Walking west under a rug."""
    m = Model(64, 64)
    for hip, hoof in ((-4, -7), (-3, -2), (5, 3), (6, 8)):
        m.add(m.rod(hip, 0, hoof, 10, 0.9), "ochre", 1, 0, tone=-2)
    body = (m.oval(1, -1, 8, 4.2), m.oval(1.5, -5, 4.4, 4), m.rod(-6, 0, -11, -2, 1.8),
            m.rod(-11, -2, -12, -9, 1.5),
            m.rod(-12, -9.5, -16, -9, 1.6))
    m.add(np.max(body, 0), "ochre", 2, 1.6, 2, dome=True, tone=-0.8, gloss=0)
    m.paint(m.box(1.5, -4, 3.6, 5), ramp, -0.6 + 2.4 * (abs(m.y + 0.5) < 0.6))
    return _outlined(upright(m, 11))


@lru_cache(maxsize=None)
def telegraph_pole() -> Array:
    x, y = grid(48, 64)
    arms = (abs(x) < 7) & ((abs(y + 22.5) < 1) | (abs(y + 17.5) < 1))
    return over(shadow_of((abs(x - y * 1.6) < 1.6) & (x > 0) & (x < 16)),
                snap("rock", 3.2 - x * 0.1 - (x > 0), (abs(x) < 1) & (y < 1) & (y > -26) | arms),
                snap("water", x * 0 + 7, (abs(x) == 5.5) & ((y == -23.5) | (y == -18.5))))
