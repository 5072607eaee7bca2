"""Explosions, smoke and scrap."""

from __future__ import annotations

import numpy as np

from kit.fields import noise
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import glow


def billow(size: int, radius: float, count: int, seed: int, decay: float) -> tuple[Array, Array]:
    """Heap lumpy balls, rim first, which shrink away as decay nears 1.

    Returns how deep each pixel lies in the heap, negative outside, and how bright it is within its ball.
    """
    x, y = grid(size, size)
    rng, lumps = np.random.default_rng(seed), noise(size, size, seed, 1.2)
    depth, lobe = np.full(x.shape, -9.0), np.zeros(x.shape)
    for i in reversed(range(count)):
        reach = np.sqrt(i / count)
        angle = i * 2.4 + rng.normal(0, 0.35)
        bx, by = radius * 0.8 * reach * rng.uniform(0.6, 1.25) * np.array([np.cos(angle), np.sin(angle)])
        life = 1 - decay ** (1 + reach) * rng.uniform(0.65, 1.15)
        r = max((min(radius * 0.36, 10) * (1 - 0.35 * reach) * rng.uniform(0.7, 1.3) + 0.8) * life, 0.01)
        inside = r - np.hypot(x - bx, y - by) - lumps * min(0.6, r / 4)
        shine = 1 - ((np.hypot(x - bx + r * 0.18, y - by + r * 0.22) + lumps * 0.5) / r) ** 2
        depth, lobe = np.maximum(depth, inside), np.where(inside > 0, shine, lobe)
    return depth, lobe.clip(-0.5)


def fume(depth: Array, value: Array, fringe: float) -> Array:
    """Colour smoke. Its outer fringe is a checkerboard, which reads as thin in 1-bit alpha."""
    y, x = np.indices(depth.shape)
    return snap("gun", value, (depth > fringe) | (depth > 0) & ((x + y) % 2 == 0))


def sparks(size: int, radius: float, age: float, seed: int) -> Array:
    """Draw streaks that outrun the fireball, slow down and go out."""
    m, rng = Model(size, size, ss=1), np.random.default_rng(seed)
    heat = np.zeros(m.x.shape)
    for i in range(int(radius * 0.5) + 3):
        angle, speed, life = i * 2.4 + rng.normal(0, 0.3), rng.uniform(0.95, 1.3), rng.uniform(0.5, 0.95)
        if age < life:
            dx, dy = radius * speed * np.cos(angle), radius * speed * np.sin(angle)
            head = 1 - 0.6 * (1 - age / life) ** 2.5
            tail = head - 0.02 - 0.25 * (1 - age / life)
            heat[m.rod(dx * tail, dy * tail, dx * head, dy * head, 0.7) > 0] = 7.4 - 3.6 * age / life
    return snap("fire", heat, heat > 0)


def flash(size: int, radius: float) -> Array:
    """Draw an explosion's first instant: a white star."""
    x, y = grid(size, size)
    turn = np.arctan2(y, x) / np.pi
    spikes = abs(turn * 4 % 1 * 2 - 1) * (0.9 + 0.15 * np.cos(4 * np.pi * turn))
    r = np.hypot(x, y) / (radius * (0.5 + 0.4 * spikes**3))
    return snap("fire", 10.5 - 5.5 * r, r < 1)


def blast(radius: float, frames: int, seed: int) -> list[Array]:
    """Animate a flash, then a fireball that cools from the outside in to smoke and breaks up."""
    size = int(radius * 1.4) * 2
    churn = 0.5 * noise(size, size, seed, 1 + radius / 12) + 0.3 * noise(size, size, seed, 0.9)
    out = [flash(size, radius)]
    for age in np.linspace(0, 1, frames - 1):
        spread = radius * (0.92 - 0.34 * (1 - age) ** 5 + 0.12 * age)
        depth, lobe = billow(size, spread, int(radius * 1.3), seed, max(age - 0.5, 0) * 1.15)
        r = (np.hypot(*grid(size, size)) / spread).clip(0, 1)
        flare = 1.2 * (1 - age) ** 12
        heat = 7.2 + flare - 3.5 * r**1.5 - 7.8 * age**1.35 + lobe * (0.9 + 1.5 * r) + churn
        hollow = max(age - 0.7, 0) ** 2 * 9 * radius * (0.6 - r + 0.25 * churn).clip(0)
        smoke = fume(depth - hollow, 2.2 + 1.7 * lobe + age, max(age - 0.4, 0) ** 2 * (5 + radius * 0.3))
        fire = snap("fire", heat.clip(2 - 2 * age), (depth > hollow) & (heat > 5 * min(age, 0.6) - 1.2))
        out.append(over(smoke, sparks(size, radius, age, seed), fire))
    return out


def smoke(frame: int) -> Array:
    """Draw a puff that grows and thins."""
    age = frame / 7
    depth, lobe = billow(32, 4.5 + 8 * age**0.7, 10, 3, max(age - 0.5, 0) * 1.1)
    return fume(depth, 2.8 + 1.6 * lobe + 1.6 * age, 5 * age**1.5)


def shard(frame: int) -> Array:
    """Draw a scrap of hull that turns and flips, one edge still hot."""
    m = Model(12, 12, frame * 45)
    flip = np.cos(frame * np.pi / 4)
    m.y = m.y / (0.5 + 0.5 * abs(flip))
    m.add(m.poly(-3, -2, 3.6, -1, 1, 2, -2, 2.6), "steel", 1, 1, 1.5, tone=0.8 + flip)
    m.paint(m.x - 1.2, "fire", 0.6)
    return m.render(grounded=False, lines=0.5)


def warp(frame: int) -> Array:
    """Draw a swirling ring that collapses, then a four-pointed flash."""
    x, y = grid(56, 56)
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    radius, size = (23, 21.5, 19, 15.5, 11, 6, 0, 0)[frame], (0.1, 2, 3, 5, 8, 14, 27, 15)[frame]
    ring = np.exp(-((r - radius) / (1.2 + 0.2 * frame)) ** 2) * (0.7 + 0.08 * frame)
    swirl = np.cos(6 * angle + r * 0.5 + frame).clip(0) ** 2 * (1 - abs(r - radius) / 7).clip(0) * 0.55
    star = (1 - (np.sqrt(abs(x)) + np.sqrt(abs(y))) / np.sqrt(size * 1.5)).clip(0) * 3
    halo = 0.8 * (1 - r / (size * 0.8)).clip(0)
    return glow("violet", (ring + swirl + star + halo) * (r < 27))


def sheets() -> Sheets:
    """Draw every effect."""
    falloff = (1 - np.hypot(*grid(64, 64)) / 35).clip(0) ** 1.3
    return {
        "blast_small": blast(14, 10, 2),
        "blast_medium": blast(24, 12, 4),
        "blast_large": blast(40, 14, 7),
        "glow_fire": [glow("fire", falloff * strength) for strength in (0.8, 0.6, 0.42, 0.24)],
        "warp": [warp(i) for i in range(8)],
        "shard": [shard(i) for i in range(8)],
        "smoke": [smoke(i) for i in range(8)],
    }
