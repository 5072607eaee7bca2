"""The corner sets of a tropical coast: sea to grass, reefs, cliffs, rice and concrete."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain

DEEP, SEA, SHALLOWS, SAND, GRASS, SCRUB = range(6)
SHORE = 2.5  # the height of the waterline
CORALS = (("lawn", 4.6), ("olive", 4.8), ("sand", 3.8), ("steel", 4.0), ("rock", 4.6))


def _water(p: Patch, height: Array) -> Array:
    """Swell over the deeps, a net of light over the shallows, and waves that break near the shore."""
    swell = p.noise(1, 2.4, 0.8)
    shallow = ((height - 1.3) / 0.6).clip(0, 1)
    value = np.interp(height, (0, 1, 1.45, 2, 2.2, 2.42), (2.05, 3.0, 3.7, 4.8, 5.3, 6.2))
    crest = (swell > 1.55) & (shift(swell, 0, 1) <= 1.55)
    net = (abs(p.noise(2, 2.2, 1.5)) < 0.13) & (p.own(3, 3) > 0.5)
    value += (0.3 - 0.14 * shallow) * swell + np.where(shallow > 0.7, 0.75 * net, crest)
    breaker = (abs(height - 2.27) < 0.028) & (p.noise(4, 2) > -0.2) & (max(p.corners) > SHALLOWS)
    return snap("water", value + 1.5 * breaker)


def _turf(p: Patch, level: float | Array) -> Array:
    """Soft patches under tufts that have a lit tip and a dark root."""
    tufts = p.specks(9, 0.028)
    return level + 0.2 * p.noise(10, 1.8) + 0.2 * p.own(11, 0.4, 0.7) + tufts - shift(tufts, 0, 1)


def _ground(p: Patch) -> Array:
    """Everything from the deep sea to scrub, cut from one height."""
    height = p.blend()
    steep = max(p.corners) - min(p.corners)
    rough = 0.022 * p.noise(5, 2.6) + (0.02 + 0.04 * steep) * p.own(6, 6).clip(-1.6, 1.6) * p.inner()
    height = height + rough * (0.3 + abs(np.sin(np.pi * height)))
    grain = p.own(7, 0.6)
    foam = snap("water", grain * 0 + 7, height + 0.025 * grain > 2.41)
    spray = snap("steel", grain * 0 + 6, height + 0.02 * grain > 2.46)
    shells = p.specks(8, 0.004)
    dry = np.interp(height, (2.5, 2.62, 2.76, 3.3, 3.5), (2.2, 2.8, 3.7, 3.8, 3.2))
    sand = dry + sunlight(p.noise(12, 2.4, 1.0) * 0.11) + 0.13 * grain + 1.3 * shells - shift(shells, 1, 1)
    grass = height + 0.05 * p.own(13, 0.7) > 3.5
    turf = _turf(p, np.interp(height, (3.5, 3.9, 4.2, 4.8), (5.1, 4.2, 4.0, 3.1)))
    return over(_water(p, height), foam, spray, snap("sand", sand - 1.6 * shift(grass, 1, 1), height > SHORE),
                snap("grass", turf - 1.4 * ~shift(grass, 0, -1), grass))


def _coral(p: Patch, x: float, y: float, r: float, ramp: str, level: float) -> Array:
    """A lobed head of coral. Only its sunlit top keeps its colour under water."""
    dx, dy, grain = p.x - x, p.y - y, p.own(17, 0.55)
    reach = np.hypot(dx, dy * 1.1) / (r * (0.9 + 0.12 * np.sin(np.arctan2(dy, dx) * 5 + x)))
    light = -(dx + dy) / r * 0.6 + 0.42 * grain
    return over(snap("water", grain * 0 + 2, shift(reach < 1, 1, 2)), snap("water", 4.6 + light, reach < 1),
                snap(ramp, level + 0.8 * light, (reach < 0.95) & (light > -0.45)))


def _reef(p: Patch) -> Array:
    """A dark bank under water, and the colony of coral that grows on it."""
    body = p.blend() + (0.06 * p.noise(14, 2.2) + 0.16 * p.own(15, 4) * p.inner()) * (p.blend() > 0.1)
    lumps = p.noise(16, 1.4)
    bank = (body + 0.14 * lumps > 0.46) & (p.blend() > 0.08)
    layers = [snap("water", lumps * 0 + 3, shift(bank, 1, 1)),
              snap("water", 4.0 + 0.25 * lumps + 0.6 * sunlight(lumps * 0.7), bank)]
    rng = np.random.default_rng(p.seed)
    colony = CORALS[rng.integers(len(CORALS))]
    heads = [(*rng.uniform(r, p.size - r - 2, 2), r) for r in (7, 6, 5, 4.5, 4, 3.5, 3, 3, 2.5, 2.5, 2.5)]
    for x, y, r in sorted(heads, key=lambda head: head[1]):
        if body[int(y) + p.PAD, int(x) + p.PAD] > 0.3 + r * 0.04:
            layers.append(_coral(p, x, y, r, *(colony if rng.random() < 0.45 else ("water", 5.4))))
    return over(*layers)


def _cliff(p: Patch) -> Array:
    """A plateau on rock columns, bright at the lip and dark at the foot. A "face" corner doubles the drop."""
    columns, base = p.noise(18, 1.7, 7), p.blend()
    wobble = (0.05 * p.noise(19, 2.4) + 0.04 * columns + 0.16 * p.own(20, 5) * p.inner()) * (base < 2)
    lip, foot = p.blend(0, -3) + wobble - 1.6, p.blend(0, 3) + wobble * 0.55 - 0.42
    top, rock = lip > 0, (foot > 0) & (base > 0.05)
    up = (foot / np.maximum(foot - lip, 0.01)).clip(0, 1)
    gy, gx = np.gradient(base)
    facing = gx / (np.hypot(gx, gy) + 0.02)
    strata = (up * 3.5 + 0.4 * np.rint(columns)) % 1
    facets = np.rint(sunlight(columns * 1.3)) * 0.55 - 0.9 * (columns < -1.2) + 0.3 * p.noise(30, 4)
    value = 1.6 + 3.1 * up + 0.7 * facing + facets + 0.9 * (strata - 0.5) + 0.8 * (strata > 0.85)
    value = np.where(grow(top), 5.4, value + 0.15 * p.own(21, 0.5))
    shade = (p.blend(8, 4) + wobble * 0.9 > 0.26) & (base > 0.05) & (gx + gy < 0)
    moss = rock & (up + 0.22 * p.noise(22, 1.0, 2.4) > 1.08)
    return over(shadow_of(shade), snap("rock", value.clip(1), rock), snap("grass", value - 0.6, moss),
                snap("grass", _turf(p, np.interp(lip, (0, 0.3), (5.6, 4.8))), top))


def _paddy(p: Patch) -> Array:
    """Rice terraces: two plots to a tile, flooded or green, between banks of earth."""
    f = p.blend() + 0.02 * p.noise(31, 3)
    step = (p.y + 1 + (np.random.default_rng(p.seed).uniform(-5, 5) * p.inner())) / 16
    plot = (f > 0.42) & (step % 1 > 0.15) & ((p.x + 3 * np.sin(p.y * np.pi / 16) * p.inner()) % 32 > 1.5)
    growth = np.random.default_rng(p.seed + 1).integers(0, 3, 2)[(step > 1).astype(int)]
    rice, shade = (p.x % 3 == 0) & (p.y % 4 < 1 + growth), 1.2 * ~shift(plot, 1, 1)
    return over(snap("olive", 3.6 + 0.3 * p.own(32, 0.6) - 1.5 * ~shift(f > 0.32, 0, -1), f > 0.32),
                snap("water", 3.9 + 0.25 * p.own(33, 3, 1) - shade, plot),
                snap("grass", 4.2 + 0.5 * growth + 1.1 * rice - shade, plot & (rice | (growth > 0))))


def _slabs(p: Patch) -> Array:
    """The brightness of stained, jointed concrete."""
    tone = np.random.default_rng(p.seed).uniform(-0.22, 0.22, (2, 2))[p.y // 16 % 2, p.x // 16 % 2]
    joint = (p.x % 16 == 15) | (p.y % 16 == 15)
    crack = (abs(p.own(23, 3)) < 0.06) & (p.own(24, 3) > 1.1)
    return 4.05 + tone + 0.14 * p.own(25, 1.5) + 0.12 * p.own(26, 0.4) - 0.9 * (joint | crack)


def _quay(p: Patch) -> Array:
    """Concrete behind a kerb, on a sea wall whose south face shows."""
    f = p.chamfer()
    deck, kerb = f > 0.5, (f > 0.5) & (f < 0.62)
    face = np.any([shift(deck, 0, k) for k in range(1, 7)], 0) & ~deck
    wall = 2.9 - 1.0 * (p.x % 8 == 0) - 1.0 * ~shift(deck, 0, 4) + 0.2 * p.own(27, 0.5, 2)
    foot = grow(deck | face)
    value = _slabs(p) - 1.2 * (shift(kerb, 1, 1) & ~kerb)
    value = np.where(kerb, 5.7 + 0.9 * ~shift(kerb, 1, 1) - 1.2 * ((p.x % 16 == 7) | (p.y % 16 == 7)), value)
    return over(shadow_of(shift(foot, 4, 2)), snap("slab", f * 0 + 1, foot), snap("slab", wall, face),
                snap("slab", value, deck))


def _apron(p: Patch) -> Array:
    """Concrete laid flush, with a worn verge."""
    f = p.chamfer()
    deck = f > 0.5
    verge = f + 0.03 * p.noise(28, 1.0) > 0.43
    return over(snap("olive", 3.2 + 0.4 * p.own(29, 0.5) - shift(deck, 1, 1), verge),
                snap("slab", np.where(f < 0.56, 5.4, _slabs(p)), deck))


GROUND = Terrain("ground", ("deep", "sea", "shallows", "sand", "grass", "scrub"), _ground, 3, 8)
REEF = Terrain("reef", ("", "coral"), _reef, 2, 5)
CLIFF = Terrain("cliff", ("", "face", "plateau"), _cliff, 2, 4)
PADDY = Terrain("paddy", ("", "rice"), _paddy, 1, 4)
QUAY = Terrain("quay", ("", "quay"), _quay, 1, 6)
APRON = Terrain("apron", ("", "apron"), _apron, 1, 6)
