"""Ground materials. A tile is painted from how deep inside the material each of its corners lies.

Depths are rounded to a few steps, so borders curve freely and yet share a few hundred tiles. With only the
two extreme steps, the same painter makes a corner brush for Tiled.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import Callable, Iterator, NamedTuple

import numpy as np

from kit.fields import grow, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Corners, Patch
from rally_tracks.board import TILE, Cell, Tile, tile_of

REACH = 8  # pixels
Painter = Callable[[Patch, Array], Array]  # given each pixel's depth inside the border, in pixels


class Material(NamedTuple):
    name: str
    surface: str
    painter: Painter  # must paint nothing at a depth of -reach
    reach: int = REACH  # depths are clipped to this, either way
    steps: int = 3  # more make smoother borders, and many more tiles
    fills: int = 8  # variants of a full tile
    edges: int = 1  # variants of the others


@lru_cache(maxsize=None)
def _tile(material: Material, corners: Corners, variant: int) -> Tile:
    patch = Patch(TILE, corners, variant)
    picture = material.painter(patch, (patch.blend() * 2 / material.steps - 1) * material.reach)
    return tile_of(picture[Patch.INSIDE], material.surface)


def tiles_of(material: Material, depth: Array) -> Iterator[tuple[Cell, Tile]]:
    """Lay a material, given the depth at every tile corner."""
    steps = np.rint(((depth / material.reach).clip(-1, 1) + 1) / 2 * material.steps).astype(int)
    cases = np.stack([steps[:-1, :-1], steps[:-1, 1:], steps[1:, :-1], steps[1:, 1:]], -1)
    variants = np.where(cases.min(-1) == material.steps, material.fills, material.edges)
    variants = np.random.default_rng(1).integers(0, variants)
    for r, c in np.argwhere(cases.any(-1)).tolist():
        tile = _tile(material, tuple(cases[r, c].tolist()), int(variants[r, c]))
        if any(tile.data):
            yield (r, c), tile


def variants_of(material: Material, case: Corners) -> list[Tile]:
    """The tiles for one mix of corners, leaving out any that is empty."""
    count = material.fills if min(case) == material.steps else material.edges * any(case)
    return [tile for tile in (_tile(material, case, variant) for variant in range(count)) if any(tile.data)]


def brush(material: Material) -> list[tuple[Corners, Tile]]:
    """Every case of corners in or out, the full tiles last."""
    return [(case, _tile(material, tuple(material.steps * c for c in case), variant))
            for case in product((0, 1), repeat=4) if any(case)
            for variant in range(material.fills if all(case) else material.edges)]


def ragged(p: Patch, depth: Array, amount: float, size: float = 0.7) -> Array:
    """Roughen a border, leaving alone what is wholly in or out."""
    return depth + amount * p.noise(3, size).clip(-2, 2) * (1 - (depth / REACH) ** 2)


def turf(name: str, level: float, ramp: str = "lawn", stripes: float = 0) -> Material:
    """Tufts with a lit tip and a dark root. Stripes are a mower's."""
    def paint(p: Patch, depth: Array) -> Array:
        tufts = p.specks(1, 0.035)
        value = level + 0.3 * p.noise(2, 0.5, 0.75) + 1.1 * tufts - 0.9 * shift(tufts, 0, 1)
        return snap(ramp, value + stripes * ((p.x + p.y) % 16 < 8),
                    ragged(p, depth, 1.5 if stripes else 3) > 0)
    return Material(name, "grass", paint, steps=2 if stripes else 1)


def loose(name: str, surface: str, ramp: str, level: float, lip: str = "", ripple: float = 0.13) -> Material:
    """Sand, gravel or snow in ripples. With a lip, it is sunk below ground of that ramp."""
    def paint(p: Patch, depth: Array) -> Array:
        mask = ragged(p, ragged(p, depth, 0.9, 1.6), 0.6 if lip else 2.6, 0.5) > 0
        pebbles = p.specks(6, 0.006)
        value = level + sunlight(p.noise(7, 1.9, 0.9) * ripple) + 0.15 * p.noise(8, 0.4)
        value += 1.2 * pebbles - 1.2 * shift(pebbles, 1, 1)
        if not lip:
            return snap(ramp, value, mask)
        value -= 1.8 * ~shift(mask, 0, 1) + 0.8 * ~shift(mask, 1, 2)
        return over(snap(lip, depth * 0 + 2.4, grow(mask)), snap(ramp, value, mask))
    return Material(name, surface, paint, steps=3 if lip else 1)


def swell(p: Patch) -> Array:
    """Waves with thin crests, as an offset in ramp steps."""
    n = p.noise(9, 2.0, 0.79)
    return 0.3 * n + 1.1 * ((n > 1.5) & (shift(n, 0, 1) <= 1.5))


def shallows(bank: str, tone: float = 3.4) -> Material:
    """A wet bank, foam, then water that a car can wade."""
    def paint(p: Patch, depth: Array) -> Array:
        d = ragged(p, depth, 0.7, 1.8)
        return over(snap(bank, tone - 0.25 * (d + 4), d > -4), snap("water", d * 0 + 7, d > -1),
                    snap("water", 6.2 - 0.15 * d + swell(p), d > 0.6))
    return Material("shallows", "water", paint, steps=4)


def deeps(name: str, level: float) -> Material:
    """Water a step darker than that around it, and too deep to drive in."""
    def paint(p: Patch, depth: Array) -> Array:
        return snap("water", level + 0.5 - depth / 16 + swell(p), depth > -3)
    return Material(name, "solid", paint, steps=2)


def _slabs(p: Patch, depth: Array) -> Array:
    mask, joint = depth > 0, (p.x % 16 == 7) | (p.y % 16 == 7)
    value = 4.9 + 0.22 * p.noise(11, 0.7) - 0.9 * joint + 1.5 * ~shift(mask, 1, 1) - 2 * ~shift(mask, -1, -2)
    return snap("slab", value, mask)


def _oil(p: Patch, depth: Array) -> Array:
    d = ragged(p, depth, 1, 1.6)
    sheen = p.noise(5, 3, 1.1)
    shine = (d > 2) & (sheen > 0.9)
    return over(snap("gun", 1.1 + 0.25 * sheen + 3 * ~shift(d > 0, -1, -1), d > 0),
                snap("alloy", sheen + 2, shine),
                snap("violet", d * 0 + 2, (abs(d - 3.5) < 0.6) & (sheen > -0.3)))


SLABS = Material("slabs", "asphalt", _slabs, steps=1)
OIL = Material("oil", "oil", _oil, steps=4)
SHADE = Material("shade", "", lambda p, depth: shadow_of(ragged(p, depth, 1, 1.5) > 0), fills=1)
