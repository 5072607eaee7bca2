"""What ice does: floes, bergs, crevasses and a frozen fall; and the creatures that live on it."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, grow, noise, shift, sunlight
from kit.model import Model, grime
from kit.palette import Array, over, shadow_of, snap
from raid_levels.finishes import flat, solid, standing
from raid_levels.glacier.materials import shelf
from raid_levels.glacier.rims import icicles


def floes(size: int, pieces: int, seed: int) -> Array:
    """A sheet of ice that has broken into plates, which drift apart towards its edge."""
    y, x = np.mgrid[:size, :size] - size / 2
    rng, turn = np.random.default_rng(seed), np.arange(pieces * 3)
    reach = np.sqrt((turn + 0.3) / pieces) * size * 0.36
    seeds = reach * [np.cos(turn * 2.4), np.sin(turn * 2.4)] + rng.normal(0, size * 0.06, (2, len(turn)))
    far = np.hypot(x - seeds[0, :, None, None], y + 3 - seeds[1, :, None, None])
    nearest, (first, second) = far.argmin(0), np.sort(far, 0)[:2]
    gap = 3.5 + np.hypot(x, y) / size * 6 + 0.5 * noise(size, size, seed, 1.5)
    top = (second - first > gap) & (nearest < pieces) & (np.hypot(x, y + 3) < size / 2 - 6)
    tone = rng.choice((4, 4.2, 5, 5.2), len(turn))[nearest]
    return shelf(blur(top * 1.0, 1) > 0.55, tone + sunlight(noise(size, size, seed, 3, 1.2) * 0.26), 3)


def _crags(size: int, seed: int, *peaks: tuple[float, float, float]) -> Array:
    """Faceted blocks of ice, each an x, y and radius, with snow on their tops."""
    m, rng = Model(size, size, ss=2), np.random.default_rng(seed)
    for x, y, r in peaks:
        angles = np.arange(6) * np.pi / 3 + rng.uniform(0, 0.7, 6)
        block = m.poly(*np.stack([x + r * np.cos(angles), y + r * 0.85 * np.sin(angles)], 1).ravel())
        m.add(block, "snow", r * 0.45, r * 0.6, r * 0.7, tone=1.4, gloss=0, wall="ice")
    m.tone += 0.4 * noise(*m.z.shape, seed, 2, 8)
    return standing(m, 0.4)


def seracs(seed: int) -> Array:
    """A tile of tumbled blocks."""
    side = (-1) ** seed
    return _crags(32, seed, (-2 - 3 * side, -1, 7), (5 * side - 1, 5, 5), (-2 - 6 * side, 9, 3))


def iceberg() -> Array:
    """A berg, and the greater part of it that is under water."""
    berg = _crags(128, 4, (-8, 2, 30), (18, 14, 20), (-26, 22, 15), (2, 30, 12), (22, -10, 13))
    body = solid(berg)
    under = blur(shift(body, 0, 6) * 1.0, 8) * (1 + 0.2 * noise(128, 128, 2, 3))
    return over(snap("ice", 2.2 + under * 4.5, under > 0.12), snap("ice", under * 0 + 6, grow(body)),
                berg * body[..., None])


def crevasse(width: int, lean: float, seed: int) -> Array:
    """A split in the snow, two tiles high, whose far wall goes down from blue into the dark."""
    y, x = np.mgrid[-32:32, -width // 2:width // 2]
    middle = lean * x + 2.4 * noise(1, width, seed, 9) + 0.9 * noise(1, width, seed + 1, 2)
    half = (1 - (x / (width / 2 - 3)) ** 2) * (width / 17 + 1.7 * noise(1, width, seed + 2, 5))
    split, down = abs(y - middle) < half, (y - middle + half) / (width / 8)
    flutes = noise(64, width, seed, 1.1, 7)
    return over(snap("snow", flutes * 0 + 5, grow(grow(shift(split, 0, 1))) & (flutes > -1.2)),
                snap("snow", flutes * 0 + 6, grow(split)),
                snap("ice", 6 - down * 6.4 + 0.7 * np.rint(flutes) * (1 - down).clip(0), split))


def frozen_fall() -> Array:
    """A river stopped in the act of falling: three tiers of icicles over a mound of frozen spray."""
    y, x = np.mgrid[:160, -80:80]
    rng, lumps = np.random.default_rng(3), noise(160, 160, 2, 2.6, 2)
    mound = 1 - np.hypot(x / 72, (y - 122) / 27) + 0.07 * lumps
    flow = noise(160, 160, 4, 1.3, 6)
    layers = [snap("ice", 3 + y / 22 + flow * y / 50, (abs(x) < 31 + y * 0.6 + flow) & (y < 32)),
              snap("ice", 3.8 + mound * 3 + sunlight(lumps * 1.1), mound > 0),
              snap("ice", lumps * 0 + 1, (abs(x) < 44 + y * 0.1) & (y > 30) & (y < 112 + 3 * lumps))]
    for start, half, length, level in ((80, 62, 50, 4), (52, 54, 50, 4.4), (24, 46, 50, 4.8)):
        drop = y - start - 9 * np.cos(x / half * 1.6) - 1.5 * noise(1, 160, start, 3)
        spikes = [(m, rng.uniform(3, 9), length * rng.uniform(0.55, 1.1))
                  for m in rng.permutation(np.linspace(-half, half, half // 4))]
        streaks = noise(160, 160, start, 1.2, 5)
        brow = (drop < 1) & (drop > -13 - 3 * streaks) & (abs(x) < half + 5 + drop * 0.5)
        value = np.interp(drop, (-16, -6, -1), (3.6, 4.8, 6.4)) + 0.5 * streaks
        layers += [icicles(x, drop, spikes, level), snap("ice", value, brow)]
    return over(*layers)


def orcas() -> Array:
    """Two killer whales at the surface."""
    m = Model(64, 64, 35, ss=3)
    for x, y, size in ((-8, -2, 1.0), (11, 7, 0.7)):
        u, v = abs(m.x - x) / size, (m.y - y) / size
        body = np.interp(v, (-20, -18, -9, 2, 16, 19), (-1, 2.4, 5.4, 4.8, 1.2, -1)) - u
        fins = np.minimum(2.4 - abs(v + 10 - u * 0.7), 10 - u)
        flukes = np.minimum(2.6 - abs(v - 16 - u * 0.5) - u * 0.2, 7 - u)
        m.add(np.maximum(fins, flukes), "steel", 1, tone=-2.8, gloss=0)
        m.add(body, "steel", 1, 4, 5, dome=True, tone=-2.6, gloss=0.2)
        m.paint(np.maximum(1.5 - np.hypot(u - 3, (v + 11) / 2), 1.4 - np.hypot(u - 2.4, v - 3)), "snow", 2)
    whales = flat(m)
    wash = grow(grow(solid(whales))) & (noise(64, 64, 1, 1) > -0.6)
    return over(snap("ice", np.full(wash.shape, 4), wash), whales)


def penguins(seed: int) -> Array:
    """A tile of penguins, standing about."""
    rng, bird = np.random.default_rng(seed), np.zeros((32, 32), bool)
    for x, y in rng.permutation([(x, y) for x in (4, 11, 18, 25) for y in (3, 12, 21)])[:7]:
        bird[y + rng.integers(3), x + rng.integers(-1, 2)] = True
    belly = np.any([shift(bird, 0, k) for k in (2, 3, 4)], 0)
    coat, tone = grow(belly) | bird, np.zeros((32, 32))
    return over(snap("snow", tone + 2, shift(coat, 2, 2)), snap("gun", tone + 1, coat),
                snap("snow", tone + 7, belly), snap("fire", tone + 5, shift(bird, 0, 1)))


def seals() -> Array:
    """A tile of seals, hauled out."""
    m = Model(32, 32)
    for x, y, way in ((-2, -6, 1), (0, 7, -1)):
        m.add(m.poly(x - 6 * way, y, x - 12 * way, y - 4, x - 11 * way, y + 2), "slab", 1, tone=-1.5)
        m.add(m.oval(x, y, 8, 3.6), "slab", 1, 3, 3.6, dome=True, tone=0.2)
        m.add(m.rod(x + 2 * way, y + 2, x, y + 4.5, 1), "slab", 4, tone=-2)
        m.add(m.oval(x + 7 * way, y - 2.6, 3.2, 2.8), "slab", 3, 2, 2.8, dome=True, tone=0.8)
        m.paint(m.oval(x + 8 * way, y - 3.4, 0.8), "gun", -4)
    return m.render(outline=False, lines=0.3, shade=0.3)


def reindeer() -> Array:
    """A herd on the move, seen from the side."""
    m = Model(64, 64)
    for x, y in ((-18, -14), (3, -18), (-6, -2), (16, 2), (-17, 13), (5, 17)):
        for leg in (-3, -1.4, 2, 3.4):
            m.add(m.rod(x + leg, y, x + leg * 1.2, y + 5, 0.5), "rock", 1, tone=-2.5)
        m.add(m.rod(x - 2.5, y, x + 2.5, y, 2), "rock", 2, 1.5, 2, dome=True, tone=-0.6, gloss=0)
        m.add(m.rod(x + 4, y - 2, x + 6.5, y - 2.5, 1.2), "rock", 3, gloss=0)
        for tine in (2, 6):
            m.add(m.rod(x + 4, y - 3, x + tine, y - 7, 0.5), "rock", 3, tone=2)
    herd = flat(m, 0.2)
    return over(shadow_of(shift(solid(herd), 2, 3)), herd)


def boulders(seed: int) -> Array:
    """A tile of dark stones, capped with snow."""
    m, rng = Model(32, 32), np.random.default_rng(seed)
    for r in (6.5, 4, 3):
        x, y = rng.uniform(-8, 5, 2)
        m.add(m.oval(x, y + 3, r) + 0.6 * noise(*m.z.shape, seed, 5), "mesa", 2, r * 0.6, r, tone=0.6)
        m.paint(m.oval(x - 1, y + 1.5, r * 0.7, r * 0.55), "snow", 1.2)
    grime(m, 0.3, seed)
    return standing(m, 0.4)


def hollow() -> Array:
    """A gun pit dug in the snow, to go under a target."""
    y, x = np.mgrid[-32:32, -32:32] + 0.5
    r = np.hypot(x, y) + 0.6 * noise(64, 64, 1, 2)
    wall = np.interp(r, (16, 19, 21, 25), (0, 3, 3, 0))
    blocks = (np.arctan2(y, x) * 7 / np.pi % 1 < 0.12) & (r > 17) & (r < 22)
    return over(shadow_of(shift(r < 22, 3, 3)),
                snap("snow", 4.2 + wall * 0.35 + sunlight(wall) - blocks, r < 24),
                snap("rock", 3.2 + 0.3 * noise(64, 64, 2, 0.7), r < 16))
