"""Ground targets of the later worlds. Towers reach the ship's height, and their cells centre on the crown."""

from __future__ import annotations

import numpy as np

from kit.fields import shift
from kit.model import Model, ribs
from kit.palette import Array, over, shadow_of, snap
from kit.sheet import Sheets
from raid_sprites.common import HEADINGS, hazard, spokes
from raid_sprites.ground import CELL, octagon

TOWER_HEIGHT, PYLON_HEIGHT = 34, 22  # pixels up the screen from footing to crown
TALL_CELL = 136


def footing(radius: int) -> Model:
    """Model the slab that a tower stands on."""
    m = Model(CELL, CELL)
    m.y = m.y * 1.25
    m.add(octagon(m, radius), "slab", 2, 2.5, 2.5, tone=1.4)
    m.paint(2 - spokes(m, 4, 0.5), "gold", 0.2)
    return m


def standing(m: Model, radius: int, height: int) -> Array:
    """Render a shaft and crown on their footing, with a long shadow."""
    flat = Model(TALL_CELL, TALL_CELL, ss=1)
    x, y = height * 0.95, height * 1.6
    shadow = np.maximum(flat.rod(1, height + 1, x, y, radius * 0.5), flat.oval(x, y, radius, radius * 0.75))
    margin = (TALL_CELL - CELL) // 2
    base = np.pad(footing(radius).render(grounded=False), ((margin, margin), (margin, margin), (0, 0)))
    return over(shadow_of(shadow > 0), shift(base, 0, height), m.render(grounded=False, lines=0.8, shade=0.3))


def add_shaft(m: Model, top: float, foot: float, height: int, ramp: str) -> Array:
    """Add a round, tapering shaft, darkest under the crown. Return each point's row, curved round it."""
    half = top + (foot - top) * (m.y / height).clip(0, 1)
    bulge = np.sqrt((1 - (m.x / half) ** 2).clip(0))
    row = m.y - bulge * half * 0.45
    shaft = np.minimum(half - abs(m.x), np.minimum(m.y, height - row))
    m.add(shaft, ramp, 1 + bulge * half * 0.7, 0, tone=1.2, gloss=1)
    return row


def add_crown(m: Model, radius: float) -> None:
    """Add a hazard-striped platform with a visible south edge."""
    m.add(m.oval(0, 3, radius, radius * 0.86), "gold", 9, 0, tone=-2)
    m.add(m.oval(0, 0, radius, radius * 0.86), "gold", 11, 0.8, 1, tone=1.2)
    stripes = np.cos(8 * np.arctan2(m.y, m.x) + np.hypot(m.x, m.y) * 0.35) - 0.15
    m.paint(np.minimum(m.oval(0, 0, radius, radius * 0.86) - 0.9, stripes), "gun", -2.6)


def tower(frame: int) -> Array:
    """Draw a banded mast under a striped crown with a beacon."""
    m = Model(TALL_CELL, TALL_CELL)
    row = add_shaft(m, 5.5, 9, TOWER_HEIGHT, "gun")
    m.paint(row % 10 < 5, "red", -0.6)
    m.tone += 1 - ((19 - m.y) * 0.4).clip(0, 2.5)
    add_crown(m, 14.5)
    m.add(m.oval(0, -0.5, 8.4, 7.4), "steel", 12, 1.5, 2, tone=2)
    m.add(m.oval(0, -1.5, 4.8), "red", 14, 3, 4.8, dome=True, tone=-1, gloss=1.5)
    if frame:
        m.paint(m.oval(0, -0.5, 8.4, 7.4), "red", 1)
        m.lamp(m.oval(0, -1.5, 4.8), "fire", 3)
    return standing(m, 15, TOWER_HEIGHT)


def pylon(frame: int) -> Array:
    """Draw a copper coil under a striped crown, with an arc that leaps round its ball."""
    m = Model(TALL_CELL, TALL_CELL)
    row = add_shaft(m, 5, 6.5, PYLON_HEIGHT, "clay")
    ribs(m, row, row, 3, 3)
    m.lamp(0.9 - abs(row - 20.2 + frame * 3), "gold", 0.6)
    add_crown(m, 11)
    m.add(m.oval(0, 0, 6.4, 5.6), "gun", 12, 0.5, tone=-2)
    m.add(m.oval(0, -2, 5.4), "steel", 13, 4, 5.4, dome=True, tone=2, gloss=2)
    arc = Model(TALL_CELL, TALL_CELL, frame * 115 + 30, ss=1)
    bolt = np.max([arc.rod(0, 0, 2, -5, 0.8), arc.rod(2, -5, -1.5, -8, 0.8), arc.rod(-1.5, -8, 1, -13, 0.7),
                   arc.oval(0, 0, 2.2)], 0)
    return over(standing(m, 11, PYLON_HEIGHT), shift(snap("violet", 5.6 + 2.5 * bolt, bolt > -0.3), 0, -2))


def hatch(frame: int) -> Model:
    """Model a pit whose doors slide apart to let a gun up."""
    m = Model(CELL, CELL, mirror=True)
    pit = m.box(0, 0, 9.5, 9.5, 2)
    m.add(np.minimum(m.box(0, 0, 13, 13, 3), -pit), "steel", 3, 1.4, 1.6, tone=1.4)
    m.paint(np.minimum(m.x, abs(m.y)) - 8, "red", 0.5)
    m.add(pit + 0.1, "gun", 0.5, 0, tone=-3)
    gap = (0, 3, 6.5, 9)[frame]
    if frame:
        z = (0.6, 0.8, 5)[frame - 1]
        m.add(m.oval(0, 0, 3.8 + frame), "red", z, frame, 5, dome=True, tone=frame * 1.1 - 2.6, gloss=1)
        m.lamp(m.oval(0, -0.5, 2.2), "gold", 5 - frame)
    doors = np.minimum(pit, m.x - gap)
    m.add(doors, "gun", 3, 0.6, 1, tone=1.2)
    hazard(m, np.minimum(doors, gap + 3.4 - m.x), tone=0.8)
    if frame == 3:
        m.add(m.rod(2.4, 4, 2.4, 12, 1.3), "steel", 7.5, 1, 1.3, dome=True, tone=2.6)
    return m


def vent(frame: int) -> Model:
    """Model an armoured cone whose grate heats from dull red to white."""
    m = Model(CELL, CELL)
    r = np.hypot(m.x, m.y)
    m.add(np.minimum(octagon(m, 14.5), r - 8.5), "steel", 2, 3, 3, tone=1.2)
    m.add(np.minimum(np.minimum(16.5 - r, r - 9), 2.6 - spokes(m, 4, 0.5)), "gold", 5, 1.4, 1.6, tone=0.6)
    m.lamp(np.minimum(np.minimum(13.5 - r, r - 9), 1 - spokes(m, 4)), "fire", (9, 4, 1.6, 0.7)[frame])
    m.add(8.6 - r, "fire", 1, 0, tone=(-1.8, -0.2, 1.6, 4)[frame] - r * (0.15 + 0.06 * frame))
    m.lit |= r < 8.6
    if frame < 3:
        m.add(np.minimum(8.6 - r, 1 - 0.2 * frame - abs((m.x + 2.5) % 5 - 2.5)), "gun", 3, 0.5, tone=-0.4)
    return m


def launcher(heading: float) -> Model:
    """Model a six-wheeled truck with two missiles on its back."""
    m = Model(CELL, CELL, heading, mirror=True)
    for y in (-8, 3, 9):
        m.add(m.box(7, y, 1.8, 2.4, 0.8), "gun", 1.5, tone=-0.6)
    m.add(m.box(0, 0, 6.6, 13, 1.5), "gun", 2.5, 1, 1.5, tone=0)
    m.add(m.box(0, -9.5, 6.4, 4.2, 2), "gold", 3.5, 1.6, 2, tone=0.8)
    m.paint(m.box(0, -10.6, 4.6, 1.1), "blue", -2.4)
    m.add(m.box(3.2, 11.5, 3, 1.6), "red", 4, tone=0.4)
    m.add(m.oval(3.2, 4, 2.3, 9.5), "steel", 4.5, 1.8, 2.2, dome=True, tone=2.6)
    m.paint(m.box(3.2, -2.6, 2.4, 2.6), "red", 0.8)
    return m


def bogies(heading: float) -> Model:
    """Start a piece of rolling stock: couplings, wheels and frame."""
    m = Model(CELL, CELL, heading, mirror=True)
    m.add(m.box(0, 0, 1.8, 18), "gun", 1.5, tone=1)
    for y in (-10, 10):
        m.add(m.box(0, y, 9.2, 4, 1), "gun", 1.5, tone=0.2)
    return m


def engine(heading: float) -> Model:
    """Model an armoured locomotive with a plough."""
    m = bogies(heading)
    m.add(m.poly(0, -19, 9.4, -12, 9.4, -9, -9.4, -9, -9.4, -12), "gold", 2.5, 1.2, 2, tone=1)
    m.paint((m.y < -9) & ((m.y - m.x * 0.75) % 5 < 2), "gun", -2)
    m.add(m.box(0, 2, 7.6, 14, 3), "red", 3.5, 3, 5, dome=True, tone=0.5, gloss=1)
    m.paint(m.box(0, -2, 1.2, 10), "gold", 1.2)
    m.add(m.box(0, 10.5, 8.2, 5.2, 1.5), "steel", 6, 1.6, 2.5, tone=2)
    m.paint(m.box(0, 7.6, 5.6, 1), "blue", -2.4)
    m.add(m.oval(0, -3, 3.4), "steel", 7, 1, 1, tone=2)
    m.paint(m.oval(0, -3, 2), "gun", -3)
    m.lamp(m.oval(0, -11, 2), "gold", 1)
    return m


def wagon(heading: float) -> Model:
    """Model an armoured wagon with guns on both sides."""
    m = bogies(heading)
    m.y = abs(m.y)
    m.add(m.box(0, 0, 7, 16, 2), "steel", 3, 2.4, 3.5, tone=1.7)
    m.paint(m.box(0, 13, 7, 1.3), "gold", 1)
    m.add(m.rod(0, 5.5, 10.4, 5.5, 1.2), "steel", 5.4, 1, 1.2, dome=True, tone=2.8)
    m.add(m.box(0, 0, 5, 9.5, 3), "red", 5.6, 2, 3, dome=True, tone=0.6, gloss=1)
    m.paint(m.oval(0, 0, 2.2), "gold", 1.2)
    return m


def sheets() -> Sheets:
    """Draw every target."""
    vehicles = {"launcher": launcher, "train_engine": engine, "train_wagon": wagon}
    return {name: [build(heading).render(lines=0.6, shade=0.4) for heading in HEADINGS]
            for name, build in vehicles.items()} | {
        "tower": [tower(i) for i in range(2)],
        "pylon": [pylon(i) for i in range(4)],
        "hatch": [hatch(i).render(lines=0.7, shade=0.5) for i in range(4)],
        "vent": [vent(i).render(lines=0.7, shade=0.5) for i in range(4)],
    }
