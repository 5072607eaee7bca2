"""The shots, drones and force fields of the ships' own weapons and of their gear."""

from __future__ import annotations

import numpy as np

from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid
from raid_sprites.common import HEADINGS, flame, glow, spokes

SPEAR_WIDTH, SPEAR_LENGTH = 64, 60
DOME_RADIUS = 52


def bolt(heading: float) -> Array:
    """Draw a small teardrop of a shot."""
    m = Model(12, 12, heading, ss=1)
    depth = np.maximum(m.oval(0, -2, 1.8, 2.8), m.oval(0, 0.4, 1.25, 4.6))
    return snap("cyan", 4.5 + 1.7 * depth - 0.25 * m.y, depth > 0)


def slug(size: float) -> Array:
    """Draw a plasma ball with a short ragged wake."""
    x, y = grid(16, 20)
    ball = np.hypot(x, y) / (size / 2)
    wake = (abs(x) < size * 0.4) & (y > 0) & (y < size * (0.85 + 0.12 * np.cos(x * 2.2)) - abs(x) * 0.7)
    heat = np.hypot(x, y + size * 0.1) / (size / 2)
    return over(snap("cyan", 5.6 - 2.6 * y / size, wake), snap("cyan", 7.7 - 3.4 * heat**2, ball < 1))


def bomblet(frame: int) -> Array:
    """Draw a quartered mortar shell. Four frames make half a turn."""
    m = Model(12, 12, frame * 45 + 10)
    m.add(m.oval(0, 0, 3.9), "steel", 1, 2.4, 3.9, dome=True, tone=2.8, gloss=1)
    m.paint(m.x * m.y, "blue", 0.7)
    return m.render(grounded=False, lines=0, shade=0)


def drone(frame: int) -> Array:
    """Draw a gun drone and its jet."""
    m = Model(18, 24, mirror=True)
    m.add(m.poly(1, -2, 6.2, 1, 6.2, 5, 1, 3), "blue", 1, 1, 1.2, tone=0.8)
    m.add(m.box(5.4, 1.5, 0.8, 3.4), "steel", 2, 0.5, tone=2.6)
    m.add(m.box(0, -4.5, 1, 2.6), "steel", 2, 0.6, tone=1.4)
    m.add(m.oval(0, 0.5, 3.2, 4.2), "steel", 2.5, 2, 3, dome=True, tone=2.5, gloss=1)
    m.paint(m.oval(0, 0, 1.9), "blue", -1)
    m.lamp(m.oval(0, 0, 1.2), "cyan", (0.6, 0.9, 1.4, 0.9)[frame])
    x, y = grid(18, 24)
    return over(m.render(grounded=False, lines=0.4, shade=0.2), flame(x, y - 4.8, "cyan", 1.3, 5.5, frame))


def guard_drone(frame: int) -> Array:
    """Draw an orb inside three turning shields. Four frames make a third of a turn."""
    m = Model(20, 20, frame * 30)
    r = np.hypot(m.x, m.y)
    m.add(5.6 - r, "blue", 1, tone=-1.2)
    m.add(np.minimum(1.5 - abs(r - 6), spokes(m, 3) - 1.4), "steel", 2, 1.2, 1.5, dome=True, tone=2.5)
    m.add(3.6 - r, "cyan", 2, 2.6, 3.6, dome=True, tone=0.9, gloss=1.6)
    return m.render(grounded=False, lines=0.3, shade=0.2)


def spear(frame: int) -> Array:
    """Draw a length of the great beam: a white core wound with two strands. It joins end to end."""
    x, y = grid(SPEAR_WIDTH, SPEAR_LENGTH)
    phase = 2 * np.pi * (y / SPEAR_LENGTH + frame / 4)
    core = 1.5 - abs(x) / (17 + 1.5 * np.sin(2 * phase))
    sheath = 0.6 * (1 - (abs(x) / (32.5 + np.sin(3 * phase))) ** 4)
    streaks = 0.1 * np.cos(abs(x) * 1.3) * np.sin(phase + np.floor(abs(x) / 2.4) * 2.4)
    strands = 0.4 * np.exp(-((abs(x) - 26 * abs(np.sin(phase))) / 2.6) ** 2)
    return glow("cyan", np.maximum(core, sheath * (1 + 2 * streaks)) + strands)


def dome(frame: int) -> Array:
    """Draw a force bubble, whose honeycomb shows only near its rim."""
    x, y = grid(112, 112)
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    t = (r / DOME_RADIUS).clip(0.01, 1)
    bulge = np.arcsin(t) / t * 0.42
    waves = sum(np.cos((x * np.cos(a) + y * np.sin(a)) * bulge) for a in np.radians((0, 60, 120)))
    chase = 0.5 + 0.5 * np.cos(4 * angle - frame * np.pi / 2)
    cells = (waves < -0.85) * t**6 * (0.2 + 0.25 * chase)
    rim = np.exp(-((r - DOME_RADIUS + 0.5) / 1.5) ** 2) * (0.7 + 0.3 * chase)
    highlight = 0.5 * np.exp(-((r - 44) / 1.2) ** 2 - ((angle + 2.3) / 0.3) ** 2)
    return glow("cyan", rim + highlight + (cells + 0.22 * t**9) * (r < DOME_RADIUS))


def sheets() -> Sheets:
    """Draw every weapon. The spear fills its cell, so cropping leaves it whole."""
    return {
        "bolt": [bolt(heading) for heading in HEADINGS],
        "slug": [slug(8), slug(11.4)],
        "bomblet": [bomblet(i) for i in range(4)],
        "drone": [drone(i) for i in range(4)],
        "guard_drone": [guard_drone(i) for i in range(4)],
        "spear": [spear(i) for i in range(4)],
        "dome": [dome(i) for i in range(4)],
    }
