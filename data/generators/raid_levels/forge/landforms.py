"""The large pieces of rock: both rims of the shard, the falls, the caldera and the ore pit."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from kit.fields import cast_shadow, grow, noise, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import solid
from raid_levels.forge.heat import cascade, crust, firelit, seams, smoulder

Prism = tuple[float, float, float, float]  # x, the y of its top, length, tone
HALF = 6  # half the width of a column
RIM_FALLS = ((64, 13, 150), (208, 27, 172), (134, 2, 110), (270, 2, 84))  # middle, half width, length
SPLINTERS = ((22, 178, 24, -0.6), (100, 196, 16, -1), (160, 200, 15, -0.6), (256, 176, 30, -0.5),
             (278, 200, 12, -1.2))


def _prisms(w: int, h: int, prisms: Sequence[Prism]) -> Array:
    """Jointed columns seen from the south, each in front of those before it."""
    y, x = np.mgrid[:h, :w]
    value, body, caps = np.zeros((h, w)), np.zeros((h, w), bool), np.zeros((h, w), bool)
    rng = np.random.default_rng(len(prisms))
    for middle, top, length, tone in prisms:
        u, v = x - round(middle) + 0.5, y - round(top)
        slant = (abs(u) - 2).clip(0) * 0.8
        cap = (abs(u) < HALF) & (abs(v) + slant < 4.5)
        shaft = (abs(u) < HALF) & (v > 0) & (v + slant < length + 4)
        joint = (v + slant + rng.integers(30)) % rng.integers(17, 38)
        face = 3.5 + tone - 1.3 * np.digitize(u, (-2, 2)) + 1.2 - v / max(length, 50) * 1.1
        face += 0.7 * (abs(u + 2.5) < 0.5) - 1.3 * (joint < 1) + 0.6 * (abs(joint - 1.5) < 0.5)
        value -= 0.9 * shift(cap | shaft, 2, 0)
        value = np.where(cap, 3.6 + tone + ~shift(cap, 0, -1), np.where(shaft, face, value))
        body, caps = body | cap | shaft, caps & ~shaft | cap
    value = (value + 0.2 * noise(h, w, 1, 0.6, 2)).clip(0.6)
    return over(snap("basalt", value, body), snap("slab", value, caps))


def south(ground: Array) -> Array:
    """Break off the near edge in hanging organ pipes of basalt, with lava pouring between them."""
    h, w = ground.shape[:2]
    y, x = np.mgrid[:h, :w]
    rng = np.random.default_rng(2)
    lip = 24 + 16 * np.sin(x / w * np.pi) + 6 * noise(1, w, 4, 11)
    gap = np.min([abs(x - middle) - half for middle, half, _ in RIM_FALLS[:2]], 0)
    pipes: list[Prism] = []
    for rank, (length, tone) in enumerate(((128, -1.7), (92, -0.8), (52, 0.1))):
        for cx in range(rank % 2 * HALF, w, 2 * HALF):
            reach = 0.72 + 0.28 * np.sin(cx / w * np.pi) + 0.17 * np.sin(cx / 15 + rank * 2)
            pipes.append((cx, lip[0, cx], length * reach + rng.uniform(-14, 14), tone))
    for rank in range(4):
        pipes += [(cx, lip[0, cx] - 9 + rank * 8 + rng.uniform(0, 2 + rank * 5), rng.uniform(22, 50),
                   rng.uniform(-0.4, 0.5)) for cx in range(rank % 2 * HALF, w, 2 * HALF)
                  if gap[0, cx] > 1 and rng.random() < 1.25 - rank * 0.27]
    rock = _prisms(w, h, pipes + list(SPLINTERS))
    top = ground * ((y < lip - 7) | (y < lip + 2) & ((gap < 0) | ~solid(rock)))[..., None]
    falls = [cascade((x - middle) / half / (1.05 - 0.25 * (y - lip) / length),
                     (y - lip - 30 * (half < 4)) / length, middle) for middle, half, length in RIM_FALLS]
    return over(smoulder(over(rock, *falls), 9), top, *(fall * (y < lip + 4)[..., None] for fall in falls))


def north(ground: Array) -> Array:
    """End the shard in a parapet of columns."""
    h, w = ground.shape[:2]
    y, x = np.mgrid[:h, :w]
    lip, rng = 36 - 16 * np.sin(x / w * np.pi) + 5 * noise(1, w, 11, 9), np.random.default_rng(3)
    wall = [(cx, lip[0, cx] - 6 + rank * 9 + rng.uniform(-4, 4), 12 - rank * 4, rng.uniform(-0.7, 0))
            for rank in range(3) for cx in range(rank % 2 * HALF, w, 2 * HALF)]
    return over(ground * (y > lip)[..., None], _prisms(w, h, wall))


def falls() -> Array:
    """A scarp of columns across the whole view, with a river dropping over the middle."""
    w, h = 288, 128
    x, y = grid(w, h)
    rng = np.random.default_rng(5)
    wall: list[Prism] = []
    for rank in range(4):
        for cx in range(rank % 2 * HALF, w + 1, 2 * HALF):
            side = abs(cx - w / 2)
            foot = 70 + 30 * np.sin(min(side, 130) / 130 * np.pi / 1.5) + rank * 6
            length = (50, 50, 34, 12)[rank] + rng.uniform(-1, 1) * (3 + 3 * rank)
            if side > 30 and rng.random() < 1.4 - rank * 0.28:
                wall.append((cx, foot - length, length, rng.uniform(-0.4, 0.4)))
    rock, boil = _prisms(w, h, wall), noise(h, w, 6, 1.8, 1.2)
    splash = 1 - np.hypot(x / 44, (y - 20) / 15) + 0.14 * boil
    sheet = cascade(x / 33, (y + 40 - x * x / 200) / 70, 8)
    return over(shadow_of(shift(solid(rock), 4, 4)),
                smoulder(over(sheet, snap("lava", (3.4 + 3 * splash + sunlight(boil * 0.4)).clip(2, 6),
                                          splash > 0.1), rock), 11))


def _polar(x: Array, y: Array, seed: int, size: float) -> Array:
    """Noise that depends on the bearing alone."""
    return noise(1, 720, seed, size)[0, (np.arctan2(y, x) * 359.9 / np.pi).astype(int)]


def caldera() -> Array:
    """A gullied cone as wide as the view, fallen in round a lake of lava."""
    w, h = 288, 320
    x, y = grid(w, h)
    rough, grain = noise(h, w, 1, 5), noise(h, w, 2, 0.7)
    gullies = abs(_polar(x + 2 * rough, y + 2 * noise(h, w, 3, 5), 4, 4.5))
    r = np.hypot(x, (y + 10) * 1.04) + 3.5 * _polar(x, y, 5, 22) + rough - 2.5 * gullies
    lake = np.hypot(x, (y - 4) * 1.12) + 4 * _polar(x, y, 6, 20) + rough - 58
    foot = np.hypot(x, y * 0.96) - 5 * gullies + 1.5 * grain - 140
    crest = r - 96
    climb = (lake / np.maximum(lake - crest, 1)).clip(0, 1)
    ledges = climb + 0.045 * np.sin(climb * 19 + 0.5 * rough)
    slope = (-foot / np.maximum(crest - foot, 1)).clip(0, 1)
    z = np.where(crest < 0, 30 * ledges.clip(0) ** 1.3, 30 * slope**1.6)
    z += gullies * 3.6 * np.sin(np.pi * np.where(crest < 0, climb, slope) * 0.9) + 0.06 * grain
    value = 3.9 + z / 60 + sunlight(z) - 0.9 * cast_shadow(z) + 1.0 * (abs(crest) < 1.2)
    rock = firelit(snap("basalt", value.clip(1), foot < 0), 1 - climb * 1.3 + 0.05 * grain - 0.06 * gullies)
    rng = np.random.default_rng(7)
    reach, turn = 70 * np.linspace(0.01, 1, 80) ** 0.62, np.arange(80) * 2.4 + rng.uniform(0, 0.5, 80)
    seam, _ = seams(x + rough, y - 4 + grain * 0.3, np.stack([reach * np.cos(turn), reach * np.sin(turn)], 1))
    heat = np.interp(lake, (-58, -35, -8, 0), (1.2, 0.7, 0.35, 1)) + 0.12 * rough
    runs = np.min([abs(x - y * lean - 7 * np.sin(y / 9 + lean * 9) - rough) for lean in (-0.6, 0.15, 0.9)], 0)
    trickles = (runs < 3.6 * slope + 0.3) & (crest > 2) & (slope > 0.08) & (y > 0)
    return over(firelit(rock, (1 - runs / 9) * (crest > 0) * (y > 0) * (slope * 4).clip(0, 1)),
                crust(seam, heat, grain) * (lake < 0)[..., None],
                snap("lava", 4.8 + 0.3 * grain, abs(lake) < 0.8),
                snap("lava", 3.6 + 1.6 * slope - runs * 0.5 + 0.4 * grain, trickles))


def ore_pit() -> Array:
    """An open mine that goes down in benches through beds of red ore."""
    w, h = 192, 192
    x, y = grid(w, h)
    rough, grain = noise(h, w, 11, 7), noise(h, w, 12, 0.6)
    cuts = noise(h, w, 13, 0.9, 5)
    layers = [snap("rock", 2.3 + sunlight(noise(h, w, 14, 1.3) * 0.4),
                   np.hypot(x, y) + 2 * rough + 1.5 * grain < 90)]
    for bench, radius in enumerate((83, 66, 49, 32)):
        hole = np.hypot(x - bench, (y - bench * 3) * 1.03) + 2 * rough + 0.4 * cuts < radius
        floor = hole & shift(hole, 0, 9)
        ruts = 0.6 * (abs(np.hypot(x - bench, y - bench * 3 - 5) + 2 * rough - radius + 9) % 5 < 1)
        layers += [snap("rock", 4.0 - bench * 0.3 + 0.3 * grain, grow(hole)),
                   snap("clay", 1.3 + 0.5 * cuts + x / 130 - bench * 0.15, hole),
                   snap("rock", 3.1 - bench * 0.3 + 0.22 * grain - ruts - ~shift(floor, 6, 2), floor)]
    sump = np.hypot(x - 4, (y - 17) * 1.3) + 2 * noise(h, w, 15, 3) < 14
    return smoulder(over(*layers, snap("lava", 2 + 2.6 * (abs(noise(h, w, 16, 2)) < 0.3), sump)))
