"""The Owl: a broad-winged sniper with bronze feathers and two great lenses."""

from __future__ import annotations

import numpy as np

from kit.model import Model, ribs
from kit.palette import Array, over
from kit.sheet import Sheets
from raid_sprites.common import horn, with_shadows
from raid_sprites.fittings import THROB, add_barrel, add_lens, add_rivets, airframe, jets

EYE_X, EYE_Y = 12, 8


def add_feather(m: Model, root: tuple[float, float], degrees: float, length: float, z: float, ramp: str,
                tip: str) -> None:
    """Add a ridged blade with a coloured tip. At 0 degrees it points up, at 90 outwards."""
    sin, cos = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    x, y = m.x - root[0], m.y - root[1]
    along, aside = x * sin - y * cos, abs(x * cos + y * sin)
    blade = np.minimum(np.minimum(3.3 - aside, along), (length - along) * 0.55 - aside * 0.8)
    m.add(blade, ramp, z, 1.3, 3, tone=-1.3 if ramp == "clay" else -1.5, gloss=1)
    m.paint(np.minimum(blade, along - length + 5 + aside), tip, 0.1 if tip == "red" else 0.8)


def add_wings(m: Model, frame: int) -> None:
    """Add the tail fan, two rows of feathers that flex, and the wings' armoured leading edges."""
    for i, degrees in enumerate((30, 15, 0)):
        add_feather(m, (0, -8), degrees, 26, 1 + i * 0.8, "clay", "red")
    flex = 4 * THROB[frame]
    for i in range(7):
        add_feather(m, (31 - i * 2.6, 4 - i * 0.8), 96 - i * 13 - flex, (18, 20, 23, 25, 25, 24, 21)[i],
                    2 + i * 0.5, "clay", "red")
    for i in range(6):
        add_feather(m, (29 - i * 3.2, 6 - i * 0.6), 80 - i * 14 - flex / 2, 13.5 + i * 0.5, 6.5 + i * 0.4,
                    "gold", "gold")
    m.add(horn(m, (16, 4), (30, 15), (45, 8 - flex * 0.3), 4), "red", 9.5, 2.6, 4, dome=True, tone=-0.7,
          gloss=1.2)
    add_rivets(m, [(27.5, 8.5), (32.5, 9.5), (37.5, 9.5)])


def add_body(m: Model) -> None:
    """Add the engines and the back, with its rows of scales."""
    m.add(m.box(9, -19, 2.6, 3, 1), "gun", 9, 2, 2.6, dome=True, tone=1)
    m.add(m.box(9, -11, 3.6, 7, 2.6), "steel", 10, 3, 3.6, dome=True, tone=0.8, gloss=1)
    ribs(m, m.box(9, -12, 2, 3), m.y, depth=2.6)
    m.add(m.oval(0, -6, 8, 15), "clay", 11, 4, 7, dome=True, tone=-1.1, gloss=1)
    for y in (-16, -12, -8):
        m.paint(np.minimum(0.7 - abs(m.y - y + m.x * 0.6), 5 - m.x), "gold", 1.4)


def add_head(m: Model, frame: int) -> None:
    """Add the rifle, the facial discs, the lenses, the scowling brows and the beak."""
    add_barrel(m, 0, 18, 35, 1.6, 8)
    m.add(m.box(0, 7, 20, 12, 11), "clay", 13, 3, 5, dome=True, tone=-1.6, gloss=1)
    disc = m.oval(EYE_X, EYE_Y, 10.8)
    m.add(disc, "steel", 16, 1.2, 2, dome=True, tone=2.2)
    ribs(m, disc, np.arctan2(m.y - EYE_Y, m.x - EYE_X) * 16 / np.pi, 2, 1.3)
    add_lens(m, EYE_X, EYE_Y, 5.4, 17.4, "fire", 0.4 + 0.6 * THROB[frame])
    m.paint(m.oval(EYE_X, EYE_Y, 2.7 - 0.9 * THROB[frame]), "gun", -4)
    m.paint(m.oval(EYE_X - 2.5, EYE_Y - 2.5, 1), "steel", 3)
    m.add(horn(m, (3, 3), (12, -1), (24, -8), 2.6), "red", 19.5, 2, 2.8, dome=True, tone=0.1, gloss=1.2)
    m.add(m.poly(0, 4, 3.8, 14, 0, 24, -3.8, 14), "gold", 19, 3, 3.6, tone=0.8, gloss=1.2)


def owl(frame: int) -> Array:
    """Draw the craft."""
    m = airframe()
    add_wings(m, frame)
    add_body(m)
    add_head(m, frame)
    return over(m.render(grounded=False, shade=0.55), jets(9, -22, 2, 8, frame))


def sheets() -> Sheets:
    """Draw the craft and its shadow."""
    return with_shadows({"owl": [owl(i) for i in range(4)]})
