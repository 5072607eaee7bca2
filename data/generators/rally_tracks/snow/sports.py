"""What people do on snow and ice."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import noise
from kit.model import Model, ribs
from kit.palette import Array, over, snap
from rally_tracks.barriers import TILT, Plan
from rally_tracks.solids import Solids, dome, figure

COATS = ("red", "blue", "gold", "lime")


def _dressed(rows: str, coat: str, flip: bool = False) -> Array:
    return figure(rows, {"C": (coat, 4), "c": (coat, 2), "f": ("sand", 6), "k": ("gun", 1), "g": ("steel", 3),
                         "w": ("powder", 7), "s": ("powder", 3), "o": ("fire", 4), "b": ("rock", 3),
                         "d": ("water", 1), "y": ("gold", 6)}, flip)


def skiers() -> list[Array]:
    rows = ("    ccc     |    kff     |    fff     |   CCCCc  g | ccCCCCccg  |    CCc     |     kkk    |"
            "    kk k    |o  kk kk  ww| oooooooooww")
    return [_dressed(rows, coat) for coat in COATS]


def skaters() -> list[Array]:
    rows = "   cc    |   ff    |   ff    | cCCCCc  |c CCCcc  |  CCc  b |  k k  b | k  k  b |gg  gg bb"
    return [_dressed(rows, coat, i % 2 == 1) for i, coat in enumerate(COATS)]


def anglers() -> list[Array]:
    rows = (" ccc     b   | fff   bb g  | fff bb   g  |CCCCcb    g  |CCCcc     g  |CCkkk   wwgww|"
            "bb  k  wddddw|bb  kk  wwww ")
    return [_dressed(rows, coat, i % 2 == 1) for i, coat in enumerate(COATS)]


def snowman() -> Array:
    return _dressed("    kkk    |    kkk    |   kkkkk   |   swkwk   |   swwooo  |b  swwws  b| b CCCCc b |"
                    "  bwwwCsb  | swwwkCwss | swwwwwwss | swwwkwwss | sswwwwsss |  sssssss  ", "red")


def slalom_gate(coat: str) -> Array:
    return _dressed("c     c|cCCCCCc|cCCwCCc|cCCCCCc|c     c|c     c|c     c|c     c", coat)


def dog_team() -> Array:
    dog = (*[" " * 12] * 3, "  k k       ", "  ggg     g ", "kwwgg    gg ", "  wggggggg  ", "oooowggggooo",
           "   ww  wgg  ", "  g  g g  g ")
    sled = ("            ccc ", "            fff ", "            fff ", "          bCCCCc",
            "    ooooo b CCCc",
            "b  ooooooob CCc ", "b ooooooooo kkk ", "obbbbbbbbbb k k ", " b  b    b  k k ",
            "  bbbbbbbbbbbbbb")
    return _dressed("|".join(a * 4 + b for a, b in zip(dog, sled)), "blue")


def bonfire() -> Array:
    y, x = np.mgrid[-14:10, -12:12]
    heat = 1 - np.hypot(x / (5 + y * 0.3).clip(0.5), (y + 2) / 8) + 0.14 * noise(24, 24, 1, 0.6, 1.5)
    return over(snap("sand", 7.6 - 9 / np.hypot(x, y * 1.4 - 3).clip(1), np.hypot(x, y * 1.4 - 3) < 10),
                snap("rock", 1 + (x > 0), (abs(abs(x) * 0.4 - abs(y - 3)) < 1) & (abs(x) < 7)),
                snap("fire", 3 + heat * 4.5, (heat > 0) & (y < 4)))


def lamp_post() -> Array:
    s = Solids(40, 56)
    s.girder((0, 0, 0), (0, 0, 18), ("gun", 2))
    s.prism(s.box(-1, -1, 2, 1), 17, 21, ("gold", 7), ("gun", 1))
    return s.sprite()


def netting(p: Plan) -> list[Array]:
    """An orange safety fence."""
    post, net = (p.off < 1.3) & (p.run % 16 < 2), p.off < 1.1
    return [over(snap("fire", p.off * 0 + 2.4 + k * 0.35, net & ((k % 5 == 0) | ((p.run + k) % 2 < 1))),
                 snap("gun", p.off * 0 + 2, post)) for k in range(6)]


def chair_lift() -> Array:
    """One span, 128 pixels long, with its pylon. Copies join up."""
    s = Solids(256, 128)
    s.girder((0, 0, 0), (0, 0, 34), ("steel", 3), 3)
    s.girder((0, -9, 34), (0, 9, 34), ("steel", 4), 3)
    for y, seats in ((-9, (-44, 20)), (9, (-20, 44))):
        s.girder((-64, y, 33), (63, y, 33), ("gun", 2))
        s.girder((-5, y, 34), (5, y, 34), ("gold", 3), 2)
        for i, x in enumerate(seats):
            s.girder((x, y, 33), (x, y, 24), ("gun", 2))
            s.prism(s.box(x - 6, y - 1, x + 7, y + 1), 18, 23, ("red", 4))
            for rider in (-4, 1)[:2 * (y > 0)]:
                for z, ink in ((15, ("gun", 1)), (18, (COATS[1 + (i + rider) % 3], 4)), (21, ("sand", 6)),
                               (23, ("gun", 2))):
                    s.paint(s.box(x + rider, y - 2, x + rider + 3, y + 1), z, ink)
    return s.sprite()


def piste_basher() -> Array:
    m = Model(64, 64, 270, mirror=True, ss=3)
    m.add(m.box(8, 1, 3.5, 13, 1), "gun", 3, tone=-0.8)
    ribs(m, m.box(8, 1, 4, 13), m.y)
    m.add(m.box(0, -18, 13, 1.5), "steel", 5)
    m.add(m.box(0, 18, 13, 2.5), "gold", 3)
    m.add(m.box(0, 2, 5, 12, 1), "red", 6, tone=-0.6)
    m.add(m.box(0, -5, 5.6, 6, 2), "frost", 9, 2, 2, tone=-1.5)
    m.add(m.box(0, -4, 4.4, 4, 1), "red", 12, tone=-0.3)
    return m.render(TILT, lines=0.5)


def helicopter() -> Array:
    m = Model(96, 96, 250, ss=3)
    m.add(m.oval(0, 0, 27), "slab", 0.5, 0, tone=0.6, gloss=0)
    m.paint(1 - abs(m.oval(0, 0, 23)), "gold", 0.6)
    for x in (-7, 7):
        m.add(m.rod(x, -11, x, 6, 0.8), "gun", 2)
    m.add(m.rod(0, 6, 0, 28, 1.6), "red", 7, dome=True)
    m.add(m.box(0, 26, 5, 1.3), "steel", 9, tone=2)
    m.add(m.oval(0, -3, 6, 13), "red", 5, 5, 6, dome=True, tone=-0.4)
    m.paint(np.minimum(m.oval(0, -3, 5, 12), -8 - m.y), "frost", -1)
    for x, y in ((20, 14), (14, -20)):
        m.add(m.rod(x, y - 2, -x, -y - 2, 0.9), "gun", 11, 0, tone=-2)
    return m.render(outline=False, lines=0.5, shade=0.7)


def ski_plane() -> Array:
    m = Model(96, 96, 235, mirror=True, ss=3)
    m.add(m.rod(7, -17, 7, -1, 1.4), "steel", 1, tone=-1)
    m.add(m.poly(0, 19, 10, 22, 10, 26, 0, 26), "gold", 4, tone=0.2)
    m.add(np.minimum(m.oval(0, -2, 4.6, 30), m.y + 19), "gold", 4, 3, 4, dome=True, tone=-0.3)
    m.paint(m.box(0, -13, 3.4, 2), "water", -1)
    m.add(m.box(0, -6, 30, 5, 3), "gold", 9, 1, 3, dome=True, tone=0.3)
    m.paint(m.box(24, -6, 2.5, 6), "gun", -2)
    m.add(m.box(0, -20, 7, 0.8), "gun", 6)
    return m.render(TILT / 3, lines=0.5, shade=0.5)


@lru_cache(maxsize=None)
def ice_yacht(ramp: str) -> Array:
    s = Solids(96, 104)
    for y in (-9, 9):
        s.paint(s.box(-46, y, -8, y + 1) & (s.grain(2) > -1), 0, ("frost", 7))
        s.girder((-10, y, 0), (0, y, 0), ("steel", 2), 2)
    s.girder((-5, -9, 1), (-5, 9, 1), ("ochre", 4), 3)
    s.prism(np.hypot((s.x - 2) / 19, s.y / 3) < 1, 1, 4, ("clay", 3.6))
    for z in range(7, 42):
        s.girder((8, 0, z), (9 - (42 - z) ** 0.8 * 1.4, 0, z), (ramp, 3.6) if z // 7 % 2 else ("gun", 7))
    s.girder((9, 0, 4), (9, 0, 44), ("gun", 2))
    return s.sprite()


def steamer() -> Array:
    """Laid up for the winter, frozen in."""
    s = Solids(272, 144)
    beam = 23 * (1 - (abs(s.x) / 104).clip(0, 1) ** np.where(s.x < 0, 2.2, 6))
    hull, snow = abs(s.y + 0.5) < beam, ("powder", 6.2 + 0.3 * s.grain(2))
    s.paint((abs(s.y - 2) + 2 * s.grain(2) < beam + 5) & (abs(s.x) < 108), 0, snow)
    s.prism(hull, 0, 4, ("red", 3))
    s.prism(hull, 4, 13, ("steel", 2.6), ("slab", 6.6))
    s.paint(abs(s.y + 0.5) < beam - 2, 13, ("ochre", 4 - (s.y % 3 == 0)))
    s.paint((abs(s.y + 0.5) < beam - 3) & (s.grain(4, 2) > -0.3), 13, snow)
    for left, right, half, z in ((-56, 76, 14, 13), (-48, -18, 9, 24)):
        s.prism(s.box(left, -half, right, half), z, z + 11, ("stone", 7.6), snow)
        s.paint(s.box(left + 3, half - 8, right - 2, half - 4) & (s.x % 7 < 4), z, ("water", 2))
    for x in (34, 60):
        s.prism(np.hypot((s.x - x) / 10, (s.y - 7) / 3.5) < 1, 24, 27, ("fire", 3.6))
    for low, high, ink in ((24, 42, ("gold", 4.6)), (42, 48, ("gun", 2.6))):
        s.prism(s.disc(4, 0, 7), low, high, ink)
    s.girder((-72, 0, 13), (-72, 0, 56), ("ochre", 3), 2)
    for end in ((-102, 0, 14), (0, 0, 46)):
        s.girder((-72, 0, 54), end, ("gun", 3))
    return s.sprite()


def rink() -> Array:
    """Marked out for hockey, inside its boards."""
    s = Solids(208, 128)
    edge = np.hypot((abs(s.x + 0.5) - 62).clip(0), (abs(s.y + 0.5) - 18).clip(0))
    s.paint(edge < 26, 0, ("frost", 6.6 + 0.25 * s.grain(3, 0.5)))
    rings = [abs(np.hypot(abs(s.x) - x, abs(s.y) - y) - r) < 0.6 for x, y, r in ((0, 0, 12), (54, 20, 10))]
    s.paint((edge < 24) & (rings[1] | np.isin(abs(s.x), (0, 74))), 0, ("red", 5))
    s.paint((edge < 24) & (rings[0] | (abs(abs(s.x) - 27.5) < 1)), 0, ("blue", 4))
    for x in (-80, 75):
        s.prism(s.box(x, -6, x + 5, 6), 0, 4, ("red", 4), ("steel", 5.0 + (s.x + s.y) % 2))
    s.prism(abs(edge - 26) < 1.2, 0, 5, ("steel", 6.6), ("blue", 2.6))
    return s.sprite()


def curling_sheet() -> Array:
    s = Solids(144, 48)
    s.paint(s.box(-64, -14, 64, 14), 0, ("frost", 6.7 + 0.2 * s.grain(3, 0.5)))
    for x in (-48, 48):
        for radius, ink in ((12, ("blue", 4)), (8, ("frost", 7)), (4, ("red", 4))):
            s.paint(s.disc(x, 0, radius), 0, ink)
    for i, (x, y) in enumerate(((42, -5), (54, 6), (24, 3), (-14, 0))):
        s.cone(x, y, 0, dome(2.6, 3), (("gold", "gun")[i % 2], 4))
    return s.sprite()
