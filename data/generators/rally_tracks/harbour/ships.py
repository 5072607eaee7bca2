"""Ships and boats. The large ones lie north and south, with their bows to the south."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow
from kit.palette import Array
from rally_tracks.harbour.docks import HIGH, LIVERIES, container
from rally_tracks.solids import Ink, Solids, dome, figure

WHITE, GLASS = ("steel", 6.2), ("water", 2)
DECK = 16  # of a large ship, above the water


def _outline(along: Array, across: Array, length: float, beam: float) -> Array:
    """A hull, by half its length and beam."""
    bow, stern = (along - length) / (beam * 2.4) + 1, (-along - length) / (beam * 0.8) + 1
    return (abs(across + 0.5) < beam * (1 - bow.clip(0) ** 2) * (1 - 0.4 * stern.clip(0) ** 2)) & (stern < 1)


def _hull(s: Solids, along: Array, across: Array, size: tuple[int, int], height: int, side: Ink,
          deck: Ink) -> Array:
    """Return the deck."""
    hull, inside = _outline(along, across, *size), _outline(along, across, size[0] - 2, size[1] - 2)
    s.paint(grow(grow(grow(hull))) & (s.grain(1.5) > -0.3), 0, ("water", 6))
    s.prism(hull, 0, height // 4, ("red", 2.8))
    s.prism(hull, height // 4, height, side, (side[0], side[1] + 1))
    s.paint(inside, height, deck)
    return inside


def _ship(length: int, side: Ink, deck: tuple[str, float]) -> tuple[Solids, Array]:
    s = Solids(208, 2 * length + 112)
    plates = deck[1] + 0.2 * s.grain(2) - 0.6 * (s.y % 16 == 0)
    inside = _hull(s, s.y, s.x, (length, 46), DECK, side, (deck[0], plates))
    for x in (-8, 8):
        s.girder((x, length - 40, DECK), (x // 2, length - 18, DECK), ("gun", 2), 2)
        s.prism(s.disc(x, length - 42, 4), DECK, DECK + 4, ("slab", 6))
    return s, inside


def _funnel(s: Solids, y: int, low: int, ramp: str) -> None:
    for z, height, ink in ((0, 12, (ramp, 3.8)), (12, 4, WHITE), (16, 4, ("gun", 2.4))):
        s.prism(s.disc(0, y, 10), low + z, low + z + height, ink)
    s.paint(s.disc(0, y, 6), low + 20, ("gun", 0))


def _bridge(s: Solids, y: int, ramp: str) -> None:
    """The funnel, lifeboats and five storeys, whose front is at y."""
    _funnel(s, y - 44, DECK + 18, ramp)
    for x in (-37, 37):
        s.prism(np.hypot((s.x - x) / 4.5, (s.y - y + 20) / 11) < 1, DECK, DECK + 6, ("fire", 4))
    s.prism(s.box(-30, y - 28, 30, y), DECK, DECK + 28, ("steel", 6.8), ("slab", 6))
    for z in range(8, 28, 7):
        s.openings(range(-26, 26, 7), y - DECK - z, (3, 3), GLASS)
    s.prism(s.box(-42, y - 12, 42, y), DECK + 28, DECK + 36, ("steel", 6.8), WHITE)
    s.openings(range(-40, 40, 5), y - DECK - 35, (4, 4), GLASS)
    s.girder((0, y - 6, DECK + 36), (0, y - 6, DECK + 50), ("steel", 3), 2)
    s.girder((-7, y - 6, DECK + 47), (7, y - 6, DECK + 47), ("steel", 3), 2)


def container_ship() -> Array:
    (s, _), rng = _ship(216, ("ice", 3.6), ("clay", 2.6)), np.random.default_rng(3)
    _bridge(s, -150, "blue")
    for top in range(-120, 130, 44):
        lefts = range(-39, 39, 13) if top < 90 else range(-26, 26, 13)
        heights = rng.integers(1, 3, len(lefts))
        for level in range(2):
            for left in np.array(lefts)[heights > level].tolist():
                container(s, (left, top, left + 12, top + 38), DECK + level * HIGH,
                          int(rng.integers(len(LIVERIES))))
    return s.sprite()


def tanker() -> Array:
    s, _ = _ship(192, ("lava", 5), ("circuit", 4.6))
    _bridge(s, -126, "gold")
    for y in range(-100, 120, 48):
        for x in (-26, 26):
            s.cone(x, y + 22, DECK, dome(6, 4), ("gold", 3.4))
        s.prism(s.box(-38, y, 38, y + 2), DECK, DECK + 2, ("clay", 4.4))
    for x in (-8, -1, 6):
        s.prism(s.box(x, -124, x + 3, 136), DECK, DECK + 4, ("slab", 6.4 - 2 * (s.y % 16 == 0)))
    return s.sprite()


def bulk_carrier() -> Array:
    s, _ = _ship(192, ("gun", 3), ("slab", 4))
    _bridge(s, -126, "red")
    for i, y in enumerate(range(-108, 100, 56)):
        s.prism(s.box(-30, y, 30, y + 42), DECK, DECK + 4,
                ("clay", 3.8 - 1.2 * (s.y % 6 == 0) - (s.x == 0) + 0.2 * s.grain(2)))
        if i % 2:
            s.paint(s.box(-27, y + 3, 27, y + 39), DECK + 4, ("gun", 1))
            s.cone(0, y + 24, DECK, np.linspace(19, 1, 10), ("sand", 4.8))
    return s.sprite()


def liner() -> Array:
    s, _ = _ship(192, ("steel", 6.4), ("ochre", 5.4))
    for x, y in np.ndindex(2, 7):
        s.prism(np.hypot((s.x - x * 80 + 40) / 4, (s.y + 120 - y * 30) / 11) < 1, DECK, DECK + 5, ("fire", 4))
    for tier in range(3):
        z, half, front = DECK + tier * 8, 34 - tier * 3, 110 - tier * 14
        shape = s.box(-half, -170 + tier * 10, half, front) | s.disc(0, front, half)
        s.prism(shape, z, z + 3, ("steel", 7))
        s.prism(shape, z + 3, z + 6, ("water", 3.4 + 3 * (s.x % 5 == 0)))
        s.prism(shape, z + 6, z + 8, ("steel", 7), WHITE)
    top = DECK + 24
    s.paint(s.box(-24, -146, 24, 66), top, ("ochre", 5.8 - 0.7 * (s.x % 3 == 0)))
    s.paint(s.box(-11, 8, 11, 50), top, WHITE)
    s.paint(s.box(-9, 10, 9, 48), top, ("cyan", 4.2 + 0.5 * s.grain(1.2)))
    s.paint((abs(abs(s.x + 0.5) - 18) < 4) & (abs(s.y - 28) < 28) & (s.y % 6 < 3), top, ("blue", 3))
    for y in (-96, -36):
        _funnel(s, y, top, "red")
    return s.sprite()


@lru_cache(maxsize=None)
def trawler(ramp: str, way: int = 1) -> Array:
    """Heading east (1) or west (-1)."""
    s = Solids(136, 96)
    _hull(s, s.x * way, s.y, (38, 13), 8, (ramp, 3.6), ("ochre", 4.4 - 0.8 * (s.y % 3 == 0)))
    s.cone(-22 * way, 0, 8, dome(8, 5), ("circuit", 5 + 0.7 * s.grain()))
    s.prism(s.box(6 * way - 9, -6, 6 * way + 9, 6), 8, 19, ("steel", 6.8), WHITE)
    s.openings(range(6 * way - 7, 6 * way + 6, 5), -11, (4, 4), GLASS)
    s.girder((-8 * way, 0, 8), (-8 * way, 0, 38), ("ochre", 3), 2)
    s.girder((-8 * way, 0, 16), (-34 * way, 0, 26), ("fire", 4), 2)
    for x, z in ((-34, 26), (35, 9)):
        s.girder((-8 * way, 0, 37), (x * way, 0, z), ("slab", 6))
    return s.sprite()


def tug() -> Array:
    """Under way to the north."""
    s = Solids(96, 208)
    wake = (abs(s.x) < 6 + s.y * 0.14) & (s.y > 20) & (s.grain(0.8, 2) > s.y / 44 - 1.3 - abs(s.x) * 0.04)
    s.paint(wake, 0, ("water", 6.5 + 0.5 * s.grain()))
    _hull(s, -s.y, s.x, (32, 14), 7, ("gun", 2), ("clay", 3.4))
    s.prism(s.box(-7, -10, 7, 6), 7, 19, ("steel", 6.8), ("fire", 4))
    s.openings((-6, -2, 2), -11, (3, 3), GLASS)
    s.prism(s.disc(0, 13, 4), 7, 17, ("gold", 4), ("gun", 1))
    return s.sprite()


def submarine() -> Array:
    s = Solids(272, 96)
    beam = 14 * (1 - (abs(s.x) / 112).clip(0, 1) ** np.where(s.x < 0, 2.5, 8)) ** 0.6
    s.paint((abs(s.y) < beam + 3 + s.grain(1.5)) & (abs(s.x) < 114), 0, ("water", 6))
    round_back = 3 - s.y / (beam + 1) * 1.8 + 1.2 * (s.y == -5) - 0.7 * (s.x % 16 == 0)
    s.paint(abs(s.y) < beam, 0, ("steel", round_back - 0.6))
    s.paint((s.y == -2) & (abs(s.x) < 90) & (s.x % 4 < 3), 0, ("steel", 5))
    s.prism(np.hypot((s.x - 24) / 17, s.y / 5) < 1, 0, 17, ("steel", 3))
    s.openings((17, 22, 27), -7, (3, 5), WHITE)
    s.girder((20, 0, 17), (20, 0, 28), ("steel", 5))
    return s.sprite()


@lru_cache(maxsize=None)
def yacht(style: int) -> Array:
    """Moored by the stern."""
    s, length = Solids(72, 104), 20 + style % 3 * 4
    cover = (("blue", 2.8), ("clay", 3.4), ("water", 5), ("steel", 3))[style]
    _hull(s, s.y, s.x, (length, 8), 4, ("steel", 6), ("ochre", 5.6 - 0.8 * (s.x % 2)))
    s.prism(s.box(-4, -7, 4, 7), 4, 8, ("water", 3), WHITE)
    s.paint(s.box(-4, 4 - length, 4, -9), 4, cover)
    if style < 3:
        s.girder((0, -12, 10), (0, 6, 10), cover, 2)
        s.girder((0, 7, 8), (2, 7, 36), ("steel", 7))
    return s.sprite()


@lru_cache(maxsize=None)
def skiff(ramp: str, upright: bool = False) -> Array:
    s = Solids(56, 56)
    along, across = (s.y, s.x) if upright else (s.x, s.y)
    _hull(s, along, across, (15, 6), 3, (ramp, 3.8), ("ochre", 3.4 + 2.4 * (along % 7 < 2)))
    return s.sprite()


def tall_ship() -> Array:
    s = Solids(304, 192)
    _hull(s, s.x, s.y - 30, (84, 19), 13, ("rock", 3), ("ochre", 5 - 0.8 * (s.y % 3 == 0)))
    s.paint(s.box(-72, 39, 40, 43), 0, ("gold", 4.0 - 4 * (s.x % 9 < 3)))
    s.prism(s.box(-80, 17, -54, 43), 13, 20, ("clay", 3.4), ("ochre", 5))
    s.girder((78, 30, 14), (116, 30, 24), ("rock", 4), 2)
    for x, height in ((-44, 72), (0, 86), (44, 76)):
        s.girder((x, 30, 13), (x, 30, height + 8), ("rock", 3), 2)
        for tier, half in enumerate((18, 14, 10)):
            top = 30 - height + (2 - tier) * 17
            belly = (s.x - x - (s.y - top) * 0.2) / half
            drop = s.y - top + belly * 3 - belly ** 2 * 2
            sail = (abs(belly) < 1) & (drop > 0) & (drop < 14)
            s.paint(grow(sail), 0, ("stone", 2))
            s.paint(sail, 0, ("stone", 7.2 - belly * 0.9 - drop * 0.08 - 0.6 * (s.x % 5 == 0)))
        s.paint(s.box(x + 1, 22, x + 9, 25), height, ("red", 4))
    for z in (48, 64, 80):
        s.girder((44, 30, z), (74 + z / 2, 30, 21), ("stone", 6))
    return s.sprite()


@lru_cache(maxsize=None)
def buoy(ramp: str) -> Array:
    s = Solids(32, 40)
    s.paint(s.disc(0, 0, 7) & (s.grain() > -0.6), 0, ("water", 6))
    s.cone(0, 0, 0, np.array([4.5] * 3 + [2.5] * 4 + [1.5] * 5), (ramp, 3.8))
    return s.sprite()


def gulls() -> list[Array]:
    poses = ("k         k| WW     WW |  WWW WWW  |    WWw    |     o     |           |           ",
             "  WW   WW  | WwWW WWwW |k   WWw   k|     o     |           |           |           ")
    return [figure(rows, {"W": ("steel", 7), "w": ("steel", 5), "k": ("steel", 3), "o": ("gold", 4)})
            for rows in poses]
