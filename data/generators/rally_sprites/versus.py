"""What two cars against each other need: the split screen's plates and divider, and the knockout's lights."""

from __future__ import annotations

import numpy as np

from kit.fields import grow
from kit.model import Model
from kit.palette import Array, over, snap
from kit.sheet import Sheets
from rally_sprites.hud import plate

PLAYER_PLATE, LIGHTS_PLATE = (124, 44), (160, 28)
DIVIDER_PIECE = 120
PLAYERS = ("red", "blue")
LIGHTS = (("red", 0.5), ("blue", 0.7), ("gold", 1.2), ("steel", 3.2))  # the players, the rival, a flash


def player_plate(ramp: str) -> Array:
    """Draw a plate whose rim is painted like the player's car."""
    w, h = PLAYER_PLATE
    m = Model(w, h)
    m.add(1.5 - abs(m.box(0, 0, w / 2 - 1, h / 2 - 1, 5) - 1.5), ramp, 1, 1.5, 1.5, dome=True, tone=0.3,
          gloss=0.7)
    return over(plate(w, h), m.render(grounded=False, shade=0))


def divider() -> Array:
    """Draw a level rail with each player's colour on their own side. It is opaque, so it is a plain copy."""
    rows = [("gun", 0), (PLAYERS[0], 5), (PLAYERS[0], 3), ("gun", 0), ("gun", 0), (PLAYERS[1], 5),
            (PLAYERS[1], 3), ("gun", 0)]
    return np.vstack([snap(ramp, np.full((1, DIVIDER_PIECE), float(value))) for ramp, value in rows])


def light(ramp: str, tone: float) -> Array:
    """Draw a lit lamp in a steel ring."""
    m = Model(18, 18)
    lens = m.oval(0, 0, 6.2)
    m.add(lens + 1.6, "steel", 1, 1.2, 1.2, dome=True, tone=-0.8, gloss=1)
    m.add(lens, "gun", 2.4, 2, 6, dome=True)
    m.lit |= lens > 0
    m.paint(lens, ramp, tone - (np.hypot(m.x + 1, m.y + 1) / 4.6) ** 2)
    m.paint(m.oval(-2, -2.4, 1.9, 1.3), ramp, 3)
    return m.render(grounded=False, lines=0.6, shade=0)


def frame_parts(size: int, *strokes: tuple[slice, slice]) -> list[Array]:
    """Outline a shape for the top of the frame, and turn it for each side: first calm, then alarmed."""
    ink = np.zeros((size, size), bool)
    for stroke in strokes:
        ink[stroke] = True
    flat = np.zeros(ink.shape)
    return [np.rot90(over(snap("gun", flat, grow(ink)), snap(ramp, flat + value, ink)), -side)
            for ramp, value in (("steel", 7), ("red", 4.6)) for side in range(4)]


def sheets() -> Sheets:
    """Draw every part."""
    return {
        "plate_player": [player_plate(ramp) for ramp in PLAYERS],
        "divider_across": [divider()],
        "divider_down": [divider().transpose(1, 0, 2)],
        "plate_row": [plate(*LIGHTS_PLATE)],
        "plate_column": [plate(*LIGHTS_PLATE[::-1])],
        "light": [light(*paint) for paint in LIGHTS],
        "frame_mark": frame_parts(8, np.s_[3:5, 1:7]),
        "frame_corner": frame_parts(36, np.s_[16:20, 16:35], np.s_[16:35, 16:20]),
    }
