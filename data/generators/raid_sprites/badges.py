"""The badges that rank a finished level, from D to S."""

from __future__ import annotations

import numpy as np

from kit import font
from kit.model import Model, grime, ribs
from kit.palette import Array
from kit.sheet import Sheets, put_centred
from raid_sprites.common import horn, spokes

SIZE = 48


def add_iron(m: Model) -> None:
    """Add a bolted octagon."""
    shape = np.minimum(m.box(0, 0, 19, 19), (29 - m.x - abs(m.y)) * 0.707)
    m.add(shape, "gun", 1, 2.4, 2.4, tone=0.8)
    m.paint(shape - 5, "gun", -1.4, seam=True)
    for y in (-12.5, 12.5):
        m.add(m.oval(12.5, y, 1.8), "gun", 3.4, 1.4, 1.8, dome=True, tone=1.6, gloss=1)
    grime(m, 0.25)


def add_bronze(m: Model) -> None:
    """Add a cog wheel."""
    r = np.hypot(m.x, m.y)
    m.add(np.minimum(22 - r, 3 - spokes(m, 12)), "clay", 1, 1.4, 1.4, tone=0.8, gloss=1)
    m.add(19 - r, "clay", 2.4, 2, 2.4, dome=True, tone=1.4, gloss=1.4)
    m.paint(15.4 - r, "clay", -2, seam=True)


def add_silver(m: Model) -> None:
    """Add a shield with a blue field."""
    shape = np.minimum(np.minimum(m.oval(-12, -4, 31, 29), 18.5 - m.x), m.y + 22.5 - m.x * 0.25)
    m.add(shape, "steel", 1, 2.4, 2.4, dome=True, tone=1.8, gloss=1.4)
    m.paint(shape - 3.6, "blue", -1.8 - m.y * 0.04, seam=True)


def add_gold(m: Model) -> None:
    """Add a sunburst with a red field."""
    r = np.hypot(m.x, m.y)
    for phase, reach, z in ((0.5, 22, 1), (0, 24, 2)):
        m.add((reach - r) * 0.6 - spokes(m, 8, phase) * 0.8, "gold", z, 3, 5, tone=0.8, gloss=1)
    m.add(17 - r, "gold", 7, 2, 2, dome=True, tone=1, gloss=1.4)
    ribs(m, 1 - abs(r - 15.6), np.arctan2(m.x, m.y) * 32 / np.pi, 2, 1)
    m.paint(14.2 - r, "red", -1.8 - m.y * 0.04, seam=True)


def add_winged(m: Model) -> None:
    """Add white wings, ribbons and a crown round a violet field."""
    m.add(m.poly(2, 10, 8, 8, 12, 21, 6, 23), "red", 1, 1, 1.5, tone=0.2)
    for i, tip in enumerate(((18, 15), (22, 8), (22.6, -1), (22.6, -11), (21, -21))):
        feather = horn(m, (9, 8 - 3 * i), (19, 12 - 4.6 * i), tip, 2.9)
        m.add(feather, "steel", 2 + i, 1.4, 2.4, dome=True, tone=2.6, gloss=1)
        m.paint(np.minimum(feather, m.oval(*tip, 3.4)), "gold", 1.4)
    for x, top in ((7.6, -20.5), (0, -23.5)):
        m.add(m.poly(x * 0.6 - 4, -12, x, top, x * 0.6 + 4, -12), "gold", 7, 1.6, 2, tone=1.3, gloss=1)
    field = m.box(0, 0, 13.6, 15.6, 11)
    m.add(field, "gold", 9, 2, 2, dome=True, tone=1.2, gloss=1.4)
    m.paint(field - 1.8, "violet", -1.8 - m.y * 0.05, seam=True)
    for y in (-16, 17):
        m.add(m.poly(0, y - 3.2, 3, y, 0, y + 3.2, -3, y), "cyan", 11.4, 2, 2, tone=1, gloss=1.6)


def sheets() -> Sheets:
    """Draw the five badges, each with its raised letter."""
    frames: list[Array] = []
    for char, build, ramp in (("D", add_iron, "gun"), ("C", add_bronze, "clay"), ("B", add_silver, "steel"),
                              ("A", add_gold, "gold"), ("S", add_winged, "gold")):
        m = Model(SIZE, SIZE, mirror=True)
        build(m)
        frames.append(m.render(grounded=False, shade=0.5))
        letter = font.chrome(font.large(char, (3, 3), (4, 3)), ramp, 0.6, 1)
        put_centred(frames[-1], letter, SIZE // 2, SIZE // 2 - 1)
    return {"rank": frames}
