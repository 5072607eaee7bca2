"""The chequered flag and the cups."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.fields import grow
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets, put_centred

FLAG_FRAMES = 6


def flag(frame: int) -> Array:
    """Draw cloth with a wave that runs away from the pole."""
    y, x = np.mgrid[:36, :40]
    along = (x - 6) / 30
    phase = along * 7.5 - frame * 2 * np.pi / FLAG_FRAMES + y * 0.06
    u, v = x - 6 + along * 0.9 * np.cos(phase), y - 5 - along.clip(0) ** 0.6 * (2.4 * np.sin(phase) + 1.5)
    cloth = (x >= 6) & (u < 30) & (v >= 0) & (v < 20)
    light = np.cos(phase) * (along * 3).clip(0, 1)
    value = np.where((u.clip(0) // 5 + v // 5) % 2 == 0, 6.2 - 1.3 * light, 1.1 - 0.9 * light)
    m = Model(40, 36)
    m.add(m.box(-15, 2, 1, 15), "steel", 1, 1, 1, dome=True, tone=1)
    m.add(m.oval(-15, -14.8, 2.2), "gold", 2, 2, 2.2, dome=True, tone=0.8, gloss=1)
    return over(snap("steel", value * 0 + 3, grow(cloth)), snap("steel", value, cloth),
                m.render(grounded=False, lines=0, shade=0))


def trophy(number: int, ramp: str, tone: float) -> Array:
    """Draw a cup, turned on a lathe, on a plinth that bears its number."""
    m = Model(56, 64)
    rim = np.maximum(m.oval(-18, -16, 8.5, 9.5), m.oval(18, -16, 8.5, 9.5))
    m.add(1.5 - abs(rim - 1.5), ramp, 1, 1.5, 1.5, dome=True, tone=tone, gloss=1.4)
    radius = np.interp(m.y, (-27, -24, -14, -7, -2, 1, 4, 6, 8, 10, 13, 16, 18),
                       (17.5, 15.5, 15, 12.5, 8, 3.5, 2.6, 5, 2.6, 3, 6, 11, 11))
    across = m.x / radius
    mirror = np.interp(across, (-1, -0.8, -0.55, -0.4, -0.2, 0.3, 0.6, 0.8, 1),
                       (-0.4, 1.2, 3, 3, 1, 0, -1.8, -1.2, 0.4))
    curve = m.y - 2.4 * np.sqrt((1 - across**2).clip(0))
    bands = 1.4 * (abs(curve + 23) < 0.6) + 1.3 * (abs(m.y - 2) < 2) + 1.2 * (abs(m.y - 9) < 1)
    m.add(np.minimum(radius - abs(m.x), 22.5 - abs(m.y + 4.5)), ramp, 3, 0, tone=tone + mirror - bands)
    m.add(m.oval(0, -27, 18, 3.6), ramp, 4, 0, tone=tone + 2)
    m.paint(m.oval(0, -27, 15.6, 2.2), ramp, tone - 1.6 + m.x * 0.09)
    m.add(m.box(0, 23, 14, 6, 1), "gun", 4, 1, 1.5, tone=-1.6)
    m.add(m.box(0, 29, 17, 2, 0.6), "gun", 5, 1, 1.2, tone=-1)
    m.add(m.box(0, 22.5, 8, 2.5), ramp, 6, 0.2, tone=tone + 0.6)
    cup = m.render(grounded=False, lines=0.6, shade=0.2)
    ink = font.large(str(number), (2, 2), (2, 2))
    put_centred(cup, snap(ramp, np.full(ink.shape, 7.0), ink), 29, 21)
    put_centred(cup, snap(ramp, np.full(ink.shape, 1.6 + tone / 2), ink), 28, 20)
    return cup


def sheets() -> Sheets:
    """Draw the flag's frames, and cups of gold, silver and bronze."""
    return {
        "flag": [flag(frame) for frame in range(FLAG_FRAMES)],
        "trophy": [trophy(1, "gold", 0.3), trophy(2, "steel", 0.7), trophy(3, "clay", 0)],
    }
