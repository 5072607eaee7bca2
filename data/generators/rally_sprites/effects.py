"""What cars give off and leave behind: lights, puffs, sparks and tyre marks."""

from __future__ import annotations

import numpy as np

from kit.fields import shift
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, glow

CELL = 16
AGES = [i / 7 for i in range(8)]
# A pixel survives while the puff is denser than its entry here, so thinning goes through a chequer.
DITHER = np.tile(np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5, (4, 4)) / 16


def cloud(age: float, ramp: str, tone: float, seed: int, size: float = 1) -> Array:
    """Draw lobes, each lit from the top left, that swell, curl and dissolve from the edge."""
    x, y = grid(CELL, CELL)
    rng, radius = np.random.default_rng(seed), (2.5 + 5.4 * age**0.7) * size
    depth, value = np.full(x.shape, -1.0), np.zeros(x.shape)
    for lobe in range(5):
        angle, r = lobe * 1.257 + rng.uniform(-0.3, 0.3) + age * 0.9, radius * rng.uniform(0.5, 0.62)
        u, v = (x - (radius - r) * np.cos(angle)) / r, (y - (radius - r) * np.sin(angle)) / r
        inside = 1 - u * u - v * v
        value = np.where(inside > depth, tone - 0.75 * (u + v) - 0.45 * (x + y) / radius, value)
        depth = np.maximum(depth, inside)
    density = np.interp(age, (0, 0.3, 0.6, 0.85, 1), (1, 1, 0.5, 0.27, 0.13))
    if density > 0.5:
        density = np.where(np.hypot(x, y) < radius * (1.25 - 1.75 * age), 1, 0.5)
    return snap(ramp, value, (depth > 0) & (density > DITHER))


def scatter(age: float, count: int, seed: int, lag: float = 0) -> Array:
    """Return specks that fly outwards, slow down and vanish one by one. Lag gives their tails."""
    rng, mask = np.random.default_rng(seed), np.zeros((CELL, CELL), bool)
    for i in range(count):
        angle, reach, life = i * 2.4 + rng.uniform(-0.4, 0.4), rng.uniform(3, 6.9), 1.25 - 0.8 * i / count
        r = max(reach * (0.25 + 0.75 * age**0.7) - lag, 0)
        mask[int(CELL / 2 + r * np.sin(angle)), int(CELL / 2 + r * np.cos(angle))] |= age < life
    return mask


def dots(ramp: str, value: float, mask: Array) -> Array:
    """Fill a mask with one colour."""
    return snap(ramp, np.full(mask.shape, value), mask)


def dust(age: float) -> Array:
    """Draw a cloud of sand with grit in it."""
    return over(cloud(age, "sand", 6.6, 5), dots("sand", 2, scatter(age * 1.1, 5, 2) & (age < 0.8)))


def powder(age: float) -> Array:
    """Draw white snow over a blue underside, without which it would vanish on snow."""
    puff = cloud(age, "steel", 7.1, 8, 0.88)
    under = dots("snow", 5.4, shift(puff[..., 3] > 0, 1, 1) | shift(puff[..., 3] > 0, 0, 1) & (age < 0.4))
    return over(under, puff, dots("cyan", 6, scatter(age, 7, 3)))


def clippings(age: float) -> Array:
    """Draw torn blades and crumbs of earth."""
    blades = scatter(age, 11, 4)
    return over(dots("leaf", 1, shift(blades, 1, 1)), dots("rock", 3, scatter(age, 6, 9)),
                dots("leaf", 6, scatter(age, 11, 4, 1.2) & (age < 0.8)), dots("leaf", 7, blades))


def spray(age: float) -> Array:
    """Draw a splash that opens into a ring of drops."""
    x, y = grid(CELL, CELL)
    r = np.hypot(x, y) + 0.6 * np.sin(np.arctan2(y, x) * 7)
    ring = (abs(r - 0.8 - 6.4 * age) < 1.5 - age) & (DITHER < 1.45 - 1.5 * age)
    drops = scatter(age, 12, 6)
    return over(snap("blue", 6.2 - (x + y) * 0.14, ring), dots("blue", 4, shift(drops, 0, 1)),
                dots("blue", 7, drops))


def sparks(age: float) -> Array:
    """Draw a white flash and streaks that cool to red."""
    x, y = grid(CELL, CELL)
    tails = [dots("fire", 7.4 - 2.6 * age - lag * 0.7, scatter(age, 9, 12, lag))
             for lag in (3, 2, 1, 0) if lag < 4.6 - 4 * age]
    return over(*tails, dots("fire", 7, abs(x) + abs(y) < 2.5 - 8 * age))


def streak(heading: float) -> Array:
    """Draw a line of rushing air, brightest at its head."""
    x, y = grid(CELL, CELL)
    sine, cosine = np.sin(np.radians(heading)), np.cos(np.radians(heading))
    along, across = x * sine - y * cosine, x * cosine + y * sine - 0.25
    return snap("steel", 6.4 - along / 6, (abs(across) < 0.5) & (abs(along) < 7))


def backfire(frame: int) -> Array:
    """Draw a flash to be added to the screen."""
    x, y = grid(8, 8)
    radius, heat = ((3.2, 1.3), (4.4, 1.5), (4.2, 1.0), (3.4, 0.65))[frame]
    return glow("fire", heat * (1 - (np.hypot(x, y) / radius) ** 1.5))


def brake_light() -> Array:
    """Draw a red glow to be added to the screen. It has little green, so that it stays red on pale paint."""
    r = np.hypot(*grid(4, 4))
    return snap("red", np.select([r < 1, r < 2], [4, 3], 1))


def mark(heading: float, ramp: str, tone: float) -> Array:
    """Draw what one tyre leaves in a tick, with a few paler pixels for a ragged edge."""
    m = Model(6, 6, heading, ss=1)
    rough = np.random.default_rng(int(heading)).random(m.x.shape)
    ink = (abs(m.x + 0.01) < 0.9 + 0.2 * rough) & (abs(m.y) < 2.6)
    return snap(ramp, tone + (rough < 0.25), ink)


def sheets() -> Sheets:
    """Draw every effect."""
    marks = {"skid": ("tar", 0.6), "rut": ("sand", 1), "snow_rut": ("snow", 5)}
    return {
        "brake_light": [brake_light()],
        "streak": [streak(360 * frame / 32) for frame in range(32)],
        "exhaust": [backfire(frame) for frame in range(4)],
        "smoke": [cloud(age, "steel", 6.5 - 0.7 * age, 1) for age in AGES],
        **{draw.__name__: [draw(age) for age in AGES] for draw in (dust, clippings, powder, spray, sparks)},
        **{name: [mark(heading, *colour) for heading in HEADINGS] for name, colour in marks.items()},
    }
