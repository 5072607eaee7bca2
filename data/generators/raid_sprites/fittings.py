"""Parts that the mid-bosses share. They are modelled as they appear, facing down the screen."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array
from kit.sheet import grid
from raid_sprites.common import flame

WIDTH, HEIGHT = 104, 88
THROB = (0.0, 0.5, 1.0, 0.5)


def airframe() -> Model:
    """Start a mirrored model of a mid-boss."""
    return Model(WIDTH, HEIGHT, mirror=True, ss=3)


def add_barrel(m: Model, x: float, top: float, foot: float, r: float, z: float) -> None:
    """Add a gun barrel with a cooling jacket and a muzzle."""
    m.add(m.box(x, (top + foot) / 2, r, (foot - top) / 2), "steel", z, r, r, dome=True, tone=1.4, gloss=1)
    ribs(m, m.box(x, (top + foot) / 2 - 1, r, (foot - top) / 4), m.y, depth=1.8)
    m.add(m.box(x, foot - 1.4, r + 0.7, 1.5, 0.5), "gun", z + 0.6, r, r, dome=True, tone=1.2)


def add_lens(m: Model, x: float, y: float, r: float, z: float, ramp: str, heat: float) -> None:
    """Add a glowing lens with a highlight, in a gold bezel. Heat runs from 0 to 1."""
    m.add(m.oval(x, y, r + 2.6), "gold", z, 1.6, 1.6, dome=True, tone=0.7, gloss=1.2)
    m.paint(m.oval(x, y, r + 0.9), "gun", -3.4)
    m.lamp(m.oval(x, y, r), ramp, r * (1.15 - 0.45 * heat))


def add_rivets(m: Model, points: list[tuple[float, float]]) -> None:
    """Dot bright rivets on what is there."""
    for x, y in points:
        m.paint(m.oval(x + 0.6, y + 0.6, 0.9), tone=-1.6)
        m.paint(m.oval(x, y, 0.85), "gold", 2.4)


def jets(x: float, y: float, width: float, length: float, frame: int) -> Array:
    """Draw a mirrored pair of flames that blow up the screen."""
    across, down = grid(WIDTH, HEIGHT)
    return flame(np.abs(across) - x, y - down, "fire", width, length, frame)
