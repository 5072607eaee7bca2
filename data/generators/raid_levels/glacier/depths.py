"""What shows in clear ice: a leviathan, bubbles, the aurora's reflection and the wyrm's breach."""

from __future__ import annotations

import numpy as np

from kit.fields import blur, grow, noise, shift
from kit.model import Model
from kit.palette import Array, over, snap
from raid_levels.finishes import flat, solid


def _skull(m: Model, x: Array, y: Array) -> None:
    """Long jaws with their teeth, by distance from the spine and along it."""
    head = np.interp(y, (-226, -222, -190, -166, -146, -132, -126), (-1, 7, 14, 27, 31, 20, -1)) - x
    jaw = np.interp(y, (-218, -190, -160, -136), (22, 31, 37, 31))
    m.add(np.minimum(3.4 - abs(x - jaw), 42 - abs(y + 177)), "slab", 2, 3, 3.4, dome=True, gloss=0)
    teeth = np.minimum(abs(y % 8 - 4) * 3.2 - 3 - (jaw - x), np.minimum(jaw - x, 26 - abs(y + 190)))
    m.add(teeth, "slab", 2, tone=1.5)
    holes = np.min([np.hypot(x - 16, (y + 158) * 0.7) - 7, np.hypot(x - 4.5, (y + 206) * 0.4) - 2,
                    np.hypot(x - 11, y + 139) - 4.5], 0)
    m.add(np.minimum(head, holes), "slab", 3, 6, 8, dome=True, tone=0.4 - 1.2 * (x < 0.8), gloss=0)


def leviathan() -> Array:
    """The bones of a sea monster, longer than the view, inside the shadow of its flesh."""
    m = Model(256, 480, ss=2)
    y = m.y
    x = abs(m.x - 30 * np.sin((y + 120) / 62) * ((y + 150) / 260).clip(0, 1.3))
    girth = np.interp(y, (-232, -222, -160, -118, -70, -10, 50, 110, 200, 232),
                      (-1, 25, 42, 27, 54, 58, 36, 20, 9, -1))
    flesh = girth - x
    for root, start, span in ((-84, 36, 80), (42, 26, 56)):
        out = (x - start) / span
        off = y - root - span * (0.15 * out + 0.5 * out**2)
        half = 5 + 15 * np.sin(np.pi * out.clip(0, 1) ** 1.2)
        flesh = np.maximum(flesh, np.minimum(half - abs(off), (1 - out) * span))
        digits = np.minimum(2.3 - abs((off / half * 2 + 0.5) % 1 - 0.5) * half / 2, half * 0.75 - abs(off))
        m.add(np.minimum(digits, np.minimum(x % 11 - 1.4, (0.5 - abs(out - 0.45)) * span)), "slab", 1, 2, 2,
              tone=-0.6, gloss=0)
    flesh = np.maximum(flesh, np.minimum(17 - abs(y - 192 - x * 0.6) - x * 0.36, 44 - x))
    rib = 2.8 - x * 0.018 - abs((y - x * x / 95) % 13 - 6.5)
    m.add(np.min([rib, girth - 6 - x, 148 - abs(y - 42)], 0), "slab", 2, 2.4, 2.6, dome=True, tone=-x / 50)
    spine = np.interp(y, (-130, 0, 220), (6.5, 7.5, 2)) - x - (abs(y % 13 - 6.5) / 4.2) ** 3
    m.add(np.minimum(spine, 175 - abs(y - 45)), "slab", 5, 3, 4, dome=True, tone=0.5)
    _skull(m, x, y)
    bones, cloud = flat(m), noise(480, 256, 1, 14)
    body = blur((flesh[::2, ::2] > 0) * 1.0, 2.2) + 0.08 * noise(480, 256, 2, 0.6)
    value = 4.7 + (bones[..., :3].mean(-1) - 100) / 34 + 0.25 * cloud
    return over(snap("ice", 2.6 - 1.6 * body, body > 0.25),
                snap("ice", cloud * 0, shift(solid(bones), 2, 3) & (body > 0.5)),
                snap("stone", value.clip(2, 6) + 0.4, solid(bones)))


def bubbles(seed: int) -> Array:
    """A tile of marsh gas, frozen as stacks of discs."""
    (y, x), rng = np.mgrid[:32, :32], np.random.default_rng(seed)
    stacks = zip((4, 3, 2.2, 1.6), rng.uniform(5, 24, (4, 2)))
    return over(*(snap("ice", x * 0.0 + 4 - depth, np.hypot(x - cx - depth, (y - cy - depth * 2) * 1.3) < r)
                  for r, (cx, cy) in stacks for depth in (2, 1, 0)))


def fissure(lean: float, seed: int) -> Array:
    """A forked crack, three tiles by two, whose plane shows as a veil below the surface."""
    y, x = np.mgrid[-32:32, -48:48]
    line = lean * x + np.interp(x, np.linspace(-48, 48, 9), np.random.default_rng(seed).normal(0, 3.5, 9))
    fork = (abs(y - line + lean * 2.2 * x) < 0.6) & (abs(x - 14) < 14)
    crack = (abs(y - line) < 0.6) & (abs(x) < 45) | fork
    veil = (y > line) & (y < line + (5 + 1.5 * noise(1, 96, seed, 1.5)) * (1 - (x / 44) ** 2))
    return over(snap("ice", x * 0.0 + 4, veil & ((x + y) % 2 == 0)), snap("ice", 5.2 - abs(x) / 30, crack))


def aurora(phase: float) -> Array:
    """A curtain of northern lights, mirrored in black ice."""
    y, x = np.mgrid[:160, :224]
    hem = 96 + (x - 112) * 0.28 * np.cos(phase) + 14 * np.sin(x / 27 + phase)
    rays = noise(1, 224, 3, 1.3)
    glow = np.exp((y - hem).clip(None, 0) / (30 + 6 * rays)) * (1 - (y - hem).clip(0) / 11)
    glow *= np.sin(x / 224 * np.pi) ** 0.7
    lit = (glow > 0.5) | (glow > 0.2) & (y % 2 == 0)
    return snap("circuit", 3.2 + glow * 3.4, lit)


def breach() -> Array:
    """Where the wyrm broke out: a ring of tilted plates, cracks, and a green glow."""
    y, x = np.mgrid[-112:112, -112:112] + 0.5
    r, rng = np.hypot(x, y), np.random.default_rng(2)
    bearing = np.arctan2(y, x) / (2 * np.pi) * 13 + 0.5 * noise(224, 224, 1, 5) / (4 + r * 0.1) * 2
    sector = np.floor(bearing).astype(int) % 13
    chord = r * np.cos((bearing % 1 - 0.5) * 0.48)
    spoke = np.minimum(bearing % 1, 1 - bearing % 1) * r * 0.48 < 0.6
    rim, ring = rng.uniform(24, 33, 13)[sector], rng.uniform(46, 78, 13)[sector]
    cracks = (spoke & (r < rng.uniform(80, 112, 13)[sector]) | (abs(chord - ring) < 0.55)) & (chord > rim)
    plates = (chord > rim) & (chord < rim + 17) & ~grow(spoke)
    tilt = 4.8 - (chord - rim) / 11 - (x + y) / r * 0.5 + 1.4 * (chord < rim + 1.4)
    return over(snap("ice", r * 0 + 2, shift(cracks, 1, 1) | shift(cracks, 1, 2)),
                snap("ice", 5.4 - r / 45, cracks), snap("ice", tilt, plates),
                snap("circuit", 7 - r / 7 + 0.3 * noise(224, 224, 3, 3, 0.8), chord < rim))
