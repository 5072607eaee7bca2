"""Tablelands of bedded sandstone, with their south faces showing.

A face is taller than a tile, so a tile depends on the corners of the two below it as well as its own. Corners
are only in or out, and the roughness repeats every few tiles: so miles of cliff share a few hundred tiles.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kit.fields import noise, shift
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import grid
from kit.tiles import Patch
from rally_tracks.board import TILE, Tile, tile_of
from rally_tracks.materials import SHADE, Material, ragged
from rally_tracks.scene import CELL, Lot, common, union

HEIGHT = 24
BACK = 8  # a north face could not really be seen, but a driver must be shown that it is there
PERIOD = (2, 3)  # rows and columns after which the roughness repeats
BEDS = np.repeat((-1.3, -0.6, 0.2, -0.9, 0.4, 0, -1.0, 1.1, 0.3, -0.6, 0.5),
                 (2, 3, 3, 1, 3, 3, 1, 2, 4, 2, 4))
SETBACKS = np.repeat((-3.2, -1.5, 0.6, 2.6), (4, 4, 7, 9))  # how far in from the foot each bed starts
CAP = 4.9


def _stacked(depth: Array, facing: Array, grain: Array, setbacks: Array, back: int = 0) -> Array:
    """Pile up beds, each a pixel higher on the screen. Facing is 1 towards the sun and -1 away."""
    picture = np.zeros((*depth.shape, 4), np.uint8)
    for k in range(back, 0, -1):
        value = 1 + (k < back) * (2.2 + 0.9 * facing - 0.8 * (k % 3 == 1) + 0.15 * grain)
        picture = over(picture, shift(snap("clay", value, depth > setbacks[-1]), 0, -len(setbacks) - k))
    for k, setback in enumerate(setbacks):
        ledge = 3.7 + 0.7 * facing + 0.2 * grain
        face = 2.9 + BEDS[k % len(BEDS)] * 0.8 + 1.15 * facing + 0.12 * grain
        bed = snap("clay", np.where(shift(depth, 0, -1) > setback, ledge, face).clip(1), depth > setback)
        rim = snap("clay", depth * 0 + 1, (depth > setback - 1.1) & (shift(picture, 0, k)[..., 3] == 0))
        picture = over(picture, shift(over(rim, bed), 0, -k))
    inside = depth - setbacks[-1]
    cap = snap("clay", CAP + 0.22 * grain + (inside < 1.3) * (1 + 0.5 * facing), inside > 0)
    return over(picture, shift(cap, 0, -len(setbacks)))


def _facing(depth: Array) -> Array:
    gy, gx = np.gradient(depth)
    return gx / (np.hypot(gx, gy) + 0.15)


@lru_cache(maxsize=None)
def _tile(corners: tuple[int, ...], row: int, col: int) -> Tile:
    """From the two columns of four corners that start at the tile's top."""
    y, x = np.mgrid[:3 * TILE, -1:TILE + 1]
    west, east = (np.interp(y + 0.5, np.arange(4) * TILE, corners[side::2]) for side in (0, 1))
    depth = (west + (east - west) * (x + 0.5) / TILE) * 16 - 8
    h, w = PERIOD[0] * TILE, PERIOD[1] * TILE
    flutes, grain = (noise(h, w, 4, size)[(y + row * TILE) % h, (x + col * TILE) % w] for size in (2.6, 0.45))
    depth += 3 * (abs(flutes).clip(0, 1.8) - 0.8)
    return tile_of(_stacked(depth, _facing(depth), grain, SETBACKS, BACK)[:TILE, 1:-1], "solid")


def tableland(s: Lot, shape: Array) -> Array:
    """Raise a cliff that stays inside a shape, and return the shape of its level top."""
    foot = common(shape, s.moved(shape, 0, HEIGHT + BACK))
    for combine in (common, union):  # drop whatever is too thin to have a top
        foot = combine(*(s.moved(foot, dx, dy) for dx, dy in ((-16, 0), (16, 0), (0, -12), (0, 12), (0, 0))))
    s.spread(SHADE, union(s.moved(foot, 20, 8), s.moved(foot, 20, -12)))
    corners = np.pad(foot[::TILE // CELL, ::TILE // CELL] > 0, ((0, 2), (0, 0)), "edge").astype(int)
    windows = sliding_window_view(corners, (4, 2))
    for row, col in np.argwhere(windows.any((2, 3))).tolist():
        tile = _tile(tuple(windows[row, col].ravel().tolist()), row % PERIOD[0], col % PERIOD[1])
        if any(tile.data):
            s.board.add("ground", (row, col), tile)
    covered = union(foot, s.moved(foot, 0, -HEIGHT - BACK)) > -8
    s.solid |= covered
    s.taken |= covered
    return s.moved(foot, 0, -HEIGHT) - 12


@lru_cache(maxsize=None)
def hoodoo(radius: int, height: int, seed: int) -> Array:
    """A lone pillar, pinched under its cap."""
    size = 2 * (radius + height + 12)
    x, y = grid(size, size)
    depth = radius - np.hypot(x, y * 1.25) + 2.2 * (abs(noise(size, size, seed, 2.6)) - 0.8)
    setbacks = np.interp(np.linspace(0, 1, height), (0, 0.25, 0.5, 0.72, 0.8, 1),
                         (-5, 0, 1, 3.5, 0.5, 1.5)).round()
    rock = _stacked(depth, _facing(depth), noise(size, size, 1, 0.45), setbacks)
    shade = np.any([shift(depth > setback, k * 2 // 3, k // 4) for k, setback in enumerate(setbacks)], 0)
    return over(shadow_of(shade), rock)


def _low_cliff(p: Patch, depth: Array) -> Array:
    rough, grain = ragged(p, depth, 1, 1.4) - depth, p.noise(8, 0.45)
    picture = shadow_of(p.blend(4, 5) * 16 - 8 + rough > 0)
    for k in range(8):
        bed = p.blend(0, 3 - k) * 16 - 8 + rough
        value = CAP + 0.17 * grain + (bed < 1.3) if k == 7 else 2.9 + BEDS[k * 2] + _facing(bed)
        picture = over(picture, snap("clay", value, bed > 0))
    return picture


LOW_CLIFF = Material("cliff", "solid", _low_cliff, steps=1, edges=2)  # for painting by hand


def waterfall() -> Array:
    """As tall as a cliff, with its foam."""
    x, y = grid(64, 80)
    streaks, froth = noise(80, 64, 1, 0.5, 4), noise(80, 64, 2, 0.9)
    sheet = (abs(x) < 15 + y * 0.08 + 0.5 * streaks) & (y > -27 + 1.5 * streaks) & (y < 16)
    foam = 25 - np.hypot(x, (y - 17) * 2) + 3 * froth
    return over(snap("cyan", 5.3 + 0.9 * streaks + y * 0.02, sheet), snap("water", x * 0 + 7, foam > -3),
                snap("steel", 6.4 + 0.5 * froth, foam > 3))
