"""Grass, crops, water and roads."""

from __future__ import annotations

import numpy as np

from kit.fields import shift
from kit.palette import Array, over, snap
from kit.tiles import Patch
from rally_tracks.materials import OIL, SLABS, Material, deeps, loose, ragged, shallows, turf
from rally_tracks.road import ASPHALT, DIRT, Style


def _flowers(p: Patch, depth: Array) -> Array:
    bloom = p.specks(12, 0.016) & (depth > 0) & (p.edge > 0)
    ramp, tone = (("gold", 5), ("steel", 6), ("steel", 6), ("red", 4))[p.seed // 4096 % 4]
    return over(snap("lawn", depth * 0 + 2, shift(bloom, 0, 1) | shift(bloom, 1, 1)),
                snap(ramp, depth * 0 + tone, bloom | shift(bloom, 1, 0)))


def _fallen_leaves(p: Patch, depth: Array) -> Array:
    leaves = (p.noise(13, 0.55) > 2.3 - (depth + 8) * 0.055) & (depth > -7)
    return snap("clay", 4.8 + p.noise(14, 0.5).clip(-1, 1), leaves)


def _undergrowth(p: Patch, depth: Array) -> Array:
    leaves, d = p.noise(4, 1.1), ragged(p, depth, 1.6, 1.2)
    return snap("leaf", 1.9 - d * 0.06 + 0.6 * (shift(leaves, -1, -1) - leaves), d > 0)


def _wheat(p: Patch, depth: Array) -> Array:
    ears, mask = p.noise(5, 0.4, 1.1), ragged(p, depth, 0.7) > 0
    value = 4.9 + 0.5 * ears - 0.8 * (p.y % 8 == 0) - 2 * ~shift(mask, 0, -3)
    return over(snap("lawn", depth * 0 + 2, shift(mask, 2, 2)), snap("sand", value, mask))


def _furrows(p: Patch, depth: Array) -> Array:
    value = 3.1 + 0.9 * np.cos(p.x * np.pi / 4 + 0.25 * p.noise(6, 2)) + 0.3 * p.noise(7, 0.5)
    return snap("rock", value, ragged(p, depth, 0.9) > 0)


def _lavender(p: Patch, depth: Array) -> Array:
    v, spikes = p.y % 8 - 3, p.noise(9, 0.4, 0.8)
    row = (abs(v) + 0.5 * spikes < 2.6) & (depth > 2)
    return over(snap("leaf", 3.4 - 1.6 * shift(row, 0, 1), ragged(p, depth, 0.9) > 0),
                snap("alloy", 5.6 - 0.45 * v + 0.5 * spikes, row),
                snap("violet", v * 0 + 5, row & (v < 1) & (spikes > 0.3)))


def _pumpkins(p: Patch, depth: Array) -> Array:
    u, v = p.x - 5 - p.seed // 4096 * 3 % 7, p.y - 4 - p.seed // 4096 * 5 % 8
    fruit, vines = (np.hypot(u * 0.8, v) < 3.3) & (depth > 3), p.noise(4, 0.9)
    return over(snap("rock", 2.8 + 0.3 * p.noise(7, 0.5), ragged(p, depth, 0.9) > 0),
                snap("leaf", 3.4 + vines - shift(vines, 1, 1), (vines > 0.2) & (depth > 2)),
                snap("rock", depth * 0 + 1, shift(fruit, 1, 1)),
                snap("fire", 3.9 - 0.3 * v - 0.7 * (abs(u) == 1), fruit),
                snap("leaf", u * 0 + 2, fruit & (u == 0) & (v < -1)))


def crop(name: str, ramp: str, tone: float) -> Material:
    """Rows of round plants in tilled earth."""
    def paint(p: Patch, depth: Array) -> Array:
        u, v = p.x % 8 - 3.5, p.y % 8 - 3.5
        plant = (np.hypot(u * 0.75, v) + 0.4 * p.noise(8, 0.6) < 2.6) & (depth > 3)
        soil = 3.2 + 0.3 * p.noise(7, 0.5) - 1.4 * shift(plant, 1, 1)
        return over(snap("rock", soil, ragged(p, depth, 0.9) > 0),
                    snap(ramp, tone - 0.2 * u - 0.35 * v + 0.4 * p.noise(9, 0.5), plant))
    return Material(name, "sand", paint, steps=1, fills=4)


GRASS, PALE_GRASS, LONG_GRASS = turf("grass", 4), turf("pale grass", 4.8), turf("long grass", 3.1)
MOWN = turf("mown grass", 3.9, stripes=0.9)
FLOWERS = Material("flowers", "", _flowers, steps=1)
LEAVES = Material("fallen leaves", "", _fallen_leaves, steps=1)
UNDERGROWTH = Material("undergrowth", "solid", _undergrowth, steps=2, fills=2)
SAND = loose("sand", "sand", "sand", 4.9, "lawn")
YARD = loose("yard", "dirt", "sand", 3.4, ripple=0.08)
GRAVEL = loose("gravel", "dirt", "rock", 5.6, "lawn", 0.04)._replace(steps=1)
WHEAT = Material("wheat", "sand", _wheat, steps=1)
FURROWS = Material("furrows", "sand", _furrows, steps=1, fills=4)
CABBAGES = crop("cabbages", "leaf", 4.8)
LAVENDER = Material("lavender", "sand", _lavender, steps=1, fills=4)
PUMPKINS = Material("pumpkins", "sand", _pumpkins, steps=1)
SHALLOWS, DEEP, DEEPER = shallows("sand"), deeps("deep water", 4.2), deeps("deeper water", 3.2)
ROADS = Style("sand", 2.9)

BRUSHES = (GRASS, PALE_GRASS, LONG_GRASS, MOWN, FLOWERS, UNDERGROWTH, SAND, YARD, GRAVEL, WHEAT, FURROWS,
           CABBAGES, LAVENDER, SLABS, SHALLOWS, DEEP, DEEPER, ROADS.brush("road", ASPHALT),
           ROADS.brush("dirt road", DIRT), LEAVES, OIL, PUMPKINS)
