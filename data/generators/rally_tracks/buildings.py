"""Houses and sheds, drawn from the front so that every tile and window is whole pixels."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit.fields import grow, noise, shift
from kit.palette import SOLID, Array, over, shadow_of, snap


class Finish(NamedTuple):
    ramp: str
    tone: float
    pattern: str = "plain"  # or tiles, thatch, iron, boards, stone, timber


def _texture(finish: Finish, u: Array, v: Array) -> Array:
    """Ramp values, where u runs along the eaves and v down the slope."""
    grain, blotches = (noise(64, 64, 3, size)[v % 64, u % 64] for size in (0.4, 2.5))
    stagger = u + v // 3 % 2 * 2

    def pieces(seed: int, across: Array, down: Array) -> Array:
        return noise(64, 64, seed, 0.3)[down % 64, across % 64]

    return finish.tone + 0.18 * blotches + {
        "plain": 0.12 * grain,
        "timber": 0.12 * grain,
        "tiles": 0.3 * pieces(5, stagger // 4, v // 3) - 0.9 * (v % 3 == 2) - 0.5 * (stagger % 4 == 0),
        "thatch": 0.45 * noise(64, 64, 6, 0.4, 2)[v % 64, u % 64] - 0.6 * (v % 7 == 6),
        "iron": 0.25 * blotches - 0.9 * (u % 3 == 0) - 0.6 * (v % 14 == 13),
        "boards": 0.3 * pieces(7, u // 3, v * 0) - 0.9 * (u % 3 == 0),
        "stone": 0.45 * pieces(8, stagger // 5, v // 3) - 0.7 * ((v % 3 == 2) | (stagger % 5 == 0)),
    }[finish.pattern]


class Building:
    """Built up in pieces, back to front. x is from the left, and heights are up from the front's foot."""

    def __init__(self, width: int, height: int) -> None:
        y, self.x = np.mgrid[:height + 28, -4:width + 24]
        self.up = height - y
        self.picture = np.zeros((*y.shape, 4), np.uint8)
        self._shade = np.zeros(y.shape, bool)

    def area(self, left: int, foot: int, width: int, height: int) -> Array:
        return (self.x >= left) & (self.x < left + width) & (self.up >= foot) & (self.up < foot + height)

    def paint(self, ramp: str, value: Array | float, mask: Array) -> None:
        self.picture = over(self.picture, snap(ramp, value + self.x * 0.0, mask))

    def _wall(self, finish: Finish, mask: Array, left: int, foot: int, eaves: Array) -> None:
        u, v = self.x - left, self.up - foot
        light = 0.7 * (u == 0) - 1.6 * (eaves < 2) - 0.7 * (eaves < 4) - 1.2 * (v == 0)
        self.paint("gun", 1, grow(mask) & (v >= -1))
        self.paint(finish.ramp, _texture(finish, u, v) + light, mask)
        if finish.pattern == "timber":
            self.paint("rock", 2, mask & ((u % 12 == 0) | (v % 12 == 1)))

    def _cast(self, left: int, foot: int, width: int, depth: int, height: int) -> None:
        for k in range(min(height * 2 // 3, 18)):
            self._shade |= self.area(left + k, foot - k * 2 // 3, width + 2, depth)

    def hall(self, left: int, foot: int, width: int, height: int, depth: int, wall: Finish,
             roof: Finish) -> None:
        """A block whose ridge runs east and west."""
        top, ridge = foot + height, foot + height + depth * 2 // 3
        self._cast(left, foot, width, depth, height + 5)
        self._wall(wall, self.area(left, foot, width, height), left, foot, top - self.up)
        slopes = self.area(left - 2, top, width + 4, depth)
        light = np.where(self.up > ridge, 0.9, -0.7 + (self.up - top) / depth) + 1.7 * (self.up == ridge)
        light += 0.9 * (self.x == left - 2) - (self.x == left + width + 1) - 0.8 * (self.up == top)
        self.paint(roof.ramp, 0.6, grow(slopes))
        self.paint(roof.ramp, _texture(roof, self.x, ridge - self.up) + light, slopes)

    def gable(self, left: int, foot: int, width: int, height: int, depth: int, wall: Finish, roof: Finish,
              pitch: float = 0.6) -> None:
        """A block whose ridge runs north and south."""
        side = self.x + 0.5 - left - width / 2
        verge = foot + height + np.floor((width / 2 - abs(side)) * pitch).astype(int)
        self._cast(left, foot, width, depth, height + 5)
        self._wall(wall, self.area(left, foot, width, 999) & (self.up < verge), left, foot, verge - self.up)
        slopes = (abs(side) < width / 2 + 2) & (self.up >= verge) & (self.up < verge + depth)
        light = np.where(side < 0, 0.8, -1.1) + 1.2 * (abs(side + 0.5) < 1) + 1.2 * (self.up == verge)
        self.paint(roof.ramp, 0.6, grow(slopes))
        self.paint(roof.ramp, _texture(roof, self.up - verge, abs(side).astype(int)) + light, slopes)

    def block(self, left: int, foot: int, width: int, height: int, depth: int, wall: Finish,
              roof: Finish) -> None:
        """A flat roof inside a parapet."""
        self._cast(left, foot, width, depth, height)
        top = self.area(left, foot + height, width, depth)
        self.paint("gun", 1, grow(top))
        self._wall(wall, self.area(left, foot, width, height), left, foot, self.up * 0 + 9)
        well = self.area(left + 2, foot + height + 2, width - 4, depth - 4)
        self.paint(wall.ramp, wall.tone + 1.2, top)
        self.paint(roof.ramp, _texture(roof, self.x, self.up) - 1.3 * ~shift(well, 1, 2), well)

    def windows(self, lefts: range | tuple[int, ...], sill: int, width: int = 4, height: int = 5) -> None:
        for left in lefts:
            pane = self.area(left, sill, width, height)
            self.paint("slab", 7, self.area(left - 1, sill - 1, width + 2, 1))
            self.paint("water", 1 + 4 * (abs(self.x - left - self.up + sill + 1) < 1) + (self.up == sill),
                       pane)

    def door(self, left: int, foot: int, ramp: str, tone: float = 2, width: int = 5, height: int = 8) -> None:
        self.paint("gun", 1, self.area(left - 1, foot, width + 2, height + 1))
        self.paint(ramp, tone + (self.x - left) % 2 * 0.7, self.area(left, foot, width, height))

    def chimney(self, left: int, foot: int, ramp: str = "clay") -> None:
        self.paint("rock", 1.6, self.area(left + 1, foot - 2, 7, 5))
        self.paint(ramp, 3 + 2.4 * (self.up > foot + 4) - (self.x > left + 3), self.area(left, foot, 5, 9))
        self.paint("gun", 0, self.area(left + 1, foot + 6, 3, 2))

    def sprite(self) -> Array:
        return over(shadow_of(self._shade & (self.picture[..., 3] != SOLID)), self.picture)
