"""Jumps, trains and their signals, and the weather."""

from __future__ import annotations

import numpy as np

from kit.fields import grow
from kit.model import Model, grime, ribs
from kit.palette import PALETTE, RAMP_ID, SOLID, Array, over, shadow_of, snap
from kit.sheet import Sheets, grid, tighten
from raid_sprites.common import hazard
from rally_sprites.props import with_shadow

TILT = 0.45
BEAM_AHEAD = 36  # from the car's middle to the sprite's
LAMPS = (("gun", "gun"), ("gold", "gold"), ("red", "gun"), ("gun", "red"))  # off, amber, and red by turns


def hump(heading: float) -> Array:
    """Draw 12 pixels of a timber ramp's width. It slopes both ways from a striped crest."""
    m = Model(40, 40, heading, ss=3)
    deck = m.box(0, 0, 6.6, 14)
    m.add(deck, "clay", 6 - abs(m.y) * 0.4, 0, tone=0.7, gloss=0)
    m.paint((deck > 0) & (abs(m.y) % 3.5 < 0.9), tone=-1.3)
    m.paint(np.minimum(deck, abs(m.y) - 12.6), "steel", 2)
    m.add(m.box(0, 0, 6.6, 4), "gold", 6, 0, tone=1.2, gloss=0)
    m.paint((abs(m.y) < 4) & ((m.x + m.y) % 12 < 5), "gun", -2.6)
    return m.render(TILT, outline=False, grounded=False, lines=0, shade=0)


def chassis(heading: float) -> Model:
    """Start a vehicle, 60 pixels long with its couplings."""
    m = Model(80, 84, heading, ss=2)
    m.add(m.box(0, 0, 1.5, 30), "gun", 3, 0, tone=-1.5)
    m.add(m.box(0, 0, 9, 27), "gun", 4, 0.5, tone=-1)
    return m


def finished(m: Model) -> Array:
    """Light a vehicle."""
    return with_shadow(m.render(TILT, grounded=False, lines=0.5, shade=0.5), 4)


def engine(heading: float) -> Array:
    """Draw a red diesel with a striped nose."""
    m = chassis(heading)
    m.add(m.poly(-9, -24, -3, -30, 3, -30, 9, -24), "gold", 5, 0.5)
    hazard(m, m.box(0, -27, 9, 3.4), 5, 1)
    m.add(m.box(0, 1, 7, 25, 3), "red", 12, 2, 3, dome=True, tone=0.1, gloss=1)
    m.paint(m.box(0, -21, 2, 4), "gold", 1)
    m.add(m.box(0, -12, 8.6, 6, 1.5), "steel", 15, 0.5, tone=-2.6, wall="red")
    m.paint(m.box(0, -17, 7, 1.4), "cyan", 0.4)
    m.add(m.box(0, -10.6, 8, 4.8, 1), "steel", 16.4, 1, 3, dome=True, tone=2.6, wall="cyan")
    for y in (2, 11, 20):
        m.add(m.oval(0, y, 3.4), "gun", 14.5, 0.6, tone=-0.8)
    return finished(m)


def tank_wagon(heading: float) -> Array:
    """Draw a banded tank."""
    m = chassis(heading)
    m.add(m.box(0, 0, 8.4, 26, 5), "steel", 7, 7, 8, dome=True, tone=1.2, gloss=1)
    m.paint(np.minimum(1.5 - abs(abs(m.y) - 16), 8.4 - abs(m.x)), "red", -0.4)
    m.add(m.oval(0, 0, 3), "gun", 16, 1)
    return finished(m)


def box_wagon(heading: float) -> Array:
    """Draw a ribbed van with a walkway."""
    m = chassis(heading)
    m.add(m.box(0, 0, 8.6, 26), "blue", 14, 1.5, 8, tone=-0.6, gloss=0)
    ribs(m, m.box(0, 0, 8.6, 25), m.y, 6, 0.8)
    m.add(m.box(0, 0, 1.4, 26), "rock", 16, 0, tone=2)
    grime(m, 0.2)
    return finished(m)


def lens(ramp: str, r: Array, radius: float) -> Array:
    """Draw a lamp, dark if it is of gunmetal."""
    return snap(ramp, 2.4 - r * 0.3 if ramp == "gun" else 6.6 - 3.2 * r / radius, r < radius)


def signal(left: str, right: str) -> Array:
    """Draw a crossbuck over two lamps, on a post whose foot is the centre of the cell."""
    x, y = grid(28, 72)
    post = (abs(x) < 1) & (y > -26) & (y < 0)
    cross = (abs(abs(x) * 0.6 - abs(y + 27)) < 1.5) & (abs(x) < 9)
    board = np.hypot(abs(x) - abs(x).clip(0, 5.5), y + 14) < 5.6
    return over(snap("gun", x * 0, grow(post | cross) | board | (np.hypot(x / 3, y / 2) < 1)),
                snap("steel", 6.4 - x, post & ~board), snap("steel", x * 0 + 7, cross),
                snap("red", x * 0 + 3.6, cross & (abs(x) > 6)),
                lens(left, np.hypot(x + 5.5, y + 14), 4.4), lens(right, np.hypot(x - 5.5, y + 14), 4.4))


def stud(ramp: str, radius: float) -> Array:
    """Draw one of the lamps in a stop line."""
    r = np.hypot(*grid(12, 12))
    if ramp == "gun":
        return over(snap("steel", r * 0 + 6, r < 3.2), lens(ramp, r, radius))
    return over(snap(ramp, r * 0 + 1, r < radius + 1), lens(ramp, r, radius))


def rain(frame: int) -> Array:
    """Draw a streak, and then the ring that it leaves."""
    x, y = grid(12, 16)
    if frame == 0:
        return snap("steel", 4.6 + y * 0.16, (abs(x + y / 3) < 0.5) & (abs(y) < 6))
    ring = abs(np.hypot(x, y * 1.7) - 1.3 * frame) < 0.6
    return snap("steel", x * 0 + 6 - frame * 0.7, ring & ((frame < 3) | ((x + y) % 2 < 1)))


def snowflake(radius: float) -> Array:
    """Draw white over a blue underside, without which it would vanish on snow."""
    x, y = grid(8, 8)
    return over(snap("powder", x * 0 + 2, np.hypot(x - 0.6, y - 1) < radius),
                snap("steel", x * 0 + 7, np.hypot(x, y) < radius))


def beam(heading: float) -> Array:
    """Draw two headlamps' light, to be added to the screen."""
    m = Model(72, 72, heading, ss=1)
    gone = (BEAM_AHEAD - 10 - m.y) / 52
    spread = (4.5 + 12 * gone).clip(1)
    level = (gone > 0) * (1 - gone.clip(0) ** 1.6).clip(0)
    level = level * (1.6 - 1.6 * (m.x / spread) ** 2).clip(0, 1)
    y, x = np.indices(level.shape)
    band = np.floor(level * 5 + 0.25 + 0.5 * ((x + y) % 2))
    colour = PALETTE[RAMP_ID["gold"], 6] * (band / 5 * 0.5)[..., None]
    return np.dstack([colour, (band > 0) * SOLID]).astype(np.uint8)


def street_lamp() -> Array:
    """Draw a lit lamp, whose foot is the centre of the cell."""
    x, y = grid(20, 56)
    post, head = (abs(x) < 1) & (y > -20) & (y < 0), np.hypot(x / 4.4, (y + 21) / 3.4)
    return over(shadow_of(np.hypot(x / 4.5, y / 2.6) < 1), snap("gun", x * 0, grow(post)),
                snap("gold", 2.4 - x - y * 0.1, post), snap("gold", 7.8 - 2.6 * head ** 2, head < 1),
                snap("gun", x * 0 + 1, (abs(y + 24.5) < 1) & (abs(x) < 3.6)))


def sheets() -> Sheets:
    """Draw them all."""
    axes = [i * 180 / 16 for i in range(16)]
    return {
        "hump": tighten([hump(i * 180 / 32) for i in range(32)]),
        "engine": tighten([engine(i * 360 / 32) for i in range(32)]),
        "wagon": tighten([draw(heading) for draw in (box_wagon, tank_wagon) for heading in axes]),
        "signal": [signal(*lamps) for lamps in LAMPS],
        "stud": [stud("gun", 1.8), stud("gold", 3.6), stud("red", 4.6), stud("red", 2.6)],
        "rain": [rain(frame) for frame in range(4)],
        "snowflake": [snowflake(radius) for radius in (0.8, 1.6, 2.2)],
        "beam": tighten([beam(i * 360 / 64) for i in range(64)]),
    }
