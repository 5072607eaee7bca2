"""The player's fighter, its exhausts and the lights that follow it."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array, over, snap
from kit.sheet import Sheets, grid, put_centred
from raid_sprites.common import flame, glow, with_shadows

NOZZLE_X, NOZZLE_Y = 4, 15
BANKS = (-1, -0.55, 0, 0.55, 1)


def lean(across: Array, bank: float, height: float) -> Array:
    """Return a mirrored x that foreshortens parts, and slides them into the turn by their height."""
    x = across - bank * height
    return abs(x) / (1 - 0.2 * bank**2 - 0.08 * bank * np.sign(x))


def add_fine_detail(m: Model, livery: str) -> None:
    """Add the panels and markings that only show in a large portrait."""
    for panel in (m.box(0, 3, 4, 1.6), m.box(0, -13, 4, 1), m.box(4.5, 3.5, 2.5, 2), m.box(12, 5, 1, 3)):
        m.paint(panel, tone=-0.2, seam=True)
    ribs(m, m.box(4.5, 10, 1.3, 1.5), m.y, 1, 2.5)
    ribs(m, m.box(NOZZLE_X, 14, 2, 2), m.x, 1, 1.5)
    m.paint(m.box(0, -4, 2, 0.25), "gun", -1)
    m.paint(m.oval(9.5, 4.5, 1), "steel", 3)
    m.paint(m.box(14, 7, 1.2, 0.6), livery, 0.4)


def ship(bank: float = 0, scale: float = 1, livery: str = "blue", heading: float = 0) -> Array:
    """Draw the fighter, in white and its livery. Bank runs from -1, hard left, to 1."""
    m = Model(2 * int(20 * scale + 1), 2 * int(20 * scale + 1), heading, scale=scale)
    across = m.x
    m.x = lean(across, bank, 0)
    m.add(m.poly(2, -6, 14, 4, 14, 10, 2, 8), "steel", 3 - m.x * 0.12, 1.4, 2, tone=2.3)
    m.paint(m.box(9.5, 4, 1.5, 9), livery, 0.3)
    m.paint(m.box(9, 9.5, 5, 1.5), tone=-0.9)
    m.add(m.poly(1, -12, 7, -7, 7, -5, 1, -6), livery, 2, 1, 1.5, tone=0.4)
    m.add(m.poly(4, 8, 10, 14, 10, 16, 4, 14), livery, 3, 1, 1.5, tone=0.4)
    m.add(m.rod(14, -3, 14, 10, 1.15), "steel", 3, 1, 1.2, dome=True, tone=1.8)
    m.paint(m.box(14, -3, 2, 2), "red", 0.8)
    m.x = lean(across, bank, 0.6)
    m.add(m.box(NOZZLE_X, 12.5, 2, 2.6, 0.8), "gun", 3, 2, 2, dome=True, tone=1)
    m.add(m.box(4.5, 4, 2.5, 8, 2), "steel", 4, 2.4, 2.5, dome=True, tone=2, gloss=1)
    m.paint(m.box(4.5, -3, 1.5, 1), "gun", -2.5)
    m.paint(m.box(4.5, 7.5, 2.5, 0.6), "gold", 0.7)
    m.x = lean(across, bank, 1.2)
    m.add(m.oval(0, -2.5, 3.3, 15), "steel", 4.4, 3.6, 3.3, dome=True, tone=2.2, gloss=1)
    m.paint(m.box(0, 6, 1, 5), livery, 0.2)
    m.paint(m.box(0, -16, 3, 2), livery, 0.5)
    m.x = lean(across, bank, 2)
    m.add(m.oval(0, -6, 2.1, 4.6), "gold", 7.4, 2.2, 2.1, dome=True, gloss=1.6)
    if scale > 1:
        add_fine_detail(m, livery)
    m.tone -= bank * across * 0.07
    return m.render(grounded=False, lines=min(0.6 * scale, 1), shade=min(0.5 * scale, 0.8))


def exhaust(frame: int, width: float, length: float) -> Array:
    """Draw both jets, placed for a cell centred on the ship."""
    x, y = grid(20, 128)
    return flame(abs(x) - NOZZLE_X, y - NOZZLE_Y, "cyan", width, length, frame)


def core() -> Array:
    """Draw the dot that is always shown at a ship's centre."""
    r = np.hypot(*grid(6, 6))
    return over(snap("cyan", 0 * r, r < 3), snap("cyan", np.where(r < 1, 7, 5), r < 2))


def with_core(craft: Array) -> Array:
    """Add the dot, which the game draws again over anything that the ship flies under."""
    put_centred(craft, core(), craft.shape[1] // 2, craft.shape[0] // 2)
    return craft


def hitbox(frame: int) -> Array:
    """Draw the dot that marks the part of the ship that can be hit."""
    r = np.hypot(*grid(10, 10))
    return over(snap("blue", r * 0, r < 4.2), snap("cyan", np.where(r < 2, 7, 4 + 2 * frame), r < 2.6))


def shield(frame: int) -> Array:
    """Draw a bubble with three bright arcs chasing round it."""
    x, y = grid(52, 52)
    r = np.hypot(x, y)
    arcs = 0.5 + 0.5 * np.cos(3 * np.arctan2(y, x) - frame * np.pi / 2)
    ring = np.exp(-((r - 22) / 1.2) ** 2) * (0.35 + 0.55 * arcs**2)
    return glow("cyan", ring + 0.24 * (r / 22) ** 4 * (r < 22))


def barrier(frame: int) -> Array:
    """Draw the one-hit shield: a thin bubble with a highlight and two circling glints."""
    x, y = grid(48, 48)
    r, angle = np.hypot(x, y), np.arctan2(y, x)
    ring = np.exp(-((r - 20.5) / 0.85) ** 2) * (0.6 + 0.35 * np.cos(2 * angle - frame * np.pi / 2) ** 3)
    highlight = 0.5 * np.exp(-((r - 17) / 0.8) ** 2 - ((angle + 2.3) / 0.35) ** 2)
    return glow("lime", ring + highlight + 0.16 * (r / 20.5) ** 6 * (r < 20.5))


def muzzle(frame: int) -> Array:
    """Draw the flash of the guns beside the nose."""
    x, y = grid(32, 68)
    x, y, size = abs(x) - 4, y + 18, 1 - 0.3 * frame
    spike = 1.3 - abs(x) / (2.6 * size) - abs(y + 2) / (9 * size)
    return glow("cyan", np.maximum(spike, 0.45 * (1 - np.hypot(x, y) / (9 * size))))


def sheets() -> Sheets:
    """Draw the ship and everything placed at its position."""
    return with_shadows({"ship": [with_core(ship(bank)) for bank in BANKS]}) | {
        "ship2": [with_core(ship(bank, livery="lime")) for bank in BANKS],
        "core": [core()],
        "portrait": [ship(0, 2.48)],
        "portrait_small": [ship(0, 1.88)],
        "barrier": [barrier(i) for i in range(4)],
        "flame": [exhaust(i, 2.0, 11) for i in range(4)],
        "boost_flame": [exhaust(i, 3.0, 42) for i in range(4)],
        "hitbox": [hitbox(i) for i in range(2)],
        "shield": [shield(i) for i in range(4)],
        "muzzle": [muzzle(i) for i in range(2)],
    }
