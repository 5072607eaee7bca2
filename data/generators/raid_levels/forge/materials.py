"""The corner sets of a volcanic shard: lava to ash, basalt columns, sulphur and foundry floors."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain
from raid_levels.forge.heat import crust, firelit, seams

LAVA, BANK, ASH, DRIFT = range(4)
SHORE = 0.85  # the height at which lava meets rock
BORDER_PLATES = ((1, -1), (12, 2), (22, -2), (-2, 11), (2, 21))


def _plates(p: Patch) -> Array:
    """The distance to a crack. Plates on the border are the same in every tile, so cracks run on."""
    shared = [(x + dx, y + dy) for x, y in BORDER_PLATES for dx in (0, p.size) for dy in (0, p.size)]
    rng = np.random.default_rng(p.seed)
    turns = rng.uniform(0, 7) + np.linspace(0, 2 * np.pi, rng.integers(2, 5), endpoint=False)
    own = 16 + np.stack([np.cos(turns), np.sin(turns)], 1) * rng.uniform(4, 9, (len(turns), 1))
    return seams(p.x + 1.1 * p.noise(1, 2.5), p.y + 1.1 * p.noise(2, 2.5), np.vstack([shared, own]))[0]


def _ash(p: Patch, height: Array) -> Array:
    """Cinders on the low ground, and pale drifts that the wind has rippled."""
    drift = ((height - 2.35) / 0.3).clip(0, 1)
    phase = (2 * p.y + 0.5 * p.x) / 16 + 0.13 * p.noise(3, 3.5)
    ripple = np.interp(phase % 1, (0, 0.2, 0.7, 0.85, 1), (0.9, 0.1, 0, -0.8, -0.6))
    cinders = p.specks(4, 0.012) & (drift < 0.5)
    lumps = sunlight(p.noise(5, 1.8, 1.2) * 0.17) * (1 - drift)
    return (3.9 + 1.1 * drift + ripple * drift * (0.75 + 0.25 * p.noise(6, 3)) + lumps + 0.14 * p.own(7, 0.5)
            + 1.2 * cinders - 1.2 * shift(cinders, 1, 1))


def _ground(p: Patch) -> Array:
    """Everything from lava to drifts of ash, cut from one height."""
    level = p.blend()
    steep = max(p.corners) - min(p.corners)
    height = level + 0.045 * p.noise(8, 2.2) + 0.075 * steep * p.own(9, 5).clip(-1.6, 1.6) * p.inner()
    seam, grain, land = _plates(p), p.own(10, 0.5), height > SHORE
    heat = np.interp(height, (0, 0.3, 0.6, SHORE), (0.42, 0.3, 0.3, 0.85)) + 0.08 * p.noise(11, 3.5)
    heat += 0.3 * p.own(24, 6) * p.inner()
    face = np.any([shift(land, 0, k) for k in (1, 2, 3, 4)], 0) & ~land
    clinker = (height + 0.06 * seam < 1.75) & land
    blocks = 3.2 + 0.8 * sunlight(seam.clip(0, 1.6) * 0.6) - 1.2 * (seam < 0.4)
    rock = snap("basalt", np.where(clinker, blocks, _ash(p, height)) + 1.2 * grow(~land), land)
    glow = np.interp(height + 0.03 * grain, (SHORE, 1.0, 1.3, 1.7, 2), (1, 0.75, 0.45, 0.2, 0))
    return over(crust(seam, heat.clip(0, 1), grain), snap("lava", 4.8 + 0.4 * grain, grow(land | face)),
                snap("lava", 1.2 + 0.6 * p.noise(12, 0.7, 4) + ~shift(land, 0, 2), face), firelit(rock, glow),
                snap("lava", 3.3 + 0.4 * grain, land & (seam < 0.4) & (height < 1.25)))


def _columns(p: Patch) -> Array:
    """Hexagonal columns in steps. Those that reach a neighbour depend on the shared corners alone."""
    row, col = (a.ravel() for a in np.mgrid[-2:6, -2:5])
    half = 2 * col + row % 2
    middles = np.stack([half * p.size / 6, row * 8 + 2], 1)
    seam, index = seams(p.x + 0.01, p.y + 0.02, middles)
    u, v = (half / 5).clip(0, 1), (row / 3).clip(0, 1)
    nw, ne, sw, se = p.corners
    level = (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v
    private = (u % 1 > 0) & (v % 1 > 0)
    luck = np.where(private, np.random.default_rng(p.seed).uniform(-1.5, 1.5, len(row)),
                    np.random.default_rng(5).uniform(-0.7, 0.7, (4, 6))[row % 4, half % 6])
    stands = level + 0.2 * luck > 0.45
    z = (np.rint(level * 1.9 + luck * 0.7).clip(1) * 4 * stands)[index]
    top, side = z > 0, (p.x - middles[index, 0]) / 5
    value = 2.9 + z / 12 + 0.15 * p.own(13, 0.7) + 0.9 * ~shift(seam > 0.45, 0, 1) - 1.7 * (seam < 0.45)
    value -= 1.0 * (shift(z, 3, 1) > z + 2)
    wall = np.zeros(top.shape, bool)
    for k in range(8, 0, -1):
        here = shift(z, 0, k) - z >= k
        value = np.where(here, 2.5 - 1.0 * np.sign(shift(side, 0, k)) - 0.08 * k, value)
        wall |= here
    return over(shadow_of(shift(top | wall, 3, 0)), snap("slab", value - 0.8, top),
                snap("basalt", value, wall))


def _sulphur(p: Patch) -> Array:
    """Scalloped terraces of yellow crust that step down into acid pools."""
    base, grain = p.blend(), p.own(14, 0.6)
    f = base + (0.025 * p.noise(15, 2.2) + 0.12 * p.own(16, 6) * p.inner()) * base.clip(0, 1)
    ring = np.digitize(f, (0.5, 0.85, 1.15, 1.5))
    lip, under = ring != shift(ring, 0, 1), shift(ring, 0, 1) != shift(ring, 0, 2)
    blisters = sunlight(p.noise(17, 1.5) * 0.2)
    value = np.array([2, 2.6, 2.1, 4.7, 0])[ring] + blisters + 0.7 * lip - 0.9 * (under & ~lip)
    swell = p.noise(18, 3, 1.2)
    pool = np.interp(f, (1.5, 1.7, 2), (4.9, 3.7, 2.2)) + 0.1 * swell + 0.9 * (swell > 1.8)
    return over(snap("rock", 2 + 0.2 * grain, (f + 0.07 * grain > 0.34) & (base > 0.1)),
                snap("rock", value, ring == 1), snap("sand", value, ring == 2),
                snap("olive", value, ring == 3),
                snap("circuit", pool - 1.5 * ~shift(ring == 4, 1, 2), ring == 4))


def _old_flow(p: Patch) -> Array:
    """Lava that has set in black ropes, with an ember left here and there."""
    base = p.blend()
    f = base + (0.06 * p.noise(25, 2.6) + 0.2 * p.own(26, 4.5) * p.inner()) * (base > 0.1)
    body, fold = f > 0.45, np.sin(f * 16 + 1.9 * p.noise(27, 4.5) + p.y * np.pi / 4)
    value = 2.7 + 0.55 * sunlight(fold * 0.7 + f.clip(0.45, 0.6) * 18) + 1.5 * ~shift(body, 0, 1)
    embers = (fold < -0.85) & (f > 0.8) & (p.own(28, 3) * p.inner() > 0.75)
    return over(snap("basalt", f * 0 + 2, shift(body, 1, 2)), snap("basalt", value.clip(1), body),
                snap("lava", f * 0 + 4, embers))


def _sheet_iron(p: Patch) -> Array:
    """Riveted plates: plain, chequered or split in two."""
    x, y, style = p.x % 32, p.y % 32, p.seed // 4096 % 7
    value = 3 + 0.24 * p.own(19, 2.2) + 0.14 * p.own(20, 0.5)
    rivets = np.isin(x, (3, 27)) & np.isin(y, (3, 15, 27))
    value += 2 * rivets - 1.4 * shift(rivets, 1, 1) + 1.1 * ((x == 0) | (y == 0))
    if style in (1, 4):
        value += 1.2 * ((x + y // 4 % 2 * 2) % 4 == 0) * (y % 4 == 1) * (p.edge > 4)
    elif style in (2, 5):
        value += 1.0 * ((x if style == 2 else y) == 16) - 1.8 * ((x if style == 2 else y) == 15)
    return np.where((x == 31) | (y == 31), 0.8, value)


def _deck(p: Patch) -> Array:
    """An iron floor behind a striped kerb, on a buttressed wall."""
    f = p.chamfer()
    deck, kerb = f > 0.5, (f > 0.5) & (f < 0.66)
    face = np.any([shift(deck, 0, k) for k in range(1, 8)], 0) & ~deck
    foot, edge = grow(deck | face), deck & grow(~deck)
    rust = deck & (p.own(21, 3) * p.inner() + 0.25 * p.own(22, 0.5) > 1.15)
    return over(shadow_of(shift(foot, 4, 1)), snap("basalt", f * 0 + 1, foot),
                snap("rock", 1.3 + 1.2 * (p.x % 8 < 2) + 0.6 * ~shift(deck, 0, 4), face),
                snap("tar", _sheet_iron(p) - 1.5 * shift(kerb, 1, 1), deck), snap("rock", f * 0 + 2, rust),
                snap("tar", f * 0 + 1, kerb), snap("sand", f * 0 + 2, kerb & ((p.x + p.y + 2) % 8 < 4)),
                snap("slab", f * 0 + 4, edge))


def _floor(p: Patch) -> Array:
    """Sooty firebrick in a basket weave, let into the deck."""
    f = p.chamfer()
    turned = (p.x // 16 + p.y // 16) % 2 == 0
    along, across = np.where(turned, p.x, p.y), np.where(turned, p.y, p.x)
    luck = np.random.default_rng(p.seed).uniform(-0.5, 0.6, (2, 4))[along // 16 % 2, across // 8 % 4]
    joint = (along % 16 == 15) | (across % 8 == 7)
    value = np.where(joint, 1, 2.15 + luck * 0.6 + 0.06 * p.own(23, 0.8) + 0.6 * shift(joint, 0, 1))
    return over(snap("slab", 3.0 - (f < 0.41), f > 0.37),
                snap("basalt", value - 1.2 * ~shift(f > 0.5, 2, 3), f > 0.5))


GROUND = Terrain("ground", ("lava", "bank", "ash", "drift"), _ground, 3, 9)
COLUMNS = Terrain("columns", ("", "low", "high"), _columns, 2, 6)
SULPHUR = Terrain("sulphur", ("", "crust", "pool"), _sulphur, 2, 3)
OLD_FLOW = Terrain("old flow", ("", "ropy lava"), _old_flow, 2, 4)
DECK = Terrain("deck", ("", "deck"), _deck, 1, 10)
FLOOR = Terrain("floor", ("", "firebrick"), _floor, 1, 6)
