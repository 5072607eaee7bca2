"""Mesas, buttes and the open pit: height fields of bedded sandstone, with their south faces showing."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import blur, cast_shadow, noise, shift, sunlight
from kit.palette import RAMP_ID, Array, over, shadow_of, snap
from kit.sheet import grid
from raid_levels.finishes import TILT

PERIOD = 8  # rows after which the flanks of a range repeat
BEDS = np.repeat((-0.5, 0.3, -0.9, 0.5, 0, -0.7, 0.9, 0.2, -1.0, 0.4, -0.3, -1.1, 1.0),
                 (7, 4, 2, 6, 4, 2, 3, 5, 2, 5, 4, 2, 4))  # brightness by height


def _sheared(z: Array, top: Array, wall: Array, ramp: Array, mask: Array) -> Array:
    """Stack a height field slice by slice, each one a pixel higher on the screen."""
    out = np.zeros((*z.shape, 4), np.uint8)
    for k in range(int(z.max() * TILT) + 1):
        level = k / TILT
        face = snap("mesa", (wall + BEDS[int(level) % len(BEDS)]).clip(1))
        slab = np.where((z - level > 1.6)[..., None], face, snap(ramp, top.clip(1)))
        out = over(out, shift(slab * (mask & (z >= level))[..., None], 0, -k))
    return out


def _sandstone(z: Array, grain: Array, tone: Array, ramp: Array, mask: Array) -> Array:
    """Light a height field of rock. Tone and ramp colour its level parts."""
    gy, gx = np.gradient(blur(z, 0.8))
    slope = np.hypot(gx, gy)
    dark = cast_shadow(z * 0.62)
    beds = BEDS[z.astype(int) % len(BEDS)] * (slope - 0.9).clip(0, 1)
    lip = (z - blur(z, 1.6)).clip(-1.5, 1.6) * 0.55
    light = sunlight(z * 0.55)
    top = tone + np.where(dark, 0.3 * light - 1.5, 0.75 * light) + 0.7 * beds + lip + 0.15 * grain
    wall = 3.7 + np.rint(2.2 * gx / (slope + 0.01)) * 0.7 + 0.08 * grain
    return over(shadow_of(dark), _sheared(z, top, wall, ramp, mask))


def _tableland(inside: Array, period: int, seed: int, scale: float = 1) -> Array:
    """Scree, two cliffs and a cap of slickrock, from the distance inside its foot. Scale shrinks them."""
    h, w = inside.shape

    def field(salt: int, sx: float, sy: float | None = None) -> Array:
        return np.resize(noise(period, w, seed + salt, sx, sy), (h, w))

    flutes, grain = abs(field(1, 4.2)), field(2, 0.5)
    inside = inside / scale**1.5
    foot = inside + 1.2 * field(3, 2.5)
    z = np.interp(foot, (0, 16), (0, 9))
    z += np.interp(inside + 2.6 * flutes, (16, 19), (0, 19))
    cap = inside + 3 + 2.0 * flutes + 1.6 * field(5, 9)
    z += np.interp(cap, (28, 31), (0, 18))
    sheets = np.floor((field(6, 13, 9) + 0.12 * field(7, 2)) * 1.1).clip(-2, 1)
    z += (cap > 35) * (sheets + 2) * 0.9
    rubble = (field(8, 1.1) > 1.5) & (z < 9) & (foot > -5)
    z = np.maximum(z, 0) + 1.8 * rubble
    brush = (field(9, 1.0) + 0.5 * field(10, 9) > 2.5) & (cap > 33)
    tone = np.where(cap > 30, 5.25 + 0.2 * sheets, np.interp(z, (0, 9, 28), (3.9, 4.5, 5.0))) - 1.7 * brush
    ramp = np.where(brush, RAMP_ID["olive"], RAMP_ID["mesa"])
    return _sandstone(z * scale + 1.4 * brush, grain, tone, ramp, (foot + grain > 0) | rubble)


def butte(cols: int, rows: int, seed: int) -> Array:
    """A lone tower of rock that fits a number of tiles with its shadow."""
    w, h = cols * 32, rows * 32
    x, y = grid(w, h)
    rx, ry = w / 2 - 9, h / 2 - 12
    inside = (1 - np.hypot((x + 4) / rx, (y - 2) / ry)) * min(rx, ry)
    return _tableland(inside + 3.4 * noise(h, w, seed, 9).clip(-2, 1.2), h, seed, min(1, 0.3 + w / 280))


@lru_cache(maxsize=None)
def _range_parts() -> list[Array]:
    """The north end, middle and south end of a range."""
    w, period = 7 * 32, PERIOD * 32
    h = period + 8 * 32
    x, y = grid(w, h)
    inside = 88 - np.hypot(x + 7, (abs(y - 4) - (h / 2 - 112)).clip(0))
    bays = np.resize(10 * noise(period, w, 31, 22, 17).clip(-2.4, 1.2), (h, w))
    picture = _tableland(inside + bays, period, 40)
    return [picture[:128], picture[128:128 + period], picture[128 + period:]]


def mesa_range(periods: int) -> Array:
    """A mesa 7 tiles wide, and 8 long plus a number of periods. All ranges share their tiles."""
    north, middle, south = _range_parts()
    return np.vstack([north, *[middle] * periods, south])


def pit() -> Array:
    """An open-cast mine: a road spirals down its benches to a pool."""
    w, h = 288, 288
    x, y = grid(w, h)
    y -= 32
    grain = noise(h, w, 1, 0.5)
    reach = np.hypot(x, y + 14 - 0.15 * x) + 3.2 * noise(h, w, 2, 15) + 0.7 * noise(h, w, 3, 1.8)
    turn = np.arctan2(x, y + 14) / (2 * np.pi) + 0.5
    spiral = (reach - 22) / 23 + turn
    bench = np.floor(spiral) + (spiral % 1 / 0.22).clip(0, 1) - turn
    z = np.maximum(bench.clip(0.4, 3.6) - 0.4, np.interp(reach, (104, 110), (0, 3.2))) * 15
    flooded = z + 0.5 * grain * (z > 0) < 1.2
    berm = (3.5 - abs(reach - 114)).clip(0) * (0.8 + 0.3 * noise(h, w, 4, 2))
    ruts = (abs(abs(spiral % 1 - 0.62) - 0.12) < 0.04) & (z < 47) & ~flooded
    tone = np.where(flooded, 3.3 + 0.35 * noise(h, w, 5, 3, 0.7), 3.3 + z / 40 - 0.8 * ruts)
    ramp = np.where(flooded, RAMP_ID["water"], np.where(z < 47, RAMP_ID["dune"], RAMP_ID["mesa"]))
    picture = _sandstone(z + berm, grain, tone, ramp, reach < 150)
    return picture * shift(reach + grain < 119, 0, -int(48 * TILT))[..., None]


def spoil_heap() -> Array:
    """Loads of grey mine waste, tipped against each other."""
    x, y = grid(64, 64)
    lumps = noise(64, 64, 1, 0.9)
    z = np.max([r - np.hypot(x - cx, (y - cy) * 1.15)
                for cx, cy, r in ((-9, -4, 19), (11, 4, 14), (-6, 15, 11))], 0) * 0.6 + 0.3 * lumps
    return over(shadow_of(shift(z > 1, 3, 2)), snap("rock", 3.6 + 0.9 * sunlight(z), z > 0),
                snap("slab", 3.6 + 0.9 * sunlight(z), z + lumps > 3))
