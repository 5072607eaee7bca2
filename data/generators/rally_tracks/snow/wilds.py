"""What grows, lives and freezes in the snow."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kit.fields import grow, noise, shift
from kit.model import Model
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import blank, put
from rally_tracks.barriers import TILT
from rally_tracks.solids import figure


@lru_cache(maxsize=None)
def pine(height: int, load: float = 0.6, shadow: bool = True) -> Array:
    """Drooping tiers, with snow on some share of each. Its foot is at 24, 64."""
    y, x = np.mgrid[-64:20, -24:44]
    rough, lumps = noise(*x.shape, height, 0.5, 1.2), noise(*x.shape, height + 1, 1.3)
    tiers, layers = 2 + height // 13, [snap("rock", 2 - x * 0.7, (abs(x) < 2) & (y > -8) & (y < 1))]
    step = (height - 5) / (tiers + 0.7)
    for tier in range(tiers):
        half = height * 0.33 * (1 - tier / (tiers + 0.5))
        across = x / half
        down = (y + 4 + tier * step + across ** 2 * half * 0.28) / (step * 1.7) + 1
        fringe = 0.07 * np.cos(x * 1.5 + tier) + 0.04 * rough
        bough = (abs(across) < down + 0.04 * rough + 0.04) & (down + fringe < 1) & (down > 0)
        laden = bough & (down + 0.08 * lumps + 1.3 * fringe + 0.14 * across < 0.3 + 0.7 * load)
        layers += [snap("circuit", x * 0 + 1,
                        shift(bough, 1, 2) & (over(*layers)[..., 3] > 0) | shift(bough, 0, 1)),
                   snap("circuit", 3.2 - 1.5 * across + 0.55 * rough, bough),
                   snap("powder", 5.7 - 3.6 * across + 0.3 * lumps, laden)]
    along, off = x * 0.86 + y * 0.5, y * 0.86 - x * 0.5
    shade = (along > -4) & (abs(off) + 0.7 * rough + along % 6 * 0.3 < (height * 0.66 - along) * 0.36)
    return over(shadow_of(shade & shadow), *layers)


@lru_cache(maxsize=None)
def stand(seed: int) -> Array:
    """A tall pine and a short one, which hide the grid that a wood is planted on."""
    rng, sprite = np.random.default_rng(seed), blank(96, 104)
    load = (0.35, 0.55, 0.7, 0.45)[seed % 4]
    put(sprite, pine(int(rng.integers(40, 58)), load, False), 12, 0)
    put(sprite, pine(int(rng.integers(24, 38)), load + 0.1, False), 12 + (-11, 12)[seed % 2],
        int(rng.integers(4, 12)))
    return sprite


@lru_cache(maxsize=None)
def birch(seed: int) -> Array:
    """A white trunk in a haze of frosted twigs."""
    rng, (y, x) = np.random.default_rng(seed), np.mgrid[-52:16, -24:36]
    height = 38 + seed % 3 * 4
    stem = x - y * rng.uniform(-0.08, 0.08)
    crown = 1 - np.hypot(stem / (height * 0.36), (y + height * 0.68) / (height * 0.42))
    limbs = (y + abs(stem) * 1.3 + 3 * (stem > 0) + 0.5 * noise(*x.shape, seed, 2)) % 7 < 1.5
    twigs = noise(*x.shape, seed, 0.5, 0.9) + 0.5 * noise(*x.shape, seed + 1, 2)
    haze = (crown + 0.07 * twigs > 0) & (twigs > -0.55)
    trunk = (abs(stem) < 1.3) & (y <= 0) & (y > -height * 0.8)
    shade = (np.hypot((x - 17) / 12, (y - 7) / 6) < 1) & (twigs > -0.2)
    shade |= (abs(y - x * 0.45) < 1) & (abs(x - 5) < 6)
    ramp, tone = (("ochre", 3.6), ("dune", 4), ("ochre", 4.4))[seed % 3]
    return over(shadow_of(shade), snap(ramp, tone - (stem + y + height * 0.68) * 0.09 + 0.4 * twigs, haze),
                snap("rock", x * 0 + 2, limbs & (crown > 0.15) | grow(trunk)),
                snap("powder", 6.6 - stem * 0.12, haze & (twigs - (stem + y + height * 0.7) * 0.05 > 1.1)),
                snap("gun", np.where(noise(*x.shape, seed, 1, 0.4) > 0.9, 2, 7), trunk))


@lru_cache(maxsize=None)
def crag(radius: int, seed: int) -> Array:
    """Broken rock under a cap of snow."""
    m, rng = Model(radius * 6 + 8, radius * 6 + 8, ss=2), np.random.default_rng(seed)
    for share, reach, turn in ((1, 0.1, 0), (0.7, 0.9, 2.3), (0.5, 1.1, 4.1), (0.3, 1.4, 1)):
        angles = np.arange(6) * np.pi / 3 + rng.uniform(0, 0.7, 6)
        corners = radius * (reach * np.exp(1j * (turn + seed)) + share * np.exp(1j * angles))
        r = radius * share
        shape = m.poly(*corners.view(float)) + 0.4 * noise(*m.z.shape, seed, 2.5)
        m.add(shape, "slab", r * 0.7, r * 0.5, r * 0.6, tone=0.6, gloss=0)
        m.add(shape - r * 0.14 + 0.7 * noise(*m.z.shape, seed + 1, 4), "powder", r * 0.95, r * 0.45, r * 0.6,
              dome=True, tone=2.2, gloss=0, wall="slab")
    m.tone -= 1.4 * (m.tone > 2)
    m.light += 1.5 * (m.tone > 0.7)
    return m.render(TILT, outline=False, lines=0.6, shade=0.6)


def icefall() -> Array:
    """A waterfall, stopped in mid leap."""
    y, x = np.mgrid[:96, -48:48]
    layers = []
    for tier, (top, half) in enumerate(((52, 38), (30, 31), (10, 24), (-6, 17))):
        ribs = noise(96, 96, tier, 1.0, 30)
        mask = (abs(x) + ribs < half - 30 / (y - top + 1).clip(1)) & (y > top) & (y < top + 30 + 4.5 * ribs)
        value = 6.5 - (y - top) * 0.05 + 0.9 * (shift(ribs, -1, 0) - ribs) - x / half * 0.7
        layers += [snap("frost", x * 0 + 2, shift(mask, 1, 3)), snap("frost", value, mask)]
    return over(*layers)


@lru_cache(maxsize=None)
def fracture(seed: int) -> Array:
    """Cracks that spread from a point, white above and dark where they run down into the ice."""
    rng, cracks = np.random.default_rng(seed), np.zeros((96, 128), bool)
    tips = [(64 + 48j, angle + rng.normal(0, 0.4), 64) for angle in np.arange(3) * 2.1 + seed]
    while tips:
        here, angle, life = tips.pop()
        for step in range(life):
            here += complex(np.cos(angle), np.sin(angle) * 0.7)
            cracks[int(np.clip(here.imag, 0, 92)), int(np.clip(here.real, 0, 126))] = True
            angle += rng.normal(0, 0.5) * (step % 7 == 0)
            if rng.random() < 0.035:
                tips.append((here, angle + rng.choice([-0.9, 0.9]), (life - step) // 2))
    return over(snap("frost", cracks * 0 + 3, shift(cracks, 1, 2)), snap("frost", cracks * 0 + 7, cracks))


@lru_cache(maxsize=None)
def bubbles(seed: int) -> Array:
    y, x = np.mgrid[:16, :16]
    spots = np.random.default_rng(seed).integers(3, 13, (3, 2))
    discs = np.any([np.hypot(x - u, (y - v) * 1.3) < 1.2 + i * 0.7 for i, (u, v) in enumerate(spots)], 0)
    return over(snap("frost", x * 0 + 5, shift(discs, 0, 2)), snap("frost", x * 0 + 6, discs))


@lru_cache(maxsize=None)
def floe(seed: int) -> Array:
    m, angles = Model(32, 32, ss=2), np.arange(5) * 1.26 + np.random.default_rng(seed).uniform(0, 0.8, 5)
    m.add(m.poly(*((5 + seed * 2) * np.exp(1j * angles)).view(float)), "powder", 3, 0.3, tone=2, wall="frost")
    return m.render(TILT, outline=False, grounded=False)


@lru_cache(maxsize=None)
def sedge(seed: int) -> Array:
    """Dry stalks that stand out of the snow."""
    y, x = np.mgrid[-10:6, -8:8]
    stalks = (noise(16, 64, seed, 0.3, 3)[y + 10, (x * 14 // (8 - y)).clip(-30, 30) + 32] > 0.2)
    stalks &= (np.hypot(x, y) < 7 + seed % 3) & (y < 3) & (abs(x) < 6 - y)
    return over(snap("powder", x * 0 + 3, shift(stalks, 1, 1) & (y > 0)),
                snap("ochre", 3.2 - y * 0.3, stalks))


def reindeer() -> list[Array]:
    poses = ("         a a a |          aaa  |           a   |          BBBB |wBBBBBBBBwwBbbk|"
             "BBBBBBBBBww    |bBBbbbBBbw     |bb bbb bb      |b b    b b     |k k    k k     ",
             "wBBBBBBBB   a a|BBBBBBBBBBw aa |bBBbbbBBbwwBa  |bb bbb bb wBB  |b b    b b Bb  |"
             "k k    k k  k  ")
    inks = {"B": ("rock", 4.0), "b": ("rock", 3), "k": ("rock", 1), "w": ("rock", 6), "a": ("ochre", 2)}
    return [figure(rows, inks, flip) for rows in poses for flip in (False, True)]


def logs() -> Array:
    """A pile of trunks, with their cut ends to the south."""
    y, x = np.mgrid[-32:16, -24:32]
    layers = [shadow_of((abs(x - 8) < 20) & (abs(y + 2) < 11))]
    for level in range(3):
        for i in range(5 - level):
            u, v = x + 14 - i * 7 - level * 3.5, y - 4 + level * 6 - (i + level) % 2
            trunk, end = np.hypot(u, v - v.clip(-14, 0)), np.hypot(u, v)
            layers += [snap("rock", np.where(trunk > 3.2, 1, 3.2 - u * 0.4), trunk < 4.2),
                       snap("powder", 6.4 - u * 0.5, (trunk < 1.4 + level) & (v < -5)),
                       snap("ochre", 6.6 - 1.6 * (abs(end - 1.4) < 0.5), end < 2.9)]
    return over(*layers)
