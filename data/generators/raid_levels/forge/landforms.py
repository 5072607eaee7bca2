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
BENCHES = ((86, "ochre", 3), (71, "snow", 4), (56, "alloy", 4), (41, "alloy", 3))  # radius, ramp, tone
HALF = 6  # half the width of a column
RIM_FALLS = ((64, 13, 150), (208, 27, 172), (134, 2, 110), (270, 2, 84))  # middle, half width, length
SPLINTERS = ((22, 178, 24, -0.6), (100, 196, 16, -1), (160, 200, 15, -0.6), (256, 176, 30, -0.5),
             (278, 200, 12, -1.2))


def prisms(w: int, h: int, columns: Sequence[Prism]) -> Array:
    """Jointed columns seen from the south, each in front of those before it."""
    y, x = np.mgrid[:h, :w]
    value, body, caps = np.zeros((h, w)), np.zeros((h, w), bool), np.zeros((h, w), bool)
    rng = np.random.default_rng(len(columns))
    for middle, top, length, tone in columns:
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
    return over(snap("alloy", value, body), snap("ice", value + 0.7, caps))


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
    rock = prisms(w, h, pipes + list(SPLINTERS))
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
    return over(ground * (y > lip)[..., None], prisms(w, h, wall))


def falls() -> Array:
    """A scarp of columns across the whole view, with a river dropping over the middle into a rift."""
    w, h = 288, 192
    x, y = grid(w, h)
    rng = np.random.default_rng(5)
    wall: list[Prism] = []
    for rank in range(4):
        for cx in range(rank % 2 * HALF, w + 1, 2 * HALF):
            side = abs(cx - w / 2)
            foot = 102 + 30 * np.sin(min(side, 130) / 130 * np.pi / 1.5) + rank * 6
            length = (50, 50, 34, 12)[rank] + rng.uniform(-1, 1) * (3 + 3 * rank)
            if side > 30 and rng.random() < 1.4 - rank * 0.28:
                wall.append((cx, foot - length, length, rng.uniform(-0.4, 0.4)))
    rock = prisms(w, h, wall)
    sheet = cascade(x / (34 - (y - 10).clip(0) * 0.16), (y + 40 - x * x / 200) / 128, 8)
    return over(shadow_of(shift(solid(rock), 4, 4)), smoulder(over(sheet, rock), 11))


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
    value = 3.1 + z / 30 + sunlight(z) - 0.9 * cast_shadow(z) + 1.0 * (abs(crest) < 1.2)
    rock = firelit(snap("alloy", value.clip(1), foot < 0), 1.1 - climb * 1.1 + 0.05 * grain - 0.06 * gullies)
    rng = np.random.default_rng(7)
    reach, turn = 70 * np.linspace(0.01, 1, 80) ** 0.62, np.arange(80) * 2.4 + rng.uniform(0, 0.5, 80)
    seam, _ = seams(x + rough, y - 4 + grain * 0.3, np.stack([reach * np.cos(turn), reach * np.sin(turn)], 1))
    heat = np.interp(lake, (-58, -35, -8, 0), (1.2, 0.7, 0.35, 1)) + 0.12 * rough
    runs = np.min([abs(x - y * lean - 7 * np.sin(y / 9 + lean * 9) - rough) for lean in (-0.6, 0.15, 0.9)], 0)
    trickles = (runs < 3.6 * slope + 0.3) & (crest > 2) & (slope > 0.08) & (y > 0)
    return over(firelit(rock, (1 - runs / 9) * (crest > 0) * (y > 0) * (slope * 4).clip(0, 1)),
                crust(seam, heat, grain) * (lake < 0)[..., None],
                snap("fire", 4.8 + 0.3 * grain, abs(lake) < 0.8),
                snap("fire", 3.4 + 1.8 * slope - runs * 0.5 + 0.4 * grain, trickles))


def geyser() -> Array:
    """A mound of scalloped basins, each spilling into the one below."""
    x, y = grid(128, 128)
    ropes, layers = noise(128, 128, 2, 0.8, 5), []
    for step, radius in enumerate((56, 43, 30, 16)):
        v = (y - 8 + step * 11) * 1.3
        edge = radius - np.hypot(x, v) - (2 + radius / 14) * abs(_polar(x, v, 20 + step, 500 / radius))
        wall = np.any([shift(edge > 0, 0, k) for k in range(9)], 0)
        layers += [snap("water", x * 0 + 3, shift(wall, 3, 2)),
                   snap("gold", 2.8 + 0.55 * ropes - x / radius * 0.7, wall),
                   snap("water", 6.2 + 0.3 * ropes, wall & (ropes > 1.1)), snap("sand", x * 0 + 6, edge > 0),
                   snap("lawn", x * 0 + 7, edge > 1.5), snap("water", (7 - edge * 0.25).clip(3), edge > 3.5)]
    return over(*layers)


def ore_pit() -> Array:
    """An open mine whose benches go down through green ore, and break into the cavern below."""
    w, h = 192, 192
    x, y = grid(w, h)
    rough, grain = noise(h, w, 11, 7), noise(h, w, 12, 0.6)
    cuts, veins = noise(h, w, 13, 0.9, 5), noise(h, w, 15, 9, 3)
    layers = [snap("mesa", 5 + sunlight(noise(h, w, 14, 1.3) * 0.4), np.hypot(x, y) + 1.5 * grain < 93)]
    for bench, (radius, ramp, tone) in enumerate(BENCHES):
        r = np.hypot(x, y - bench) + 1.4 * rough + 0.4 * cuts
        floor = (r < radius) & shift(r < radius, 0, 9 + 2 * bench)
        ruts = 0.6 * (abs(r - radius + 8) % 5 < 1)
        layers += [snap(ramp, tone + 1.6 + 0.3 * grain, grow(r < radius)),
                   snap(ramp, tone - 1.8 + 0.5 * cuts + x / 130, r < radius),
                   snap("circuit", 5.4 + 0.8 * cuts, (r < radius) & (abs(veins) < 0.3)),
                   snap(ramp, tone + 0.22 * grain - ruts - ~shift(floor, 6, 2), floor)]
    return over(*layers) * ~floor[..., None]
