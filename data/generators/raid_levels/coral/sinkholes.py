"""Holes in the shard: the sea pours into some, and roots hang into the others."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise, shift, sunlight
from kit.palette import Array, over, snap
from kit.sheet import grid
from kit.tiles import Patch
from raid_levels import materials
from raid_levels.level import TILE
from raid_levels.shafts import Hole, wall
from raid_levels.sky import dither

BEDS = np.resize(np.repeat((0.7, -0.3, 0.3, -1.0, 0.6, 0, -0.8, 0.4, -0.5), (2, 4, 3, 1, 3, 5, 2, 4, 2)), 128)
# Plain sea, which joins any other tile whose four corners are SEA.
OPEN_SEA = materials.GROUND.painter(Patch(TILE, (materials.SEA,) * 4, 0))[Patch.INSIDE]


def _opening(cols: int, rows: int, margin: int, seed: int, lean: float) -> Array:
    """The distance inside a ragged oval."""
    w, h = cols * TILE, rows * TILE
    x, y = grid(w, h)
    rx, ry = w / 2 - margin, h / 2 - margin
    oval = (1 - np.hypot((x + lean * y) / rx, y / ry)) * min(rx, ry)
    return oval + min(rx, ry) / 20 * noise(h, w, seed, 11).clip(-2, 1) + 1.1 * noise(h, w, seed + 1, 2.6)


def _cliff(inside: Array, drop: int, seed: int) -> Array:
    """Bedded rock that ends in hanging spurs, and turns blue with depth."""
    h, w = inside.shape
    spurs = abs(noise(h, w, seed + 2, 6, 14))
    face = wall(inside, np.arange(2 * drop) * 0.2, drop * (0.68 + 0.36 * spurs.clip(0, 1.8)))
    x = np.indices((h, w))[1]
    flutes = noise(h, w, seed + 3, 2.2, 12)[face.y, x]
    bed = BEDS[(face.depth + 1.2 * np.rint(flutes)).clip(0).astype(int)]
    value = 4.2 + 1.3 * face.facing + 0.75 * bed - 1.5 * face.depth / drop - 0.8 * (abs(flutes) < 0.12)
    haze = face.depth / drop + 0.1 * bed + 0.05 * flutes > 0.66
    return over(snap("rock", value.clip(1), face.seen), snap("sand", value - 1, face.seen & (bed > 0.5)),
                snap("snow", (0.6 * value + 1.4).clip(1), face.seen & haze))


def sea_hole(cols: int, rows: int, drop: int, seed: int, *falls: tuple[float, float]) -> Hole:
    """A ring of rock, with the sea pouring through its gaps.

    Each fall is a bearing clockwise from north and a half width, in degrees.
    """
    inside = _opening(cols, rows, 19, seed, 0.12)
    h, w = inside.shape
    x, y = grid(w, h)
    bearing = np.degrees(np.arctan2(x, -y))
    gap = np.min([abs((bearing - at + 180) % 360 - 180) - half for at, half in falls], 0) * w / 130
    rays = noise(1, 720, seed, 150 / w * 1.6)[0, (bearing * 2).astype(int)]
    grain, gone = noise(h, w, seed, 0.8), inside > 0
    width = np.minimum(8 + 2.5 * noise(h, w, seed + 4, 6), np.sqrt(gap.clip(0)) * 4)
    bank = ~gone & (inside > -width)
    stones = sunlight(noise(h, w, 4, 1.8) * 0.9)
    rush = inside + np.where(gap < 0, 11 + 3.5 * rays, width + 4 + grain).clip(0, 15)

    water = wall(inside, 2.2 * np.arange(int(drop * 1.6)) ** 0.5, inside * 0 + 999)
    source = (water.y, np.indices((h, w))[1])
    streaks, down = (0.5 * rays[source] + 0.7 * noise(h, w, seed, 0.7, 8)), water.depth / (drop * 1.6)
    sheet = water.seen & (gap[source] + streaks < 0)
    glow = np.interp(down, (0, 0.06, 0.14, 0.5, 0.8), (7, 6.4, 4.2, 4.8, 6.2)) + 0.9 * streaks
    spray = ((1 - down) * 4 + 0.45 * streaks - 0.3).clip(0, 1)
    return Hole(over(
        snap("water", 4.2 + rush / 5 + 0.5 * rays * (gap < 0), ~gone & (rush > 0)),
        snap("powder", grain * 0 + 6, ~gone & (grow(bank) | (gap < 0) & (inside + 1.5 * rays > -1.5))),
        _cliff(inside, drop, seed),
        snap("rock", 4.8 + 0.7 * stones + 1.4 * grow(gone), bank),
        snap("grass", 5 + 0.6 * stones, bank & (abs(inside + width / 2) + 0.7 * grain < width - 6.2)),
        snap("frost", glow, sheet & dither(np.rint(spray * 2) / 2)),
        snap("powder", glow * 0 + 7, sheet & (glow > 6.9) & (spray > 0.7))), gone)


def land_hole(cols: int, rows: int, drop: int, seed: int, lean: float) -> Hole:
    """A hole with a lip of bare rock and turf, and creepers down its wall."""
    inside = _opening(cols, rows, 11, seed, lean)
    h, w = inside.shape
    grain, gone = noise(h, w, seed, 0.8), inside > 0
    length = (noise(1, w, seed, 0.7) * 6 + noise(1, w, seed + 1, 7) * 9).clip(0, 26)
    creepers = gone & np.any([shift(~gone, 0, k) & (k < length) for k in range(1, 26)], 0)
    return Hole(over(
        _cliff(inside, drop, seed), snap("grass", 5.2 + 0.5 * grain, ~gone & (inside + grain > -6)),
        snap("rock", 4.8 + 0.5 * grain + 1.4 * grow(gone), ~gone & (inside + 0.6 * grain > -3)),
        snap("leaf", 3.8 + 0.8 * grain, creepers)), gone)
