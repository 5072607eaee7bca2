"""Sand, baked mud, bare rock and roads."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import noise, shift
from kit.palette import Array, over, snap
from kit.sheet import grid
from kit.tiles import Patch
from rally_tracks.materials import OIL, SHADE, SLABS, Material, deeps, loose, ragged, shallows, turf
from rally_tracks.road import ASPHALT, DIRT, Style


def _rippled(p: Patch, depth: Array) -> Array:
    phase = (p.y + p.x / 2) * np.pi / 4 + 0.7 * p.noise(2, 2.6)
    value = 5.3 + 0.5 * np.sin(phase) + 0.13 * p.noise(8, 0.4)
    return snap("sand", value, ragged(p, depth, 3, 0.6) > 0)


def baked(name: str, ramp: str, level: float, crack: float) -> Material:
    """Flat plates between cracks that are some steps darker."""
    def paint(p: Patch, depth: Array) -> Array:
        plates = (p.noise(13, 3.2) > 0) + 2 * (p.noise(17, 3.2) > 0)
        cracks = ((plates != shift(plates, 1, 0)) | (plates != shift(plates, 0, 1))) & (depth > 1)
        value = level + 0.12 * p.noise(8, 0.4) + np.where(cracks, -crack, 0.4 * shift(cracks, 0, 1))
        return snap(ramp, value, ragged(p, depth, 2, 0.6) > 0)
    return Material(name, "sand", paint, steps=2)


def stony(name: str, surface: str, ramp: str, level: float) -> Material:
    """Loose stones, thinning out towards the border."""
    def paint(p: Patch, depth: Array) -> Array:
        lumps = p.noise(14, 0.9)
        stones = (lumps > 1.35 - depth * 0.04) & (depth > -6)
        return over(snap(ramp, level + 0.2 * p.noise(8, 0.4), ragged(p, depth, 2.5, 0.6) > 2),
                    snap(ramp, lumps * 0 + level - 1.4, shift(stones, 1, 1)),
                    snap(ramp, level + 0.4 + ~shift(stones, 1, 1), stones))
    return Material(name, surface, paint, steps=1)


def slickrock(name: str, level: float) -> Material:
    """A sheet of bare rock with a low step all round."""
    def paint(p: Patch, depth: Array) -> Array:
        sheet = ragged(p, depth, 1, 1.5) > 0
        value = level + 0.3 * p.noise(15, 1.6, 0.6) + 0.9 * ~shift(sheet, 1, 1)
        return over(snap("clay", depth * 0 + 3, shift(sheet, 1, 2) | shift(sheet, 0, 1)),
                    snap("clay", value, sheet))
    return Material(name, "solid", paint, fills=4)


def _dry_grass(p: Patch, depth: Array) -> Array:
    roots = p.specks(12, 0.014) & (depth > 0) & (p.edge > 2)
    blades = roots | shift(roots, 0, -1) | shift(roots, -1, -2) | shift(roots, 1, -2) | shift(roots, 2, -1)
    return over(snap("ochre", depth * 0 + 3, shift(roots, 1, 1) | shift(roots, 2, 1)),
                snap("olive", 4.6 - 1.6 * roots, blades))


@lru_cache(maxsize=None)
def dune(radius: int, seed: int) -> Array:
    """A crescent with its steep face in shade, fraying into the sand around it."""
    x, y = grid(radius * 3, radius * 2)
    grain, sway = (noise(radius * 2, radius * 3, seed, size) for size in (0.4, radius / 4))
    u = (x - y * 0.5) / radius / 1.25
    lee = y + x * 0.22 - radius * (0.42 * u * u - 0.02) + 2.2 * sway
    body = (1 - u * u).clip(0)
    back = (1 + lee / (radius * 0.75 * body + 0.01)).clip(0, 1)
    slip = 1 - lee / (radius * 0.36 * body + 0.01)
    ripples = np.sin((y + x / 2) * np.pi / 2.5 + 2 * sway)
    return over(snap("sand", 5.3 + 1.4 * back + 0.22 * ripples + 0.1 * grain,
                     (lee < 0) & (back > 0.2 + 0.1 * grain.clip(-1.8))),
                snap("ochre", 5 - 1.9 * slip + 0.2 * grain, (lee >= 0) & (slip > 0.1 * grain)))


SAND = loose("sand", "sand", "sand", 5.15, ripple=0.09)
PALE_SAND = loose("pale sand", "sand", "sand", 5.9, ripple=0.09)
RIPPLES = Material("ripples", "sand", _rippled, steps=1)
RED_SAND = loose("red sand", "sand", "ochre", 5.9, ripple=0.09)
DRIFT = loose("drift", "sand", "ochre", 6.7, ripple=0.09)
YARD = loose("yard", "dirt", "sand", 4.1, ripple=0.1)
RED_YARD = loose("red yard", "dirt", "ochre", 4.8, ripple=0.1)
MUD, SALT = baked("baked mud", "ochre", 5.9, 1.6), baked("salt", "sand", 7, 1)
STONES, SCREE = stony("stones", "sand", "sand", 4.3), stony("scree", "sand", "ochre", 4.9)
SLICKROCK, RUBBLE = slickrock("slickrock", 5.4), stony("rubble", "solid", "clay", 4.2)
DRY_GRASS = Material("dry grass", "", _dry_grass, steps=1)
SCRUB, GREEN = turf("scrub", 4.6, "olive"), turf("grass", 4.4)
SHALLOWS, DEEP = shallows("ochre", 3.4), deeps("deep water", 4.2)
ROADS = Style("sand", 3.4, "ochre", 3.2)

BRUSHES = (SAND, PALE_SAND, RIPPLES, RED_SAND, DRIFT, YARD, RED_YARD, MUD, SALT, STONES, SCREE, DRY_GRASS,
           SCRUB, GREEN, SLABS, OIL, SHADE, SHALLOWS, DEEP, ROADS.brush("road", ASPHALT),
           ROADS.brush("dirt road", DIRT))
