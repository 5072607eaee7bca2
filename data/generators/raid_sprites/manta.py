"""The Manta: a flying boat in the shape of a ray."""

from __future__ import annotations

import numpy as np

from kit.model import Model, grime, ribs
from kit.palette import Array, over
from kit.sheet import Sheets
from raid_sprites.common import horn, with_shadows
from raid_sprites.fittings import THROB, add_barrel, add_rivets, airframe, jets

GUN_X = 36


def add_wings(m: Model, frame: int) -> None:
    """Add overlapping wing plates and the fins behind them. A wave runs out to the tips."""
    down = m.y
    m.y = down + 1.6 * np.sin(frame * np.pi / 2 - m.x * 0.08) * (m.x / 46) ** 3
    front, back = m.oval(-12, -38, 67, 62), -m.oval(39, -41, 33, 31)
    wing = np.minimum(np.minimum(front, back), np.minimum(m.y + 21, 49 - m.x))
    fins = np.minimum(np.minimum(front - 1, back + 4.5 - m.x * 0.04), m.box(29, -10, 17, 17))
    m.add(fins, "steel", 1, 1, 1.5, tone=1.2)
    ribs(m, fins, m.x + m.y * 0.5, 4, 1.8)
    arc = np.hypot(m.x + 4, (m.y + 6) * 0.8)
    for i, reach in enumerate((56, 43, 34, 25)):
        m.add(np.minimum(wing, (reach - arc) * 2), "fire", 3 + i * 1.3, 2.4, 5, dome=True,
              tone=-0.9 + i * 0.1, gloss=1)
    m.paint(np.minimum(wing, 3.2 - front), "sand", 3)
    m.paint(np.minimum(wing, 0.6 - abs(front - 3.8)), "red", -1.6)
    m.paint(np.minimum(wing, m.x - 43), "gold", 1)
    m.paint(np.minimum(horn(m, (11, 8), (24, 6), (30, -6), 3.4), wing), "sand", 3)
    add_rivets(m, [(25.5, -8.5), (33.5, -7.5), (41.5, -5.5), (21.5, -2.5)])
    m.y = down


def add_pods(m: Model) -> None:
    """Add the engines, and the floats that carry the guns."""
    m.add(m.box(14, -20, 3, 3, 1), "gun", 8, 2, 3, dome=True, tone=1)
    m.add(m.box(14, -10, 4.2, 9, 3), "steel", 9, 3.4, 4.2, dome=True, tone=1, gloss=1)
    m.paint(m.box(14, -15.5, 4.2, 1), "gold", 0.7)
    ribs(m, m.box(14, -8, 2.2, 4), m.y, depth=3)
    add_barrel(m, GUN_X, 8, 20, 1.5, 4)
    m.add(m.oval(GUN_X, 4, 3.8, 9), "steel", 7, 3, 3.8, dome=True, tone=1.4, gloss=1.2)
    m.paint(m.box(GUN_X, 8, 4, 1.4), "red", 0.2)
    m.lamp(m.oval(GUN_X, 2, 1.4, 2.4), "fire", 1.2)


def add_body(m: Model, frame: int) -> None:
    """Add the horns, the glowing intake between them and the hull."""
    m.add(m.box(0, 23, 7, 3.4, 1), "gun", 3, tone=-2)
    m.lamp(np.minimum(m.box(0, 24, 6, 2), 0.6 - abs(m.x % 3 - 1.5)), "fire", 0.9 - 0.4 * THROB[frame])
    m.add(horn(m, (8, 17), (13, 27), (6.5, 32), 2.9), "sand", 7, 2.4, 3, dome=True, tone=2.8, gloss=1)
    hull = np.maximum(m.oval(0, -1, 9.6, 24), m.box(0, 13, 10, 9, 6))
    m.add(hull, "red", 10, 5, 8, dome=True, tone=0.2, gloss=1.2)
    for y in (-1, 2, 5):
        m.paint(m.rod(6.4, y + 1, 9, y, 0.65), "red", -3)
    eye = m.poly(2.4, 19, 8, 13, 8.4, 16.4, 4, 20)
    m.paint(eye + 1.1, "red", -3.4)
    m.lamp(eye, "gold", 0.9)
    for y in (-18, -13, -8):
        m.add(m.poly(0, y - 5, 3.6, y + 1, 0, y + 4, -3.6, y + 1), "gold", 16 + y * 0.1, 2, 3, tone=0.6)
    m.add(m.oval(0, 6, 4.8, 7.4), "steel", 15, 1, 1, tone=1.6)
    m.add(m.oval(0, 6, 3.5, 6), "cyan", 16, 3, 3.5, dome=True, tone=-1.6, gloss=2)


def manta(frame: int) -> Array:
    """Draw the craft, with its tail lashing."""
    m = airframe()
    across = m.x
    side = np.where(np.arange(across.shape[1]) < across.shape[1] / 2, -across, across)
    m.x = side + 2.4 * np.sin(frame * np.pi / 2 + m.y * 0.2) * ((-m.y - 22) / 14).clip(0)
    m.add(m.poly(-2.6, -20, 2.6, -20, 0.9, -33, -0.9, -33), "steel", 3, 2, 2, dome=True, tone=1.6)
    ribs(m, m.box(0, -28, 3, 5), m.y, 3)
    m.add(m.poly(0, -39, 3, -33, 0, -31, -3, -33), "gold", 5, 1, 1, tone=1)
    m.x = across
    add_wings(m, frame)
    add_pods(m)
    add_body(m, frame)
    grime(m, 0.08)
    return over(m.render(grounded=False, shade=0.6), jets(14, -23, 2.6, 12, frame))


def sheets() -> Sheets:
    """Draw the craft and its shadow."""
    return with_shadows({"manta": [manta(i) for i in range(4)]})
