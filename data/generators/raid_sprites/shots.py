"""Shots: the player's are cyan and rimless, the enemy's pink with a white core and a dark rim."""

from __future__ import annotations

import numpy as np

from kit.fields import grow, noise
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, flame, glow

PULSE = (0.0, 0.6, 1.0, 0.5)


def bolt(width: float, length: float, heading: float = 0) -> Array:
    """Draw a player's shot: a bright head and a tail that thins and dims."""
    m = Model(16, 28, heading, ss=1)
    t = (m.y / length + 0.5).clip(0, 1)
    across = abs(m.x) / (width * abs(np.sin(np.pi * t**0.55)) ** 0.7 + 1e-3)
    return snap("cyan", 7.4 - 2.6 * across**1.5 - 3 * t, across < 1)


def lance(width: int) -> Array:
    """Draw a length of beam that joins end to end: a white core with pulses along its edges."""
    x, y = grid(12, 28)
    across = abs(x - 0.5 * (width % 2)) / (width / 2)
    value = 7.6 - 3.6 * across**1.6 + 1.2 * across * np.cos((y - 4 * across) * np.pi / 7)
    return snap("blue", value, across < 1)


def rocket(heading: float) -> Array:
    """Draw the player's homing rocket."""
    m, jet = Model(28, 28, heading, mirror=True), Model(28, 28, heading, ss=1)
    m.add(m.poly(0, -1, 3.4, 4.6, 0, 4), "blue", 1, tone=0.8)
    m.add(m.oval(0, -0.5, 1.9, 5.2), "steel", 2, 1.4, 1.8, dome=True, tone=2.8)
    m.paint(-m.y - 3, "blue", 1.2)
    return over(m.render(grounded=False, lines=0.2, shade=0), flame(jet.x, jet.y - 4.4, "cyan", 1.7, 7, 0))


def spark(frame: int) -> Array:
    """Draw a hit: a star that flies apart into streaks."""
    m = Model(24, 24, ss=1)
    inner, outer = ((0, 4), (2, 7), (5, 8.5), (8, 9.5))[frame]
    shape = m.oval(0, 0, (3.2, 2.4, 1, 0.1)[frame])
    for i in range(7):
        dx, dy = np.array([np.sin(i * 0.9 + 0.3), np.cos(i * 0.9 + 0.3)]) * (1 - 0.3 * (i % 2))
        shape = np.maximum(shape, m.rod(dx * inner, dy * inner, dx * outer, dy * outer, 0.9 - 0.1 * frame))
    return snap("cyan", 6 - 0.6 * frame + 1.4 * shape, shape > 0)


def nova(frame: int) -> Array:
    """Draw the bomb's burst: a white ball that opens into a rayed shock ring."""
    x, y = grid(104, 104)
    t = frame / 7
    r = np.hypot(x, y) / (14 + 33 * (1 - (1 - t) ** 2))
    rays = noise(1, 128, 5, 0.8)[0, (np.arctan2(y, x) * 64 / np.pi).astype(int)]
    ring = np.exp(-((r - 0.92) / (0.1 - 0.06 * t)) ** 2) * (1.1 - 0.8 * t)
    wake = r ** (2 + 4 * t) * (r < 0.92) * (0.6 + 0.18 * rays) * (1 - 0.7 * t)
    core = (1 - r / (0.95 + 0.08 * rays)).clip(0) * 2.4 * (1 - t) ** 2.5 * (r < 1)
    return glow("cyan", np.maximum(ring, wake) + core)


def rimmed(value: Array, body: Array) -> Array:
    """Colour an enemy shot and give it its dark rim."""
    return over(snap("pink", np.zeros(body.shape), grow(body)), snap("pink", value, body))


def bullet(pulse: float) -> Array:
    """Draw the common round shot."""
    r = np.hypot(*grid(12, 12))
    return rimmed(np.minimum(7, 7 - (r - 1.2 - 0.8 * pulse) * 2.2).clip(3), r < 3.9)


def needle(heading: float) -> Array:
    """Draw a fast, aimed shot."""
    m = Model(18, 18, heading, ss=1)
    depth = m.oval(0, 0, 2.4, 6.6) / 2.4
    return rimmed(2.6 + 6.8 * depth, depth > 0)


def orb(frame: int) -> Array:
    """Draw the heavy shot: a throbbing core inside a turning ring."""
    x, y = grid(18, 18)
    r = np.hypot(x, y)
    core = 7 - (r - 2.4 - PULSE[frame]) * 2.2
    ring = 5 + 1.4 * np.cos(2 * np.arctan2(y, x) - frame * np.pi / 2) - 2.4 * abs(r - 5.7)
    return rimmed(np.maximum(core, ring).clip(2.6), r < 6.9)


def fence(frame: int) -> Array:
    """Draw one spark of an electric fence: a white point with forks that jump about."""
    m = Model(12, 12, frame * 67 + 10, ss=1)
    depth = m.oval(0, 0, 2.5)
    for stroke in ((0, 0, 4, 1), (0, 0, -4, 0.5), (0, 0, -1.2, 3.8), (0, 0, 1.6, -3.8), (0, 0, -2.4, -2.6)):
        depth = np.maximum(depth, m.rod(*stroke, 0.7))
    return rimmed(3.8 + 2.4 * depth, depth > 0)


def charge(frame: int) -> Array:
    """Draw streaks and a ring of light closing on a growing point."""
    x, y = grid(60, 60)
    r, t = np.hypot(x, y), frame / 5
    reach = 21 - 15 * t
    spokes = np.cos(9 * (np.arctan2(y, x) + r * 0.02)).clip(0) ** 4
    streaks = spokes * (1 - abs(r - reach) / 7).clip(0) * (1.05 + 0.2 * t)
    ring = 0.4 * np.exp(-((r - reach) / 1.1) ** 2)
    core = (1 - r / (6 + 10 * t)).clip(0) ** 1.6 * (1 + 0.8 * t)
    return glow("pink", np.maximum(streaks, ring) + core)


def sheets() -> Sheets:
    """Draw both sides' shots."""
    return {
        "shot": [bolt(1.7, 17), bolt(3.2, 23)],
        "shot_wide": [bolt(1.8, 16, heading) for heading in (-14, -7, 7, 14)],
        "lance": [lance(width) for width in (3, 5, 7, 10)],
        "rocket": [rocket(heading) for heading in HEADINGS],
        "fence": [fence(i) for i in range(4)],
        "spark": [spark(i) for i in range(4)],
        "nova": [nova(i) for i in range(8)],
        "bullet": [bullet(pulse) for pulse in PULSE],
        "needle": [needle(heading) for heading in HEADINGS],
        "orb": [orb(i) for i in range(4)],
        "charge": [charge(i) for i in range(6)],
    }
