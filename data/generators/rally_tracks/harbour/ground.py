"""Concrete, flagstones, the sea and the streets."""

from __future__ import annotations

import numpy as np

from kit.fields import noise, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch
from rally_tracks.materials import OIL, Material, loose, ragged, swell, turf
from rally_tracks.road import ASPHALT, COBBLES, Style


def _sea(name: str, level: float) -> Material:
    def paint(p: Patch, depth: Array) -> Array:
        return snap("water", level + swell(p), ragged(p, depth, 2.4, 1.2) > 0)
    return Material(name, "solid", paint, steps=2)


def _quay_wall(name: str, ramp: str) -> Material:
    """Dressed stone, green with weed at the waterline."""
    def paint(p: Patch, depth: Array) -> Array:
        mask, joints = depth > -1, (p.y % 4 == 0) | ((p.x + p.y // 4 * 4) % 8 == 0)
        lap = ~shift(mask, 0, -4)
        return over(shadow_of(shift(mask, 5, 4)),
                    snap("water", depth * 0 + 6, depth + p.noise(1, 1.4) > -2.6),
                    snap(ramp, 3 + 0.3 * p.noise(2, 0.9) - joints, mask),
                    snap("grass", 2 - joints, mask & lap))
    return Material(name, "solid", paint, steps=1, fills=1)


def _coped(ramp: str, value: Array, depth: Array, p: Patch) -> Array:
    return snap(ramp, np.where(depth < 4, 6.6 - 1.5 * ((p.x + p.y) % 8 == 0) - (depth > 3), value), depth > 0)


def _concrete(p: Patch, depth: Array) -> Array:
    joint = (p.x % 16 == 0) | (p.y % 16 == 0)
    stain = (p.own(3, 2) * p.inner() > 0.9) * (p.seed // 4096 % 4 == 0)
    return _coped("slab", 5.8 + 0.17 * p.noise(4, 0.6) - 0.42 * joint - 0.6 * stain, depth, p)


def _flags(p: Patch, depth: Array) -> Array:
    u = p.x + p.y // 8 * 4
    stones = noise(4, 2, p.seed, 0.1)[p.y // 8 % 4, u // 8 % 2]
    joint = (p.y % 8 == 0) | (u % 8 == 0)
    return _coped("stone", 4.9 + 0.2 * stones + 0.14 * p.noise(5, 0.5) - 0.62 * joint, depth, p)


def _piazza(p: Patch, depth: Array) -> Array:
    lattice, grain = abs(p.x % 16 - 7.5) + abs(p.y % 16 - 7.5), 0.2 * p.noise(5, 0.5)
    return over(snap("stone", 5.9 + grain - (lattice > 8), depth > 0),
                snap("ochre", 4.8 + grain, (depth > 0) & ((lattice < 3) | (depth < 3))))


def _tarmac(p: Patch, depth: Array) -> Array:
    return over(snap("slab", 4.2 + 0.22 * p.noise(6, 0.5) + 0.1 * p.noise(7, 2), depth > 0),
                snap("sand", depth * 0 + 5, abs(depth - 2.5) < 0.6))


def _surf(p: Patch, depth: Array) -> Array:
    d = ragged(p, depth, 0.8, 1.8)
    return over(snap("water", 6.0 + swell(p), d > -7), snap("steel", d * 0 + 6, abs(d + 2) < 1.2),
                snap("sand", np.where(d < 2, 4, 5.8 + sunlight(p.noise(7, 1.9, 0.9) * 0.1)), d > -1))


SEA, DEEP_SEA = _sea("sea", 3.3), _sea("deep sea", 2.4)
LAGOON, SHOAL = _sea("lagoon", 4.3), _sea("shoal", 5.2)
DOCK_WALL, SEA_WALL = _quay_wall("dock wall", "slab"), _quay_wall("sea wall", "stone")
CONCRETE = Material("concrete", "dirt", _concrete, steps=1)
FLAGS = Material("flagstones", "dirt", _flags, steps=1)
PIAZZA = Material("piazza", "dirt", _piazza, steps=1, fills=3)
TARMAC = Material("tarmac", "asphalt", _tarmac, steps=1)
GRASS, WEEDS = turf("grass", 4.4), turf("weeds", 4, "olive")
GRIT, COAL_DUST = loose("grit", "dirt", "dune", 5.2, ripple=0.07), loose("coal dust", "dirt", "slab", 3.6)
BEACH = Material("beach", "sand", _surf)
STREETS, AVENUES = Style("slab", 4, "dune", 4.6), Style("stone", 3.4)

BRUSHES = (SEA, DEEP_SEA, LAGOON, SHOAL, DOCK_WALL, SEA_WALL, CONCRETE, FLAGS, PIAZZA, TARMAC, GRASS, WEEDS,
           GRIT, COAL_DUST, BEACH, OIL, STREETS.brush("road", ASPHALT), STREETS.brush("cobbles", COBBLES))
