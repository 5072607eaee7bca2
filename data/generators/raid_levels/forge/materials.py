"""The corner sets of a volcanic shard: lava to ash, basalt columns, sulphur and ironstone."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, shift, sunlight
from kit.palette import Array, over, shadow_of, snap
from kit.tiles import Patch, Terrain
from raid_levels.forge.heat import crust, firelit, seams

LAVA, BANK, ASH, DRIFT = range(4)
SHORE = 0.85  # the height at which lava meets rock
BORDER_PLATES = ((1, -1), (12, 2), (22, -2), (-2, 11), (2, 21))


def plates(p: Patch) -> Array:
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
    return (3.05 + 1.1 * drift + ripple * drift * (0.75 + 0.25 * p.noise(6, 3)) + lumps + 0.14 * p.own(7, 0.5)
            + 1.2 * cinders - 1.2 * shift(cinders, 1, 1))


def ground(p: Patch) -> Array:
    """Everything from lava to drifts of ash, cut from one height."""
    level = p.blend()
    steep = max(p.corners) - min(p.corners)
    height = level + 0.045 * p.noise(8, 2.2) + 0.075 * steep * p.own(9, 5).clip(-1.6, 1.6) * p.inner()
    seam, grain, land = plates(p), p.own(10, 0.5), height > SHORE
    heat = np.interp(height, (0, 0.3, 0.6, SHORE), (0.42, 0.3, 0.3, 0.85)) + 0.08 * p.noise(11, 3.5)
    heat += 0.3 * p.own(24, 6) * p.inner()
    face = np.any([shift(land, 0, k) for k in (1, 2, 3, 4)], 0) & ~land
    clinker = (height + 0.06 * seam < 1.75) & land
    blocks = 2.9 + 0.8 * sunlight(seam.clip(0, 1.6) * 0.6) - 1.2 * (seam < 0.4)
    rock = snap("alloy", np.where(clinker, blocks, _ash(p, height)) + 1.2 * grow(~land), land)
    glow = np.interp(height + 0.03 * grain, (SHORE, 1.0, 1.3, 1.7, 2), (1, 0.75, 0.45, 0.2, 0))
    return over(crust(seam, heat.clip(0, 1), grain), snap("fire", 4.3 + 0.4 * grain, grow(land | face)),
                snap("lava", 1.2 + 0.6 * p.noise(12, 0.7, 4) + ~shift(land, 0, 2), face), firelit(rock, glow),
                snap("lava", 9.5 - 3.6 * height, land & (seam < 0.4) & (height < 1.6)))


def hexagons(p: Patch) -> tuple[Array, Array, Array, Array]:
    """For each pixel: the distance to its column's edge, how far east of its axis, its level and its luck.

    Columns that reach a neighbour depend on the shared corners alone.
    """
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
    return seam, (p.x - middles[index, 0]) / 5, level[index], luck[index]


def _columns(p: Patch) -> Array:
    """Hexagonal columns in steps."""
    seam, side, level, luck = hexagons(p)
    z = np.rint(level * 1.9 + luck * 0.7).clip(1) * 4 * (level + 0.2 * luck > 0.45)
    top = z > 0
    value = 2.9 + z / 12 + 0.15 * p.own(13, 0.7) + 0.9 * ~shift(seam > 0.45, 0, 1) - 1.7 * (seam < 0.45)
    value -= 1.0 * (shift(z, 3, 1) > z + 2)
    wall = np.zeros(top.shape, bool)
    for k in range(8, 0, -1):
        here = shift(z, 0, k) - z >= k
        value = np.where(here, 2.5 - 1.0 * np.sign(shift(side, 0, k)) - 0.08 * k, value)
        wall |= here
    return over(shadow_of(shift(top | wall, 3, 0)), snap("ice", value + 0.3, top),
                snap("alloy", value, wall))


def _sulphur(p: Patch) -> Array:
    """Rimstone basins with yellow lips, which step down through bands of colour into acid pools."""
    base, grain, seam = p.blend(), p.own(14, 0.6), plates(p)
    f = base + (0.025 * p.noise(15, 2.2) + 0.12 * p.own(16, 6) * p.inner()) * base.clip(0, 1)
    ring = np.digitize(f, (0.45, 0.7, 1.16, 1.32, 1.47))
    step = 0.9 * (ring != shift(ring, 0, 1)) - 1.0 * (shift(ring, 0, 1) != shift(ring, 0, 2))
    blisters, rim = sunlight(p.noise(17, 1.5) * 0.16), seam < 0.55
    wet = (p.own(29, 5) * p.inner() > 0.55) & (seam > 1.2)
    swell = p.noise(18, 3, 1.2)
    pool = np.interp(f, (1.5, 1.62, 1.8, 2), (7, 6, 5.2, 3.9)) + 0.1 * swell + 0.9 * (swell > 1.7)
    return over(snap("olive", 2 + 0.3 * grain, (f + 0.09 * grain > 0.32) & (base > 0.1)),
                snap("gold", 2.6 + blisters + step, ring == 1),
                snap("olive", 3.9 + 0.5 * blisters + 1.0 * rim - 0.8 * (shift(rim, 0, 1) & ~rim), ring == 2),
                snap("lawn", 4.4 + 0.3 * grain, (ring == 2) & wet),
                snap("gold", 4 + 0.3 * grain, (ring == 2) & rim & (p.noise(30, 3) + 9 * abs(f - 0.97) > 1.3)),
                snap("gold", 3.7 + blisters + step, ring == 3), snap("lawn", 6.7 + step, ring == 4),
                snap("water", pool - 1.5 * ~shift(ring == 5, 1, 2), ring == 5))


def _old_flow(p: Patch) -> Array:
    """Lava that has set in black blocks, with fire still in the joints."""
    base, seam = p.blend(), plates(p)
    f = base + (0.06 * p.noise(25, 2.6) + 0.2 * p.own(26, 4.5) * p.inner()) * (base > 0.1)
    body = f + 0.03 * seam > 0.48
    heat = (f - 0.5) * 9 + 1.1 * p.noise(27, 4) + 1.5
    return over(snap("alloy", f * 0 + 1, shift(body, 1, 2)),
                snap("alloy", 2 + 0.8 * sunlight(seam.clip(0, 2) * 0.6) + 2.5 * ~shift(body, 0, 1), body),
                snap("lava", heat - 3, body & (seam < 1.1) & (heat > 4.5)),
                snap("lava", heat, body & (seam < 0.5)),
                snap("fire", heat * 0 + 4, body & (seam < 0.4) & (heat > 7)))


def _ironstone(p: Patch) -> Array:
    """A shelf of red ore, flecked with green copper."""
    base, grain = p.blend(), p.own(31, 0.6)
    f = base + (0.06 * p.noise(32, 2.6) + 0.2 * p.own(33, 4.5) * p.inner()) * (base > 0.1)
    top, beds, chips = f > 0.5, np.floor(p.noise(34, 5, 2.6) * 0.9), p.specks(35, 0.008)
    face = np.any([shift(top, 0, k) for k in range(1, 6)], 0)
    value = 4 + 0.2 * grain + (beds > shift(beds, 0, 1)) - 1.0 * (beds < shift(beds, 0, 1))
    copper = top & (p.own(36, 3, 1.6) * p.inner() + 0.2 * grain > 1.05)
    return over(shadow_of(shift(face, 2, 2)), snap("mesa", 2 + 0.7 * p.noise(37, 0.8, 4), face),
                snap("mesa", value + 2 * (chips | grow(~top)) - shift(chips, 1, 1), top),
                snap("circuit", 5.0 + ~shift(copper, 0, 1) - 2 * ~shift(copper, 0, -1), copper))


GROUND = Terrain("ground", ("lava", "bank", "ash", "drift"), ground, 3, 9)
COLUMNS = Terrain("columns", ("", "low", "high"), _columns, 1, 4)
SULPHUR = Terrain("sulphur", ("", "crust", "pool"), _sulphur, 2, 6)
OLD_FLOW = Terrain("old flow", ("", "cooling lava"), _old_flow, 2, 4)
IRONSTONE = Terrain("ironstone", ("", "ironstone"), _ironstone, 2, 8)
