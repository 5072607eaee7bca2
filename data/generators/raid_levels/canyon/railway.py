"""The mining railway: track laid from a few pieces that share tiles, and what is built along it."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import noise, shift
from kit.model import Model, grime, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import TILT, aloft, facade, flat, solid, standing
from raid_levels.roads import Point

EAST, SOUTH, WEST = 1 + 0j, 1j, -1 + 0j
RADIUS = 2.5  # of a bend, in tiles
SLEEPER_PITCH = 32 / 6


def _course(heading: complex, turn: int, samples: int) -> Array:
    """Points along a straight one tile long (turn 0), or a bend to the right (1) or left (-1), in tiles."""
    t = np.linspace(0, 1, samples)
    return heading * (RADIUS * 1j * turn * (1 - np.exp(0.5j * np.pi * turn * t)) if turn else t)


@lru_cache(maxsize=None)
def _piece(heading: complex, turn: int) -> Array:
    """Ballast, sleepers and rails that start at the middle of the picture."""
    x, y = grid(192, 192)
    local = (x + 1j * y) / heading
    across, along, length = local.imag, local.real, 32.0
    if turn:
        spoke = (local - 32j * RADIUS * turn) * 1j * turn
        across, along, length = abs(spoke) - 32 * RADIUS, np.angle(spoke) * turn / np.pi * 256, 128
    d, laid = abs(across), (along >= 0) & (along < length)
    grain = np.tile(noise(32, 32, 1, 0.55), (6, 6))
    sleepers, rails = (d < 10) & (along % SLEEPER_PITCH < 2.6), abs(d - 6.4) < 0.62
    return over(snap("dune", 2.3 + 0.45 * grain, d + grain < 13), snap("rock", 4.2 + 0.3 * grain, sleepers),
                snap("rock", d * 0 + 1, shift(rails, 1, 1)), snap("slab", d * 0 + 6, rails)) * laid[..., None]


class Track:
    """A line built piece by piece. It starts in the middle of a tile's side."""

    def __init__(self, x: float, y: float, heading: complex) -> None:
        self.end, self.heading = complex(x, y), heading
        self.pieces: list[tuple[Array, Point]] = []
        self.route: list[Point] = [(x, y)]

    def _add(self, turn: int) -> list[Point]:
        course = self.end + _course(self.heading, turn, 7)
        self.pieces.append((_piece(self.heading, turn), (self.end.real, self.end.imag)))
        self.end, self.heading = complex(np.round(course[-1], 3)), self.heading * 1j**turn
        return [(point.real, point.imag) for point in course[1:]]

    def run(self, tiles: int) -> Track:
        """Go straight on."""
        self.route.append([self._add(0) for _ in range(tiles)][-1][-1])
        return self

    def left(self) -> Track:
        """Turn a quarter circle to the left."""
        self.route += self._add(-1)
        return self

    def right(self) -> Track:
        """Turn a quarter circle to the right."""
        self.route += self._add(1)
        return self


def trestle() -> Array:
    """Nine tiles by three: a track along the top row, on a timber arch that spans a chasm."""
    x, y = grid(288, 96)
    y += 32
    drop = 24 + 46 * (x / 84) ** 2
    within = (y > 10) & (abs(x) < 84 - (y - 10) * 0.22)
    frame = within & (y < drop)
    posts = frame & ((x + 1) % 16 < 2.5)
    ties = frame & ((y - 12) % 14 < 2)
    braces = frame & (abs(abs(x % 16 - 8) - abs((y - 13) % 14 - 7) * 8 / 7) < 0.8)
    rib = within & (abs(y - drop) < 2 + abs(x) / 60)
    deck = (abs(y) < 14) & (abs(x) < 104)
    planks = 3.4 + 0.4 * np.tile(noise(96, 32, 2, 0.6, 9), 9) - 1.2 * (x % 4 < 1)
    rails = deck & (abs(abs(y) - 6.4) < 0.62)
    return over(snap("rock", 4.2 - y / 40, braces), snap("rock", 5.2 - y / 40, ties),
                snap("rock", 6.2 - y / 40 - ((x + 1) % 16 > 1), posts),
                snap("sand", 4.6 - y / 40 - 1.6 * (y > drop), rib),
                snap("rock", planks + 2.4 * (y < -12) + 1.6 * (abs(y - 11.5) < 1) - 1.5 * (y > 12), deck),
                snap("rock", x * 0 + 1, shift(rails, 0, 1)), snap("slab", x * 0 + 6, rails))


def portal() -> Array:
    """A tunnel's mouth in a south face. The track leaves by the bottom of the picture."""
    x, y = grid(64, 64)
    bore = np.hypot(x, (y - 8).clip(None, 0))
    wall = (abs(x) < 21 + (y > 4) * (y - 4) * 0.3) & (y > -20) & (y < 26)
    joints = (y % 5 < 1) | ((x + y // 5 % 2 * 4) % 8 < 1)
    value = 4.2 + 0.3 * noise(64, 64, 3, 2) - joints + 2 * (y < -17) - 1.6 * (abs(y + 16) < 1)
    ring = 5.8 - 1.6 * (np.arctan2(y - 8, x) * 3.2 % 1 < 0.25)
    return over(shadow_of(shift(wall, 4, 3)), snap("dune", value, wall),
                snap("dune", ring, wall & (bore < 18)), snap("mesa", 0.0 + (y > 18), wall & (bore < 13.5)))


def ore_cart() -> Array:
    """A tipped tub and its spilt ore."""
    m = Model(32, 32, 28)
    m.add(m.oval(0, 6, 8, 5) + noise(*m.z.shape, 1, 3), "slab", 0.2, 2.5, 4, tone=-1, gloss=0)
    m.add(m.box(0, -3, 5, 7, 1), "clay", 4, 0.5, tone=-1.4)
    m.paint(m.box(0, -2, 3.6, 6), "slab", -2)
    grime(m, 0.5)
    return standing(m)


def stamp_mill() -> Array:
    """Sheds of rusty iron that step down from an ore bin, with a chute to the east."""
    m = Model(96, 128, ss=2)
    sheds = ((-14, -16, 16, 11, 42), (-12, 6, 22, 11, 27), (-10, 28, 27, 11, 12))
    for x, y, rx, ry, z in sheds:
        roof = m.box(x, y, rx, ry)
        m.add(roof, "slab", z + (y + ry - m.y) * 0.2, 0, tone=0.5, gloss=0, wall="rock")
        m.paint((roof > 0) & (noise(*m.z.shape, z, 3, 11) > 0.3), "mesa", 1)
        ribs(m, roof, m.x, 3, 0.8)
    m.add(m.box(24, 4, 16, 3.5), "rock", 14 - (m.x - 10) * 0.3, 0, tone=0.6)
    m.paint(m.box(25, 4, 14, 1.8), "slab", -2)
    sprite = standing(m)
    for x, y, rx, ry, z in sheds:
        sprite = facade(sprite, x, y + ry - int(z * TILT) + 8, rx, 8, "rock", 4.4, 9, (4, 4))
    return sprite


def excavator() -> Array:
    """A derelict bucket-wheel excavator, its boom reaching north-west."""
    base, m = Model(160, 128, -58, ss=2), Model(160, 128, -58, ss=2)
    for x in (-17, 17):
        base.add(base.box(x, 22, 6, 23, 3), "slab", 4, 1, tone=-1)
        ribs(base, base.box(x, 22, 6, 23), base.y, 4, 1.2)
    base.add(base.oval(0, 22, 17), "slab", 6, 1, tone=-0.4)
    boom = m.box(0, 4, 6.5, 58)
    zigzag = abs(abs(m.y % 14 - 7) * 1.6 - 5.6 - m.x) < 1.4
    m.add((boom > 0) & ((boom < 1.8) | zigzag), "dune", 2, 0, tone=1)
    m.add(m.box(0, 26, 11, 14, 1), "dune", 6, 1.5, 2, tone=0.6)
    ribs(m, m.box(0, 31, 7, 6), m.y, 3, 1.4)
    m.add(m.box(11, 6, 4, 5), "steel", 5, 1, tone=-0.6)
    m.add(m.box(0, 60, 11, 7), "slab", 5, 1, 2, tone=0.6)
    r, turn = np.hypot(m.x, m.y + 56), np.arctan2(m.y + 56, m.x) * 5 / np.pi % 1
    m.add((r < 15) & ((r > 11) | (r < 4) | (turn < 0.25)), "slab", 6, 0, tone=1)
    m.add(np.minimum(np.minimum(r - 13, 16 + 5 * turn - r), (turn - 0.3) * 8), "rock", 7, 1, tone=0.6)
    grime(m, 0.35)
    return over(standing(base), aloft(m, 6, 9))


def conveyor(tiles: int) -> Array:
    """A belt of ore on legs, running east and west."""
    m = Model(32, 32)
    m.add(m.box(0, -4, 2, 8), "slab", 1, tone=-0.6)
    m.add(m.box(0, -4, 20, 5), "slab", 3, 0.5, tone=1)
    m.paint(m.box(0, -4, 20, 3.2), "tar", -2.6)
    m.paint((m.box(0, -4, 20, 2.4) > 0) & (noise(*m.z.shape, 2, 4) > 0.2), "mesa", 1.4)
    belt = np.tile(flat(m, 0), (1, tiles, 1))
    return over(shadow_of(shift(solid(belt), 0, 8)), belt)
