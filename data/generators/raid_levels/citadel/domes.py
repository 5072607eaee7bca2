"""Glass domes, each over a piece cut from another world."""

from __future__ import annotations

from typing import Callable

import numpy as np

from kit.fields import cast_shadow, grow, noise, shift, sunlight
from kit.model import Model, ribs
from kit.palette import SHADOW, Array, over, snap
from kit.sheet import grid
from kit.tiles import paste
from raid_levels import plants
from raid_levels.citadel.liveries import IVORY, TRIM, dim
from raid_levels.finishes import solid

SIZE, GLASS = 192, 76  # the picture's side and the radius of the glass
X, Y = grid(SIZE, SIZE)


def _noise(seed: int, sx: float, sy: float | None = None) -> Array:
    return noise(SIZE, SIZE, seed, sx, sy)


def _cliffs(top: Array, depth: int, ramp: str, level: float) -> Array:
    """The banded south face under a plateau."""
    below = np.zeros(top.shape)
    for k in range(depth, 0, -1):
        below[shift(top, 0, k)] = k
    value = level - 2 * below / depth + 0.5 * _noise(9, 0.9, 6) - 0.6 * (below % 4 == 0)
    return snap(ramp, value, (below > 0) | grow(top))


def coral_sea() -> Array:
    """An island with palms, in a lagoon with reefs."""
    height = 1 - np.hypot(X + 14, (Y + 8) * 1.15) / 46 + 0.11 * _noise(1, 8)
    height -= 0.7 * np.exp(-((X - 8) ** 2 + (Y - 10) ** 2) / 330)
    swell, grain = _noise(2, 2.4, 0.8), _noise(3, 0.6)
    sea = np.interp(height, (-0.7, -0.25, 0.05, 0.12), (2.2, 3.4, 4.8, 6)) + 0.25 * swell + (swell > 1.9)
    reef = (_noise(4, 5) + 0.7 * _noise(5, 1.2) > 1) & (abs(height + 0.25) < 0.2)
    picture = over(snap("water", sea - 1.4 * shift(reef, 1, 1)), snap("water", 5 + 0.6 * grain, reef),
                   snap("olive", 4.5 + 0.5 * grain, reef & (_noise(6, 1.5) > 0.5)),
                   snap("water", grain * 0 + 7, height > 0.11),
                   snap("sand", 3.4 + 0.2 * grain - (height < 0.2), height > 0.15),
                   snap("grass", 4.2 + 0.4 * grain, height + 0.02 * grain > 0.36))
    paste(picture, plants.tree(11, "leaf", -0.2), 72, 56)
    paste(picture, plants.palms(3, 2), 38, 54)
    return picture


def canyon() -> Array:
    """A river between stepped mesas."""
    river = abs(Y - 20 * np.sin(X / 24) + 0.4 * X - 8)
    bank = river + 3.5 * _noise(11, 5) + 0.8 * _noise(12, 1.2)
    grain, low, high = _noise(13, 0.6), bank > 21, bank + 5 * _noise(14, 7) > 46
    floor = 2.5 + 0.25 * _noise(15, 3, 0.8) + 0.15 * grain - 1.3 * shift(low, 7, 12)
    return over(snap("dune", floor - 0.8 * (bank < 6)), snap("water", 3.4 + 0.3 * grain, river < 4),
                _cliffs(low, 13, "mesa", 2.9),
                snap("mesa", 3.6 + 0.25 * grain + 1.3 * grow(~low) - 1.5 * shift(high, 6, 10), low),
                _cliffs(high, 11, "mesa", 3.2),
                snap("dune", 3.2 + 0.2 * grain + 0.3 * sunlight(_noise(16, 3) * 1.5) + grow(~high), high),
                snap("olive", 2.6 + 0.6 * grain, (_noise(17, 1.2) > 2.2) & (bank > 6)))


def glacier() -> Array:
    """A crevassed ice shelf that calves into dark water."""
    edge = 14 - Y - 0.45 * X + 7 * _noise(21, 7) + 1.2 * _noise(22, 1.5)
    shelf, grain = edge > 0, _noise(23, 0.6)
    floes = (_noise(24, 3.2) > 0.85) & (edge < -22)
    peaks = (edge - 30).clip(0, 25) * (0.9 - 0.4 * abs(_noise(25, 8))).clip(0)
    crevasse = (abs(_noise(26, 9, 3)) < 0.14) & (edge > 3) & (edge < 34)
    return over(snap("ice", 1.8 + 0.3 * _noise(27, 2.4, 0.8) + (edge > -19)), _cliffs(floes, 3, "ice", 5.5),
                snap("snow", 4.6 + 0.2 * grain, floes), _cliffs(shelf, 14, "ice", 6),
                snap("snow", 4.1 + 0.15 * grain + 0.6 * sunlight(peaks + 0.4 * _noise(28, 4, 2))
                     - 0.8 * cast_shadow(peaks) + grow(~shelf), shelf),
                snap("ice", 3.0 + 2 * shift(crevasse, 0, 1), crevasse))


def volcano() -> Array:
    """A cone whose lava runs out over a cracked crust."""
    r, grain = np.hypot(X - 10, Y + 12) + 1.5 * _noise(31, 3), _noise(32, 0.7)
    gullies = noise(1, 128, 33, 1.3)[0, (np.arctan2(Y + 12, X - 10) * 63 / np.pi).astype(int)]
    cone = np.interp(r, (11, 18, 52), (16, 24, 0)) * (1 + 0.04 * gullies)
    flow = np.minimum(abs(X - 10 + (Y + 12) * 0.55 + 6 * np.sin(Y / 9)) - (Y + 12) * 0.07 + 99 * (Y < -12),
                      abs(Y + 12 - (X - 10) * 0.7 + 4 * np.sin(X / 7)) + 99 * (X < 10)) + _noise(34, 2)
    heat = np.maximum(3 - flow, (12 - r) * 0.7)
    cracks = (abs(_noise(35, 5)) < 0.11) & (r > 44)
    rock = 4.2 + 0.9 * sunlight(cone + 0.5 * _noise(36, 1.6)) + 0.2 * grain
    return over(snap("basalt", rock.clip(1)), snap("lava", 3 + 0.6 * grain, cracks),
                snap("lava", 3 + 0.5 * heat.clip(-3, 4) + 0.4 * grain, heat > -2.5))


def dome(world: Callable[[], Array]) -> Array:
    """A world under ribbed glass in a clamped collar, six tiles square."""
    m = Model(SIZE, SIZE, ss=2)
    r, turn = np.hypot(m.x, m.y), np.arctan2(m.y, m.x) / (2 * np.pi)
    collar = 6.5 - abs(r - GLASS - 6)
    m.add(collar, "alloy", 3, 3, 4, tone=0.9)
    ribs(m, collar - 4, turn * 72, 1, 1.2)
    spoke = abs((turn * 8) % 1 - 0.5) * r * np.pi / 4
    m.add(np.minimum(6 - spoke, 9 - abs(r - GLASS - 6)), TRIM, 6, 1.5, 2, tone=1.3)
    m.lamp(np.minimum(1.3 - spoke, 4 - abs(r - GLASS - 6)), "circuit", 2)
    frame = np.maximum(np.minimum(0.8 - spoke, r - 48), 0.7 - abs(np.hypot(m.x, m.y + 5) - 50))
    m.add(np.minimum(frame, GLASS - r), "snow", 0.3, 0, tone=-0.6 - (m.x + m.y) / 60)
    reach, sun = np.hypot(X, Y), -(X + Y) / np.hypot(X, Y) / 1.414
    picture = world() * (reach < GLASS + 1)[..., None]
    picture = dim(picture, 0.55 * (np.hypot(X + 5, Y + 5) > GLASS + 1))
    checker = (X + Y) % 2 == 0
    shine = 1 - np.hypot((reach - 62) / 7, (1 - sun) / 0.16)
    glint = (shine > 0.55) | (shine > 0) & checker | (abs(reach - 70) < 1.5) & (sun < -0.85) & checker
    paste(picture, snap("snow", 5 + 1.5 * shine.clip(0), glint), 0, 0)
    collar = IVORY(m.render(outline=False, lines=0.5))
    return over(collar, dim(picture, 0.5 * (collar[..., 3] == SHADOW)), collar * solid(collar)[..., None])
