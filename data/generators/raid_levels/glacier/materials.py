"""The corner sets of a glacier: ice to drifts, open sea, heath, cliffs, chasms and steel decks."""

from __future__ import annotations

from functools import partial

import numpy as np

from kit.fields import grow, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain

BLACK_ICE, BLUE_ICE, SNOW, DRIFT = range(4)
LOW, FACE, HIGH = range(3)


def _snow(p: Patch, level: float | Array = 4) -> Array:
    """The brightness of snow that the wind has carved into ridges."""
    ridges = p.noise(1, 3.4, 1.1)
    crest = (ridges > 1.15) & (p.own(2, 3) > -0.4)
    lee = shift(crest, 1, 1) & ~crest
    return level + 0.13 * ridges + 0.13 * p.own(3, 0.5) + 0.6 * crest - 0.8 * lee + 1.7 * p.specks(4, 0.002)


def _ice(p: Patch, height: Array) -> Array:
    """Clear ice, with hairline cracks and bubbles, that pales where it is shallow."""
    value = np.interp(height, (0, 0.25, 0.8, 1.1, 1.5), (1.1, 1.3, 2.95, 3.15, 4.5))
    rng = np.random.default_rng(p.seed)
    turn, reach = rng.uniform(0, np.pi), rng.uniform(-0.2, 0.6)
    off = (p.x - rng.uniform(10, 22)) * np.cos(turn) + (p.y - 16) * np.sin(turn) + 0.9 * p.own(5, 1.8)
    crack = (abs(off) < 0.5) & (p.inner() > 1 - reach * 1.3)
    return snap("ice", value + 0.3 * p.own(6, 4, 1.6) * p.inner() + 0.12 * p.own(7, 0.5) + crack
                + 1.2 * p.specks(8, 0.003))


def _ground(p: Patch) -> Array:
    """Ice, the snow that lies on it, and drifts on the snow."""
    mixed = len(set(p.corners)) > 1
    height = p.blend() + 0.025 * p.noise(9, 3.5, 2.4) + 0.19 * mixed * p.own(10, 5) * p.inner()
    lying = height > 1.5
    powder = (height + 0.1 * p.noise(11, 2.6, 0.5) > 1.36) & (p.blend() > 1.08) & ((p.x + p.y) % 2 == 0)
    bank = np.interp(height, (1.5, 1.6, 1.75, 2.25, 2.5, 2.75), (0, 1.4, 2, 2, 4.2, 5.4))
    level = np.interp(height, (2.3, 2.7), (4, 4.95)) + 1.25 * sunlight(bank)
    return over(_ice(p, height), snap("snow", height * 0 + 3, powder),
                snap("ice", height * 0 + 2, shift(lying, 1, 2)), snap("snow", _snow(p, level), lying))


def shelf(top: Array, value: Array, drop: int) -> Array:
    """Ice afloat: snow where top is true, a south face, and a pale foot under water."""
    face = np.any([shift(top, 0, k) for k in range(1, drop + 1)], 0)
    flutes = (np.indices(top.shape)[1] * 7 % 16 < 5) * 1.0
    return over(snap("ice", value * 0 + 3, grow(grow(shift(face, 0, 2) | top))),
                snap("ice", value * 0 + 4, grow(face | top)),
                snap("ice", 4.8 - flutes + shift(top, 0, drop // 2), face),
                snap("snow", np.where(top & grow(~top), 5.8, value), top))


def _sea(p: Patch) -> Array:
    """Water that is green by the ice, and brash, cut into whatever lies below."""
    depth = p.blend() + (0.05 * np.rint(p.noise(12, 3)) + 0.15 * p.own(13, 4) * p.inner()) * (p.blend() > 0.1)
    swell, lumps = p.noise(14, 2.6, 0.8), p.noise(15, 1.3, 1.0)
    crest = (swell > 1.5) & (shift(swell, 0, 1) <= 1.5)
    water = np.interp(depth, (0.5, 0.72, 1, 2), (5.6, 4.2, 3.2, 2.3)) + 0.22 * swell + crest
    brash = lumps > np.interp(depth, (0.5, 0.7, 0.92), (1.0, 1.4, 4))
    edge = shelf(depth < 0.42, _snow(p), 4)
    return over(snap("water", water), snap("ice", lumps * 0 + 4, shift(brash, 0, 1)),
                snap("snow", 3.4 + lumps, brash), edge) * (depth > 0.34)[..., None]


def _heath(p: Patch) -> Array:
    """Moss and red scrub where the snow has gone."""
    f = p.blend() + (0.06 * p.noise(23, 2.2) + 0.17 * p.own(24, 4) * p.inner()) * (p.blend() > 0.1)
    bare, grain, tufts = f > 0.46, p.own(25, 0.5), p.specks(26, 0.03)
    shade = 1.5 * ~shift(bare, 1, 2)
    scrub = (p.own(27, 2.4, 1.6) * p.inner() + 0.3 * grain > 0.95) & (f > 0.6)
    turf = 5.2 + 0.3 * p.noise(28, 2) + 0.2 * grain + tufts - shift(tufts, 0, 1) - shift(scrub, 1, 1)
    return over(snap("snow", f * 0 + 6, shift(bare, 1, 1) | shift(bare, 2, 2)),
                snap("olive", 4.8 + 0.5 * grain - shade, bare),
                snap("grass", turf - shade, f + 0.05 * grain > 0.62),
                snap("clay", 3.1 + 0.6 * grain + 0.8 * ~shift(scrub, 1, 1), scrub))


def _cliff(p: Patch, is_rock: bool) -> Array:
    """Red rock or fluted ice under a cornice. It is clear where all is low or all is high."""
    flutes, base = p.noise(16, 1.5, 8), p.blend()
    if min(p.corners) == HIGH:
        return shadow_of(base < 0)
    wobble = (0.05 * p.noise(17, 2.6) + 0.035 * flutes + 0.18 * p.own(18, 5) * p.inner()) * (base < 2)
    lip, foot = p.blend(0, -3) + wobble - 1.6, p.blend(0, 3) + wobble * 0.55 - 0.42
    top, wall = lip > 0, (foot > 0) & (base > 0.05)
    up = (foot / np.maximum(foot - lip, 0.01)).clip(0, 1)
    gy, gx = np.gradient(base)
    facets = np.rint(sunlight(flutes * 1.4)) * 0.6 - 0.9 * (flutes < -1.2)
    value = 2.1 + 3.2 * up + 0.7 * gx / (np.hypot(gx, gy) + 0.02) + facets + 0.5 * (up * 3 % 1 > 0.85)
    icicles = wall & (up + 0.12 * p.noise(19, 0.6, 6) > 0.93)
    shade = (p.blend(8, 4) + wobble * 0.9 > 0.26) & (base > 0.05) & (gx + gy < 0)
    value = (value - 1.6 * shift(top, 0, 2)).clip(1)
    face = snap("mesa", value + 1.2, wall) if is_rock else snap("ice", value + up * 1.6 - 1, wall)
    return over(shadow_of(shade & is_rock), face,
                snap("ice", 6 + 0.4 * facets, icicles),
                snap("snow", _snow(p, np.interp(lip, (0, 0.1, 0.3), (6.2, 5, 4))), top))


def _deck(p: Patch) -> Array:
    """Steel plates, swept but for a bank of snow round the edge."""
    f, grain = p.chamfer(), p.noise(20, 1.4)
    swept = f + 0.025 * grain > 0.56
    joint, rivet = (p.x % 16 == 15) | (p.y % 32 == 31), (p.x % 16 == 2) & (p.y % 8 == 3)
    plate = 3.2 + 0.14 * p.own(21, 0.5) - joint + rivet - 1.0 * ~shift(swept, 2, 2)
    bank = np.interp(f + 0.02 * grain, (0.3, 0.47, 0.58), (0, 2.6, 0.5))
    frost = (p.own(22, 4, 1.2) * p.inner() > 1.3) & ((p.x + p.y) % 2 == 0)
    return over(snap("snow", 4.4 + bank * 0.3 + 0.8 * sunlight(bank), bank > 0.3),
                snap("slab", plate, swept), snap("slab", f * 0 + 5, swept & frost),
                snap("gold", np.where((p.x + p.y) % 8 < 4, 3.6, 1), swept & (abs(f - 0.68) < 0.05)))


GROUND = Terrain("ground", ("black ice", "blue ice", "snow", "drift"), _ground, 3, 8)
SEA = Terrain("sea", ("", "sea", "deep"), _sea, 2, 4)
HEATH = Terrain("heath", ("", "heath"), _heath, 2, 5)
CLIFF = Terrain("cliff", ("", "face", "plateau"), partial(_cliff, is_rock=True), 1, 1)
CHASM = Terrain("chasm", ("", "wall", "brink"), partial(_cliff, is_rock=False), 2, 1)
DECK = Terrain("deck", ("", "deck"), _deck, 1, 4)
